"""A result's tables as pandas DataFrames. pandas is optional, and loads only here."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from importlib import import_module
from typing import Any


def holds_rows(value: object) -> bool:
    """Return whether a field is a table: records in a sequence, or by name."""
    rows = value.values() if isinstance(value, Mapping) else value if isinstance(value, Sequence) else ()
    return dataclasses.is_dataclass(next(iter(rows), None))


def without(record: Any, *names: str) -> dict[str, object]:
    """Return a record as a row, less the fields that would spread over a column for each hand."""
    fields = dataclasses.fields(record)
    return {field.name: getattr(record, field.name) for field in fields if field.name not in names}


def frame(rows: Iterable[object]) -> Any:
    """Return a row for each record or mapping. Rows that come by name get a `name` column."""
    try:
        pandas = import_module("pandas")
    except ImportError:
        raise ImportError("to_pandas needs pandas: pip install pandas") from None
    if isinstance(rows, Mapping):
        return pandas.DataFrame([{"name": name, **dict(_cells("", row))} for name, row in rows.items()])
    cells = [dict(_cells("", row)) for row in rows]
    # A table within a row is left out, so its column goes from the rows where it is empty too.
    table = pandas.DataFrame(cells)
    return table.drop(columns=[name for name in table if all(row.get(name, ()) == () for row in cells)])


def _cells(name: str, value: object) -> Iterator[tuple[str, object]]:
    """A record within a row becomes `vpip_made` and so on, and a figure for each seat `equity1`..."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif holds_rows(value):
        return
    if isinstance(value, Mapping):
        for key, part in value.items():
            if not key.startswith("_"):
                yield from _cells(f"{name}_{key}" if name else key, part)
    elif isinstance(value, tuple) and value and all(isinstance(part, float) for part in value):
        yield from ((f"{name}{seat}", part) for seat, part in enumerate(value, 1))
    else:
        yield name, float(value) if isinstance(value, Decimal) else float("nan") if value is None else value
