"""The three meanings of being ahead, and what an out is."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, Protocol

from runout import engine
from runout.engine.effort import read_choice
from runout.errors import InputError
from runout.showdown.table import CardTable

MARKS = ("equity", "win-or-tie", "best-hand")
MARK_WORDS = {"equity": "equity", "win-or-tie": "win + tie", "best-hand": "best hand now"}
_HIGHEST_FIRST = range(51, -1, -1)
LEVEL = 1e-11  # equal marks may be summed in different orders


class Lead(NamedTuple):
    """Who leads now, and once each of the 52 cards has come: a bit for each seat, or 0 if it cannot come."""

    now: int
    after: Sequence[int]

    def leads(self, seat: int) -> bool:
        return bool(self.now >> seat & 1)

    def outs(self, seat: int) -> list[int] | None:
        """Return the cards that make a seat the only leader, highest first, or None if it leads already."""
        alone = 1 << seat
        return None if self.now & alone else [card for card in _HIGHEST_FIRST if self.after[card] == alone]

    def count_outs(self, seat: int) -> int | None:
        return None if self.now >> seat & 1 else self.after.count(1 << seat)

    def split_outs(self, seat: int) -> list[int]:
        """Return the cards that make a trailing seat one of several leaders."""
        alone = 1 << seat
        shared = [card for card in _HIGHEST_FIRST if self.after[card] & alone and self.after[card] != alone]
        return [] if self.now & alone else shared


def best_hand_lead(hands: Sequence[Sequence[int]], board: Sequence[int], dead: Sequence[int] = ()) -> Lead:
    """Return which known hands are best on the board as it stands, and after each card."""
    return Lead(*engine.best_hands(bytes(chain.from_iterable(hands)), bytes(board), bytes(dead)))


class _HasBoard(Protocol):
    @property
    def boards(self) -> Sequence[Sequence[int]]: ...


def read_mark(by: object, table: _HasBoard) -> str:
    """Return what makes a leader."""
    mark = read_choice(by, "by", MARKS)
    if mark == "best-hand" and not all(table.boards):
        raise InputError("by best-hand needs a board: before the flop, nobody has five cards", "by")
    return mark


def leaders(table: CardTable, count: engine.Count, by: str, effort: engine.Effort) -> int:
    """Return a bit for each seat that has the highest mark, given the table's count."""
    if by == "best-hand" and table.hole_cards:  # which needs no NumPy
        return engine.best_hands(table.hole_cards, bytes(table.board), bytes(table.dead))[0]
    if by == "best-hand":
        marks = engine.count(table.hands, table.board, table.dead, effort, ends_here=True).equity
    elif by == "win-or-tie":
        marks = [win + tie for win, tie in zip(count.win, count.tie, strict=True)]
    else:
        marks = count.equity
    return leading_seats(table, marks)


def leading_seats(table: CardTable, marks: Sequence[float]) -> int:
    """Return a bit for each seat that has the highest of these marks."""
    highest = max(marks)
    ahead = [hand for hand, mark in zip(table.hands, marks, strict=False) if mark >= highest - LEVEL]
    # Players with the same range are level, whatever luck a sample gave them.
    return sum(
        any(same_range(hand, other) for other in ahead) << seat for seat, hand in enumerate(table.hands)
    )


def same_range(first: engine.Holding, second: engine.Holding) -> bool:
    """Return whether two seats hold the same, so that neither can be the better."""
    if isinstance(first, tuple) or isinstance(second, tuple):
        return first is second
    return bool((first == second).all())
