"""Compile native/ as a WebAssembly extension module for Pyodide."""

from __future__ import annotations

import io
import re
import shutil
import zipfile
from pathlib import Path
from typing import Any

from tools.cache import cached, digest, write_folder
from tools.cross import Target, build_kernel
from tools.site.parts import PARTS, pyodide, toolchain, wheel_files

_ABI = ["-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm", "-msimd128"]
# Above -O1 the linker calls Binaryen, which in this toolchain is too old to read what Clang writes.
_LINK = [*_ABI, "-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit__kernel", "-Wl,--strip-debug"]


def wasm_kernel() -> bytes:
    pins = repr([PARTS["emscripten"], PARTS["pyodide"], PARTS["wheels"]["nanobind"]])
    headers = cached(f"headers/{digest(pins)}", _headers)
    return build_kernel(Target("em++", headers / "python", headers / "nanobind", _ABI, _LINK, toolchain()))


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
