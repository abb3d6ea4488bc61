"""The pages that can hold a turn as its history gives it. `marks/opening.py` has those that need ranges."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from runout.betting.action import AGGRESSIVE
from runout.betting.street import Street
from runout.cards import card_text
from runout.coach.calculators import check_board, pot_odds_arguments, priced, spot_arguments, villains_at
from runout.coach.short_stacks import PushFoldTable, push_fold_decision, push_fold_table
from runout.coach.situation import Chance, HeroPrice, Link, Prizes, Seat, Situation
from runout.coach.streets import DoesNotFit, StreetTurn
from runout.games import HOLDEM
from runout.history.hand import CHIPS, TOURNAMENT_CHIPS, Hand
from runout.history.money import to_decimal
from runout.tracker.hand.prices import bet_faced

SHORT_STACK = 20  # big blinds; any deeper, and folding or going all-in are not the only good plays


def links_from(turn: StreetTurn) -> tuple[Link, ...]:
    """Return a link for each page that can hold this turn."""
    if turn.hand.game != HOLDEM:
        return ()
    links = []
    for link_to in _table, _spot, _pot_odds, _push_fold:
        with suppress(DoesNotFit):
            links.append(link_to(turn))
    pages = {link.page for link in links}
    # Spot gives the price too.
    return tuple([link for link in links if link.page != "pot-odds" or "spot" not in pages])


def _table(turn: StreetTurn) -> Link:
    has_bet = turn.faces_bet or turn.event.action in AGGRESSIVE
    if turn.cards_of(turn.player) is None or (turn.event.street == Street.PREFLOP and not has_bet):
        raise DoesNotFit("there are no hands to compare")
    check_board(turn)
    situation, players = priced(turn), [turn.player, *villains_at(turn)]
    stacks = situation.stacks or [None] * len(players)
    seats = tuple([Seat(turn.cards_of(at), stack) for at, stack in zip(players, stacks, strict=True)])
    pot = situation.dead_money if situation.stacks else None
    return Link("table", Situation(seats, hero=0, board=card_text(turn.board), pot=pot))


def _spot(turn: StreetTurn) -> Link:
    spot = spot_arguments(turn)
    price = HeroPrice(
        spot["total_pot"], spot["to_call"], spot["posted"], spot["stack"], spot["raise_to"], spot["can_check"]
    )
    if "min_raise" in spot:
        price = replace(price, min_raise=spot["min_raise"])
    elif not price.posted and (turn.faces_bet or not turn.to_call):
        pot = to_decimal(turn.betting.price(turn.player).total_pot - turn.to_call)
        price = replace(price, pot=pot, bet=price.to_call or None)
    seats = (Seat(spot["hand"]), Seat(turn.cards_of(villains_at(turn)[0])))
    return Link("spot", Situation(seats, hero=0, villain=1, board=spot["board"], price=price))


def _pot_odds(turn: StreetTurn) -> Link:
    if not turn.faces_bet:
        raise DoesNotFit("there was no bet to call")
    call = pot_odds_arguments(turn)
    chance = Chance(bet_faced(turn).equity, call.get("to_come"))
    return Link("pot-odds", Situation(price=HeroPrice(call["total_pot"], call["to_call"]), chance=chance))


def _push_fold(turn: StreetTurn) -> Link:
    hand, table = turn.hand, push_fold_table(turn.hand)
    seat, against = push_fold_decision(turn, table.players)
    effective = min(hand.stacks[turn.player], max(hand.stacks[at] for at in turn.opponents))
    if effective > SHORT_STACK * hand.header.big_blind:
        raise DoesNotFit("the stacks are too deep")
    return Link("push-fold", push_fold_situation(hand, table, seat, against))


def push_fold_situation(
    hand: Hand, table: PushFoldTable, seat: int | None, against: tuple[int, ...]
) -> Situation:
    """Return a table with the hero at `seat`, behind the all-ins of the seats `against`."""
    arguments = table.arguments
    bounties = arguments.get("bounties") or [None] * len(table.players)
    seats = [Seat(None, stack, bounty) for stack, bounty in zip(arguments["stacks"], bounties, strict=True)]
    if seat is not None and (cards := hand.cards[table.players[seat]]):
        seats[seat] = replace(seats[seat], cards=card_text(cards))
    return Situation(
        seats=tuple(seats),
        hero=seat,
        blinds="/".join(f"{blind:f}" for blind in arguments["blinds"]),
        ante=arguments["ante"] or None,
        big_blind_ante=arguments["big_blind_ante"] or None,
        line=tuple(["all-in" if earlier in against else "fold" for earlier in range(seat or 0)]),
        prizes=None if hand.header.currency in (TOURNAMENT_CHIPS, CHIPS) else Prizes(),
    )
