"""Keep what is slow to fetch or make in the user's cache folder, which all checkouts share."""

from __future__ import annotations

import hashlib
import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "runout"

Files = dict[str, bytes]  # by their paths, with forward slashes


def digest(*pieces: bytes | str) -> str:
    """Return a short name that changes whenever any piece does."""
    hashes = (hashlib.sha256(p.encode() if isinstance(p, str) else p).digest() for p in pieces)
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:12]


def cached(name: str, make: Callable[[Path], Path]) -> Path:
    """Return the file or folder of this name. `make` gets an empty folder, and returns what it made there."""
    kept = CACHE / name
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            made = make(Path(scratch))
            if not kept.exists():  # another build may have been quicker
                made.replace(kept)
    return kept


def read_folder(folder: Path) -> Files:
    """Return every file in a folder, but for hidden ones and Python's caches."""
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def run(*command: str | Path, tools: Path | None = None, cwd: Path | None = None) -> str:
    """Return what a program prints, or end the build with its complaint. `tools` goes first on its PATH."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    if tools:
        environment["PATH"] = f"{tools / 'bin'}{os.pathsep}{environment['PATH']}"
    done = subprocess.run(command, env=environment, cwd=cwd, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SystemExit(f"{done.stdout}{done.stderr}\nThis failed: {' '.join(map(str, command))}")
    return done.stdout
