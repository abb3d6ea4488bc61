"""A solved decision before the flop, moved from the solution's raise to the one that was really made."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from runout.betting.action import CALL, Action
from runout.coach.marks.chips import in_blinds
from runout.coach.streets import StreetTurn
from runout.engine.solving import Numbers
from runout.preflop.raises.solved import Decision

_SAME_EV = 0.05  # big blinds


def size_ratio(turn: StreetTurn, here: Decision) -> float:
    """Return how many times the solved table's bet the real one is."""
    return in_blinds(turn.hand, turn.betting.bets[turn.player] + turn.to_call) / (
        here.state.bets[here.seat or 0] + here.state.to_call()
    )


def at_the_real_size(
    turn: StreetTurn, here: Decision, actions: Sequence[Action], ev: Numbers, strategy: Numbers
) -> tuple[Numbers, Numbers]:
    """Return the EVs and the strategy against the real raise, made with the same hands.

    A call keeps its share of the pot at the real price. A re-raise keeps its lead over the hand's best other
    action, since the raiser's reply adapts to the size until much the same hands re-raise.
    """
    ratio, solved, real = size_ratio(turn, here), here.state.price(), turn.betting.price(turn.player)

    def grown(amounts: Numbers) -> Numbers:
        """The stacks have not grown with the raise, so what is won or lost beyond this pot has not either."""
        within_pot: Numbers = amounts.clip(-solved.final_pot, solved.total_pot)
        return amounts + (ratio - 1) * within_pot

    moved, raises = np.zeros_like(ev), np.array([action.is_aggressive for action in actions])
    if CALL in actions:
        call = ev[actions.index(CALL)]
        share = ((call + solved.to_call) / solved.final_pot).clip(0, 1)
        more_in_pot = in_blinds(turn.hand, real.final_pot) - ratio * solved.final_pot
        more_to_call = in_blinds(turn.hand, real.to_call) - ratio * solved.to_call
        moved[actions.index(CALL)] = grown(call) + share * more_in_pot - more_to_call
    moved[raises] = moved[~raises].max(0) + grown(ev[raises] - ev[~raises].max(0))

    loss_before, loss_now = ((each.max(0) - (each * strategy).sum(0)) for each in (ev, moved))
    best = np.eye(len(actions))[:, moved.argmax(0)]
    return moved, np.where(loss_now > loss_before + _SAME_EV, best, strategy)
