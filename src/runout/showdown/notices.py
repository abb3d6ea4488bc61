"""Notices that say which argument they are about, so that a page can show each beside its field."""

from __future__ import annotations

from collections.abc import Iterable


class Notice(str):
    """A notice's words, and its argument, named as in `InputError.field`."""

    field: str


def about(field: str, notices: Iterable[str]) -> tuple[str, ...]:
    """Return the notices, each marked as being about an argument."""
    marked = tuple(map(Notice, notices))
    for notice in marked:
        notice.field = field
    return marked


def fields_of(notices: Iterable[str]) -> tuple[str | None, ...]:
    """Return each notice's argument, or None for one about the answer as a whole."""
    return tuple(notice.field if isinstance(notice, Notice) else None for notice in notices)
