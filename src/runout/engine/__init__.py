"""The only door to the kernel: picks a method, and handles threads, progress and cancelling."""

from runout.engine._kernel import made_hand, shape
from runout.engine.counting import ComboCount, Count, Hand, NoDeal, count, count_known
from runout.engine.effort import DEFAULT_PRECISION, Cancel, Effort, Progress, read_effort

__all__ = [
    "DEFAULT_PRECISION",
    "Cancel",
    "ComboCount",
    "Count",
    "Effort",
    "Hand",
    "NoDeal",
    "Progress",
    "count",
    "count_known",
    "made_hand",
    "read_effort",
    "shape",
]
