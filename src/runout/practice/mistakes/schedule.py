"""When a spot comes back, and when it is mended. Both follow from the answers alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from runout.practice.mistakes.record import Attempt

# By the right answers in a row so far: how many other questions come first, and then how many days.
_QUESTIONS_BETWEEN = (2, 3, 5)
_DAYS_BETWEEN = {3: 1, 4: 3}
RIGHT_TO_MEND = 5
_DAY_BEGINS = timedelta(hours=4)  # a sitting that runs past midnight is one day's


class Standing(NamedTuple):
    """How one spot is going."""

    in_a_row: int = 0
    dealt: tuple[str, ...] = ()  # the cards of each answer
    last: int = 0  # the place of its latest answer among all
    day: int = 0  # of the latest answer that changed `in_a_row`

    @property
    def is_mended(self) -> bool:
        return self.in_a_row >= RIGHT_TO_MEND

    def days_to_wait(self, today: int) -> int:
        days = _DAYS_BETWEEN.get(self.in_a_row, 0)
        return min(max(self.day + days - today, 0), days)


class Schedule:
    """Every spot's standing, with days as they fall in the time zone of `now`."""

    def __init__(self, attempts: Sequence[Attempt], now: datetime) -> None:
        self._zone, self._count = now.tzinfo, len(attempts)
        self._today = self._day_of(now)
        self._standings: dict[str, Standing] = {}
        for place, attempt in enumerate(attempts):
            before, day = self.standing(attempt.spot), self._day_of(attempt.at)
            after = before._replace(dealt=(*before.dealt, attempt.cards), last=place)
            if not attempt.right:
                after = after._replace(in_a_row=0, day=day)
            elif not before.days_to_wait(day):  # a right answer before its day proves nothing new
                after = after._replace(in_a_row=min(before.in_a_row + 1, RIGHT_TO_MEND), day=day)
            self._standings[attempt.spot] = after

    def standing(self, spot: str) -> Standing:
        return self._standings.get(spot, Standing())

    def days_to_wait(self, spot: str) -> int:
        return self.standing(spot).days_to_wait(self._today)

    @property
    def mended(self) -> set[str]:
        return {spot for spot, standing in self._standings.items() if standing.is_mended}

    def in_turn(self, spots: Iterable[str], early: bool) -> Iterator[str]:
        """Yield the spots to deal, the next one first. `spots` come in order of importance.

        Those that are due come before new ones. With `early`, those that wait for a later day follow.
        """
        due, new, soon, resting = list[str](), list[str](), list[str](), list[str]()
        for spot in spots:
            standing = self.standing(spot)
            if not standing.dealt:
                new.append(spot)
            elif standing.is_mended or self.days_to_wait(spot):
                resting.append(spot)
            elif standing.day < self._today or self._questions_to_wait(standing) <= 0:
                due.append(spot)
            else:
                soon.append(spot)
        yield from due
        yield from new
        yield from sorted(soon, key=lambda spot: self.standing(spot).last)
        if early:
            yield from sorted(
                resting, key=lambda spot: (self.standing(spot).is_mended, self.standing(spot).last)
            )

    def _questions_to_wait(self, standing: Standing) -> int:
        between = _QUESTIONS_BETWEEN[min(standing.in_a_row, len(_QUESTIONS_BETWEEN) - 1)]
        return standing.last + between + 1 - self._count

    def _day_of(self, time: datetime) -> int:
        return (time.astimezone(self._zone) - _DAY_BEGINS).toordinal()
