"""The bet and raise sizes that each player may use on each street."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple, TypeAlias

from runout.engine.solving import MOST_ACTIONS
from runout.errors import InputError, quote
from runout.reading.amounts import Amounts, Reader, given, is_all_in, plain
from runout.reading.lists import read_list

STREETS = ("flop", "turn", "river")
PLAYERS = ("oop", "ip")
ALL_IN = math.inf
MOST_SIZES = MOST_ACTIONS - 3  # beside a fold, a call and all-in

SizesText: TypeAlias = Amounts | Mapping[str, Amounts]
# By street, from the flop, and by player.
ByPlace: TypeAlias = tuple[tuple[tuple[float, ...], ...], ...]

_PLACE_WORD = "|".join(STREETS + PLAYERS)
_PLACE = re.compile(rf"\b((?:{_PLACE_WORD})(?:[ _.-]+(?:{_PLACE_WORD}))?) *[:=]", re.IGNORECASE)
_LARGEST_BARE_NUMBER = 10  # past this, a number with no unit is surely a percentage or chips


class Sizes(NamedTuple):
    """Bets are shares of the pot, and raises multiples of the total faced."""

    bets: ByPlace
    raises: ByPlace
    all_in: bool = False
    most_raises: int | None = None  # on each street


def by_street(flop: Iterable[float], turn: Iterable[float], river: Iterable[float]) -> ByPlace:
    """Give both players the same sizes."""
    return tuple((tuple(sizes),) * 2 for sizes in (flop, turn, river))


_THREE_TIMES = by_street([3], [3], [3])
ONE_BET, NO_SIZES = by_street([0.5], [0.75], [0.75]), by_street([], [], [])
# Where no sizes are given, the first of these that takes no more than its megabytes is used.
USUAL_SIZES = (
    (150, Sizes(by_street([0.33, 0.75], [0.33, 0.75], [0.33, 0.75, 1.5]), _THREE_TIMES, most_raises=2)),
    (500, Sizes(ONE_BET, _THREE_TIMES, most_raises=1)),
    (900, Sizes(ONE_BET, by_street([3], [], []), most_raises=1)),
    (math.inf, Sizes(ONE_BET, NO_SIZES)),
)


def size_name(size: float, *, is_raise: bool) -> str:
    """Write a size as it is typed.

    >>> size_name(0.33, is_raise=False), size_name(2.5, is_raise=True)
    ('33%', '2.5x')
    """
    return "all-in" if size == ALL_IN else f"{plain(size)}x" if is_raise else f"{plain(100 * size)}%"


def sizes_text(sizes: ByPlace, first_street: int, *, is_raise: bool) -> str:
    """Write sizes so that `read_sizes` reads them back.

    >>> sizes_text(by_street([0.5], [0.75], []), 1, is_raise=False)
    'turn: 75%; river: none'
    """
    texts = {
        STREETS[street]: [
            ", ".join(size_name(size, is_raise=is_raise) for size in own) or "none" for own in sizes[street]
        ]
        for street in range(first_street, len(STREETS))
    }
    if len(different := {text for pair in texts.values() for text in pair}) == 1:
        return different.pop()
    return "; ".join(
        f"{street}: {oop}" if oop == ip else f"oop {street}: {oop}; ip {street}: {ip}"
        for street, (oop, ip) in texts.items()
    )


def read_sizes(read: Reader, value: SizesText, field: str, first_street: int) -> ByPlace:
    """Read "bets" or "raises": one list, or lists for places such as "turn", "ip" or "oop river".

    >>> read_sizes(Reader(), "50%; ip river: 75%, 150%", "bets", 0)[2]
    ((0.5,), (0.75, 1.5))
    """
    lists: dict[frozenset[str], tuple[float, ...]] = {}
    for name, sizes in _named_lists(value):
        place = _read_place(name, field)
        lists[place] = tuple(sorted({*lists.get(place, ()), *_read_list(read, sizes, field)}))
        if len(lists[place]) > MOST_SIZES:
            raise InputError(f"{field}: at most {MOST_SIZES} sizes can be given for one place", field)
    chosen = {}
    for street, player in product(STREETS[first_street:], PLAYERS):
        places = [place for place in lists if place <= {street, player}]
        closest = {lists[place] for place in places if len(place) == max(map(len, places))}
        if len(closest) > 1:
            raise InputError(
                f"{field}: '{player}' and '{street}' give different sizes; add those for '{player} {street}'",
                field,
            )
        if not closest and field == "bets":
            read.note(f"{field}: none are given for {player} on the {street}")
        chosen[street, player] = closest.pop() if closest else ()
    return tuple(tuple(chosen.get((street, player), ()) for player in PLAYERS) for street in STREETS)


def _named_lists(value: object) -> list[tuple[object, object]]:
    if isinstance(value, Mapping):
        return [
            (f"{name} {inner}", sizes) if inner else (name, sizes)
            for name, part in value.items()
            for inner, sizes in (part.items() if isinstance(part, Mapping) else [("", part)])
        ] or [("", ())]
    if not isinstance(value, str):
        return [("", value)]
    general, *rest = (part.strip(" ,;\n") for part in _PLACE.split(value))
    return [*([("", general)] if general or not rest else []), *zip(rest[::2], rest[1::2], strict=True)]


def _read_place(name: object, field: str) -> frozenset[str]:
    words = frozenset(re.findall(r"[^ _.-]+", str(name).lower()))
    if words - {*STREETS, *PLAYERS} or len(words & {*STREETS}) > 1 or len(words & {*PLAYERS}) > 1:
        raise InputError(
            f"{field}: cannot read {quote(name)}; name a street, oop or ip, or both, as in 'ip river'",
            field,
        )
    return words


def _read_list(read: Reader, sizes: object, field: str) -> list[float]:
    if isinstance(sizes, list | tuple) and not sizes:
        return []
    if not given(sizes) or (isinstance(sizes, str) and sizes.strip().lower() in ("none", "[]")):
        return []
    items = read_list(read, sizes, field, most=2 * MOST_SIZES, decimals=True)
    return [_read_size(read, item, field) for item in items]


def _read_size(read: Reader, size: object, field: str) -> float:
    """Read one bet, such as "75%" or 0.75, or one raise, such as "3x" or 3."""
    if is_all_in(size):
        return ALL_IN
    words, is_raise = size.lower() if isinstance(size, str) else "", field == "raises"
    number = (Reader() if is_raise else read).pot_share(size, field)  # its notice is worded for a bet
    if is_raise and (number <= 1 or re.search("%|pot", words)):
        raise InputError(
            f"{field}: a raise is a multiple of the bet faced, such as 3x, not {quote(size)}", field
        )
    if not number:
        raise InputError(f"{field}: a size must be greater than 0; for no bets, write none", field)
    if number > _LARGEST_BARE_NUMBER and not re.search("[%x×]|pot", words):
        unit = (
            "a multiple of the bet faced, such as 3x"
            if is_raise
            else f"a share of the pot, such as {plain(number)}%"
        )
        raise InputError(f"{field}: {quote(size)} has no unit; write {unit}", field)
    return number
