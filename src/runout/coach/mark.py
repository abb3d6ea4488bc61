"""`mark_hands` and `mark_hand`: read what was typed, and mark."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias, Unpack

from runout.coach.leaks.report import MarksResult, report
from runout.coach.marks.chips import read_prizes
from runout.coach.marks.marking import Marking
from runout.coach.marks.one_hand import MarkedHand, marked_hand, read_changes
from runout.coach.replay import HandName
from runout.engine.effort import Cancel, Effort, Progress, read_effort
from runout.errors import InputError, quote
from runout.reading.amounts import Amounts, Reader
from runout.tracker.formatting import listed
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.reports.hand_list import MOST_LISTED
from runout.tracker.sources.database import existing
from runout.tracker.sources.files import FilePath, find_files
from runout.tracker.sources.filters import Filters, Selection
from runout.tracker.sources.gathering import Hands, Paths
from runout.tracker.sources.held import HeldFiles
from runout.tracker.sources.reading import Reading

ChangesText: TypeAlias = Sequence[Mapping[str, object]] | None


def mark_hands(
    paths: Paths | None = None,
    *,
    text: str | None = None,
    db: FilePath | None = None,
    hero: Hero = None,
    payouts: Amounts = None,
    limit: int | str = 10,
    threads: int | str | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
    **filters: Unpack[Filters],
) -> MarksResult:
    """Mark each of the hero's decisions in the hands at `paths`, or else in the database, and name the leaks.

    The marks of stored hands are kept, so a run that is stopped goes on where it was. Tournament hands are
    marked in chips unless a summary or `payouts` gives the prizes. `limit` is how many hands are listed.
    """
    effort = read_effort(threads=threads, progress=progress, cancel=cancel)
    asked = read_names(hero), Selection(filters), read_prizes(payouts)
    most = Reader().whole(limit, "limit", 1, MOST_LISTED)
    marking = Marking(hands_to_mark(paths, text, db, effort), *asked, {})
    marking.run(effort, scheduler)
    return report(marking, most)


def mark_hand(
    id: str | int | None = None,
    paths: Paths | None = None,
    *,
    text: str | None = None,
    db: FilePath | None = None,
    hero: Hero = None,
    payouts: Amounts = None,
    changes: ChangesText = None,
    threads: int | str | None = None,
    cancel: Cancel | None = None,
) -> MarkedHand:
    """Mark the hand with this id or key, or the only one, with each action's EV and the reasons.

    `changes` marks it against other ranges or a locked opponent, as in
    `[{"street": "river", "locks": "check: never bluff"}]`.
    """
    effort = read_effort(threads=threads, cancel=cancel)
    asked, changed = (read_names(hero), Selection(None), read_prizes(payouts)), read_changes(changes)
    marking = Marking(hands_to_mark(paths, text, db, effort), *asked, {})
    return marked_hand(marking, find_row(marking, id), changed, effort)


def find_row(marking: Marking, id: object) -> int:
    """Return the hand with this id or key. Where there is only one hand, it needs no name."""
    plays = marking.plays
    rows: list[int] = [*range(len(plays))]
    if id is not None:
        name = HandName(id)
        rows = [row for row in rows if name.id in (plays.ids[row], marking.key(row))]
    if len(rows) > 1:
        keys = listed([marking.key(row) for row in rows[:6]], 5)
        which = "there are" if id is None else f"the id {quote(id)} is that of"
        raise InputError(f"id: {which} {len(rows):,} hands; give one's id or key: {keys}", "id")
    if not rows:
        for skip in marking.hands.skipped:
            if id is None or skip.id == HandName(id).id:
                raise InputError(f"id: the hand is skipped: {skip.reason}", "id")
        raise InputError(
            "id: there are no hands" if id is None else f"id: there is no hand {quote(id)}", "id"
        )
    if not plays.has_hero[rows[0]]:
        raise InputError("hero: it is not clear whose hand this is; name one of its players", "hero")
    return rows[0]


def hands_to_mark(paths: Paths | None, text: str | None, db: FilePath | None, effort: Effort) -> Hands:
    """Files are held with their text, since the largest pots are read again first."""
    quiet = Effort(cancel=effort.cancel)
    if paths is None and text is None:
        return Hands(existing(db), [], quiet)
    database = None if db is None else existing(db)
    reading = Reading(find_files(paths, text), effort.threads, None, None, effort.cancel)
    return Hands(database, [HeldFiles(reading)], quiet)
