"""What `batch` and `review` share: options, and a tidy end to a long job."""

from __future__ import annotations

import logging
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Annotated

import typer

Output = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="OUT", help="The file to write: .csv, .tsv, .xlsx or .jsonl."),
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run on this Dask cluster, such as tcp://host:8786."),
]


# `kill`, a closed terminal, Ctrl-Backslash, a limit on CPU time, and Ctrl-Break on Windows.
_STOPS = [stop for stop in signal.Signals if stop.name[3:] in ("TERM", "HUP", "QUIT", "XCPU", "BREAK")]


@contextmanager
def long_job() -> Iterator[None]:
    """Let a stop signal clear up a half-written file as Ctrl-C does, and keep Dask's logs off the screen."""
    is_main = threading.current_thread() is threading.main_thread()
    stops = [stop for stop in _STOPS if is_main and signal.getsignal(stop) == signal.SIG_DFL]  # not nohup's

    def leave(number: int, _: object) -> None:
        for stop in stops:  # a terminal hangs up twice, and the second must not cut the clearing short
            signal.signal(stop, lambda *_: None)
        sys.exit(128 + number)

    with ExitStack() as stack:
        for stop in stops:
            stack.callback(signal.signal, stop, signal.signal(stop, leave))
        logging.disable(logging.CRITICAL)
        stack.callback(logging.disable, logging.NOTSET)
        yield
