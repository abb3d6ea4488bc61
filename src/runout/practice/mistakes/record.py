"""The answers given so far, in the format of the Practice page's progress. docs/formats.md describes it."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, NamedTuple, TypeAlias

from runout.display import Record
from runout.errors import InputError, quote

KIND = "mistakes"
_FORMAT, _VERSION = "runout-practice", 1

AnswersText: TypeAlias = Sequence[Mapping[str, Any]] | None


@dataclass(frozen=True, slots=True)
class MistakeAnswer(Record):
    """An answer, as it is stored."""

    kind: str
    level: int  # always 1
    seed: int  # names this answer, so that an import adds it only once
    spot: str
    cards: str
    answer: str
    right: bool
    at: str
    ev_lost: float


class Attempt(NamedTuple):
    """What the schedule needs of an answer."""

    spot: str
    cards: str
    right: bool
    at: datetime


def read_time(text: object, field: str) -> datetime:
    """Read an ISO time. One with no zone is in this computer's."""
    if isinstance(text, str):
        with suppress(ValueError, OverflowError, OSError):
            time = datetime.fromisoformat(text)
            if 1970 < time.year < 9999:
                return time if time.tzinfo else time.astimezone()
    raise InputError(f"{field}: give a time such as 2026-03-01T21:30:00+01:00, not {quote(text)}", field)


def read_answers(answers: object) -> list[Attempt]:
    """Read this drill's answers, oldest first, and pass over those of the other drills."""
    listed = [] if answers is None else answers
    if not isinstance(listed, list | tuple):
        raise InputError(f"answers: give a list of the answers so far, not {quote(answers)}", "answers")
    attempts = []
    for each in listed:
        fields = each.to_dict() if isinstance(each, MistakeAnswer) else each
        match fields:
            case {"spot": str(spot), "cards": str(cards), "right": bool(right), "at": at}:
                attempts.append(Attempt(spot, cards, right, read_time(at, "answers")))
            case {"kind": str(kind)} if kind != KIND:
                pass
            case _:
                raise InputError(
                    f"answers: each needs spot, cards, right and at, not {quote(each)}", "answers"
                )
    return sorted(attempts, key=lambda attempt: attempt.at)


def load_record(path: Path) -> list[Any]:
    """Return the answers in a file, which need not exist yet."""
    named = f"record: {quote(str(path), 200)}"
    if path.is_dir():
        raise InputError(f"{named} is a folder; name a file, such as practice.json", "record")
    try:
        stored = json.loads(path.read_bytes()) if path.exists() else _stored([])
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"format": name, "version": int(version)} if name == _FORMAT and version > _VERSION:
            raise InputError(f"{named} comes from a newer version of runout", "record")
        case {"format": name, "version": 1, "answers": list(answers)} if name == _FORMAT:
            with suppress(InputError):
                read_answers(answers)
                return answers
    raise InputError(
        f"{named} is damaged, or is not runout's practice progress; it is left as it is", "record"
    )


def add_to_record(path: Path, answer: MistakeAnswer) -> list[Any]:
    """Store an answer, and return them all. A failed write changes nothing."""
    answers = load_record(path)  # afresh, since another terminal may have added to it
    answers.append(answer.to_dict())
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, suffix=".part", delete=False) as file:
        written = Path(file.name)
    try:
        written.write_text(f"{json.dumps(_stored(answers))}\n", encoding="utf-8")
        os.replace(written, path.resolve())
    finally:
        written.unlink(missing_ok=True)
    return answers


def _stored(answers: list[Any]) -> dict[str, Any]:
    return {"format": _FORMAT, "version": _VERSION, "answers": answers}
