"""Turn the bytes of a user's text file into text, whichever usual encoding saved it."""

from __future__ import annotations

import codecs

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_OLD_WINDOWS_BYTES = "runout-cp1252"


def _read_as_cp1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    if not error.encoding.startswith("utf-8"):
        return "\ufffd", error.end
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_OLD_WINDOWS_BYTES, _read_as_cp1252)


def text_decoder(head: bytes) -> codecs.IncrementalDecoder:
    """Return a decoder for a file that starts with `head`, to be fed the file from its first byte.

    Bytes that are not UTF-8 are read as cp1252 where they stand, so a file streams in one pass.
    """
    encoding = next((name for mark, name in _MARKS if head.startswith(mark)), None)
    if encoding is None:
        # UTF-16 without a mark shows as a zero in every other byte.
        even, odd = head[:512:2], head[1:512:2]
        if odd.count(0) > len(odd) / 2 and not even.count(0) > len(even) / 2:
            encoding = "utf-16-le"
        elif even.count(0) > len(even) / 2 and not odd.count(0) > len(odd) / 2:
            encoding = "utf-16-be"
    return codecs.getincrementaldecoder(encoding or "utf-8")(_OLD_WINDOWS_BYTES)


def decode_text(data: bytes) -> str:
    """Decode a whole file.

    >>> decode_text("5€".encode("cp1252")), decode_text("A♠".encode("utf-16"))
    ('5€', 'A♠')
    """
    return text_decoder(data).decode(data, final=True)
