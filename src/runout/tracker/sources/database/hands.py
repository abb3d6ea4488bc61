"""The stored hands. The table `hands` holds the text of each copy, and all else is worked out from that."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Collection, Iterable, Iterator

import runout
from runout.engine.effort import Effort
from runout.tracker.hand.heroes import ScreenNames, read_names
from runout.tracker.sources import blocks
from runout.tracker.sources.blocks import (
    PLAY_BYTES,
    Block,
    Figures,
    SiteGame,
    in_blocks,
    pack,
    unpack,
    with_hero,
)
from runout.tracker.sources.database import schema
from runout.tracker.sources.database.connection import (
    BLOCK,
    DAMAGED,
    ENTRY,
    Connection,
    Refused,
    block_of,
    checksum,
    entry_of,
)
from runout.tracker.sources.database.summaries import Summaries
from runout.tracker.sources.entries import StoredCopy, changes, read_again

# Before a write, a file up to this size is checked whole. A larger one would make every small write slow,
# so there each row and block is checked when it is used.
_BYTES_CHECKED_WHOLE = 500_000
_LAST_NUMBER = """SELECT max(
    (SELECT coalesce(max(number), 0) FROM hands), (SELECT coalesce(max(number), 0) FROM deleted_hands)
)"""


class Database:
    """An open database. Whatever changes it must be called within `connection.changing()`."""

    def __init__(self, connection: Connection, effort: Effort, to_change: bool) -> None:
        self.connection, self._run = connection, connection.run
        self.summaries = Summaries(connection)
        with connection.reading():
            current = schema.is_latest(connection) and self._is_fresh()
            size = connection.value("PRAGMA page_count") * connection.value("PRAGMA page_size")
            if not current or (to_change and size <= _BYTES_CHECKED_WHOLE):
                self._check(rows=current)  # an old file's rows are checked as they are read again
        if to_change or not current:
            self._run("PRAGMA secure_delete = ON")
        if not size:
            self._run("PRAGMA auto_vacuum = FULL")  # so that forgetting gives the room back
        if not current:
            with connection.changing():
                schema.migrate(connection)
                if not self._is_fresh():
                    self.read_again(effort)

    @property
    def count(self) -> int:
        """How many hands have figures."""
        return int(self.connection.value("SELECT total(length(plays)) FROM blocks")) // PLAY_BYTES

    @property
    def skipped(self) -> int:
        """How many hands are kept only as text."""
        return int(self.connection.value("SELECT count(*) FROM hands WHERE block IS NULL"))

    @property
    def unread(self) -> int:
        """How many skipped hands an earlier release could read."""
        return int(self.connection.value("SELECT count(DISTINCT key) FROM hands WHERE block IS NULL"))

    @property
    def revision(self) -> int:
        """A random number that is drawn again at every change."""
        return int(self.connection.value("SELECT revision FROM edition"))

    @property
    def hero_names(self) -> list[str]:
        """The names that the player has given for hands with no clear hero, oldest first."""
        return [name for (name,) in self._run("SELECT name FROM heroes ORDER BY number")]

    @property
    def heroes(self) -> list[ScreenNames]:
        return [read_names(name) for name in self.hero_names]

    def heroes_of_hands(self) -> set[str]:
        """Return every name under which the hero played a stored hand."""
        blocks = self.blocks(whole=False).values()
        games = (SiteGame(*game) for block in blocks for game in json.loads(block.games))
        return {game.hero for game in games if game.hero}

    def keys(self) -> list[bytes]:
        """Return the key of every hand that has figures."""
        return [key for (key,) in self._run("SELECT DISTINCT key FROM hands WHERE block IS NOT NULL")]

    def keys_named(self, id: str, key: bytes | None) -> list[bytes]:
        query = "SELECT key FROM hands WHERE (id = ? OR key = ?) AND block IS NOT NULL"
        return [key for (key,) in self._run(query, [id, key])]

    def blocks(self, *, whole: bool) -> dict[int, Block]:
        """Return the figures of every hand, oldest import first, by the number of their block."""
        columns = BLOCK if whole else "plays_crc, games, plays"
        rows = self._run(f"SELECT number, {columns} FROM blocks ORDER BY number")
        return {number: block_of(row) for number, *row in rows}

    def block(self, number: int) -> Block:
        row = self._run(f"SELECT {BLOCK} FROM blocks WHERE number = ?", [number]).fetchone()
        if row is None:
            raise Refused(DAMAGED)
        return block_of(row)

    def blocks_with(self, keys: Iterable[bytes]) -> set[int]:
        query = "SELECT block FROM hands WHERE key = ? AND block IS NOT NULL"
        return {number for key in keys for (number,) in self._run(query, [key])}

    def copies(self, keys: Collection[bytes] | None = None) -> Iterator[StoredCopy]:
        """Yield the copies of these hands, or all that there are, in the order that they were added."""
        for row in self._run(f"SELECT {ENTRY} FROM hands ORDER BY number"):
            if keys is None or row[1] in keys:
                yield entry_of(row)

    def family(self, family: bytes) -> list[StoredCopy]:
        return self._where("family", family)

    def find(self, id: str, key: bytes | None) -> list[StoredCopy]:
        """Return the copies of the hand with this key, or else of those with this id."""
        return self._where("key", key) or self._where("id", id)

    def add(self, entries: Iterable[StoredCopy]) -> int:
        """Store the copies that are new, and work out again each hand that has one. Count the new hands."""
        added, heroes = 0, self.heroes
        for some in in_blocks(entries):
            last = self.connection.value(_LAST_NUMBER)
            numbered = [entry._replace(number=entry.number or last + at) for at, entry in enumerate(some, 1)]
            known = {family: self.family(family) for family in {entry.family for entry in some}}
            changed = list(changes(numbered, known.__getitem__))
            families = {change.copies[0].family for change in changed}
            replaced = {copy.key for family in families for copy in known[family] if copy.key}
            for number in self.blocks_with(replaced):
                self.take_figures(number, replaced)
            hands = [change.figures for change in changed if change.figures]
            block = self._put([with_hero(hand, heroes) for hand in hands])
            self.connection.sqlite.executemany(
                f"REPLACE INTO hands (block, {ENTRY}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    (block if figures else None, copy.family, copy.key, copy.number, *copy.text)
                    for figures, copies in changed
                    for copy in copies
                ],
            )
            added += len(hands) - len(replaced)
        return added

    def take_figures(self, number: int, keys: Collection[bytes] | None) -> list[Figures]:
        """Take these hands, or all, out of a block, and return them."""
        hands = list(unpack(self.block(number)))
        self._run("DELETE FROM blocks WHERE number = ?", [number])
        if keys is None:
            return hands
        self._put([hand for hand in hands if hand.key not in keys], number)
        return [hand for hand in hands if hand.key in keys]

    def remember_hero(self, name: str) -> bool:
        """Make this player the hero of their hands that have no clear one, now and in later imports.

        Return false, and remember nothing, if that leaves them the hero of no hand: it is an opponent.
        """
        if self.hero_names[-1:] == [name]:
            return True
        names, is_hero = read_names(name), False
        for (number,) in self._run("SELECT number FROM blocks").fetchall():
            block = self.block(number)
            if all(names.rank(SiteGame(*game).hero or "") for game in json.loads(block.games)):
                is_hero = True
            elif any(map(names.rank, json.loads(block.names))):
                before = list(unpack(block))
                after = [with_hero(hand, [names]) for hand in before]
                is_hero = is_hero or any(names.rank(hand.game.hero or "") for hand in after)
                if after != before:
                    self._put(after, number)
        is_hero = is_hero or self.summaries.lists_player(name)
        if is_hero:
            self._run("REPLACE INTO heroes (name) VALUES (?)", [name])
        return is_hero

    def forget_heroes(self, names: Iterable[str], effort: Effort) -> None:
        for name in names:
            self._run("DELETE FROM heroes WHERE name = ?", [name])
        self.read_again(effort)

    def read_again(self, effort: Effort) -> None:
        """Work out every figure anew. A hand that is now skipped keeps its text, and its key."""
        numbers = [number for (number,) in self._run("SELECT number FROM hands ORDER BY number")]

        def entries() -> Iterator[StoredCopy]:
            for done, number in enumerate(numbers):
                if not done % 200:
                    effort.report(done / len(numbers))
                (entry,) = self._where("number", number)
                self._run("DELETE FROM hands WHERE number = ?", [number])
                yield read_again(entry)

        self._run("DELETE FROM blocks")
        self._run("DELETE FROM deleted_blocks")
        self._run("UPDATE hands SET family = NULL, block = NULL")
        self.add(entries())
        self._run("UPDATE edition SET name = ?", [_edition()])

    def _where(self, column: str, value: object) -> list[StoredCopy]:
        rows = self._run(f"SELECT {ENTRY} FROM hands WHERE {column} = ? ORDER BY number", [value])
        return [entry_of(row) for row in rows]

    def _check(self, *, rows: bool) -> None:
        """Refuse a damaged file. Reading a row tests its checksum."""
        if self.connection.value("PRAGMA integrity_check(1)") != "ok":
            raise Refused(DAMAGED)
        if rows:
            self.blocks(whole=True)
            self.summaries.texts()
            deque(self.copies(), maxlen=0)

    def _is_fresh(self) -> bool:
        return bool(self.connection.value("SELECT name FROM edition") == _edition())

    def _put(self, hands: list[Figures], number: int | None = None) -> int | None:
        """Store a block, unless it is empty, and return its number."""
        if not hands:
            return None
        block = pack(hands)
        row = number, checksum(block[:2]), checksum(block), *block
        statement = f"REPLACE INTO blocks (number, plays_crc, {BLOCK}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        return self._run(statement, row).lastrowid


def _edition() -> str:
    return f"{runout.__version__} {blocks.EDITION}"
