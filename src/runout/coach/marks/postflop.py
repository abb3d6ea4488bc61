"""The streets after the flop in turn, each from the ranges that the one before has left."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from runout.betting.action import AGGRESSIVE, Verb
from runout.betting.rake import Rake
from runout.betting.street import Street
from runout.coach.calculators import check_board
from runout.coach.marks.chips import NO_STACKS, has_stack
from runout.coach.marks.heads_up import heads_up, main_pot, rivals
from runout.coach.marks.street import Arriving, play_street
from runout.coach.marks.weighed import Unmarked, Weighed
from runout.coach.streets import DoesNotFit, StreetTurn
from runout.engine import Effort
from runout.engine.solving import Numbers, scaled
from runout.errors import InputError
from runout.ranges import Range
from runout.ranges.grid import CLASS_OF_COMBO
from runout.ranges.masks import holding, members
from runout.solver.bluffs import combo_equities
from runout.solver.locks import LocksText
from runout.tracker.hand.positions import hand_positions

MULTIWAY = "three or more players were in the pot"
WAS_MULTIWAY = "the pot had three or more players after the flop, so the ranges are estimated"
SIDE_POT = "a third player was all-in, whose share of the pot is not known"

_FAINT = 0.02  # of a range's largest weight: such combos cost as much to solve as any, and change nothing
_THIRD_PLAYERS_SHARE = 0.5  # of the main pot, which the solver lets the other two play for
_TRACE = 0.001  # the hero's own hand, where the solution would not have brought it here
# In a multiway pot: the strongest share of a range that bets or calls, and the weight left to the rest.
_GOES_ON, _WEAK_WEIGHT = 0.45, 0.2


class StreetChange(NamedTuple):
    """What the player has put in the place of the ranges that arrive at a street, and their locks."""

    oop: Range | None = None
    ip: Range | None = None
    locks: LocksText = None


class FlopRanges(NamedTuple):
    """What the betting before the flop leaves."""

    ranges: dict[int, Numbers]  # by player and combo
    approximate: str | None


def weigh_after_the_flop(
    turns: Sequence[StreetTurn],
    start: FlopRanges,
    hero: int,
    combo: int,
    rake: Rake,
    changes: Mapping[Street, StreetChange],
    effort: Effort,
) -> Iterator[Weighed | Unmarked]:
    """Yield each of the hero's turns. `turns` are everyone's, from the flop on."""
    ranges, approximate = dict(start.ranges), start.approximate
    hand, own = turns[0].hand, [turn for turn in turns if turn.player == hero]
    positions, last = hand_positions(hand), own[-1].event.street
    multiway = [turn for turn in own if len(rivals(turn)) > 1]
    yield from (Unmarked(turn, MULTIWAY) for turn in multiway)
    waiting = own[len(multiway) :]
    try:
        for street, grouped in groupby(turns, lambda turn: turn.event.street):
            if not waiting:
                return
            played = [*grouped]
            check_board(played[0])
            if first := sum(len(rivals(turn)) > 1 for turn in played):
                approximate = WAS_MULTIWAY
                _narrow_by_strength(played[:first], ranges, waiting[0].betting.in_hand, effort)
            if first == len(played) or (first and waiting[0].event.street != street):
                _narrow_by_strength(played[first:], ranges, waiting[0].betting.in_hand, effort)
                continue
            two, change = heads_up(played, first), changes.get(street, StreetChange())
            if not all(has_stack(hand, player) for player in two.players):
                approximate = approximate or NO_STACKS
            if doubt := _THIRD_PLAYERS_SHARE * main_pot(played[first]):
                approximate = SIDE_POT
            oop, ip = (
                _to_solve(ranges[player], typed, combo if player == hero else None, two.board)
                for player, typed in zip(two.players, (change.oop, change.ip), strict=True)
            )
            names = positions[two.players[0]], positions[two.players[1]]
            arriving = Arriving(names, (oop, ip), rake, approximate, change.locks)
            weighed, after, approximate = play_street(two, arriving, hero, combo, street < last, effort)
            ranges.update(zip(two.players, after, strict=True))
            waiting = waiting[len(weighed) :]
            yield from (each._replace(doubt=doubt) for each in weighed)
    except InputError as error:
        if changes and not isinstance(error, DoesNotFit):
            raise
        yield from (Unmarked(turn, str(error)) for turn in waiting)


def _to_solve(weights: Numbers, typed: Range | None, combo: int | None, board: Sequence[int]) -> Numbers:
    """Return a range without its faintest combos, and with the hero's."""
    live = ~members(holding(board))
    weights = scaled((weights if typed is None else typed.array) * live)
    if typed is None:
        weights = np.where(weights < _FAINT, 0.0, weights)
    if combo is not None:  # with its whole class, so that suits which were alike stay so
        weights = np.maximum(weights, _TRACE * (live & (CLASS_OF_COMBO[combo] == CLASS_OF_COMBO)))
    return weights.round(3)  # as a link writes them, so that the Solver's figures are the mark's


def _narrow_by_strength(
    turns: Sequence[StreetTurn], ranges: dict[int, Numbers], players: Sequence[int], effort: Effort
) -> None:
    """Estimate what a multiway street leaves of two ranges: chips go in mostly with the stronger hands."""
    if not turns:
        return
    board = turns[0].board
    live = ~members(holding(board))
    anything = np.where(live, 1.0, 0.0)
    equities = np.nan_to_num(combo_equities(anything, anything, board, effort))
    strongest_first = np.argsort(-equities, kind="stable")
    for turn in turns:
        if turn.player in players and (turn.event.action in AGGRESSIVE or turn.event.action == Verb.CALL):
            weights = ranges[turn.player] * live
            ordered = weights[strongest_first]
            weakest_kept = strongest_first[np.searchsorted(ordered.cumsum(), _GOES_ON * ordered.sum())]
            ranges[turn.player] = weights * np.where(equities >= equities[weakest_kept], 1.0, _WEAK_WEIGHT)
