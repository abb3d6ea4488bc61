"""What each combo of a range holds on many flops at once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from runout.cards import COMBOS
from runout.ranges.grid import Weights
from runout.texture.holdings import ByRank, BySuit, by_rank, by_suit, join, suited

# One more than any BySuit, for a flop that holds one of the hand's own cards.
_CLASH = len(BySuit)


class FlopClasses:
    """The 22,100 flops have only 455 patterns of ranks, and 378 sets of ranks in any one suit.

    A hand is judged once on each of those, and each flop then looks up its own.
    """

    def __init__(self, flops: Sequence[Sequence[int]]) -> None:
        ranks, suits = np.divmod(np.array(flops), 4)
        _, first, self._pattern_of_flop = np.unique(
            ranks @ [169, 13, 1], return_index=True, return_inverse=True
        )
        self._patterns = [tuple(pattern) for pattern in ranks[first].tolist()]
        in_suit = np.concatenate([((suits == suit) << ranks).sum(axis=1) for suit in range(4)])
        sets, set_of_flop = np.unique(in_suit, return_inverse=True)
        self._sets, self._set_of_flop = sets.tolist(), set_of_flop.reshape(4, -1)
        self._suit_tables: dict[int, NDArray[np.uint8]] = {}
        self._rank_tables: dict[tuple[int, int], NDArray[np.intp]] = {}
        self._findings: dict[ByRank, int] = {}
        # By the numbers that `_held` gives: a set of classes, or None where the flop blocks the combo.
        self._classes: list[frozenset[str] | None] = []

    def _held(self, weights: Weights) -> Iterator[tuple[float, NDArray[np.intp]]]:
        """Yield each combo's weight, and what it holds on each flop, as places in `_classes`."""
        for combo in np.flatnonzero(weights).tolist():
            high, low = hand = COMBOS[combo]
            first, second = (
                self._suit_table(suited(hand, card % 4))[self._set_of_flop[card % 4]] for card in hand
            )
            yield (
                weights[combo],
                self._rank_table(high // 4, low // 4)[self._pattern_of_flop] + np.maximum(first, second),
            )

    def tally(self, weights: Weights) -> dict[frozenset[str], float]:
        """Return the weight of the deals, a combo and a flop each, that give each set of classes."""
        counts = [(weight, np.bincount(places)) for weight, places in self._held(weights)]
        totals = np.zeros(len(self._classes))
        for weight, count in counts:
            totals[: len(count)] += weight * count
        tally: dict[frozenset[str], float] = defaultdict(float)
        for classes, total in zip(self._classes, totals.tolist(), strict=True):
            if classes is not None:
                tally[classes] += total
        return tally

    def weigh(
        self, weights: Weights, tests: Sequence[Callable[[frozenset[str]], object]]
    ) -> NDArray[np.float64]:
        """Return, for each test and flop, the weight of the live combos whose classes pass the test."""
        totals, passes = np.zeros((len(self._pattern_of_flop), len(tests))), np.zeros((0, len(tests)))
        for weight, places in self._held(weights):
            if new := self._classes[len(passes) :]:
                rows = [[classes is not None and bool(test(classes)) for test in tests] for classes in new]
                passes = np.vstack([passes, rows])
            totals += (weight * passes).take(places, axis=0)
        return totals.T

    def _rank_table(self, high: int, low: int) -> NDArray[np.intp]:
        if (high, low) not in self._rank_tables:
            places = [self._place(by_rank(high, low, flop)) for flop in self._patterns]
            self._rank_tables[high, low] = np.array(places, np.intp)
        return self._rank_tables[high, low]

    def _place(self, finding: ByRank) -> int:
        if finding not in self._findings:
            self._findings[finding] = len(self._classes)
            self._classes += [*(join(finding, level) for level in BySuit), None]
        return self._findings[finding]

    def _suit_table(self, hand: int) -> NDArray[np.uint8]:
        if hand not in self._suit_tables:
            levels = [_CLASH if hand & flop else by_suit(hand, flop, 3) for flop in self._sets]
            self._suit_tables[hand] = np.array(levels, np.uint8)
        return self._suit_tables[hand]
