"""What a browser's worker calls, in the place of the server. See static/browser/worker.js."""

from __future__ import annotations

import importlib
import json
import sys
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

from runout.api.commands import COMMANDS
from runout.errors import Cancelled, InputError, quote

_LIBRARIES = Path(__file__).parents[2]


class _PackNeeded(BaseException):
    """No `except Exception` may take this for a module that does not exist."""


class _LaterPacks:
    """Breaks off a question that imports from a pack that is not here yet. The page then asks it again."""

    def __init__(self) -> None:
        self.here = 1
        self.pack_of: dict[str, int] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if self.pack_of.get(name, 0) >= self.here:
            raise _PackNeeded(self.pack_of[name] + 1)


_PACKS = _LaterPacks()


def answer(
    name: str,
    request: memoryview,
    stopped: Callable[[], bool],
    progress: Callable[[float], object],
    locked: bool,
) -> dict[str, object]:
    """Return how a question ended, as the worker's `Ending`. `locked`: the data folder is out of reach."""
    try:
        command = COMMANDS.get(name)
        if command is None:
            raise InputError(f"there is no command {quote(name)}")
        if len(request) > command.body_bytes:
            raise InputError(f"the request is over the limit of {command.body_bytes / 1e6:g} MB")
        # The server reads and writes with pydantic, which here would add 1.4 MB to the first download.
        result = command.answer(json.loads(bytes(request)), SimpleNamespace(is_set=stopped), progress, locked)
        pieces = result if isinstance(result, list) else [json.dumps(result, separators=(",", ":")).encode()]
        return {"type": "answer", "pieces": pieces}
    except InputError as error:
        return {"type": "refusal", "message": str(error), "field": error.field}
    except Cancelled:
        return {"type": "stopped"}
    except _PackNeeded as need:
        return {"type": "needs", "packs": need.args[0]}
    except MemoryError:
        return {"type": "failure", "cause": "memory"}


class _LaterLibraries:
    """Unpacks a library when it is first imported. Opening its archive is what downloads it."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        archive = _LIBRARIES / "later" / f"{name}.zip"
        if path is None and archive.exists():
            import zipfile

            with archive.open("rb") as file, zipfile.ZipFile(file) as library:
                library.extractall(_LIBRARIES)
            archive.unlink()
            importlib.invalidate_caches()


def start() -> None:
    """Prepare to answer, with the first pack alone."""
    importlib.import_module("runout.showdown.equity")
    _PACKS.pack_of = json.loads((_LIBRARIES / "packs.json").read_bytes())
    sys.meta_path[:0] = [_PACKS, _LaterLibraries()]


def pack_added() -> None:
    """Take note that the next pack's files have been written."""
    _PACKS.here += 1
    sys.path_importer_cache.clear()  # importlib.invalidate_caches would import from the last pack
