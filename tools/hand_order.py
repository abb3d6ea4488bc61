"""Write src/runout/ranges/order.py: the 169 classes by their equity against three random hands.

Run `python tools/hand_order.py` from a checkout. It takes about two CPU minutes.

Neighbours in the order differ by as little as 0.0001, which 169 separate calls to `equity` would take
far longer to resolve. So every board is dealt, and all hands on it face the same sampled opponents.
"""

from itertools import chain, combinations
from pathlib import Path

import numpy as np

import runout
from runout.cards import COMBOS
from runout.ranges.grid import CLASSES, class_totals

TARGET = Path(__file__).parents[1] / "src" / "runout" / "ranges" / "order.py"
SHUFFLES = 24  # for each board; one shuffle of the other 47 cards seats seven sets of three opponents
MODULE = '''"""The 169 classes by equity against three random hands. Written by tools/hand_order.py."""

_ORDER = """
{rows}
"""
STRONGEST_FIRST = tuple(_ORDER.split())
'''

HANDS = np.array(COMBOS)
COMBO_OF = np.zeros((52, 52), int)
COMBO_OF[HANDS[:, 0], HANDS[:, 1]] = COMBO_OF[HANDS[:, 1], HANDS[:, 0]] = range(len(HANDS))


def distinct_boards() -> tuple[np.ndarray, np.ndarray]:
    """Return the 134,459 boards that differ by more than a swap of suits, and how many each stands for."""
    boards = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.int16).reshape(-1, 5)
    in_suit = [((boards % 4 == suit) << (boards // 4)).sum(axis=1, dtype=np.int16) for suit in range(4)]
    shapes = np.sort(np.stack(in_suit, axis=1)).view(np.int64).ravel()
    _, first, counts = np.unique(shapes, return_index=True, return_counts=True)
    return boards[first], counts


def showdowns(board: np.ndarray, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return each combo's pots won and deals played, against sampled opponents on one board."""
    unseen = np.ones(52, bool)
    unseen[board] = False
    live = unseen[HANDS].all(axis=1)
    strength = np.zeros(len(HANDS), np.uint16)
    strength[live] = runout.rank_array(np.hstack([HANDS[live], np.tile(board, (live.sum(), 1))]))

    decks = random.permuted(np.tile(np.flatnonzero(unseen), (SHUFFLES, 1)), axis=1)
    dealt = decks[:, :42].reshape(-1, 6)
    rivals = strength[COMBO_OF[dealt[:, ::2], dealt[:, 1::2]]]
    best = rivals.max(axis=1)
    split = (1 / (1 + (rivals == best[:, None]).sum(axis=1))).astype(np.float32)

    free = np.tile(unseen[:, None], len(dealt))
    free[dealt, np.arange(len(dealt))[:, None]] = False
    plays = free[HANDS[:, 0]] & free[HANDS[:, 1]]
    wins, ties = plays & (strength[:, None] > best), plays & (strength[:, None] == best)
    return wins.sum(axis=1, dtype=np.uint16) + ties @ split, plays.sum(axis=1, dtype=np.uint16)


def class_equities() -> dict[str, float]:
    """Return each class's equity against three random hands."""
    random = np.random.default_rng(0)
    pots, deals = np.zeros(len(HANDS)), np.zeros(len(HANDS))
    for board, count in zip(*distinct_boards(), strict=True):
        won, played = showdowns(board, random)
        pots += count * won
        deals += count * played
    return dict(zip(CLASSES, class_totals(pots) / class_totals(deals), strict=True))


if __name__ == "__main__":
    equities = class_equities()
    names = sorted(CLASSES, key=equities.__getitem__, reverse=True)
    print("\n".join(f"{name:3} {equities[name]:.5f}" for name in names))
    rows = "\n".join(" ".join(names[at : at + 13]) for at in range(0, len(names), 13))
    TARGET.write_text(MODULE.format(rows=rows), encoding="utf-8")
