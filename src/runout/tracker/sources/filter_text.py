"""The text of a filter, read the same way for hands and for tournaments."""

from __future__ import annotations

import datetime
import re
from contextlib import suppress

from runout.errors import InputError, quote
from runout.history.money import read_currency
from runout.reading.amounts import place_of
from runout.tracker.sources.groupings import UNKNOWN

_LONGEST = 20_000
_MOST_VALUES = 100
_NUMBERED = ("players", "depth", "tournament")
_WITH_COMMAS = (
    *_NUMBERED,
    "game",
    "special",
    "relative_position",
    "day",
    "sitting",
    "position",
    "pot_type",
    "site",
    "kind",
    "currency",
    "month",
    "made",
    "missed",
    "opportunity",
)
_DATE = re.compile(r"([0-9]{4})(?:[-/. ]([0-9]{1,2})(?:[-/. ]([0-9]{1,2}))?|([0-9]{2})([0-9]{2}))?")
_END_OF_TIME = 10**14  # later than any time, which is the digits of 2024-12-31 23:59:59


def filter_values(given: object, field: str) -> list[str]:
    """Return the values that a filter was given, as text, without any that are empty."""
    from runout.ranges import Range

    values = [] if given is None else list(given) if isinstance(given, list | tuple | set) else [given]
    texts = []
    for value in values:
        if isinstance(value, datetime.date):
            value = value.isoformat()[:10]
        elif field in _NUMBERED and type(value) is int and abs(value) < 2**63:
            value = str(value)
        if not isinstance(value, str | Range):
            raise InputError(f"{place_of(field)}: give text, not {quote(value)}", field)
        texts += str(value).split(",") if field in _WITH_COMMAS else [str(value)]
    if len(texts) > _MOST_VALUES or sum(map(len, texts)) > _LONGEST:
        limit = f"{_MOST_VALUES} values or {_LONGEST:,} characters"
        raise InputError(f"{place_of(field)}: over the limit of {limit}", field)
    return list(filter(None, map(str.strip, texts)))


def plain_name(text: str) -> str:
    """Drop what does not matter in a name: letter case, spaces, and the marks that join words."""
    return re.sub(r"[\s_+-]", "", text.casefold())


def plain_currency(text: str) -> str:
    """Return the plain name of a currency that is given by its sign, its code or its name.

    >>> plain_currency("€"), plain_currency("Play money")
    ('eur', 'playmoney')
    """
    if len(text) == 1:
        text = read_currency(text) or text
    return plain_name(text)


def time_span(text: str, field: str) -> tuple[int, int]:
    """Return the first and last times in a day, a month or a year."""
    if match := _DATE.fullmatch(text):
        parts = [int(part) for part in match.groups() if part]
        with suppress(ValueError):
            datetime.date(*[*parts, 1, 1][:3])
            digits = "".join(f"{part:02}" for part in parts).zfill(2 + 2 * len(parts))
            return int(digits.ljust(14, "0")), int(digits.ljust(14, "9"))
    example = "2024-03" if field == "month" else "2024-03-31"
    raise InputError(
        f"{field}: write a date with its year first, such as {example}, not {quote(text)}", field
    )


def times_allowed(text: str, field: str) -> tuple[int, int]:
    """Return the first and last times that pass a filter on dates. A time that is not known is 0."""
    if field in ("month", "day") and text.lower() == UNKNOWN:
        return 0, 0
    first, last = time_span(text, field)
    if field == "since":
        return first, _END_OF_TIME
    if field == "until":
        return 1, last
    return first, last
