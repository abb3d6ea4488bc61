"""What a review returns."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from runout.display import Block, Heading, Note, Result, counted
from runout.tracker.hand.reviewed import ReviewedHand
from runout.tracker.reports.highlights import Total
from runout.tracker.reports.review_rows import read_export
from runout.tracker.reports.review_view import (
    big_blinds_note,
    hand_view,
    heroes_line,
    highlights_view,
    totals_table,
)
from runout.tracker.reports.tally import SURE_HANDS
from runout.tracker.sources.skipped import Skipped, skip_counts, skipped_view

FEW_HANDS = 10  # up to this many, the view goes through every decision
_HINDSIGHT = (
    "Shown cards are hindsight, and a biased sample: only hands that reach a showdown are seen.",
    "A call that loses to the hand shown may still be right against the range.",
)


@dataclass(frozen=True, slots=True, repr=False)
class ReviewResult(Result):
    """Hands in the order that they were read, those left out, and the hero's results."""

    hands: tuple[ReviewedHand, ...]
    skipped: tuple[Skipped, ...]
    hand_count: int
    duplicates: int  # further copies of hands, which count once
    heroes: tuple[str, ...]
    totals: tuple[Total, ...]  # one for each currency, most hands first; of Hold'em, or else the main game
    other_games: tuple[Total, ...]  # one for each other game and currency
    notices: tuple[str, ...]

    def _tables(self) -> dict[str, Iterable[object]]:
        columns, rows, _ = read_export("decisions")
        decisions = (dict(zip(columns, row, strict=True)) for hand in self.hands for row in rows(hand))
        totals = self.totals + self.other_games
        return {"hands": self.hands, "decisions": decisions, "totals": totals, "skipped": self.skipped}

    def _columns(self, table: str) -> Iterable[str]:
        return read_export("decisions").columns if table == "decisions" else Result._columns(self, table)

    def _view(self) -> list[Block]:
        """Return the summary, after each hand's decisions if there are only a few hands."""
        totals = self.totals + self.other_games
        listed = self.hands if self.hand_count <= FEW_HANDS else ()
        counts = f"{counted(self.hand_count, 'hand')} reviewed, {skip_counts(self.skipped)}"
        if self.duplicates:
            counts += f", {counted(self.duplicates, 'duplicate')} left out"
        view: list[Block] = [block for hand in listed for block in hand_view(hand)]
        view.append(Heading(counts))
        if self.heroes:
            view += heroes_line(self.heroes)
            view.append(totals_table(totals))
            view.append(
                Note("Adjusted: all-ins paid at their equity. ± is the margin of error at 95% confidence.")
            )
        view += big_blinds_note(totals)
        if any(total.hands < SURE_HANDS for total in totals):
            view.append(Note(f"With under {SURE_HANDS:,} hands, even the margin is rough."))
        if self.hand_count > 1:
            view += [block for total in totals for block in highlights_view(total)]
        if any(total.luck_swings for total in totals) or any(
            decision.against for hand in self.hands for decision in hand.decisions
        ):
            view += map(Note, _HINDSIGHT)
        return view + list(skipped_view(self.skipped))
