"""The flop report beside a call of `equity` for each of its flops, on one thread."""

from __future__ import annotations

from collections.abc import Iterator

import runout
from benchmarks.spots import A, B, C
from benchmarks.timing import Row, median_seconds


def run() -> Iterator[Row]:
    for name, players in (
        ("wide ranges", [A, C]),
        ("narrow ranges", [B, "QQ+,AK"]),
        ("a known hand", ["AsKs", A]),
    ):
        yield _compare(f"Flop report, {name}", [runout.Range(text) for text in players])


def _compare(name: str, players: list[runout.Range]) -> Row:
    boards = [flop.board for flop in runout.flop_report(players, threads=1).flops]
    ours = median_seconds(lambda: runout.flop_report(players, threads=1), 3)
    loop = median_seconds(lambda: [runout.equity(players, board=board, threads=1) for board in boards], 1)
    return Row(name, ours, loop, "equity each", "3×")
