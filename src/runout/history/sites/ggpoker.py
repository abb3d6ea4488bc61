"""GGPoker, as PokerCraft exports it: the PokerStars layout with a few more verbs."""

from __future__ import annotations

from runout.history import lines as common
from runout.history.hand import Hand
from runout.history.money import CENT, read_amount
from runout.history.replay import Replay
from runout.history.sites.pokerstars import read_layout


def read(id: str, lines: list[str]) -> Hand:
    """Read a GGPoker hand. The site's rounding of its fees can leave one a cent off."""
    return read_layout("ggpoker", id, lines, _VERBS, slack=CENT)


def _straddle(replay: Replay, player: int, rest: str) -> None:
    replay.straddle(player, read_amount(rest.partition(" ")[0]))


def _receive_cash_out(replay: Replay, player: int, rest: str) -> None:
    if rest.startswith("Cashout"):
        replay.cashed_out[player] += common.bracketed_amount(rest)


def _pay_cash_out_risk(replay: Replay, player: int, rest: str) -> None:
    if rest.startswith("Cashout"):
        replay.cashed_out[player] -= common.bracketed_amount(rest)


def _bet_and_muck(replay: Replay, player: int, rest: str) -> None:
    """A bluff that is given up unseen when called: "Bet & Muck $1", then "Bet & Muck folds"."""
    word = rest.removeprefix("& Muck ").partition(" ")[0]
    if word == "folds":
        replay.fold(player)
    else:
        replay.raise_by(player, read_amount(word))


_VERBS = {
    **common.BARE_VERBS,
    "straddle": _straddle,
    "Receives": _receive_cash_out,
    "Pays": _pay_cash_out_risk,
    "Bet": _bet_and_muck,
}
