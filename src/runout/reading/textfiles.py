"""Turn the bytes of a user's text file into text, whichever usual encoding saved it."""

from __future__ import annotations

import codecs
import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from runout.errors import InputError, quote

# latin_1 takes the five bytes that cp1252 lacks, so there is always an answer.
_USUAL = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def decode_text(data: bytes) -> str:
    """Decode a short file, such as a range or a list of stacks.

    >>> decode_text("5€".encode("cp1252")), decode_text("A♠".encode("utf-16"))
    ('5€', 'A♠')
    """
    return data.decode(_encoding(data), "replace").removeprefix("\ufeff")


def read_file(path: str | os.PathLike[str], what: str, *, most: int, limit: str, field: str | None) -> str:
    """Return the text of a short file, which may have `most` bytes."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
    else:
        if len(data) <= most:
            return decode_text(data)
        cause = f"the file is over the limit of {limit}"
    raise InputError(f"cannot read the {what} {quote(os.fspath(path), 200)}: {cause}", field)


def read_text(file: IO[bytes], block_size: int) -> Iterator[tuple[str, int]]:
    """Yield a table's or a history's text a block at a time, with the bytes that each took."""
    is_first = is_ascii = True
    for block in _blocks(file, block_size):
        if is_ascii:  # which fits most encodings, so the question is still open
            decoder = codecs.getincrementaldecoder(_encoding(block))("replace")
        text = decoder.decode(block)
        yield text.removeprefix("\ufeff") if is_first else text, len(block)
        is_first, is_ascii = False, is_ascii and text.isascii() and len(text) == len(block)


def _encoding(data: bytes) -> str:
    # charset-normalizer can be offered UTF-16 with no byte-order mark only if it may take "QQ+,AK" for that.
    lean = data[1:512:2].count(0) - data[:512:2].count(0)
    if 4 * abs(lean) > len(data[:512]):
        return "utf_16_le" if lean > 0 else "utf_16_be"

    from charset_normalizer import from_bytes

    # Ranges and amounts are not prose, so the first encoding that fits is taken, however its words look.
    return from_bytes(
        data, cp_isolation=_USUAL, steps=1, chunk_size=1, threshold=math.inf, preemptive_behaviour=False
    )[0].encoding


def _blocks(file: IO[bytes], size: int) -> Iterator[bytes]:
    """Cut after four aligned ASCII bytes where there are any, so that a block ends on a whole character."""
    rest = b""
    while data := file.read(size):
        data = rest + data
        ends = range(len(data) // 4 * 4, 0, -4)
        end = next(
            (end for end in ends if data[end - 4 : end].isascii()), 0 if len(data) < 1000 else len(data)
        )
        if end:
            yield data[:end]
        rest = data[end:]
    if rest:
        yield rest
