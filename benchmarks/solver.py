"""The solver beside an outside one, to the same exploitability. docs/benchmarks.md gives the protocol."""

from __future__ import annotations

import json
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import runout
from benchmarks.engines import Engine, Outside
from benchmarks.timing import Row

_SPOTS = Path(__file__).with_name("solver-bench.jsonl")
_ENOUGH_SECONDS = 2  # shorter solves are repeated, and the median taken


class Solve(NamedTuple):
    seconds: float
    ev: float  # of the first player
    exploitability: float
    size: float  # bytes


def _ours(case: dict[str, Any], threads: int) -> Solve:
    start = time.perf_counter()
    solution = runout.solve(**case["spot"], accuracy=case["accuracy"], threads=threads)
    return Solve(
        time.perf_counter() - start, solution.ev[0], solution.exploitability, solution.megabytes * 1e6
    )


def _theirs(case: dict[str, Any], peer: Outside) -> Solve | None:
    spot = case["spot"]
    game = [spot[name] for name in ("oop", "ip", "board", "pot", "stack")]
    sizes = [",".join(spot["bets"]), ",".join(spot["raises"]), int(spot["all_in"])]
    reply = peer.ask("solve", *game, *sizes, case["accuracy"])
    return Solve(*reply) if reply else None


def _median(solve: Callable[[], Solve | None]) -> Solve | None:
    runs: list[Solve] = []
    while sum(run.seconds for run in runs) < _ENOUGH_SECONDS and (run := solve()):
        runs.append(run)
    return statistics.median_low(runs) if runs else None


def run(peers: Sequence[Engine]) -> Iterator[Row]:
    for case in map(json.loads, _SPOTS.read_text("utf-8").splitlines()):
        name, pot = case["name"], case["spot"]["pot"]
        ours = _median(partial(_ours, case, 1))
        assert ours
        row = Row(f"{name} to {case['accuracy']:.1%}, {ours.size / 1e6:.3g} MB", ours.seconds)
        for peer in peers:
            if isinstance(peer, Outside) and (theirs := _median(partial(_theirs, case, peer))):
                if abs(theirs.ev - ours.ev) > 2 * (theirs.exploitability + ours.exploitability) * pot:
                    raise SystemExit(f"{name}: {peer.name} has an EV of {theirs.ev}, and runout {ours.ev}")
                label = f"{row.name} against {theirs.size / 1e6:.3g}"
                row = Row(label, ours.seconds, theirs.seconds, peer.name, "8×")
                break
        yield row
        if len(case["spot"]["board"]) < 10 and (shared := _median(partial(_ours, case, 2))):
            yield Row(f"{name}, two threads", shared.seconds, ours.seconds, "one thread", "1.7×")
