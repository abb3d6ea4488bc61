"""Who takes each pot: the cards say where they are known, and otherwise the player does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import ROUND_DOWN, Decimal
from typing import Any

from runout.betting.pots import SidePot
from runout.betting.rake import Rake
from runout.engine import Effort, count
from runout.engine.games import count_game
from runout.entry.table import CENT
from runout.games import HOLDEM, Game

_EXACT = Effort(method="exact", threads=1)


def possible_winners(
    game: Game, players: Sequence[int], cards: Mapping[int, tuple[int, ...]], board: tuple[int, ...]
) -> list[int]:
    """Return the players of a pot, less those whose cards are seen to lose."""
    known = [seat for seat in players if seat in cards]
    if len(known) < 2 or len(board) < 5:
        return [*players]
    hands = [cards[seat] for seat in known]
    counted = (
        count(hands, board, (), _EXACT) if game == HOLDEM else count_game(game, hands, board, (), _EXACT)
    )
    beaten = [seat for seat, share in zip(known, counted.equity, strict=True) if not share]
    return [seat for seat in players if seat not in beaten]


def rake_taken(rake: Rake, pot: Decimal) -> Decimal:
    return _in_cents(Decimal(repr(round(rake.taken(float(pot)), 6))))


def pay_out(
    pots: Sequence[SidePot[Any]],
    winners: Sequence[Sequence[int]],
    rake: Decimal,
    order: Sequence[int],
    chip: Decimal,
) -> dict[int, Decimal]:
    """Return what each winner takes. Pots bear the rake by size, and odd chips go to the first in `order`."""
    total, won = sum(pot.amount for pot in pots), dict.fromkeys(order, Decimal(0))
    shares = [_in_cents(rake * pot.amount / total) for pot in pots]
    shares[0] += rake - sum(shares)
    for pot, seats, share in zip(pots, winners, shares, strict=True):
        each = (pot.amount - share) / len(seats) // chip * chip
        for seat in seats:
            won[seat] += each
        won[min(seats, key=order.index)] += pot.amount - share - each * len(seats)
    return won


def _in_cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, ROUND_DOWN)
