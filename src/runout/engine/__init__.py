"""The only door to the kernel: picks a method, and handles threads, progress and cancelling."""

from runout.engine._kernel import best_hands, known_hands, made_hand, shape
from runout.engine.counting import ComboCount, Count, Holding, NoDeal, count
from runout.engine.effort import DEFAULT_PRECISION, Cancel, Effort, Progress, read_effort

__all__ = [
    "DEFAULT_PRECISION",
    "Cancel",
    "ComboCount",
    "Count",
    "Effort",
    "Holding",
    "NoDeal",
    "Progress",
    "best_hands",
    "count",
    "known_hands",
    "made_hand",
    "read_effort",
    "shape",
]
