"""A connection that waits for its turn where Ctrl-C can reach it, and the rows that it gives, checked."""

from __future__ import annotations

import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from runout.engine.effort import Cancel, Effort
from runout.tracker.sources.blocks import Block
from runout.tracker.sources.entries import StoredCopy
from runout.tracker.sources.stored_text import Text

SECONDS_TO_WAIT = 60
_SECONDS_AT_A_TIME = 0.05  # while SQLite waits, Python hears no signal

DAMAGED = (
    "is damaged; it has not been changed. Put back a copy, or save what can be read with "
    "`runout export --salvage`, move the file away and import your hands again"
)
TEXT = "file, line, reader, id, context, text"
ENTRY = f"family, key, number, {TEXT}"
BLOCK = "whole_crc, games, plays, seats, names, ids"
_TEXT_TYPES = (str, int, str, str | None, str, bytes)


class Refused(Exception):
    """A file that must be left alone. The message follows its name."""


class Connection:
    def __init__(
        self, path: Path | str, cancel: Cancel | None, seconds_to_wait: float = SECONDS_TO_WAIT
    ) -> None:
        self.sqlite = sqlite3.connect(path, _SECONDS_AT_A_TIME, isolation_level=None)
        self._effort, self._seconds_to_wait = Effort(cancel=cancel), seconds_to_wait

    def close(self) -> None:
        self.sqlite.close()

    def run(self, statement: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
        """Run a statement, as soon as no other program has the file locked."""
        deadline = None
        while True:
            try:
                return self.sqlite.execute(statement, values)
            except sqlite3.OperationalError as error:
                deadline = deadline or time.monotonic() + self._seconds_to_wait
                if fault_code(error) != sqlite3.SQLITE_BUSY:
                    raise
                if time.monotonic() > deadline:
                    raise Refused(
                        f"has been in use by another program for {self._seconds_to_wait:g} seconds; try again"
                    ) from None
            self._effort.report(0)

    def value(self, query: str, values: Sequence[object] = ()) -> Any:
        row = self.run(query, values).fetchone()
        if row is None or row[0] is None:
            raise Refused(DAMAGED)
        return row[0]

    @contextmanager
    def reading(self) -> Iterator[None]:
        """See the file as it is at one moment."""
        self.run("BEGIN DEFERRED")
        with self.sqlite:  # which ends the transaction
            yield

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Make changes whole or not at all. The lock is taken at the start, so nothing waits half-way."""
        self.run("BEGIN EXCLUSIVE")
        with self.sqlite:  # which commits, or rolls back
            before = self.sqlite.total_changes
            yield
            if self.sqlite.total_changes != before:
                self.run("UPDATE edition SET revision = random()")


def fault_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def text_of(row: Sequence[Any]) -> Text:
    """Return the columns of `TEXT`, if they have their types."""
    if not all(map(isinstance, row, _TEXT_TYPES)):
        raise Refused(DAMAGED)
    return Text(*row)


def entry_of(row: Sequence[Any]) -> StoredCopy:
    """Return the columns of `ENTRY`. SQLite checks its own structure, but not what is in a row."""
    family, key, number, *columns = row
    if not isinstance(key, bytes | None) or not (text := text_of(columns)).is_sound():
        raise Refused(DAMAGED)
    return StoredCopy(family, text, None, key, number)


def block_of(row: Sequence[Any]) -> Block:
    """Return a block from its checksum and its parts."""
    crc, *parts = row
    if not all(isinstance(part, bytes) for part in parts) or checksum(parts) != crc:
        raise Refused(DAMAGED)
    return Block(*parts)


def checksum(parts: Iterable[bytes]) -> int:
    crc = 0
    for part in parts:
        crc = zlib.crc32(part, crc)
    return crc
