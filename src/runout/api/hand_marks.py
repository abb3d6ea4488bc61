"""Requests for marks: marking a little at a time, the leaks so far, and the list of marked hands."""

from __future__ import annotations

import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from runout.api.hand_sources import requested_hands
from runout.api.uploads import Upload
from runout.coach.leaks.hand_list import EV_LOST, MarkedList, marked_list
from runout.coach.leaks.report import MarksResult, report
from runout.coach.marks.chips import read_prizes
from runout.coach.marks.marking import Marking, Memory
from runout.display import Record
from runout.engine.effort import Cancel, Effort, Progress, read_effort
from runout.errors import Cancelled, InputError, quote
from runout.reading.amounts import Amount, Amounts, Reader
from runout.reading.switches import read_switch
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.reports.hand_list import MOST_LISTED, ListPage
from runout.tracker.sources.filters import Filters, Selection
from runout.tracker.sources.gathering import Hands

_MOST_IN_MEMORY = 100_000  # hands: about 35 MB, and more than can be held at once
_LONGEST = 60  # seconds, which leaves time to answer within a request's limit
_LONGEST_ON_EVERY_CORE = 600

memory: Memory = {}
_every_core = threading.Lock()  # held by the one request that has worker processes


@dataclass(frozen=True, slots=True)
class MarkingDone(Record):
    """How far marking has come."""

    waiting: int  # hands


def mark_hands(
    *,
    files: list[Upload] | None = None,
    text: str | None = None,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    filters: Filters | None = None,
    payouts: Amounts = None,
    seconds: Amount = _LONGEST,
    limit: int | str = 10,
    decisions: bool = True,
    threads: int | None = None,
    locked: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> MarksResult:
    """Mark the hands that `stats` counts, for about `seconds` at most, and name the leaks.

    If some are still `waiting`, ask again: it goes on where it was. With 0 seconds it only adds up.
    Without `decisions`, the answer leaves out that long list.
    """
    read, effort = Reader(), read_effort(threads=threads, progress=progress, cancel=cancel)
    longest, most = read.amount(seconds, "seconds"), read.whole(limit, "limit", 1, MOST_LISTED)
    with_decisions = read_switch(decisions, "decisions")
    marking = _marking(
        requested_hands(files, text, held, stored, locked, None, cancel), hero, filters, payouts
    )
    if longest:
        marking.step(effort, min(longest, _LONGEST))
    return report(marking, most, with_decisions)


def mark_more(
    *,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    filters: Filters | None = None,
    seconds: Amount = _LONGEST,
    every_core: bool = False,
    locked: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> MarkingDone:
    """Mark hands that wait, for about `seconds`. With `every_core`, worker processes share them.

    Those take seconds to get going, so they go on for ten minutes, unless another request has them.
    """
    longest = min(Reader().amount(seconds, "seconds"), _LONGEST)
    every_core = read_switch(every_core, "every_core")
    marking = _marking(requested_hands(None, None, held, stored, locked, None, cancel), hero, filters)
    # A browser saves only what a question that answers has written, so one that is stopped answers too.
    with suppress(Cancelled):
        if every_core and _every_core.acquire(blocking=False):
            try:
                marking.run(Effort(progress=progress, cancel=_Deadline(_LONGEST_ON_EVERY_CORE, cancel)))
            finally:
                _every_core.release()
        else:
            marking.step(Effort(progress=progress, cancel=cancel), longest)
    return MarkingDone(len(marking.waiting))


def marked_hands(
    *,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    filters: Filters | None = None,
    leak: str | None = None,
    sort: str = f"-{EV_LOST}",
    start: int | str = 0,
    limit: int | str = 20,
    locked: bool = False,
    cancel: Cancel | None = None,
) -> MarkedList:
    """List hands as `hands` does, with the EV lost in those that are marked, or only those of one leak."""
    if not isinstance(leak, str | None):
        raise InputError(f"leak: give a leak's id, not {quote(leak)}", "leak")
    page = ListPage(sort, start, limit, [EV_LOST])
    hands = requested_hands(None, None, held, stored, locked, None, cancel)
    return marked_list(_marking(hands, hero, filters), page, leak)


def _marking(hands: Hands, hero: Hero, filters: Filters | None, payouts: Amounts = None) -> Marking:
    for oldest in [*memory][:-_MOST_IN_MEMORY]:
        memory.pop(oldest, None)
    return Marking(hands, read_names(hero), Selection(filters), read_prizes(payouts), memory)


class _Deadline:
    """Stops work after some seconds, or when `cancel` does."""

    def __init__(self, seconds: float, cancel: Cancel | None) -> None:
        self._end, self._cancel = time.monotonic() + seconds, cancel

    def is_set(self) -> bool:
        return time.monotonic() > self._end or (self._cancel is not None and self._cancel.is_set())
