"""Which hands a question counts."""

from __future__ import annotations

import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

import numpy as np
from typing_extensions import TypedDict  # pydantic describes no other before Python 3.12

from runout.betting.positions import spell_position
from runout.errors import InputError, quote
from runout.games import read_game
from runout.history.hand import Unreadable
from runout.history.money import read_amount, read_currency
from runout.reading.amounts import place_of
from runout.tracker.formatting import listed
from runout.tracker.hand.heroes import read_names
from runout.tracker.hand.positions import POSITIONS
from runout.tracker.hand.statistics import BITS, POT_TYPES, SPECIAL_POTS
from runout.tracker.sources import table_filters
from runout.tracker.sources.blocks import NO_CARD
from runout.tracker.sources.filter_text import (
    filter_values,
    plain_currency,
    plain_name,
    time_span,
    times_allowed,
)
from runout.tracker.sources.groupings import NONE, RELATIVE_POSITIONS, UNKNOWN, WHOLE_TABLES, combos, labels
from runout.tracker.sources.one_game import OneGame, choose_game, keep_game
from runout.tracker.sources.opponents import opponents_in
from runout.tracker.sources.table import Array, Plays

_Test: TypeAlias = table_filters.Test
_Texts: TypeAlias = str | Sequence[str] | None
_Counts: TypeAlias = str | int | Sequence[str | int] | None


class Filters(TypedDict, total=False):
    """A hand must pass each filter. Where one has several values, any will do."""

    position: _Texts  # such as BTN
    hand: _Texts  # a range of starting hands, such as AKs or 22+
    pot_type: _Texts  # limped, single-raised, 3-bet, 4-bet+, walk or bomb
    special: _Texts  # pots that are straddled, bomb or splash, or none of those
    relative_position: _Texts  # on the flop: in, out or neither
    players: _Counts  # how many were dealt in, such as 6 or 2-3
    depth: _Counts  # the effective stack in big blinds, such as 10-20 or 100+
    tournament: _Counts  # its number at the site
    stake: _Texts  # such as 0.50/1
    game: _Texts  # holdem, omaha, omaha5, omaha6, those with -hi-lo, or short-deck
    site: _Texts
    currency: _Texts
    month: _Texts  # such as 2024-03
    day: _Texts | datetime.date
    sitting: _Texts  # when it began, such as 2024-03-01 19:05
    since: str | datetime.date | None  # the first day
    until: str | datetime.date | None  # the last day
    opponent: _Texts  # was dealt in
    made: _Texts  # a statistic that the hero made, such as three_bet
    missed: _Texts  # one that the hero had the opportunity for, and did not make
    opportunity: _Texts  # either
    search: _Texts  # part of an id or of a player's name, or starting hands
    id: _Texts  # a hand's whole id, or its key


_LISTED_IF_NONE_PASS = ("game", "stake", "site", "currency", "month", "sitting", "tournament")
_MINUTE = re.compile(r"(.+)[ T]([01]?[0-9]|2[0-3]):([0-5][0-9])")
_OTHER_NAMES = {
    "srp": "single-raised",
    "3bet": "three_bet",
    "foldto3bet": "fold_to_three_bet",
    "4bet": "four_bet",
    "foldto4bet": "fold_to_four_bet",
    "donk": "lead",
    "donkbet": "lead",
    "straddle": "straddled",
    "ip": "in",
    "inposition": "in",
    "oop": "out",
    "outofposition": "out",
    "rfi": "raise_first_in",
    "wtsd": "went_to_showdown",
}


class Selection:
    """Filters that have been read."""

    def __init__(self, filters: Mapping[str, object] | None) -> None:
        if not isinstance(filters, Mapping | None):
            raise InputError(f"filters: give an object, not {quote(filters)}", "filters")
        self._tests: dict[str, list[_Test]] = {}
        for field, given in (filters or {}).items():
            if field not in _READERS:
                raise InputError(f"there is no filter {quote(field)}; there are {', '.join(_READERS)}", field)
            if tests := [_READERS[field](text, field) for text in filter_values(given, field)]:
                self._tests[field] = tests

    def __bool__(self) -> bool:
        return bool(self._tests)

    @property
    def needs_whole(self) -> bool:
        """Whether a filter looks at the hands' ids or other players, which most reports do not load."""
        return bool(self._tests.keys() & {"opponent", "search", "id"})

    @property
    def keeps_tables_whole(self) -> bool:
        """Whether the hands that pass were played one after another, so that they have an hourly rate."""
        return self._tests.keys() <= WHOLE_TABLES

    def game(self, plays: Plays) -> OneGame:
        """Return the one game that a report on these hands is about."""
        tests = self._tests.get("game", [lambda plays: np.ones(len(plays), bool)])
        return choose_game(plays, np.logical_or.reduce([test(plays) for test in tests]))

    def passing(self, plays: Plays) -> Array:
        """Return whether each hand passes and is of the report's game, so that its figures add up."""
        passed = self.passing_in_any_game(plays)
        if len({game.game for game in plays.games}) < 2:
            return passed
        return keep_game(plays, passed, self.game(plays).code)

    def passing_in_any_game(self, plays: Plays) -> Array:
        """Return whether each hand passes, and add a notice for each filter that no hand passes.

        A hero who is named is a filter too.
        """
        passed = plays.has_hero.copy() if plays.is_hero_named else np.ones(len(plays), bool)
        for field, tests in self._tests.items():
            own = np.logical_or.reduce([test(plays) for test in tests])
            passed &= own
            if field in _LISTED_IF_NONE_PASS and len(plays) and not own.any():
                there = listed(labels(plays, field).names, 10)
                plays.notices.append(f"no hand has that {field}; there are {there}")
            if field == "hand" and any(read_game(game.game).is_omaha for game in plays.games):
                plays.notices.append("the hand filter takes two cards, so no Omaha hand passes it")
        return passed


def _one_of(known: Sequence[str], text: str, field: str) -> str:
    for name in known:
        if plain_name(name) == plain_name(text) or name == _OTHER_NAMES.get(plain_name(text)):
            return name
    raise InputError(f"{place_of(field)}: cannot read {quote(text)}; write one of {', '.join(known)}", field)


def _position(text: str, field: str) -> _Test:
    number = POSITIONS.index(_one_of(POSITIONS, spell_position(text), field))
    return lambda plays: plays.has_hero & (plays["position"] == number)


def _pot_type(text: str, field: str) -> _Test:
    number = POT_TYPES.index(_one_of(POT_TYPES, text, field))
    return lambda plays: plays["pot_type"] == number


def _special(text: str, field: str) -> _Test:
    bit = SPECIAL_POTS.get(_one_of([*SPECIAL_POTS, NONE], text, field))
    if bit is None:
        return lambda plays: plays["special"] == 0
    return lambda plays: (plays["special"] & bit) != 0


def _relative_position(text: str, field: str) -> _Test:
    number = RELATIVE_POSITIONS.index(_one_of(RELATIVE_POSITIONS, text, field))
    return lambda plays: plays.has_hero & (labels(plays, field).numbers == number)


def _hand(text: str, field: str) -> _Test:
    from runout.ranges import read_weights

    if text.lower() == UNKNOWN:
        return lambda plays: plays.has_hero & (plays["first_card"] == NO_CARD)
    try:
        held = np.append(read_weights(text)[0] > 0, False)  # the last is for -1, which is no combo
    except InputError as error:
        raise InputError(f"hand: {error}", field) from None
    return lambda plays: held[combos(plays)]


def _stake(text: str, field: str) -> _Test:
    try:
        small, big = map(read_amount, re.sub(r"(?<![0-9])\.", "0.", text).split("/"))
    except (Unreadable, ValueError):
        raise InputError(f"stake: write both blinds, such as 0.50/1, not {quote(text)}", field) from None
    currency = read_currency(text)
    return lambda plays: plays.of_game(
        lambda game: (game.small_blind, game.big_blind) == (small, big) and currency in (None, game.currency)
    )


def _game(text: str, _: str) -> _Test:
    code = read_game(text).code
    return lambda plays: plays.of_game(lambda game: game.game == code)


def _site(text: str, _: str) -> _Test:
    return lambda plays: plays.of_game(lambda game: plain_name(game.site) == plain_name(text))


def _currency(text: str, _: str) -> _Test:
    wanted = plain_currency(text)
    return lambda plays: plays.of_game(lambda game: plain_name(game.currency) == wanted)


def _dates(text: str, field: str) -> _Test:
    first, last = times_allowed(text, field)
    return lambda plays: (plays["time"] >= first) & (plays["time"] <= last)


def _sitting(text: str, field: str) -> _Test:
    """Read the minute at which a sitting began, or a day for all that began on it."""
    if text.lower() == UNKNOWN:
        first = last = 0
    elif match := _MINUTE.fullmatch(text):
        first = last = time_span(match[1], field)[0] // 100 + 100 * int(match[2]) + int(match[3])
    else:
        first, last = (time // 100 for time in time_span(text, field))
    return lambda plays: plays.has_hero & (plays.sittings.starts >= first) & (plays.sittings.starts <= last)


def _seated(matches: Callable[[str], object], plays: Plays) -> Array:
    names, players, rows = plays.other_seats()
    found = np.zeros(len(plays), bool)
    found[rows[np.array([bool(matches(name)) for name in names], bool)[players]]] = True
    return found


def _opponent(text: str, field: str) -> _Test:
    wanted = read_names(text, field)

    def test(plays: Plays) -> Array:
        opponents, found = opponents_in(plays), np.zeros(len(plays), bool)
        found[opponents.rows[opponents.named(wanted)[opponents.players]]] = True
        return found

    return test


def _statistic(text: str, field: str) -> _Test:
    bit = BITS[_one_of([*BITS], text, field)]

    def test(plays: Plays) -> Array:
        had, made = plays["opportunities"], plays["made"]
        picked: Array = {"made": made, "missed": had & ~made, "opportunity": had}[field] & bit != 0
        return picked

    return test


def _search(text: str, field: str) -> _Test:
    with suppress(InputError):
        if not text.isdigit() or len(text) == 2:  # 99 is a hand, and 991 part of an id
            return _hand(text, field)
    part = text.casefold().removeprefix("#")
    return lambda plays: (
        _seated(lambda name: part in name.casefold(), plays)
        | np.array([part in (id or "").casefold() for id in plays.ids], bool)
    )


def _id(text: str, _: str) -> _Test:
    wanted = text.removeprefix("#")
    return lambda plays: np.array(
        [wanted in (id, key.hex()) for id, key in zip(plays.ids, plays["key"].tolist(), strict=True)], bool
    )


_READERS: dict[str, Callable[[str, str], _Test]] = {
    "position": _position,
    "hand": _hand,
    "pot_type": _pot_type,
    "special": _special,
    "relative_position": _relative_position,
    "players": table_filters.players,
    "depth": table_filters.depth,
    "tournament": table_filters.tournament,
    "stake": _stake,
    "game": _game,
    "site": _site,
    "currency": _currency,
    "month": _dates,
    "day": _dates,
    "sitting": _sitting,
    "since": _dates,
    "until": _dates,
    "opponent": _opponent,
    "made": _statistic,
    "missed": _statistic,
    "opportunity": _statistic,
    "search": _search,
    "id": _id,
}
