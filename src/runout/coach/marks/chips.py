"""A hand's chips in big blinds, and the conditions that it is marked under."""

from __future__ import annotations

from typing import NamedTuple

from runout.betting.action import AGGRESSIVE, Action, Verb
from runout.betting.rake import Rake
from runout.coach.streets import StreetTurn
from runout.errors import InputError
from runout.history.hand import TOURNAMENT_CHIPS, Hand
from runout.history.money import UNKNOWN_STACK, stack_decimal
from runout.reading.amounts import Amounts, Reader, given
from runout.tournament.payouts import read_payouts

USUAL_DEPTH = 100  # big blinds, where a history gives no stacks
SAME_SIZE = 0.011  # big blinds: sizes are rounded to hundredths
NO_STACKS = f"the history gives no stacks, so they are taken to be {USUAL_DEPTH} big blinds"


class Conditions(NamedTuple):
    """What a hand's own history does not say."""

    rake: Rake = Rake()  # of its game, with the cap in big blinds
    prizes: tuple[float, ...] = ()  # for tournament hands, if everyone who is left is at the table
    solves_for_prizes: bool = True  # if not, they count only in a call that ends the hand


def read_prizes(payouts: Amounts) -> tuple[float, ...]:
    prizes = tuple(read_payouts(Reader(), payouts, None)) if given(payouts) else ()
    if prizes and not any(prizes):
        raise InputError("payouts: no payouts above 0 are left to play for", "payouts")
    return prizes


def in_blinds(hand: Hand, chips: int) -> float:
    return round(chips / hand.header.big_blind, 4)


def has_stack(hand: Hand, player: int) -> bool:
    return stack_decimal(hand.stacks[player]) is not None


def stack_in_blinds(hand: Hand, player: int, behind: int | None = None) -> float:
    """Return a player's stack at the start of the hand, or what is left of it when `behind` is."""
    chips = hand.stacks[player] if behind is None else behind
    if has_stack(hand, player):
        return in_blinds(hand, chips)
    return max(USUAL_DEPTH - in_blinds(hand, UNKNOWN_STACK - chips), 0.0)


def action_of(turn: StreetTurn) -> Action:
    """Return what was done at a turn."""
    verb = Verb(turn.event.action)
    return Action(verb, round(in_blinds(turn.hand, turn.event.total), 2) if verb in AGGRESSIVE else 0)


def all_in_total(turn: StreetTurn) -> float:
    """Return the bet or raise that leaves the player, or else every opponent, with nothing behind."""
    return round(in_blinds(turn.hand, turn.betting.bets[turn.player] + turn.stack(turn.opponents)), 2)


def is_tournament(hand: Hand) -> bool:
    return hand.header.currency == TOURNAMENT_CHIPS
