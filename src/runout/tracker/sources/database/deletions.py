"""Deleted hands, which stay in the file until the player restores them or says to forget them."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from runout.display import Record
from runout.engine.effort import Effort
from runout.tracker.sources.blocks import pack, unpack
from runout.tracker.sources.database.connection import BLOCK, ENTRY, block_of, checksum, entry_of
from runout.tracker.sources.database.hands import Database
from runout.tracker.sources.entries import StoredCopy, read_again


@dataclass(frozen=True, slots=True)
class Deletion(Record):
    """A deletion that can be undone. No number is used twice."""

    number: int
    hands: int
    summaries: int  # of tournaments


class Deletions:
    """Whatever changes them must be called within `connection.changing()`."""

    def __init__(self, database: Database) -> None:
        self._database, self._run = database, database.connection.run

    def listed(self) -> list[Deletion]:
        """Return them, oldest first."""
        rows = self._run("SELECT number, hands FROM deletions ORDER BY number").fetchall()
        return [Deletion(number, hands, self._database.summaries.count(number)) for number, hands in rows]

    def delete(self, keys: Collection[bytes] | None, summaries: Collection[int] = ()) -> Deletion | None:
        """Set aside these summaries, and these hands or else all. Return None if there is nothing."""
        database = self._database
        if keys is None:
            blocks = {number for (number,) in self._run("SELECT number FROM blocks")}
        else:
            blocks = database.blocks_with(keys)
        if not blocks and not summaries and (keys is not None or not database.skipped):
            return None
        deletion, count = self._run("INSERT INTO deletions (hands) VALUES (0)").lastrowid or 0, 0
        for number in sorted(blocks):
            hands = database.take_figures(number, keys)
            block = pack(hands)
            self._run(
                f"INSERT INTO deleted_blocks (deletion, {BLOCK}) VALUES (?, ?, ?, ?, ?, ?, ?)",
                [deletion, checksum(block), *block],
            )
            self._set_aside(deletion, "key", [hand.key for hand in hands])
            count += len(hands)
        if keys is None:
            self._set_aside(deletion, "number", [at for (at,) in self._run("SELECT number FROM hands")])
        self._run("UPDATE deletions SET hands = ? WHERE number = ?", [count, deletion])
        database.summaries.delete(deletion, summaries)
        return Deletion(deletion, count, len(summaries))

    def restore(self, deletion: int, effort: Effort) -> tuple[int, int]:
        """Undo a deletion, and count the hands and summaries that had not been imported again meanwhile."""
        summaries = self._database.summaries.restore(deletion)
        return self._database.add(self._taken_back(deletion, effort)), summaries

    def forget(self, deletion: int) -> None:
        """Erase a deletion's hands and summaries from the file."""
        self._database.summaries.forget(deletion)
        self._run("DELETE FROM deleted_hands WHERE deletion = ?", [deletion])
        self._run("DELETE FROM deleted_blocks WHERE deletion = ?", [deletion])
        self._run("DELETE FROM deletions WHERE number = ?", [deletion])

    def _set_aside(self, deletion: int, column: str, values: list[bytes] | list[int]) -> None:
        """Move rows one by one, so that each fills the room that the last has left."""
        move = (
            f"INSERT INTO deleted_hands (deletion, {ENTRY}) SELECT ?, {ENTRY} FROM hands WHERE {column} = ?"
        )
        for value in values:
            self._run(move, [deletion, value])
            self._run(f"DELETE FROM hands WHERE {column} = ?", [value])

    def _taken_back(self, deletion: int, effort: Effort) -> Iterator[StoredCopy]:
        """Yield a deletion's copies. Only those with no figures from this release are read again."""
        total = self._database.connection.value(
            "SELECT count(*) FROM deleted_hands WHERE deletion = ?", [deletion]
        )
        done = 0
        for number in self._numbers("deleted_blocks", deletion):
            effort.report(done / max(total, 1))
            row = self._run(f"SELECT {BLOCK} FROM deleted_blocks WHERE number = ?", [number]).fetchone()
            for figures in unpack(block_of(row)):
                copies = self._take("deletion = ? AND key = ?", deletion, figures.key)
                done += len(copies)
                yield from (
                    [copies[0]._replace(figures=figures)] if len(copies) == 1 else map(read_again, copies)
                )
        for at, number in enumerate(self._numbers("deleted_hands", deletion)):
            if not at % 200:
                effort.report((done + at) / total)
            yield from map(read_again, self._take("number = ?", number))
        self.forget(deletion)

    def _numbers(self, table: str, deletion: int) -> list[int]:
        rows = self._run(f"SELECT number FROM {table} WHERE deletion = ? ORDER BY number", [deletion])
        return [number for (number,) in rows]

    def _take(self, condition: str, *values: object) -> list[StoredCopy]:
        rows = self._run(f"SELECT {ENTRY} FROM deleted_hands WHERE {condition} ORDER BY number", values)
        copies = [entry_of(row) for row in rows]
        self._run(f"DELETE FROM deleted_hands WHERE {condition}", values)
        return copies
