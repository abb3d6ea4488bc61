"""What every reader of a table file yields, and the lines of a text file."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import NamedTuple

from runout.errors import InputError
from runout.reading.textfiles import text_decoder

LONGEST_LINE = 1_000_000
TITLE_ROWS = 100  # how far down the header may be
_BLOCK = 1 << 16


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


def read_lines(file: io.BufferedReader) -> Iterator[str]:
    """Yield the lines of a file in any usual encoding, each with its line end."""
    block = file.read(_BLOCK)
    decoder = text_decoder(block)
    count, rest = 0, ""
    while block or rest:
        text = rest + decoder.decode(block, final=not block)
        lines = io.StringIO(text, newline="").readlines()
        if lines and len(lines[0].rstrip("\r\n")) > LONGEST_LINE:
            raise InputError(f"line {count + 1:,} is over the limit of {LONGEST_LINE:,} characters")
        # The last line may go on in the next block, if only with the \n of its \r\n.
        rest = lines.pop() if block and lines else ""
        count += len(lines)
        yield from lines
        block = file.read(_BLOCK)
