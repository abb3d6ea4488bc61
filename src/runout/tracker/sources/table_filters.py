"""The filters on how a table stood: its tournament, its players and their stacks."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import TypeAlias

from runout.errors import InputError, quote
from runout.history.replay import MOST_PLAYERS
from runout.tracker.sources.groupings import NONE, UNKNOWN
from runout.tracker.sources.table import Array, Plays

Test: TypeAlias = Callable[[Plays], Array]

_NUMBER = r"([0-9]{1,6}(?:\.[0-9]{1,6})?)"
_SPAN = re.compile(rf"{_NUMBER}(?:(\+)|(?:-|–|to){_NUMBER})?")
_TOURNAMENT = re.compile(r"#? ?([0-9]{1,18})(?: \((.+)\))?")


def depth(text: str, field: str) -> Test:
    """Read effective stacks in big blinds. A span stops short of its end, and 20 alone is 20-21."""
    if text.lower() == UNKNOWN:
        return lambda plays: plays.has_hero & (plays["depth"] == 0)
    span = _span(text.lower().replace("bb", ""))
    if span is None:
        raise InputError(f"depth: write big blinds, such as 10-20 or 100+, not {quote(text)}", field)
    low, high = span[0], span[1] if span[1] > span[0] else span[0] + 1
    return lambda plays: (plays["depth"] > 0) & (plays["depth"] >= low) & (plays["depth"] < high)


def players(text: str, field: str) -> Test:
    """Read how many were dealt in."""
    span = _span("2" if re.fullmatch(r"heads.?up|hu", text.lower()) else text)
    if span is None or "." in text or span[1] < 2 or span[0] > MOST_PLAYERS:
        example = f"from 2 to {MOST_PLAYERS}, such as 6, 2-3 or 7+"
        raise InputError(f"players: write a number {example}, not {quote(text)}", field)
    low, high = span
    return lambda plays: (plays["players"] >= low) & (plays["players"] <= high)


def tournament(text: str, field: str) -> Test:
    """Read a tournament's number, which may be followed by its site."""
    match = _TOURNAMENT.fullmatch("0" if text.lower() == NONE else text)
    if not match:
        raise InputError(f"tournament: write its number at the site, or none, not {quote(text)}", field)
    number, site = int(match[1]), match[2] and match[2].lower()
    return lambda plays: (
        (plays["tournament"] == number) & plays.of_game(lambda game: site in (None, game.site))
    )


def _span(text: str) -> tuple[float, float] | None:
    if not (match := _SPAN.fullmatch(text.replace(" ", ""))):
        return None
    low, high = float(match[1]), math.inf if match[2] else float(match[3] or match[1])
    return (low, high) if low <= high else None
