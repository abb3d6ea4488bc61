"""A street's betting as two players' own game, in big blinds, from the moment that only they are left."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from runout.betting.action import AGGRESSIVE, CALL, CHECK, Action, Verb
from runout.coach.marks.chips import in_blinds, stack_in_blinds
from runout.coach.streets import DoesNotFit, StreetTurn
from runout.solver.spot import DEEPEST_STACK


class HeadsUp(NamedTuple):
    """`turns` has the real turn behind each action of the `line`, or None for one that only leads there."""

    players: tuple[int, int]  # out of position first
    board: tuple[int, ...]
    pot: float
    stack: float
    matched: float  # each player's bet on this street that is counted in the pot
    line: list[Action]
    turns: list[StreetTurn | None]
    aggressor: int | None  # which of the two bet or raised last on the street before


def rivals(turn: StreetTurn) -> list[int]:
    """Return the opponents who are in a street's betting, and so were not all-in before it."""
    return [player for player in turn.opponents if turn.street_start.stacks[player]]


def main_pot(turn: StreetTurn) -> float:
    """Return the chips that an opponent who was all-in before this street can win."""
    all_in = set(turn.opponents) - set(rivals(turn))
    return in_blinds(
        turn.hand, sum(pot.amount for pot in turn.street_start.pots() if all_in & set(pot.players))
    )


def heads_up(street: Sequence[StreetTurn], first: int) -> HeadsUp:
    """Return a street from its first turn with two players.

    If a third has folded on it, there is a bet to answer. The chips that both have put in then count as the
    pot, with those that were folded, and the rest of that bet opens the betting.
    """
    start, hand = street[first], street[first].hand
    betting, board = start.betting, start.board
    left = start.player, rivals(start)[0]
    opener = next(turn.player for turn in street if turn.player in left)
    players = left if opener == left[0] else (left[1], left[0])
    matched, bet = (betting.bets[player] for player in left)
    behind = [stack_in_blinds(hand, at, betting.stacks[at] + betting.bets[at] - matched) for at in players]
    pot = in_blinds(hand, betting.total_pot - (bet - matched))
    if not (stack := min(*behind, DEEPEST_STACK * pot)):
        raise DoesNotFit("the history gives no stacks, and more went in than was assumed")

    faced, line = min(in_blinds(hand, bet - matched), stack), list[Action]()
    if faced:
        line = [*([CHECK] if start.player == players[0] else []), Action(Verb.BET, faced)]
    turns: list[StreetTurn | None] = [*[None] * len(line), *street[first:]]
    for turn in street[first:]:
        action = Action(Verb(turn.event.action))
        if action.is_aggressive:  # as far as the shorter stack can match it
            total = min(in_blinds(hand, turn.event.total - matched), stack)
            action = Action(Verb.RAISE if faced else Verb.BET, total) if total > faced else CALL
            faced = max(total, faced)
        line.append(action)
    before = [event for event in hand.events[: start.step] if event.street == start.event.street - 1]
    last = next((event.player for event in reversed(before) if event.action in AGGRESSIVE), None)
    aggressor = players.index(last) if last in players else None
    return HeadsUp(players, board, pot, stack, in_blinds(hand, matched), line, turns, aggressor)
