"""Fetch the parts that parts.toml pins, each with its registry's own client, and check their hashes."""

from __future__ import annotations

import hashlib
import json
import re
import shutil
import tarfile
import tomllib
import zipfile
from functools import cache
from pathlib import Path

from tools.cache import ROOT, Files, cached, conda_environment, run

PARTS = tomllib.loads(Path(__file__).with_name("parts.toml").read_text(encoding="utf-8"))
SHIPPED = {name: pin["shipped"] for name, pin in PARTS["wheels"].items() if "shipped" in pin}


@cache
def toolchain() -> Path:
    """Return a conda environment that holds Emscripten, Python and npm."""
    pin = PARTS["emscripten"]
    packages = [f"emscripten={pin['version']}={pin['build']}", "pip", *pin["with"]]
    return conda_environment("emscripten", packages, finish=_finish_toolchain)


def _finish_toolchain(folder: Path) -> None:
    pin = PARTS["emscripten"]
    for path in (folder / "conda-meta").glob("*.json"):
        package = json.loads(path.read_bytes())
        if package["name"] == "emscripten":
            _check(package["fn"], package["sha256"], pin["sha256"])
        licences = Path(package["extracted_package_dir"]) / "info" / "licenses"
        if licences.exists():
            shutil.copytree(licences, folder / "licences" / package["name"])
    run("em++", "--check", tools=folder)  # its first run writes its settings


def python(*arguments: str | Path, cwd: Path | None = None) -> str:
    """Run the toolchain's Python, which is of the same version as the browser's."""
    return run(toolchain() / "bin" / "python", *arguments, cwd=cwd)


@cache
def pyodide() -> Files:
    """Return the files of Pyodide's npm package."""
    pin = PARTS["pyodide"]

    def fetch(folder: Path) -> Path:
        run("npm", "pack", f"pyodide@{pin['version']}", tools=toolchain(), cwd=folder)
        return _checked(folder, pin["sha256"])

    with tarfile.open(cached(f"parts/{pin['sha256']}.tgz", fetch)) as archive:
        files = {entry.name.removeprefix("package/"): archive.extractfile(entry) for entry in archive}
        return {name: file.read() for name, file in files.items() if file}


def wheel(name: str) -> Path:
    """Return a pinned wheel's file."""
    pin = PARTS["wheels"][name]

    def fetch(folder: Path) -> Path:
        kind = ["--only-binary", ":all:", "--platform", pin.get("platform", "any")]
        python("-m", "pip", "download", "--no-deps", *kind, f"{name}=={pin['version']}", cwd=folder)
        return _checked(folder, pin["sha256"])

    return cached(f"parts/{pin['sha256']}.whl", fetch)


@cache
def wheel_files(name: str) -> Files:
    with zipfile.ZipFile(wheel(name)) as archive:
        return unzip(archive)


def unzip(archive: zipfile.ZipFile) -> Files:
    return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _checked(folder: Path, pinned: str) -> Path:
    [file] = folder.iterdir()
    _check(file.name, hashlib.sha256(file.read_bytes()).hexdigest(), pinned)
    return file


def _check(name: str, found: str, pinned: str) -> None:
    if found != pinned:
        raise SystemExit(f"{name} has the SHA-256 {found}, but tools/site/parts.toml pins {pinned}.")


def own_requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["dependencies"])


def wheel_requirements(name: str) -> list[str]:
    [about] = [text for path, text in wheel_files(name).items() if path.endswith(".dist-info/METADATA")]
    return re.findall(r"^Requires-Dist: (?!.*\bextra\b)(.*)", about.decode(), re.MULTILINE)


def check_requirements(requirements: list[str]) -> None:
    """End the build if a dependency is neither shipped nor left out on purpose."""
    names = {re.split(r"[^\w-]", text)[0].lower().replace("_", "-") for text in requirements}
    if unknown := sorted(names - SHIPPED.keys() - PARTS["left-out"].keys()):
        raise SystemExit(
            f"The site lacks {', '.join(unknown)}. In tools/site/parts.toml, pin each under [wheels], "
            "or name it under [left-out] if no question needs it."
        )
