"""The request for marks and leaks."""

from __future__ import annotations

from runout.api.hand_sources import requested_hands
from runout.api.uploads import Upload
from runout.coach.leaks.report import MarksResult, report
from runout.coach.mark import read_prizes
from runout.coach.marks.marking import Marking, Memory
from runout.engine.effort import Cancel, Progress, read_effort
from runout.reading.amounts import Amount, Amounts, Reader
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.reports.hand_list import MOST_LISTED
from runout.tracker.sources.filters import Filters, Selection

_MOST_IN_MEMORY = 100_000  # hands: about 35 MB, and more than can be held at once
_LONGEST = 60  # seconds, which leaves time to answer within a request's limit

memory: Memory = {}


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
    threads: int | None = None,
    locked: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> MarksResult:
    """Mark the hands that `stats` counts, for about `seconds` at most, and name the leaks.

    If some are still `waiting`, ask again: it goes on where it was. With 0 seconds it only adds up.
    """
    read, effort = Reader(), read_effort(threads=threads, progress=progress, cancel=cancel)
    time, most = read.amount(seconds, "seconds"), read.whole(limit, "limit", 1, MOST_LISTED)
    asked = read_names(hero), Selection(filters), read_prizes(payouts)
    for oldest in [*memory][:-_MOST_IN_MEMORY]:
        memory.pop(oldest, None)
    marking = Marking(requested_hands(files, text, held, stored, locked, None, cancel), *asked, memory)
    if time:
        marking.step(effort, min(time, _LONGEST))
    return report(marking, most)
