"""A pool of worker processes on this machine.

Each is a fresh interpreter that talks over its own pipes. multiprocessing would either fork, which is
unsafe beside a server's threads, or run the caller's script again in every worker.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue

from runout.errors import InputError
from runout.parallel.workers import run_task

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Processes:
    """Up to `size` workers, each fed by a thread from one queue."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._queue: SimpleQueue[tuple[bytes, Future[bytes]] | None] = SimpleQueue()
        self._workers: list[tuple[subprocess.Popen[bytes], threading.Thread]] = []

    def size(self) -> int:
        return self._size

    def submit(self, task: bytes) -> Future[bytes]:
        if len(self._workers) < self._size:
            process = _start_worker()
            feeder = threading.Thread(target=self._feed, args=(process,), daemon=True)
            feeder.start()
            self._workers.append((process, feeder))
        ticket: Future[bytes] = Future()
        self._queue.put((task, ticket))
        return ticket

    def wait(self, ticket: Future[bytes], seconds: float) -> bytes | None:
        try:
            return ticket.result(seconds)
        except TimeoutError:
            return None

    def close(self) -> None:
        for process, _ in self._workers:
            process.kill()
            self._queue.put(None)
        for _, feeder in self._workers:
            feeder.join()

    def _feed(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin
        assert process.stdout
        # Leaving closes the pipes and reaps the process; a pipe to a dead one fails as it closes.
        with suppress(OSError), process:
            for task, ticket in iter(self._queue.get, None):
                try:
                    pickle.dump(task, process.stdin)
                    process.stdin.flush()
                    ticket.set_result(pickle.load(process.stdout))
                except (OSError, EOFError, pickle.UnpicklingError):
                    process.kill()
                    ticket.set_exception(_failure(f"ended early with status {process.wait()}"))
                    return


def _start_worker() -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            [sys.executable, "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_THREAD,
            # Out of the terminal's reach: Ctrl-C goes to the caller alone, which ends its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        raise _failure(f"could not start: {error.strerror}") from None


def _failure(what: str) -> InputError:
    return InputError(f"a worker process {what}; if memory is short, use fewer threads", "threads")


def serve() -> None:
    """Be a worker: answer tasks from standard input until the caller has gone."""
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    tasks: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        # On a thread of its own, so that a worker whose caller is killed stops in mid-task.
        try:
            while True:
                tasks.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            pickle.dump(run_task(tasks.get()), answers)
            answers.flush()
    finally:
        os._exit(1)
