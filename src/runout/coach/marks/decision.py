"""A marked decision as results give it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from runout.betting.action import Verb
from runout.betting.street import STREETS, Street
from runout.cards import card_text, combo_index
from runout.coach.marks.chips import SAME_SIZE
from runout.coach.marks.hand import Mark
from runout.coach.marks.marking import Marking
from runout.coach.marks.weighed import MIXED
from runout.display import Record
from runout.ranges.grid import CLASS_OF_COMBO, CLASSES
from runout.reading.amounts import plain
from runout.tracker.hand.positions import POSITIONS
from runout.tracker.hand.statistics import POT_TYPES
from runout.tracker.sources.blocks import NO_CARD, cards_in

_GERUNDS = {
    "fold": "folding",
    "check": "checking",
    "call": "calling",
    "bet": "betting",
    "raise": "raising to",
}


@dataclass(frozen=True, slots=True)
class MarkedDecision(Record):
    """One action of the hero's. Amounts are big blinds."""

    hand: str  # its id, or its key if it has none
    key: str
    step: int  # where it is in the hand's steps
    street: str
    position: str
    cards: str | None
    board: str
    pot: float
    action: str  # such as "call" or "raise 7.5"
    best: str | None
    ev_lost: float | None  # 0 for an action that the solution mixes in
    mistake: bool  # the loss is beyond the method's error
    verdict: Literal["best", "fine", "mistake", "unmarked"]
    frequency: float | None  # how often the solution takes the action with these cards
    unmarked: str | None  # why
    approximate: str | None  # why
    solved_with: str | None
    for_prizes: bool  # and not in chips; a big blind is then its average worth in prize money


class MarkedPlay(NamedTuple):
    """The hero's part in one hand."""

    key: str
    id: str
    time: str | None
    position: str
    cards: tuple[int, ...]
    board: tuple[int, ...]
    pot_type: str
    pot: float
    opportunities: int  # the statistics' bits
    marks: list[Mark]

    @classmethod
    def of(cls, marking: Marking, row: int, marks: list[Mark] | None = None) -> MarkedPlay:
        plays = marking.plays
        play = plays.row(row)
        time = f"{play['time']:014}"
        day = f"{time[:4]}-{time[4:6]}-{time[6:8]}"
        return cls(
            key=marking.key(row),
            id=plays.ids[row] or marking.key(row),
            time=f"{day}T{time[8:10]}:{time[10:12]}:{time[12:]}" if play["time"] else None,
            position=POSITIONS[play["position"]],
            cards=tuple(cards_in(play)),
            board=tuple(card for card in play["board"] if card != NO_CARD),
            pot_type=POT_TYPES[play["pot_type"]],
            pot=play["pot"] / plays.games[play["game"]].big_blind,
            opportunities=play["opportunities"],
            marks=marking.marks(row) if marks is None else marks,
        )

    @property
    def cost(self) -> float:
        return sum(mark.cost for mark in self.marks)

    @property
    def hand_class(self) -> str:
        """Such as AKs."""
        return CLASSES[int(CLASS_OF_COMBO[combo_index(*self.cards)])]

    def board_at(self, mark: Mark) -> tuple[int, ...]:
        return self.board[: STREETS[mark.street].board_size]

    def decision(self, mark: Mark) -> MarkedDecision:
        verdict: Literal["best", "fine", "mistake", "unmarked"] = (
            "best" if mark.best == mark.action else "fine"
        )
        if mark.unmarked or mark.mistake:
            verdict = "unmarked" if mark.unmarked else "mistake"
        return MarkedDecision(
            hand=self.id,
            key=self.key,
            step=mark.step,
            street=str(STREETS[mark.street]),
            position=self.position,
            cards=card_text(self.cards) or None,
            board=card_text(self.board_at(mark)),
            pot=mark.pot,
            action=mark.action,
            best=mark.best,
            ev_lost=mark.ev_lost,
            mistake=mark.mistake,
            verdict=verdict,
            frequency=mark.frequency,
            unmarked=mark.unmarked,
            approximate=mark.approximate,
            solved_with=mark.solved_with,
            for_prizes=mark.for_prizes,
        )


def big_blinds(amount: float) -> str:
    """Write an amount with no more digits than a mark can bear.

    >>> big_blinds(0.314), big_blinds(1), big_blinds(2.25), big_blinds(1234.5)
    ('0.31 big blinds', '1 big blind', '2.2 big blinds', '1,234 big blinds')
    """
    text = f"{amount:,.0f}" if amount >= 10 else f"{amount:.2g}" if amount >= 0.1 else f"{amount:.2f}"
    return f"{text} big blind" if text == "1" else f"{text} big blinds"


def _doing(action: str, mark: Mark) -> str:
    """Turn "raise 7.5" into "raising to 7.5"."""
    verb, _, size = action.partition(" ")
    if not size:
        is_limp = verb == Verb.CALL and mark.street == Street.PREFLOP and not mark.raises
        return "limping" if is_limp else _GERUNDS[verb]
    if mark.all_in and float(size) >= mark.all_in - SAME_SIZE:
        return "going all-in"
    return f"{_GERUNDS[verb]} {plain(round(float(size), 1 if float(size) >= 1 else 2))}"


def summary_of(mark: Mark) -> str:
    """Say in a sentence or two how good a decision was."""
    if mark.best is None:
        return f"Not marked: {mark.unmarked}."
    played, best = _doing(mark.action, mark).capitalize(), _doing(mark.best, mark)
    if mark.mistake:
        return f"{played} loses {big_blinds(mark.cost)}. {best.capitalize()} is best."
    if mark.best == mark.action:
        return f"{played} is best."
    frequency = 0.0 if mark.ev_lost else mark.frequency or 0.0
    if not mark.ev_lost and not mark.excuse and frequency < MIXED:
        return f"{played} is fine, though the solution prefers {best}."
    return why_fine(played, best, frequency, mark.excuse)


def why_fine(played: str, best: str, frequency: float, excuse: str | None) -> str:
    """Say why an action that is not the best is no mistake. `frequency` is how often it is mixed in."""
    if excuse:
        return f"{played} is fine. The solution prefers {best}, but {excuse}."
    if frequency >= MIXED:
        return f"{played} is fine: the solution does so {frequency:.0%} of the time."
    return f"{played} is fine. The solution prefers {best}, by too little to be sure of."
