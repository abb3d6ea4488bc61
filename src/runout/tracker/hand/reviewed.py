"""The parts of a review. Money is exact, in the currency or chips of its hand."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import repeat
from typing import Any, Literal, TypeVar, overload

from runout.display import Record


class ReviewRecord(Record):
    """A record that workers send back by the hundred thousand."""

    __slots__: tuple[str, ...] = ()

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        # Several times as quick as the way a frozen dataclass pickles itself.
        return type(self), tuple([getattr(self, name) for name in self.__slots__])


@dataclass(frozen=True, slots=True)
class ReviewedPlayer(ReviewRecord):
    """One seated player's part in a hand."""

    name: str
    seat: int
    stack: Decimal | None  # at the start; None where the history does not say
    cards: str | None  # where the history reveals them all
    net: Decimal  # the change of stack: cash-outs count, bounties and prizes do not
    adjusted_net: Decimal
    equity: float | None  # the expected share of the pots that they could win, in an adjusted all-in
    position: str | None = None  # None for a player who sits out
    bounty: Decimal | None = None  # in money, where the list of seats gives it


@dataclass(frozen=True, slots=True)
class Step(ReviewRecord):
    """One event of a hand. `pot` and `stack` are as they stand after it."""

    street: str  # preflop, flop, turn or river
    player: str | None  # None for "deal" (a street begins) and "added" (the site adds to the pot)
    # ante, small blind, big blind, straddle, dead blind, added, fold, check, call, bet, raise,
    # returned (an uncalled bet), deal, show, win or cash out
    action: str
    amount: Decimal  # chips moved now
    total: Decimal  # the player's bet on this street, as in "raises to"
    pot: Decimal
    stack: Decimal | None


Made = TypeVar("Made", bound=ReviewRecord)


@dataclass(frozen=True, slots=True, repr=False)
class LazyRecords(Sequence[Made]):
    """Records that are made only when asked for. They would be most of a review's time and memory."""

    _record: Callable[..., Made]
    _fields: Callable[..., dict[str, Any]]  # turns a row into the record's fields
    _columns: tuple[Sequence[Any], ...]  # fewer objects than rows, for pickle and the garbage collector
    _names: tuple[str, ...]  # of the hand's players

    def __len__(self) -> int:
        return len(self._columns[0])

    def __iter__(self) -> Iterator[Made]:
        return (self._record(**fields) for fields in self.to_dicts())

    @overload
    def __getitem__(self, at: int) -> Made: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Made, ...]: ...
    def __getitem__(self, at: int | slice) -> Made | tuple[Made, ...]:
        if isinstance(at, slice):
            return tuple(self)[at]
        return self._record(**self._fields(self._names, *[column[at] for column in self._columns]))

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self._record, self._fields, self._columns, self._names)

    def to_dicts(self) -> list[dict[str, Any]]:
        """Return each record's fields, which is quicker than making the records."""
        return [*map(self._fields, repeat(self._names), *self._columns)]


@dataclass(frozen=True, slots=True)
class PricedSituation(ReviewRecord):
    """The table at a decision, in the terms that other questions take. Players are in seat order."""

    opponents: tuple[str, ...]  # everyone else still in
    villains: tuple[str, ...]  # those priced: who had matched a bet faced or were all-in, or else all of them
    total_pot: Decimal  # with every bet in it, as far as the hero can win it
    to_call: Decimal
    posted: Decimal  # the hero's bet on this street so far
    stack: Decimal | None  # the most that the hero can add and a villain match
    raise_to: Decimal | None  # the hero's bet after a bet or raise, as far as a villain can match it
    # For `all_in`: the hero's and each villain's chips beyond those that they have all put in, and the rest
    # of the pot. There are no stacks where one is unknown, or where they would not give the true side pots.
    stacks: tuple[Decimal, ...]
    dead_money: Decimal


@dataclass(frozen=True, slots=True)
class Decision(ReviewRecord):
    """A bet that the hero faced or made. A raise is one of each."""

    kind: Literal["faced", "made"]
    step: int  # where the hero's action is in the hand's steps
    street: str
    action: str  # fold, call, bet or raise
    board: str
    situation: PricedSituation
    equity_needed: float | None = None  # for a bet faced
    # For a bet made: the chips that it adds, as far as they can be matched; what it wins if all fold, which
    # is nothing that a player who is all-in still plays for; and how often a pure bluff must work.
    risked: Decimal | None = None
    folds_win: Decimal | None = None
    folds_needed: float | None = None
    # The rest is hindsight, for a bet faced, where the cards of the hero and of all who matched it are known.
    against: tuple[str, ...] = ()
    equity: float | None = None
    outs: tuple[str, ...] | None = None  # to the best hand, when behind on the flop or turn
    ev: Decimal | None = None  # of calling, before rake, with no more betting


@dataclass(frozen=True, slots=True)
class ReviewedHand(ReviewRecord):
    """A hand that was replayed and balanced. The fields from `hero` to `rake_paid` are None with no hero."""

    file: str
    line: int
    id: str | None
    site: str  # in lower case, such as pokerstars or 888; docs/sites.md lists them
    time: str | None  # ISO 8601, by the clock that the history shows first
    currency: str  # a code such as USD, or "play money", "tournament chips" or "chips"
    small_blind: Decimal
    big_blind: Decimal
    button: int | None  # a seat number
    board: str
    boards: tuple[str, ...]  # more than one when the hand was run more than once
    pot: Decimal  # before rake and fees, without uncalled bets
    rake: Decimal
    fees: Decimal  # jackpot, tax and the like, added up
    all_in: str | None  # the street whose equities give the adjusted nets
    hero: str | None
    cards: str | None
    net: Decimal | None
    adjusted_net: Decimal | None
    rake_paid: Decimal | None  # rake and fees taken from the hero's winnings
    decisions: tuple[Decision, ...]
    players: Sequence[ReviewedPlayer]
    steps: Sequence[Step]
    notices: tuple[str, ...]
    position: str | None = None  # the hero's
    game: str = "holdem"  # or omaha, omaha5, omaha6, those with -hi-lo, or short-deck
