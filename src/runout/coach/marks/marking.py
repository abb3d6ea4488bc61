"""Marking many hands: which still wait, in what order, on which cores, and where their marks are kept."""

from __future__ import annotations

import json
import math
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import cached_property, partial
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple, TypeAlias

import numpy as np

from runout.betting.rake import Rake
from runout.coach.marks.chips import Conditions
from runout.coach.marks.hand import METHOD, Mark, mark_hand
from runout.coach.marks.rakes import rake_of_game
from runout.coach.prizes import last_table_prizes
from runout.engine import Effort
from runout.games import HOLDEM, read_game
from runout.history.hand import TOURNAMENT_CHIPS, Hand
from runout.parallel import map_in_order, share_cores
from runout.tracker.hand.heroes import ScreenNames
from runout.tracker.hand.positions import hand_positions
from runout.tracker.hand.statistics import SAW_FLOP
from runout.tracker.sources.database import Database, opened
from runout.tracker.sources.database.marks import KeptMarks, keep_marks, kept_marks
from runout.tracker.sources.entries import StoredCopy, merged_hands
from runout.tracker.sources.filters import Selection
from runout.tracker.sources.gathering import Hands
from runout.tracker.sources.held import combine
from runout.tracker.sources.table import Plays

Memory: TypeAlias = dict[bytes, bytes]  # the packed marks of hands that are not stored, by their text

_IN_CHIPS = (
    "tournament hands are marked in chips, which leaves out prizes and bounties; "
    "for a final table, import its summary or give the payouts"
)
_WITH_SUMMARIES = (
    "tournament hands are marked in chips, which leaves out prizes and bounties, except before the flop at "
    "a last table whose summary gives the prizes; each mark says which"
)
_WITH_PRIZES = (
    "tournament hands are marked for the prizes before the flop, as if the table had all the players left, "
    "and in chips after it; bounties are left out"
)
_MOST_SEATS_FOR_PRIZES = 4  # such a table solves in about a second, and a full one can take minutes
_QUICK_HANDS_TO_A_FLOP = 50  # hands that end for the hero before the flop, in one chunk of work
_QUICK_WORK = 0.01  # such a hand, beside one with a flop
_SECONDS_BETWEEN_WRITES = 2
_PART_IN_A_HAND = ("hero", "first_card", "second_card", "pot", "board", "net", "made", "bets", "actions")


class Task(NamedTuple):
    """A hand to mark, as it travels to a worker."""

    row: int
    copies: list[StoredCopy]
    place: int  # the hero's, among those who were dealt in
    conditions: Conditions

    def read(self) -> tuple[Hand, int]:
        """Return the hand, and the hero's place among its players."""
        hand = merged_hands(self.copies)[0].hand
        return hand, sorted(hand_positions(hand))[self.place]


def _mark_chunk(effort: Effort, tasks: list[Task]) -> list[tuple[int, bytes]]:
    return [(task.row, _packed(task, mark_hand(*task.read(), task.conditions, effort))) for task in tasks]


def _packed(task: Task, marks: list[Mark]) -> bytes:
    return zlib.compress(json.dumps([task.conditions.rake, marks], separators=(",", ":")).encode())


class Marking:
    """The hero's hands that pass some filters, and their marks. A hand is known by its row in `plays`."""

    def __init__(
        self,
        hands: Hands,
        names: ScreenNames,
        selection: Selection,
        prizes: tuple[float, ...],
        memory: Memory,
    ) -> None:
        self.hands, self._prizes, self._memory = hands, prizes, memory
        self.plays = plays = Plays(hands, names, whole=True)
        self.passed = selection.passing_in_any_game(plays)
        self.rows: list[int] = np.flatnonzero(self.passed & plays.has_hero).tolist()
        self._keys: list[bytes] = plays["key"].tolist()
        self._summary_prizes = {} if prizes else last_table_prizes(hands, plays)
        self._rakes: dict[int, Rake] = {}
        self._packed: dict[int, bytes] = {}
        self._unwritten: list[int] = []
        self._loose: dict[bytes | None, list[StoredCopy]] = {}
        with self._opened() as database:
            for copy in combine(hands.held, database, hands.effort).copies:
                self._loose.setdefault(copy.key, []).append(copy)
            stored = {kept[:3]: kept.marks for kept in kept_marks(database.connection)} if database else {}
        for row in self.rows:
            if self._keys[row] in self._loose:
                packed = memory.get(self._name_in_memory(row, self._loose[self._keys[row]]))
            else:
                packed = stored.get(self._name_in_database(row))
            if packed and _is_sound(packed):
                self._packed[row] = packed

    @property
    def marked(self) -> list[int]:
        return [row for row in self.rows if row in self._packed]

    @property
    def waiting(self) -> list[int]:
        return [row for row in self.rows if row not in self._packed]

    @property
    def done(self) -> float:
        """The share of the work that is done."""
        return 1 - self._work_in(self.waiting) / (self._work_in(self.rows) or 1)

    @cached_property
    def is_holdem(self) -> list[bool]:
        """For each row. The decisions of other games are listed as unmarked, and are in no rate."""
        is_holdem: list[bool] = self.plays.of_game(lambda game: read_game(game.game) == HOLDEM).tolist()
        return is_holdem

    def key(self, row: int) -> str:
        return self._keys[row].hex()

    def marks(self, row: int) -> list[Mark]:
        return [Mark(*fields) for fields in json.loads(zlib.decompress(self._packed[row]))[1]]

    def task(self, row: int) -> Task:
        """Return a hand with the conditions that it was marked under, or would be."""
        [task] = self._tasks([row])
        if row in self._packed:
            rake = json.loads(zlib.decompress(self._packed[row]))[0]
            return task._replace(conditions=task.conditions._replace(rake=Rake(*rake)))
        return task

    def assumptions(self, rows: Sequence[int]) -> tuple[str, ...]:
        """Say how the tournament hands among these are marked."""
        if not self.plays.of_game(lambda game: game.currency == TOURNAMENT_CHIPS)[rows].any():
            return ()
        if self._prizes:
            return (_WITH_PRIZES,)
        return (_IN_CHIPS if self._summary_prizes.keys().isdisjoint(rows) else _WITH_SUMMARIES,)

    def run(self, effort: Effort, scheduler: str | None = None) -> None:
        """Mark every hand that waits, on every core. If it is stopped, what is done is kept."""
        for_workers = Effort(threads=share_cores(effort.threads)[1])
        answers = map_in_order(
            partial(_mark_chunk, for_workers),
            self._chunks(),
            threads=effort.threads,
            scheduler=scheduler,
            cancel=effort.cancel,
            in_process=partial(_mark_chunk, effort._replace(progress=None)),
        )
        with closing(answers):
            self._collect(answers, effort, math.inf)

    def step(self, effort: Effort, seconds: float = math.inf) -> None:
        """Mark for about this long, in this process."""
        answers = (
            _mark_chunk(effort._replace(progress=None), [task]) for chunk in self._chunks() for task in chunk
        )
        self._collect(answers, effort, seconds)

    def keep(self, task: Task, marks: list[Mark]) -> None:
        """Keep the marks of a hand that was marked out of turn."""
        if task.row not in self._packed:
            self._take(task.row, _packed(task, marks))
            self._write()

    def _collect(self, answers: Iterator[list[tuple[int, bytes]]], effort: Effort, seconds: float) -> None:
        started = written = time.monotonic()
        work, left = self._work_in(self.rows) or 1, self._work_in(self.waiting)
        try:
            effort.report(1 - left / work)
            for answer in answers:
                for row, packed in answer:
                    self._take(row, packed)
                if time.monotonic() - written >= _SECONDS_BETWEEN_WRITES:
                    self._write()
                    written = time.monotonic()
                left -= self._work_in([row for row, _ in answer])
                effort.report(1 - left / work)
                if time.monotonic() - started >= seconds:
                    return
            effort.report(1.0)
        finally:
            self._write()

    def _take(self, row: int, packed: bytes) -> None:
        self._packed[row] = packed
        if copies := self._loose.get(self._keys[row]):
            self._memory[self._name_in_memory(row, copies)] = packed
        else:
            self._unwritten.append(row)

    def _write(self) -> None:
        rows, self._unwritten = self._unwritten, []
        if rows and self.hands.database:
            with opened(self.hands.database, Effort(), to_change=True) as database:
                marks = [KeptMarks(*self._name_in_database(row), self._packed[row]) for row in rows]
                keep_marks(database.connection, marks)

    def _chunks(self) -> Iterator[list[Task]]:
        """Yield the hands that wait, largest pots first.

        A hand that the hero leaves before the flop takes a moment, and most leaks are in those. So they have
        a queue of their own, and do not wait for every flop.
        """
        pots = (self.plays["pot"] / self.plays.big_blinds).tolist()
        waiting = sorted(self.waiting, key=lambda row: -pots[row])
        flops = (row for row in waiting if self._is_slow[row])
        others = (row for row in waiting if not self._is_slow[row])
        while rows := [*islice(others, _QUICK_HANDS_TO_A_FLOP), *islice(flops, 1)]:
            tasks = []
            for task in self._tasks(rows):
                # A hand that was marked while it was only held has just been kept.
                if packed := self._memory.get(self._name_in_memory(task.row, task.copies)):
                    self._take(task.row, packed)
                elif task.copies:
                    tasks.append(task)
            if tasks:
                yield tasks

    def _tasks(self, rows: Sequence[int]) -> list[Task]:
        with self._opened() as database:
            return [
                Task(
                    row,
                    self._loose.get(self._keys[row])
                    or (database.find("", self._keys[row]) if database else []),
                    int(self.plays["hero"][row]),
                    Conditions(self._rake(int(self.plays["game"][row])), *self._prizes_at(row)),
                )
                for row in rows
            ]

    def _opened(self) -> AbstractContextManager[Database | None]:
        path = self.hands.database
        return opened(path, Effort(cancel=self.hands.effort.cancel)) if path else nullcontext()

    @cached_property
    def _is_slow(self) -> list[bool]:
        """For each row: whether it needs a solve of its own, of a flop or of a table with prizes."""
        saw_flop = (self.plays["made"] & SAW_FLOP > 0).tolist()
        return [flop or all(self._prizes_at(row)) for row, flop in enumerate(saw_flop)]

    def _prizes_at(self, row: int) -> tuple[tuple[float, ...], bool]:
        """Return the prizes that a hand is played for, and whether its table is solved for them."""
        if self._prizes and self.plays.games[self.plays["game"][row]].currency == TOURNAMENT_CHIPS:
            return self._prizes, True
        prizes = self._summary_prizes.get(row, ())
        return prizes, bool(prizes and self.plays["players"][row] <= _MOST_SEATS_FOR_PRIZES)

    def _work_in(self, rows: Sequence[int]) -> float:
        return sum(1.0 if self._is_slow[row] else _QUICK_WORK for row in rows)

    def _settings(self, row: int) -> str:
        prizes, is_solved = self._prizes_at(row)
        if not prizes:
            return f"method {METHOD}"
        return f"method {METHOD}, prizes {json.dumps(prizes)}{'' if is_solved else ' for all-ins'}"

    @cached_property
    def _parts(self) -> list[tuple[object, ...]]:
        return [*zip(*(self.plays[field].tolist() for field in _PART_IN_A_HAND), strict=True)]

    def _name_in_database(self, row: int) -> tuple[bytes, bytes, str]:
        """A better copy may show the hero's cards, and a deleted hand's key may pass to another."""
        seat = bytes([self.plays["hero"][row]]) + zlib.crc32(repr(self._parts[row]).encode()).to_bytes(4)
        return self._keys[row], seat, self._settings(row)

    def _name_in_memory(self, row: int, copies: list[StoredCopy]) -> bytes:
        texts = sorted(copy.text.packed[:-4] for copy in copies)  # without the checksum of where it was found
        whose = f"{self.plays['hero'][row]} {self._settings(row)}".encode()
        return blake2b(b"".join([*texts, whose]), digest_size=16).digest()

    def _rake(self, game: int) -> Rake:
        if game not in self._rakes:
            self._rakes[game] = rake_of_game(self.plays, game)
        return self._rakes[game]


def _is_sound(packed: object) -> bool:
    """Damaged marks are simply made again."""
    with suppress(zlib.error):
        return isinstance(packed, bytes) and bool(zlib.decompress(packed))
    return False
