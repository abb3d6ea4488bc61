"""The list of hands with what each one's mistakes cost, which it can be sorted by."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from runout.coach.leaks.kinds import leak_id
from runout.coach.marks.decision import MarkedPlay, summary_of
from runout.coach.marks.hand import Mark
from runout.coach.marks.marking import Marking
from runout.display import Record, counted
from runout.tracker.reports.hand_list import ListedHand, ListPage, list_page

EV_LOST = "ev_lost"


@dataclass(frozen=True, slots=True)
class HandCost(Record):
    """What a hand's mistakes cost, in big blinds."""

    ev_lost: float | None  # None if no decision of it is marked
    waiting: bool = False
    step: int | None = None  # of the dearest
    summary: str | None = None  # of the dearest, or else why a decision is not marked


@dataclass(frozen=True, slots=True)
class MarkedList(Record):
    """Part of a list of hands."""

    hands: tuple[ListedHand, ...]
    costs: tuple[HandCost, ...]  # one for each hand
    start: int  # how many come before these
    hand_count: int  # in the whole list


def marked_list(marking: Marking, page: ListPage, leak: str | None) -> MarkedList:
    """Return a page of the list. With a leak, it has only that leak's hands, and only its mistakes count."""
    passed, lost = marking.passed, np.full(len(marking.plays), -1.0)
    if leak or page.order == EV_LOST:
        for row in marking.marked:
            lost[row] = sum(mark.cost for mark in _mistakes(marking, row, leak))
    rows, listed = list_page(marking.plays, passed & (lost > 0) if leak else passed, page, {EV_LOST: lost})
    marked, waiting = set(marking.marked), set(marking.waiting)
    costs = [_cost(marking, row, leak) if row in marked else HandCost(None, row in waiting) for row in rows]
    return MarkedList(listed.hands, tuple(costs), listed.start, listed.hand_count)


def _mistakes(marking: Marking, row: int, leak: str | None) -> list[Mark]:
    mistakes = [mark for mark in marking.marks(row) if mark.mistake]
    if not (leak and mistakes):
        return mistakes
    play = MarkedPlay.of(marking, row)
    return [mark for mark in mistakes if leak_id(play, mark) == leak]


def _cost(marking: Marking, row: int, leak: str | None) -> HandCost:
    if mistakes := _mistakes(marking, row, leak):
        dearest = max(mistakes, key=lambda mark: mark.cost)
        others = f" The hand has {counted(len(mistakes) - 1, 'more mistake')}." if len(mistakes) > 1 else ""
        cost = sum(mark.cost for mark in mistakes)
        return HandCost(cost, step=dearest.step, summary=summary_of(dearest) + others)
    marks = marking.marks(row)
    unmarked = [mark for mark in marks if mark.unmarked]
    if len(unmarked) == len(marks):
        return HandCost(None, summary=summary_of(marks[0]) if marks else None)
    return HandCost(0.0, summary=f"Partly marked: {unmarked[0].unmarked}." if unmarked else None)
