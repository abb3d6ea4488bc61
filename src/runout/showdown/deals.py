"""Whole showdowns, one a row, for questions that turn on how all the hands finish together."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runout.cards import CARD_NAMES, COMBOS, card_mask
from runout.showdown.arrays import rank_array
from runout.showdown.table import Table

_SAMPLE = 50_000
_MOST_ROUNDS = 20
_COMBO_CARDS = np.array(COMBOS, np.uint8)
_CARD_BITS = 1 << np.arange(len(CARD_NAMES), dtype=np.int64)
_COMBO_BITS = _CARD_BITS[_COMBO_CARDS].sum(1)


class Showdowns(NamedTuple):
    """Equally likely deals: `ranks[deal, player]`, of which the higher wins."""

    ranks: NDArray[np.uint16]
    exact: bool


def showdowns(table: Table, seed: int) -> Showdowns:
    """Play out every runout of known hands from the flop on, and otherwise a sample of deals.

    Ranges that nearly always clash give few deals, or none.
    """
    known = [hand for hand in table.hands if isinstance(hand, tuple)]
    gone = card_mask([*table.board, *table.dead, *(card for hand in known for card in hand)])
    to_come, exact = 5 - len(table.board), bool(table.board) and len(known) == len(table.hands)
    if exact:
        deck = [card for card in range(len(CARD_NAMES)) if not gone >> card & 1]
        runouts = np.array(list(combinations(deck, to_come)), np.uint8)
        hands = np.tile(np.array(known, np.uint8), (len(runouts), 1, 1))
    else:
        generator = np.random.default_rng(seed)
        hands, used = _deal_hands(table, gone, generator)
        runouts = _deal_runouts(used, to_come, generator)
    boards = np.hstack([np.tile(np.array(table.board, np.uint8), (len(runouts), 1)), runouts])
    ranks = [rank_array(np.hstack([hands[:, seat], boards])) for seat in range(len(table.hands))]
    return Showdowns(np.column_stack(ranks), exact)


def _deal_hands(
    table: Table, gone: int, generator: np.random.Generator
) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """Return `hands[deal, player, 2]` and each deal's used cards. A clash throws the whole deal away."""
    kept_hands, kept_used = [], []
    for _ in range(_MOST_ROUNDS):
        hands, used = np.empty((_SAMPLE, len(table.hands), 2), np.uint8), np.full(_SAMPLE, gone, np.int64)
        for seat, hand in enumerate(table.hands):
            if isinstance(hand, tuple):
                hands[:, seat] = hand
                continue
            weights = np.where(_COMBO_BITS & gone, 0.0, hand)
            combos = generator.choice(len(COMBOS), len(used), p=weights / weights.sum())
            hands[:, seat] = _COMBO_CARDS[combos]
            fits = used & _COMBO_BITS[combos] == 0
            hands, used = hands[fits], (used | _COMBO_BITS[combos])[fits]
        kept_hands.append(hands)
        kept_used.append(used)
        if sum(map(len, kept_used)) >= _SAMPLE:
            break
    return np.concatenate(kept_hands)[:_SAMPLE], np.concatenate(kept_used)[:_SAMPLE]


def _deal_runouts(used: NDArray[np.int64], to_come: int, generator: np.random.Generator) -> NDArray[np.uint8]:
    runouts = np.empty((to_come, len(used)), np.uint8)
    for cards in runouts:
        waiting = np.arange(len(used))
        while len(waiting):
            cards[waiting] = generator.integers(len(CARD_NAMES), size=len(waiting))
            waiting = waiting[used[waiting] & _CARD_BITS[cards[waiting]] != 0]
        used = used | _CARD_BITS[cards]
    return runouts.T
