"""Compile native/ as a WebAssembly extension module for Pyodide."""

from __future__ import annotations

import io
import os
import re
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tools.site.cache import ROOT, cached, digest, run, write_folder
from tools.site.parts import PARTS, pyodide, toolchain, wheel_files

NATIVE = ROOT / "native"
_ABI = ["-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm", "-msimd128"]
_COMPILE = [*_ABI, "-std=c++17", "-O3", "-DNDEBUG", "-fvisibility=hidden", "-ffp-contract=off"]
# Above -O1 the linker calls Binaryen, which in this toolchain is too old to read what Clang writes.
_LINK = [*_ABI, "-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit__kernel", "-Wl,--strip-debug"]
_PINS = repr([PARTS["emscripten"], PARTS["pyodide"], PARTS["wheels"]["nanobind"]])


def build_kernel() -> bytes:
    """Return the module. Only sources that have changed are compiled again."""
    headers = cached(f"headers/{digest(_PINS)}", _headers)
    flags: dict[Path, list[str]] = {source: [] for source in sorted(NATIVE.rglob("*.cpp"))}
    flags[headers / "nanobind/src/nb_combined.cpp"] = ["-DNB_BUILD", "-fno-strict-aliasing"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(lambda source: _compile(source, flags[source], headers), flags))

    def link(folder: Path) -> Path:
        run("em++", *_LINK, *objects, "-o", folder / "kernel.wasm", tools=toolchain())
        return folder / "kernel.wasm"

    return cached(f"kernel/{digest(*_LINK, *(path.name for path in objects))}.wasm", link).read_bytes()


def _compile(source: Path, flags: list[str], headers: Path) -> Path:
    def make(folder: Path) -> Path:
        print(f"Compiling {source.name}", flush=True)
        places = ["python", "nanobind/include", "nanobind/ext/robin_map/include"]
        includes = [f"-I{NATIVE}", *(f"-isystem{headers / place}" for place in places)]
        run("em++", *_COMPILE, *flags, *includes, "-c", source, "-o", folder / "made.o", tools=toolchain())
        return folder / "made.o"

    texts = (path.read_bytes() for path in _with_includes(source))
    return cached(f"kernel/{source.stem}-{digest(_PINS, *_COMPILE, *flags, *texts)}.o", make)


def _with_includes(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        for name in re.findall(r'#\s*include "(.+?)"', file.read_text(encoding="utf-8")):
            found += [p for p in (file.parent / name, NATIVE / name) if p.exists() and p not in found]
    return found


def _headers(folder: Path) -> Path:
    """Return nanobind's sources and CPython's headers, with the settings that Pyodide was built with."""
    headers = folder / "headers"
    write_folder(headers, wheel_files("nanobind"))
    [python] = (toolchain() / "include").glob("python3.*")
    shutil.copytree(python, headers / "python")
    config = headers / "python" / "pyconfig.h"
    settings = _pyodide_settings()
    names = dict.fromkeys(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text(encoding="utf-8")))
    # sysconfig writes 0 for a setting that is not defined.
    lines = [f"#define {name} {settings[name]}\n" for name in names if settings.get(name)]
    config.write_text("#pragma once\n" + "".join(lines), encoding="utf-8")
    return headers


def _pyodide_settings() -> dict[str, Any]:
    with zipfile.ZipFile(io.BytesIO(pyodide()["python_stdlib.zip"])) as library:
        [name] = [name for name in library.namelist() if name.startswith("_sysconfigdata")]
        module: dict[str, Any] = {}
        exec(library.read(name), module)
    return dict(module["build_time_vars"])
