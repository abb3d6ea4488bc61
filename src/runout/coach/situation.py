"""What a link hands to a page. A field that is None is not known, and seats count from 0."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from runout.display import Record


@dataclass(frozen=True, slots=True)
class Seat(Record):
    """One player. A history gives no ranges, so a page that needs them has to ask."""

    cards: str | None = None
    stack: Decimal | None = None  # as this street began, before posting
    bounty: Decimal | None = None
    range: str | None = None
    position: str | None = None  # such as "BTN"


@dataclass(frozen=True, slots=True)
class HeroPrice(Record):
    """What the hero's decision costs, and what it can win."""

    total_pot: Decimal
    to_call: Decimal
    posted: Decimal | None = None
    stack: Decimal | None = None  # the most that the hero can add and the villain match
    raise_to: Decimal | None = None
    can_check: bool | None = None
    # The same price as a plain bet into a pot, where it is one.
    pot: Decimal | None = None
    bet: Decimal | None = None
    min_raise: Decimal | None = None  # the least total, where it is less than the price implies

    @classmethod
    def of_bet(
        cls, pot: int, bet: int, *, stack: int | None = None, raise_to: int | None = None
    ) -> HeroPrice:
        """Return the price of a plain bet into a pot, which may be 0."""
        return cls(
            total_pot=Decimal(pot + bet),
            to_call=Decimal(bet),
            stack=None if stack is None else Decimal(stack),
            raise_to=None if raise_to is None else Decimal(raise_to),
            pot=Decimal(pot),
            bet=Decimal(bet),
        )


@dataclass(frozen=True, slots=True)
class Prizes(Record):
    """What a table plays for. With no payouts, chips alone count."""

    payouts: str | None = None  # such as 50,30,20
    players_left: int | None = None  # where there are other tables
    average_stack: Decimal | None = None
    guessed: bool = False  # those two are judged from the chips at one table


@dataclass(frozen=True, slots=True)
class Chance(Record):
    """The hero's chance to win."""

    equity: float | None = None
    to_come: int | None = None  # cards
    outs: int | None = None
    unseen: int | None = None  # cards
    lead: str | None = None  # what makes a leader, as `by` in `equity`
    folds: float | None = None  # how often a bet takes the pot at once


@dataclass(frozen=True, slots=True)
class SolverSizes(Record):
    """The tree of a solve, as `solve` takes it."""

    bets: str
    raises: str
    accuracy: str
    reraises: str | None = None
    leads: str | None = None
    aggressor: str | None = None
    most_raises: int | None = None
    all_in: Literal["yes", "no"] = "no"
    all_in_threshold: float | None = None
    method: str | None = None


@dataclass(frozen=True, slots=True)
class OwnDecision(Record):
    """What the hero really did at a node, with all that marking it again takes. Amounts are big blinds."""

    cards: str
    board: str
    line: str  # that leads to the node
    action: str
    summary: str  # of its mark in the hand
    tolerance: float
    approximate: str | None = None  # why
    # After the flop:
    played: str | None = None  # the action, as far as the shorter stack can match it
    posted: float | None = None  # the hero's bet on this street so far
    doubt: float | None = None
    doubts_folds: int | None = None  # 1 if a bluff's profit is not counted on
    # Before the flop, where the solved table's chips are not the real ones:
    betting: str | None = None  # see `first_round_text`
    turn: int | None = None  # how many turns came before it
    payouts: str | None = None


@dataclass(frozen=True, slots=True)
class Situation(Record):
    """The seats, cards, chips, line and prizes of a decision, as far as one page takes them."""

    seats: tuple[Seat, ...] | None = None  # in the order that they act
    hero: int | None = None
    villain: int | None = None
    board: str | None = None
    blinds: str | None = None  # such as 50/100
    ante: Decimal | None = None
    big_blind_ante: Decimal | None = None
    rake: str | None = None  # such as 5%
    rake_cap: Decimal | None = None
    pot: Decimal | None = None  # as this street began
    stack: Decimal | None = None  # the effective one, likewise
    line: tuple[str, ...] | None = None  # this street's actions before the decision
    opponents: int | None = None  # where there are no seats to count
    price: HeroPrice | None = None
    sizes: SolverSizes | None = None
    prizes: Prizes | None = None
    chance: Chance | None = None
    game: str | None = None  # where it is not Hold'em
    street: str | None = None  # where there is no board to tell it
    opens: str | None = None  # the sizes of a first raise before the flop
    locks: tuple[str, ...] | None = None  # as `solve` takes them
    decision: OwnDecision | None = None


@dataclass(frozen=True, slots=True)
class Link(Record):
    """A page that can hold a decision, and the decision in its terms."""

    page: Literal["table", "spot", "pot-odds", "fold-equity", "solver", "preflop", "push-fold"]
    situation: Situation
