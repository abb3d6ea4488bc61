"""The one place where the hero's winnings are added up, for a review and for statistics alike."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from runout.display import Mark, Record
from runout.history.hand import CHIPS, TOURNAMENT_CHIPS
from runout.history.money import to_decimal
from runout.tracker.formatting import Money, signed_big_blinds

if TYPE_CHECKING:  # a review needs no NumPy, which is slow to load
    from runout.tracker.sources.table import Array

SURE_HANDS = 1000  # with fewer, a few big pots decide the result, and even its margin is rough
_NORMAL_95 = 1.959964
_FEW_HANDS = 300  # Python adds up so many sooner than NumPy does
_TO_INTEGER = 2.0**200  # any result in big blinds, or its square, times this is a whole number


@dataclass(frozen=True, slots=True)
class BankrollInputs(Record):
    """The win rate without all-in luck, and the deviation with it, since a bankroll must bear that luck."""

    win_rate: float
    sd: float
    hands: int


@dataclass(frozen=True, slots=True)
class Winnings(Record):
    """The hero's results in some hands of one currency. Rates are in big blinds per 100 hands."""

    name: str
    currency: str
    hands: int
    net: Decimal
    adjusted_net: Decimal
    net_bb: float  # each hand in its own big blind
    adjusted_net_bb: float
    rake_paid: Decimal
    win_rate: float
    sd: float | None  # the standard deviation over 100 hands; None for a single hand
    margin: float | None  # of the win rate, at 95% confidence
    adjusted_win_rate: float
    adjusted_sd: float | None
    adjusted_margin: float | None
    tournament: bool
    in_big_blinds: bool  # a chip is not worth the same in every hand, so read `net_bb` and not `net`

    def headline(self, figure: str) -> Mark:
        """Write `net`, or a figure like it, in the unit that adds up."""
        if self.in_big_blinds:
            return signed_big_blinds(getattr(self, f"{figure}_bb"))
        return Money(self.currency).signed(getattr(self, figure))

    def for_bankroll(self) -> BankrollInputs | None:
        """Return what `bankroll` takes, unless the chips are not money or there is no deviation yet."""
        if self.in_big_blinds or not self.sd:
            return None
        return BankrollInputs(self.adjusted_win_rate, self.sd, self.hands)


def counts_in_big_blinds(currency: str, big_blinds: Collection[float]) -> bool:
    """Say whether hands in this currency, at these different big blinds, add up only in big blinds.

    Chips that a history does not explain may be a tournament's, or be worth more in one game than another.
    """
    return currency == TOURNAMENT_CHIPS or (currency == CHIPS and len(big_blinds) > 1)


class Tally:
    """Running sums over hands in one currency. Amounts are as in `history.money`."""

    def __init__(self, currency: str) -> None:
        self._currency = currency
        self._hands = self._rake_paid = 0
        self._net, self._adjusted = _Sums(), _Sums()

    def add(
        self, net: int | Array, adjusted: int | Array, rake_paid: int | Array, big_blind: int | Array
    ) -> None:
        """Count one hand, or many at once from an array of each figure."""
        self._hands += 1 if isinstance(net, int) else len(net)
        self._rake_paid += exact_sum(rake_paid)
        self._net.add(net, big_blind)
        self._adjusted.add(adjusted, big_blind)

    def figures(self, name: str, in_big_blinds: bool) -> dict[str, Any]:
        """Return the fields of `Winnings`."""
        win_rate, sd, margin = self._net.per_100(self._hands)
        adjusted_win_rate, adjusted_sd, adjusted_margin = self._adjusted.per_100(self._hands)
        return {
            "name": name,
            "currency": self._currency,
            "hands": self._hands,
            "net": to_decimal(self._net.amount),
            "adjusted_net": to_decimal(self._adjusted.amount),
            "net_bb": self._net.big_blinds,
            "adjusted_net_bb": self._adjusted.big_blinds,
            "rake_paid": to_decimal(self._rake_paid),
            "win_rate": win_rate,
            "sd": sd,
            "margin": margin,
            "adjusted_win_rate": adjusted_win_rate,
            "adjusted_sd": adjusted_sd,
            "adjusted_margin": adjusted_margin,
            "tournament": self._currency == TOURNAMENT_CHIPS,
            "in_big_blinds": in_big_blinds,
        }


class _Sums:
    """The sum of some results, and in big blinds their sum and the sum of their squares.

    Floats round as they are added, so the order of the hands would show in the last digits. Single hands are
    therefore added as integers, and an array is sorted first.
    """

    def __init__(self) -> None:
        self.amount = self._big_blinds = self._squares = 0

    def add(self, amount: int | Array, big_blind: int | Array) -> None:
        result = amount / big_blind
        if isinstance(result, float):
            total, squares = result, result * result
        else:
            result.sort()
            total, squares = result.sum(), (result * result).sum()
        self.amount += exact_sum(amount)
        self._big_blinds += int(total * _TO_INTEGER)
        self._squares += int(squares * _TO_INTEGER)

    @property
    def big_blinds(self) -> float:
        return self._big_blinds / _TO_INTEGER

    def per_100(self, hands: int) -> tuple[float, float | None, float | None]:
        """Return the win rate, the standard deviation and the margin of error, per 100 hands."""
        mean = self.big_blinds / hands
        if hands < 2:
            return 100 * mean, None, None
        squares = self._squares / _TO_INTEGER
        spread = squares - mean * self.big_blinds
        # Equal results leave only the rounding of the two sums.
        sd = math.sqrt(spread / (hands - 1)) if spread > 1e-10 * squares else 0.0
        return 100 * mean, 10 * sd, 100 * _NORMAL_95 * sd / math.sqrt(hands)


def exact_sum(amounts: int | Array) -> int:
    """Add up the high and the low 32 bits apart, as a sum of play money can pass what 64 bits hold."""
    if isinstance(amounts, int):
        return amounts
    if len(amounts) < _FEW_HANDS:
        return sum(amounts.tolist())
    return (int((amounts >> 32).sum()) << 32) + int((amounts & 0xFFFFFFFF).sum())
