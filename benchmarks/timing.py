"""A benchmark's row, and the clock."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from typing import NamedTuple


class Row(NamedTuple):
    """Seconds that we and a peer took for the same work."""

    name: str
    ours: float
    peer: float | None = None
    peer_name: str = ""
    target: str = ""


def median_seconds(call: Callable[[], object], repeats: int) -> float:
    """Return the median time of `repeats` calls."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return statistics.median(times)
