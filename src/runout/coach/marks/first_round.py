"""A hand's betting before the flop as one line of text, for a link. It has no names, cards or result.

    2 button 3 cash; 1=200 2=200 3=?; 1 small blind 1, 2 big blind 2, 3 raise 5, 1 fold, 2 call 3

That is the big blind and the button's seat; each seat's stack; and what each player added, counting the
players from 1. The site is player 0.
"""

from __future__ import annotations

import re
from decimal import Decimal

from runout.betting.action import Verb
from runout.betting.street import Street
from runout.errors import InputError
from runout.history.hand import CHIPS, NOBODY, TOURNAMENT_CHIPS, Ending, Hand, Header, Unreadable
from runout.history.money import UNKNOWN_STACK, read_number, stack_decimal, to_decimal
from runout.history.replay import Replay

_AMOUNT = r"[0-9]{1,15}(?:\.[0-9]{1,6})?"
_TABLE = re.compile(rf"({_AMOUNT}) button ([0-9]{{1,3}}|\?) (cash|tournament)( dead antes)?")
_SEAT = re.compile(rf"([0-9]{{1,3}})=({_AMOUNT}|\?)")
_EVENT = re.compile(rf"([0-9]{{1,2}}) ([a-z ]+?)(?: ({_AMOUNT}))?")
_LONGEST = 4000


def first_round_text(hand: Hand) -> str:
    """Write what a mark before the flop depends on."""
    header = hand.header
    button = "?" if header.button is None else header.button
    kind = "tournament" if header.currency == TOURNAMENT_CHIPS else "cash"
    table = (
        f"{to_decimal(header.big_blind):f} button {button} {kind}{' dead antes' if hand.dead_antes else ''}"
    )
    stacks = ["?" if stack is None else f"{stack:f}" for stack in map(stack_decimal, hand.stacks)]
    events = [
        f"{event.player + 1} {event.action}" + (f" {to_decimal(event.amount):f}" if event.amount else "")
        for event in hand.events
        if event.street == Street.PREFLOP and event.action not in (Verb.RETURNED, *Ending)
    ]
    seats = " ".join(f"{seat}={stack}" for seat, stack in zip(hand.seats, stacks, strict=True))
    return f"{table}; {seats}; {', '.join(events)}"


def read_first_round(text: str) -> Hand:
    """Return the hand as far as the text goes, with nobody's cards."""
    try:
        table, seats, events = text[:_LONGEST].split("; ")
        replay = _seated(table, seats)
        for event in events.split(", "):
            _follow(replay, *_parts(_EVENT, event))
    except (ValueError, IndexError, Unreadable):
        raise InputError(
            "decision: its betting is damaged; open it from the hand again", "decision"
        ) from None
    nothing = [0] * len(replay.names)
    return Hand(
        header=replay.header,
        names=replay.names,
        seats=replay.seats,
        stacks=replay.starting_stacks,
        cards=replay.cards,
        put_in=[start - end for start, end in zip(replay.starting_stacks, replay.stacks, strict=True)],
        won=nothing,
        cashed_out=nothing,
        live=sorted(replay.playing),
        hero=None,
        events=replay.events,
        boards=replay.boards,
        last_street=Street.PREFLOP,
        pot=replay.pot,
        rake=0,
        fees=0,
        claimants=None,
        notices=[],
        dead_antes=replay.dead_antes,
    )


def _parts(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    if not (match := pattern.fullmatch(text)):
        raise ValueError(text)
    return match.groups("")


def _chips(text: str) -> int:
    return UNKNOWN_STACK if text == "?" else read_number(Decimal(text or 0), "decision")


def _seated(table: str, seats: str) -> Replay:
    blind, button, kind, dead_antes = _parts(_TABLE, table)
    if not _chips(blind):
        raise ValueError(blind)
    currency = TOURNAMENT_CHIPS if kind == "tournament" else CHIPS
    header = Header("", None, None, currency, 0, _chips(blind), None if button == "?" else int(button))
    numbers, stacks = zip(*(_parts(_SEAT, seat) for seat in seats.split()), strict=True)
    names = [f"p{place}" for place in range(len(numbers))]
    replay = Replay(header, [*map(int, numbers)], names, [*map(_chips, stacks)])
    replay.dead_antes = bool(dead_antes)
    return replay


def _follow(replay: Replay, who: str, action: str, chips: str) -> None:
    player, verb, amount = int(who) - 1, Verb(action), _chips(chips)
    if (player == NOBODY) != (verb == Verb.ADDED):
        raise ValueError(who)
    match verb:
        case Verb.ADDED:
            replay.add_to_pot(amount)
        case Verb.ANTE | Verb.DEAD_BLIND:
            replay.post_dead(player, verb, amount)
        case Verb.SMALL_BLIND | Verb.BIG_BLIND | Verb.STRADDLE:
            replay.post_live(player, verb, amount)
        case Verb.FOLD:
            replay.fold(player)
        case Verb.CHECK:
            replay.check(player)
        case Verb.CALL:
            replay.call(player, amount)
        case Verb.BET | Verb.RAISE:
            replay.raise_by(player, amount)
        case _:
            raise ValueError(action)
