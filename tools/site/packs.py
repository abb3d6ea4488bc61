"""Share Python's files between packs, so that a question waits only for what it needs."""

from __future__ import annotations

import gzip
import json

from tools.cache import Files

NAMES = ("known-hands", "ranges", "rest")  # in the order of download; each needs those before it
INDEX = "packs.json"  # read by runout/web/browser.py


def split(files: Files, opened: list[list[str]], last: list[str]) -> Files:
    """Return the packs by name. `opened` lists the files for each but the last, which takes the others.

    The modules named in `last` are in no pack, but may be imported only once every pack is there.
    """
    number = dict.fromkeys(files, len(opened))
    for at, names in reversed(list(enumerate(opened))):
        number |= {name: at for name in names if name in files}
    index = {_module(name): at for name, at in number.items() if at and name.endswith((".pyc", ".so"))}
    shares = [{name: files[name] for name in files if number[name] == at} for at in range(len(NAMES))]
    shares[0][INDEX] = json.dumps(index | dict.fromkeys(last, len(opened))).encode()
    return {name: pack(share) for name, share in zip(NAMES, shares, strict=True)}


def pack(files: Files, level: int = 9) -> bytes:
    """A line of JSON with each file's size, then their bytes. Browsers undo gzip faster than Python can."""
    sizes = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), level, mtime=0)


def _module(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")
