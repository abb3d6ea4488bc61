"""The tournament summaries and tables of results that turn up while files are read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from runout.errors import InputError, quote
from runout.history.hand import Unreadable
from runout.history.summaries import tables
from runout.history.summaries.finding import whole_text, without_summaries
from runout.tracker.sources.files import WORKBOOK_ENDINGS, Source
from runout.tracker.sources.skipped import Skipped
from runout.tracker.sources.stored_text import Text


def is_workbook(source: Source) -> bool:
    return source.name.lower().endswith(WORKBOOK_ENDINGS)


class FoundSummaries:
    """Their text, packed. Nothing is read from it yet, as that may take the hero's name."""

    def __init__(self) -> None:
        self.texts: list[Text] = []
        self.skipped: list[Skipped] = []  # rows of tables
        self.notices: list[str] = []

    def __len__(self) -> int:
        return len(self.texts) + len(self.skipped)

    def sift(self, file: str, blocks: Iterable[str]) -> Iterator[str]:
        """Take what summaries or results a file has, and yield the rest of its text."""
        blocks = iter(blocks)
        head = next(blocks, "")
        if not tables.is_results(head):
            yield from without_summaries(
                chain([head], blocks), lambda text: self.texts.append(Text.of(file, text))
            )
            return
        try:
            self._add(file, tables.read_text(whole_text(head, blocks)))
        except InputError as fault:
            raise Unreadable(str(fault)) from None

    def add_workbook(self, source: Source) -> None:
        try:
            data = source.content if isinstance(source.content, bytes) else Path(source.content).read_bytes()
            self._add(source.name, tables.read_workbook(data))
        except tables.NoResults as fault:
            if source.named:  # a folder may hold any other workbook
                raise Unreadable(str(fault)) from None
        except (InputError, OSError) as fault:
            raise Unreadable(getattr(fault, "strerror", None) or str(fault)) from None

    def _add(self, file: str, table: tables.Table) -> None:
        if not table.results and not table.faults:
            raise Unreadable("the table of results has no row")
        self.texts += [Text.of(file, result) for result in table.results]
        self.skipped += [Skipped(file, line, None, reason) for line, reason in table.faults]
        self.notices += [f"{quote(file, 200)}: {notice}" for notice in table.notices]
