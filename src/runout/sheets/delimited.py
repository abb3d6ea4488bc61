"""Read CSV and TSV, with whichever delimiter makes one of the first rows a header."""

from __future__ import annotations

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from runout.sheets.rows import LONGEST_LINE, TITLE_ROWS, IsHeader, Row

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'\s*"?sep=([^"\r\n])', re.IGNORECASE)  # Excel's first line, "sep=;"
_MOST_LINES_IN_A_ROW = 2000  # room for a range of 1,326 combos, one a line


def read_delimited(lines: Iterator[str], is_header: IsHeader) -> tuple[Iterator[Row], str]:
    """Return the rows, from the first line, and the delimiter."""
    head: list[str] = []
    size = 0
    for line in islice(lines, 10 * TITLE_ROWS):
        head.append(line)
        size += len(line)
        if size > LONGEST_LINE:
            break
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
    declared = _DECLARED.match(head[0]) if head else None
    choices = (declared[1] if declared else "") + _DELIMITERS
    delimiter = min(choices, key=lambda choice: _header_line(head, choice, is_header))
    return _rows(chain(head, lines), delimiter), delimiter


def _header_line(head: list[str], delimiter: str, is_header: IsHeader) -> int:
    headers = (row.line for row in _rows(head, delimiter) if is_header(row.cells))
    return next(headers, len(head) + 1)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    source = iter(lines)
    put_back: deque[str] = deque()
    taken: list[str] = []

    def row_lines() -> Iterator[str]:
        yield taken[0]
        size = 0
        while len(taken) < _MOST_LINES_IN_A_ROW and size < LONGEST_LINE:
            if not (more := put_back.popleft() if put_back else next(source, "")):
                return
            taken.append(more)
            size += len(more)
            yield more

    number = 1
    while line := put_back.popleft() if put_back else next(source, ""):
        if '"' not in line:
            yield Row(number, [*line.rstrip("\r\n").split(delimiter)])
            number += 1
            continue
        taken[:] = [line]
        # Typed by hand, a quoted cell often has a space before it.
        spaced = f'{delimiter} "' in line or '  "' in line
        try:
            reader = csv.reader(row_lines(), delimiter=delimiter, skipinitialspace=spaced, strict=True)
            yield Row(number, [*next(reader)])
            number += len(taken)
        except csv.Error:
            # A stray quote spoils its own line, and does not swallow the rows below.
            put_back.extendleft(reversed(taken[1:]))
            cells = next(csv.reader([line.rstrip("\r\n")], delimiter=delimiter, skipinitialspace=spaced))
            yield Row(number, [*cells], "a quotation mark is not closed" if line.count('"') % 2 else None)
            number += 1
