"""What every reader of a table file yields, and the lines of a text file."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator
from typing import IO, NamedTuple, TypeAlias

from runout.errors import InputError, quote
from runout.reading.textfiles import read_text

LONGEST_LINE = 1_000_000
TITLE_ROWS = 100  # how far down the header may be
_BLOCK = 1 << 16

IsHeader: TypeAlias = Callable[[Iterable[object]], bool]


class Row(NamedTuple):
    """A row of a file. `fault` says why its cells cannot be trusted."""

    line: int
    cells: list[object]
    fault: str | None = None


class Percent(float):
    """A number that a workbook shows as a percentage: 0.75 for 75%."""


def is_blank(cell: object) -> bool:
    """Return whether a cell looks empty."""
    return cell is None or (isinstance(cell, str) and not cell.strip())


def list_names(cells: Iterable[object]) -> str:
    """Quote the first few names in a row, for a message."""
    names = [quote(cell, 30) for cell in cells if cell is not None and cell != ""]
    return ", ".join(names[:8]) + (", ..." if len(names) > 8 else "") or "none"


def read_lines(file: IO[bytes]) -> Iterator[str]:
    """Yield the lines of a file in any usual encoding, each with its line end."""
    count, rest = 0, ""
    for text, _ in read_text(file, _BLOCK):
        lines = io.StringIO(rest + text, newline="").readlines() or [""]
        if len(lines[0].rstrip("\r\n")) > LONGEST_LINE:
            raise InputError(f"line {count + 1:,} is over the limit of {LONGEST_LINE:,} characters")
        rest = lines.pop()  # it may go on in the next block, if only with the \n of its \r\n
        count += len(lines)
        yield from lines
    if rest:
        yield rest
