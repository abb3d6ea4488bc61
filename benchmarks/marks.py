"""`mark` on one thread, in CPU seconds: one hand, the marks before the flop alone, and whole sessions.

The sessions are generated. Real players see more flops, so to time real histories in their place, name a
file or folder of them in the environment: `BENCH_HISTORIES=histories/ python -m benchmarks marks`.
"""

from __future__ import annotations

import os
import random
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import runout
from benchmarks.memory import time_and_memory
from benchmarks.timing import Row
from runout.betting.action import Verb
from runout.cards import read_cards
from tests.played_hands import PlayedHand, session

SIZES = (1000, 10_000)
SECONDS_A_HAND = 0.18  # the target
PREFLOP_HANDS = 2000
_BUTTON_AGAINST_BIG_BLIND = [Verb.FOLD] * 3 + [Verb.RAISE, Verb.FOLD, Verb.CALL]


def _cpu_seconds(call: Callable[[], object]) -> float:
    """Count any process that the call waits for, too."""
    start = sum(os.times()[:4])
    call()
    return sum(os.times()[:4]) - start


def one_hand() -> Row:
    """Time the widest common pot, checked down so that all three streets are solved."""
    hand = PlayedHand(random.Random(1), hero=5)
    hand.take_line(_BUTTON_AGAINST_BIG_BLIND, read_cards("Ks8d4d", "flop")).check_down()
    mark = partial(runout.mark_hands, text=hand.text(1), hero="Hero", threads=1)
    return Row(
        "mark, one hand: BB against BTN to the river",
        statistics.median(_cpu_seconds(mark) for _ in range(3)),
        target="2 s",
    )


def before_the_flop() -> Row:
    mark = partial(runout.mark_hands, text=session(PREFLOP_HANDS, 1, flops=False), hero="Hero", threads=1)
    mark()  # solves the lines that the shipped table lacks
    name = f"mark, {PREFLOP_HANDS:,} hands that end before the flop"
    return Row(
        name, statistics.median(_cpu_seconds(mark) for _ in range(3)), target=f"{PREFLOP_HANDS / 500:g} s"
    )


def at_scale(histories: Path, db: Path, kind: str) -> Row:
    runout.import_hands(histories, db=db, hero="Hero" if kind == "generated" else None)
    command, peaks = [sys.executable, "-m", "runout", "mark", f"--db={db}", "--threads=1"], list[int]()
    seconds = _cpu_seconds(lambda: peaks.append(time_and_memory(command)[1]))
    marks = runout.mark_hands(db=db)
    if marks.marked_decisions < 0.9 * marks.decision_count:
        raise AssertionError(f"only {marks.marked_decisions} of {marks.decision_count} decisions were marked")
    name = f"mark, {marks.hand_count:,} {kind} hands, peak {peaks[0] / 1e6:.0f} MB"
    return Row(name, seconds, target=f"{SECONDS_A_HAND * marks.hand_count:.0f} s, 300 MB")


def run() -> Iterator[Row]:
    yield one_hand()
    yield before_the_flop()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if real := os.environ.get("BENCH_HISTORIES"):
            yield at_scale(Path(real), folder / "real.db", "real")
            return
        for count in SIZES:
            (path := folder / f"{count}.phhs").write_text(session(count, 2), encoding="utf-8")
            yield at_scale(path, folder / f"{count}.db", "generated")
