"""Open a table in any format: find its header, and set its rows aside.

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
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import IO, NamedTuple

from runout.engine import Progress
from runout.errors import InputError, quote
from runout.sheets.delimited import read_delimited
from runout.sheets.files import TemporaryFolderError, in_temporary_folder
from runout.sheets.rows import TITLE_ROWS, IsHeader, Row, is_blank, list_names, read_lines

_MOST_COLUMNS = 16_384  # as in a spreadsheet
_WIDEST_GAP = 20  # more empty columns than this, side by side, only lead to a stray cell
_DEEPEST_JSON = 100
_ROWS_AT_ONCE = 64
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON_OBJECT, _JSON_ARRAY = re.compile(r'\s*\{\s*("|\}|$)'), re.compile(r"\s*\[\s*(\{|$)")


class Kind(NamedTuple):
    """What a reader must be told of the tables that it is to find."""

    needs: str  # for a message: "columns named ..."
    is_header: IsHeader
    knows_column: Callable[[object], object]
    mend: Callable[
        [TableFile, Iterator[Row]], Iterator[Row]
    ]  # sees a sheet's or a CSV's rows as they are read


@dataclass(slots=True)
class TableFile:
    """A table that has been read. `delimiter` is None for a workbook or JSON Lines."""

    path: str
    _store: IO[bytes]
    header: list[str] = field(default_factory=list)
    count: int = 0
    delimiter: str | None = None
    row_word: str = "line"  # what a message calls a place in the file
    drops_plus: bool = False  # the program that saved it takes a typed 77+ for the number 77
    notices: list[str] = field(default_factory=list)
    _columns: list[int] = field(default_factory=list)

    def rows(self) -> Iterator[Row]:
        """Yield the rows that hold anything, each as wide as the header."""
        self._store.seek(0)
        for _ in range(0, self.count, _ROWS_AT_ONCE):
            for line, cells, fault in pickle.load(self._store):
                yield Row(line, [cells[at] if at < len(cells) else None for at in self._columns], fault)

    def close(self) -> None:
        """Remove the temporary file."""
        with suppress(OSError):  # on a full disk, closing tries the failed write again
            self._store.close()

    def _keep(self, rows: Iterator[Row], progress: Callable[[], object] | None = None) -> None:
        """Store the rows, and fit the header to the columns that are in use."""
        used: set[int] = set()
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            for row in some:
                used.update(
                    [at for at, cell in enumerate(row.cells) if at not in used and not is_blank(cell)]
                )
            if max(max(used, default=0) + 1, len(self.header)) > _MOST_COLUMNS:
                raise InputError(f"it has more than the limit of {_MOST_COLUMNS:,} columns")
            with in_temporary_folder():
                pickle.dump([tuple(row) for row in some], self._store)
                self._store.flush()
            self.count += len(some)
            if progress:
                progress()
        used.update(at for at, name in enumerate(self.header) if not is_blank(name))
        gaps = [range(left + 1, right) for left, right in pairwise(sorted(used))]
        self._columns = sorted(used.union(*(gap for gap in gaps if len(gap) <= _WIDEST_GAP)))
        self.header = [self.header[at] if at < len(self.header) else "" for at in self._columns]


def open_table(
    path: str, kind: Kind, *, sheet: str | None = None, progress: Progress | None = None
) -> TableFile:
    """Read CSV, TSV, xlsx or JSON Lines. The content decides which, as names mislead."""
    try:
        with ExitStack() as on_failure, open(os.path.expanduser(path), "rb") as file:
            with in_temporary_folder():
                table = TableFile(path, tempfile.TemporaryFile())  # noqa: SIM115
            on_failure.callback(table.close)
            start = file.peek(4)[:4]
            if start == _OLD_OFFICE:
                raise InputError("it is an old .xls workbook, or has a password; save it as xlsx or CSV")
            if start == _ZIP:
                _read_workbook(table, kind, file, sheet, progress)
            elif sheet is not None:
                raise InputError(f"it is not a workbook, so it has no sheet {quote(sheet)}")
            else:
                _read_text(table, kind, file, Path(path).suffix.lower(), progress)
            on_failure.pop_all()
    except TemporaryFolderError:
        raise
    except (InputError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {quote(path, 200)}: {cause}", "file") from None
    return table


def _read_workbook(
    table: TableFile, kind: Kind, file: io.BufferedReader, sheet: str | None, progress: Progress | None
) -> None:
    from runout.sheets.workbooks import Workbook

    book = Workbook(file)
    if sheet is None:
        names = [
            name
            for name in book.sheets
            if any(kind.is_header(row.cells) for row in islice(_filled(book.rows(name)), TITLE_ROWS + 1))
        ]
        if len(names) > 1:
            others = list_names(names[1:])
            table.notices.append(
                f"only the sheet {quote(names[0])} is read; the others are {others} (--sheet chooses one)"
            )
        names = names or list(book.sheets)
    else:
        names = [name for name in book.sheets if name.strip().casefold() == sheet.strip().casefold()]
    if not names:
        raise InputError(f"it has no sheet {quote(sheet or 'of cells')}; it has {list_names(book.sheets)}")
    table.row_word, table.drops_plus = "row", book.drops_plus
    table._keep(kind.mend(table, _below_header(table, kind, book.rows(names[0], progress))))


def _read_text(
    table: TableFile, kind: Kind, file: io.BufferedReader, suffix: str, progress: Progress | None
) -> None:
    size = os.fstat(file.fileno()).st_size if file.seekable() else 0
    report = (lambda: progress(min(file.tell() / size, 1.0))) if progress and size else None
    lines = read_lines(file)
    head = list(islice(lines, 1))
    while head and not head[-1].strip() and len(head) <= TITLE_ROWS and (line := next(lines, "")):
        head.append(line)
    opening, lines = "".join(head), chain(head, lines)
    if _JSON_ARRAY.match(opening):
        raise InputError("it is a JSON array; JSON Lines has one object a line, and no [ ]")
    named_json = suffix in (".jsonl", ".ndjson") and not kind.is_header(re.split(r"[,;\t]", opening))
    if named_json or _JSON_OBJECT.match(opening):
        table._keep(_json_rows(table.header, lines), report)
        if not kind.is_header(table.header):
            raise _no_header(kind, f"its keys are {list_names(table.header)}" if table.count else None)
    else:
        rows, table.delimiter = read_delimited(lines, kind.is_header)
        table._keep(kind.mend(table, _below_header(table, kind, rows)), report)


def _json_rows(header: list[str], lines: Iterator[str]) -> Iterator[Row]:
    """Yield each line's values by column, and add new keys to `header` as they come."""
    known: set[str] = set()
    for number, line in enumerate(lines, 1):
        if not (text := line.strip().lstrip("\ufeff")):
            continue
        try:
            row = json.loads(text.removesuffix(","))
            if isinstance(row, dict) and text.count("[") + text.count("{") > _DEEPEST_JSON:
                row = {key: _shallow(value) for key, value in row.items()}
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


def _shallow(value: object) -> object:
    """Keep as text a value that nests too deep to be stored and written."""
    level = [value]
    for _ in range(_DEEPEST_JSON):
        nests = [
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        ]
        level = [*chain.from_iterable(nests)]
    return json.dumps(value, ensure_ascii=False) if level else value


def _below_header(table: TableFile, kind: Kind, rows: Iterator[Row]) -> Iterator[Row]:
    """Set the table's header, and return the rows after it."""
    rows = _filled(rows)
    likeliest: list[object] = []
    is_binary = False
    for row in islice(rows, TITLE_ROWS + 1):
        if kind.is_header(row.cells):
            table.header = ["" if cell is None else str(cell).strip().strip("\ufeff") for cell in row.cells]
            # Tables that were pasted one under another repeat their header.
            return (below for below in rows if below.cells != row.cells)
        if not likeliest or (
            any(map(kind.knows_column, row.cells)) and not any(map(kind.knows_column, likeliest))
        ):
            likeliest = row.cells
        is_binary = is_binary or any("\0" in str(cell) for cell in row.cells)
    if is_binary:
        raise InputError("it is not text; save it as CSV, TSV, xlsx or JSON Lines")
    raise _no_header(kind, f"the nearest to a header is {list_names(likeliest)}" if likeliest else None)


def _no_header(kind: Kind, found: str | None) -> InputError:
    return InputError(f"it needs {kind.needs}; {found}" if found else f"it is empty; it needs {kind.needs}")


def _filled(rows: Iterator[Row]) -> Iterator[Row]:
    return (row for row in rows if not all(map(is_blank, row.cells)))
