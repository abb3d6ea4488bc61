"""Count side pots. Those that are too slow to count exactly share one sample."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from runout.engine.counting import Holding, count, pose, run_plan
from runout.engine.effort import Effort
from runout.engine.planning import choose_plan


class Contest(NamedTuple):
    """A pot that the first `contenders` hands can win."""

    contenders: int
    amount: float


class PotCounts(NamedTuple):
    """For each pot, its contenders' equities and standard errors; for each hand, its error in chips."""

    equities: list[Sequence[float]]
    errors: list[Sequence[float]]
    chip_errors: list[float]
    exact: bool


def count_pots(
    hands: Sequence[Holding],
    board: Sequence[int],
    dead: Sequence[int],
    pots: Sequence[Contest],
    stakes: Sequence[float],
    effort: Effort,
) -> PotCounts:
    """Count the pots, of which the most contested comes first.

    A sample stops when each hand's error in chips is within the precision, as a share of its `stakes`.
    """
    found = PotCounts([()] * len(pots), [(0.0,) * pot.contenders for pot in pots], [0.0] * len(hands), True)
    known = all(isinstance(hand, tuple) for hand in hands) and effort.method != "sample"
    sampled, seconds, done = [], 0.0, 0
    for at, pot in enumerate(pots):
        part = effort.part(done, len(pots))
        if known:
            found.equities[at] = count(hands, board, dead, part, contenders=pot.contenders).equity
        else:
            question = pose(hands, pot.contenders, board, dead)
            plan = choose_plan(question, len(board), len(dead), 5 - len(board), part)
            if plan.method == "sample":
                sampled.append(at)
                seconds += plan.seconds
                continue
            found.equities[at] = run_plan(question, plan, part, False).equity
        done += 1
    if not sampled:
        return found

    most = pots[sampled[0]].contenders
    scale = max(stakes) or 1.0  # the kernel squares the amounts
    rest = effort.part(done, len(pots))._replace(share=effort.share * len(sampled) / len(pots))
    equities, errors, chip_errors = pose(hands, most, board, dead).sample_pots(
        [pots[at].contenders for at in sampled],
        [pots[at].amount / scale for at in sampled],
        [stake / scale or math.inf for stake in stakes[:most]],
        effort.precision,
        effort.seeded().seed or 0,
        effort.threads_for(seconds),
        rest.report,
    )
    for at, equity, error in zip(sampled, equities, errors, strict=True):
        found.equities[at], found.errors[at] = equity, error
    found.chip_errors[:most] = [error * scale for error in chip_errors]
    return found._replace(exact=False)
