"""Exact Malmuth-Harville finishing places, by recursion over the sets of players already placed.

The next place goes to each player left in proportion to their stack, so all that matters of the
places above is which set of players took them.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]

# These hold a count to about a second and 200 MB.
_MOST_MEMBERS = 50_000_000
_MOST_SETS = 1_000_000


class _Layer(NamedTuple):
    """Every set of k players, ordered by the last member, so that the sets within the first m come first."""

    members: NDArray[np.int16]  # [k, sets]
    without: NDArray[np.int32]  # [k, sets]: the number, in the layer before, of the set less that member
    # The chips outside a set, before and after its last member. They are sums: subtracting the set
    # from the total would round a small stack away beside a huge one.
    skipped: Floats
    beyond: Floats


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
    tails = np.append(np.cumsum(stacks[::-1])[::-1], 0.0)
    layer = _Layer(np.empty((0, 1), np.int16), np.empty((0, 1), np.int32), np.zeros(1), tails[:1])
    reached = np.ones(1)  # the chance that each set takes the places so far
    for _ in range(places):
        per_chip = reached / (layer.skipped + layer.beyond)
        layer = _next_layer(layer, tails)
        reached, chances = np.zeros(len(layer.skipped)), np.zeros(len(stacks))
        for newest, before in zip(layer.members, layer.without, strict=True):
            step = per_chip.take(before) * stacks.take(newest)
            reached += step
            chances += np.bincount(newest, step, len(stacks))
        yield chances


def _next_layer(layer: _Layer, tails: Floats) -> _Layer:
    size, players = len(layer.members), len(tails) - 1
    sets = comb(players, size + 1)
    shape = (size + 1, sets)
    larger = _Layer(np.empty(shape, np.int16), np.empty(shape, np.int32), np.empty(sets), np.empty(sets))
    for last in range(size, players):
        count = comb(last, size)
        ending = slice(comb(last, size + 1), comb(last + 1, size + 1))
        larger.members[:size, ending] = layer.members[:, :count]
        larger.members[size, ending] = last
        larger.without[:size, ending] = layer.without[:, :count] + count
        larger.without[size, ending] = np.arange(count)
        larger.skipped[ending] = layer.skipped[:count] + (layer.beyond[:count] - tails[last])
        larger.beyond[ending] = tails[last + 1]
    return larger
