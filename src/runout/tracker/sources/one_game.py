"""Results in different games are never added together, so a report is on one game."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from runout.display import counted
from runout.games import HOLDEM, read_game
from runout.tracker.sources.table import Array, Plays


class OneGame(NamedTuple):
    """The game of a report, and all that there are hands of: Hold'em first, and then by their number."""

    code: str
    codes: tuple[str, ...]


def choose_game(plays: Plays, allowed: Array) -> OneGame:
    """Choose among the hands that the game filter allows: Hold'em, or else the game played most."""
    own = allowed & plays.has_hero
    candidates = _counts(plays, own if own.any() else allowed)
    return OneGame(next(iter(candidates), HOLDEM.code), tuple(_counts(plays, np.ones(len(plays), bool))))


def keep_game(plays: Plays, passed: Array, code: str) -> Array:
    """Leave out the hands of other games, and say so."""
    own = plays.of_game(lambda game: game.game == code)
    if others := _counts(plays, passed & ~own):
        left_out = ", ".join(
            f"{counted(hands, 'hand')} of {read_game(other).title}" for other, hands in others.items()
        )
        plays.notices.append(
            f"each game has its own figures, so these leave out {left_out}; "
            f"choose a game (--game {next(iter(others))})"
        )
    kept: Array = passed & own
    return kept


def _counts(plays: Plays, picked: Array) -> dict[str, int]:
    counts: dict[str, int] = {}
    for game, hands in zip(plays.games, np.bincount(plays["game"][picked]).tolist(), strict=False):
        if hands:
            counts[game.game] = counts.get(game.game, 0) + hands
    return dict(sorted(counts.items(), key=lambda pair: (pair[0] != HOLDEM.code, -pair[1], pair[0])))
