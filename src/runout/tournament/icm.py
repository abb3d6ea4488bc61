"""The Independent Chip Model: what tournament stacks are worth in prize money."""

from __future__ import annotations

import math
from dataclasses import dataclass

from runout.decisions.working import Step, chips, explanation, gain, sentence
from runout.display import Block, Cell, Heading, Note, Record, Result, Table, percent
from runout.engine import DEFAULT_PRECISION, Cancel, Progress, read_effort
from runout.reading.amounts import Amounts, Reader
from runout.tournament.field import read_tournament, worth

_EVERY_PLACE_UP_TO = 20
_ROWS_SHOWN = 30
_PLACES_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Places(Record):
    """A finishing place, or a run of them, counted from 1."""

    first: int
    last: int

    def __str__(self) -> str:
        return _ordinal(self.last) if self.first == self.last else f"{self.first}-{_ordinal(self.last)}"


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class IcmResult(Result):
    """Prize equities, in the order of the stacks. `place_chances[player][i]` is the chance of `places[i]`."""

    exact: bool
    outcomes: int | None  # the finishing orders sampled
    seed: int | None
    stacks: tuple[float, ...]
    payouts: tuple[float, ...]
    prize_pool: float
    equities: tuple[float, ...]  # also the ICM deal
    std_errors: tuple[float, ...]
    chip_chop: tuple[float, ...]
    places: tuple[Places, ...]
    place_chances: tuple[tuple[float, ...], ...]
    steps: tuple[Step, ...]
    conclusion: str
    assumptions: str
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        total, shown = math.fsum(self.stacks), range(len(self.stacks))[:_ROWS_SHOWN]
        deals: list[list[Cell]] = [
            [
                str(seat + 1),
                chips(self.stacks[seat]),
                percent(self.stacks[seat] / total),
                f"{self.equities[seat]:,.{self._digits}f}",
                "" if self.exact else f"± {chips(self.std_errors[seat])}",
                f"{self.chip_chop[seat]:,.{self._digits}f}",
                gain(round(self.equities[seat] - self.chip_chop[seat], self._digits)),
            ]
            for seat in shown
        ]
        digits = 1 if len(self.stacks) <= _ROWS_SHOWN else 2
        titles = [str(places) for places in self.places[:_PLACES_SHOWN]]
        finishes = [
            [str(seat + 1), *(percent(chance, digits) for chance in self.place_chances[seat][:_PLACES_SHOWN])]
            for seat in shown
        ]
        how = "exact" if self.exact else f"{self.outcomes:,} finishing orders sampled, seed {self.seed}"
        cut = len(self.stacks) > _ROWS_SHOWN or len(self.places) > _PLACES_SHOWN
        return [
            Heading(f"{len(self.stacks):,} left, playing for {chips(self.prize_pool)} ({how})"),
            Table(
                ("Player", "Stack", "Of the chips", "ICM", "", "Chip chop", "ICM less chop"), deals, "r" * 7
            ),
            Table(("Player", *titles), finishes, "r" * (1 + len(titles))),
            *([Note("The tables are cut short; the JSON holds every player and place.")] if cut else []),
            *explanation(self.steps, self.conclusion, self.assumptions),
        ]

    @property
    def _digits(self) -> int:
        return 2 if self.prize_pool >= 5 * len(self.stacks) else 4


def icm(
    *,
    stacks: Amounts,
    payouts: Amounts,
    method: str = "auto",
    precision: float | str = DEFAULT_PRECISION,
    seed: int | str | None = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> IcmResult:
    """Value up to 10,000 `stacks` by Malmuth-Harville. `payouts` run from first place down.

    Stacks of 0 share the last places, and prizes beyond the number of players are left out. A field too
    large to count is sampled, to a standard error of `precision` times the prize pool.

    >>> icm(stacks=[300, 100], payouts=[60, 40]).equities  # 40 each, and 20 by chips
    (55.0, 45.0)
    """
    read = Reader()
    piles, prizes = read_tournament(read, stacks, payouts)
    effort = read_effort(method, precision, seed, threads, progress, cancel).seeded()
    value = worth(piles, prizes, effort, every_place=len(piles) <= _EVERY_PLACE_UP_TO)
    effort.report(1.0)
    equities: list[float] = value.equities.tolist()
    chop, steps = _chip_chop(piles, prizes, equities)
    leader = piles.index(max(piles))
    return IcmResult(
        exact=not value.orders,
        outcomes=value.orders or None,
        seed=effort.seed if value.orders else None,
        stacks=tuple(piles),
        payouts=tuple(prizes),
        prize_pool=math.fsum(prizes),
        equities=tuple(equities),
        std_errors=tuple(value.std_errors.tolist()),
        chip_chop=tuple(chop),
        places=tuple(Places(*band) for band in value.bands),
        place_chances=tuple(map(tuple, value.band_chances.tolist())),
        steps=(*_leader_steps(piles, prizes, leader, equities[leader]), *steps),
        conclusion=(
            f"The largest stack holds {percent(piles[leader] / math.fsum(piles))} of the chips "
            f"and {percent(equities[leader] / math.fsum(prizes))} of the prize money."
        ),
        assumptions=sentence(
            [
                "each place goes to those left in proportion to their chips (Malmuth-Harville)",
                "skill, position and blinds do not matter",
                None if all(piles) else "stacks of 0 share the last places",
            ]
        ),
        notices=tuple(read.notices),
    )


def _chip_chop(stacks: list[float], prizes: list[float], icm: list[float]) -> tuple[list[float], list[Step]]:
    """Give each player with chips the least that they can still win, and split the rest by chips."""
    alive, total = sum(stack > 0 for stack in stacks), math.fsum(stacks)
    locked = min(prizes[:alive]) if len(prizes) >= alive else 0.0
    rest = math.fsum(prize - locked for prize in prizes[:alive])
    chop = [locked + rest * stack / total if stack else out for stack, out in zip(stacks, icm, strict=True)]
    working = f"{chips(locked)} locked up + {chips(rest)} × {percent(max(stacks) / total)}"
    return chop, [Step("In a chip chop", working, chips(max(chop)))]


def _leader_steps(stacks: list[float], prizes: list[float], leader: int, equity: float) -> list[Step]:
    total = math.fsum(stacks)
    share = f"{chips(stacks[leader])} / {chips(total)}"
    summed = f"{percent(stacks[leader] / total)} × {chips(prizes[0])}"
    if len(prizes) > 1:
        summed += " + each lower place's chance × its prize"
    return [
        Step(f"Player {leader + 1} comes first", share, percent(stacks[leader] / total)),
        Step("Their ICM equity", summed, chips(equity)),
    ]


def _ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"
