"""The prizes that a hand was played for, where a summary of its tournament gives them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from runout.coach.situation import Prizes
from runout.history.hand import Unreadable
from runout.history.money import UNIT, to_decimal
from runout.history.summaries.entry import Entry
from runout.history.summaries.read import read_summary
from runout.history.tournament_number import tournament_number
from runout.tracker.hand.heroes import ScreenNames
from runout.tracker.hand.positions import hand_positions
from runout.tracker.sources.copies import Found
from runout.tracker.sources.gathering import Hands
from runout.tracker.sources.stored_text import Text
from runout.tracker.sources.table import Plays
from runout.tracker.tournaments.stacks import hands_in

_ONE_TABLE, _SMALLEST_TABLE = 10, 6
_RACED_OFF = 0.005  # of the chips in play may come or go as the small ones are changed up


class Stakes(NamedTuple):
    """A tournament's prizes, and what tells how much of its field is left."""

    payouts: list[int]
    entry: Entry  # the hero's last
    first_stack: int  # the hero's, in the first of their hands

    def at(self, found: Found) -> Prizes:
        """Return the prizes at one hand. The players left are judged by the chips at its table."""
        stacks = [found.hand.stacks[at] for at in hand_positions(found.hand)]
        entrants, place = self.entry.entrants or 0, self.entry.place or 0
        chips, left = entrants * self.first_stack, len(stacks)
        if entrants > _ONE_TABLE and (sum(stacks) < chips or place > left):
            left = min(max(round(chips * left / sum(stacks)), place, left + 1), entrants)
        payouts = "; ".join(f"{to_decimal(prize):f}" for prize in self.payouts[:left])
        if left == len(stacks):
            return Prizes(payouts)
        average = round(max(chips / left, sum(stacks) / len(stacks)) / UNIT) * UNIT
        return Prizes(payouts, left, to_decimal(average), guessed=True)


def stakes_of(hands: Hands, found: Found, hero: str) -> Stakes | None:
    """Return the stakes of a hand's tournament, if one of its summaries gives every prize."""
    if not (number := tournament_number(found.hand, found.text.text)):
        return None
    site = found.hand.header.site
    stakes = _first_with_prizes(hands.summaries(str(number)), site, hero)
    if not stakes or (stakes.entry.entrants or 0) <= _ONE_TABLE:
        return stakes
    own = hands_in(Plays(hands, ScreenNames(), whole=True), site, stakes.entry.id)
    return stakes._replace(first_stack=int(own[0].stack * UNIT)) if own else None


def last_table_prizes(hands: Hands, plays: Plays) -> dict[int, tuple[float, ...]]:
    """Return the prizes still to be won, by row, for the hands that had everyone who was left at the table.

    Hands in which chips are as good as prizes are left out, and so are knockouts, whose bounties pull the
    other way. Only the chips at a table show that it is the last, and never the hero's finishing place.
    """
    tournaments: dict[tuple[str, str, str], list[int]] = defaultdict(list)
    for row in np.flatnonzero((plays["tournament"] > 0) & plays.has_hero).tolist():
        game = plays.games[plays["game"][row]]
        tournaments[str(plays["tournament"][row]), game.site, game.hero or ""].append(row)
    summaries: dict[str | None, list[Text]] = defaultdict(list)
    for text in hands.summaries() if tournaments else ():
        summaries[text.id].append(text)

    prizes = {}
    for (id, site, hero), rows in tournaments.items():
        stakes = _first_with_prizes(summaries[id], site, hero)
        if stakes and len(stakes.payouts) > 1 and stakes.entry.kind != "knockout":
            for row in _at_the_last_table(plays, rows, stakes.entry.entrants or 0):
                if (left := int(plays["players"][row])) > 2:
                    prizes[row] = tuple(prize / UNIT for prize in stakes.payouts[:left])
    return prizes


def _at_the_last_table(plays: Plays, rows: list[int], entrants: int) -> list[int]:
    """Pick from the hero's hands in one tournament."""
    first = min(rows, key=lambda row: (plays["time"][row], len(id := plays.ids[row] or ""), id))
    if entrants <= max(plays["players"][first], _SMALLEST_TABLE):
        return rows
    chips = entrants * int(plays["stack"][first])
    return [row for row in rows if abs(plays.table_total("stack")[row] - chips) < _RACED_OFF * chips]


def _first_with_prizes(summaries: Iterable[Text], site: str, hero: str) -> Stakes | None:
    read = (_read_stakes(text, hero) for text in summaries)
    return next((stakes for stakes in read if stakes and stakes.entry.site == site), None)


@lru_cache(maxsize=2000)  # the page asks for marks again and again, and a summary may list thousands
def _read_stakes(text: Text, hero: str) -> Stakes | None:
    with suppress(Unreadable):
        summary = read_summary(text.unpacked(), text.file, lambda player: int(player == hero))
        entry = summary.entries[-1]
        if entry.entrants and (payouts := summary.payouts()):
            return Stakes(payouts, entry, 0)
    return None
