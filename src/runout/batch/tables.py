"""Open a table of spots in any format: find its header, and set its rows aside for the count.

The file is read to its end first, into a temporary file. Only then are all its columns known, and a
file that must be refused is refused before any work is spent on it.
"""

from __future__ import annotations

import io
import json
import os
import pickle
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import IO

from runout.batch.columns import NEEDED, list_names, names_players, role
from runout.batch.delimited import read_delimited
from runout.batch.rows import TITLE_ROWS, Percent, Row, is_blank, read_lines
from runout.engine import Progress
from runout.errors import InputError, quote

_MOST_COLUMNS = 16_384  # as in a spreadsheet
_ROWS_AT_ONCE = 64
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON_OBJECT, _JSON_ARRAY = re.compile(r'\s*\{\s*("|\}|$)'), re.compile(r"\s*\[\s*(\{|$)")
_RANGE_TERM = re.compile(r"\s*([2-9TJQKA]{2}[so]?([-+:].*)?|([2-9TJQKA][cdhs]){2})\s*")


@dataclass(slots=True)
class TableFile:
    """A table that has been read. `delimiter` is None for a workbook or JSON Lines."""

    path: str
    _store: IO[bytes]
    header: list[str] = field(default_factory=list)
    count: int = 0
    delimiter: str | None = None
    row_word: str = "line"  # what a message calls a place in the file
    notices: list[str] = field(default_factory=list)
    _first_column: int = 0

    def rows(self) -> Iterator[Row]:
        """Yield the rows that hold anything, each as wide as the header."""
        self._store.seek(0)
        start, width = self._first_column, len(self.header)
        for _ in range(0, self.count, _ROWS_AT_ONCE):
            for line, cells, fault in pickle.load(self._store):
                yield Row(line, cells[start : start + width] + [None] * (start + width - len(cells)), fault)

    def close(self) -> None:
        """Remove the temporary file."""
        self._store.close()

    def _keep(self, rows: Iterator[Row], progress: Callable[[], object] | None = None) -> None:
        """Store the rows, and fit the header to the columns that are in use."""
        first, end = _MOST_COLUMNS, 0
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            for row in some:
                first, end = _widened(first, end, row.cells)
            if max(end, len(self.header)) > _MOST_COLUMNS:
                raise InputError(f"it has more than the limit of {_MOST_COLUMNS:,} columns")
            pickle.dump([tuple(row) for row in some], self._store)
            self.count += len(some)
            if progress:
                progress()
        self._first_column, end = _widened(first, end, [*self.header])
        self.header = (self.header + [""] * end)[self._first_column : end]


def open_table(path: str, *, sheet: str | None = None, progress: Progress | None = None) -> TableFile:
    """Read CSV, TSV, xlsx or JSON Lines. The content decides which, as names mislead."""
    try:
        with ExitStack() as on_failure, open(os.path.expanduser(path), "rb") as file:
            table = TableFile(path, on_failure.enter_context(tempfile.TemporaryFile()))
            start = file.peek(4)[:4]
            if start == _OLD_OFFICE:
                raise InputError("it is an old .xls workbook, or has a password; save it as xlsx or CSV")
            if start == _ZIP:
                _read_workbook(table, file, sheet, progress)
            elif sheet is not None:
                raise InputError(f"it is not a workbook, so it has no sheet {quote(sheet)}")
            else:
                _read_text(table, file, Path(path).suffix.lower(), progress)
            on_failure.pop_all()
    except (InputError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {quote(path, 200)}: {cause}", "file") from None
    return table


def _read_workbook(
    table: TableFile, file: io.BufferedReader, sheet: str | None, progress: Progress | None
) -> None:
    from runout.batch.workbooks import Workbook

    book = Workbook(file)
    if sheet is None:
        names = [
            name
            for name in book.sheets
            if any(names_players(row.cells) for row in islice(_filled(book.rows(name)), TITLE_ROWS + 1))
        ]
        if len(names) > 1:
            others = list_names(names[1:])
            table.notices.append(f"only the sheet {quote(names[0])} is read; use --sheet for {others}")
        names = names or list(book.sheets)
    else:
        names = [name for name in book.sheets if name.strip().casefold() == sheet.strip().casefold()]
    if not names:
        raise InputError(f"it has no sheet {quote(sheet or 'of cells')}; it has {list_names(book.sheets)}")
    table.row_word = "row"
    table._keep(_as_typed(table, _below_header(table, book.rows(names[0], progress)), book.drops_plus()))


def _as_typed(table: TableFile, rows: Iterator[Row], drops_plus: bool) -> Iterator[Row]:
    """Give a spot's percentages their sign back: a bet of 75% is not 0.75 chips."""
    roles = dict(enumerate(map(role, table.header)))
    for row in rows:
        for at, cell in enumerate(row.cells):
            if isinstance(cell, Percent):
                row.cells[at] = f"{cell * 100:.12g}%" if roles.get(at) else float(cell)
            elif drops_plus and isinstance(cell, int) and isinstance(roles.get(at), int):
                drops_plus = False  # once is enough
                table.notices.append(
                    f"row {row.line:,} has the number {quote(cell)} as a range, but this spreadsheet also "
                    f"stores {quote(cell)}+ that way; format the column as text to keep a plus"
                )
        yield row


def _read_text(table: TableFile, file: io.BufferedReader, suffix: str, progress: Progress | None) -> None:
    size = os.fstat(file.fileno()).st_size if file.seekable() else 0
    report = (lambda: progress(min(file.tell() / size, 1.0))) if progress and size else None
    lines = read_lines(file)
    head = list(islice(lines, 1))
    while head and not head[-1].strip() and len(head) <= TITLE_ROWS and (line := next(lines, "")):
        head.append(line)
    opening, lines = "".join(head), chain(head, lines)
    if _JSON_ARRAY.match(opening):
        raise InputError("it is a JSON array; JSON Lines has one object a line, and no [ ]")
    if _JSON_OBJECT.match(opening) or (suffix in (".jsonl", ".ndjson") and not _is_header(opening)):
        table._keep(_json_rows(table.header, lines), report)
        if not names_players(table.header):
            raise _no_header(f"its keys are {list_names(table.header)}" if table.count else None)
    else:
        rows, table.delimiter = read_delimited(lines)
        table._keep(_with_overflow_marked(table, _below_header(table, rows)), report)


def _is_header(line: str) -> bool:
    return names_players(re.split(r"[,;\t]", line))


def _json_rows(header: list[str], lines: Iterator[str]) -> Iterator[Row]:
    """Yield each line's values by column, and add new keys to `header` as they come."""
    known: set[str] = set()
    for number, line in enumerate(lines, 1):
        if not (text := line.strip().lstrip("\ufeff")):
            continue
        try:
            row = json.loads(text.removesuffix(","))
        except (ValueError, RecursionError) as error:
            where = f" ({error.msg}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
            yield Row(number, [], f"cannot read {quote(text)} as JSON{where}")
            continue
        if not isinstance(row, dict):
            yield Row(number, [], f"each line must be a JSON object, not {quote(text)}")
        elif not all(map(is_blank, row.values())):
            header += [key for key in row if key not in known]
            known.update(row)
            yield Row(number, [row.get(key) for key in header])


def _below_header(table: TableFile, rows: Iterator[Row]) -> Iterator[Row]:
    """Set the table's header, and return the rows after it."""
    rows = _filled(rows)
    likeliest: list[object] = []
    is_binary = False
    for row in islice(rows, TITLE_ROWS + 1):
        if names_players(row.cells):
            table.header = ["" if cell is None else str(cell).strip().strip("\ufeff") for cell in row.cells]
            # Tables that were pasted one under another repeat their header.
            return (below for below in rows if below.cells != row.cells)
        if not likeliest or (any(map(role, row.cells)) and not any(map(role, likeliest))):
            likeliest = row.cells
        is_binary = is_binary or any("\0" in str(cell) for cell in row.cells)
    if is_binary:
        raise InputError("it is not text; save it as CSV, TSV, xlsx or JSON Lines")
    raise _no_header(f"the nearest to a header is {list_names(likeliest)}" if likeliest else None)


def _no_header(found: str | None) -> InputError:
    return InputError(f"it needs {NEEDED}; {found}" if found else f"it is empty; it needs {NEEDED}")


def _filled(rows: Iterator[Row]) -> Iterator[Row]:
    return (row for row in rows if not all(map(is_blank, row.cells)))


def _with_overflow_marked(table: TableFile, rows: Iterator[Row]) -> Iterator[Row]:
    """Fault the rows that have more cells than the header: an unquoted range spills into its neighbours."""
    width = len(table.header)
    after_players = 1 + max(at for at, name in enumerate(table.header) if isinstance(role(name), int))
    for row in rows:
        cells = row.cells
        # Empty cells at the end are harmless, unless the tail of a range is what pushed them there.
        if len(cells) > width and (
            not all(map(is_blank, cells[width:])) or _RANGE_TERM.fullmatch(str(cells[after_players]))
        ):
            fault = (
                f"the row has {len(cells):,} cells but the header has {width:,}; "
                f'put double quotes around a cell that holds {quote(table.delimiter)}, as in "QQ+,AK"'
            )
            row = row._replace(fault=row.fault or fault)
        yield row


def _widened(first: int, end: int, cells: list[object]) -> tuple[int, int]:
    """Stretch a span of columns to take in these cells."""
    if first == 0 and len(cells) <= end:
        return first, end
    used = [at for at, cell in enumerate(cells) if not is_blank(cell)]
    return (min(first, used[0]), max(end, used[-1] + 1)) if used else (first, end)
