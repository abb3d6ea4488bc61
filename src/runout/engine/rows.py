"""Many known hands in one kernel call."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from runout.engine._kernel import known_rows
from runout.engine._kernel import rank_rows as rank_into
from runout.engine.effort import Effort


def rank_rows(cards: NDArray[np.uint8]) -> tuple[NDArray[np.uint16], int]:
    """Return each row's value, and how many rows came before one with a bad or repeated card."""
    values = np.empty(len(cards), dtype=np.uint16)
    return values, rank_into(cards, values)


def count_rows(
    hands: NDArray[np.uint8], boards: NDArray[np.uint64], dead: NDArray[np.uint64], effort: Effort
) -> NDArray[np.float64]:
    """Return each seat's equity in each checked row. Boards and dead cards are masks."""
    equities = np.empty(hands.shape[:2])
    effort.report(0.0)
    seconds = len(hands) * (2e-6 if boards.all() else 4e-5)
    known_rows(hands, boards, dead, equities, effort.threads_for(seconds), effort.report)
    effort.report(1.0)
    return equities
