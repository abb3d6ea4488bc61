"""The hero's results and frequencies in a group of hands."""

from __future__ import annotations

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from runout.display import Record
from runout.history.money import to_decimal
from runout.tracker.hand.positions import POSITIONS
from runout.tracker.hand.statistics import FLAGS, RAISE_FIRST_IN, SHOWDOWN
from runout.tracker.reports.tally import (
    SURE_HANDS,
    BankrollInputs,
    Tally,
    Winnings,
    counts_in_big_blinds,
    exact_sum,
)
from runout.tracker.sources.groupings import combos
from runout.tracker.sources.table import Array, Plays

if TYPE_CHECKING:
    from runout.ranges import Range

SURE_OPPORTUNITIES = 100  # with fewer, a frequency near one half can be ten points off
_ONCE_A_HAND = FLAGS[: FLAGS.index("aggression")]
_UNTIMED: dict[str, Any] = dict.fromkeys(("hours", "hourly_rate", "hourly_rate_bb"))


@dataclass(frozen=True, slots=True)
class Frequency(Record):
    """How often the hero did something, of the times that they could."""

    made: int
    opportunities: int

    @property
    def rate(self) -> float | None:
        return self.made / self.opportunities if self.opportunities else None


_frequency = lru_cache(maxsize=10_000)(Frequency)  # thousands of small groups have the same few counts


@dataclass(frozen=True, slots=True)
class Group(Winnings):
    """The hero's results in some hands, split by showdown, and how often they did what they could."""

    showdown_net: Decimal
    non_showdown_net: Decimal
    showdown_net_bb: float
    non_showdown_net_bb: float
    vpip: Frequency
    pfr: Frequency
    raise_first_in: Frequency
    three_bet: Frequency
    fold_to_three_bet: Frequency
    steal: Frequency
    fold_to_steal: Frequency
    saw_flop: Frequency
    c_bet: Frequency
    fold_to_c_bet: Frequency
    went_to_showdown: Frequency
    won_at_showdown: Frequency
    won_when_saw_flop: Frequency
    limp: Frequency
    cold_call: Frequency
    squeeze: Frequency
    four_bet: Frequency
    fold_to_four_bet: Frequency
    check_raise: Frequency
    lead: Frequency
    turn_bet: Frequency
    fold_to_turn_bet: Frequency
    river_bet: Frequency
    fold_to_river_bet: Frequency
    aggression: Frequency
    hours: float | None  # None for hands that are picked out of those around them, as by position
    hourly_rate: float | None  # the net in an hour
    hourly_rate_bb: float | None
    small_sample: bool  # too few hands to trust the win rate, or its margin
    beyond_margin: bool  # there are enough, and the win rate is further from 0 than its margin
    few_opportunities: tuple[str, ...]  # the frequencies that rest on too few to trust
    bankroll: BankrollInputs | None  # for a currency's total, if its chips are money


@dataclass(frozen=True, slots=True)
class OpeningRange(Record):
    """What the hero raises from a position when all before have folded, weighted by how often."""

    currency: str  # a tournament's short stacks open very differently from a cash game's
    position: str
    text: str
    share: float  # of all 1,326 combos
    made: int
    opportunities: int  # with the hero's cards face up
    unseen: int  # of the 169 starting hands, those not yet dealt there; they are left out
    small_sample: bool

    @property
    def range(self) -> Range:
        from runout.ranges import Range

        return Range(self.text) if self.text else Range.from_array(np.zeros(1326))


def in_big_blinds(plays: Plays, rows: Array, currency: str) -> bool:
    """Say whether these hands of one currency add up only in big blinds."""
    games = np.flatnonzero(np.bincount(plays["game"][rows])).tolist()
    return counts_in_big_blinds(currency, {plays.games[game].big_blind for game in games})


def add_up_total(plays: Plays, rows: Array, currency: str, *, timed: bool = False) -> Group:
    """Return the figures of all the hero's hands in a currency."""
    total = _add_up(plays, rows, "all", currency, in_big_blinds(plays, rows, currency), timed)
    return replace(total, bankroll=total.for_bankroll())


def add_up_group(plays: Plays, rows: Array, name: str, total: Group, *, timed: bool = False) -> Group:
    """Return the figures of some of a total's hands, in the same unit."""
    return _add_up(plays, rows, name, total.currency, total.in_big_blinds, timed)


def _add_up(plays: Plays, rows: Array, name: str, currency: str, in_big_blinds: bool, timed: bool) -> Group:
    net, made, had = (plays[field][rows] for field in ("net", "made", "opportunities"))
    big_blinds, tally = plays.big_blinds[rows], Tally(currency)
    tally.add(net, plays["adjusted_net"][rows], plays["rake_paid"][rows], big_blinds)
    winnings = tally.figures(name, in_big_blinds)
    frequencies: dict[str, Any] = {
        statistic: _frequency(did, could)
        for statistic, did, could in zip(_ONCE_A_HAND, _count_bits(made), _count_bits(had), strict=False)
    }
    frequencies["aggression"] = Frequency(int(plays["bets"][rows].sum()), int(plays["actions"][rows].sum()))
    shown_down = np.flatnonzero(made & SHOWDOWN)
    at_showdown = exact_sum(net[shown_down])
    at_showdown_bb = _sum_in_big_blinds(net[shown_down], big_blinds[shown_down])
    return Group(
        **winnings,
        showdown_net=to_decimal(at_showdown),
        non_showdown_net=to_decimal(exact_sum(net) - at_showdown),
        showdown_net_bb=at_showdown_bb,
        non_showdown_net_bb=winnings["net_bb"] - at_showdown_bb,
        **frequencies,
        **(_by_the_hour(plays, rows) if timed else _UNTIMED),
        small_sample=len(rows) < SURE_HANDS,
        beyond_margin=len(rows) >= SURE_HANDS and abs(winnings["win_rate"]) > winnings["margin"],
        few_opportunities=tuple(
            [each for each, counts in frequencies.items() if counts.opportunities < SURE_OPPORTUNITIES]
        ),
        bankroll=None,
    )


def _sum_in_big_blinds(nets: Array, big_blinds: Array) -> float:
    """Add up results from least to most, so that the order of the hands does not show in the rounding."""
    return float(np.sort(nets / big_blinds).sum())


def _count_bits(flags: Array) -> list[int]:
    """Return how many hands have each bit."""
    bits = np.unpackbits(flags.view(np.uint8), bitorder="little").reshape(len(flags), -1)
    counts: list[int] = bits.sum(axis=0, dtype=np.uint32).tolist()
    return counts


def _by_the_hour(plays: Plays, rows: Array) -> dict[str, Any]:
    """Hands with no time of day are left out of the rate."""
    rows = rows[plays.sittings.timed[rows]]
    hours = int(plays.sittings.seconds[rows].sum()) / 3600
    if not hours:
        return _UNTIMED
    net = plays["net"][rows]
    return {
        "hours": hours,
        "hourly_rate": float(to_decimal(exact_sum(net))) / hours,
        "hourly_rate_bb": _sum_in_big_blinds(net, plays.big_blinds[rows]) / hours,
    }


def opening_ranges(plays: Plays, rows: Array, currency: str) -> list[OpeningRange]:
    """Return a range for each position. Cards seen only at showdown would give too strong a one."""
    from runout.ranges import Range
    from runout.ranges.grid import CLASS_OF_COMBO, CLASSES

    held = combos(plays)
    rows = rows[(plays["face_up"] & (held >= 0) & (plays["opportunities"] & RAISE_FIRST_IN != 0))[rows]]
    cells = plays["position"][rows].astype(int) * len(CLASSES) + CLASS_OF_COMBO[held[rows]]
    raised = plays["made"][rows] & RAISE_FIRST_IN != 0
    size = len(POSITIONS) * len(CLASSES)
    dealt, opened = (
        np.bincount(some, minlength=size).reshape(-1, len(CLASSES)) for some in (cells, cells[raised])
    )
    ranges = []
    for position, had, made in zip(POSITIONS, dealt, opened, strict=True):
        if count := int(had.sum()):
            weights = np.where(made > 0, np.maximum(np.round(made / np.maximum(had, 1), 2), 0.01), 0)
            opens = Range.from_array(weights[CLASS_OF_COMBO])
            text, unseen = opens.text if made.any() else "", int(np.count_nonzero(had == 0))
            ranges.append(
                OpeningRange(
                    currency, position, text, opens.share, int(made.sum()), count, unseen, count < SURE_HANDS
                )
            )
    return ranges
