"""Exact Malmuth-Harville finishing places, by recursion over the sets of players already placed.

The next place goes to each player left in proportion to their stack, so all that matters of the
places above is which set of players took them.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]

# These hold a count to about a second and 200 MB.
_MOST_MEMBERS = 50_000_000
_MOST_SETS = 1_000_000
_SETS_AT_ONCE = 20_000
_MOST_PLAYERS_KEPT = 12  # at a final table, laying out the sets costs more than the sums; 300 kB in all


class _Layer(NamedTuple):
    """Every set of k players, ordered by the last member, so that the sets within the first m come first."""

    members: NDArray[np.int16]  # [k, sets]
    without: NDArray[np.int32]  # [k, sets]: the number, in the layer before, of the set less that member


def can_count(players: int, places: int) -> bool:
    """Say whether the first `places` places can be worked out exactly."""
    members = 0
    for size in range(1, places + 1):
        members += size * comb(players, size)
        if members > _MOST_MEMBERS or comb(players, size) > _MOST_SETS:
            return False
    return True


def place_chances(stacks: Floats, places: int) -> Iterator[Floats]:
    """Yield every player's chance of first place, then of second... `stacks` are above 0, largest first.

    >>> [chances.tolist() for chances in place_chances(np.array([3.0, 1.0]), 2)]
    [[0.75, 0.25], [0.25, 0.75]]
    """
    players = len(stacks)
    tails = np.append(np.cumsum(stacks[::-1])[::-1], 0.0)
    # The chips outside each set, before and after its last member. They are sums: subtracting the set
    # from the total would round a small stack away beside a huge one.
    skipped, beyond = np.zeros(1), tails[:1]
    reached = np.ones(1)  # the chance that each set takes the places so far
    layers = _kept_layers(players) if players <= _MOST_PLAYERS_KEPT else _layers(players)
    for members, without in islice(layers, places):
        per_chip = reached / (skipped + beyond)
        last, shorter = members[-1], without[-1]
        skipped, beyond = (
            skipped.take(shorter) + (beyond.take(shorter) - tails.take(last)),
            tails[1:].take(last),
        )
        reached, chances = np.empty(len(last)), np.zeros(players)
        for start in range(0, len(last), _SETS_AT_ONCE):
            sets = slice(start, start + _SETS_AT_ONCE)
            newest = members[:, sets]
            steps = per_chip.take(without[:, sets]) * stacks.take(newest)
            steps.sum(0, out=reached[sets])
            chances += np.bincount(newest.ravel(), steps.ravel(), players)
        yield chances


def _layers(players: int) -> Iterator[_Layer]:
    """Yield the sets of one player, then those of two..."""
    layer = _Layer(np.empty((0, 1), np.int16), np.empty((0, 1), np.int32))
    for size in range(players):
        shape = (size + 1, comb(players, size + 1))
        smaller, layer = layer, _Layer(np.empty(shape, np.int16), np.empty(shape, np.int32))
        for last in range(size, players):
            count = comb(last, size)
            ending = slice(comb(last, size + 1), comb(last + 1, size + 1))
            layer.members[:size, ending] = smaller.members[:, :count]
            layer.members[size, ending] = last
            layer.without[:size, ending] = smaller.without[:, :count] + count
            layer.without[size, ending] = np.arange(count)
        del smaller
        yield layer


@cache
def _kept_layers(players: int) -> tuple[_Layer, ...]:
    return tuple(_layers(players))
