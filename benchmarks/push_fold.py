"""Time push or fold, which runs on one thread, and measure its memory."""

from __future__ import annotations

import sys
from typing import Any

import runout
from benchmarks.memory import time_and_memory
from benchmarks.timing import Row, median_seconds

NINE = [15, 8, 22, 11, 6, 18, 13, 9, 16]
LARGE_FIELD = {"payouts": "mtt 10000", "players_left": 1600, "average_stack": 20}


def _table(name: str, target: str = "", **table: Any) -> Row:
    mbb = runout.push_fold(**table).exploitability_mbb
    if mbb > 1:
        raise SystemExit(f"{name}: solved only to {mbb:.2f} mbb")
    seconds = median_seconds(lambda: runout.push_fold(**table), 3)
    return Row(f"{name}, to {mbb:.3f} mbb", seconds, target=target)


def _command() -> Row:
    table = ["--stacks", ",".join(map(str, [*NINE, 12])), "--ante", "0.125", "--payouts", "final-table"]
    seconds, peak = time_and_memory([sys.executable, "-m", "runout", "push-fold", *table])
    return Row(f"The command, ten players: {peak / 1e6:.0f} MB", seconds, target="under 300 MB")


def run() -> list[Row]:
    """Return the rows."""
    knockout = {"payouts": "6-max", "bounties": [5, 10, 5, 7.5, 5, 5]}
    return [
        _table("Heads-up, 10 bb", "under 50 ms", stacks=[10, 10]),
        _table("Three players, chips", stacks=[10, 10, 10]),
        _table("Six players, knockout", stacks=[12, 25, 7, 18, 10, 15], ante=0.125, **knockout),
        _table("Nine players, ICM", "about 1 s", stacks=NINE, ante=0.125, payouts="final-table"),
        _table("Nine of 1,600, 1,500 paid", stacks=NINE, big_blind_ante=1, **LARGE_FIELD),
        Row("The heads-up chart, 190 stacks", median_seconds(runout.push_fold_chart, 1)),
        _command(),
    ]
