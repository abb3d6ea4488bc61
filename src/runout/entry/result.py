"""What `enter_hand` gives. Money is exact."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from runout.display import Block, Cards, Cell, Heading, Line, Note, Record, Result, Table
from runout.entry.play import Need
from runout.errors import InputError
from runout.history.cutting import HandText
from runout.history.hand import Hand
from runout.history.read import read_hand
from runout.history.sites.phh_file import SITE


@dataclass(frozen=True, slots=True)
class EnteredSeat(Record):
    """A seat, as the hand now stands."""

    name: str
    starting_stack: Decimal
    stack: Decimal  # behind
    bet: Decimal  # on this street
    folded: bool
    cards: str | None
    won: Decimal | None  # from the pot, after rake, once the hand is decided
    skip: str | None  # the folds or checks that bring the turn to this seat, as steps
    can_show: bool


@dataclass(frozen=True, slots=True)
class NextStep(Record):
    """Something that can come next. Add its `step` to the line."""

    kind: Literal["fold", "check", "call", "size", "all-in", "skip", "forget", "win", "split"]
    step: str
    label: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class OtherSize(Record):
    """Any total from `least` to `most` may follow `step`."""

    verb: str
    step: str
    least: Decimal
    most: Decimal


@dataclass(frozen=True, slots=True)
class EnteredStreet(Record):
    name: str
    cards: str
    actions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class EnteredStep(Record):
    """What one entry of the line did."""

    entry: int  # its place in the line, from 0
    street: str  # or "showdown"
    words: str
    cards: str  # dealt or shown


@dataclass(frozen=True, slots=True)
class Misfit(Record):
    """A step that does not fit. The hand stands as it did before the entry that holds it."""

    entry: int  # its place in the line, from 0
    step: str
    reason: str


@dataclass(frozen=True, slots=True, repr=False)
class EnteredHand(Result):
    """A hand as far as it has been entered, and what can come next. A suit that is not known is x."""

    id: str
    date: str
    table: str  # in words
    seats: tuple[EnteredSeat, ...]  # as they act before the flop when nobody straddles
    hero: int | None
    board: str
    pot: Decimal  # with this street's bets, before rake
    rake: Decimal
    streets: tuple[EnteredStreet, ...]
    steps: tuple[EnteredStep, ...]
    needs: Need
    prompt: str  # the same in words, or the result
    to_act: int | None
    cards_needed: int  # for the hero's hand or the next street
    hand_size: int
    choices: tuple[NextStep, ...]
    other_size: OtherSize | None
    net: Decimal | None  # the hero's result, once the hand is decided or the hero has folded
    phh: str | None  # the hand's history, from then on
    misfit: Misfit | None
    notices: tuple[str, ...]

    @property
    def hand(self) -> Hand | None:
        """The hand as the tracker and the coach take it, once it has a history."""
        return read_hand(HandText(SITE, None, 1, self.phh)) if self.phh else None

    def history(self) -> str:
        """Return `phh`, or raise `InputError` with what the hand still needs."""
        if self.phh is None:
            raise InputError(f"line: your result is not known yet. {self.prompt}", "line")
        return self.phh

    def _view(self) -> list[Block]:
        seats: list[list[Cell]] = [
            [
                f"{seat.name} (you)" if at == self.hero else seat.name,
                Cards(seat.cards) if seat.cards else "",
                str(seat.stack),
                f"wins {seat.won}" if seat.won else "folded" if seat.folded else "",
            ]
            for at, seat in enumerate(self.seats)
            if at == self.hero or not seat.folded
        ]
        streets: list[list[Cell]] = [
            [street.name.capitalize(), Cards(street.cards), ", ".join(street.actions)]
            for street in self.streets
        ]
        view: list[Block] = [
            Heading(f"{self.table}, {self.date}"),
            *([Table((), streets, "lll")] if streets else []),
            Table(("Seat", "Cards", "Behind", ""), seats, "llrl"),
            Line(f"Pot {self.pot}{f', rake {self.rake}' if self.rake else ''}. {self.prompt}"),
        ]
        if steps := [choice.step for choice in self.choices if choice.kind not in ("skip", "split")]:
            view.append(Note(f"Next: {' | '.join(steps)}"))
        return view
