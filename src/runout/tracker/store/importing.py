"""Add hands to the database."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from runout.display import Block, Heading, Line, Note, Result, counted
from runout.engine.effort import Cancel, Effort, Progress
from runout.errors import quote
from runout.tracker.formatting import and_summaries
from runout.tracker.hand.heroes import Hero, ScreenNames, read_names
from runout.tracker.sources.backlog import Backlog
from runout.tracker.sources.blocks import in_blocks
from runout.tracker.sources.database import Database, locate, opened
from runout.tracker.sources.entries import StoredCopy, entries
from runout.tracker.sources.files import FilePath, find_files
from runout.tracker.sources.held import HeldFiles
from runout.tracker.sources.reading import Reading
from runout.tracker.sources.skipped import Skipped, skip_counts, skipped_view
from runout.tracker.sources.stored_text import Text
from runout.tracker.tournaments.entries import read_tournaments


@dataclass(frozen=True, slots=True, repr=False)
class ImportResult(Result):
    """What an import did."""

    added: int
    duplicates: int  # further copies of hands, which add only what they alone know
    skipped: tuple[Skipped, ...]
    stored: int  # in the database now
    notices: tuple[str, ...]
    _path: Path
    summaries_added: int = 0  # of tournaments, and rows of tables of results

    def _view(self) -> list[Block]:
        added = counted(self.added, "hand") + and_summaries(self.summaries_added)
        counts = f"{added} added, {counted(self.duplicates, 'duplicate')}"
        view: list[Block] = [
            Heading(f"{counts}, {skip_counts(self.skipped)}"),
            Line(f"{counted(self.stored, 'hand')} in {self._path}"),
            *skipped_view(self.skipped),
        ]
        if self.added:
            command = "runout mark" if self._path == locate(None) else "runout mark --db FILE"
            view.append(Note(f"Next, `{command}` marks your decisions and names your dearest leaks."))
        return view


def import_hands(
    paths: FilePath | Iterable[FilePath] | None = None,
    *,
    text: str | None = None,
    db: FilePath | None = None,
    hero: Hero = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> ImportResult:
    """Add the hands and tournament results in files, folders, zips and `text` to `db`, or the user's own.

    No hand is added twice, so an import that was stopped can be run again. `hero` is remembered, and is
    from then on the hero of that player's hands that have no clear one.
    """
    path, names = locate(db), read_names(hero)
    reading = Reading(find_files(paths, text), threads, None, progress, cancel, summaries_suffice=True)
    added = read = 0
    with ExitStack() as stack:

        def open_database() -> Database:
            return stack.enter_context(opened(path, Effort(cancel=cancel), to_change=True))

        # A file that is there is checked before any work, and a new one waits for its first hands.
        database = open_database() if path.exists() else None
        for some in in_blocks(stack.enter_context(closing(entries(reading)))):
            database = database or open_database()
            with database.connection.changing():
                added += database.add(some)
            read += sum(entry.figures is not None for entry in some)
        database, notices = database or open_database(), reading.notices
        with database.connection.changing():
            summaries = database.summaries.add(reading.summaries.texts)
            notices += _remember(database, names)
        skipped = (*reading.skipped, *_unread(reading.summaries.texts, database, Effort(cancel=cancel)))
        return ImportResult(added, read - added, skipped, database.count, tuple(notices), path, summaries)


def keep(
    held: Sequence[HeldFiles], reading: Reading | None, names: ScreenNames, path: Path, effort: Effort
) -> ImportResult:
    """Add held files and those being read, all or none, so that a job which starts again counts truly."""
    read = 0

    def counting(copies: Iterable[StoredCopy]) -> Iterator[StoredCopy]:
        nonlocal read
        for entry in copies:
            read += entry.figures is not None
            yield entry

    with closing(Backlog[StoredCopy]()) as uploaded:  # so that the database is not locked while they are read
        for entry in entries(reading) if reading else ():
            uploaded.add(entry)
        parts: list[HeldFiles | Reading] = [*held, reading] if reading else [*held]
        notices = [notice for part in parts for notice in part.notices]
        with opened(path, effort, to_change=True) as database, database.connection.changing():
            added = database.add(counting(chain(*(part.entries() for part in held), uploaded)))
            texts = [text for part in parts for text in part.summaries.texts]
            summaries = database.summaries.add(texts)
            notices += _remember(database, names)
            stored, unread = database.count, _unread(texts, database, effort)
    skipped = (*(skip for part in parts for skip in part.skipped), *unread)
    return ImportResult(added, read - added, skipped, stored, tuple(notices), path, summaries)


def _unread(summaries: Sequence[Text], database: Database, effort: Effort) -> list[Skipped]:
    """Return the summaries that no report can count yet. They are stored all the same, as hands are."""
    played = read_tournaments(summaries, database.heroes, effort, database.heroes_of_hands)
    return [*played.skipped.values()]


def _remember(database: Database, names: ScreenNames) -> list[str]:
    """Remember each name, and return a notice for any that cannot be the hero's."""
    return [
        f"{quote(name)} is not remembered as the hero: the stored hands do not have that player, "
        "or are clearly the history of another"
        for name in names.typed
        if not database.remember_hero(name)
    ]
