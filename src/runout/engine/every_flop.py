"""Two hands or ranges on every flop."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from runout.engine.counting import Holding, count, pose
from runout.engine.effort import Effort
from runout.engine.planning import ROOMY_SHARE, sweep_rounding


class FlopCount(NamedTuple):
    """A flop, which stands for `alike` flops that differ only by suits that the players treat alike."""

    cards: tuple[int, ...]
    alike: int
    chance: float  # that one of them comes, once the hands are dealt
    equity: float  # of the first seat


def count_every_flop(hands: Sequence[Holding], dead: Sequence[int], effort: Effort) -> list[FlopCount]:
    """Count each class of flops that can come, exactly, highest cards first."""
    effort.report(0.0)
    question = pose(hands, 2, (), dead)
    swept = question.sweep_flops(effort.threads_for(0.1), effort.report)
    flops = []
    for cards, alike, share, equity in swept:
        if share < ROOMY_SHARE:  # the sweep has lost its digits
            alone = count(hands, cards, dead, effort._replace(progress=None))
            share, equity = alone.weight / question.all_deals, alone.equity[0]
        elif min(equity, 1 - equity) <= sweep_rounding(share):
            equity = float(round(equity))
        flops.append(FlopCount(cards, alike, alike * share, equity))
    total = math.fsum(flop.chance for flop in flops)
    return [FlopCount(cards, alike, chance / total, equity) for cards, alike, chance, equity in flops]
