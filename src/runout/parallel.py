"""Run a function over chunks of work, in order: in this process, on every core, or on a Dask cluster."""

from __future__ import annotations

import math
import os
import pkgutil
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from itertools import chain, islice
from typing import Any, TypeAlias, TypeVar

import runout
from runout.engine.effort import Cancel, Effort, usable_cores
from runout.errors import InputError, quote

Chunk = TypeVar("Chunk")
Answer = TypeVar("Answer")
_Pool: TypeAlias = tuple[Executor, Callable[[], int]]  # and how many tasks it can run at once, just now

# About what starting the workers costs, so that a job never takes twice as long as it had to.
_SECONDS_ALONE = 0.3
_SECONDS_BETWEEN_CHECKS = 0.1
_SECONDS_BETWEEN_HEAD_COUNTS = 1
_SECONDS_TO_CONNECT = 5
_SECONDS_TO_ANSWER = 30
_SECONDS_WITHOUT_WORKERS = 60
# A worker holds up to 40 MB and loky's helpers 30, so this many keep a job under 300 MB. They are also
# about as many as the one process that reads and writes can feed.
_USUAL_WORKERS = 5
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_AN_ADDRESS = "give an address such as tcp://host:8786"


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
    some 0.05 s of work. `threads` is as in `share_cores`; with one, no thread or process starts.
    `in_process` stands in for `function` on chunks that stay here. Closing the generator stops the workers.
    """
    chunks = iter(chunks)
    check = partial(Effort(cancel=cancel).report, 0.0)  # raises Cancelled
    workers, _ = share_cores(threads)
    if scheduler is None:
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
        chunks = chain(ahead, chunks)
    with _processes(workers) if scheduler is None else _cluster(scheduler) as (executor, size):
        # As partials, because Dask searches plain arguments for tasks of its own.
        yield from _in_order(executor, size, (partial(function, chunk) for chunk in chunks), check)


def _in_order(
    executor: Executor,
    size: Callable[[], int],
    tasks: Iterator[Callable[[], Answer]],
    check: Callable[[], None],
) -> Iterator[Answer]:
    futures: deque[Future[Answer]] = deque()
    while True:
        # Enough in hand that one slow chunk leaves no worker idle, and few enough to bound memory.
        futures.extend(map(executor.submit, islice(tasks, max(4 * size() - len(futures), 0))))
        if not futures:
            return
        check()
        if wait([futures[0]], _SECONDS_BETWEEN_CHECKS).done:
            yield futures.popleft().result()


@contextmanager
def _processes(workers: int) -> Iterator[_Pool]:
    """Start workers with loky, which neither forks beside a server's threads nor runs a script again."""
    loky, executor = import_module("loky"), None
    try:
        try:
            with _stops_put_off(), _signals_held():
                executor = loky.ProcessPoolExecutor(
                    workers, initializer=_end_with, initargs=(os.getpid(),), env=_ONE_THREAD
                )
                executor.submit(int)  # the first task starts them all
        except OSError as error:
            raise _worker_failure(f"could not start: {error.strerror}") from None
        yield executor, lambda: workers
    except BrokenExecutor:
        raise _worker_failure("ended early") from None
    finally:
        if executor:
            executor.shutdown(kill_workers=True)


@contextmanager
def _stops_put_off() -> Iterator[None]:
    """Run signal handlers only afterwards, since a pool that is left half started cannot be stopped."""
    is_main = threading.current_thread() is threading.main_thread()  # handlers run nowhere else
    stops = [stop for stop in signal.Signals if is_main and callable(signal.getsignal(stop))]
    arrived: list[int] = []
    try:
        with ExitStack() as handlers:
            for stop in stops:
                handlers.callback(signal.signal, stop, signal.getsignal(stop))
                signal.signal(stop, lambda number, _: arrived.append(number))
            yield
    finally:
        for number in arrived:
            signal.raise_signal(number)


@contextmanager
def _signals_held() -> Iterator[None]:
    """Processes started within inherit the mask, so Ctrl-C or a hang-up reaches only their caller."""
    if os.name != "posix":
        yield
        return
    held = [signal.SIGINT, signal.SIGHUP, signal.SIGQUIT]
    before = signal.pthread_sigmask(signal.SIG_BLOCK, held)
    try:
        for library in ("multiprocessing", "loky.backend"):
            import_module(f"{library}.resource_tracker").ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, held)  # starting one of these helpers unblocks SIGINT
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end_with(caller: int) -> None:
    """In a worker: stop, even in mid-task, if the caller is killed."""

    def watch() -> None:
        while os.getppid() == caller:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # elsewhere an orphan keeps its parent's id
        threading.Thread(target=watch, daemon=True).start()


def _worker_failure(what: str) -> InputError:
    return InputError(f"a worker process {what}; if memory is short, use fewer threads", "threads")


@contextmanager
def _cluster(address: object) -> Iterator[_Pool]:
    """Connect to a Dask scheduler. Each task carries its data, so it can run again if a worker dies."""
    if not isinstance(address, str) or not address.strip():
        raise InputError(f"scheduler: {_AN_ADDRESS}, not {quote(address)}", "scheduler")
    address = address.strip()
    try:
        dask = import_module("distributed")
    except ImportError:
        missing = "a scheduler needs Dask, which is not installed: pip install 'dask[distributed]'"
        raise InputError(missing, "scheduler") from None

    def failure(what: str) -> InputError:
        return InputError(f"the Dask cluster at {quote(address, 200)} {what}", "scheduler")

    threads, counted, staffed = 0, -math.inf, time.monotonic()

    def size() -> int:
        """Asking again and again also finds out a scheduler that has frozen."""
        nonlocal threads, counted, staffed
        if time.monotonic() - counted >= _SECONDS_BETWEEN_HEAD_COUNTS:
            threads = sum(client.nthreads(callback_timeout=_SECONDS_TO_ANSWER).values())
            counted = time.monotonic()
            if threads:
                staffed = counted
            elif counted - staffed > _SECONDS_WITHOUT_WORKERS:
                raise failure(f"has had no workers for {_SECONDS_WITHOUT_WORKERS} seconds")
        return max(threads, 1)

    try:
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (ValueError, TypeError, RuntimeError) as error:
        raise failure(f"cannot be used ({error}); {_AN_ADDRESS}") from None
    except OSError:
        raise failure("does not answer; check the address, and that it is running") from None
    same_version = f"needs runout {runout.__version__} on every machine"
    try:
        if other := _other_version(client):
            raise failure(f"{same_version}, but {other}")
        yield client.get_executor(pure=False), size
    except dask.KilledWorker:
        raise failure("lost every worker that tried one part of the work") from None
    except ImportError:
        raise failure(same_version) from None
    except Exception as error:
        if isinstance(error, OSError | CancelledError) or client.status != "running":
            raise failure("stopped answering") from None
        raise
    finally:
        with suppress(OSError):
            client.close()


def _other_version(client: Any) -> str | None:
    """Another version could give other digits, and a missing one fails obscurely."""
    question = (pkgutil.resolve_name, "runout:__version__")
    answers = client.run(*question, on_error="return", callback_timeout=_SECONDS_TO_ANSWER)
    try:
        answers["the scheduler"] = client.run_on_scheduler(*question, callback_timeout=_SECONDS_TO_ANSWER)
    except ImportError as error:
        answers["the scheduler"] = error
    for machine, answer in answers.items():
        # Any other error is a worker on its way out, which Dask works round.
        if isinstance(answer, str | ImportError) and answer != runout.__version__:
            return f"{machine} has {answer if isinstance(answer, str) else 'none'}"
    return None
