import itertools
import math
import operator
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from runout import Cancelled, InputError, parallel
from runout.parallel import map_in_order


@pytest.fixture
def eager(monkeypatch):
    """Two workers take over after the first chunk, on any machine."""
    monkeypatch.setattr(parallel, "_SECONDS_ALONE", 0)
    monkeypatch.setattr(parallel, "usable_cores", lambda: 2)
    before = set(psutil.Process().children())
    yield
    left = set(psutil.Process().children()) - before
    assert all("resource_tracker" in " ".join(child.cmdline()) for child in left)


def nap(seconds):
    return partial(time.sleep, seconds)


def test_a_small_job_stays_in_this_process():
    assert list(map_in_order(operator.call, [os.getpid] * 5)) == [os.getpid()] * 5


def test_one_thread_means_no_workers(eager):
    assert set(map_in_order(operator.call, [os.getpid] * 5, threads=1)) == {os.getpid()}


def test_one_core_needs_no_thread_and_no_loky(eager, monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 1)
    monkeypatch.setitem(sys.modules, "loky", None)
    monkeypatch.delattr(threading.Thread, "start")
    assert list(map_in_order(operator.neg, range(5))) == [0, -1, -2, -3, -4]


def test_a_stop_while_the_workers_start_is_still_a_stop(eager, monkeypatch):
    start = threading.Thread.start

    def stopped_first(thread):
        monkeypatch.setattr(threading.Thread, "start", start)
        signal.raise_signal(signal.SIGTERM)
        start(thread)

    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    monkeypatch.setattr(threading.Thread, "start", stopped_first)
    try:
        with pytest.raises(SystemExit, match="143"):
            list(map_in_order(operator.neg, range(5)))
    finally:
        signal.signal(signal.SIGTERM, usual)


def test_every_core_takes_part(eager):
    others = set()
    for answer in map_in_order(operator.call, [os.getpid, nap(0.02)] * 2000):
        others |= {answer} - {None, os.getpid()}
        if len(others) == 2:
            break
    assert len(others) == 2


@pytest.mark.skipif(os.name != "posix", reason="needs a parent's id to change")
def test_busy_workers_end_when_their_caller_is_killed():
    script = (
        "import time, runout.parallel as parallel\n"
        "parallel._SECONDS_ALONE, parallel.usable_cores = 0, lambda: 2\n"
        "for _ in parallel.map_in_order(time.sleep, [0, 0, 100, 100]): print(flush=True)\n"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as caller:
        assert caller.stdout.read(2) == b"\n\n"
        caller.kill()
        caller.communicate(timeout=30)  # the pipe stays open while any worker lives


@pytest.mark.parametrize(
    ("cores", "threads", "shares"),
    [(2, None, (2, 1)), (2, 8, (2, 1)), (16, None, (5, 4)), (64, None, (5, 13)), (64, 32, (32, 1))],
)
def test_many_cores_share_a_few_workers_unless_more_are_asked_for(monkeypatch, cores, threads, shares):
    monkeypatch.setattr(parallel, "usable_cores", lambda: cores)
    assert parallel.share_cores(threads) == shares


def test_answers_keep_their_order_when_an_early_chunk_is_slow(eager):
    chunks = [int, nap(0.5), *(partial(int, number) for number in range(40))]
    assert list(map_in_order(operator.call, chunks)) == [0, None, *range(40)]


def test_chunks_are_taken_only_a_few_ahead(eager):
    numbers = itertools.count()
    answers = map_in_order(operator.neg, numbers)
    assert list(itertools.islice(answers, 30)) == [-number for number in range(30)]
    answers.close()
    assert next(numbers) <= 30 + 8


@pytest.mark.slow
def test_several_threads_can_each_have_workers(eager):
    with ThreadPoolExecutor(2) as threads:
        answers = threads.map(lambda step: list(map_in_order(abs, range(0, -60, -step))), [2, 3])
    assert list(answers) == [list(range(0, 60, 2)), list(range(0, 60, 3))]


def test_a_workers_exception_reaches_the_caller(eager):
    with pytest.raises(ValueError, match="negative"):
        list(map_in_order(math.factorial, [1, 2, -3, 4]))


def test_what_a_worker_prints_does_not_spoil_its_answer(eager):
    assert list(map_in_order(print, "abcd")) == [None] * 4


def test_a_dead_worker_is_one_clear_message(eager):
    with pytest.raises(InputError, match="a worker process ended early"):
        list(map_in_order(operator.call, [int, int, partial(os._exit, 9), int], in_process=bool))


def test_a_worker_that_cannot_start_is_one_clear_message(eager, monkeypatch):
    def refuse(*_, **__):
        raise BlockingIOError(11, "Resource temporarily unavailable")

    monkeypatch.setattr("loky.backend.process.LokyProcess.start", refuse)
    with pytest.raises(InputError, match="a worker process could not start"):
        list(map_in_order(abs, range(5)))


@pytest.mark.parametrize("threads", [1, 2])
def test_cancel_stops_the_work(eager, threads):
    cancel = threading.Event()
    answers = map_in_order(time.sleep, [0, 3600, 3600, 3600], threads=threads, cancel=cancel)
    next(answers)
    cancel.set()
    with pytest.raises(Cancelled):
        next(answers)
