"""How much of one range each combo of another leaves possible."""

from __future__ import annotations

import numpy as np

from runout.cards import COMBOS
from runout.ranges.grid import Weights

_CARDS = np.array(COMBOS).T


def unblocked(opponent: Weights) -> Weights:
    """Return, for each combo, the weight of the opponent's combos that share no card with it."""
    by_card = np.bincount(_CARDS.ravel(), np.tile(opponent, 2))
    total = opponent.sum()
    left: Weights = total - by_card[_CARDS].sum(axis=0) + opponent
    return np.where(left > 1e-12 * total, left, 0.0)
