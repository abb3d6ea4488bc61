"""Write stored hands out as they came."""

from __future__ import annotations

import os
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple, Unpack

from runout.display import Block, Line, Result, counted
from runout.engine.effort import Effort
from runout.errors import InputError, quote
from runout.history.cutting import HandText
from runout.history.sites import pokernow_json
from runout.history.split import WHOLE_FILES, join_hands
from runout.history.summaries import entered, pokerstars_audit
from runout.reading.switches import read_switch
from runout.sheets.files import cannot_write, check_place, whole_file
from runout.tracker.formatting import and_summaries
from runout.tracker.hand.heroes import Hero
from runout.tracker.sources.database import existing, opened
from runout.tracker.sources.database.salvage import salvaged
from runout.tracker.sources.files import FilePath
from runout.tracker.sources.filters import Filters
from runout.tracker.sources.stored_text import Text
from runout.tracker.store.choosing import Choice
from runout.tracker.store.results import chosen_summaries, read_choice, results_table
from runout.tracker.tournaments.choosing import TournamentChoice

_ALONE = WHOLE_FILES | {entered.SITE, pokerstars_audit.SITE}  # formats that need a file to themselves
_CHARACTERS_IN_A_FILE = 4_000_000  # so that the page can take an archive back a few files at a time


class Written(NamedTuple):
    exported: int
    skipped: int
    summaries: int


class _File(NamedTuple):
    name: str
    hands: list[HandText]


@dataclass(frozen=True, slots=True, repr=False)
class ExportResult(Result):
    """How many hands were written."""

    exported: int
    _skipped: int = 0
    summaries_exported: int = 0  # of tournaments

    def _view(self) -> list[Block]:
        also = f", with the text of {counted(self._skipped, 'skipped hand')}" if self._skipped else ""
        return [
            Line(f"{counted(self.exported, 'hand')}{and_summaries(self.summaries_exported)} exported{also}")
        ]


def export_hands(
    output: FilePath,
    *,
    db: FilePath | None = None,
    hero: Hero = None,
    salvage: bool = False,
    tournaments: bool = False,
    **filters: Unpack[Filters],
) -> ExportResult:
    """Write the stored hands that pass the filters of `stats`, as their sites wrote them.

    A `.zip` gets a file for each that the hands came from. Any other name gets them all as one text.
    `salvage` writes whatever can still be read from a damaged database. With no filter, tournament results
    go too, and with `tournaments` only they.
    """
    tournaments = read_switch(tournaments, "tournaments")
    choice = read_choice(filters, hero) if tournaments else Choice(hero, filters)
    path = existing(db)
    if not isinstance(output, str | os.PathLike):
        raise InputError(f"output: give the path of a file, not {quote(output)}", "output")
    suffix = check_place(output, [path]).suffix.lower()
    if suffix in (".xlsx", ".tsv", ".jsonl", ".json"):
        raise cannot_write(
            output, "hands are exported as they came, to .zip or .txt; `review -o` makes tables"
        )
    if suffix == ".db":
        raise cannot_write(output, "an export is not a database; name a .zip or .txt, and import that")
    with whole_file(output, [path]) as file:
        written = export(path, Effort(), choice, file, as_zip=suffix == ".zip", salvage=salvage)
        if not any(written):
            nothing = "no hand can be read from the database" if salvage else "no hands are stored"
            if tournaments:
                raise InputError("no stored result passes the filters" if choice else "no results are stored")
            raise InputError("no stored hand passes the filters" if choice else nothing)
    return ExportResult(*written)


def export(
    path: Path,
    effort: Effort,
    choice: Choice | TournamentChoice,
    file: BinaryIO,
    *,
    as_zip: bool,
    salvage: object,
) -> Written:
    """Write every copy of the chosen hands or results. With no choice of hands, all that is stored goes."""
    write = _write_zip if as_zip else _write_text
    if not path.exists():
        write([], file)
        return Written(0, 0, 0)
    if read_switch(salvage, "salvage"):
        if choice:
            raise InputError("salvage: it takes every hand that can be read, so give no filter", "salvage")
        summaries = [*salvaged(path, effort, summaries=True)]
        texts = () if isinstance(choice, TournamentChoice) else salvaged(path, effort)
        count = write(chain(_files(texts, effort), _summary_files(summaries, effort)), file)
        return Written(count - len(summaries), 0, len(summaries))
    if isinstance(choice, TournamentChoice):
        with opened(path, effort) as database:
            summaries = [*chosen_summaries(database, choice, effort).values()]
        return Written(0, 0, write(_summary_files(summaries, effort), file))
    keys = choice.keys(path, effort) if choice else None
    with opened(path, effort) as database:
        summaries = [*database.summaries.texts().values()] if keys is None else []
        hands = _files((copy.text for copy in database.copies(keys)), effort)
        write(chain(hands, _summary_files(summaries, effort)), file)
        if keys is not None:
            return Written(len(keys), 0, 0)
        return Written(database.count + database.unread, database.skipped - database.unread, len(summaries))


def _summary_files(summaries: list[Text], effort: Effort) -> Iterator[_File]:
    """Yield the sites' summaries as they came, and all the results that the player wrote as one table."""
    yield from _files((text for text in summaries if text.reader != entered.SITE), effort)
    if written := [text.unpacked() for text in summaries if text.reader == entered.SITE]:
        yield _File("results.csv", written)


def _joined(texts: list[HandText]) -> bytes:
    if texts[0].site == entered.SITE:
        return results_table(texts).encode()
    # A mail names whose summaries they are only once, at its top.
    asker = texts[0].context if texts[0].site == "pokerstars" else ""
    return (
        (f"Tournament History requested by {asker} (by mail)\n\n" if asker else "") + join_hands(texts)
    ).encode()


def _files(copies: Iterable[Text], effort: Effort) -> Iterator[_File]:
    """Yield each run of hands that came from one file."""
    run, size = _File("", []), 0
    for copy in copies:
        hand = copy.unpacked()
        if run.hands:
            last = run.hands[-1]
            follows = copy.file == run.name and _comes_after(hand, last) and _can_share(hand, last)
            if not follows or size > _CHARACTERS_IN_A_FILE:
                effort.report(0)
                yield run
                run, size = _File("", []), 0
        run = run if run.hands else _File(copy.file, [])
        run.hands.append(hand)
        size += len(hand.text)
    if run.hands:
        yield run


def _comes_after(hand: HandText, last: HandText) -> bool:
    """PokerNow's export has all of its hands on one line."""
    return hand.line > last.line or (hand.line == last.line and hand.site == pokernow_json.SITE)


def _can_share(hand: HandText, other: HandText) -> bool:
    return hand.site == other.site or _ALONE.isdisjoint({hand.site, other.site})


def _write_zip(files: Iterable[_File], file: BinaryIO) -> int:
    count = 0
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (label, hands) in enumerate(files, 1):
            # The name was only ever a label, so nothing in it may lead out of the folder.
            name = re.sub(r'[<>:"|?*\x00-\x1f]', "_", re.split(r"[/\\]", label)[-1])[-100:]
            if "." not in name or name.lower().endswith(".zip"):
                name += ".txt"
            archive.writestr(f"{number:04} {name}", _joined(hands))
            count += len(hands)
    return count


def _write_text(files: Iterable[_File], file: BinaryIO) -> int:
    count = 0
    alone = False
    for number, (_, hands) in enumerate(files):
        alone = alone or hands[0].site in _ALONE
        if number and alone:
            raise InputError("output: these hands' formats cannot share a file; name a .zip", "output")
        if number:
            file.write(b"\n\n")
        file.write(_joined(hands))
        count += len(hands)
    return count
