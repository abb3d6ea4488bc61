"""The licences of all that the site ships, as one text."""

from __future__ import annotations

import re

from tools.cache import ROOT, read_folder
from tools.site.parts import PARTS, SHIPPED, toolchain, wheel_files

# What Pyodide links in, by the names of conda-forge's packages. SQLite is in the public domain.
_IN_PYODIDE = ["python", "bzip2", "libexpat", "libffi", "liblzma", "libmpdec", "libzlib", "zstd"]
_IN_EMSCRIPTEN = ["LICENSE", "system/lib/libc/musl/COPYRIGHT", "system/lib/libcxx/LICENSE.TXT"]
_PYODIDE_SOURCE = b"Shipped unchanged. Its source is in the repository pyodide/pyodide on GitHub.\n\n"


def licences() -> bytes:
    texts = {"runout": (ROOT / "LICENSE").read_bytes()}
    texts[f"Pyodide {PARTS['pyodide']['version']}"] = _PYODIDE_SOURCE + _of_wheel("pyodide-build")["LICENSE"]
    for name in _IN_PYODIDE:
        texts[f"{name}, in Pyodide"] = b"\n".join(read_folder(toolchain() / "licences" / name).values())
    emscripten = toolchain() / "lib" / f"emscripten-{PARTS['emscripten']['version']}"
    texts |= {f"Emscripten: {name}": (emscripten / name).read_bytes() for name in _IN_EMSCRIPTEN}
    for name in [*SHIPPED, "nanobind"]:
        version = PARTS["wheels"][name]["version"]
        texts |= {f"{name} {version}: {path}": text for path, text in _of_wheel(name).items()}
    robin_map = wheel_files("nanobind")["nanobind/ext/robin_map/include/tsl/robin_map.h"]
    texts["robin-map, in nanobind"] = robin_map.partition(b"*/")[0]
    rule = "=" * 78
    sections = (f"{rule}\n{title}\n{rule}\n\n".encode() + text + b"\n\n" for title, text in texts.items())
    return "\N{BYTE ORDER MARK}".encode() + b"".join(sections)  # static hosts name no encoding


def _of_wheel(name: str) -> dict[str, bytes]:
    pattern = re.compile(r"\.dist-info/(?:licenses/|(?=LICEN))(.+)")
    found = {match[1]: text for path, text in wheel_files(name).items() if (match := pattern.search(path))}
    if not found:
        raise SystemExit(f"The wheel of {name} holds no licence, so the site cannot ship it.")
    return found
