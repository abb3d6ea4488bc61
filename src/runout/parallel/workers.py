"""Run a function over chunks of work, in order: in this process, on every core, or on a Dask cluster."""

from __future__ import annotations

import math
import pickle
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, islice
from typing import Any, Protocol, TypeVar

from runout.engine.effort import Cancel, Effort, usable_cores

Chunk = TypeVar("Chunk")
Answer = TypeVar("Answer")


# About what starting the workers costs, so that a job never takes twice as long as it had to.
_SECONDS_ALONE = 0.3
_SECONDS_BETWEEN_CHECKS = 0.1
# A worker holds 20 to 35 MB, so this many keep a job under 300 MB. They are also about as many as the
# one process that reads and writes can feed.
_USUAL_WORKERS = 6


class Pool(Protocol):
    """Workers that take a pickled (function, chunk) and give back the function's answer."""

    def size(self) -> int:
        """Return how many tasks can run at once."""

    def submit(self, task: bytes) -> Any:
        """Queue a task, and return its ticket."""

    def wait(self, ticket: Any, seconds: float) -> bytes | None:
        """Return what `run_task` gave for the task, or None if it is not done in time."""

    def close(self) -> None:
        """Drop all work that is left."""


def share_cores(threads: int | None) -> tuple[int, int]:
    """Return how many workers to start, and how many cores each may use. `threads` asks for one to a core."""
    cores = min(threads or usable_cores(), usable_cores())
    workers = cores if threads else min(cores, _USUAL_WORKERS)
    return workers, math.ceil(cores / workers)


def map_in_order(
    function: Callable[[Chunk], Answer],
    chunks: Iterable[Chunk],
    *,
    threads: int | None = None,
    scheduler: str | None = None,
    cancel: Cancel | None = None,
    in_process: Callable[[Chunk], Answer] | None = None,
) -> Generator[Answer, None, None]:
    """Yield `function(chunk)` for each chunk, taking only a few chunks ahead of the answers.

    Chunks, answers and `function` (of a module, or a partial of one) must pickle, and a chunk should be
    some 0.05 s of work. `threads` is as in `share_cores`. `in_process` stands in for `function` on chunks
    that stay in this process. Closing the generator stops the workers.
    """
    chunks = iter(chunks)
    check = partial(Effort(cancel=cancel).report, 0.0)  # raises Cancelled
    pool: Pool
    if scheduler is not None:
        from runout.parallel.cluster import Cluster

        pool = Cluster(scheduler)
    else:
        workers, _ = share_cores(threads)
        start = time.monotonic()
        for chunk in chunks:
            check()
            yield (in_process or function)(chunk)
            if workers > 1 and time.monotonic() - start >= _SECONDS_ALONE:
                break
        ahead = list(islice(chunks, 2))
        if len(ahead) < 2:
            check()
            yield from map(in_process or function, ahead)
            return
        from runout.parallel.processes import Processes

        pool, chunks = Processes(workers), chain(ahead, chunks)
    with closing(pool):
        yield from _through(pool, (pickle.dumps((function, chunk)) for chunk in chunks), check)


def run_task(task: bytes) -> bytes:
    """On a worker: run a pickled (function, chunk), and return the pickled (answer, exception)."""
    try:
        function, chunk = pickle.loads(task)
        return pickle.dumps((function(chunk), None))
    except Exception as error:
        return pickle.dumps((None, error))


def _through(pool: Pool, tasks: Iterator[bytes], check: Callable[[], None]) -> Iterator[Any]:
    tickets: deque[Any] = deque()
    while True:
        # Enough in hand that one slow chunk leaves no worker idle, and few enough to bound memory.
        tickets.extend(map(pool.submit, islice(tasks, max(4 * pool.size() - len(tickets), 0))))
        if not tickets:
            return
        check()
        outcome = pool.wait(tickets[0], _SECONDS_BETWEEN_CHECKS)
        if outcome is not None:
            tickets.popleft()
            answer, error = pickle.loads(outcome)
            if error is not None:
                raise error
            yield answer
