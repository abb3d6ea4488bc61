"""A copy of a hand as it is stored, and what adding some copies to others changes."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from runout.tracker.sources.blocks import Figures, make_figures, with_key
from runout.tracker.sources.copies import Found, family_of_skipped, merge, wording
from runout.tracker.sources.reading import Reading, read_copy
from runout.tracker.sources.skipped import Skipped
from runout.tracker.sources.stored_text import Text


class StoredCopy(NamedTuple):
    """One copy of a hand, in the form that is held or stored."""

    family: bytes
    text: Text
    figures: Figures | None = None  # as this copy alone gives them; None if it is skipped, or they are stored
    key: bytes | None = None  # of its hand, once it has been stored
    number: int | None = None  # its row in the database


class Change(NamedTuple):
    """A hand that is new or has a new copy, with all of its copies. A skipped hand has no figures."""

    figures: Figures | None
    copies: list[StoredCopy]


def entries(reading: Reading) -> Generator[StoredCopy, None, None]:
    """Yield every copy that is read, and those that are skipped."""
    with closing(reading.copies(_figures_and_text)) as copies:
        for family, file, text, made in copies:
            if isinstance(made, Skipped):
                yield StoredCopy(family, Text.of(file, text))
            else:
                yield StoredCopy(family, *made)


def _figures_and_text(found: Found) -> tuple[Text, Figures]:
    return Text.of(found.file, found.text, found.hand.header.id), make_figures(found)


def read_again(entry: StoredCopy) -> StoredCopy:
    """Return a stored copy as this release reads it. It keeps its key, so that links and notes still hold."""
    family, _, text, made = read_copy(_figures_and_text, entry.text.file, entry.text.unpacked())
    if isinstance(made, Skipped):
        return entry._replace(family=family_of_skipped(text), figures=None)
    return entry._replace(family=family, text=made[0], figures=made[1])


def changes(arrivals: Iterable[StoredCopy], known: Callable[[bytes], list[StoredCopy]]) -> Iterator[Change]:
    """Yield what these copies add to those that are `known` of each family."""
    families: dict[bytes, list[StoredCopy]] = {}
    for entry in arrivals:
        families.setdefault(entry.family, []).append(entry)
    for family, arrived in families.items():
        old = known(family)
        new = _unseen(arrived, old) if old or len(arrived) > 1 else arrived
        if len(new) == 1 and not old:
            yield _alone(new[0])
        elif new:
            yield from _merged([*old, *new])


def merged_hands(copies: Sequence[StoredCopy]) -> list[Found]:
    """Return the hands that these stored copies are of."""
    read = [(entry, found) for entry in copies if isinstance(found := _found(entry), Found)]
    return [found for found, _ in merge([found for _, found in read], [entry.key for entry, _ in read])]


def _unseen(arrived: list[StoredCopy], old: list[StoredCopy]) -> list[StoredCopy]:
    seen = {wording(entry.text.unpacked()) for entry in old}
    unseen: dict[object, StoredCopy] = {}
    for entry in arrived:
        if (written := wording(entry.text.unpacked())) not in seen:
            unseen.setdefault(written, entry)
    return [*unseen.values()]


def _alone(entry: StoredCopy) -> Change:
    if entry.figures is None:
        return Change(None, [entry])
    figures = with_key(entry.figures, entry.key) if entry.key else entry.figures
    return Change(figures, [entry._replace(key=figures.key)])


def _merged(family: list[StoredCopy]) -> Iterator[Change]:
    read = [(entry, found) for entry in family if isinstance(found := _found(entry), Found)]
    for found, places in merge([found for _, found in read], [entry.key for entry, _ in read]):
        yield Change(make_figures(found), [read[at][0]._replace(key=found.key) for at in places])


def _found(entry: StoredCopy) -> Found | Skipped:
    return read_copy(lambda found: found, entry.text.file, entry.text.unpacked()).made
