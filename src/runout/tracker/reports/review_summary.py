"""All that a review says about its hands together, gathered as they stream past."""

from __future__ import annotations

from collections import Counter
from typing import Any

from runout.errors import quote
from runout.games import HOLDEM
from runout.tracker.hand.heroes import ScreenNames
from runout.tracker.hand.reviewed import ReviewedHand
from runout.tracker.reports.highlights import RunningTotal
from runout.tracker.reports.review_result import ReviewResult
from runout.tracker.reports.review_worker import Reviewed
from runout.tracker.sources.reading import Reading


class RunningReview:
    """Keeps a few figures for each game and currency, and nothing for each hand."""

    def __init__(self, names: ScreenNames) -> None:
        self._names = names
        self._hand_count = 0
        self._heroes: dict[str, None] = {}
        self._totals: dict[tuple[str, str], RunningTotal] = {}
        self._without_hero = 0
        self._seated: tuple[str, ...] = ()  # in the first hand without the hero
        self._with_notices = 0
        self._first_notice = ""

    def add(self, hand: Reviewed[Any]) -> None:
        if hand.hero is None:
            self._without_hero += 1
            self._seated = self._seated or hand.players
        else:
            self._heroes[hand.hero.name] = None
            kind = hand.hero.game, hand.hero.currency
            if kind not in self._totals:
                self._totals[kind] = RunningTotal(*kind)
            self._totals[kind].add(hand, self._hand_count)
        if hand.notice:
            self._with_notices += 1
            self._first_notice = (
                self._first_notice or f"{quote(hand.file, 200)}, line {hand.line}: {hand.notice}"
            )
        self._hand_count += 1

    def check_hero(self) -> None:
        """Refuse a name that is in none of the hands."""
        self._names.check_found([*self._heroes], self._seated)

    def result(
        self, hands: tuple[ReviewedHand, ...], reading: Reading, like_names: list[str]
    ) -> ReviewResult:
        """Return the summary of a reading that is over, with these hands in it."""
        notices = reading.notices + self._names.notices(
            [*self._heroes], self._without_hero, self._seated, like_names
        )
        if self._with_notices:
            more = f" ({self._with_notices:,} hands have such a notice)" if self._with_notices > 1 else ""
            notices.append(self._first_notice + more)
        totals = sorted(
            [running.total() for running in self._totals.values()], key=lambda total: -total.hands
        )
        played: Counter[str] = Counter()
        for total in totals:
            played[total.game] += total.hands
        main = min(played, key=lambda game: (game != HOLDEM.code, -played[game], game), default=None)
        return ReviewResult(
            hands=hands,
            skipped=tuple(reading.skipped),
            hand_count=self._hand_count,
            duplicates=reading.duplicates,
            heroes=tuple(self._heroes),
            totals=tuple([total for total in totals if total.game == main]),
            other_games=tuple([total for total in totals if total.game != main]),
            notices=tuple(notices),
        )
