"""Links from a mark: to its very node in Preflop or Solver, and to the calculators that explain it."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from typing import Any

from runout.betting.rake import Rake
from runout.cards import card_text
from runout.coach.marks.chips import Conditions, in_blinds, is_tournament
from runout.coach.marks.decision import summary_of
from runout.coach.marks.explaining import Explained, MarkBluff, MarkPrice
from runout.coach.marks.first_round import first_round_text
from runout.coach.marks.hand import Mark
from runout.coach.marks.weighed import Weighed
from runout.coach.situation import Chance, HeroPrice, Link, OwnDecision, Prizes, Seat, Situation, SolverSizes
from runout.coach.streets import StreetTurn
from runout.preflop.raises.shipped import SHIPPED
from runout.reading.amounts import plain


def links_to(
    decision: Weighed, combo: int, mark: Mark, explained: Explained, conditions: Conditions
) -> tuple[Link, ...]:
    """Return the link to the node, and then one for each of the mark's figures. Amounts are big blinds."""
    turn, arguments = decision.turn, explained.solve_arguments
    cards, board = turn.cards_of(turn.player) or "", card_text(turn.board)
    line = ", ".join(arguments["line"])
    own = OwnDecision(cards, board, line, mark.action, summary_of(mark), decision.tolerance, mark.approximate)
    links = []
    if board:
        posted = in_blinds(turn.hand, turn.betting.bets[turn.player])
        own = replace(own, played=str(decision.actions[decision.played]), posted=posted, doubt=decision.doubt)
        if decision.doubts_folds(combo):
            own = replace(own, doubts_folds=1)
        links.append(Link("solver", _in_solver(arguments, decision.rake, own)))
    elif "lock" not in arguments:  # a link cannot hold locks that a program gave
        payouts = _payouts(conditions.prizes) if is_tournament(turn.hand) else None
        own = replace(own, betting=first_round_text(turn.hand), turn=len(turn.earlier), payouts=payouts)
        links.append(Link("preflop", _in_preflop(arguments, own)))

    stakes = _raked(Situation(seats=(Seat(cards),), board=board), decision.rake)
    if explained.price and turn.faces_bet:
        links.append(Link("pot-odds", _at_price(stakes, explained.price, explained.equity)))
    if explained.equity is not None:
        seats = (Seat(cards), *(Seat(range=each.text) for each in explained.ranges[1:]))
        links.append(Link("table", Situation(seats, board=board)))
    if explained.bluff:
        links.append(Link("fold-equity", _as_bluff(stakes, explained.bluff, turn)))
    return tuple(links)


def _in_solver(arguments: dict[str, Any], rake: Rake, own: OwnDecision) -> Situation:
    hero = len(arguments["line"]) % 2
    seats = [
        Seat(own.cards if seat == hero else None, range=arguments[name], position=arguments["names"][seat])
        for seat, name in enumerate(("oop", "ip"))
    ]
    optional = ("reraises", "leads", "aggressor", "most_raises", "all_in_threshold", "method")
    sizes = SolverSizes(
        arguments["bets"],
        arguments["raises"],
        f"{plain(100 * arguments['accuracy'])}%",
        all_in="yes" if arguments.get("all_in") else "no",
        **{name: arguments.get(name) for name in optional},
    )
    situation = Situation(
        seats=tuple(seats),
        hero=hero,
        villain=1 - hero,
        board=own.board,
        pot=_chips(arguments["pot"]),
        stack=_chips(arguments["stack"]),
        line=tuple(arguments["line"]),
        sizes=sizes,
        locks=tuple(arguments.get("locks", ())),
        decision=own,
    )
    return _raked(situation, rake)


def _in_preflop(arguments: dict[str, Any], own: OwnDecision) -> Situation:
    if name := arguments.get("table"):
        game = SHIPPED[name]
        stacks, rake, prizes = game.stacks, game.rake, game.table.field.prizes
        small, big, ante, big_blind_ante = game.table.blinds
    else:
        stacks, prizes = arguments["stacks"], arguments.get("payouts", ())
        rake = Rake(arguments["rake"], arguments["rake_cap"]) if "rake" in arguments else Rake()
        small, big = arguments["blinds"]
        ante, big_blind_ante = arguments.get("ante", 0), arguments.get("big_blind_ante", 0)
    situation = Situation(
        seats=tuple(Seat(stack=_chips(stack)) for stack in stacks),
        blinds=f"{plain(small)}/{plain(big)}",
        ante=_chips(ante) or None,
        big_blind_ante=_chips(big_blind_ante) or None,
        line=tuple(arguments["line"]),
        prizes=Prizes(_payouts(prizes)),
        opens=arguments.get("opens"),
        decision=own,
    )
    return _raked(situation, rake)


def _at_price(stakes: Situation, price: MarkPrice, equity: float | None) -> Situation:
    return replace(
        stakes, price=HeroPrice(_chips(price.total_pot), _chips(price.to_call)), chance=Chance(equity)
    )


def _as_bluff(stakes: Situation, bluff: MarkBluff, turn: StreetTurn) -> Situation:
    """The hero's chips in the pot count as dead, so that the page's risk and prize are the mark's."""
    to_call = in_blinds(turn.hand, turn.to_call)
    faced = to_call if turn.faces_bet else 0.0
    price = HeroPrice(
        total_pot=_chips(bluff.pot),
        to_call=_chips(to_call),
        # With the chips so restated, a raise may seem too small for any but an all-in.
        stack=_chips(bluff.risk) if bluff.risk < 2 * faced else None,
        raise_to=_chips(bluff.risk),
        can_check=not to_call,
        pot=_chips(bluff.pot - faced),
        bet=_chips(faced) or None,
    )
    street = None if turn.board else "preflop"
    return replace(stakes, price=price, chance=Chance(folds=bluff.folds), street=street)


def _raked(situation: Situation, rake: Rake) -> Situation:
    if not rake.rate:
        return situation
    cap = None if rake.cap == Rake().cap else _chips(rake.cap)
    return replace(situation, rake=f"{plain(100 * rake.rate)}%", rake_cap=cap)


def _payouts(prizes: tuple[float, ...]) -> str | None:
    return "; ".join(map(plain, prizes)) or None


def _chips(amount: float) -> Decimal:
    return Decimal(plain(amount))
