"""A result's tables as pandas DataFrames. pandas is optional, and loads only here."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from importlib import import_module
from typing import Any, get_args, get_origin, get_type_hints


def record_in(hint: Any) -> Any:
    """Return the type of record that a field is declared to be or to hold, if there is one."""
    return (
        hint if dataclasses.is_dataclass(hint) else next(filter(None, map(record_in, get_args(hint))), None)
    )


def columns_of(record: type, prefix: str = "") -> Iterator[str]:
    """Yield the columns that a type of record gives, but for those that its values decide."""
    for name, hint in get_type_hints(record).items():
        inner, parts = record_in(hint), get_args(hint)
        if get_origin(hint) in (dict, Mapping) or name.startswith("_"):
            continue
        if get_origin(hint) is tuple:
            yield from () if inner or float in parts else [prefix + name]
        else:
            yield from columns_of(inner, f"{prefix}{name}_") if inner else [prefix + name]


def without(record: Any, *names: str) -> dict[str, object]:
    """Return a record as a row, less the fields that would spread over a column for each hand."""
    fields = dataclasses.fields(record)
    return {field.name: getattr(record, field.name) for field in fields if field.name not in names}


def frame(rows: Iterable[object], columns: Callable[[], Iterable[str]]) -> Any:
    """Return a row for each record or mapping, or else only the `columns`. Rows by name get a `name`."""
    try:
        pandas = import_module("pandas")
    except ImportError:
        raise ImportError("to_pandas needs pandas: pip install pandas") from None
    if isinstance(rows, Mapping):
        return pandas.DataFrame([{"name": name, **dict(_cells("", row))} for name, row in rows.items()])
    cells = [dict(_cells("", row)) for row in rows]
    if not cells:
        return pandas.DataFrame(columns=[*columns()])
    # A table within a row is left out, so its column goes from the rows where it is empty too.
    table = pandas.DataFrame(cells)
    empty = [name for name in table if all(row.get(name, ()) == () for row in cells)]
    return table.drop(columns=[name for name in empty if name not in columns()])


def _holds_rows(value: object) -> bool:
    rows = value.values() if isinstance(value, Mapping) else value if isinstance(value, Sequence) else ()
    return dataclasses.is_dataclass(next(iter(rows), None))


def _cells(name: str, value: object) -> Iterator[tuple[str, object]]:
    """A record within a row becomes `vpip_made` and so on, and a figure for each seat `equity1`..."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif _holds_rows(value):
        return
    if isinstance(value, Mapping):
        for key, part in value.items():
            if not key.startswith("_"):
                yield from _cells(f"{name}_{key}" if name else key, part)
    elif isinstance(value, tuple) and value and all(isinstance(part, float) for part in value):
        yield from ((f"{name}{seat}", part) for seat, part in enumerate(value, 1))
    else:
        yield name, float(value) if isinstance(value, Decimal) else float("nan") if value is None else value
