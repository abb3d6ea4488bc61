"""A range with known cards removed, described for the `range` command and for an editor."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from runout.cards import CARD_NAMES, COMBOS, CardText, card_text, read_board
from runout.display import Block, Cards, Line, Result, percent
from runout.display.blocks import Span
from runout.errors import InputError, quote
from runout.ranges.grid import CLASS_SIZES, CLASSES, class_totals, weight_grid
from runout.ranges.range import Range, RangeText, count_combos, read_range
from runout.ranges.writer import WRITERS

Opponents: TypeAlias = Sequence[str | Range] | str | Range | None
_MOST_OPPONENTS = 9


@dataclass(frozen=True, slots=True, repr=False)
class RangeReport(Result):
    """A range less the combos that known cards block."""

    text: str  # the shortest plain text
    combos: float  # the sum of the weights
    share: float  # of all 1,326 combos
    blocked: float  # the weight that the known cards took out
    board: str
    dead: str
    against: str  # the cards of opponents' known hands
    weights: dict[str, float]  # by combo
    classes: dict[str, float]  # by class, such as AKs: how much of it is in the range, from 0 to 1
    exports: dict[str, str]  # the text in each style: plain, pio, bracket
    notices: tuple[str, ...]
    _range: Range

    def _tables(self) -> dict[str, Iterable[object]]:
        return {"weights": [{"combo": combo, "weight": weight} for combo, weight in self.weights.items()]}

    def _view(self) -> list[Block]:
        size: list[Span] = [f"{count_combos(self.combos)}, {percent(self.share)} of all hands"]
        if self.blocked:
            size += [
                f" ({count_combos(self.blocked)} blocked by ",
                Cards(self.board + self.dead + self.against),
                ")",
            ]
        text = [Line(self.text)] if self.combos else []
        return [*weight_grid(self._range.array), Line(size), *text]


def range_report(
    text: RangeText, *, board: CardText = None, dead: CardText = None, against: Opponents = None
) -> RangeReport:
    """Describe a range, with the board, dead cards and any known hands in `against` removed.

    >>> report = range_report("KK+", board="As7d2c")
    >>> report.combos, report.blocked, report.classes
    (9.0, 3.0, {'AA': 0.5, 'KK': 1.0})
    """
    whole = read_range(text, "text")
    board_cards, dead_cards = read_board(board, dead)
    held = read_opponents(against, board_cards + dead_cards)
    live = whole._less(board_cards + dead_cards + held)
    filled = (class_totals(live.array) / CLASS_SIZES).tolist()
    exports = {style: live.export(style) for style in WRITERS}
    return RangeReport(
        text=exports["plain"],
        combos=live.combos,
        share=live.share,
        blocked=(whole - live).combos,
        board=card_text(board_cards),
        dead=card_text(dead_cards),
        against=card_text(held),
        weights=live.weights,
        classes={name: part for name, part in zip(CLASSES, filled, strict=True) if part},
        exports=exports,
        notices=live.notices,
        _range=live,
    )


def read_opponents(against: Opponents, gone: Sequence[int]) -> tuple[int, ...]:
    """Return the cards of the opponents whose hands are known. Ranges and blanks hold no card for sure."""
    players = [] if against is None else [against] if isinstance(against, str | Range) else against
    if not isinstance(players, list | tuple) or len(players) > _MOST_OPPONENTS:
        raise InputError(f"against: give up to {_MOST_OPPONENTS} hands, not {quote(against)}", "against")
    held: list[int] = []
    for player in players:
        if isinstance(player, str) and not player.strip():
            continue
        (combos,) = read_range(player, "against", "against").array.nonzero()
        for card in COMBOS[combos[0]] if len(combos) == 1 else ():
            if card in held or card in gone:
                raise InputError(f"against: card {CARD_NAMES[card]} is already in use", "against")
            held.append(card)
    return tuple(held)
