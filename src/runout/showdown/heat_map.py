"""The equity of each combo and class in a range."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from runout import display, engine
from runout.cards import COMBO_NAMES, CardText, card_text
from runout.display import Bar, Block, Cards, Cell, Heading, Heat, Line, Mark, Note, Record, Result, percent
from runout.engine import DEFAULT_PRECISION, Cancel, Progress
from runout.ranges.grid import CLASS_OF_COMBO, CLASSES
from runout.ranges.masks import holding, mask_of, members, union
from runout.ranges.strokes import name_some
from runout.showdown.notices import fields_of
from runout.showdown.table import CardTable, Player, read_table
from runout.showdown.views import board_line, hand_label, method_note

_OUTCOMES_IN_A_DEAL = 64  # the sampler plays each deal on at most this many boards
_FEW_DEALS = 20


@dataclass(frozen=True, slots=True)
class ComboEquity(Record):
    """One combo's equity against the other players."""

    combo: str
    weight: float  # in the range
    share: float  # how often the player holds it, given the other ranges; sums to 1
    equity: float
    std_error: float


@dataclass(frozen=True, slots=True, repr=False)
class HeatMapResult(Result):
    """The first player's range, best combo first: read in order, `combos` is the equity curve."""

    hand: str
    equity: float
    std_error: float
    combos: tuple[ComboEquity, ...]
    live_combos: float  # the weight that the board, dead cards and known hands leave in the range
    classes: dict[str, float]  # the equity of each class held, such as "AKs"
    exact: bool
    outcomes: int
    seed: int | None
    board: str
    dead: str
    notices: tuple[str, ...]
    notice_fields: tuple[str | None, ...]  # the argument that each notice is about

    def _view(self) -> list[Block]:
        view = [
            board_line(self.board, self.dead),
            Line([hand_label(self.hand), " has ", Mark(percent(self.equity)), ". Each class, in %:"]),
            self._grid(),
            Heading("Equity curve"),
            display.Table(["Place in range", "Combo", "Equity", ""], self._curve(), "llrl"),
            method_note(self.exact, self.outcomes, self.seed, [self.std_error]),
        ]
        if not self.exact:
            view.append(
                Note(f"For one combo, at most {100 * max(c.std_error for c in self.combos):.2g} points.")
            )
        return view

    def _grid(self) -> display.Table:
        """Give each class a tile of two lines: its name, and its equity."""
        rows: list[list[Cell]] = []
        for at in range(0, len(CLASSES), 13):
            names: list[Cell] = []
            figures: list[Cell] = []
            for name in CLASSES[at : at + 13]:
                equity = self.classes.get(name)
                names.append(Mark("  .  ", "quiet") if equity is None else Heat(f" {name:>3} ", equity))
                figures.append("" if equity is None else Heat(f" {percent(equity, 0)[:-1]:>3} ", equity))
            rows += [names, figures] if any(figures) else [names]
        return display.Table((), rows, "l" * 13, gap=0)

    def _curve(self) -> list[list[Cell]]:
        reached = np.cumsum([combo.share for combo in self.combos])
        rows: list[list[Cell]] = []
        for tenth in range(11):
            combo = self.combos[min(int(np.searchsorted(reached, tenth / 10)), len(self.combos) - 1)]
            place = {0: "best", 10: "worst"}.get(tenth, f"top {10 * tenth}%")
            rows.append([place, Cards(combo.combo), percent(combo.equity), Bar(combo.equity)])
        return rows


def heat_map(
    players: Iterable[Player],
    *,
    board: CardText = None,
    dead: CardText = None,
    method: str = "auto",
    precision: float | str = DEFAULT_PRECISION,
    seed: int | str | None = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> HeatMapResult:
    """Return the equity of each combo and class of the first player's range against the others.

    When sampled, `precision` is for the whole range; each combo carries its own, larger, error.

    >>> heat_map(["AA,22", "KK"], board="3c7d9hJs4s").classes
    {'AA': 1.0, '22': 0.0}
    """
    table = read_table(players, board, dead)
    return table_heat_map(table, engine.read_effort(method, precision, seed, threads, progress, cancel))


def table_heat_map(table: CardTable, effort: engine.Effort) -> HeatMapResult:
    """Answer `heat_map` for a table that has been read."""
    count = engine.count(table.hands, table.board, table.dead, effort, by_combo=True)

    hand = table.hands[0]
    best_first = sorted(count.combos, key=lambda c: (-round(c.equity, 10), -c.combo))
    combos = [
        ComboEquity(
            COMBO_NAMES[c.combo],
            1.0 if isinstance(hand, tuple) else float(hand[c.combo]),
            c.chance,
            c.equity,
            c.std_error if count.exact else _combo_error(c, count.outcomes),
        )
        for c in best_first
    ]
    places = CLASS_OF_COMBO[[c.combo for c in best_first]]
    chances = np.bincount(places, [c.chance for c in best_first])
    shares = np.bincount(places, [c.chance * c.equity for c in best_first])
    classes = {CLASSES[place]: float(shares[place] / chances[place]) for place in np.flatnonzero(chances)}
    notices = table.notices if count.exact else table.notices + _unsampled(table, count)
    return HeatMapResult(
        table.texts[0],
        count.equity[0],
        count.std_error[0],
        tuple(combos),
        1.0 if isinstance(hand, tuple) else math.fsum(hand[~members(holding(table.seen))].tolist()),
        classes,
        count.exact,
        count.outcomes,
        count.seed,
        card_text(table.board),
        card_text(table.dead),
        notices,
        fields_of(notices),
    )


def _combo_error(combo: engine.ComboCount, outcomes: int) -> float:
    """Return a sampled combo's error. A few deals show too little spread, so they get the most there is."""
    deals = outcomes * combo.chance / _OUTCOMES_IN_A_DEAL
    least = 0.5 / math.sqrt(max(deals, 1)) if deals < _FEW_DEALS else 1 / (outcomes * combo.chance)
    return max(combo.std_error, least)


def _unsampled(table: CardTable, count: engine.Count) -> tuple[str, ...]:
    first = table.hands[0]
    if isinstance(first, tuple):
        return ()
    missed = mask_of(first > 0) & ~holding(table.seen) & ~union(1 << c.combo for c in count.combos)
    return (
        (f"{name_some(missed)} left out: too rare for player 1 to hold in any sampled deal",)
        if missed
        else ()
    )
