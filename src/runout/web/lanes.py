"""Share the computer between requests, so that long ones never hold up short ones.

Every job starts in the quick lane. One that outlasts its turn moves to the long lane, or, when
that is full, is stopped and starts again once there is room. A stopped job holds no memory.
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
from contextlib import suppress

from runout.errors import Cancelled

Job = Callable[[threading.Event], list[bytes]]

TURN_SECONDS = 0.4

# glibc keeps what each thread frees for that thread alone, so the threads' peaks would add up.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def _run_and_tidy(job: Job, cancel: threading.Event) -> list[bytes]:
    start = time.monotonic()
    try:
        return job(cancel)
    except Exception as error:
        traceback.clear_frames(error.__traceback__)  # or the error keeps the job's data alive
        raise
    finally:
        if _malloc_trim and time.monotonic() - start > TURN_SECONDS / 2:
            _malloc_trim(0)


class _Run:
    """A job on a thread. It keeps its place in `lane` until the thread has really stopped."""

    def __init__(self, job: Job, lane: asyncio.Semaphore, pool: ThreadPoolExecutor) -> None:
        self.lane = lane
        self.cancel = threading.Event()
        self.answer = asyncio.wrap_future(pool.submit(_run_and_tidy, job, self.cancel))
        self.answer.add_done_callback(self._leave)

    def _leave(self, answer: asyncio.Future[list[bytes]]) -> None:
        self.lane.release()
        if not answer.cancelled():
            answer.exception()  # or asyncio logs it when the client has left


class Lanes:
    """Runs at most `quick` new jobs and `long` older ones at a time."""

    def __init__(self, quick: int, long: int) -> None:
        self._quick = asyncio.Semaphore(quick)
        self._long = asyncio.Semaphore(long)
        self._pool = ThreadPoolExecutor(quick + long, "runout")

    async def run(self, job: Job) -> list[bytes]:
        """Return what `job` returns. Cancelling this call sets the event that the job was given."""
        await self._quick.acquire()
        run = _Run(job, self._quick, self._pool)
        try:
            done, _ = await asyncio.wait([run.answer], timeout=TURN_SECONDS)
            if done or run.answer.done():
                return run.answer.result()
            if self._long.locked():
                run.cancel.set()
                with suppress(Cancelled):
                    return await asyncio.shield(run.answer)
                await self._long.acquire()
                run = _Run(job, self._long, self._pool)
            else:
                await self._long.acquire()
                run.lane = self._long
                self._quick.release()
            return await asyncio.shield(run.answer)
        finally:
            run.cancel.set()
