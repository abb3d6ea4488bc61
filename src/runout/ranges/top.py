"""The strongest x% of hands."""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate
from operator import or_

from runout.cards import COMBOS
from runout.ranges.masks import CLASS_MASKS
from runout.ranges.order import STRONGEST_FIRST

ORDERING = "equity against three random hands"

_TOPS = [0, *accumulate((CLASS_MASKS[name] for name in STRONGEST_FIRST), or_)]
_SIZES = [top.bit_count() for top in _TOPS]


def top_share(share: float) -> int:
    """Return the strongest whole classes that come nearest to a share, from 0 to 1, of all combos."""
    wanted = share * len(COMBOS)
    above = bisect_left(_SIZES, wanted)
    nearer_below = above > 0 and wanted - _SIZES[above - 1] < _SIZES[above] - wanted
    return _TOPS[above - nearer_below]
