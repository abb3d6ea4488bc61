"""A turn in the terms of `solve`."""

from __future__ import annotations

from decimal import Decimal
from typing import TypedDict

from runout.betting.action import AGGRESSIVE, Action, Verb
from runout.betting.street import Street
from runout.cards import card_text
from runout.coach.calculators import check_board, check_no_limit
from runout.coach.streets import DoesNotFit, StreetTurn
from runout.history.hand import Event
from runout.history.money import UNIT, stack_decimal, to_decimal


class SolveArguments(TypedDict):
    """All that `solve` needs but the two ranges, which are those that reach this street."""

    board: str
    pot: Decimal
    stack: Decimal | None
    line: tuple[Action, ...]  # leads to the hero's decision
    played: tuple[Action, ...]  # the same with the hero's own bet or raise, so that the tree has its size


def solve_arguments(turn: StreetTurn) -> SolveArguments:
    """Return the street of a turn. Bets count as far as the shorter stack can match them."""
    start = turn.street_start
    if turn.event.street == Street.PREFLOP:
        raise DoesNotFit("the solver starts on the flop")
    if len(start.in_hand) != 2:
        raise DoesNotFit(f"the solver takes two players, and {len(start.in_hand)} began the {start.street}")
    check_board(turn)
    check_no_limit(turn.hand)
    stack = min(start.stacks[player] for player in start.in_hand)
    if not stack:
        raise DoesNotFit("the opponent was already all-in")

    def as_action(event: Event) -> Action:
        if event.action in AGGRESSIVE:
            return Action(Verb(event.action), min(event.total, stack) / UNIT)
        return Action(Verb(event.action))

    line = tuple(map(as_action, turn.earlier))
    adds_a_size = turn.event.action in AGGRESSIVE and turn.betting.highest_bet < stack
    return SolveArguments(
        board=card_text(turn.board),
        pot=to_decimal(start.total_pot),
        stack=stack_decimal(stack),
        line=line,
        played=(*line, as_action(turn.event)) if adds_a_size else line,
    )
