"""Share the computer between requests, so that long ones never hold up short ones.

Every job starts in the quick pool. One that has had its turn stops if others are waiting, and starts
again in the long pool. A stopped job holds no memory.
"""

from __future__ import annotations

import asyncio
import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from runout.engine import Cancel
from runout.errors import Cancelled

Job = Callable[[Cancel], list[bytes]]

TURN_SECONDS = 0.4

# glibc keeps what each thread frees for that thread alone, so the threads' peaks would add up.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


class _Turn:
    """Tells a job to stop: when its client leaves, or when it has had its turn and `crowded` says so."""

    def __init__(self, crowded: Callable[[], bool]) -> None:
        self.left = threading.Event()
        self._crowded = crowded

    def is_set(self) -> bool:
        return self.left.is_set() or (self._is_over() and self._crowded())

    def take(self, job: Job) -> list[bytes]:
        self._start = time.monotonic()
        try:
            return job(self)
        except Exception as error:
            traceback.clear_frames(error.__traceback__)  # or the error keeps the job's data alive
            raise
        finally:
            if _malloc_trim and self._is_over():
                _malloc_trim(0)

    def _is_over(self) -> bool:
        return time.monotonic() - self._start > TURN_SECONDS

    async def run(self, job: Job, pool: ThreadPoolExecutor) -> list[bytes]:
        try:
            return await asyncio.wrap_future(pool.submit(self.take, job))
        finally:
            self.left.set()


class Lanes:
    """Runs at most `quick` new jobs and `long` older ones at a time."""

    def __init__(self, quick: int, long: int) -> None:
        self._quick, self._long = ThreadPoolExecutor(quick, "quick"), ThreadPoolExecutor(long, "long")
        self._free = quick  # below 0, jobs are waiting

    async def run(self, job: Job) -> list[bytes]:
        """Return what `job` returns. Cancelling this call tells the job to stop."""
        self._free -= 1
        try:
            return await _Turn(crowded=lambda: self._free < 0).run(job, self._quick)
        except Cancelled:
            pass
        finally:
            self._free += 1
        return await _Turn(crowded=lambda: False).run(job, self._long)
