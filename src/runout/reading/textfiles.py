"""Turn the bytes of a user's text file into text, whichever usual encoding saved it."""

from __future__ import annotations

import codecs
import math
from collections.abc import Iterator
from typing import IO

# latin_1 takes the five bytes that cp1252 lacks, so there is always an answer.
_USUAL = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_UNMARKED = ["utf_16_le", "utf_16_be"]


def decode_text(data: bytes) -> str:
    """Decode a short file, such as a range or a list of stacks.

    >>> decode_text("5€".encode("cp1252")), decode_text("A♠".encode("utf-16"))
    ('5€', 'A♠')
    """
    # Without its zeros, UTF-16 that has no byte-order mark reads rightly as far as it is ASCII.
    return data.decode(_encoding(data, may_be_wide=False), "replace").removeprefix("\ufeff").replace("\0", "")


def read_text(file: IO[bytes], block_size: int) -> Iterator[tuple[str, int]]:
    """Yield a table's or a history's text a block at a time, with the bytes that each took."""
    is_first = is_ascii = True
    for block in _blocks(file, block_size):
        if is_ascii:  # which fits most encodings, so the question is still open
            decoder = codecs.getincrementaldecoder(_encoding(block, may_be_wide=is_first and b"\0" in block))(
                "replace"
            )
        text = decoder.decode(block)
        yield text.removeprefix("\ufeff") if is_first else text, len(block)
        is_first, is_ascii = False, is_ascii and text.isascii() and len(text) == len(block)


def _encoding(data: bytes, *, may_be_wide: bool) -> str:
    """Only UTF-16 with no byte-order mark is judged by its words, which would take "€5/€10" for cp1252."""
    from charset_normalizer import from_bytes

    return from_bytes(
        data,
        cp_isolation=_USUAL + _UNMARKED if may_be_wide else _USUAL,
        steps=1,
        chunk_size=128 if may_be_wide else 1,
        threshold=math.inf,  # ranges and amounts are not prose
        preemptive_behaviour=False,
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
