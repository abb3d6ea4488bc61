"""`review` and `batch` over HTTP: the data comes in the request, and never from a path.

Both stay on one thread, since worker processes would put the server's memory past its limit.
"""

from __future__ import annotations

import base64
import warnings
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from runout.batch.columns import read_layout
from runout.batch.equity_table import equity_table
from runout.display import Record
from runout.engine import Cancel
from runout.errors import InputError, quote
from runout.tracker.review import Review
from runout.tracker.sources import take_uploads
from runout.web import limits
from runout.web.body import write_json

_PIECE_BYTES = 500_000

# `equity_table` warns its caller of notices; here they belong in the answer, not the terminal.
warnings.filterwarnings("ignore", category=UserWarning, module=__name__)


class Upload(TypedDict):
    """A hand-history file or a zip archive, as text or as bytes in Base64. The name is only a label."""

    name: str
    text: NotRequired[str]
    base64: NotRequired[str]


@dataclass(frozen=True, slots=True)
class BatchResult(Record):
    """The rows given, each with its results or its error."""

    rows: list[dict[str, Any]]
    notices: tuple[str, ...]


def review(
    *,
    files: list[Upload] | None = None,
    text: str | None = None,
    hero: str | None = None,
    cancel: Cancel | None = None,
) -> list[bytes]:
    """Replay the hands in uploaded `files` and pasted `text`, and sum up the hero's results."""
    if not isinstance(files, list | None):
        raise InputError(f"files: give a list of uploads, not {quote(files)}", "files")
    if not isinstance(text, str | None):
        raise InputError(f"text: give hand histories as text, not {quote(text)}", "text")
    uploads = [_read_upload(file, at) for at, file in enumerate(files or ())]
    if text and text.strip():
        uploads.append(("pasted text", text.encode()))
    try:
        return _review_json(Review(take_uploads(uploads), hero, 1, None, None, cancel))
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
    for at, reviewed in enumerate(run.hands("json")):
        piece += b"," * bool(at) + reviewed.json.encode()
        size += len(reviewed.json)
        if size > limits.ANSWER_BYTES:
            megabytes = limits.ANSWER_BYTES / limits.MEGABYTE
            raise InputError(
                f"the first {at:,} hands fill the server's limit of {megabytes:g} MB for an answer; "
                "`runout review` on the command line takes any number",
                "paths",
            )
        if len(piece) > _PIECE_BYTES:
            pieces.append(bytes(piece))
            piece.clear()
    summary = run.result([]).to_dict()
    del summary["hands"]
    return [*pieces, bytes(piece) + b"]," + write_json(summary).removeprefix(b"{")]


def batch(
    rows: list[dict[str, Any]],
    *,
    method: str = "auto",
    precision: float = 0.0002,
    seed: int | None = None,
    cancel: Cancel | None = None,
) -> BatchResult:
    """Add `equity1`..., `win1`..., `tie1`... and `error` to each row, as `equity_table` does."""
    mappings = [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []
    header = list(dict.fromkeys(column for row in mappings for column in row))
    if len(mappings) > limits.ROWS or len(header) > limits.COLUMNS:
        raise InputError(
            f"rows: the server takes {limits.ROWS:,} rows of {limits.COLUMNS} columns at most; "
            "`runout batch` on the command line takes more",
            "rows",
        )
    answered = equity_table(rows, method=method, precision=precision, seed=seed, threads=1, cancel=cancel)
    return BatchResult(answered, tuple(read_layout(header).notices) if answered else ())
