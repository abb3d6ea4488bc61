"""What many flops come to: each flop, each kind of flop, and all of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from runout.display import Bar, Block, Cell, Heading, Line, Mark, Note, Record, Result, Table, percent
from runout.display.blocks import counted
from runout.engine.quick import MEAN_ERROR
from runout.errors import InputError, quote
from runout.showdown.views import spaced
from runout.solver.size_text import TreeSizes
from runout.texture.flop_kinds import KINDS

Pair = tuple[float | None, float | None]

_MOST_SHOWN = 184


@dataclass(frozen=True, slots=True)
class SolvedFlop(Record):
    """One flop's figures at the line. They are None where the line is never played."""

    board: str
    weight: float  # the share of all flops that it represents
    chance: float  # that the line is played on it
    equity: Pair
    ev: Pair
    frequencies: tuple[float, ...]  # of the report's actions
    exploitability: float | None  # None for a quick flop
    high_card: str
    pairing: str
    suits: str
    connectedness: str


@dataclass(frozen=True, slots=True)
class SolvedFlopGroup(Record):
    """The flops of one kind. Each counts by its weight, times the chance of the line on it."""

    by: str  # the field of a flop that has this `name`
    name: str
    count: int
    weight: float
    chance: float
    equity: Pair
    ev: Pair
    frequencies: tuple[float, ...]


@dataclass(frozen=True, slots=True, repr=False)
class FlopsSolution(Result):
    """One matchup on many flops, at one line. Pairs have the player out of position first."""

    flops: tuple[SolvedFlop, ...]
    groups: tuple[SolvedFlopGroup, ...]
    waiting: tuple[str, ...]  # the flops that are not solved yet
    finished: bool
    exact: bool
    method: Literal["exact", "quick"]
    mean_error: float | None  # of the quick method: how far off the EV lost by an action measured, in pots
    names: tuple[str, str]
    line: tuple[str, ...]
    player: int | None  # who acts after the line
    actions: tuple[str, ...]
    labels: tuple[str, ...]
    kinds: tuple[str, ...]
    # Over all the flops:
    chance: float
    equity: Pair
    ev: Pair
    frequencies: tuple[float, ...]
    pot: float  # as the flop begins
    stack: float
    sizes: TreeSizes
    notices: tuple[str, ...]

    def table(self) -> tuple[list[str], list[list[object]]]:
        """Return the columns, and a row for each flop."""
        columns = ["board", "weight", "chance", "equity_oop", "equity_ip", "ev_oop", "ev_ip", *self.actions]
        return [*columns, *KINDS], [
            [
                *(flop.board, flop.weight, flop.chance, *flop.equity, *flop.ev, *flop.frequencies),
                *(getattr(flop, by) for by in KINDS),
            ]
            for flop in self.flops
        ]

    def _tables(self) -> dict[str, Iterable[object]]:
        def by_action(each: SolvedFlop | SolvedFlopGroup) -> dict[str, object]:
            shares = dict(zip(self.actions, each.frequencies, strict=True))
            return each.to_dict() | {"equity": each.equity, "ev": each.ev, "frequencies": shares}

        return {"flops": [*map(by_action, self.flops)], "groups": [*map(by_action, self.groups)]}

    def _view(self) -> list[Block]:
        seat = self.player or 0
        method = "solved exactly" if self.exact else "solved by the quick method"
        left = f", and {len(self.waiting):,} still to solve" if self.waiting else ""
        where = f"after {', '.join(self.line)}" if self.line else "at the start"
        who = self.names[seat]
        view: list[Block] = [
            Line(
                [
                    Mark(counted(len(self.flops), "flop"), "good" if self.finished else "bad"),
                    f" {method}{left}",
                ]
            ),
            Note(self.sizes.in_words()),
            Heading(f"{who} to act {where}" if self.actions else f"{who}'s figures {where}"),
        ]
        if not self.flops:
            return view
        chart = []  # the heading of a bar for all but the first action
        if "fold" in self.kinds:
            chart = ["Goes on"]
        elif "bet" in self.kinds:
            chart = ["Bets"]
        header = ["", "Weight", "Equity", "EV", *self.actions, *chart]
        align = "lrrr" + "r" * len(self.actions) + "l" * len(chart)

        def row(name: Cell, weight: float, each: SolvedFlop | SolvedFlopGroup | FlopsSolution) -> list[Cell]:
            equity, ev = each.equity[seat], each.ev[seat]
            if equity is None or ev is None:
                return [name, percent(weight, 1), *[""] * (len(header) - 2)]
            shares = [percent(round(share, 3), 1) for share in each.frequencies]
            bars = [Bar(1 - each.frequencies[0])] if chart else []
            return [name, percent(weight, 1), percent(equity, 1), f"{ev:,.2f}", *shares, *bars]

        rows = [row(Mark("All"), sum(flop.weight for flop in self.flops), self)]
        for by in KINDS:
            rows.append([""] * len(header))
            rows += [row(group.name, group.weight, group) for group in self.groups if group.by == by]
        each_flop = [row(spaced(flop.board), flop.weight, flop) for flop in self.flops[:_MOST_SHOWN]]
        view += [Table(header, rows, align), Heading("Each flop"), Table(header, each_flop, align)]
        if len(self.flops) > _MOST_SHOWN:
            view.append(Note(f"These are the first {_MOST_SHOWN}; the written table has them all."))
        view.append(Note(f"Equity and EV are {who}'s."))
        if not self.exact:
            view.append(
                Note(
                    "Quick flops are solved over a simplified turn and river. Measured against exact solves, "
                    f"the EV that an action loses is off by {MEAN_ERROR:.1%} of the pot on average."
                )
            )
        return view


def group_of(by: str, name: str, flops: Sequence[SolvedFlop], actions: int) -> SolvedFlopGroup:
    """Return the weighted means over some flops."""
    weight = sum(flop.weight for flop in flops)
    played = [flop for flop in flops if flop.chance and None not in (*flop.equity, *flop.ev)]
    if not played:
        return SolvedFlopGroup(
            by, name, len(flops), weight, 0.0, (None, None), (None, None), (0.0,) * actions
        )
    weights = [flop.weight * flop.chance for flop in played]
    figures = np.array([(*flop.equity, *flop.ev, *flop.frequencies) for flop in played], float)
    means = np.average(figures, axis=0, weights=weights).tolist()
    equity, ev = (means[0], means[1]), (means[2], means[3])
    return SolvedFlopGroup(by, name, len(flops), weight, sum(weights) / weight, equity, ev, tuple(means[4:]))


def groups_of(flops: Sequence[SolvedFlop], actions: int) -> tuple[SolvedFlopGroup, ...]:
    return tuple(
        group_of(by, name, inside, actions)
        for by, names in KINDS.items()
        for name in names
        if (inside := [flop for flop in flops if getattr(flop, by) == name])
    )


def read_order(sort: object, actions: Sequence[str], seat: int) -> Callable[[SolvedFlop], float]:
    """Read a column to sort by, largest first. "bet" sums all the bets, and "-ev" is smallest first."""
    word = " ".join(sort.lower().split()) if isinstance(sort, str) else ""
    sign, word = (1, word[1:]) if word.startswith("-") else (-1, word)
    chosen = [at for at, action in enumerate(actions) if word in (action, action.partition(" ")[0])]
    figures: dict[str, Callable[[SolvedFlop], float | None]] = {
        "board": lambda _: 0.0,
        "weight": lambda flop: flop.weight,
        "chance": lambda flop: flop.chance,
        "equity": lambda flop: flop.equity[seat],
        "ev": lambda flop: flop.ev[seat],
    }
    if chosen:
        return lambda flop: sign * sum(flop.frequencies[at] for at in chosen)
    if word not in figures:
        raise InputError(f"sort: choose from {', '.join([*figures, *actions])}, not {quote(sort)}", "sort")
    return lambda flop: sign * (figures[word](flop) or 0.0)
