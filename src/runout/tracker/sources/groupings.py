"""The ways to sort hands into groups. A group's name is also the filter that picks its hands."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from runout.cards import combo_index
from runout.errors import InputError, quote
from runout.games import read_game
from runout.history.money import to_decimal
from runout.tracker.formatting import stake_name
from runout.tracker.hand.positions import POSITIONS
from runout.tracker.hand.statistics import IN_POSITION, POT_TYPES
from runout.tracker.sources.blocks import NO_CARD, SiteGame
from runout.tracker.sources.table import Array, Plays

UNKNOWN = "unknown"
GROUPINGS = (
    "position",
    "hand",
    "pot_type",
    "stake",
    "site",
    "month",
    "day",
    "sitting",
    "tournament",
    "depth",
    "players",
    "relative_position",
    "opponent",
    "hero",
)
_OTHER_NAMES = {
    "starting_hand": "hand",
    "cards": "hand",
    "pot": "pot_type",
    "seat": "position",
    "session": "sitting",
    "date": "day",
    "stack": "depth",
    "stack_depth": "depth",
}
NONE = "none"
RELATIVE_POSITIONS = ("in", "out", "neither")
# These keep a table's hands together as they were played, so that their hours mean something.
WHOLE_TABLES = frozenset(
    {"stake", "site", "currency", "game", "hero", "month", "day", "since", "until", "sitting", "tournament"}
)
_DEPTHS = (0, 10, 15, 20, 30, 50, 80, 150)  # in big blinds, where each group starts
_COMBOS = np.array([[combo_index(a, b) if a != b else 0 for a in range(52)] for b in range(52)])


class Labels(NamedTuple):
    """The groups in the order that they are shown, and each hand's place among them."""

    names: list[str]
    numbers: Array


def read_grouping(by: object) -> str | None:
    """Read what to group by.

    >>> read_grouping("Pot type"), read_grouping("stakes"), read_grouping(None)
    ('pot_type', 'stake', None)
    """
    if by is None or (isinstance(by, str) and not by.strip()):
        return None
    word = re.sub(r"[\s_-]+", "_", by.strip().lower()) if isinstance(by, str) else ""
    for spelling in word, word.removesuffix("s"):
        if (name := _OTHER_NAMES.get(spelling, spelling)) in GROUPINGS:
            return name
    known = ", ".join(name.replace("_", "-") for name in GROUPINGS)
    raise InputError(f"by: cannot group by {quote(by)}; write one of {known}", "by")


def combos(plays: Plays) -> Array:
    """Return the hero's combo in each hand, or -1 if the cards are unknown or are an Omaha hand."""
    first, second = plays["first_card"], plays["second_card"]
    has_two = plays.of_game(lambda game: not read_game(game.game).is_omaha)
    return np.where(plays.has_hero & has_two & (first != NO_CARD), _COMBOS[first % 52, second % 52], -1)


def labels(plays: Plays, by: str) -> Labels:
    """Put each hand in its one group. A hand has several opponents, so `opponents_in` groups by those."""
    if by == "position":
        return Labels([*POSITIONS], plays["position"])
    if by == "pot_type":
        return Labels([*POT_TYPES], plays["pot_type"])
    if by == "hand":
        from runout.ranges.grid import CLASS_OF_COMBO, CLASSES

        return Labels([*CLASSES, UNKNOWN], np.append(CLASS_OF_COMBO, len(CLASSES))[combos(plays)])
    if by == "month":
        return _by_time(plays["time"] // 10**8, 6)
    if by == "day":
        return _by_time(plays["time"] // 10**6, 8)
    if by == "sitting":
        return _by_time(plays.sittings.starts, 12)
    if by == "tournament":
        return _by_tournament(plays)
    if by == "depth":
        names = [f"{low}-{high}" for low, high in pairwise(_DEPTHS)]
        return Labels([UNKNOWN, *names, f"{_DEPTHS[-1]}+"], _depth_groups(plays["depth"]))
    if by == "players":
        return Labels([str(count) for count in range(len(POSITIONS))], plays["players"])
    if by == "relative_position":
        had, last = plays["opportunities"] & IN_POSITION, plays["made"] & IN_POSITION
        return Labels([*RELATIVE_POSITIONS], np.where(last, 0, np.where(had, 1, 2)))
    name = _OF_GAME[by]
    games = sorted(plays.games, key=lambda game: (game.big_blind, game.small_blind) if by == "stake" else 0)
    places = {label: at for at, label in enumerate(dict.fromkeys(map(name, games)))}
    return Labels([*places], plays.of_game(lambda game: places[name(game)], int))


def _by_time(times: Array, digits: int) -> Labels:
    """Group by the first digits of times, and write those as in 2024-03-31 19:05."""
    found, numbers = np.unique(times, return_inverse=True)
    texts = [f"{time:0{digits}}" for time in found.tolist()]
    names = [f"{at[:4]}-{at[4:6]}-{at[6:8]} {at[8:10]}:{at[10:]}".rstrip("-: ") for at in texts]
    return Labels([name if time else UNKNOWN for name, time in zip(names, found, strict=True)], numbers)


def _depth_groups(depths: Array) -> Array:
    return np.where(depths > 0, np.searchsorted(_DEPTHS, depths, side="right"), 0)


def _by_tournament(plays: Plays) -> Labels:
    """Oldest first. A number that two sites use is followed by the site."""
    sites, site_of = labels(plays, "site")
    ids, id_of = np.unique(plays["tournament"], return_inverse=True)
    pairs = np.where(plays["tournament"] > 0, id_of * len(sites) + site_of, 0)
    by_time = np.argsort(plays["time"], kind="stable")
    found, firsts = np.unique(pairs[by_time], return_index=True)
    order = np.argsort(firsts)
    played = [(int(ids[pair // len(sites)]), sites[pair % len(sites)]) for pair in found[order].tolist()]
    uses = Counter(id for id, _ in played)
    titles = [f"{id} ({site})" if uses[id] > 1 else str(id) for id, site in played]
    names = [title if id else NONE for title, (id, _) in zip(titles, played, strict=True)]
    return Labels(names, np.argsort(order)[np.searchsorted(found, pairs)])


_OF_GAME: dict[str, Callable[[SiteGame], str]] = {
    "stake": lambda game: stake_name(to_decimal(game.small_blind), to_decimal(game.big_blind)),
    "game": lambda game: game.game,
    "site": lambda game: game.site,
    "currency": lambda game: game.currency,
    "hero": lambda game: game.hero or UNKNOWN,
}
