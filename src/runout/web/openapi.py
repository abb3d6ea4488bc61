"""Describe the API from the functions' own signatures and result types."""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from pkgutil import resolve_name
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import runout
from runout.commands import Command

Schema = dict[str, Any]

_PLAIN: dict[object, Schema] = {
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    str: {"type": "string"},
    Decimal: {"type": "string"},
    Fraction: {"type": "string"},
    runout.Range: {"type": "string"},
    object: {},
    Any: {},
}
# JSON has no infinity, so these fields of results are null where Python has it.
_MAY_BE_INFINITE = frozenset(
    {
        "largest_bet",
        "implied_needed",
        "bankroll_needed",
        "break_even_vs_passive",
        "break_even_equity",
        "each_must_fold_vs_passive",
    }
)
_ERROR = {"$ref": "#/components/schemas/Error"}
_FIELD_HEADER = {"description": "The argument at fault, such as players.1.", "schema": {"type": "string"}}
_REFUSALS = {
    "403": "The Host or Origin header names another site.",
    "413": "The body is over the limit.",
    "422": "Bad input, or no answer within the time limit.",
    "429": "Too many requests are open.",
}


def describe(commands: Iterable[Command]) -> Schema:
    """Return the OpenAPI document."""
    named = {"Error": _object({"error": _PLAIN[str]}, ["error"])}
    return {
        "openapi": "3.1.0",
        "info": {"title": "runout", "version": runout.__version__},
        "paths": {f"/api/{command.name}": {"post": _operation(command, named)} for command in commands},
        "components": {"schemas": named},
    }


def _operation(command: Command, named: dict[str, Schema]) -> Schema:
    hints = get_type_hints(command.function, localns={"Range": runout.Range})
    arguments = {
        name: _schema(hints[name], named) | ({} if name in command.required else {"default": value.default})
        for name, value in command.parameters.items()
    }
    summary, _, description = inspect.cleandoc(command.function.__doc__ or "").partition("\n\n")
    responses = {
        "200": _json(
            "The answer.", _schema(resolve_name(command.writes) if command.writes else hints["return"], named)
        )
    }
    responses |= {status: _json(reason, _ERROR) for status, reason in _REFUSALS.items()}
    responses["422"]["headers"] = {"Runout-Field": _FIELD_HEADER}
    request = _object(arguments, command.required) | {"additionalProperties": False}
    return {
        "operationId": command.name.replace("-", "_"),
        "summary": " ".join(summary.split()),
        "description": description.partition(">>>")[0].strip(),
        "requestBody": _json("The function's arguments.", request) | {"required": True},
        "responses": responses,
    }


def _json(description: str, schema: Schema) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _object(properties: dict[str, Schema], required: Iterable[str]) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required)}


def _schema(hint: Any, named: dict[str, Schema]) -> Schema:
    """Return the JSON form of a type, and add the records that it mentions to `named`."""
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if hint in _PLAIN:
        return _PLAIN[hint]
    if origin is Literal:
        return {"enum": list(parts)}
    if origin in (Union, UnionType):
        return _any_of(_schema(part, named) for part in parts)
    if dataclasses.is_dataclass(hint) or is_typeddict(hint):
        return _any_of(_record(kind, named) for kind in (*hint.__subclasses__(), hint))
    if issubclass(origin, Mapping):
        return {"type": "object", "additionalProperties": _schema(parts[1], named)}
    if issubclass(origin, Iterable):
        return {"type": "array", "items": _any_of(_schema(part, named) for part in parts if part is not ...)}
    raise TypeError(f"no JSON form for {hint}")


def _any_of(schemas: Iterable[Schema]) -> Schema:
    distinct = list({repr(schema): schema for schema in schemas}.values())
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _record(record: Any, named: dict[str, Schema]) -> Schema:
    hints = {name: hint for name, hint in get_type_hints(record).items() if not name.startswith("_")}
    properties = {
        name: _schema(hint | None if name in _MAY_BE_INFINITE else hint, named)
        for name, hint in hints.items()
    }
    schema = _object(properties, sorted(getattr(record, "__required_keys__", hints)))
    schema["description"] = inspect.cleandoc(record.__doc__ or "").partition("\n\n")[0]
    # Two packages may each have a record of one name.
    name = record.__name__
    if named.setdefault(name, schema) != schema:
        name = f"{record.__module__.removeprefix('runout.')}.{name}"
        named[name] = schema
    return {"$ref": f"#/components/schemas/{name}"}
