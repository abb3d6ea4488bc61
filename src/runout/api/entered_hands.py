"""The request that keeps an entered hand."""

from __future__ import annotations

from runout.api.hand_sources import unlocked_database
from runout.engine.effort import Cancel, Effort
from runout.entry.keeping import KeptHand, keep


def keep_hand(*, phh: str, locked: bool = False, cancel: Cancel | None = None) -> KeptHand:
    """Store the `phh` that `enter` gave. It replaces an entered hand with the same id."""
    return keep(phh, unlocked_database(locked), Effort(cancel=cancel))
