"""Compile native/ for a machine other than this one."""

from __future__ import annotations

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tools.cache import ROOT, cached, digest, run

NATIVE = ROOT / "native"
_FLAGS = ["-std=c++17", "-O3", "-DNDEBUG", "-fvisibility=hidden", "-ffp-contract=off"]


class Target(NamedTuple):
    """The names of the two folders must change whenever what they hold does."""

    compiler: str
    python: Path  # its headers
    nanobind: Path
    compile_flags: list[str]
    link_flags: list[str]
    tools: Path | None = None  # the environment that holds the compiler


def build_kernel(target: Target) -> bytes:
    """Return the extension module. Only sources that have changed are compiled again."""
    sources = [*sorted(NATIVE.rglob("*.cpp")), target.nanobind / "src" / "nb_combined.cpp"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(lambda source: _compile(source, target), sources))

    def link(folder: Path) -> Path:
        run(target.compiler, *objects, *target.link_flags, "-o", folder / "kernel.so", tools=target.tools)
        return folder / "kernel.so"

    name = digest(*target.link_flags, *(path.name for path in objects))
    return cached(f"kernel/{name}.so", link).read_bytes()


def _compile(source: Path, target: Target) -> Path:
    others = [target.python, target.nanobind / "include", target.nanobind / "ext/robin_map/include"]
    flags = [*_FLAGS, *target.compile_flags, *(f"-isystem{folder}" for folder in others)]
    if not source.is_relative_to(NATIVE):
        flags += ["-DNB_BUILD", "-fno-strict-aliasing", "-w"]

    def make(folder: Path) -> Path:
        print(f"Compiling {source.name}", flush=True)
        run(target.compiler, *flags, f"-I{NATIVE}", "-c", source, "-o", folder / "made.o", tools=target.tools)
        return folder / "made.o"

    texts = (path.read_bytes() for path in _with_includes(source))
    return cached(f"kernel/{source.stem}-{digest(target.compiler, *flags, *texts)}.o", make)


def _with_includes(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        for name in re.findall(r'#\s*include "(.+?)"', file.read_text(encoding="utf-8")):
            found += [p for p in (file.parent / name, NATIVE / name) if p.exists() and p not in found]
    return found
