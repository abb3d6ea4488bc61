"""Moved to `runout.chips.rake`."""

from runout.chips.rake import Rake

__all__ = ["Rake"]
