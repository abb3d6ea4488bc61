"""Open a file of spots, and undo what its format did to them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from runout.batch.columns import NEEDED, names_players, role
from runout.engine import Progress
from runout.errors import quote
from runout.sheets.rows import Percent, Row, is_blank
from runout.sheets.tables import Kind, TableFile, open_table

_RANGE_TERM = re.compile(r"\s*([2-9TJQKA]{2}[so]?([-+:].*)?|([2-9TJQKA][cdhs]){2})\s*")


def open_spots(path: str, *, sheet: str | None = None, progress: Progress | None = None) -> TableFile:
    """Read a table whose header names two players."""
    return open_table(path, Kind(NEEDED, names_players, role, _mend), sheet=sheet, progress=progress)


def _mend(table: TableFile, rows: Iterator[Row]) -> Iterator[Row]:
    return _with_overflow_marked(table, rows) if table.delimiter else _as_typed(table, rows)


def _as_typed(table: TableFile, rows: Iterator[Row]) -> Iterator[Row]:
    """Give a spot's percentages their sign back: a bet of 75% is not 0.75 chips."""
    roles, drops_plus = dict(enumerate(map(role, table.header))), table.drops_plus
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
