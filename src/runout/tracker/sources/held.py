"""Files whose hands are held in memory with their text, and what they would add to the database."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain
from typing import NamedTuple

from runout.engine.effort import Effort
from runout.tracker.sources.blocks import Block, in_blocks, pack, unpack, with_hero
from runout.tracker.sources.database import Database
from runout.tracker.sources.entries import StoredCopy, changes, entries
from runout.tracker.sources.reading import Reading

_RECORD_BYTES = 600  # about what Python takes for a copy or a skip, beyond the bytes themselves


class Combined(NamedTuple):
    """What keeping some files would do."""

    new: list[Block]
    improved: list[Block]  # stored hands that have a new copy
    replaced: set[bytes]  # their keys
    copies: list[StoredCopy]  # of the hands in `new` and `improved`
    duplicates: int


class HeldFiles:
    """Every copy in some files, and those that were skipped."""

    def __init__(self, reading: Reading) -> None:
        # The figures are packed, to save room.
        self._parts: list[tuple[Block, list[StoredCopy], list[bool]]] = []
        self.copy_count = 0
        with closing(entries(reading)) as read:
            for some in in_blocks(read):
                figures = [entry.figures for entry in some if entry.figures]
                bare = [StoredCopy(entry.family, entry.text) for entry in some]
                self._parts.append((pack(figures), bare, [entry.figures is not None for entry in some]))
                self.copy_count += len(figures)
        self.skipped, self.notices = reading.skipped, reading.notices
        self.summaries = reading.summaries
        self.identity = object()  # names these files in `last_combined`, without keeping them alive
        self.last_combined: tuple[object, Combined] | None = None

    def entries(self) -> Iterator[StoredCopy]:
        for block, copies, are_read in self._parts:
            figures = unpack(block)
            for entry, is_read in zip(copies, are_read, strict=True):
                yield StoredCopy(entry.family, entry.text, next(figures)) if is_read else entry

    def skipped_families(self) -> Iterator[bytes]:
        for _, copies, are_read in self._parts:
            yield from (entry.family for entry, is_read in zip(copies, are_read, strict=True) if not is_read)

    @property
    def size(self) -> int:
        """About how many bytes this takes, with what `combine` keeps of it."""
        texts = [entry.text for _, copies, _ in self._parts for entry in copies] + self.summaries.texts
        size = sum(len(text.packed) + len(text.context) for text in texts)
        size += 2 * sum(len(part) for block, _, _ in self._parts for part in block)
        return size + _RECORD_BYTES * (len(texts) + len(self.skipped) + 10)


def combine(held: Sequence[HeldFiles], database: Database | None, effort: Effort) -> Combined:
    """Merge held files with each other and the database. A page asks again and again, so this is kept."""
    if not held:
        return Combined([], [], set(), [], 0)
    question = [part.identity for part in held], database and database.revision
    if (last := held[-1].last_combined) and last[0] == question:
        return last[1]
    combined = _combine(held, database, effort)
    for part in held:
        part.last_combined = None
    held[-1].last_combined = question, combined
    return combined


def _combine(held: Sequence[HeldFiles], database: Database | None, effort: Effort) -> Combined:
    families: dict[bytes, list[StoredCopy]] = {}  # those that change, as they now are
    stored_keys: set[bytes | None] = set()
    packed: list[tuple[Block, set[bytes]]] = []  # each with the keys that a later one has anew
    block_of: dict[bytes, int] = {}
    heroes = database.heroes if database else []

    def known(family: bytes) -> list[StoredCopy]:
        if family in families:
            return families[family]
        stored = database.family(family) if database else []
        stored_keys.update(copy.key for copy in stored)
        return stored

    for some in in_blocks(chain(*(part.entries() for part in held))):  # as keeping would, for the same keys
        Effort(cancel=effort.cancel).report(0)
        changed = list(changes([entry for entry in some if entry.figures], known))
        for family in {change.copies[0].family for change in changed} & block_of.keys():
            packed[block_of[family]][1].update(copy.key for copy in families.pop(family) if copy.key)
        for _, copies in changed:
            families.setdefault(copies[0].family, []).extend(copy._replace(figures=None) for copy in copies)
            block_of[copies[0].family] = len(packed)
        packed.append((pack([with_hero(hand, heroes) for hand, _ in changed if hand]), set()))

    new, improved, count = [], [], 0
    for block, gone in packed:
        hands = [hand for hand in unpack(block) if hand.key not in gone]
        fresh = [hand for hand in hands if hand.key not in stored_keys]
        new.append(pack(fresh))
        improved.append(pack([hand for hand in hands if hand.key in stored_keys]))
        count += len(fresh)
    copies = [copy for family in families.values() for copy in family]
    replaced = {key for family in families if database for key in _keys(database.family(family))}
    duplicates = sum(part.copy_count for part in held) - count
    return Combined([block for block in new if block.plays], improved, replaced, copies, duplicates)


def _keys(copies: list[StoredCopy]) -> Iterator[bytes]:
    return (copy.key for copy in copies if copy.key)
