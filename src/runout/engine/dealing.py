"""Whole deals, one a row, for questions that turn on how all the hands finish together."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runout.engine.counting import Holding, pose
from runout.engine.rows import rank_rows

_SAMPLE = 50_000


class Deals(NamedTuple):
    """`hands[deal, seat, 2]` and five-card `boards[deal]`. Each deal counts by its weight; they sum to 1."""

    hands: NDArray[np.uint8]
    boards: NDArray[np.uint8]
    weights: NDArray[np.float64]


class Showdowns(NamedTuple):
    """`ranks[deal, seat]`, of which the higher wins, and the deals' weights."""

    ranks: NDArray[np.uint16]
    weights: NDArray[np.float64]
    exact: bool

    @property
    def effective(self) -> int:
        """How many deals of equal weight these are worth."""
        return round(1 / float(self.weights @ self.weights)) if len(self.weights) else 0


def deal(hands: Sequence[Holding], board: Sequence[int], dead: Sequence[int], count: int, seed: int) -> Deals:
    """Deal at random. Ranges that nearly always clash may give fewer than `count` deals, or none."""
    held = 2 * len(hands)
    cards, weights = np.empty((count, held + 5 - len(board)), np.uint8), np.empty(count)
    dealt = pose(hands, len(hands), board, dead).deal(seed, cards, weights)
    return _deals(cards[:dealt], held, board, weights[:dealt])


def showdowns(hands: Sequence[Holding], board: Sequence[int], dead: Sequence[int], seed: int) -> Showdowns:
    """Play out every runout of known hands from the flop on, and otherwise a sample of deals."""
    known = tuple(chain.from_iterable(hand for hand in hands if isinstance(hand, tuple)))
    if exact := bool(board) and len(known) == 2 * len(hands):
        deck = sorted(set(range(52)).difference(known, board, dead))
        cards = np.array([known + runout for runout in combinations(deck, 5 - len(board))], np.uint8)
        deals = _deals(cards, len(known), board, np.ones(len(cards)))
    else:
        deals = deal(hands, board, dead, _SAMPLE, seed)
    ranks = [rank_rows(np.hstack([deals.hands[:, seat], deals.boards]))[0] for seat in range(len(hands))]
    return Showdowns(np.column_stack(ranks), deals.weights, exact)


def _deals(cards: NDArray[np.uint8], held: int, board: Sequence[int], weights: NDArray[np.float64]) -> Deals:
    boards = np.hstack([np.tile(np.array(board, np.uint8), (len(cards), 1)), cards[:, held:]])
    return Deals(cards[:, :held].reshape(len(cards), held // 2, 2), boards, weights / weights.sum())
