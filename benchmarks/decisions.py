"""Time a flop decision, and ICM beside PokerKit's."""

from __future__ import annotations

import random
from itertools import cycle
from typing import Any

from pokerkit import calculate_icm

import runout
from benchmarks.timing import Row, median_seconds

WIDE = "22+,A2s+,K2s+,Q2s+,J6s+,T6s+,96s+,86s+,75s+,64s+,54s,A2o+,K8o+,Q9o+,J9o+,T9o"
CONTINUES = "77+,A7s+,K2s+,AKo,K9o+,QJs,JTs"
FLOPS = (("9h8h", "Kh7h2c"), ("AsQs", "Js8d3s"), ("TdTc", "Qc9c4h"), ("6d5d", "7s4dAc"), ("AhJc", "Jd9d6s"))


def _spot() -> Row:
    flops = cycle(FLOPS)

    def decide() -> None:
        hand, board = next(flops)
        sizes: dict[str, Any] = {
            "pot": 100,
            "bet": 50,
            "stack": 500,
            "raise_to": "150,250,500",
            "next_bet": 0.75,
        }
        runout.spot(hand, WIDE, board=board, continue_range=CONTINUES, threads=1, **sizes)

    decide()
    return Row("spot: flop, wide range, 3 raises, next bet", median_seconds(decide, 15), target="under 50 ms")


def _icm(players: int, paid: int, *, with_peer: bool = False, target: str = "") -> Row:
    stacks = random.Random(players).sample(range(1_000, 100_000), players)
    payouts = [1_000 / place for place in range(1, paid + 1)]

    def ours() -> tuple[float, ...]:
        return runout.icm(stacks=stacks, payouts=payouts, seed=1, threads=1).equities

    name, equities = f"ICM: {players:,} players, {paid:,} paid", ours()
    seconds = median_seconds(ours, 9 if players <= 10 else 3)
    if not with_peer:
        return Row(name, seconds, target=target)
    theirs: list[float] = []

    def pokerkit() -> None:
        theirs[:] = calculate_icm(payouts, stacks)

    peer = median_seconds(pokerkit, 9 if paid <= 5 else 1)  # with all paid, one run takes seconds
    if any(abs(a - b) > 1e-6 for a, b in zip(equities, theirs, strict=True)):
        raise SystemExit(f"{name}: PokerKit gives other equities")
    return Row(name, seconds, peer, "PokerKit", target)


def _icm_call(players: int, paid: int) -> Row:
    stacks = random.Random(players).sample(range(1_000, 100_000), players)
    field: dict[str, Any] = {
        "stacks": stacks,
        "payouts": [1_000 / place for place in range(1, paid + 1)],
        "threads": 1,
    }
    ours = median_seconds(lambda: runout.icm_call(**field, equity=0.5, blinds="250/500", seed=1), 3)
    plain = median_seconds(lambda: runout.icm(**field, seed=1), 1)
    return Row(f"ICM call: {players:,} players, {paid:,} paid", ours, plain, "icm", "at least 0.5×")


def run() -> list[Row]:
    """Return the rows. PokerKit walks every finishing order, which is out of reach for 20 players."""
    return [
        _spot(),
        _icm(9, 3, with_peer=True),
        _icm(10, 10, with_peer=True, target="under 10 ms"),
        _icm(20, 20, target="under 1 s"),
        _icm(10_000, 1_500),
        _icm_call(10_000, 1_500),
    ]
