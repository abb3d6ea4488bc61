"""The database's tables, as the steps that lead to them. docs/formats.md says what they hold."""

from __future__ import annotations

import zlib
from collections.abc import Callable

from runout.tracker.sources.copies import KEY_BYTES
from runout.tracker.sources.database import marks
from runout.tracker.sources.database.connection import DAMAGED, TEXT, Connection, Refused, text_of

APPLICATION_ID = int.from_bytes(b"rnot")
NOT_OURS = "is not a runout hand database, or is damaged; it has not been changed"


def _move_hands_of_version_1(connection: Connection) -> None:
    """Give a checksum to the rows that lack one. Reading them again then sorts them into families."""
    for (number,) in connection.run("SELECT number FROM old_hands").fetchall():
        row = connection.run(f"SELECT key, {TEXT} FROM old_hands WHERE number = ?", [number]).fetchone()
        key, text = row[0], text_of(row[1:])
        if not text.is_sound():
            stream = zlib.decompressobj()
            stream.decompress(text.packed)
            if not stream.eof or stream.unused_data:
                raise Refused(DAMAGED)
            text = text.sealed()
        if not isinstance(key, bytes) or len(key) != KEY_BYTES:
            key = None
        connection.run("DELETE FROM old_hands WHERE number = ?", [number])  # so that the file need not grow
        connection.run(
            f"INSERT INTO hands (number, key, {TEXT}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [number, key, *text]
        )


# A file at version n has had the first n of these. Add to the list, and never change what is in it.
MIGRATIONS: list[tuple[str | Callable[[Connection], None], ...]] = [
    (
        """CREATE TABLE hands (
            number INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE,
            file TEXT NOT NULL, line INTEGER NOT NULL, reader TEXT NOT NULL, id TEXT,
            context TEXT NOT NULL, text BLOB NOT NULL
        )""",
        """CREATE TABLE blocks (
            number INTEGER PRIMARY KEY, plays_crc INTEGER NOT NULL, whole_crc INTEGER NOT NULL,
            games BLOB NOT NULL, plays BLOB NOT NULL,
            seats BLOB NOT NULL, names BLOB NOT NULL, ids BLOB NOT NULL
        )""",
        "CREATE TABLE edition (name TEXT NOT NULL, unread INTEGER NOT NULL)",
        "INSERT INTO edition VALUES ('', 0)",
    ),
    (
        "ALTER TABLE hands RENAME TO old_hands",
        """CREATE TABLE hands (
            number INTEGER PRIMARY KEY, family BLOB, key BLOB, block INTEGER,
            file TEXT NOT NULL, line INTEGER NOT NULL, reader TEXT NOT NULL, id TEXT,
            context TEXT NOT NULL, text BLOB NOT NULL
        )""",
        _move_hands_of_version_1,
        "DROP TABLE old_hands",
        "CREATE INDEX hands_by_family ON hands (family)",
        "CREATE INDEX hands_by_key ON hands (key)",
        "CREATE INDEX hands_by_id ON hands (id)",
        "CREATE INDEX skipped_hands ON hands (block, key) WHERE block IS NULL",
        "CREATE TABLE deletions (number INTEGER PRIMARY KEY AUTOINCREMENT, hands INTEGER NOT NULL)",
        """CREATE TABLE deleted_hands (
            number INTEGER PRIMARY KEY, deletion INTEGER NOT NULL, family BLOB, key BLOB,
            file TEXT NOT NULL, line INTEGER NOT NULL, reader TEXT NOT NULL, id TEXT,
            context TEXT NOT NULL, text BLOB NOT NULL
        )""",
        "CREATE INDEX deleted_hands_by_key ON deleted_hands (deletion, key)",
        """CREATE TABLE deleted_blocks (
            number INTEGER PRIMARY KEY, deletion INTEGER NOT NULL, whole_crc INTEGER NOT NULL,
            games BLOB NOT NULL, plays BLOB NOT NULL,
            seats BLOB NOT NULL, names BLOB NOT NULL, ids BLOB NOT NULL
        )""",
        "CREATE TABLE heroes (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)",
        """CREATE TABLE summaries (
            number INTEGER PRIMARY KEY, digest BLOB NOT NULL, deletion INTEGER,
            file TEXT NOT NULL, line INTEGER NOT NULL, reader TEXT NOT NULL, id TEXT,
            context TEXT NOT NULL, text BLOB NOT NULL
        )""",
        "CREATE UNIQUE INDEX summaries_by_digest ON summaries (digest) WHERE deletion IS NULL",
        "CREATE INDEX summaries_by_id ON summaries (deletion, id)",
        marks.TABLE,
        "DROP TABLE edition",
        "CREATE TABLE edition (name TEXT NOT NULL, revision INTEGER NOT NULL)",
        "INSERT INTO edition VALUES ('', 0)",
    ),
]


def version(connection: Connection) -> int:
    """Return the file's version, which is 0 if it is empty. Refuse a file that is not for this release."""
    found: int = connection.value("PRAGMA user_version")
    owner = connection.value("PRAGMA application_id")
    is_empty = not (found or owner or connection.value("SELECT count(*) FROM sqlite_master"))
    if not is_empty and (owner != APPLICATION_ID or found < 1):
        raise Refused(NOT_OURS)
    if found > len(MIGRATIONS):
        raise Refused("is from a newer runout; it has not been changed. Upgrade runout to open it")
    return found


def is_latest(connection: Connection) -> bool:
    return version(connection) == len(MIGRATIONS)


def migrate(connection: Connection) -> None:
    for steps in MIGRATIONS[version(connection) :]:  # another program may just have done some
        for step in steps:
            if isinstance(step, str):
                connection.run(step)
            else:
                step(connection)
    connection.run(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.run(f"PRAGMA user_version = {len(MIGRATIONS)}")
