"""Weighted ranges: 1,326 weights, and the notation that players write them in."""

from runout.ranges.range import Range
from runout.ranges.reader import read_weights

__all__ = ["Range", "read_weights"]
