"""`python -m tools.elsewhere arm|windows [PYTEST ARGUMENTS]` runs tests on an emulated machine.

Python comes from conda-forge, the libraries from PyPI, and the kernel from a cross compiler.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.cache import ROOT, cached, conda_environment, digest, read_folder, run, write_folder
from tools.cross import Target, build_kernel
from tools.site.parts import own_requirements

PYTHON = "3.12"
TESTS = [
    "tests/engine/test_signature.py",
    "tests/engine/test_running.py",
    "tests/showdown/test_cases.py",
    "tests/tournament/test_icm.py",
    "tests/cli/test_command_line.py",
    "tests/history/test_sites.py",
    "tests/tracker/test_review_command.py",
    "tests/batch/test_batch_command.py",
    "tests/parallel/test_workers.py",
    "tests/web/test_api.py",
]
_STRICT = ["-Wall", "-Wextra", "-Wno-psabi", "-Werror"]


def arm(build: Path) -> list[str]:
    """Build the kernel for aarch64, and return the command that starts Python there."""
    home = conda_environment("arm", [f"python={PYTHON}"], "linux-aarch64")
    flags = [*_STRICT, "-fPIC", "-pthread"]
    headers = home / "include" / f"python{PYTHON}"
    target = Target("aarch64-linux-gnu-g++", headers, _nanobind(), flags, ["-shared", "-pthread"])
    write_folder(build, {"runout/engine/_kernel.so": build_kernel(target)})

    libraries = _libraries("manylinux_2_28_aarch64", "manylinux2014_aarch64")
    # Python takes this script for itself, so the processes that it starts are emulated too.
    script = build / "python"
    script.write_text(
        f"#!/bin/sh\nexport PYTHONHOME='{home}' PYTHONPATH='{build}:{libraries}'\n"
        f'exec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "$0" \'{home}/bin/python\' "$@"\n',
        encoding="utf-8",
    )
    script.chmod(0o755)
    return [str(script)]


def windows(build: Path) -> list[str]:
    """Build the kernel for Windows, and return the command that starts Python there."""
    home = conda_environment("windows", [f"python={PYTHON}"], "win-64")
    link = ["-shared", "-static", str(home / f"python{PYTHON.replace('.', '')}.dll")]
    flags = [*_STRICT, "-DMS_WIN64"]
    target = Target("x86_64-w64-mingw32-g++-posix", home / "include", _nanobind(), flags, link)
    write_folder(build, {"runout/engine/_kernel.pyd": build_kernel(target)})

    # Libraries written in Rust take random bytes from a system library that Wine 8 lacks.
    write_folder(build, {"random.def": b"EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"})
    run(target.compiler, "-shared", "-static", build / "random.def", "-o", home / "bcryptprimitives.dll")

    # pip reads the conditions on requirements as if for Linux, so it misses colorama and tzdata.
    libraries = _libraries("win_amd64", also=("colorama", "tzdata"))
    os.environ.update(
        PYTHONPATH=f"Z:{build};Z:{libraries}",
        WINEPATH=f"Z:{home}/Library/bin",
        WINEPREFIX=f"{home}-wine",
        WINEDEBUG="-all",
        # Wine's own ucrtbase lacks functions that NumPy needs, and its WMI one that `platform` needs.
        WINEDLLOVERRIDES="ucrtbase=n,b;wbemprox,mscoree,mshtml,winedbg.exe=",
    )
    # Wine claims to be Windows 7, but its pipes act as later ones do, which hangs Python's process pools.
    run("wine", "winecfg", "-v", "win10")
    return ["wine", str(home / "python.exe")]


def _nanobind() -> Path:
    return _installed(["nanobind"]) / "nanobind"


def _libraries(*platforms: str, also: tuple[str, ...] = ()) -> Path:
    wanted = [*own_requirements(), "pytest", "hypothesis", "httpx", "playwright", *also]
    return _installed([*wanted, f"--python-version={PYTHON}", *(f"--platform={name}" for name in platforms)])


def _installed(arguments: list[str]) -> Path:
    def install(folder: Path) -> Path:
        pip = [sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--no-compile"]
        run(*pip, "--target", folder / "libraries", *arguments)
        return folder / "libraries"

    return cached(f"libraries/{digest(*arguments)}", install)


if __name__ == "__main__":
    machine, *arguments = sys.argv[1:]
    build = ROOT / "build" / machine
    shutil.rmtree(build, ignore_errors=True)
    write_folder(build / "runout", read_folder(ROOT / "src" / "runout"))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # emulated, each import would take seconds
    python = {"arm": arm, "windows": windows}[machine](build)
    tests = [*python, "-m", "pytest", "-p", "no:cacheprovider", "-m", "not long", *arguments]
    tests += [] if any(argument.startswith("tests/") for argument in arguments) else TESTS
    # Under Wine, Python cannot start on a stream that is closed or is a file.
    with subprocess.Popen(
        tests, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as job:
        for line in job.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    sys.exit(job.returncode)
