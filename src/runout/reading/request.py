"""The JSON of requests and answers."""

from __future__ import annotations

import json
import math
import re
from collections import Counter
from typing import Any

from runout.errors import InputError, quote

BODY_BYTES = 2_000_000
_DEEPEST = 8
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"the request nests lists or objects more than {_DEEPEST} deep"


def read_arguments(body: bytes) -> dict[str, Any]:
    """Return the JSON object in `body`, which holds only finite numbers and whole characters."""
    # Text takes about its own size in memory, but `[],[],...` takes twenty times that.
    if len(body) > BODY_BYTES and len(_STRING.sub(b"", body)) > BODY_BYTES:
        raise InputError("the request holds too many separate values")
    try:
        arguments = json.loads(body.decode("utf-8-sig"), object_pairs_hook=_object, parse_int=_integer)
    except UnicodeDecodeError as error:
        raise InputError(f"the request is not UTF-8 text: see byte {error.start + 1}") from None
    except json.JSONDecodeError as error:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        raise InputError(
            f"the request is not JSON: {cause} at line {error.lineno}, column {error.colno}"
        ) from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    if not isinstance(arguments, dict):
        raise InputError(f"the request must be a JSON object of arguments, not {quote(arguments)}")
    for name, value in arguments.items():
        _check(value, name, depth=1)
    return arguments


def write_json(answer: dict[str, Any]) -> bytes:
    """Return an answer's bytes."""
    return json.dumps(answer, separators=(",", ":"), allow_nan=False).encode()


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise InputError(f"the request gives {quote(name)} twice")
    return members


def _integer(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:  # Python refuses to read the longest
        raise InputError(f"the request holds a number of {len(digits):,} digits") from None


def _check(value: object, name: str, depth: int) -> None:
    if isinstance(value, str):
        if not value.isascii() and (half := _HALF_A_CHARACTER.search(value)):
            raise InputError(f"{quote(name)} holds {quote(half[0])}, which is half of a character", name)
    elif isinstance(value, float):
        if not math.isfinite(value):
            raise InputError(f"{quote(name)} holds {value}, which is not a finite number", name)
    elif isinstance(value, list | dict):
        if depth >= _DEEPEST:
            raise InputError(_TOO_DEEP, name)
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(item, name, depth + 1)
