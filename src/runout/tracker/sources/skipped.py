"""Hands and files that could not be read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from runout.display import Block, Heading, Line, Note, counted
from runout.tracker.hand.reviewed import ReviewRecord

_SKIPS_LISTED = 20


@dataclass(frozen=True, slots=True)
class Skipped(ReviewRecord):
    """A hand that was left out, and why. `line` is where it starts."""

    file: str
    line: int
    id: str | None
    reason: str
    _is_file: bool = False

    @property
    def is_file(self) -> bool:
        """Whether this is no hand, but a file that holds none, or that cannot be read from `line` on."""
        return self._is_file


def skip_counts(skipped: Sequence[Skipped]) -> str:
    """Count the hands that were skipped, and apart from them the files."""
    files = sum(skip.is_file for skip in skipped)
    return f"{len(skipped) - files:,} skipped" + (f", {counted(files, 'file')} not read" if files else "")


def skipped_view(skipped: Sequence[Skipped]) -> Iterator[Block]:
    if skipped:
        yield Heading("Skipped")
    for skip in skipped[:_SKIPS_LISTED]:
        yield Line(f"{skip.file}, line {skip.line}: {skip.reason}")
    if len(skipped) > _SKIPS_LISTED:
        yield Note(f"And {len(skipped) - _SKIPS_LISTED:,} more; --json lists them all.")
