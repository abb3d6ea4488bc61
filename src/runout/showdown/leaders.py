"""The three meanings of being ahead."""

from __future__ import annotations

from runout import engine
from runout.engine.effort import read_choice
from runout.errors import InputError
from runout.showdown.table import Table

MARKS = ("equity", "win-or-tie", "best-hand")  # in the kernel's order
MARK_WORDS = {"equity": "equity", "win-or-tie": "win + tie", "best-hand": "best hand now"}
_LEVEL = 1e-11  # equal marks may be summed in different orders


def read_mark(by: object, table: Table) -> str:
    """Return what makes a leader."""
    mark = read_choice(by, "by", MARKS)
    if mark == "best-hand" and not table.board:
        raise InputError("by best-hand needs a board: before the flop, nobody has five cards", "by")
    return mark


def leaders(table: Table, count: engine.Count, by: str, effort: engine.Effort) -> list[bool]:
    """Return whether each player has the highest mark, given the table's count."""
    if by == "best-hand":
        marks = engine.count(table.hands, table.board, table.dead, effort, ends_here=True).equity
    elif by == "win-or-tie":
        marks = [win + tie for win, tie in zip(count.win, count.tie, strict=True)]
    else:
        marks = count.equity
    highest = max(marks)
    ahead = [hand for hand, mark in zip(table.hands, marks, strict=False) if mark >= highest - _LEVEL]
    # Players with the same range are level, whatever luck a sample gave them.
    return [any(_same(hand, other) for other in ahead) for hand in table.hands[: len(marks)]]


def _same(first: engine.Hand, second: engine.Hand) -> bool:
    if isinstance(first, tuple) or isinstance(second, tuple):
        return first is second
    return bool((first == second).all())
