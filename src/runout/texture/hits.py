"""How a range hits a board."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from runout.cards import COMBO_NAMES, COMBOS, CardText, card_text, read_board
from runout.display import Block, Heading, Line, Record, Result, percent
from runout.display.frames import without
from runout.errors import InputError
from runout.ranges import Range
from runout.ranges.grid import CLASSES
from runout.ranges.masks import CLASS_MASKS, holding, members
from runout.ranges.range import RangeText, combo_number, count_combos, read_range
from runout.ranges.report import Opponents, read_opponents
from runout.showdown.notices import about, fields_of
from runout.texture.class_table import class_table, filter_notices, live_range, opening_line
from runout.texture.holdings import DRAWS, MADE_HANDS, classify
from runout.texture.keep import Filter, KeepText, read_filter


@dataclass(frozen=True, slots=True)
class ClassHits(Record):
    """The part of a range that holds one made hand or draw."""

    name: str
    combos: float  # the sum of the weights
    share: float  # of the live range
    or_better: float | None  # the share with this made hand or a better one; None for a draw
    weights: dict[str, float]  # by combo


@dataclass(frozen=True, slots=True)
class Kept(Record):
    """The part of a range that passes a filter."""

    keep: str
    text: str  # exactly the combos kept
    short_text: str  # the same range on this board and later ones: KK, not the three kings that are live
    combos: float
    share: float  # of the live range
    weights: dict[str, float]


@dataclass(frozen=True, slots=True, repr=False)
class HitsResult(Result):
    """Each live combo is in exactly one of `made`, and in any number of `draws`."""

    range: str
    board: str
    dead: str
    against: str  # the cards of opponents' known hands
    combos: float  # the weight that the known cards leave
    made: tuple[ClassHits, ...]  # strongest first
    draws: tuple[ClassHits, ...]
    kept: Kept | None
    notices: tuple[str, ...]
    notice_fields: tuple[str | None, ...]  # the argument that each notice is about

    def _tables(self) -> dict[str, Iterable[object]]:
        return {
            "made": [without(row, "weights") for row in self.made],
            "draws": [without(row, "weights") for row in self.draws],
        }

    def _view(self) -> list[Block]:
        present = [row for row in self.made + self.draws if row.combos]
        rows = [(row.name, combo_number(row.combos), row.share, row.or_better) for row in present]
        view = [
            opening_line(self.range, self.board, self.dead, self.against, count_combos(self.combos)),
            *class_table(("Holds", "Combos", "Share"), rows),
        ]
        if self.kept:
            size = f"{count_combos(self.kept.combos)}, {percent(self.kept.share)}"
            view.append(Heading(f"Keeping {self.kept.keep}: {size}"))
            view += [Line(self.kept.short_text)] if self.kept.combos else []
        return view


def hits(
    range: RangeText,
    *,
    board: CardText = None,
    dead: CardText = None,
    keep: KeepText = None,
    against: Opponents = None,
) -> HitsResult:
    """Count the made hands and draws of a range on a board. `keep` filters it for the next street.

    The cards of any known hands in `against` are removed, as dead cards are.

    >>> result = hits("AA,77,AK,QJs", board="Kh7h2c", keep="set, or any flush draw")
    >>> {row.name: row.combos for row in result.made if row.combos}
    {'set': 3.0, 'overpair': 6.0, 'top pair': 12.0, 'nothing': 4.0}
    >>> result.kept.short_text, result.kept.combos
    ('77,QhJh', 4.0)
    """
    board_cards, dead_cards = read_board(board, dead)
    whole = read_range(range, "range")
    if not board_cards:
        raise InputError("board: give 3, 4 or 5 cards; without a board, flops counts every flop", "board")
    others = read_opponents(against, board_cards + dead_cards)
    return count_hits(whole, board_cards, dead_cards, read_filter(keep), others)


def count_hits(
    whole: Range,
    board: Sequence[int],
    dead: Sequence[int],
    wanted: Filter | None = None,
    against: Sequence[int] = (),
) -> HitsResult:
    """Answer `hits` for a range and cards that have been read."""
    live = live_range(whole, [*board, *dead, *against])
    possible = whole._less([*board, *dead])
    held = {COMBO_NAMES[combo]: classify(COMBOS[combo], board) for combo in np.flatnonzero(possible.array)}
    weights, total = live.weights, live.combos

    def holding_any(names: Sequence[str]) -> dict[str, float]:
        return {combo: weight for combo, weight in weights.items() if not held[combo].isdisjoint(names)}

    def row(name: str, and_better: Sequence[str] = ()) -> ClassHits:
        own = holding_any([name])
        combos = math.fsum(own.values())
        or_better = math.fsum(holding_any(and_better).values()) / total if and_better else None
        return ClassHits(name, combos, combos / total, or_better, own)

    kept = _kept(possible, held, board, against, wanted) if wanted else None
    notices = about("range", live.notices) + filter_notices(wanted, kept is not None and not kept.combos)
    notices += about("board", _board_plays(board))
    return HitsResult(
        range=whole.text,
        board=card_text(board),
        dead=card_text(dead),
        against=card_text(against),
        combos=total,
        made=tuple(row(name, MADE_HANDS[: place + 1]) for place, name in enumerate(MADE_HANDS)),
        draws=tuple(row(name) for name in DRAWS),
        kept=kept,
        notices=notices,
        notice_fields=fields_of(notices),
    )


def _board_plays(board: Sequence[int]) -> tuple[str, ...]:
    shown = classify(board[:2], board[2:]) if len(board) == 5 else frozenset()
    return tuple(
        f"the board is a {name}, so a hand that does not improve it counts as nothing"
        for name in shown & {"straight", "flush", "full house", "straight flush"}
    )


def _kept(
    hands: Range,
    held: dict[str, frozenset[str]],
    board: Sequence[int],
    against: Sequence[int],
    wanted: Filter,
) -> Kept:
    # The short text may be saved, or used against another hand, so this opponent's cards do not narrow it.
    passes = {classes for classes in set(held.values()) if wanted.keeps(classes)}
    passing = Range.from_array(hands.array * [held.get(combo) in passes for combo in COMBO_NAMES])
    kept, short_text = passing._less(against), _with_whole_classes(passing, board).text
    share = kept.combos / hands._less(against).combos
    return Kept(wanted.text, kept.text, short_text, kept.combos, share, kept.weights)


def _with_whole_classes(kept: Range, board: Sequence[int]) -> Range:
    """Put back the combos that the board blocks, wherever that completes a class."""
    weights, possible = kept.array.copy(), ~members(holding(board))
    for name in CLASSES:
        combos = members(CLASS_MASKS[name])
        if len(levels := set(weights[combos & possible].tolist())) == 1:
            weights[combos] = levels.pop()
    return Range.from_array(weights)
