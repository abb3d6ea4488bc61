"""A tournament's stacks and prizes, and what each stack is worth in prize money."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from runout.engine import Effort
from runout.errors import InputError
from runout.reading.amounts import Amounts, Reader
from runout.reading.lists import read_list
from runout.tournament.harville import Floats, can_count, place_chances
from runout.tournament.sampled_places import FINAL_TABLE, Estimate, sample_places

MOST_PLAYERS = 10_000
_MOST_CHANCES = 250_000
_LEAST_FIRST_PRIZE = 20  # ahead of a far larger second: "12,500" is one prize


class Worth(NamedTuple):
    """Each stack's prize equity, and its chance of each band of places. `orders` is 0 if none was sampled."""

    equities: Floats
    std_errors: Floats
    bands: list[tuple[int, int]]
    band_chances: Floats
    orders: int


def read_tournament(read: Reader, stacks: Amounts, payouts: Amounts) -> tuple[list[float], list[float]]:
    """Read every stack, and the prizes that are still to be won."""
    typed = read_list(read, stacks, "stacks", most=MOST_PLAYERS)
    chips = [read.amount(item, "stacks", place=f"stack {seat}") for seat, item in enumerate(typed, 1)]
    if not any(chips):
        raise InputError("stacks: at least one player must have chips", "stacks")

    money = Reader()  # prizes need not be in the stacks' unit
    typed = read_list(money, payouts, "payouts", most=MOST_PLAYERS, least=_LEAST_FIRST_PRIZE)
    prizes = [money.prize(item, "payouts", place=f"payout {place}") for place, item in enumerate(typed, 1)]
    read.notices += money.notices
    if len(prizes) > len(chips):
        read.note(f"there are {len(prizes):,} prizes, so only the first {len(chips):,} are still to be won")
        del prizes[len(chips) :]
    if not any(prizes):
        raise InputError("payouts: no payouts above 0 are left to play for", "payouts")
    for place, (higher, lower) in enumerate(pairwise(prizes), 1):
        if lower > higher:
            read.note(f"place {place + 1} pays more than place {place}; payouts are read first place first")
            break
    return chips, prizes


def worth(stacks: Sequence[float], payouts: Sequence[float], effort: Effort, *, every_place: bool) -> Worth:
    """Value each stack. Stacks of 0 share the last places equally.

    Only paid places are told apart, unless `every_place` is set.
    """
    chips, prizes = np.array(stacks), np.zeros(len(stacks))
    prizes[: len(payouts)] = payouts
    alive = int(np.count_nonzero(chips))
    seats = np.argsort(-chips, kind="stable")
    live, out = seats[:alive], seats[alive:]
    paid = int(np.flatnonzero(prizes[:alive]).max(initial=0)) + 1
    places = alive if every_place else paid
    ends = _band_ends(places, _MOST_CHANCES // len(chips))
    estimate = _estimate(chips[live], prizes[:places], ends, effort)

    last_places = list(range(alive + 1, len(chips) + 1))
    ends_of_rest = sorted({alive, *(last_places if every_place else last_places[-1:])} - {places})
    bands = [(before + 1, end) for before, end in pairwise([0, *ends, *ends_of_rest])]
    equities, errors, chances = np.zeros(len(chips)), np.zeros(len(chips)), np.zeros((len(chips), len(bands)))
    equities[live], errors[live], chances[live, : len(ends)] = estimate[:3]
    if places < alive:
        chances[live, len(ends)] = np.maximum(1 - estimate.band_chances.sum(1), 0)
    if len(out):
        equities[out] = prizes[alive:].mean()
        chances[out] = [(last - first + 1) / len(out) * (first > alive) for first, last in bands]
    return Worth(equities, errors, bands, chances, estimate.orders)


def _band_ends(places: int, most: int) -> list[int]:
    """Give each place its own band if there is room, and otherwise widen the bands below the final table."""
    if places <= most:
        return list(range(1, places + 1))
    widening = np.geomspace(FINAL_TABLE, places, min(most, 40) - FINAL_TABLE).round().astype(int)
    return sorted({*range(1, FINAL_TABLE), *widening.tolist()})


def _estimate(stacks: Floats, prizes: Floats, band_ends: list[int], effort: Effort) -> Estimate:
    countable = can_count(len(stacks), len(prizes))
    if effort.method == "exact" and not countable:
        raise InputError(
            f"method: {len(stacks):,} players with {len(prizes):,} paid are too many to count exactly; "
            "use auto or sample",
            "method",
        )
    if effort.method == "sample" or not countable:
        return sample_places(stacks, prizes, band_ends, effort)
    columns: list[Floats] = []
    for column in place_chances(stacks, len(prizes)):
        effort.report(len(columns) / len(prizes))
        columns.append(column)
    chances = np.array(columns).T
    return Estimate((chances * prizes).sum(1), np.zeros(len(stacks)), chances, 0)
