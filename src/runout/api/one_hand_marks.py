"""The request for one hand's marks, with the reasons for each."""

from __future__ import annotations

from runout.api.hand_marks import memory
from runout.api.hand_sources import requested_hands
from runout.api.uploads import Upload
from runout.coach.mark import ChangesText, find_row, read_prizes
from runout.coach.marks.marking import Marking
from runout.coach.marks.one_hand import MarkedHand, marked_hand, read_changes, read_street
from runout.engine.effort import Cancel, read_effort
from runout.reading.amounts import Amounts
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.sources.filters import Selection


def mark_hand(
    *,
    id: str | int | None = None,
    files: list[Upload] | None = None,
    text: str | None = None,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    payouts: Amounts = None,
    changes: ChangesText = None,
    until: str = "river",
    threads: int | None = None,
    locked: bool = False,
    cancel: Cancel | None = None,
) -> MarkedHand:
    """Mark the hand with this id or key, or the only one, as `mark` marks it among the same hands.

    `until` is the last street to mark. Marks before the flop take only a moment.
    """
    effort = read_effort(threads=threads, cancel=cancel)
    asked = read_names(hero), Selection(None), read_prizes(payouts)
    changed, last = read_changes(changes), read_street(until, "until")
    marking = Marking(requested_hands(files, text, held, stored, locked, None, cancel), *asked, memory)
    return marked_hand(marking, find_row(marking, id), changed, effort, last)
