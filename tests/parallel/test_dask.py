"""Real Dask clusters of separate processes, on loopback."""

import operator
import os
import socket
import sys
import time
from functools import partial

import psutil
import pytest
from played_hands import session
from relay import Relay
from spot_tables import assert_refused, run_batch, write_all_ins

import runout
from runout import parallel
from runout.parallel import map_in_order

pytestmark = pytest.mark.slow

distributed = pytest.importorskip("distributed")


def start_cluster(workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "allowed_failures": 1},
    )


@pytest.fixture(scope="module")
def cluster():
    with start_cluster(2) as running:
        yield running


@pytest.fixture
def spots(tmp_path):
    return write_all_ins(tmp_path / "in.csv", 4000)


def test_the_output_is_the_same_as_on_this_machine(cli, spots, cluster, monkeypatch):
    # The workers are in another folder, where these names lead nowhere.
    monkeypatch.chdir(spots.parent)
    spots = spots.relative_to(spots.parent)
    local = run_batch(cli, spots, "--precision", 0.005)
    remote = run_batch(cli, spots, "--precision", 0.005, "--scheduler", cluster.scheduler_address)
    assert (remote.status, remote.rows) == (0, local.rows)
    assert "8 sampled" in remote.out


def test_many_flops_are_the_same_as_on_this_machine(cluster):
    asked = {"pot": 10, "stack": 20, "flops": "As7d2c, Ks9h5h", "line": "check", "locks": "never bluff"}
    asked |= {"bets": "50%", "method": "quick", "resume": False}
    remote = runout.solve_flops("QQ+,AK", "JJ-99", **asked, scheduler=cluster.scheduler_address)
    assert remote.flops == runout.solve_flops("QQ+,AK", "JJ-99", **asked, threads=1).flops


def test_marks_are_the_same_as_on_this_machine(cluster):
    asked = {"text": session(40, 2), "hero": "Hero"}
    remote = runout.mark_hands(**asked, scheduler=cluster.scheduler_address)
    assert any(decision.board for decision in remote.decisions)
    assert remote.decisions == runout.mark_hands(**asked, threads=1).decisions


def test_the_work_is_done_by_the_clusters_workers(cluster):
    pids = set(map_in_order(operator.call, [os.getpid] * 40, scheduler=cluster.scheduler_address))
    assert pids == {nanny.pid for nanny in cluster.workers.values()}


def test_a_worker_killed_midway_changes_nothing(cluster):
    rows = [{"id": number, "hero": "AsKs", "villain": "22+,A2s+", "board": "2s7sJd"} for number in range(600)]
    victim = psutil.Process(cluster.workers[0].pid)
    killed = []

    def kill_once(done):
        if done > 0.2 and not killed:
            victim.kill()
            killed.append(done)

    remote = runout.equity_table(rows, scheduler=cluster.scheduler_address, progress=kill_once)
    assert killed[0] < 0.3
    assert remote == runout.equity_table(rows, threads=1)


def test_another_version_on_the_cluster_is_refused(cli, spots, cluster, monkeypatch):
    monkeypatch.setattr(runout, "__version__", "99")
    assert_refused(run_batch(cli, spots, "--scheduler", cluster.scheduler_address), "needs runout 99")


def test_work_that_kills_every_worker_ends_with_a_message(cluster):
    with pytest.raises(runout.InputError, match="lost every worker"):
        list(map_in_order(operator.call, [partial(os._exit, 1)], scheduler=cluster.scheduler_address))


def test_a_cluster_with_no_workers(cli, spots, monkeypatch):
    monkeypatch.setattr(parallel, "_SECONDS_WITHOUT_WORKERS", 0.5)
    with start_cluster(0) as empty:
        assert_refused(run_batch(cli, spots, "--scheduler", empty.scheduler_address), "has had no workers")


def test_a_scheduler_that_stops_midway():
    with start_cluster(1) as doomed:
        answers = map_in_order(abs, range(1000), scheduler=doomed.scheduler_address)
        assert next(answers) == 0
    with pytest.raises(runout.InputError, match="stopped answering"):
        list(answers)


def test_a_slow_link_changes_nothing(cluster):
    with Relay(cluster.scheduler_address, seconds_each_way=0.06) as link:
        assert list(map_in_order(operator.neg, range(20), scheduler=link.address)) == [-n for n in range(20)]


@pytest.mark.parametrize("moment", ["before the first question", "midway"])
def test_a_frozen_scheduler_ends_with_a_message(cluster, monkeypatch, moment):
    def freeze():
        link.freeze()
        monkeypatch.setattr(parallel, "_SECONDS_TO_ANSWER", 0.3)

    def chunks():
        yield from [0] * 20
        freeze()
        yield from [0] * 20

    if moment != "midway":
        ask = parallel._other_version
        monkeypatch.setattr(parallel, "_other_version", lambda client: freeze() or ask(client))
    with (
        Relay(cluster.scheduler_address) as link,
        pytest.raises(runout.InputError, match="stopped answering"),
    ):
        list(map_in_order(time.sleep, chunks(), scheduler=link.address))


def test_a_scheduler_that_does_not_answer(cli, spots, monkeypatch):
    monkeypatch.setattr(parallel, "_SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert_refused(run_batch(cli, spots, "--scheduler", address), f"'{address}' does not answer")


@pytest.mark.parametrize("address", ["nonsense://127.0.0.1:0", "127.0.0.1:port", " "])
def test_an_address_that_is_none(cli, spots, address):
    assert_refused(run_batch(cli, spots, "--scheduler", address), "such as tcp://host:8786")


def test_without_the_extra(cli, spots, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert_refused(
        run_batch(cli, spots, "--scheduler", "tcp://127.0.0.1:0"), "pip install 'dask[distributed]'"
    )
