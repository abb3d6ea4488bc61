"""The ways a question ends without an answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


class InputError(ValueError):
    """Input that cannot be read or cannot happen. The message names the cause and the place.

    `field` is the argument at fault, such as "board" or "players.1", where there is one.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Locked(InputError):
    """A request for stored hands lacks the token that its server asks for."""


class Busy(Exception):
    """Other work holds the memory that a request needs, so it must be asked again in a moment."""


class DiskError(InputError):
    """The disk is full or faulty. It is told as plainly as bad input, but the command line exits with 1."""


class Cancelled(Exception):
    """The caller's `cancel` event was set before the answer was ready."""

    solution: Callable[[], Any]  # only from `solve`: measures what it had, and returns that


class Background(str):
    """A notice that only says what a name stands for. A page that shows this already can leave it out."""

    __slots__ = ()


def quote(value: object, most: int = 60) -> str:
    """Quote input for a message: short, on one line, with control characters escaped."""
    if isinstance(value, str):
        return repr(value if len(value) <= most else value[: most - 3] + "...")
    if isinstance(value, int) and value.bit_length() > 128:  # Python refuses to print the longest
        return "a huge number"
    try:
        text = " ".join(repr(value).split())
    except (ValueError, RecursionError):  # it holds such a number, or nests without end
        return f"a huge {type(value).__name__}"
    return text if len(text) <= most else text[: most - 3] + "..."
