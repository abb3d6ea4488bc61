"""A spot as a player types it, and the one reader of it."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, SupportsFloat, TypeAlias, cast

from typing_extensions import TypedDict  # pydantic describes no other before Python 3.12

from runout.betting.action import Action
from runout.betting.rake import Rake, read_rake
from runout.betting.street import Street
from runout.cards import CardText, card_text, read_board
from runout.engine.effort import read_choice
from runout.errors import InputError, quote
from runout.ranges import Range
from runout.ranges.range import RangeText, read_range
from runout.ranges.starters import find_starter
from runout.reading.amounts import Amount, Reader, given
from runout.reading.switches import read_switch
from runout.solver.lines import LineText, read_line
from runout.solver.locks import LocksText, read_locks
from runout.solver.problem import UNNAMED, Problem, live_ranges
from runout.solver.size_text import SizesText, TreeSizes, names_street, read_size_table
from runout.solver.sizes import IP, NO_SIZES, ONE_BET, OOP, PLAYERS, POSTFLOP, USUAL_SIZES, Sizes, SizeTable
from runout.solver.sizes_played import with_sizes_played
from runout.solver.tree import MOST_RAISES

DEEPEST_STACK = 1000  # in pots: the kernel's numbers have seven digits

NamesText: TypeAlias = str | Sequence[str] | None

_LONGEST_NAME = 24
_NAMED_RANGE = re.compile(r"(utg|hj|co|btn|sb|bb)-(open|call|[345]bet)\b.*")


class Spot(TypedDict, total=False):
    """The arguments of `solve` that say what is solved, and how."""

    oop: RangeText
    ip: RangeText
    board: CardText
    pot: Amount
    stack: Amount
    bets: SizesText
    raises: SizesText
    all_in: bool
    most_raises: Amount
    reraises: SizesText
    leads: SizesText
    all_in_threshold: Amount
    aggressor: str | None
    change_bets: SizesText
    played: LineText
    rake: Amount
    rake_cap: Amount
    locks: LocksText
    names: NamesText
    method: str | None
    accuracy: Amount


class Matchup(NamedTuple):
    """A spot without its board and locks: what many flops share."""

    ranges: tuple[Range, Range]
    pot: float
    stack: float
    sizes: Sizes
    rake: Rake
    names: tuple[str, str]
    sizes_given: bool

    def on(self, board: tuple[int, ...]) -> Problem:
        ranges = live_ranges(self.ranges, board)
        return Problem(
            ranges, board, self.pot, self.stack, self.sizes, self.rake, (), self.names, self.sizes_given
        )


def checked_spot(spot: object) -> Spot:
    """Return a request's spot, unless it has an argument that `solve` lacks."""
    if not isinstance(spot, Mapping):
        raise InputError(f"spot: give the arguments of solve as an object, not {quote(spot)}", "spot")
    if unknown := [name for name in spot if name not in Spot.__annotations__]:
        known = ", ".join(Spot.__annotations__)
        raise InputError(f"spot has no argument {quote(unknown[0])}; it takes {known}", "spot")
    return cast("Spot", dict(spot))


def read_problem(read: Reader, spot: Spot) -> Problem:
    """Read what is to be solved. `read_settings` reads how."""
    board, _ = read_board(spot.get("board"))
    if not board:
        raise InputError(
            "board: give a flop, turn or river; play before the flop is not solved here", "board"
        )
    problem = read_matchup(read, spot, Street.of_board(len(board))).on(board)
    if not given(spot.get("locks")) or not problem.tree.whole:
        return problem
    return replace(problem, locks=read_locks(read, spot["locks"], problem.tree, board))


def read_matchup(read: Reader, spot: Spot, street: Street) -> Matchup:
    """Read the ranges, chips and sizes of a spot that starts on this street."""
    typed = spot.get("oop", ""), spot.get("ip", "")
    oop, ip = (read_range(text, name, name) for name, text in zip(PLAYERS, typed, strict=True))
    for name, held in zip(PLAYERS, (oop, ip), strict=True):
        read.notices += [type(notice)(f"{name}: {notice}") for notice in held.notices]  # keeps its kind
    pot = read.amount(spot.get("pot"), "pot", positive=True)
    stack = read_depth(read, spot.get("stack"), pot)
    rake = read_rake(read, spot.get("rake"), spot.get("rake_cap"))
    sizes = read_sizes(read, spot, street)
    sizes = with_sizes_played(read_line(spot.get("played"), "played"), sizes, street, pot, stack)
    names = read_names(spot["names"]) if given(spot.get("names")) else _seats_of(typed)
    return Matchup((oop, ip), pot, stack, sizes, rake, names, _has_sizes(spot))


def read_sizes(read: Reader, spot: Spot, street: Street) -> Sizes:
    """Read the tree's sizes from this street on, without those that were `played`."""
    sizes = _read_given_sizes(read, spot, street) if _has_sizes(spot) else USUAL_SIZES
    return _read_options(read, spot, street, sizes)


def _has_sizes(spot: Spot) -> bool:
    return given(spot.get("bets")) or given(spot.get("raises"))


def read_depth(read: Reader, stack: Amount, pot: float) -> float:
    """Read the effective stack behind."""
    behind = read.amount(stack, "stack", pot=pot)
    if behind > DEEPEST_STACK * pot:
        raise InputError(f"stack: at most {DEEPEST_STACK:,} times the pot; give both in one unit", "stack")
    return behind


def _read_given_sizes(read: Reader, spot: Spot, street: Street) -> Sizes:
    bets = ONE_BET
    if given(spot.get("bets")):
        bets = read_size_table(read, spot["bets"], "bets", street, raising=False)
        for later in POSTFLOP[POSTFLOP.index(street) :]:
            for player, name in enumerate(PLAYERS):
                if bets.of(later, player) is None:
                    read.note(f"bets: none are given for {name} on the {later}")
    raises = read_size_table(read, spot.get("raises"), "raises", street, raising=True)
    if not given(spot.get("raises")) and any(map(any, bets)):
        read.note(
            f"raises: no sizes are given, so nobody raises{' but all-in' if spot.get('all_in') else ''}"
        )
    return Sizes(bets.over(NO_SIZES), raises.over(NO_SIZES))


def _read_options(read: Reader, spot: Spot, street: Street, sizes: Sizes) -> Sizes:
    """Read the arguments that adjust a tree, the usual one too."""
    changed = read_size_table(read, spot.get("change_bets"), "change_bets", street, raising=False)
    reraises = read_size_table(read, spot.get("reraises"), "reraises", street, raising=True)
    leads = read_size_table(read, spot.get("leads"), "leads", street, raising=False)
    for field, table in ("change_bets", changed), ("reraises", reraises), ("leads", leads):
        if given(spot.get(field)) and table == SizeTable():
            read.note(f"{field}: these sizes are for a street before the {street}, so none is used")
    sizes = sizes._replace(
        bets=changed.over(sizes.bets),
        reraises=reraises.over(sizes.reraises),
        leads=leads,
        all_in=read_switch(spot.get("all_in", False), "all_in"),
    )
    if given(most := spot.get("most_raises")):
        sizes = sizes._replace(most_raises=read.whole(most, "most_raises", 0, MOST_RAISES))
    if given(threshold := spot.get("all_in_threshold")):
        if not (share := read.chance(threshold, "all_in_threshold")):
            raise InputError(
                "all in threshold: must be greater than 0; for none, write 100%", "all_in_threshold"
            )
        sizes = sizes._replace(all_in_threshold=share if share < 1 else None)
    return sizes._replace(aggressor=_read_aggressor(read, spot, street))


def _read_aggressor(read: Reader, spot: Spot, street: Street) -> int | None:
    """Find who bet or raised last before the first street. Only leads depend on it."""
    if given(spot.get("aggressor")):
        return PLAYERS.index(read_choice(spot["aggressor"], "aggressor", PLAYERS))
    if not given(spot.get("leads")):
        return None
    if names_street(spot["leads"], street):
        return IP
    plays = [named[2] if named else None for named in map(_named_range, (spot.get("oop"), spot.get("ip")))]
    if street == Street.FLOP and plays.count("call") == 1:
        return IP if plays[OOP] == "call" else OOP
    if street == Street.FLOP and plays[OOP] != plays[IP]:
        for last_raise in "5bet", "4bet", "3bet":
            if last_raise in plays:
                return plays.index(last_raise)
    read.note(
        f"leads: who bet last before the {street} is not known, so oop keeps the bets there; "
        "if it was ip, give ip as the aggressor"
    )
    return None


def _named_range(text: object) -> re.Match[str] | None:
    starter = find_starter(text.strip()) if isinstance(text, str) else None
    return _NAMED_RANGE.fullmatch(starter.name) if starter else None


def _seats_of(ranges: Iterable[object]) -> tuple[str, str]:
    """Name the players by the seats of their named ranges."""
    oop, ip = (
        named[1].upper() if named else unnamed
        for named, unnamed in zip(map(_named_range, ranges), UNNAMED, strict=True)
    )
    return UNNAMED if oop == ip else (oop, ip)


def read_names(names: object) -> tuple[str, str]:
    """Read both players' names, such as "BB, BTN"."""
    parts = re.split(r"[,;]| vs?\.? ", names) if isinstance(names, str) else names
    if isinstance(parts, list | tuple) and len(parts) == 2 and all(isinstance(part, str) for part in parts):
        oop, ip = (" ".join(part.split()) or unnamed for part, unnamed in zip(parts, UNNAMED, strict=True))
        if oop != ip and all(name.isprintable() and len(name) <= _LONGEST_NAME for name in (oop, ip)):
            return oop, ip
    raise InputError(
        f"names: give two different names of up to {_LONGEST_NAME} characters, out of position first, "
        f"as in 'BB, BTN', not {quote(names)}",
        "names",
    )


def as_typed(spot: Spot, problem: Problem) -> Spot:
    """Return a spot that has been read, in JSON's types, without the arguments that were not given."""

    def plain(value: object) -> object:
        if isinstance(value, Range):
            return value.text
        if isinstance(value, Mapping):
            return dict(value)
        if isinstance(value, Iterable):
            return [*value]
        return float(value) if isinstance(value, SupportsFloat) else str(value)

    used = {name: value for name, value in spot.items() if given(value) and value is not False}
    used["board"] = card_text(problem.board)
    for name, held in zip(PLAYERS, problem.ranges, strict=True):
        if not isinstance(used.get(name), str):
            used[name] = held.text
    if isinstance(played := used.get("played"), list | tuple):
        steps = [played] if isinstance(played, Action) else played  # an action is itself a tuple
        used["played"] = [str(step) for step in steps]
    return checked_spot(json.loads(json.dumps(used, default=plain, skipkeys=True)))


def spot_of(problem: Problem) -> Spot:
    """Write a problem out, where what was typed for it is not known."""
    rate, cap = problem.rake
    spot = {
        "pot": problem.pot,
        "stack": problem.stack,
        **TreeSizes.of(problem.sizes, problem.street).to_dict(),
        "rake": rate or None,
        "rake_cap": cap if math.isfinite(cap) else None,
        "locks": [lock.text for lock in problem.locks] or None,
    }
    return as_typed(checked_spot(spot), problem)
