"""Keep an entered hand in the database. Its id names it, so a correction replaces the earlier version."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from runout.display import Block, Line, Record, Result, counted
from runout.engine.effort import Effort
from runout.entry.result import EnteredHand
from runout.errors import InputError, quote
from runout.history.sites.phh import LIVE
from runout.tracker.sources.copies import Found
from runout.tracker.sources.database import Database, locate, opened
from runout.tracker.sources.database.deletions import Deletions
from runout.tracker.sources.database.marks import forget_marks
from runout.tracker.sources.entries import StoredCopy, entries, merged_hands
from runout.tracker.sources.files import FilePath, find_files
from runout.tracker.sources.reading import Reading


@dataclass(frozen=True, slots=True, repr=False)
class KeptHand(Result):
    """What keeping a hand did."""

    id: str
    key: str
    changed: bool  # false if this very hand was kept already
    replaced: str | None  # the history of the earlier version, which is now gone
    stored: int  # the hands in the database now

    def _view(self) -> list[Block]:
        how = " in place of its earlier version" if self.replaced else "" if self.changed else " already"
        return [Line(f"Hand {self.id} is kept{how}; {counted(self.stored, 'hand')} stored")]


@dataclass(frozen=True, slots=True)
class KeptVersion(Record):
    """What the database holds under an entered hand's id."""

    key: str | None  # if it is this very hand
    differs: bool  # it is another version, which keeping this one would replace


def keep_hand(hand: EnteredHand, *, db: FilePath | None = None) -> KeptHand:
    """Add a hand from `enter_hand` to `db`, or the user's own. It replaces an entered hand with its id."""
    if not isinstance(hand, EnteredHand):
        raise InputError(f"hand: give what enter_hand returns, not {quote(hand)}", "hand")
    return keep(hand.history(), locate(db), Effort())


def keep(phh: str, path: Path, effort: Effort) -> KeptHand:
    """Store the history of one entered hand, in one step."""
    entry = _read(phh)
    assert entry.figures is not None
    id, text = str(entry.text.id), entry.text.unpacked().text
    with opened(path, effort, to_change=True) as database, database.connection.changing():
        earlier = _versions(database, id)
        if same := next((found for found in earlier if found.text.text == text), None):
            return KeptHand(id, same.key.hex(), False, None, database.count)
        deletions = Deletions(database)
        if deletion := deletions.delete({found.key for found in earlier}):
            deletions.forget(deletion.number)
            forget_marks(database.connection)
        database.add([entry])
        replaced = earlier[-1].text.text if earlier else None
        return KeptHand(id, entry.figures.key.hex(), True, replaced, database.count)


def find_kept(phh: str, path: Path, effort: Effort) -> KeptVersion:
    """Look for an entered hand in the database, and change nothing."""
    hand = _read(phh).text
    if not path.exists():
        return KeptVersion(None, False)
    with opened(path, effort) as database:
        keys = {found.text.text: found.key.hex() for found in _versions(database, str(hand.id))}
    key = keys.get(hand.unpacked().text)
    return KeptVersion(key, bool(keys) and key is None)


def _versions(database: Database, id: str) -> list[Found]:
    return [found for found in merged_hands(database.find(id, None)) if found.hand.header.site == LIVE]


def _read(phh: str) -> StoredCopy:
    if not isinstance(phh, str):
        raise InputError(f"phh: give the text of an entered hand, not {quote(phh)}", "phh")
    with closing(entries(Reading(find_files(None, phh), 1))) as copies:
        entry, *others = copies
    if others or not entry.figures or entry.figures.game.site != LIVE or not entry.text.id:
        raise InputError("phh: this is not one entered hand; import other histories", "phh")
    return entry
