"""The request that keeps an entered hand."""

from __future__ import annotations

from runout.api.hand_sources import unlocked_database
from runout.engine.effort import Cancel, Effort
from runout.entry.keeping import KeptHand, keep
from runout.reading.switches import read_switch


def keep_hand(
    *, phh: str, replace: bool = False, locked: bool = False, cancel: Cancel | None = None
) -> KeptHand:
    """Store the `phh` that `enter` gave. Another version under its id stops that, unless `replace`."""
    return keep(
        phh, unlocked_database(locked), Effort(cancel=cancel), replace=read_switch(replace, "replace")
    )
