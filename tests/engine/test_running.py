"""Threads, forks, progress, cancelling, and the choice of method."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import runout

JOBS = {
    "sweep of two": (["30%", "22+:0.3,Axs"], {"board": "2s7sJd"}),
    "sweep of three": (["10%", "22+:0.3,Axs", "AK,QQ:0.7"], {"board": "2s7sJd"}),
    "every deal": (["QQ+:0.3", "AK", "JJ,TT:0.7", "9h8h"], {"board": "2s7sJd"}),
    "every deal, preflop": (["QQ+:0.3", "AK:0.9", "9h8h"], {}),
    "sample": (["30%", "22+:0.3", "random", "AK"], {"seed": 7, "precision": 0.001}),
    "crowded sample": (["TT+,AK"] * 8, {"seed": 7, "precision": 0.003}),
}
ENDLESS = (["random"] * 6, {"precision": 1e-6})


def run(job, **options):
    return runout.equity(job[0], **job[1], **options)


@pytest.mark.parametrize("name", JOBS)
def test_the_thread_count_changes_no_digit(name):
    assert run(JOBS[name], threads=1) == run(JOBS[name], threads=2) == run(JOBS[name], threads=7)


def test_python_threads_can_call_at_once():
    jobs = list(JOBS.values()) * 3
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(run, jobs)) == [run(job) for job in JOBS.values()] * 3


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_can_use_threads_again():
    before = run(JOBS["sample"], threads=2)
    child = os.fork()
    if child == 0:
        signal.alarm(60)
        os._exit(0 if run(JOBS["sample"], threads=2) == before else 1)
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize("ask", [runout.equity, runout.next_card, runout.outs, runout.heat_map])
def test_progress_rises_to_one(ask):
    reports = []
    ask(["40%", "random", "60%"], board="2s7sJd", progress=reports.append)
    assert reports == pytest.approx(sorted(reports))
    assert len(reports) > 2
    assert reports[-1] == pytest.approx(1)


@pytest.mark.parametrize(
    "job",
    [ENDLESS, (["30%"] * 3, {"method": "exact"}), (["5%"] * 4, {"method": "exact", "board": "2s7sJd"})],
    ids=["sample", "sweep", "every deal"],
)
@pytest.mark.parametrize("threads", [1, 3])
def test_cancel_stops_work_that_has_begun(job, threads):
    cancel, reports = threading.Event(), []

    def progress(done):
        reports.append(done)
        if len(reports) == 2:
            cancel.set()

    with pytest.raises(runout.Cancelled):
        run(job, threads=threads, progress=progress, cancel=cancel)
    assert len(reports) == 2


def test_an_error_in_the_callback_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        run(ENDLESS, progress=lambda done: done and 1 / 0)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_a_long_command_shows_progress_and_stops_on_ctrl_c():
    command = [sys.executable, "-m", "runout", "equity", *ENDLESS[0], "--precision", "0.000001"]

    def hear_ctrl_c():  # a test run in the background would pass on "ignore"
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c) as process:
        try:
            assert "counting" in process.stderr.readline()
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
            assert "Traceback" not in process.stderr.read()
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("players", "board", "exact"),
    [
        (["random", "random"], "", True),
        (["random"] * 3, "2s7sJd9c", True),
        (["AsKs", "QQ+", "22"], "", True),
        (["AK", "QQ", "JJ", "TT"], "2s7s9d", True),
        (["30%"] * 3, "", False),
        (["30%"] * 4, "2s7sJd", False),
    ],
)
def test_auto_is_exact_where_that_is_quick(players, board, exact):
    result = runout.equity(players, board=board, precision=0.01)
    assert (result.exact, result.seed is None) == (exact, exact)


def test_exact_refuses_hours_of_work_and_gives_the_estimate():
    with pytest.raises(runout.InputError, match=r"would take about [\d,]+ (hours|days|years).*sample"):
        runout.equity(["30%"] * 4, method="exact")
