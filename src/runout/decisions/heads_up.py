"""The hero against one villain: reading their cards, and how the showdown goes."""

from __future__ import annotations

from typing import NamedTuple

from runout.cards import CardText
from runout.engine import Count
from runout.errors import InputError
from runout.reading.amounts import Reader, given
from runout.showdown.table import Player, Table, read_table

_SEATS = (("the hero", "hand"), ("the villain", "villain"))


class Chances(NamedTuple):
    """How a heads-up showdown goes for the hero."""

    win: float
    tie: float
    std_error: float = 0.0

    @classmethod
    def of(cls, count: Count) -> Chances:
        """Take the first player's figures."""
        return cls(float(count.win[0]), float(count.tie[0]), float(count.std_error[0]))

    @property
    def equity(self) -> float:
        return self.win + self.tie / 2


def read_heads_up(
    read: Reader, hand: Player | None, villain: Player | None, board: CardText, dead: CardText
) -> Table:
    """Read the `hand` and `villain` arguments, with the other cards."""
    if hand is None or not given(hand):
        raise InputError("hand: missing; give your cards, such as AsKs", "hand")
    if villain is None or not given(villain):
        raise InputError("villain: missing; give a hand or range, such as QhQd or QQ+,AK", "villain")
    table = read_table([hand, villain], board, dead, _SEATS)
    read.notices += table.notices
    return table
