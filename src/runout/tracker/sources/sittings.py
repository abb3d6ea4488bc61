"""When the hero sat down and got up again. Tables that are played at once are one sitting."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

LONGEST_BREAK = 30 * 60  # seconds from the start of one hand to the next, within a sitting


class Sittings(NamedTuple):
    """Each array has an entry for every hand."""

    starts: NDArray[Any]  # the minute at which its sitting began, as the digits of 2024-12-31 23:59, or 0
    seconds: NDArray[Any]  # until the next hand of its sitting, or 0 for the last
    timed: NDArray[Any]  # false if it has no time, or shares one with all of its sitting, as bare dates do


def find_sittings(times: NDArray[Any], currencies: Iterable[NDArray[Any]]) -> Sittings:
    """Sort the rows of each currency into sittings of their own, since each has its own hourly rate."""
    found = Sittings(*(np.zeros(len(times), kind) for kind in (np.int64, np.int32, bool)))
    for rows in currencies:
        rows = rows[np.argsort(times[rows], kind="stable")]
        gaps = np.diff(_in_seconds(times[rows]))
        is_first = np.append(True, gaps > LONGEST_BREAK)
        numbers = np.cumsum(is_first) - 1
        found.starts[rows] = times[rows[is_first]][numbers] // 100
        found.seconds[rows[:-1]] = np.where(is_first[1:], 0, gaps)
        lengths, sizes = np.bincount(numbers, found.seconds[rows]), np.bincount(numbers)
        found.timed[rows] = ((lengths > 0) | (sizes == 1))[numbers]
    return found


def _in_seconds(times: NDArray[Any]) -> NDArray[Any]:
    """Count times such as 20241231235959 in seconds from 1970."""
    year, month, day = times // 10**10, times // 10**8 % 100, times // 10**6 % 100
    months = ((year - 1970) * 12 + month - 1).astype("datetime64[M]")
    days = months.astype("datetime64[D]").astype(np.int64) + day - 1
    seconds: NDArray[Any] = ((days * 24 + times // 10**4 % 100) * 60 + times // 100 % 100) * 60 + times % 100
    return seconds
