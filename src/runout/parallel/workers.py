"""The old place of `runout.parallel`."""

from runout.parallel import map_in_order

__all__ = ["map_in_order"]
