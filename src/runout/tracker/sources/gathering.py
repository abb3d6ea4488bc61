"""The hands that a question is about: those in files, in the database, or in both, each hand once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from runout.display import counted
from runout.engine.effort import Cancel, Effort, Progress, read_effort
from runout.tracker.sources.blocks import (
    Block,
    Figures,
    in_blocks,
    make_figures,
    pack,
    remembered_hero,
    without,
)
from runout.tracker.sources.copies import Found
from runout.tracker.sources.database import Database, existing, opened
from runout.tracker.sources.entries import StoredCopy, merged_hands
from runout.tracker.sources.files import FilePath, find_files
from runout.tracker.sources.held import HeldFiles, combine
from runout.tracker.sources.reading import Reading, read_copy
from runout.tracker.sources.skipped import Skipped
from runout.tracker.sources.stored_text import Text

Paths: TypeAlias = FilePath | Iterable[FilePath]
Wanted: TypeAlias = Callable[[Found], bool]


class Loaded(NamedTuple):
    """The figures of some hands, each hand once."""

    stored: list[Block]
    loose: list[Block]  # of the hands that are not in the database
    duplicates: int
    notices: list[str]


class FileHands(NamedTuple):
    """The hands in some files, without their text, which would be most of the memory."""

    blocks: list[Block]
    wanted: list[Found]
    duplicates: int
    skipped: list[Skipped]
    notices: list[str]
    summaries: Sequence[Text] = ()


class Hands(NamedTuple):
    """Those in a database and in files that are held beside it, or else those in `files` alone."""

    database: Path | None
    held: Sequence[HeldFiles]
    effort: Effort
    files: FileHands | None = None

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        parts = [self.files] if self.files else self.held
        return tuple([skip for part in parts for skip in part.skipped])

    def load(self, *, whole: bool) -> Loaded:
        """Unless `whole`, the stored blocks may lack the hands' ids and other players."""
        if self.files:
            return Loaded([], self.files.blocks, self.files.duplicates, [*self.files.notices])
        notices = [notice for part in self.held for notice in part.notices]
        with self._opened() as database:
            added = combine(self.held, database, self.effort)
            if database is None:
                return Loaded([], added.new, added.duplicates, notices)
            stored = database.blocks(whole=whole)
            for number in database.blocks_with(added.replaced):
                stored[number] = without(database.block(number), added.replaced)
            if unread := database.unread:
                notices.append(
                    f"the totals leave out {counted(unread, 'stored hand')} that this release "
                    "cannot read; an export of all hands still has them"
                )
        blocks = [block for block in (*stored.values(), *added.improved) if block.plays]
        return Loaded(blocks, added.new, added.duplicates, notices)

    def find(self, id: str, key: bytes | None) -> tuple[list[tuple[Found, str | None]], Skipped | None]:
        """Return the hands with this key or id, each with its hero, and why one with that id is skipped."""
        skipped = next((skip for skip in self.skipped if skip.id == id), None)
        if self.files:
            return [(found, None) for found in self.files.wanted], skipped
        with self._opened() as database:
            added = combine(self.held, database, self.effort)
            heroes = database.heroes if database else []
            stored = database.find(id, key) if database else []
        copies = [copy for copy in stored if copy.key not in added.replaced]
        copies += [copy for copy in added.copies if copy.key == key or copy.text.id == id]
        hands: dict[bytes | None, list[StoredCopy]] = {}
        for copy in copies:
            hands.setdefault(copy.key, []).append(copy)
        found = [found for key, own in hands.items() if key for found in merged_hands(own)]
        if copies and not found:
            outcome = read_copy(make_figures, copies[0].text.file, copies[0].text.unpacked()).made
            skipped = outcome if isinstance(outcome, Skipped) else skipped
        return [(each, remembered_hero(each, heroes)) for each in found], skipped

    def summaries(self, id: str | None = None) -> list[Text]:
        """Return every summary, or those of the tournaments with this id."""
        loose = (
            self.files.summaries
            if self.files
            else [text for part in self.held for text in part.summaries.texts]
        )
        with self._opened() as database:
            stored = database.summaries.texts(id).values() if database else ()
        return [*stored, *(text for text in loose if id in (None, text.id))]

    def _opened(self) -> AbstractContextManager[Database | None]:
        return opened(self.database, self.effort) if self.database else nullcontext()


def gather(
    paths: Paths | None,
    text: str | None,
    db: FilePath | None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
    wanted: Wanted | None = None,
) -> Hands:
    """Return the hands in `paths`, `text` and `db`. With none, they are those in the user's database.

    Of files alone, only the hands that are `wanted` can be found afterwards.
    """
    effort = read_effort(threads=threads, progress=progress, cancel=cancel)
    if paths is None and text is None:
        return Hands(existing(db), [], effort)
    database = None if db is None else existing(db)
    reading = Reading(find_files(paths, text), threads, None, progress, cancel)
    if database:
        return Hands(database, [HeldFiles(reading)], Effort(cancel=cancel))
    blocks, found = [], []
    with closing(reading.hands(partial(_figures, wanted))) as hands:
        for some in in_blocks(hands):
            blocks.append(pack([figures for figures, _ in some]))
            found += [each for _, each in some if each]
    return Hands(
        None,
        [],
        effort,
        FileHands(
            blocks, found, reading.duplicates, reading.skipped, reading.notices, reading.summaries.texts
        ),
    )


def _figures(wanted: Wanted | None, found: Found) -> tuple[Figures, Found | None]:
    return make_figures(found), found if wanted and wanted(found) else None
