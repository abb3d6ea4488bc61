"""The requests that keep an entered hand, and look for it among those that are kept."""

from __future__ import annotations

from runout.api.hand_sources import unlocked_database
from runout.engine.effort import Cancel, Effort
from runout.entry.keeping import KeptHand, KeptVersion, find_kept, keep


def keep_hand(*, phh: str, locked: bool = False, cancel: Cancel | None = None) -> KeptHand:
    """Store the `phh` that `enter` gave. It replaces an entered hand with the same id."""
    return keep(phh, unlocked_database(locked), Effort(cancel=cancel))


def kept_version(*, phh: str, locked: bool = False, cancel: Cancel | None = None) -> KeptVersion:
    """Say whether the `phh` that `enter` gave is stored, or another version of that hand."""
    return find_kept(phh, unlocked_database(locked), Effort(cancel=cancel))
