"""The request for one hand's marks, with the reasons for each."""

from __future__ import annotations

from dataclasses import dataclass, fields

from runout.api.hand_marks import memory
from runout.api.hand_sources import requested_hands
from runout.api.uploads import Upload
from runout.betting.street import Street
from runout.coach.leaks.kinds import leak_id
from runout.coach.mark import ChangesText, find_row
from runout.coach.marks.chips import read_prizes
from runout.coach.marks.decision import MarkedPlay
from runout.coach.marks.hand import Changes
from runout.coach.marks.marking import Marking
from runout.coach.marks.one_hand import MarkedHand, marked_hand, read_changes, read_street
from runout.display import Record
from runout.engine.effort import Cancel, read_effort
from runout.reading.amounts import Amounts
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.sources.filters import Selection


@dataclass(frozen=True, slots=True)
class MistakeToPractise(Record):
    """A mistake, and the leak under which Practice deals it."""

    step: int
    leak: str


@dataclass(frozen=True, slots=True, repr=False)
class ReplayMarks(MarkedHand):
    """A marked hand, with the way from its mistakes to Practice."""

    to_practise: tuple[MistakeToPractise, ...]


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
) -> ReplayMarks:
    """Mark the hand with this id or key, or the only one, as `mark` marks it among the same hands.

    `until` is the last street to mark. Marks before the flop take only a moment.
    The marks of a whole hand with no `changes` are kept, as `mark` keeps them.
    """
    effort = read_effort(threads=threads, cancel=cancel)
    asked = read_names(hero), Selection(None), read_prizes(payouts)
    changed, last = read_changes(changes), read_street(until, "until")
    marking = Marking(requested_hands(files, text, held, stored, locked, None, cancel), *asked, memory)
    row, keep = find_row(marking, id), last == Street.RIVER and changed == Changes()
    hand = marked_hand(marking, row, changed, effort, last, keep=keep)
    return ReplayMarks(
        **{field.name: getattr(hand, field.name) for field in fields(hand)},
        to_practise=_to_practise(MarkedPlay.of(marking, row)) if keep else (),
    )


def _to_practise(play: MarkedPlay) -> tuple[MistakeToPractise, ...]:
    return tuple(MistakeToPractise(mark.step, leak_id(play, mark)) for mark in play.marks if mark.mistake)
