"""The questions about many hands, for a request, which brings its hands or means the stored ones.

`locked` is set by a server whose stored hands need a token that the request lacks.
"""

from __future__ import annotations

import io
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

from runout.decisions.betting import read_switch
from runout.display import Record
from runout.engine.effort import Cancel, Effort, Progress
from runout.errors import Locked
from runout.tracker.figures import removing
from runout.tracker.figures.filters import Filters, Selection
from runout.tracker.figures.graph import Graph, graph
from runout.tracker.figures.groupings import read_grouping
from runout.tracker.figures.listing import HandsResult, Page, listing
from runout.tracker.figures.report import StatsResult
from runout.tracker.figures.stats import report
from runout.tracker.heroes import Hero, read_names
from runout.tracker.stored.database import locate
from runout.tracker.stored.holding import held_shelves, hold
from runout.tracker.stored.importing import ImportResult, keep
from runout.tracker.stored.replaying import HandName, HandResult, replay
from runout.tracker.stored.shelf import Hands
from runout.tracker.uploads import Upload, uploaded


@dataclass(frozen=True, slots=True)
class Held(Record):
    """Hands that other requests can name in `held`, until the server needs the room or stops."""

    handle: str
    hand_count: int
    first: str | None  # the key of the first
    currency: str | None  # and its currency


@dataclass(frozen=True, slots=True)
class Archive(Record):
    """A zip archive of hands."""

    exported: int
    base64: str


def hold_hands(
    *,
    files: list[Upload] | None = None,
    text: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Held:
    """Read uploaded `files` and pasted `text`, and hold the hands in memory. Nothing is stored."""
    with uploaded(files, text) as uploads:
        handle, shelf = hold(uploads, progress, cancel)
    first = next((entry.figures for entry in shelf.entries()), None)
    return Held(handle, len(shelf.texts), first and first.key.hex(), first and first.game.currency)


def import_hands(
    *,
    files: list[Upload] | None = None,
    text: str | None = None,
    held: list[str] | None = None,
    locked: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> ImportResult:
    """Store the hands in `files`, `text` and `held`: all that are new, or none."""
    path = _unlocked(locked)
    return keep(_hands(files or [], text, held, False, locked, progress, cancel), path)


def stats(
    *,
    files: list[Upload] | None = None,
    text: str | None = None,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    by: str | None = None,
    filters: Filters | None = None,
    locked: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> StatsResult:
    """Return the hero's results and frequencies in `files`, `text` and `held`, or else in the stored hands.

    With `stored`, it is both together.
    """
    asked = read_names(hero), read_grouping(by), Selection(filters)
    return report(_hands(files, text, held, stored, locked, progress, cancel), *asked)


def list_hands(
    *,
    files: list[Upload] | None = None,
    text: str | None = None,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    filters: Filters | None = None,
    sort: str = "-time",
    start: int | str = 0,
    limit: int | str = 20,
    locked: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> HandsResult:
    """List the hands that `stats` counts, and those with no hero."""
    asked = read_names(hero), Selection(filters), Page(sort, start, limit)
    return listing(_hands(files, text, held, stored, locked, progress, cancel), *asked)


def show_hand(
    *,
    id: str | int,
    files: list[Upload] | None = None,
    text: str | None = None,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    locked: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> HandResult:
    """Replay the hand with this id or key."""
    asked = HandName(id), read_names(hero)
    return replay(_hands(files, text, held, stored, locked, progress, cancel), *asked)


def winnings(
    *,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    filters: Filters | None = None,
    locked: bool = False,
    cancel: Cancel | None = None,
) -> Graph:
    """Return the graph of the hands that `stats` counts."""
    asked = read_names(hero), Selection(filters)
    return graph(_hands(None, None, held, stored, locked, None, cancel), *asked)


def delete_hands(
    *,
    all: bool = False,
    hero: Hero = None,
    filters: Filters | None = None,
    locked: bool = False,
    cancel: Cancel | None = None,
) -> removing.DeleteResult:
    """Delete the stored hands that pass the filters, or `all` of them."""
    path = _unlocked(locked)
    return removing.delete(path, Effort(cancel=cancel), read_names(hero), Selection(filters), all)


def export_hands(
    *, hero: Hero = None, filters: Filters | None = None, locked: bool = False, cancel: Cancel | None = None
) -> Archive:
    """Return the stored hands that pass the filters, as their sites wrote them."""
    path = _unlocked(locked)
    asked, file = (read_names(hero), Selection(filters)), io.BytesIO()
    count = removing.export(path, Effort(cancel=cancel), *asked, file, as_zip=True)
    return Archive(count, b64encode(file.getbuffer()).decode())


def _unlocked(locked: bool) -> Path:
    if locked:
        raise Locked(
            "stored hands need this server's token; open the address that `runout serve` printed", "token"
        )
    return locate(None)


def _hands(
    files: list[Upload] | None,
    text: str | None,
    held: list[str] | None,
    stored: bool | None,
    locked: bool,
    progress: Progress | None,
    cancel: Cancel | None,
) -> Hands:
    brings_none = files is None and text is None and held is None
    path = _unlocked(locked) if read_switch(brings_none if stored is None else stored, "stored") else None
    shelves = held_shelves([] if held is None else held)
    if files or text or (not shelves and (files, text) != (None, None)):
        with uploaded(files, text) as uploads:
            shelves.append(hold(uploads, progress, cancel)[1])
    return Hands(path if path and path.exists() else None, shelves, Effort(progress=progress, cancel=cancel))
