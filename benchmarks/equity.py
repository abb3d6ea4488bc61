"""Equity beside the peers, on the fixed spots and on random ones."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.engines import Engine, Runout, Timed
from benchmarks.spots import FIXED, Spot, draw_like
from benchmarks.timing import Row

_SAMPLED_RUNS = 24
_RANDOM_SPOTS = 12


def fixed_spots(peers: Sequence[Engine]) -> Iterator[Row]:
    """Time each fixed spot. A sampled one is compared at equal measured error."""
    random = Random(1)
    for name, (spot, target) in FIXED.items():
        ours, *theirs = take_turns(spot, peers, random, _SAMPLED_RUNS if spot.precision else 1, seconds=2.0)
        if spot.precision:
            for engine, runs in zip((Runout, *peers), (ours, *theirs), strict=True):
                if runs:
                    yield Row(f"  {engine.name} as run: measured error {_error(runs):.6f}", _median(runs))
        cost = (lambda runs, wanted=spot.precision: _at_error(runs, wanted)) if spot.precision else _median
        times = [(cost(runs), peer.name) for peer, runs in zip(peers, theirs, strict=True) if runs]
        seconds, peer = min(times, default=(None, ""))
        yield Row(name, cost(ours), seconds, peer, f"{target:,}×")


def random_spots(peers: Sequence[Engine], *, sampled: bool) -> Iterator[Row]:
    """Time random spots of each kind, and give the one with the median ratio and the one with the worst."""
    random = Random(2)
    for name, (model, _) in FIXED.items():
        if bool(model.precision) != sampled:
            continue
        rows = []
        for index in range(_RANDOM_SPOTS):
            spot = draw_like(model, index, random)
            if sampled:
                rows += _sampled_rows(spot, peers, random)
                continue
            ours, *theirs = take_turns(spot, peers, random, 1, seconds=0.2)
            times = [(_median(runs), peer.name) for peer, runs in zip(peers, theirs, strict=True) if runs]
            if times:
                rows.append(Row(", dead cards" if spot.dead else "", _median(ours), *min(times)))
        rows.sort(key=lambda row: row.peer / row.ours)
        for word, row in (("median", rows[len(rows) // 2]), ("worst", rows[0])) if rows else ():
            yield row._replace(name=f"{name}: {word}{row.name}")


def _sampled_rows(spot: Spot, peers: Sequence[Engine], random: Random) -> Iterator[Row]:
    """Compare at equal measured error. A peer's error falls with the root of its time, so it runs briefly."""
    brief = spot._replace(precision=4 * spot.precision)
    for peer in peers:
        if peer.answer(brief) is None:
            continue
        ours, theirs = [], []
        for _ in range(_SAMPLED_RUNS):
            ours.append(Runout().answer(spot.with_other_suits(random)))
            theirs.append(peer.answer(brief.with_other_suits(random)))
        yield Row(
            ", dead cards" if spot.dead else "",
            *(_at_error(runs, spot.precision) for runs in (ours, theirs)),
            peer.name,
        )


def take_turns(
    spot: Spot, peers: Sequence[Engine], random: Random, runs: int, seconds: float
) -> list[list[Timed]]:
    """Return each engine's answers, ours first. They take turns, so that a noisy moment falls on all."""
    engines = [Runout(), *peers]
    answers: list[list[Timed]] = [[] for _ in engines]
    able = set(range(len(engines)))
    for turn in range(max(runs, 9)):
        for index in sorted(able):
            spent = sum(answer.seconds for answer in answers[index])
            if turn >= runs and spent > seconds:
                continue
            # A turn is several calls of a quick engine, so that its caches are warm for most of them.
            for _ in range(1 if spot.precision else 25):
                answer = engines[index].answer(spot.with_other_suits(random))
                if answer is None:
                    able.remove(index)
                    break
                answers[index].append(answer)
                if answer.seconds > seconds / 100:
                    break
    for engine, theirs in zip(peers, answers[1:], strict=True):
        pairs = zip(
            answers[0][0].equities, theirs[0].equities if theirs and theirs[0].same_spot else (), strict=False
        )
        if any(abs(a - b) > max(1e-8, 12 * spot.precision) for a, b in pairs):
            raise SystemExit(f"{engine.name} and runout disagree on {spot}")
    return answers


def _median(runs: list[Timed]) -> float:
    return statistics.median(run.seconds for run in runs)


def _error(runs: list[Timed]) -> float:
    """Return the spread of the equities between runs, as a root mean square over the seats."""
    seats = zip(*(run.equities for run in runs), strict=True)
    return math.sqrt(statistics.mean(statistics.variance(seat) for seat in seats))


def _at_error(runs: list[Timed], wanted: float) -> float:
    return _median(runs) * (_error(runs) / wanted) ** 2
