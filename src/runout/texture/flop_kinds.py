"""The ways in which players sort flops."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from runout.cards import RANKS
from runout.texture.holdings import STRAIGHTS


class FlopKind(NamedTuple):
    high_card: str
    pairing: str
    suits: str
    connectedness: str


# Each way's kinds, in the order shown.
KINDS = {
    "high_card": tuple(f"{rank}-high" for rank in reversed(RANKS)),
    "pairing": ("unpaired", "paired", "trips"),
    "suits": ("rainbow", "two-tone", "monotone"),
    "connectedness": ("connected", "semi-connected", "disconnected"),
}


def flop_kind(flop: Sequence[int]) -> FlopKind:
    """Sort a flop. Connected: a straight is possible. Semi-connected: two ranks are at most two apart."""
    ranks = frozenset([card // 4 for card in flop])
    return FlopKind(
        KINDS["high_card"][12 - max(ranks)],
        KINDS["pairing"][3 - len(ranks)],
        KINDS["suits"][3 - len({card % 4 for card in flop})],
        KINDS["connectedness"][_looseness(ranks)],
    )


@cache
def _looseness(ranks: frozenset[int]) -> int:
    mask = sum(1 << rank for rank in ranks)
    if any((mask & straight).bit_count() == 3 for straight in STRAIGHTS):
        return 0
    ladder = sorted(ranks | {-1} if 12 in ranks else ranks)  # an ace is also low
    return 1 if any(high - low <= 2 for low, high in pairwise(ladder)) else 2
