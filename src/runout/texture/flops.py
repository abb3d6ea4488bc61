"""How often a hand or range flops each made hand and draw, counted over every flop."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from runout.cards import CardText, card_text, read_board
from runout.display import Block, Heading, Record, Result, percent
from runout.errors import InputError
from runout.ranges import Range
from runout.ranges.range import RangeText, count_combos, read_range
from runout.ranges.report import Opponents, read_opponents
from runout.showdown.notices import about, fields_of
from runout.texture.class_table import class_table, filter_notices, live_range, opening_line
from runout.texture.flop_classes import FlopClasses
from runout.texture.holdings import DRAWS, MADE_HANDS
from runout.texture.keep import Filter, KeepText, read_filter


@dataclass(frozen=True, slots=True)
class ClassChance(Record):
    """How often one made hand or draw is flopped."""

    name: str
    chance: float
    or_better: float | None  # the chance of this made hand or a better one; None for a draw


@dataclass(frozen=True, slots=True)
class KeptChance(Record):
    """How often the flop gives a hand that passes a filter."""

    keep: str
    chance: float


@dataclass(frozen=True, slots=True, repr=False)
class FlopsResult(Result):
    """Exact chances. Those in `made` sum to 1; `draws` overlap."""

    range: str
    dead: str
    against: str  # the cards of opponents' known hands
    combos: float  # the weight that the known cards leave
    flops: int  # for each combo
    exact: bool
    made: tuple[ClassChance, ...]  # strongest first
    draws: tuple[ClassChance, ...]
    kept: KeptChance | None
    notices: tuple[str, ...]
    notice_fields: tuple[str | None, ...]  # the argument that each notice is about

    def _view(self) -> list[Block]:
        possible = [row for row in self.made + self.draws if row.chance]
        rows = [(row.name, _one_in(row.chance), row.chance, row.or_better) for row in possible]
        size = f"{count_combos(self.combos)}, counted over all {self.flops:,} flops"
        kept = [Heading(f"Flops {self.kept.keep}: {percent(self.kept.chance)}")] if self.kept else []
        table = class_table(("Flops", "One in", "Chance"), rows)
        return [opening_line(self.range, "", self.dead, self.against, size), *table, *kept]


def _one_in(chance: float) -> str:
    return ">1,000,000" if chance < 1e-6 else f"{1 / chance:,.{1 if chance > 0.01 else 0}f}"


def flops(
    range: RangeText, *, dead: CardText = None, keep: KeepText = None, against: Opponents = None
) -> FlopsResult:
    """Return how often a hand or range flops each class. `keep` asks the chance of passing a filter.

    The cards of any known hands in `against` are removed, as dead cards are.

    >>> result = flops("AsKs", keep="flush")
    >>> round(result.kept.chance * result.flops)  # any three of the other eleven spades, but for QsJsTs
    164
    """
    _, dead_cards = read_board(None, dead)
    return count_flops(
        read_range(range, "range"), dead_cards, read_filter(keep), read_opponents(against, dead_cards)
    )


def count_flops(
    whole: Range, dead: Sequence[int], wanted: Filter | None = None, against: Sequence[int] = ()
) -> FlopsResult:
    """Answer `flops` for a range and cards that have been read."""
    gone = [*dead, *against]
    live = live_range(whole, gone)
    left = 50 - len(gone)
    if left < 3:
        raise InputError(f"dead cards: a flop needs 3 cards, and the deck has {left} left", "dead")
    deck = [card for card in range(52) if card not in gone]
    tally = FlopClasses(list(combinations(deck, 3))).tally(live.array)
    total = math.fsum(tally.values())

    def chance(counts: Callable[[frozenset[str]], object]) -> float:
        return math.fsum(weight for classes, weight in tally.items() if counts(classes)) / total

    def chance_of_any(names: Sequence[str]) -> float:
        return chance(frozenset(names).intersection)

    kept = KeptChance(wanted.text, chance(wanted.keeps)) if wanted else None
    notices = about("range", live.notices) + filter_notices(wanted, kept is not None and not kept.chance)
    return FlopsResult(
        range=whole.text,
        dead=card_text(dead),
        against=card_text(against),
        combos=live.combos,
        flops=math.comb(left, 3),
        exact=True,
        made=tuple(
            ClassChance(name, chance_of_any([name]), chance_of_any(MADE_HANDS[: place + 1]))
            for place, name in enumerate(MADE_HANDS)
        ),
        draws=tuple(ClassChance(name, chance_of_any([name]), None) for name in DRAWS),
        kept=kept,
        notices=notices,
        notice_fields=fields_of(notices),
    )
