"""Sampled Malmuth-Harville equities, for fields too large to count.

Sorting the players by an exponential draw divided by their stack gives exactly the model's orders.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runout.engine import Effort
from runout.engine.effort import usable_cores
from runout.errors import InputError
from runout.tournament.harville import Floats

FINAL_TABLE = 9
DRAWS_PER_BLOCK = 400_000
_MOST_DRAWS = 2_000_000_000
_FEWEST_ORDERS = 4_000
_MOST_THREADS = 4  # each holds a block of about 30 MB


class Estimate(NamedTuple):
    """Each player's equity, its standard error, and their chance of each band of places."""

    equities: Floats
    std_errors: Floats
    band_chances: Floats
    orders: int


class _Sampler:
    """One field. Equal stacks form a group and share one estimate."""

    def __init__(self, stacks: Floats, prizes: Floats, band_ends: list[int], seed: int) -> None:
        self.stacks, self.seed, self.bands = stacks, seed, len(band_ends)
        self.floor = float(prizes.min()) if len(prizes) == len(stacks) else 0.0  # everyone's for certain
        self.prizes = prizes - self.floor
        self.band_of_place = np.searchsorted(band_ends, np.arange(1, len(prizes) + 1))
        _, self.starts, self.group_of, self.sizes = np.unique(
            -stacks, return_index=True, return_inverse=True, return_counts=True
        )
        self.top_places = min(FINAL_TABLE, len(prizes))  # each is a band of its own
        self.orders_per_block = DRAWS_PER_BLOCK // len(stacks)

    def run_blocks(self, blocks: range) -> list[tuple[Floats, Floats]]:
        """Run each block on a thread of its own, or all on this one where threads cannot be had."""
        if len(blocks) > 1:
            with suppress(RuntimeError), ThreadPoolExecutor(len(blocks)) as pool:
                return list(pool.map(self._run_block, blocks))
        return [self._run_block(block) for block in blocks]

    def _run_block(self, block: int) -> tuple[Floats, Floats]:
        """Return each group's sums [estimator, power, group], and its finishes [group, band].

        Further columns of the finishes hold the credited chances of the top places.
        """
        shape, places = (self.orders_per_block, len(self.stacks)), len(self.prizes)
        times = np.random.default_rng([self.seed, block]).standard_exponential(shape) / self.stacks
        placed, unplaced = np.split(times.argpartition(places - 1), [places], axis=1)
        order = np.take_along_axis(placed, np.take_along_axis(times, placed, 1).argsort(), 1)

        # A big prize is too rare a hit to count. So each player still unplaced is credited, at each place,
        # with the prize times their chance of it: their share of the chips left.
        chips_left = self.stacks[order[:, ::-1]].cumsum(1)[:, ::-1] + self.stacks[unplaced].sum(1)[:, None]
        per_chip = (self.prizes / chips_left).cumsum(1)
        credited = np.repeat(per_chip[:, -1:], len(self.stacks), 1)
        np.put_along_axis(credited, order, per_chip, 1)
        credited *= self.stacks
        won = np.zeros(shape)
        np.put_along_axis(won, order, self.prizes, 1)

        by_group = (np.add.reduceat(prizes, self.starts, 1) for prizes in (credited, won))
        sums = np.array([(prizes.sum(0), np.square(prizes).sum(0)) for prizes in by_group])
        cells = (self.group_of[order] * self.bands + self.band_of_place).ravel()
        finishes = np.bincount(cells, minlength=len(self.sizes) * self.bands).reshape(-1, self.bands)
        return sums, np.column_stack([finishes, *self._credited_places(order, chips_left)])

    def _credited_places(self, order: NDArray[np.intp], chips_left: Floats) -> Iterator[Floats]:
        for place in range(self.top_places):
            per_chip, gone = 1 / chips_left[:, place], self.group_of[order[:, :place]]
            missed = np.bincount(gone.ravel(), per_chip.repeat(place), len(self.sizes))
            yield self.stacks[self.starts] * (self.sizes * per_chip.sum() - missed)

    def _band_chances(self, finishes: Floats, orders: int) -> Floats:
        chances, credited = np.split(finishes / (orders * self.sizes[:, None]), [self.bands], axis=1)
        counted = chances[:, : self.top_places].sum(1)
        seldom = counted < 0.1  # these reach the top places too rarely for counting
        chances[seldom] *= ((1 - credited[seldom].sum(1)) / (1 - counted[seldom]))[:, None]
        chances[seldom, : self.top_places] = credited[seldom]
        return chances

    def estimate(self, sums: Floats, finishes: Floats, orders: int) -> Estimate:
        """Turn the sums over all blocks into each player's figures."""
        # Plain counting is the steadier for those who nearly always win a top prize, as in a satellite.
        near_top = sums[0, 0] / orders / self.sizes > self.prizes.max() / 2
        mean, square = np.where(near_top, sums[1], sums[0]) / orders
        variance = np.maximum(square - mean**2, 0) / orders
        if variance.any():  # the two estimators together can miss the prize pool by a little
            mean += (self.prizes.sum() - mean.sum()) * variance / variance.sum()
        # The second term stands for finishes too rare to have been drawn.
        errors = np.sqrt(variance + (mean / orders) ** 2) / self.sizes
        chances = self._band_chances(finishes, orders)
        equities = self.floor + mean / self.sizes
        return Estimate(equities[self.group_of], errors[self.group_of], chances[self.group_of], orders)


def sample_places(stacks: Floats, prizes: Floats, band_ends: list[int], effort: Effort) -> Estimate:
    """Draw finishing orders until no standard error is above `effort.precision` of the prize pool.

    `stacks` are above 0, largest first. Blocks have their own seeds and are added in order, so the
    number of threads changes no digit.
    """
    sampler = _Sampler(stacks, prizes, band_ends, effort.seed or 0)
    sums, finishes = (
        np.zeros((2, 2, len(sampler.sizes))),
        np.zeros((len(sampler.sizes), sampler.bands + sampler.top_places)),
    )
    threads = min(effort.threads or usable_cores(), _MOST_THREADS)
    done, planned, shown = 0, math.ceil(_FEWEST_ORDERS / sampler.orders_per_block), 0.0
    while True:
        while done < planned:
            shown = max(shown, done / (planned + 1))
            effort.report(shown)
            for block_sums, block_finishes in sampler.run_blocks(range(done, planned)[:threads]):
                sums += block_sums
                finishes += block_finishes
                done += 1
        estimate = sampler.estimate(sums, finishes, done * sampler.orders_per_block)
        worst = float(estimate.std_errors.max())
        planned = blocks_needed(done, worst, float(prizes.sum()), effort)
        if planned == done:
            return estimate


def blocks_needed(done: int, std_error: float, prize_pool: float, effort: Effort) -> int:
    """Return how many blocks in all reach the precision, when those `done` leave this error."""
    excess = std_error / (effort.precision * prize_pool) if std_error else 0.0
    if excess <= 1:
        return done
    needed = done * 1.05 * excess * excess
    if needed * DRAWS_PER_BLOCK > _MOST_DRAWS:
        raise InputError(
            f"precision: {effort.precision:g} takes too long for this field; ask for a larger one",
            "precision",
        )
    return math.ceil(needed)
