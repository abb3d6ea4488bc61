"""Which columns of a table describe the spot, and where the results go."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeAlias

from runout.errors import InputError, quote

Role: TypeAlias = int | str  # a seat, from 1, or one of the names below

NEEDED = "columns named player1 and player2 (or hero and villain)"
STREETS = ("flop", "turn", "river")
ODDS = ("equity_needed", "call_ev", "verdict")

_ROLES: dict[str, Role] = {
    **dict.fromkeys(("hero", "herohand", "herorange"), 1),
    **dict.fromkeys(("villain", "villainhand", "villainrange"), 2),
    **dict.fromkeys(("board", "boardcards", "communitycards"), "board"),
    **dict.fromkeys(("dead", "deadcards"), "dead"),
    **dict.fromkeys(("pot", "potsize"), "pot"),
    **dict.fromkeys(("bet", "betsize"), "bet"),
    **{street: street for street in STREETS},
}
_NUMBERED = re.compile(r"(player|villain)([0-9]{1,2})")
_UNIT = re.compile(r"^(\s*(?:pot|bet)[^(]*)\([^()]*\)\s*$")  # as in "Pot (bb)"
_SHARES = ("equity", "win", "tie")
_LAST = ("exact", "std_error", "notices", "error")
_RESULT = re.compile("|".join((*(rf"{share}\d+" for share in _SHARES), *ODDS, *_LAST)))


@dataclass(frozen=True, slots=True)
class Layout:
    """How a table with this header is read and written."""

    header: Sequence[Hashable]
    places: dict[Role, list[int]]  # the columns that may hold each part of a spot
    seats: tuple[int, ...]
    priced: bool
    kept: dict[int, Hashable]  # the input's columns that are written out, and their names there
    results: tuple[str, ...]
    notices: tuple[str, ...]

    @property
    def columns(self) -> list[Hashable]:
        """The output's header."""
        return [*self.kept.values(), *self.results]


def role(name: object) -> Role | None:
    """Return the part of a spot that a column holds, whatever the case and spacing of its name.

    >>> role(" Player #2"), role("villain_2"), role("Dead Cards"), role("note")
    (2, 3, 'dead', None)
    """
    key = _key(name)
    if match := _NUMBERED.fullmatch(key):
        return int(match[2]) + (match[1] == "villain")
    return _ROLES.get(key)


def names_players(cells: Iterable[object]) -> bool:
    """Return whether these cells are a header: they name two different players."""
    return len({part for part in map(role, cells) if isinstance(part, int)}) >= 2


def read_layout(header: Sequence[Hashable]) -> Layout:
    """Find the spot's columns in a header."""
    if not names_players(header):
        raise InputError(f"the table needs {NEEDED}; it has {list_names(header)}", "rows")
    places: dict[Role, list[int]] = {}
    for at, name in enumerate(header):
        if (part := role(name)) is not None:
            places.setdefault(part, []).append(at)
    if 0 in places:
        raise InputError(f"column {quote(header[places[0][0]])}: players are numbered from 1", "rows")
    if "board" in places or "flop" not in places:
        places = {part: columns for part, columns in places.items() if part not in STREETS}
    seats = tuple(sorted(part for part in places if isinstance(part, int)))
    priced = "pot" in places and "bet" in places
    results = (*(f"{share}{seat}" for share in _SHARES for seat in seats), *(ODDS if priced else ()), *_LAST)

    notices = _near_misses(header, places)
    earlier = _earlier_results(header)
    kept = {at: name for at, name in enumerate(header) if at not in earlier}
    for at, name in kept.items():
        if name in results:
            while kept[at] in results or kept[at] in header:
                kept[at] = f"input_{kept[at]}"
            notices.append(f"the column {quote(name)} is kept as {quote(kept[at])}, as a result has its name")
    return Layout(header, places, seats, priced, kept, results, tuple(notices))


def list_names(cells: Iterable[object]) -> str:
    """Quote the first few names in a row, for a message."""
    names = [quote(cell, 30) for cell in cells if cell is not None and cell != ""]
    return ", ".join(names[:8]) + (", ..." if len(names) > 8 else "") or "none"


def _key(name: object) -> str:
    if not isinstance(name, str) or len(name) > 100:
        return ""
    plain = unicodedata.normalize("NFKC", name).casefold()
    # "Bet (% of pot)" and "Hero %" hold something other than a bet or a hand.
    return "" if "%" in plain else "".join(filter(str.isalnum, _UNIT.sub(r"\1", plain)))


def _earlier_results(header: Sequence[Hashable]) -> set[int]:
    """Find the results in a table that is itself an output, so that new ones take their place."""
    if not {"equity1", "win1", "tie1", "error"} <= set(header):
        return set()
    return {at for at, name in enumerate(header) if isinstance(name, str) and _RESULT.fullmatch(name)}


def _near_misses(header: Sequence[Hashable], places: dict[Role, list[int]]) -> list[str]:
    """A misspelt optional column would be passed over, and every answer be for another spot."""
    unread = {_key(name): name for name in header if role(name) is None}
    last_seat = max(part for part in places if isinstance(part, int))
    wanted = {"board": "board", "dead": "dead", f"player{last_seat + 1}": last_seat + 1}
    return [
        f"the column {quote(unread[key])} is kept but not read; if it is meant as {name}, name it so"
        for name, part in wanted.items()
        if part not in places
        for key in get_close_matches(name, unread, n=1, cutoff=0.8 if part == "board" else 0.85)
        if name[-1].isalpha() or key.endswith(name[-1])
    ]
