"""Sets of combos as integers: bit n stands for combo n, so a union costs one `|`."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from runout.cards import COMBOS, RANKS, SUITS, combo_index
from runout.ranges.grid import CLASS_OF_COMBO, CLASSES

EVERY_COMBO = (1 << len(COMBOS)) - 1
_BYTES = (len(COMBOS) + 7) // 8


def mask_of(chosen: NDArray[np.bool_]) -> int:
    """Return the set of the combos that are true."""
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def members(mask: int) -> NDArray[np.bool_]:
    """Return, for each combo, whether it is in the set."""
    packed = np.frombuffer(mask.to_bytes(_BYTES, "little"), np.uint8)
    return np.unpackbits(packed, count=len(COMBOS), bitorder="little").view(np.bool_)


def union(masks: Iterable[int]) -> int:
    """Return the combos that are in any of the sets."""
    total = 0
    for mask in masks:
        total |= mask
    return total


def _tables() -> tuple[dict[str, int], list[int]]:
    classes, cards = dict.fromkeys(CLASSES, 0), [0] * 52
    for combo, ((high, low), place) in enumerate(zip(COMBOS, CLASS_OF_COMBO.tolist(), strict=True)):
        bit = 1 << combo
        classes[CLASSES[place]] |= bit
        cards[high] |= bit
        cards[low] |= bit
    both = {name[:2]: classes[name] | classes[name[:2] + "o"] for name in CLASSES if name.endswith("s")}
    return classes | both, cards


# By name ("AA", "AKs", "AKo", "AK"), and by a card that each combo holds.
CLASS_MASKS, CARD_MASKS = _tables()


def hand_mask(high: int, low: int, suits: str) -> int:
    """Return the combos of two ranks. `suits` is "", "s", "o", or one suit for each card."""
    if len(suits) < 2:
        return CLASS_MASKS[RANKS[high] + RANKS[low] + suits]
    return 1 << combo_index(4 * high + SUITS.index(suits[0]), 4 * low + SUITS.index(suits[1]))


def holding(cards: Iterable[int]) -> int:
    """Return the combos that hold any of the cards."""
    return union(CARD_MASKS[card] for card in cards)
