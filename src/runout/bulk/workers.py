"""Run a function over chunks of work, in order: in this process, on every core, or on a Dask cluster."""

from __future__ import annotations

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
    some 0.05 s of work. `threads` is the number of cores, all by default. `in_process` stands in for
    `function` on chunks that stay in this process. Closing the generator stops the workers.
    """
    chunks = iter(chunks)
    check = partial(Effort(cancel=cancel).report, 0.0)  # raises Cancelled
    pool: Pool
    if scheduler is not None:
        from runout.bulk.cluster import Cluster

        pool = Cluster(scheduler)
    else:
        cores = min(threads or usable_cores(), usable_cores())
        start = time.monotonic()
        for chunk in chunks:
            check()
            yield (in_process or function)(chunk)
            if cores > 1 and time.monotonic() - start >= _SECONDS_ALONE:
                break
        ahead = list(islice(chunks, 2))
        if len(ahead) < 2:
            check()
            yield from map(in_process or function, ahead)
            return
        from runout.bulk.processes import Processes

        pool, chunks = Processes(cores), chain(ahead, chunks)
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
