"""Keep what is slow to fetch or make in the user's cache folder, which all checkouts share."""

from __future__ import annotations

import fcntl
import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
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


def conda_environment(
    name: str, packages: list[str], platform: str = "", finish: Callable[[Path], object] = lambda _: None
) -> Path:
    """Return a folder with these packages from conda-forge. `finish` runs once, after they are installed."""
    folder = CACHE / f"{name}-{digest(platform, *packages)}"
    CACHE.mkdir(parents=True, exist_ok=True)
    # An environment cannot be made elsewhere and moved, so builds take turns.
    with (CACHE / f"{name}.lock").open("w", encoding="utf-8") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "complete").exists():
            if not shutil.which("micromamba"):
                raise SystemExit(
                    f"This needs {packages[0]} from conda-forge. Install micromamba (it is one file; the "
                    "Mamba project's manual says how), put it on PATH, and run this again."
                )
            print(f"Installing {packages[0]} in {folder}, once.", flush=True)
            shutil.rmtree(folder, ignore_errors=True)
            source = [
                "--override-channels",
                "-c",
                "conda-forge",
                *(["--platform", platform] * bool(platform)),
            ]
            run("micromamba", "create", "--yes", "--prefix", folder, *source, *packages)
            finish(folder)
            (folder / "complete").touch()
    return folder
