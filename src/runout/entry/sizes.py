"""The sizes that a live player is most likely to have bet."""

from __future__ import annotations

from decimal import ROUND_HALF_UP, Decimal
from math import gcd
from typing import NamedTuple

from runout.betting.action import Verb
from runout.entry.play import Play
from runout.entry.table import CENT, LiveTable

_CASH_OPENS = ("2", "2.5", "3", "4", "5", "6", "7.5")
_TOURNAMENT_OPENS = ("2", "2.2", "2.5", "3", "3.5", "4", "5")
_RAISES = ("2", "2.5", "3", "3.5", "4", "5")
_POT_SHARES = ("0.25", "0.33", "0.5", "0.67", "0.75", "1", "1.5")
_CHIPS = ((5, 15), (25, 150), (100, 1000))  # a chip, and the least bet that is made of it


class Size(NamedTuple):
    to: Decimal
    note: str  # its share of the pot, or how many times the bet it is


def usual_sizes(play: Play) -> list[Size]:
    """Return round totals that the player to act may bet or raise to, short of all-in, least first."""
    betting, table = play.betting, play.table
    if not betting.can_raise():
        return []
    bet, pot = Decimal(betting.highest_bet), Decimal(betting.total_pot)
    if not bet:
        wanted = [pot * Decimal(share) for share in _POT_SHARES]
    elif betting.raises:
        wanted = [bet * Decimal(times) for times in _RAISES]
    else:
        limpers = sum(played.verb == Verb.CALL for played in play.actions)
        opens = _TOURNAMENT_OPENS if table.tournament else _CASH_OPENS
        wanted = [bet * (Decimal(times) + limpers) for times in opens]
    least, most, all_in = betting.least_raise(), play.most_raise(), betting.most_raise()
    totals = {max(_rounded(total, table), least) for total in wanted}
    if table.is_pot_limit:
        totals.add(play.pot_raise())
    return [
        Size(total, _note(total, bet, pot, play))
        for total in sorted(totals)
        if least <= total <= most and total < all_in
    ]


def _rounded(total: Decimal, table: LiveTable) -> Decimal:
    smallest = CENT * gcd(int(table.small_blind / CENT), int(table.big_blind / CENT))
    if table.tournament:  # its chips are small beside the blinds, and raises are sized finely
        chips = [Decimal(10) ** (total.adjusted() - 1)]
    else:
        scales = [Decimal(100) ** power for power in range(-1, 6)]
        chips = [smallest, *(chip * by for by in scales for chip, least in _CHIPS if least * by <= total)]
    chip = max(*chips, CENT)
    return (total / chip).to_integral_value(ROUND_HALF_UP) * chip


def _note(total: Decimal, bet: Decimal, pot: Decimal, play: Play) -> str:
    if total == play.pot_raise() and (play.table.is_pot_limit or not bet):
        return "pot"
    return f"{float(round(total / bet, 1)):g}×" if bet else f"{total / pot:.0%}"
