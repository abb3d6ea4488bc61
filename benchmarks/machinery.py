"""Ranking arrays, a second thread, the hardest spots, and the start of a process."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from phevaluator.evaluator import evaluate_cards

import runout
from benchmarks.engines import Engine, Outside, Runout
from benchmarks.spots import FLOP, A, B, C, Spot
from benchmarks.timing import Row, median_seconds

_LONG_JOBS = {
    "3 random ranges, flop": Spot(["random"] * 3, FLOP),
    "2 ranges, preflop, dead cards": Spot([A, B], dead="2c7d"),
    "2 hands and 2 ranges, flop": Spot(["AsKs", "QhQd", A, C], FLOP),
    "6 ranges, sampled": Spot([A, B, C, A, C, "random"], precision=0.0001),
}
# The child reads its own peak, since the figure that a parent gets can be the parent's own.
_PEAK = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read()));"


def ranking(peers: Sequence[Engine]) -> Iterator[Row]:
    """Rank a million random seven-card hands."""
    decks = np.tile(np.arange(52, dtype=np.uint8), (1_000_000, 1))
    cards = np.random.default_rng(1).permuted(decks, axis=1)[:, :7].copy()
    name = "rank 1,000,000 hands"
    ours = median_seconds(lambda: runout.rank_array(cards), 15)
    with tempfile.TemporaryDirectory() as folder:
        cards.tofile(file := Path(folder, "hands"))
        for peer in peers:
            if isinstance(peer, Outside) and (seconds := peer.rank_seconds(file)):
                yield Row(name, ours, seconds, peer.name, "1×")
    rows = cards.tolist()
    yield Row(name, ours, median_seconds(lambda: [evaluate_cards(*row) for row in rows], 1), "phevaluator")


def threads() -> Iterator[Row]:
    """Time two threads beside one, on long jobs and on a short one."""
    for name, spot in _LONG_JOBS.items():
        yield Row(name, *_two_threads_and_one(spot, 11), "1 thread", "1.7×")
    yield Row("2 ranges, turn", *_two_threads_and_one(Spot([A, C], FLOP + "3h"), 300), "1 thread", "1×")


def _two_threads_and_one(spot: Spot, repeats: int) -> tuple[float, float]:
    # The best times, since a neighbour on a shared machine can take a core away at any moment.
    pairs = [[Runout().answer(spot, threads, seed=1).seconds for threads in (2, 1)] for _ in range(repeats)]
    two, one = zip(*pairs, strict=True)
    return min(two), min(one)


def hardest() -> Iterator[Row]:
    """Time the slowest kinds of spot as a user gets them: by the default method, on every core."""
    for name, players in [
        ("10 players with TT+,AK", ["TT+,AK"] * 10),
        ("10 players with 99+,AQ+", ["99+,AQ+"] * 10),
        ("10 random hands", ["random"] * 10),
    ]:
        yield Row(name, median_seconds(partial(runout.equity, players), 3))

    def seconds(question, *arguments, repeats=3, **options) -> float:
        return median_seconds(partial(question, *arguments, threads=1, **options), repeats)

    dead, flop = (
        seconds(runout.equity, [A, C], dead="2c7d3h"),
        seconds(runout.equity, [A, C], board=FLOP, repeats=99),
    )
    yield Row("2 ranges, preflop, 3 dead cards", dead, flop, "a flop", "1/250")
    for name, players in [("TT+,AK", ["TT+,AK"] * 10), ("TT+,AK or 99+,AQ+", ["TT+,AK", "99+,AQ+"] * 5)]:
        all_in = seconds(runout.all_in, players, stacks=list(range(1, 11)), repeats=1)
        yield Row(
            f"all-in, 10 stacks with {name}",
            all_in,
            seconds(runout.equity, players, repeats=1),
            "equity",
            "1/3",
        )


def start() -> Iterator[Row]:
    """Time a whole `runout equity` process beside one that only imports NumPy."""

    def python(*arguments: str) -> str:
        return subprocess.run([sys.executable, *arguments], check=True, capture_output=True, text=True).stdout

    for players in (["AsKs", "QhQd"], [A, C]):
        name = f"runout equity, {'known hands' if len(players[0]) == 4 else '2 ranges'}"
        ours = median_seconds(lambda players=players: python("-m", "runout", "equity", *players), 15)
        numpy = median_seconds(lambda: python("-c", "import numpy"), 15)
        if sys.platform == "linux":
            status = python("-c", _PEAK + "from runout.cli.app import main; main()", "equity", *players)
            name += f", {int(status.split('VmHWM:')[1].split()[0]) / 1024:.0f} MB"
        yield Row(name, ours, numpy, "import numpy", "0.33×")
