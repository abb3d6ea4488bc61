"""A game's rake. What one pot paid depends on how the hand ended, and so has no say in its marks."""

from __future__ import annotations

import numpy as np

from runout.betting.rake import Rake
from runout.history.hand import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS
from runout.history.money import UNIT
from runout.tracker.sources.table import Plays

_POTS_TO_SHOW_A_RATE, _POTS_TO_SHOW_A_CAP = 20, 3
_RATE_STEP = 0.005
_AT_THE_CAP = 0.8  # a pot that pays less than this share of the rate has reached the cap
_USUAL_RATE = 0.05
_DOLLARS_OR_THE_LIKE = ("USD", "EUR", "GBP", "CAD", "AUD", "CHF", "USDT")
_USUAL_CAP = 3  # in such money, or else in big blinds
_LEAST_CAP, _MOST_CAP = 0.5, 10.0  # big blinds


def rake_of_game(plays: Plays, number: int) -> Rake:
    """Work it out from all the game's pots, and take what is usual where they are too few to show it.

    The cap is in big blinds.
    """
    game, paid = plays.games[number], plays.table_total("rake_paid")
    raked = (plays["game"] == number) & (paid > 0)
    if game.currency == TOURNAMENT_CHIPS or not game.big_blind or not raked.any():
        return Rake()
    usual_cap = _usual_cap(game.currency, game.big_blind)
    if raked.sum() < _POTS_TO_SHOW_A_RATE:
        return Rake(_USUAL_RATE, usual_cap)
    pots, paid = plays["pot"][raked] / game.big_blind, paid[raked] / game.big_blind
    # Small pots are rounded to a cent, and large ones are capped, so the rate shows best near its highest.
    rate = max(round(float(np.quantile(paid / pots, 0.75)) / _RATE_STEP), 1) * _RATE_STEP
    capped = paid[
        (paid < _AT_THE_CAP * rate * pots) & (paid >= np.median(paid)) & (pots > 2 * np.median(pots))
    ]
    cap = round(float(np.median(capped)), 2) if len(capped) >= _POTS_TO_SHOW_A_CAP else usual_cap
    return Rake(round(rate, 3), cap)


def _usual_cap(currency: str, big_blind: int) -> float:
    if currency in (CHIPS, PLAY_MONEY):
        return _MOST_CAP
    if currency not in _DOLLARS_OR_THE_LIKE:
        return _USUAL_CAP
    return min(max(round(_USUAL_CAP * UNIT / big_blind, 2), _LEAST_CAP), _MOST_CAP)
