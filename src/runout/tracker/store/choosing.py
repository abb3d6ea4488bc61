"""Which stored hands a deletion or an export takes: those that the list of hands shows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from pathlib import Path

from runout.engine.effort import Effort
from runout.errors import InputError
from runout.reading.amounts import place_of
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.sources.copies import read_key
from runout.tracker.sources.database import opened
from runout.tracker.sources.filters import Selection
from runout.tracker.sources.gathering import Hands
from runout.tracker.sources.table import Plays


class Choice:
    """A hero and filters that have been read. It is false if there are none, and then means every hand."""

    def __init__(self, hero: Hero, filters: Mapping[str, object] | None) -> None:
        self._names, self._selection = read_names(hero), Selection(filters)
        given = {field: value for field, value in (filters or {}).items() if value is not None}
        refuse_empty(filters, hero)
        self._ids = _values(given["id"]) if [*given] == ["id"] and hero is None else []

    def __bool__(self) -> bool:
        return bool(self._selection or self._names.typed)

    def keys(self, path: Path, effort: Effort) -> set[bytes]:
        """Return the keys of the hands that are meant."""
        if not self._ids:
            return {key for keys in self.by_currency(path, effort).values() for key in keys}
        with opened(path, effort) as database:  # an index finds these, at any size
            ids = [id.removeprefix("#") for id in self._ids]
            return {key for id in ids for key in database.keys_named(id, read_key(id))}

    def by_currency(self, path: Path, effort: Effort) -> dict[str, list[bytes]]:
        """Return those keys for each currency, most hands first."""
        plays = Plays(Hands(path, [], effort), self._names, whole=self._selection.needs_whole)
        passed = self._selection.passing_in_any_game(plays)
        keys: dict[str, list[bytes]] = {}
        for game, key in zip(plays["game"][passed].tolist(), plays["key"][passed].tolist(), strict=True):
            keys.setdefault(plays.games[game].currency, []).append(key)
        return dict(sorted(keys.items(), key=lambda pair: -len(pair[1])))


def refuse_empty(filters: Mapping[str, object] | None, hero: Hero) -> None:
    """A shell variable that is not set gives an empty value, and passing over it would take far more."""
    for field, value in [*(filters or {}).items(), ("hero", hero)]:
        if value is None:
            continue
        values = _values(value)
        if not values or not all(each.replace(",", "").strip() for each in values):
            raise InputError(
                f"{place_of(field)}: this filter is empty; give it a value, or leave it out", field
            )


def _values(given: object) -> list[str]:
    values = given if isinstance(given, list | tuple | set) else [given]
    return [str(value).strip() for value in values]


def fingerprint(keys: Iterable[bytes]) -> str:
    """Return a checksum that tells one set of hands from another."""
    return blake2b(b"".join(sorted(keys)), digest_size=16).hexdigest()
