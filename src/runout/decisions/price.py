"""Moved to `runout.chips.price`."""

from runout.chips.price import Price

__all__ = ["Price"]
