"""Print the lowest version that pyproject.toml allows of each dependency, as pip's requirements."""

from __future__ import annotations

import re
import tomllib
from pathlib import Path

if __name__ == "__main__":
    settings = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    for requirement in settings["build-system"]["requires"] + settings["project"]["dependencies"]:
        print(re.sub(r">=([\d.]+)[^;]*", r"==\1", requirement))
