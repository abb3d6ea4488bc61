"""The review itself: replay every hand, and add up what comes back."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from contextlib import closing
from functools import cache, partial
from typing import Any

from runout.engine.effort import Cancel, Progress
from runout.tracker.hand.heroes import Hero, ScreenNames, read_names
from runout.tracker.hand.reviewed import ReviewedHand
from runout.tracker.reports.review_result import FEW_HANDS, ReviewResult
from runout.tracker.reports.review_summary import RunningReview
from runout.tracker.reports.review_worker import Output, Reviewed, Writer, review_found, whole_hand
from runout.tracker.sources.copies import Found
from runout.tracker.sources.files import FilePath
from runout.tracker.sources.reading import Reading, Work
from runout.tracker.sources.stream import hand_stream


def review(
    paths: FilePath | Iterable[FilePath] | None = None,
    *,
    text: str | None = None,
    db: FilePath | None = None,
    hero: Hero = None,
    threads: int | str | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> ReviewResult:
    """Replay the hands in files, folders, zip archives, `text` and `db`, and sum up the hero's results.

    With none of those, they are your stored hands. The hero is the player whose cards each hand deals face
    up, unless `hero` gives a name or several. A hand that cannot be read or does not balance is listed in
    `skipped`. `scheduler` is a Dask cluster's address.
    """
    return Review(hand_stream(paths, text, db, threads, scheduler, progress, cancel), hero).whole()


class Review:
    """Stream its `hands`, and then ask for its `result`."""

    def __init__(self, reading: Reading, hero: Hero) -> None:
        self._reading, self._names = reading, read_names(hero)
        self._summary = RunningReview(self._names)
        self._heroes_read: set[str] = set()
        self._like_names: list[str] = []
        self._few_hands: list[ReviewedHand] = []

    def whole(self) -> ReviewResult:
        """Return the result with every hand in it."""
        hands = tuple(self.hands(whole_hand, keeps_all=True))
        return self._summary.result(hands, self._reading, self._like_names)

    def hands(
        self, write: Writer[Output] | None, *, priced: bool = True, keeps_all: bool = False
    ) -> Generator[Output, None, None]:
        """Yield what `write` makes of each hand that balances. With no writer, only add them up.

        A writer that does not look at a hand's decisions saves their time by setting `priced` to false.
        """
        work = partial(review_found, self._names, self._reading.remembered_heroes, write, priced)
        hands_read = 0

        def on_read(hand: Reviewed[Output]) -> None:
            nonlocal hands_read
            hands_read += 1
            if hand.hero:
                self._heroes_read.add(hand.hero.name)

        # Only once all is read is it known whether anyone has a name as typed, and whether the hands are few.
        exact_names = cache(lambda: self._names.narrowed(self._heroes_read))

        def rework(hand: Reviewed[Output]) -> Work[Reviewed[Output]] | None:
            names = exact_names()
            if hands_read <= FEW_HANDS and not keeps_all:
                return partial(self._review_and_keep, names, write)
            if names.typed and hand.hero and not names.rank(hand.hero.name):
                return partial(review_found, names, (), write, priced)
            return None

        with closing(self._reading.hands(work, on_read, rework, in_memory=keeps_all)) as hands:
            for hand in hands:
                self._summary.add(hand)
                if hand.output is not None:
                    yield hand.output
        self._like_names = self._names.like_names(self._heroes_read)
        self._summary.check_hero()

    def _review_and_keep(self, names: ScreenNames, write: Writer[Any] | None, found: Found) -> Reviewed[Any]:
        def keep(hand: ReviewedHand) -> Any:
            self._few_hands.append(hand)
            return write(hand) if write else None

        return review_found(names, self._reading.remembered_heroes, keep, True, found)

    def result(self) -> ReviewResult:
        """Return the summary. It holds the hands only if they are few enough to be shown one by one."""
        return self._summary.result(tuple(self._few_hands), self._reading, self._like_names)
