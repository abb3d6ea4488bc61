"""A review's total in one currency, with the hands that are worth a second look."""

from __future__ import annotations

import heapq
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from runout.display import Record
from runout.history.money import to_decimal
from runout.tracker.reports.review_worker import Reviewed
from runout.tracker.reports.tally import Tally, Winnings, counts_in_big_blinds

_HIGHLIGHTS = 5


@dataclass(frozen=True, slots=True)
class Highlight(Record):
    """A hand worth a second look. `amount` is the pot, or the luck: net less adjusted net."""

    hand: int  # its place in the review's hands
    file: str
    line: int
    id: str | None
    cards: str | None
    board: str
    net: Decimal
    amount: Decimal
    big_blinds: float  # the amount, in the big blinds of its hand


@dataclass(frozen=True, slots=True)
class Total(Winnings):
    """The hero's results in one game and currency, and the hands that stand out."""

    game: str
    largest_pots: tuple[Highlight, ...]  # of those in which the hero bet or called, and did not fold preflop
    luck_swings: tuple[Highlight, ...]


class RunningTotal:
    """Takes the hero's hands in one currency as they stream past, and keeps only the few that stand out."""

    def __init__(self, game: str, currency: str) -> None:
        self._game = game
        self._currency, self._tally = currency, Tally(currency)
        self._big_blinds: set[int] = set()
        self._pots, self._swings = _Largest(), _Largest()

    def add(self, hand: Reviewed[Any], place: int) -> None:
        """Count the hand that has this place in the review."""
        hero = hand.hero
        assert hero is not None
        self._tally.add(hero.net, hero.adjusted_net, hero.rake_paid, hero.big_blind)
        self._big_blinds.add(hero.big_blind)
        if hero.contested_pot:
            self._pots.offer(hand, place, hero.contested_pot)
        if hero.net != hero.adjusted_net:
            self._swings.offer(hand, place, hero.net - hero.adjusted_net)

    def total(self) -> Total:
        return Total(
            **self._tally.figures("all", counts_in_big_blinds(self._currency, self._big_blinds)),
            game=self._game,
            largest_pots=self._pots.highlights(),
            luck_swings=self._swings.highlights(),
        )


class _Largest:
    """The few hands with the largest amounts, up or down, in big blinds."""

    def __init__(self) -> None:
        self._heap: list[tuple[float, int, Highlight]] = []

    def offer(self, hand: Reviewed[Any], place: int, amount: int) -> None:
        hero = hand.hero
        assert hero is not None
        big_blinds = amount / hero.big_blind
        if len(self._heap) == _HIGHLIGHTS and abs(big_blinds) <= self._heap[0][0]:
            return
        where = place, hand.file, hand.line, hand.id
        amounts = to_decimal(hero.net), to_decimal(amount), big_blinds
        highlight = Highlight(*where, hero.cards, hero.board, *amounts)
        push = heapq.heappush if len(self._heap) < _HIGHLIGHTS else heapq.heapreplace
        push(self._heap, (abs(big_blinds), -place, highlight))

    def highlights(self) -> tuple[Highlight, ...]:
        return tuple(entry[-1] for entry in sorted(self._heap, reverse=True))
