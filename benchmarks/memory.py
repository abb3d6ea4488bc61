"""The time and memory that a command takes."""

from __future__ import annotations

import subprocess
import time
from contextlib import suppress

import psutil


def time_and_memory(command: list[str]) -> tuple[float, int]:
    """Return a command's seconds, and the most bytes that all its processes held together."""
    start, samples = time.perf_counter(), [0]
    run = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while (status := run.poll()) is None:
        with suppress(psutil.NoSuchProcess):
            samples.append(sum(process.memory_info().rss for process in (run, *run.children())))
        time.sleep(0.05)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return time.perf_counter() - start, max(samples)
