"""Gather what a worker loads: Pyodide, the libraries, and runout with its kernel."""

from __future__ import annotations

import io
import json
import zipfile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from tools.cache import ROOT, Files, cached, digest, read_folder, write_folder
from tools.site import packs, parts
from tools.site.kernel import wasm_kernel
from tools.site.trial import try_engine

_NOT_RUN = ("cli/", "web/static/", "engine/_kernel.", "py.typed")


def build_engine() -> tuple[Files, dict[str, Any]]:
    """Return the engine's files, and the description of them that static/browser/ calls `Built`."""
    parts.check_requirements(parts.own_requirements())
    files: Files = {}

    def add(name: str, content: bytes) -> dict[str, Any]:
        # A name that follows the content lets a new version reuse what has not changed.
        file = PurePosixPath(name)
        path = f"engine/{file.stem}-{digest(content)}{file.suffix.replace('.mjs', '.js')}"
        files[path] = content
        return {"path": path, "bytes": len(content)}

    pyodide = parts.pyodide()
    code, data = _runout()
    libraries, archives = _libraries()
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as standard:
        code |= _compiled_library(parts.unzip(standard)) | libraries
    trial = try_engine(code | data)
    opened = {name for names in trial.opened for name in names}
    code |= {name: content for name, content in data.items() if name in opened}
    apart = archives | {name: content for name, content in data.items() if name not in opened}
    packed = packs.split(code, trial.opened, last=[PurePosixPath(name).stem for name in archives])
    return files, {
        "loader": add("pyodide.mjs", pyodide["pyodide.mjs"]),
        "glue": add("pyodide.asm.mjs", pyodide["pyodide.asm.mjs"]),
        "wasm": add("pyodide.asm.wasm", pyodide["pyodide.asm.wasm"]),
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
        "packs": [add(f"{name}.pack", content) for name, content in packed.items()],
        "later": {name: add(name, content) for name, content in apart.items()},
        "commands": trial.commands,
        "examples": trial.examples,
    }


def _runout() -> tuple[Files, Files]:
    """Return the package's code, and its data files."""
    package = {
        f"runout/{name}": content
        for name, content in read_folder(ROOT / "src" / "runout").items()
        if not name.startswith(_NOT_RUN)
    }
    source = {name: text for name, text in package.items() if name.endswith(".py")}
    code = _compiled(source, keep_asserts=True) | {"runout/engine/_kernel.so": wasm_kernel()}
    return code, {name: content for name, content in package.items() if name not in source}


def _libraries() -> tuple[Files, Files]:
    """Return the files of the libraries that go in the packs, and an archive of each of the others."""
    packed: Files = {}
    archives: Files = {}
    for name, how in parts.SHIPPED.items():
        parts.check_requirements(parts.wheel_requirements(name))
        files = _compiled_library({p: text for p, text in parts.wheel_files(name).items() if _is_run(p)})
        if how == "packed":
            packed |= files
        else:
            archives[f"later/{name.replace('-', '_')}.zip"] = _zip(files)
    return packed, archives


def _is_run(path: str) -> bool:
    """Leave out a library's tests, type stubs and what only compilers read. chardet's tables are .bin."""
    unused = {"tests", "f2py", "_examples", "_pyinstaller"}
    return path.endswith((".py", ".so", ".bin")) and unused.isdisjoint(path.split("/"))


def _compiled_library(files: Files) -> Files:
    def make(folder: Path) -> Path:
        write_folder(folder / "made", _compiled(files, keep_asserts=False))
        return folder / "made"

    key = digest(Path(__file__).read_bytes(), parts.toolchain().name, *files, *files.values())
    return read_folder(cached(f"bytecode/{key}", make))


def _compiled(files: Files, keep_asserts: bool) -> Files:
    """Put bytecode in the place of source: compiling it would be most of the start, at every visit."""
    with TemporaryDirectory() as scratch:
        write_folder(Path(scratch), files)
        options = ["-q", "-b", "-o", "0" if keep_asserts else "2", "--invalidation-mode", "unchecked-hash"]
        # A traceback can do without its columns, which are a fifth of the download.
        parts.python("-X", "no_debug_ranges", "-m", "compileall", *options, "-s", scratch, scratch)
        return {name: text for name, text in read_folder(Path(scratch)).items() if not name.endswith(".py")}


def _zip(files: Files) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
