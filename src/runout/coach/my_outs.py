"""Price a call with the outs of the player's own cards, in groups that they choose to count."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from runout.cards import CardText
from runout.decisions.pot_odds import PotOddsResult, pot_odds
from runout.display import Record
from runout.errors import InputError, quote
from runout.games import read_game
from runout.reading.amounts import Amount
from runout.texture.draws import draws
from runout.texture.draws_result import DrawsResult


@dataclass(frozen=True, slots=True)
class MyOuts(Record):
    """A hand's draws, the names of the groups that are counted, and the call priced with those."""

    draws: DrawsResult
    counted: tuple[str, ...]
    odds: PotOddsResult


def my_outs(
    *,
    hand: CardText,
    board: CardText,
    ticked: Sequence[str] = (),
    unticked: Sequence[str] = (),
    to_come: Amount = 2,
    pot: Amount = None,
    bet: Amount = None,
    total_pot: Amount = None,
    to_call: Amount = None,
    stack: Amount = None,
    callers: Amount = 0,
    implied: Amount = None,
    beaten: Amount = None,
    reverse_implied: Amount = None,
    rake: Amount = None,
    rake_cap: Amount = None,
    game: str = "holdem",
) -> MyOuts:
    """Count the groups that players would, with those `ticked` and without those `unticked`.

    On the flop, `to_come` says whether the call buys one card or both. The rest is as in `pot_odds`.

    >>> my_outs(hand="5h4h", board="Kh7h6c", unticked=["straight"], pot=100, bet=50).odds.outs
    9
    """
    found = draws(hand, board=board, game=game)
    added, dropped = _read_names(ticked, "ticked"), _read_names(unticked, "unticked")
    groups = [
        each for each in found.groups if (each.name not in dropped if each.likely else each.name in added)
    ]
    price_with = partial(
        pot_odds,
        unseen=found.unseen,
        to_come=1 if found.to_come == 1 else to_come,
        pot=pot,
        bet=bet,
        total_pot=total_pot,
        to_call=to_call,
        stack=stack,
        callers=callers,
        implied=implied,
        beaten=beaten,
        reverse_implied=reverse_implied,
        rake=rake,
        rake_cap=rake_cap,
        game=game,
    )
    outs, weak = sum(len(each.cards) for each in groups), sum(len(each.weak) for each in groups)
    odds = price_with(outs=outs)
    doubtful = odds.verdict == "call" and weak > 0 and price_with(outs=outs - weak).verdict != "call"
    if found.nuts or (found.made and odds.verdict != "call"):
        # A made hand may be ahead, so its outs are not its equity: show the price alone.
        odds = replace(
            price_with(), conclusion=_made_hand(found, odds, "Table" if read_game(game).is_omaha else "Spot")
        )
    elif doubtful:
        conclusion = (
            f"No verdict: the call needs outs that may not win. After {weak} of your {outs}, "
            "an opponent needs only one card to beat you. Spot weighs the hand against a range."
        )
        odds = replace(odds, verdict=None, largest_bet=None, ev_by_bet=(), conclusion=conclusion)
    elif found.made:
        odds = replace(
            odds, conclusion=f"{odds.conclusion} Your hand ({found.has}) may also be best already."
        )
    return MyOuts(found, tuple(each.name for each in groups), odds)


def _read_names(names: object, field: str) -> Sequence[str]:
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise InputError(f"{field}: give a list of groups, such as ['flush'], not {quote(names)}", field)
    return names


def _made_hand(found: DrawsResult, odds: PotOddsResult, page: str) -> str:
    if found.nuts:
        return "You have the nuts: no hand beats yours now, so outs do not measure your chance to win."
    return (
        f"No verdict: you have a made hand ({found.has}), which may be best already. If it is beaten, "
        f"its outs ({odds.outs}) do not pay for the call. {page} weighs it against a range."
    )
