"""A Dask cluster as a pool. Each task carries its own data, so Dask can run it again if a worker dies."""

from __future__ import annotations

import pkgutil
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

import runout
from runout.errors import InputError, quote
from runout.parallel.workers import run_task

_SECONDS_TO_CONNECT = 5
_SECONDS_WITHOUT_WORKERS = 60
_SECONDS_BETWEEN_HEAD_COUNTS = 1
_AN_ADDRESS = "give an address such as tcp://host:8786"


class Cluster:
    """The workers of the Dask scheduler at `address`."""

    def __init__(self, address: object) -> None:
        if not isinstance(address, str) or not address.strip():
            raise InputError(f"scheduler: {_AN_ADDRESS}, not {quote(address)}", "scheduler")
        try:
            self._dask = import_module("distributed")
        except ImportError:
            raise InputError(
                "a scheduler needs Dask, which is not installed: pip install 'runout[dask]'", "scheduler"
            ) from None
        self._address = address.strip()
        self._threads = 0
        self._counted = 0.0
        self._staffed = time.monotonic()
        try:
            self._client = self._dask.Client(self._address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (ValueError, TypeError, RuntimeError) as error:
            raise self._failure(f"cannot be used ({error}); {_AN_ADDRESS}") from None
        except OSError:
            raise self._failure("does not answer; check the address, and that it is running") from None
        try:
            self._check_versions()
        except BaseException:
            self.close()
            raise

    def size(self) -> int:
        now = time.monotonic()
        if now - self._counted >= _SECONDS_BETWEEN_HEAD_COUNTS:
            with self._connection():
                self._threads = sum(self._client.nthreads().values())
            self._counted = now
            if self._threads:
                self._staffed = now
            elif now - self._staffed > _SECONDS_WITHOUT_WORKERS:
                raise self._failure(f"has had no workers for {_SECONDS_WITHOUT_WORKERS} seconds")
        return max(self._threads, 1)

    def submit(self, task: bytes) -> Any:
        with self._connection():
            return self._client.submit(run_task, task, pure=False)

    def wait(self, ticket: Any, seconds: float) -> bytes | None:
        with self._connection():
            try:
                outcome: bytes = ticket.result(seconds)
            except TimeoutError:
                return None
        return outcome

    def close(self) -> None:
        with suppress(OSError):
            self._client.close()

    def _check_versions(self) -> None:
        """Another version could give other digits, and a missing one fails obscurely."""
        question = (pkgutil.resolve_name, "runout:__version__")
        with self._connection():
            answers = self._client.run(*question, on_error="return")
            try:
                answers["the scheduler"] = self._client.run_on_scheduler(*question)
            except ImportError as error:
                answers["the scheduler"] = error
        for machine, answer in answers.items():
            # Any other error is a worker on its way out, which Dask works round.
            if isinstance(answer, str | ImportError) and answer != runout.__version__:
                found = answer if isinstance(answer, str) else "none"
                raise self._failure(
                    f"needs runout {runout.__version__} on every machine, but {machine} has {found}"
                )

    @contextmanager
    def _connection(self) -> Iterator[None]:
        try:
            yield
        except self._dask.KilledWorker:
            raise self._failure("lost every worker that tried one part of the work") from None
        except ImportError:
            raise self._failure(f"needs runout {runout.__version__} on every machine") from None
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise self._failure("stopped answering") from None
            raise

    def _failure(self, what: str) -> InputError:
        return InputError(f"the Dask cluster at {quote(self._address, 200)} {what}", "scheduler")
