"""Pots and bets for questions, and the usual sizes by name."""

from __future__ import annotations

from runout.practice.shuffle import Shuffle

# In twelfths of the pot.
_SIZES = {
    3: "a quarter of the pot",
    4: "a third of the pot",
    6: "half the pot",
    8: "two thirds of the pot",
    9: "three quarters of the pot",
    12: "the size of the pot",
    18: "one and a half times the pot",
    24: "twice the pot",
}


def deal_bet(shuffle: Shuffle, level: int) -> tuple[int, int]:
    """Return a pot and a bet: a usual size of a round pot, then amounts in fives, then any amounts."""
    while level == 1:
        twelfths, pot = shuffle.pick(list(_SIZES)), shuffle.pick((40, 60, 80, 90, 100, 120, 150, 200, 300))
        if pot * twelfths % 60 == 0:
            return pot, pot * twelfths // 12
    unit = 5 if level == 2 else 1
    pot = shuffle.between(60 // unit, 400 // unit)
    return pot * unit, max(pot * shuffle.pick(list(_SIZES)) * shuffle.between(88, 112) // 1200, 3) * unit


def nearest_size(share: float) -> tuple[str, float]:
    """Return the usual size that is nearest to a share of the pot, by name and as a share.

    >>> nearest_size(0.52)
    ('about half the pot', 0.5)
    """
    twelfths = min(_SIZES, key=lambda size: abs(size - 12 * share))
    about = "" if abs(twelfths - 12 * share) < 1e-9 else "about "
    return about + _SIZES[twelfths], twelfths / 12
