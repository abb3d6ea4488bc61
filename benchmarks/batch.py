"""`runout batch`: preflop all-ins against xiapl, and time and memory as the table grows."""

from __future__ import annotations

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from xiapl.card import Card
from xiapl.simulation import SimulationOptions, calculate_equity
from xiapl.utils import cards_to_mask

from benchmarks.memory import time_and_memory
from benchmarks.timing import Row, median_seconds
from runout.cards import CARD_NAMES
from runout.sheets.writers import write_table

ALL_INS = 10_000
PEER_SAMPLE = 100
SIZES = (20_000, 200_000)


def all_ins(count: int) -> list[tuple[str, str]]:
    """Return different heads-up matchups."""
    deal = random.Random(count)
    matchups: dict[tuple[str, str], None] = {}
    while len(matchups) < count:
        cards = deal.sample(CARD_NAMES, 4)
        first, second = sorted("".join(sorted(hand)) for hand in (cards[:2], cards[2:]))
        matchups[first, second] = None
    return list(matchups)


def batch_command(folder: Path, matchups: list[tuple[str, str]], suffix: str) -> list[str]:
    """Write a table, and return the command that counts it."""
    source = folder / f"spots{suffix}"
    write_table(source, ["player1", "player2"], matchups, inputs=[])
    return [sys.executable, "-m", "runout", "batch", str(source), "-o", str(folder / f"results{suffix}")]


def against_xiapl(folder: Path) -> Row:
    """Time the whole command on one core, start-up and files included, against xiapl's bare calls."""
    matchups = all_ins(ALL_INS)
    command = [*batch_command(folder, matchups, ".csv"), "--threads", "1"]
    ours = median_seconds(lambda: subprocess.run(command, check=True, capture_output=True), 3)

    options = SimulationOptions.exact()
    options.threads = 1
    masks = [
        [cards_to_mask([Card.from_string(hand[:2]), Card.from_string(hand[2:])]) for hand in matchup]
        for matchup in matchups[:PEER_SAMPLE]
    ]
    start = time.perf_counter()
    theirs = [calculate_equity(hands, 0, options).players[0].equity for hands in masks]
    peer = (time.perf_counter() - start) * ALL_INS / PEER_SAMPLE

    lines = (folder / "results.csv").read_text(encoding="utf-8").splitlines()[1:]
    if any(
        abs(float(line.split(",")[2]) - equity) > 1e-9 for line, equity in zip(lines, theirs, strict=False)
    ):
        raise AssertionError("batch and xiapl disagree")
    return Row(f"batch, {ALL_INS:,} preflop all-ins, one core", ours, peer, "xiapl", "100×")


def at_scale(folder: Path, count: int, suffix: str) -> Row:
    """Time the command on every core, and watch the memory of all its processes together."""
    seconds, peak = time_and_memory(batch_command(folder, all_ins(count), suffix))
    name = f"batch, {count:,} rows of {suffix[1:]}, peak {peak / 1e6:.0f} MB"
    return Row(name, seconds, target="linear, under 300 MB")


def run() -> list[Row]:
    """Return the rows of this benchmark."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        return [against_xiapl(folder), *(at_scale(folder, count, ".csv") for count in SIZES)]
