"""`review` for a request: the hands come in it, and never from a path.

It stays on one thread, since worker processes would put the server's memory past its limit.
"""

from __future__ import annotations

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NotRequired

from pydantic_core import to_json
from typing_extensions import TypedDict  # pydantic describes no other before Python 3.12

from runout.display.blocks import counted
from runout.engine.effort import Cancel, Progress
from runout.errors import InputError, quote
from runout.tracker.hand.heroes import Hero
from runout.tracker.reports.review import Review
from runout.tracker.reports.review_worker import hand_json
from runout.tracker.sources.files import read_pasted, take_uploads
from runout.tracker.sources.reading import Reading

ANSWER_BYTES = 100_000_000
_PIECE_BYTES = 500_000


class Upload(TypedDict):
    """A hand-history file or a zip archive, as text or as bytes in Base64. The name is only a label."""

    name: str
    text: NotRequired[str]
    base64: NotRequired[str]


def review(
    *,
    files: list[Upload] | None = None,
    text: str | None = None,
    hero: Hero = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> list[bytes]:
    """Replay the hands in uploaded `files` and pasted `text`, and sum up the hero's results."""
    with uploaded(files, text) as uploads:
        return _review_json(Review(Reading(take_uploads(uploads), 1, None, progress, cancel), hero))


@contextmanager
def uploaded(files: object, text: object) -> Iterator[list[tuple[str, bytes]]]:
    """Give each upload's name and bytes. An error in reading them gets the request's name for them."""
    if not isinstance(files, list | None):
        raise InputError(f"files: give a list of uploads, not {quote(files)}", "files")
    uploads = [_read_upload(file, at) for at, file in enumerate(files or ())] + read_pasted(text)
    try:
        yield uploads
    except InputError as error:
        if error.field == "paths":
            error.field = "files" if files else "text"
        raise


def _read_upload(file: object, at: int) -> tuple[str, bytes]:
    match file:
        case {"name": str(name), "text": str(text), **others} if not others:
            return name, text.encode()
        case {"name": str(name), "base64": str(encoded), **others} if not others:
            try:
                return name, base64.b64decode(encoded.replace("\r", "").replace("\n", ""), validate=True)
            except ValueError:
                raise InputError(f"file {at + 1}: {quote(encoded)} is not Base64", f"files.{at}") from None
    raise InputError(
        f"file {at + 1}: give an object with a name and either text or base64, not {quote(file)}",
        f"files.{at}",
    )


def _review_json(run: Review) -> list[bytes]:
    """Keep each hand only as JSON, which takes a fraction of the memory that its objects do."""
    pieces, piece, size = [], bytearray(b'{"hands":['), 0
    for at, hand in enumerate(run.hands(hand_json)):
        piece += (f",{hand}" if at else hand).encode()
        size += len(hand)
        if size > ANSWER_BYTES:
            megabytes = ANSWER_BYTES / 1e6
            raise InputError(
                f"after {counted(at, 'hand')}, the answer is past the server's limit of {megabytes:g} MB; "
                "`runout review` on the command line takes any number",
                "paths",
            )
        if len(piece) > _PIECE_BYTES:
            pieces.append(bytes(piece))
            piece.clear()
    summary = replace(run.result(), hands=()).to_dict()
    del summary["hands"]
    return [*pieces, bytes(piece) + b"]," + to_json(summary).removeprefix(b"{")]
