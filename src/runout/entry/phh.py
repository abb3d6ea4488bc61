"""An entered hand as a Poker Hand History. The hand database holds this text, and reads it like any other."""

from __future__ import annotations

import datetime
import math
from collections.abc import Iterable, Iterator
from decimal import Decimal

from runout.betting.action import Verb
from runout.betting.street import STREETS, Street
from runout.cards import card_text
from runout.entry.play import Play
from runout.entry.table import written
from runout.history.sites.phh import ENTRY_VERSION

HERO = "Hero"


def write_phh(play: Play, id: str, date: datetime.date) -> str:
    """Write a hand whose result for the hero is known. One that stops at the hero's fold has no winnings."""
    table, order, won = play.table, play.dealing_order, play.won
    # Heads-up, the format still lists the small blind first.
    posting = order[::-1] if len(order) == 2 else order
    actions = "".join(f'  "{action}",\n' for action in _actions(play))
    names = ", ".join(f'"{HERO if seat == play.hero else table.names[seat]}"' for seat in order)
    fields = {
        "variant": '"PO"' if table.is_pot_limit else '"NT"',
        "ante_trimming_status": "true" if table.ante else "false",
        "antes": _amounts(table.antes[seat] for seat in posting),
        "blinds_or_straddles": _amounts(table.blinds[seat] for seat in posting),
        "min_bet": written(table.big_blind),
        "starting_stacks": _amounts(table.stacks[seat] for seat in order),
        "actions": f"[\n{actions}]",
        "players": f"[{names}]",
        "hand": f'"{id}"',
        "venue": '"Live"',
        "year": str(date.year),
        "month": str(date.month),
        "day": str(date.day),
    }
    if table.currency:
        fields["currency"] = f'"{table.currency}"'
    if won:
        fields["winnings"] = _amounts(won[seat] for seat in order)
        fields["finishing_stacks"] = _amounts(play.betting.stacks[seat] + won[seat] for seat in order)
    fields["_runout_entry"] = str(ENTRY_VERSION)
    if play.filled:
        fields["_suits_filled"] = "true"
    if table.tournament:
        fields["_tournament"] = "true"
    if table.rake.rate:
        fields["_rake_rate"] = f"{table.rake.rate:.9f}".rstrip("0")
        if math.isfinite(table.rake.cap):
            fields["_rake_cap"] = written(Decimal(table.rake.cap))
    return "".join(f"{key} = {value}\n" for key, value in fields.items())


def _amounts(amounts: Iterable[Decimal]) -> str:
    return f"[{', '.join(map(written, amounts))}]"


def _actions(play: Play) -> Iterator[str]:
    """Players who are all-in turn over their cards before the rest of the board is dealt."""
    players = {seat: f"p{place}" for place, seat in enumerate(play.dealing_order, 1)}
    unseen = "??" * play.table.game.hand_size
    in_hand = [seat for seat in players if seat in play.betting.in_hand]
    is_showdown = play.betting.is_over and len(in_hand) > 1
    last_street, shown = play.actions[-1].street, _shown(play)
    for seat, player in players.items():
        yield f"d dh {player} {card_text(play.cards[seat]) if seat == play.hero else unseen}"
    for street in STREETS[: play.betting.street + 1]:
        if street:
            start, end = STREETS[street - 1].board_size, street.board_size
            yield f"d db {card_text(play.board[start:end]) or '??' * (end - start)}"
        for played in play.actions:
            if played.street == street:
                verb = {Verb.FOLD: "f", Verb.CHECK: "cc", Verb.CALL: "cc"}.get(played.verb)
                yield f"{players[played.seat]} {verb or f'cbr {written(played.total)}'}"
        if street == last_street < Street.RIVER and is_showdown:
            yield from (f"{players[seat]} sm {shown.get(seat, unseen)}" for seat in in_hand)
    if play.betting.street == Street.RIVER and is_showdown:
        winners = {seat for seats in play.winners for seat in seats}
        for seat in sorted(in_hand, key=lambda seat: seat not in winners):
            if seat not in shown:
                yield (
                    f"{players[seat]} sm"
                    if play.won and seat not in winners
                    else f"{players[seat]} sm {unseen}"
                )
            elif last_street == Street.RIVER:
                yield f"{players[seat]} sm {shown[seat]}"


def _shown(play: Play) -> dict[int, str]:
    """A hero who loses to unknown cards mucks, or a program that replays the hand would pay the hero."""
    winners = {seat for seats in play.winners for seat in seats}
    mucks = play.hero not in winners and not winners <= play.cards.keys()
    return {seat: card_text(cards) for seat, cards in play.cards.items() if seat != play.hero or not mucks}
