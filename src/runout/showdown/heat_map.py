"""The equity of each combo and class in a range."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from runout import display, engine
from runout.cards import COMBO_NAMES, CardText, card_text
from runout.display import Bar, Block, Cards, Cell, Heading, Heat, Line, Mark, Note, Record, Result, percent
from runout.engine import DEFAULT_PRECISION, Cancel, Progress
from runout.ranges.grid import CLASS_OF_COMBO, CLASSES, grid_table
from runout.showdown.table import Player, read_table
from runout.showdown.views import board_line, hand_label, method_note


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
    classes: dict[str, float]  # the equity of each class held, such as "AKs"
    exact: bool
    outcomes: int
    seed: int | None
    board: str
    dead: str
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        def cell(place: int) -> Cell:
            equity = self.classes.get(CLASSES[place])
            if equity is None:
                return Mark(" .", "quiet")
            return Heat(f"{CLASSES[place]:<3}{min(round(100 * equity), 99):>2}", equity)

        view = [
            board_line(self.board, self.dead),
            Line([hand_label(self.hand), " has ", Mark(percent(self.equity)), ". Each class, in %:"]),
            grid_table(cell),
            Heading("Equity curve"),
            display.Table(["Place in range", "Combo", "Equity", ""], self._curve(), "llrl"),
            method_note(self.exact, self.outcomes, self.seed, [self.std_error]),
        ]
        if not self.exact:
            view.append(
                Note(f"For one combo, at most {100 * max(c.std_error for c in self.combos):.2g} points.")
            )
        return view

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
    effort = engine.read_effort(method, precision, seed, threads, progress, cancel)
    count = engine.count(table.hands, table.board, table.dead, effort, by_combo=True)

    hand = table.hands[0]
    best_first = sorted(count.combos, key=lambda c: (-round(c.equity, 10), -c.combo))
    combos = [
        ComboEquity(
            COMBO_NAMES[c.combo],
            1.0 if isinstance(hand, tuple) else float(hand[c.combo]),
            c.chance,
            c.equity,
            c.std_error,
        )
        for c in best_first
    ]
    places = CLASS_OF_COMBO[[c.combo for c in best_first]]
    chances = np.bincount(places, [c.chance for c in best_first])
    shares = np.bincount(places, [c.chance * c.equity for c in best_first])
    classes = {CLASSES[place]: float(shares[place] / chances[place]) for place in np.flatnonzero(chances)}
    return HeatMapResult(
        table.texts[0],
        count.equity[0],
        count.std_error[0],
        tuple(combos),
        classes,
        count.exact,
        count.outcomes,
        count.seed,
        card_text(table.board),
        card_text(table.dead),
        table.notices,
    )
