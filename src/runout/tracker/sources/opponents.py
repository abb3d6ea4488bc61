"""Who the hero's opponents are. Groups and filters both ask here, so a row lists the hands that it counts."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from runout.tracker.hand.heroes import ScreenNames

if TYPE_CHECKING:
    from runout.tracker.sources.table import Array, Plays


class Opponents(NamedTuple):
    """Each name on each site is one player. Labels that last only one hand are nobody."""

    names: list[str]
    titles: list[str]  # the name, followed by the site where another site has that name too
    players: Array  # for each seat of each hand, its player's place in those lists
    rows: Array  # and the hand's row

    def named(self, wanted: ScreenNames) -> Array:
        """Return whether each player is meant. A name that a player has exactly as typed means no other."""
        players = {*self.names, *self.titles}
        if players.issuperset(wanted.typed):  # so any comma is part of a name, and makes no list
            wanted = wanted._replace(spellings=frozenset(wanted.typed))
        exact = wanted.narrowed(players)
        pairs = zip(self.names, self.titles, strict=True)
        return np.array([bool(exact.rank(title) or exact.rank(name)) for name, title in pairs], bool)


def opponents_in(plays: Plays) -> Opponents:
    """Return everyone but the hero."""
    names, players, rows = plays.other_seats()
    sites = [*dict.fromkeys(game.site for game in plays.games)]
    has_name = ~plays.of_game(lambda game: game.anonymous)[rows]
    players, rows = players[has_name], rows[has_name]
    pairs = (
        players.astype(np.intp) * len(sites) + plays.of_game(lambda game: sites.index(game.site), int)[rows]
    )
    is_met = np.bincount(pairs) > 0
    met = [(names[pair // len(sites)], sites[pair % len(sites)]) for pair in np.flatnonzero(is_met).tolist()]
    site_counts = Counter(name for name, _ in met)
    titles = [f"{name} ({site})" if site_counts[name] > 1 else name for name, site in met]
    return Opponents([name for name, _ in met], titles, (np.cumsum(is_met) - 1)[pairs], rows)
