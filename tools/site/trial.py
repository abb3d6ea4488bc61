"""Run the site's own engine under Node, to answer the examples and to see which files questions open."""

from __future__ import annotations

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tools.cache import Files, run, write_folder
from tools.site import packs, parts
from tools.site.questions import EXAMPLES, KNOWN_HANDS, RANGES

_EMPTY_ZIP = b"PK\x05\x06" + bytes(18)


class Trial(NamedTuple):
    examples: list[dict[str, Any]]  # each with its command, its arguments and its answer
    opened: list[list[str]]  # the files that known hands opened, and then those that ranges did
    commands: dict[str, dict[str, Any]]


def try_engine(files: Files) -> Trial:
    given = {
        "python_stdlib.zip": _EMPTY_ZIP,  # as in the browser, where the standard library is in the packs
        "all.pack": packs.pack(files | {packs.INDEX: b"{}"}, level=0),
        "questions.json": json.dumps([EXAMPLES + KNOWN_HANDS, RANGES]).encode(),
    }
    with TemporaryDirectory() as scratch:
        write_folder(Path(scratch), parts.pyodide() | given)
        found = json.loads(
            run(parts.toolchain() / "bin" / "node", Path(__file__).with_suffix(".mjs"), scratch)
        )
    examples = []
    for (command, arguments), ending in zip(EXAMPLES, found["endings"], strict=False):
        if ending["type"] != "answer":
            raise SystemExit(f"The example of {command} in tools/site/questions.py has no answer: {ending}")
        examples.append({"command": command, "args": arguments, "json": ending["json"]})
    return Trial(examples, found["opened"], found["commands"])
