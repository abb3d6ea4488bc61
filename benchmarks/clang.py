"""The kernel as Clang builds it, beside the installed one. The macOS and Windows wheels are Clang's.

Run as a program, this times each kind of work with the runout that Python finds, and prints JSON.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import runout
from benchmarks.spots import FIXED
from benchmarks.timing import Row

_ROOT = Path(__file__).parent.parent
_FOLDER = _ROOT / "build" / "clang"
_ROUNDS = 3  # the builds take turns, and each keeps its best time
_ENOUGH_SECONDS = 0.1  # shorter work is repeated

_SOLVER_SPOTS = {
    case["name"]: case["spot"]
    for case in map(json.loads, (_ROOT / "benchmarks" / "solver-bench.jsonl").read_text("utf-8").splitlines())
}

Work = Callable[[], object]  # returns digits that both builds must agree on


def _equity(players: list[str], **settings: object) -> Work:
    return lambda: [player.equity for player in runout.equity(players, threads=1, **settings).players]


def _solve(name: str, **settings: object) -> Work:
    return lambda: runout.solve(**_SOLVER_SPOTS[name], threads=1, **settings).ev


def _all_work() -> dict[str, Work]:
    sampled = {"method": "sample", "precision": 0.0003, "seed": 1}
    holdem = {
        name: _equity(spot.players, board=spot.board, **(sampled if spot.precision else {"method": "exact"}))
        for name, (spot, _) in FIXED.items()
    }
    return holdem | {
        "Omaha preflop, two hands": _equity(["AsAhKsQh", "JdTd9c8c"], game="omaha"),
        "Omaha hi-lo preflop, two hands": _equity(["AsAh2s3h", "Ad4d5cKc"], game="omaha-hi-lo"),
        "Omaha hand against aces, sampled": _equity(["JdTd9c8c", "AA**"], game="omaha", **sampled),
        "Omaha hand against any, sampled": _equity(["AsAhKsQh", "****"], game="omaha", **sampled),
        "Exact solver, turn": _solve("turn-3bet", accuracy=0.005),
        "Quick solver, flop": _solve("flop-3bet", method="quick"),
        "Push or fold, four seats": lambda: runout.push_fold(stacks=[12, 25, 7, 18]).exploitability_mbb,
        "Preflop, three seats": lambda: runout.solve_preflop(stacks=40, seats=3, threads=1).summed_gain_mbb,
    }


def _measure(work: Work) -> tuple[float, object]:
    """Return the least CPU time that the work takes, and its digits."""
    times: list[float] = []
    while sum(times) < _ENOUGH_SECONDS:
        start = time.process_time()
        digits = work()
        times.append(time.process_time() - start)
    return min(times), digits


def _build() -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--upgrade"]
    subprocess.run([*pip, "--target", _FOLDER, _ROOT], env=os.environ | {"CXX": "clang++"}, check=True)


def _measure_apart(*, clang: bool) -> dict[str, tuple[float, object]]:
    command, settings = [sys.executable, "-m", "benchmarks.clang"], dict(os.environ)
    if clang:  # without `site`, an editable install cannot take the place of the one in the folder
        command.insert(1, "-S")
        settings["PYTHONPATH"] = os.pathsep.join([str(_FOLDER), *sys.path])
    return json.loads(subprocess.check_output(command, env=settings, cwd=_ROOT))


def run() -> Iterator[Row]:
    """Yield Clang's times beside the installed build's, or nothing if there is no Clang."""
    if not shutil.which("clang++"):
        return
    _build()
    rounds = [(_measure_apart(clang=True), _measure_apart(clang=False)) for _ in range(_ROUNDS)]
    clang_rounds, installed_rounds = zip(*rounds, strict=True)
    for name in clang_rounds[0]:
        clang_seconds, clang_digits = min(each[name] for each in clang_rounds)
        seconds, digits = min(each[name] for each in installed_rounds)
        if clang_digits != digits:
            raise SystemExit(f"{name}: Clang's build gives {clang_digits}, and the installed one {digits}")
        yield Row(name, clang_seconds, seconds, "installed", "0.91×")


if __name__ == "__main__":
    print(json.dumps({name: _measure(work) for name, work in _all_work().items()}))
