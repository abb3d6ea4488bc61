"""One player's equity as chips move between them and one other, in a field too large to count.

Only the order of everyone else is sampled. Given that order the player's equity is exact, and every ending
shares the orders, so the error of a difference between endings is far smaller than the difference.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from runout.engine import Effort
from runout.tournament.harville import Floats
from runout.tournament.sampled_places import DRAWS_PER_BLOCK, blocks_needed

_FEWEST_ORDERS = 400


def sample_pair(
    rest: Floats, pairs: Sequence[tuple[float, float]], prizes: Floats, effort: Effort
) -> tuple[Floats, Floats]:
    """Return the hero's equity with each (hero, villain) pair of stacks, and the errors' covariance."""
    orders = DRAWS_PER_BLOCK // (len(rest) + 2)
    padded = np.append(prizes, np.zeros(len(rest) + 2 - len(prizes)))
    places = min(len(prizes), len(rest) + 1)
    centre, sums, products = None, np.zeros(len(pairs)), np.zeros((len(pairs), len(pairs)))
    done, planned, shown = 0, math.ceil(_FEWEST_ORDERS / orders), 0.0
    while True:
        shown = max(shown, done / planned)
        effort.report(shown)
        times = np.random.default_rng([effort.seed or 0, done]).standard_exponential((orders, len(rest)))
        last_first = rest[(-times / rest).argsort(1)]
        chips_left = np.pad(last_first.cumsum(1), ((0, 0), (1, 0)))[:, ::-1][:, :places]
        equities = np.array([_equity(chips_left, *pair, padded) for pair in pairs])
        if centre is None:  # sums of squares about a nearby point keep their digits
            centre = equities.mean(1)
        equities -= centre[:, None]
        sums += equities.sum(1)
        products += np.einsum("ao,bo->ab", equities, equities)
        done += 1
        if done == planned:
            mean = sums / (done * orders)
            covariance = (products / (done * orders) - np.outer(mean, mean)) / (done * orders - 1)
            worst = math.sqrt(max(covariance.diagonal().max(), 0))
            planned = blocks_needed(done, worst, float(prizes.sum()), effort)
            if planned == done:
                return centre + mean, covariance


def _equity(chips_left: Floats, hero: float, villain: float, prizes: Floats) -> Floats:
    """`chips_left` [order, k] is what the rest hold once k of them are placed."""
    if not hero:
        return np.full(len(chips_left), prizes[-1])

    def next_after_k(waiting: float) -> Floats:
        passed = (chips_left / (chips_left + waiting)).cumprod(1)
        reached = np.pad(passed[:, :-1], ((0, 0), (1, 0)), constant_values=1)
        return np.asarray(reached * hero / (chips_left + waiting))

    places = chips_left.shape[1]
    either_way, before_villain = next_after_k(hero), next_after_k(hero + villain)
    paid = before_villain * prizes[:places] + (either_way - before_villain) * prizes[1 : places + 1]
    return np.asarray(paid.sum(1))
