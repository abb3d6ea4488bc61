"""A hand as a spectator saw it: the table after each step."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal

from runout.betting.action import Verb
from runout.betting.street import Street
from runout.cards import card_text
from runout.display import Record
from runout.history.hand import NOBODY, Ending, Event, Hand
from runout.history.money import stack_decimal, to_decimal
from runout.tracker.hand.reviewing import payments
from runout.tracker.hand.walk import Walk


@dataclass(frozen=True, slots=True)
class SeatInFrame(Record):
    """One of the hand's players at one moment."""

    stack: Decimal | None
    in_hand: bool
    cards: str | None  # if they are face up
    last_step: int | None  # the player's latest step on this street, or their fold


@dataclass(frozen=True, slots=True)
class Frame(Record):
    """The table after a step. `seats` are in the order of the hand's players."""

    step: int
    boards: tuple[str, ...]  # as far as they are dealt; more than one once the runs differ
    pot: Decimal
    seats: tuple[SeatInFrame, ...]


def frames_of(hand: Hand, hero: int | None) -> tuple[Frame, ...]:
    """Return a frame for each step. The last turns up every card that the history reveals."""
    events, walk = [*hand.events, *payments(hand)], Walk(hand)
    # The walk stops before each step, so what one step leaves is seen at the next.
    in_hand = [set(walk.betting.in_hand) for _ in walk][1:]
    in_hand += [set(hand.live)] * (len(events) - len(in_hand))
    street, stacks, face_up = Street.PREFLOP, hand.stacks.copy(), {hero}
    last_steps: dict[int, int] = {}
    frames = []
    order = _as_seen(events)
    for step in order:
        event = events[step]
        if event.action == Verb.DEAL:
            street = event.street
            last_steps = {at: last for at, last in last_steps.items() if events[last].action == Verb.FOLD}
        if event.player != NOBODY:
            stacks[event.player], last_steps[event.player] = event.stack, step
        if event.action == Ending.SHOW:
            face_up.add(event.player)
        seats = [
            SeatInFrame(
                stack=stack_decimal(stacks[at]),
                in_hand=at in in_hand[step],
                cards=card_text(cards) if cards and (at in face_up or step == order[-1]) else None,
                last_step=last_steps.get(at),
            )
            for at, cards in enumerate(hand.cards)
        ]
        boards = dict.fromkeys(card_text(board[: street.board_size]) for board in hand.boards)
        pot = event.pot if step < len(hand.events) else hand.pot  # paying it out would leave only the rake
        frames.append(Frame(step, tuple(boards), to_decimal(pot), tuple(seats)))
    return tuple(frames)


def _as_seen(events: list[Event]) -> list[int]:
    """Histories show hands after the river, but all-in hands are turned up before the rest is dealt."""
    steps = range(len(events))
    shows = [step for step in steps if events[step].action == Ending.SHOW]
    if not shows:
        return [*steps]
    end = shows[0]
    while end and events[end - 1].action == Verb.DEAL:
        end -= 1
    return [*steps[:end], *shows, *(step for step in steps[end:] if step not in shows)]
