"""Which tournaments a report, a deletion or an export takes."""

from __future__ import annotations

import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from typing_extensions import TypedDict  # pydantic describes no other before Python 3.12

from runout.errors import InputError, quote
from runout.history.summaries.entry import Entry
from runout.tracker.sources.filter_text import filter_values, plain_currency, plain_name, times_allowed

_Texts: TypeAlias = str | Sequence[str] | None


class TournamentFilters(TypedDict, total=False):
    """A tournament must pass each filter. Where one has several values, any will do."""

    id: _Texts
    site: _Texts
    kind: _Texts  # such as knockout
    currency: _Texts
    month: _Texts  # such as 2024-03
    since: str | datetime.date | None  # the first day
    until: str | datetime.date | None  # the last day


class TournamentChoice:
    """Filters that have been read. It is false if there are none."""

    def __init__(self, filters: Mapping[str, object] | None) -> None:
        if not isinstance(filters, Mapping | None):
            raise InputError(f"filters: give an object, not {quote(filters)}", "filters")
        self._tests: list[list[Callable[[Entry], bool]]] = []
        self.ids: list[str] = []
        for field, given in (filters or {}).items():
            if given is not None and field not in TournamentFilters.__annotations__:
                known = ", ".join(TournamentFilters.__annotations__)
                raise InputError(f"tournaments have no filter {quote(field)}; they have {known}", field)
            if values := filter_values(str(given) if field == "id" and type(given) is int else given, field):
                self._tests.append([_test(field, value) for value in values])
                if field == "id":
                    self.ids = [value.removeprefix("#") for value in values]

    def __bool__(self) -> bool:
        return bool(self._tests)

    def passes(self, entry: Entry) -> bool:
        return all(any(test(entry) for test in tests) for tests in self._tests)

    def is_only_ids(self) -> bool:
        return bool(self.ids) and len(self._tests) == 1


def _test(field: str, text: str) -> Callable[[Entry], bool]:
    if field == "id":
        return lambda entry: entry.id == text.removeprefix("#")
    if field == "currency":
        return lambda entry: plain_name(entry.currency) == plain_currency(text)
    if field in ("site", "kind"):
        return lambda entry: plain_name(getattr(entry, field)) == plain_name(text)
    first, last = times_allowed(text, field)
    return lambda entry: first <= int(re.sub(r"\D", "", entry.time or "").ljust(14, "0")) <= last
