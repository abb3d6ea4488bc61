"""Many hands as arrays, with a row for each hand and the hero's part in it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from runout.tracker.hand.heroes import ScreenNames
from runout.tracker.sources.blocks import HAND_FIELDS, NO_HERO, SEAT_FIELDS, Block, SiteGame, unpack
from runout.tracker.sources.gathering import Hands
from runout.tracker.sources.sittings import Sittings, find_sittings

Array: TypeAlias = NDArray[Any]


def _record(fields: Iterable[tuple[str, str]]) -> np.dtype[np.void]:
    return np.dtype([(name, f"V{code[:-1]}" if code[-1] == "s" else f"<{code}") for name, code in fields])


_SEAT_BYTES = _record(SEAT_FIELDS).itemsize
_PLAY = _record((("game", "I"), *HAND_FIELDS, *SEAT_FIELDS))


class Plays:
    """The hands that a question is about. `plays["net"]` is a column; the fields are those of a block."""

    def __init__(self, hands: Hands, names: ScreenNames, *, whole: bool = False) -> None:
        """Unless `whole`, the hands' ids and other players may be missing."""
        stored, loose, self.duplicates, self.notices = hands.load(whole=whole or bool(names.typed))
        self._hands, self._names, self._blocks = hands, names, [*stored, *loose]
        self._rows = np.frombuffer(bytearray().join(block.plays for block in self._blocks), _PLAY)
        self._columns: dict[str, Array] = {}
        self._totals: dict[str, Array] = {}
        self._like_names: list[str] = []
        self.games = self._number_games()
        self.stored = _count(stored)  # these come first
        if names.typed:
            self._take_seats(names)
        self.has_hero = self["hero"] != NO_HERO
        if names.typed and not self.has_hero.any() and len(self):
            names.check_found([], self._table(0))

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, field: str) -> Array:
        if field not in self._columns:
            self._columns[field] = np.ascontiguousarray(self._rows[field])
        return self._columns[field]

    def row(self, at: int) -> dict[str, Any]:
        """Return one hand's fields."""
        return dict(zip(_PLAY.names or (), self._rows[at].tolist(), strict=True))

    @property
    def is_hero_named(self) -> bool:
        return bool(self._names.typed)

    def by_currency(self, picked: Array) -> list[tuple[str, Array]]:
        """Return the rows of the hands that are picked, in each currency, most hands first."""
        currencies = [*dict.fromkeys(game.currency for game in self.games)]
        numbers = self.of_game(lambda game: currencies.index(game.currency), int)
        parts = [
            (currency, np.flatnonzero(picked & (numbers == at))) for at, currency in enumerate(currencies)
        ]
        return sorted([part for part in parts if len(part[1])], key=lambda part: -len(part[1]))

    def heroes(self, passed: Array) -> list[str]:
        """Return the hero's names in these hands, and add notices of who is counted and who is not."""
        played = np.flatnonzero(np.bincount(self["game"][passed & self.has_hero]))
        heroes = [*dict.fromkeys(str(self.games[game].hero) for game in played)]
        without = np.flatnonzero(passed & ~self.has_hero)
        table = self._table(int(without[0])) if len(without) and not self._names.typed else []
        self.notices += self._names.notices(heroes, len(without), table, self._like_names)
        return heroes

    def of_game(self, value: Callable[[SiteGame], Any], kind: type = bool) -> Array:
        """Return a column of something that depends only on the game."""
        column: Array = np.array([value(game) for game in self.games], kind)[self["game"]]
        return column

    @cached_property
    def big_blinds(self) -> Array:
        return self.of_game(lambda game: game.big_blind, float)

    @cached_property
    def sittings(self) -> Sittings:
        known = self.has_hero & (self["time"] > 0)
        codes = [*dict.fromkeys(game.game for game in self.games)]  # each game has its own hourly rate
        numbers = self.of_game(lambda game: codes.index(game.game), int)
        timed = [part for at in range(len(codes)) for part in self.by_currency(known & (numbers == at))]
        return find_sittings(self["time"], [rows for _, rows in timed])

    @cached_property
    def ids(self) -> list[str | None]:
        return [id for block in self._blocks for id in json.loads(block.ids)]

    @cached_property
    def players(self) -> tuple[list[str], Array, Array]:
        """Every name; and for each seat of each hand, its player's place among them, and the hand's row."""
        numbers: dict[str, int] = {}
        parts = [np.empty(0, np.int32)]
        for block in self._blocks:
            own = [numbers.setdefault(name, len(numbers)) for name in json.loads(block.names)]
            parts.append(np.array(own, np.int32)[np.frombuffer(block.split_seats()[1], "<H")])
        players = np.concatenate(parts)
        return [*numbers], players, np.repeat(np.arange(len(self), dtype=np.int32), self["players"])

    def table_total(self, field: str) -> Array:
        """Return a column of a seat's field, added up over all who were dealt into each hand."""
        if field not in self._totals:
            seats = b"".join(block.split_seats()[0] for block in self._blocks)
            each = np.frombuffer(seats, _record(SEAT_FIELDS))[field]
            self._totals[field] = np.add.reduceat(each, self._first_seats)
        return self._totals[field]

    @property
    def _first_seats(self) -> Array:
        first: Array = np.cumsum(self["players"], dtype=np.intp) - self["players"]
        return first

    def other_seats(self) -> tuple[list[str], Array, Array]:
        """Return `players` without the hero's seats."""
        names, players, rows = self.players
        others = np.ones(len(players), bool)
        others[(self._first_seats + self["hero"])[self["hero"] != NO_HERO]] = False
        return names, players[others], rows[others]

    def _number_games(self) -> list[SiteGame]:
        """Each block numbers its own games. Number them all together."""
        numbers: dict[SiteGame, int] = {}
        column, start = self._rows["game"], 0
        for block in self._blocks:
            own = [numbers.setdefault(SiteGame(*game), len(numbers)) for game in json.loads(block.games)]
            part = column[start : start + _count([block])]
            part[:] = np.array(own)[part]
            start += len(part)
        return [*numbers]

    def _take_seats(self, wanted: ScreenNames) -> None:
        """Make a named player the hero of each hand that has them, and leave the other hands with none."""
        names, players, hand_of = self.players
        self._like_names = wanted.like_names(set(names))
        wanted = wanted.narrowed(set(names))
        ranks = np.array([wanted.rank(name) for name in names], np.uint8)[players]
        seats = np.flatnonzero(ranks)
        seats = seats[np.argsort(ranks[seats], kind="stable")]
        rows, best = np.unique(hand_of[seats], return_index=True)
        seats = seats[best]
        seat_bytes = self._rows.view(np.uint8).reshape(-1, _PLAY.itemsize)[:, -_SEAT_BYTES:]
        seat_bytes[:] = 0
        start = 0
        for block in self._blocks:
            own = np.frombuffer(block.split_seats()[0], np.uint8).reshape(-1, _SEAT_BYTES)
            here = slice(*np.searchsorted(seats, [start, start + len(own)]))
            seat_bytes[rows[here]] = own[seats[here] - start]
            start += len(own)
        self._rows["hero"] = NO_HERO
        self._rows["hero"][rows] = seats - self._first_seats[rows]

        heroes = np.zeros(len(self), np.int64)
        heroes[rows] = players[seats] + 1
        named = [None, *names]
        pairs, self._rows["game"] = np.unique(heroes << 32 | self._rows["game"], return_inverse=True)
        self.games = [
            self.games[pair & 0xFFFFFFFF]._replace(hero=named[pair >> 32]) for pair in pairs.tolist()
        ]
        self._columns.clear()

    def _table(self, row: int) -> list[str]:
        """Return a hand's players."""
        blocks = self._blocks
        if not blocks[0].names:
            stored, loose, *_ = self._hands.load(whole=True)
            blocks = [*stored, *loose]
        for block in blocks:
            if row < _count([block]):
                return next(islice(unpack(block), row, None)).names
            row -= _count([block])
        return []


def _count(blocks: Iterable[Block]) -> int:
    return sum(len(block.plays) for block in blocks) // _PLAY.itemsize
