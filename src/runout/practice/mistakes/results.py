"""What the drill of mistakes gives back. Amounts are big blinds."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from runout.display import Block, Cards, Cell, Heading, Line, Mark, Note, Record, Result, Table
from runout.display.blocks import Span
from runout.practice.mistakes.record import MistakeAnswer
from runout.reading.amounts import plain

Status: TypeAlias = Literal["dealt", "no hands", "not marked", "no mistakes", "resting", "mended"]

_NEXT_COMMAND = {
    "no hands": "`runout import FILE` keeps your hands, and `runout practice FILE` reads a file.",
    "not marked": "`runout mark` marks them.",
    "no mistakes": "`runout drill preflop` and `runout drill solved` deal other spots.",
    "resting": "`runout practice --early` deals them now.",
    "mended": "`runout practice --early` deals them again.",
}


@dataclass(frozen=True, slots=True)
class MistakeSeat(Record):
    """A player, as the decision comes."""

    position: str
    stack: float  # behind
    bet: float  # on this street
    in_hand: bool
    hero: bool


@dataclass(frozen=True, slots=True)
class MistakeStreet(Record):
    """One street's betting so far, as a sentence."""

    street: str
    betting: str


@dataclass(frozen=True, slots=True)
class MistakeQuestion(Record):
    """All that a player may see before answering."""

    id: str  # give it back with the answer
    game: str
    position: str
    cards: str
    board: str
    pot: float  # with the bets on this street
    to_call: float
    seats: tuple[MistakeSeat, ...]  # in the order that they act before the flop
    streets: tuple[MistakeStreet, ...]
    choices: tuple[str, ...]

    def view(self) -> list[Block]:
        stacks = ", ".join(
            f"{'you' if seat.hero else seat.position} {plain(seat.stack)}"
            for seat in self.seats
            if seat.in_hand
        )
        cards: list[Span] = [f"You are {self.position} with ", Cards(self.cards)]
        to_call = f", and it is {plain(self.to_call)} to call" if self.to_call else ""
        return [
            Note(f"{self.game}. Amounts are big blinds."),
            *(Line(f"{each.street.capitalize()}: {each.betting}") for each in self.streets),
            Line(f"The pot is {plain(self.pot)}{to_call}. Stacks behind: {stacks}."),
            Line([*cards, " on ", Cards(self.board)] if self.board else [*cards]),
            Line([Mark("What is your play?"), f" ({' / '.join(self.choices)})"]),
        ]


@dataclass(frozen=True, slots=True)
class MistakeChoice(Record):
    """One choice, with the cards that were dealt."""

    label: str
    ev: float  # against folding now
    frequency: float  # in the solution
    ev_lost: float
    right: bool
    best: bool


@dataclass(frozen=True, slots=True)
class BorderSide(Record):
    """Hands near the border for which one choice is best."""

    choice: str
    hands: tuple[str, ...]  # classes such as KJs before the flop, and cards after it


@dataclass(frozen=True, slots=True)
class MistakeMarking(Record):
    """How an answer did, and what happened in the real hand."""

    right: bool
    given: str
    best: str
    accepted: tuple[str, ...]
    ev_lost: float
    summary: str
    choices: tuple[MistakeChoice, ...]
    explanation: tuple[str, ...]
    border: tuple[BorderSide, ...]
    own_cards: bool  # the cards dealt are those of the real hand
    at_the_table: str
    hand: str  # its id, or its key if it has none
    key: str
    step: int
    method: str
    comes_back: str
    answer: MistakeAnswer  # add it to `answers` for the next question

    def view(self) -> list[Block]:
        verdict = Mark("Right.", "good") if self.right else Mark("Not quite.", "bad")
        rows: list[list[Cell]] = [
            [
                each.label,
                f"{round(each.ev, 2) + 0.0:+.2f}",
                f"{each.frequency:.0%}",
                "best" if each.best else "fine" if each.right else Mark(f"loses {each.ev_lost:.2f}", "bad"),
            ]
            for each in self.choices
        ]
        sides: list[list[Cell]] = [[side.choice, ", ".join(side.hands)] for side in self.border]
        border: list[Block] = (
            [Line(Mark("How the solution plays close hands")), Table((), sides, "ll")] if sides else []
        )
        return [
            Line([verdict, f" {self.summary}"]),
            Table(("Action", "EV", "Frequency", ""), rows, "lrrl"),
            *map(Line, self.explanation),
            *border,
            Line(self.at_the_table),
            Line(self.comes_back),
            Note(f"{self.method} The whole hand: runout mark --explain {self.key}"),
        ]


@dataclass(frozen=True, slots=True)
class LeakToPractise(Record):
    """A leak that the coach names, and how many of its spots are not mended."""

    id: str
    title: str
    left: int


@dataclass(frozen=True, slots=True, repr=False)
class MistakesDrill(Result):
    """The next question or, with an answer, its marking. With no question, `summary` says why."""

    status: Status
    summary: str
    question: MistakeQuestion | None
    marking: MistakeMarking | None
    left: int  # spots that are not mended
    resting: int  # those of them that wait for a later day
    mended: int
    waiting: int  # hands that are not marked yet
    leak: str | None
    leaks: tuple[LeakToPractise, ...]
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        if not self.question:
            return [Line(self.summary), Note(_NEXT_COMMAND[self.status])]
        title = next((leak.title for leak in self.leaks if leak.id == self.leak), "Your mistakes")
        view = [Heading(title), *self.question.view()]
        if self.marking:
            view += [Heading(f"Your answer: {self.marking.given}"), *self.marking.view()]
        return [*view, Line(self.summary)] if self.marking else view
