"""Seats as players name them, and ranges that a seat is locked to."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np

from runout.betting.positions import spell_position
from runout.errors import InputError, quote
from runout.preflop.short_stacks.turns import Turn
from runout.ranges.grid import CLASS_OF_COMBO, CLASS_SIZES, class_totals
from runout.ranges.range import RangeText, read_range
from runout.reading.amounts import Reader, given
from runout.tournament.harville import Floats

Locks: TypeAlias = Mapping[str, RangeText] | Mapping[int, RangeText] | Sequence[str] | None

_MOST_LOCKS = 200
_WHERE = re.compile(r"(?P<seat>.+?)(?: (?P<kind>first(?: in)?|calls?)| (?:vs\.?|against) (?P<against>.+))?")


def read_seat(text: str, names: Sequence[str], field: str) -> int:
    """Read a position, or a seat's number from 1.

    >>> [read_seat(text, ("BTN", "SB", "BB"), "seat") for text in ("button", "sb", "3")]
    [0, 1, 2]
    """
    word = spell_position(text)
    if word == "BTN" and len(names) == 2:
        word = "SB"
    for seat, name in enumerate(names):
        if word in (name, str(seat + 1)):
            return seat
    raise InputError(
        f"{field}: no seat is called {quote(text)}; write {', '.join(names)} or 1 to {len(names)}", field
    )


def find_turn(turns: Sequence[Turn], names: Sequence[str], seat: str, against: str, field: str) -> Turn:
    """Return a seat's turn when the seats in `against` are all in before it."""
    earlier = [word for word in re.split(r"[\s,;&]+", against) if word and word.lower() != "and"]
    turn = Turn(
        read_seat(seat, names, field), tuple(sorted({read_seat(each, names, field) for each in earlier}))
    )
    if turn in turns:
        return turn
    if any(other >= turn.seat for other in turn.against):
        why = "only seats that act before it can be all in already"
    elif not turn.against and turn.seat == len(names) - 1:
        why = "the big blind wins when all fold to it; say who is all in"
    else:
        why = "someone is all in from posting, three are all in, or there is nothing to call"
    raise InputError(f"{field}: {turn_name(turn, names)} is no decision at this table: {why}", field)


def turn_name(turn: Turn, names: Sequence[str]) -> str:
    """Write "CO first in" or "BB vs CO and SB"."""
    against = " and ".join(names[seat] for seat in turn.against)
    return f"{names[turn.seat]} vs {against}" if against else f"{names[turn.seat]} first in"


def read_locks(read: Reader, locks: Locks, turns: Sequence[Turn], names: Sequence[str]) -> dict[Turn, Floats]:
    """Return how often each class goes all in at each locked turn.

    Where two locks cover a turn, the one that names fewer turns holds: "BB vs CO" wins over "BB".
    """
    named = [(_turns_named(read, where, turns, names), where, hands) for where, hands in lock_pairs(locks)]
    locked: dict[Turn, Floats] = {}
    seen: set[tuple[Turn, ...]] = set()
    for chosen, where, hands in sorted(named, key=lambda lock: -len(lock[0])):
        if chosen in seen:
            raise InputError(f"lock: {quote(where)} is locked twice", "lock")
        seen.add(chosen)
        locked |= dict.fromkeys(chosen, locked_shares(read, where, hands))
    return locked


def lock_pairs(locks: Locks) -> list[tuple[str, RangeText]]:
    """Return the place and the range of each lock, both as typed."""
    if isinstance(locks, Mapping | list | tuple) and len(locks) > _MOST_LOCKS:
        raise InputError(f"lock: at most {_MOST_LOCKS} can be given", "lock")
    if isinstance(locks, Mapping) and all(type(where) in (int, str) for where in locks):
        return [(str(where), hands) for where, hands in locks.items()]
    pairs: list[tuple[str, RangeText]] = []
    for line in filter(given, locks if isinstance(locks, list | tuple) else [locks]):
        if not isinstance(line, str) or "=" not in line:
            raise InputError(f"lock: write a seat and a range, as in BB=22+,A2+, not {quote(line)}", "lock")
        where, _, hands = line.partition("=")
        pairs.append((where, hands))
    return pairs


def _turns_named(read: Reader, where: str, turns: Sequence[Turn], names: Sequence[str]) -> tuple[Turn, ...]:
    match = _WHERE.fullmatch(" ".join(where[:100].lower().split()))
    if not match:
        raise InputError("lock: name a seat before the =, as in BB=22+,A2+", "lock")
    kind = match["kind"] or ""
    if match["against"] or kind.startswith("first"):
        return (find_turn(turns, names, match["seat"], match["against"] or "", "lock"),)
    seat = read_seat(match["seat"], names, "lock")
    chosen = tuple(turn for turn in turns if turn.seat == seat and (turn.against or not kind))
    if not chosen:
        raise InputError(f"lock: {names[seat]} has no such decision at this table", "lock")
    if len({bool(turn.against) for turn in chosen}) > 1:
        name = names[seat]
        read.note(f"{name} shoves and calls with that range; for one, lock '{name} first' or '{name} calls'")
    return chosen


def locked_shares(read: Reader, where: str, hands: RangeText) -> Floats:
    """Return how much of each class a lock's range holds."""
    place = f"lock {quote(where.strip())}"
    if not given(hands):
        raise InputError(f"{place}: give a range, such as 22+,A2+, or none", "lock")
    if isinstance(hands, str) and hands.strip().lower() == "none":
        return np.zeros(len(CLASS_SIZES))
    locked = read_range(hands, "lock", place)
    read.notices += [f"{place}: {notice}" for notice in locked.notices]
    frequencies = np.asarray((class_totals(locked.array) / CLASS_SIZES).round(12))
    if not np.allclose(frequencies[CLASS_OF_COMBO], locked.array):
        read.note(f"{place}: suits do not count here, so each combo's weight is spread over its class")
    return frequencies
