"""Each of the hero's decisions, ready for the calculators and solvers."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from runout.coach.calculators import (
    PotOddsArguments,
    SpotArguments,
    pot_odds_arguments,
    spot_arguments,
    villains_at,
)
from runout.coach.links import links_from
from runout.coach.postflop import SolveArguments, solve_arguments
from runout.coach.short_stacks import PushFoldArguments, PushFoldDecision, push_fold_decision, push_fold_table
from runout.coach.situation import Link, Prizes
from runout.coach.streets import StreetTurn, street_turns
from runout.display import Record, counted
from runout.games import HOLDEM
from runout.history.hand import Hand


@dataclass(frozen=True, slots=True)
class HeroTurn(Record):
    """A fold, check, call, bet or raise of the hero's.

    Each method gives the keyword arguments for a function, or raises `InputError` with the reason why that
    function cannot hold this decision. None of them looks at an opponent's cards or at a later street.
    """

    step: int  # where it is in the hand's steps
    street: str
    action: str
    all_in: tuple[str, ...]  # the opponents who could no longer fold
    notes: tuple[str, ...]  # what the price and the links leave out
    links: tuple[Link, ...]
    _turn: StreetTurn = field(repr=False, compare=False)
    _prizes: Prizes | None = field(default=None, repr=False, compare=False)

    def spot_arguments(self) -> SpotArguments:
        """Return the arguments for `spot`, to which you add the `villain`."""
        return spot_arguments(self._turn)

    def pot_odds_arguments(self) -> PotOddsArguments:
        """Return the arguments for `pot_odds`, to which you may add `outs` or an `equity`."""
        return pot_odds_arguments(self._turn)

    def solve_arguments(self) -> SolveArguments:
        """Return the arguments for `solve`, to which you add both ranges as they reach this street."""
        return solve_arguments(self._turn)

    def push_fold_arguments(self) -> PushFoldArguments:
        """Return the arguments for `push_fold`, with a tournament's `payouts` if its summary gave them."""
        table = push_fold_table(self._turn.hand)
        push_fold_decision(self._turn, table.players)  # refuses a decision that the game does not have
        arguments = table.arguments
        if (prizes := self._prizes) and prizes.payouts:
            arguments["payouts"] = prizes.payouts
            if prizes.players_left and prizes.average_stack:
                arguments["players_left"], arguments["average_stack"] = (
                    prizes.players_left,
                    prizes.average_stack,
                )
        return arguments

    def push_fold_decision(self) -> PushFoldDecision:
        """Return the `seat` and `against` of this decision among those that `push_fold` gives."""
        return push_fold_decision(self._turn, push_fold_table(self._turn.hand).players)


def hero_turns(hand: Hand, hero: int, prizes: Prizes | None = None) -> tuple[HeroTurn, ...]:
    """Return every decision of one player's, in order."""
    return tuple([_hero_turn(turn, prizes) for turn in street_turns(hand) if turn.player == hero])


def _hero_turn(turn: StreetTurn, prizes: Prizes | None) -> HeroTurn:
    villains, notes = villains_at(turn), []
    if waiting := len(turn.opponents) - len(villains):
        notes.append(f"The price and the links leave out {counted(waiting, 'player')} yet to act.")
    if turn.hand.game == HOLDEM and turn.faces_bet and len(villains) > 1 and turn.cards_of(turn.player):
        notes.append(f"Spot takes one opponent, and here there were {len(villains)}.")
    links = [*links_from(turn)]
    for at, link in enumerate(links):
        if prizes and link.page == "push-fold":
            links[at] = replace(link, situation=replace(link.situation, prizes=prizes))
            if prizes.players_left:
                notes.append(
                    f"Push or fold gets {prizes.players_left:,} players left, guessed from this table."
                )
    return HeroTurn(
        step=turn.step,
        street=str(turn.event.street),
        action=str(turn.event.action),
        all_in=tuple([turn.hand.names[at] for at in turn.all_in]),
        notes=tuple(notes),
        links=tuple(links),
        _turn=turn,
        _prizes=prizes,
    )
