import csv
import math
import random
import threading
from collections import Counter

import oracle
import pytest
import slow_classes
from range_terms import spell_out

import runout

SPOTS = [
    (["QQ+,AK,76s", "JJ-99,AQs+:0.5"], "", 1755),
    (["AsKs", "TT+,A5s"], "", 4494),  # the other three suits are alike
    (["AA,KsQs:0.3", "KK,AhJh,8d7d"], "2c2h", 19600),
    (["AA,72s:1e-12", "AA,83s:1e-10"], "", 1755),  # on ace-high flops, only the faint deals are left
]


@pytest.fixture(scope="module", params=SPOTS, ids=lambda spot: " ".join(spot[0]))
def case(request):
    players, dead, classes = request.param
    return players, dead, classes, runout.flop_report(players, dead=dead)


@pytest.mark.slow
def test_the_weighted_mean_over_flops_is_the_equity_before_the_flop(case):
    players, dead, _, report = case
    before = pytest.approx(runout.equity(players, dead=dead).players[0].equity, abs=1e-11)
    assert math.fsum(flop.chance * flop.equity for flop in report.flops) == before
    assert report.equity == before
    for by in ("high_card", "pairing", "suits", "connectedness"):
        groups = [group for group in report.groups if group.by == by]
        assert math.fsum(group.chance * group.equity for group in groups) == before
        assert math.fsum(group.chance for group in groups) == pytest.approx(1)


def test_each_flop_has_the_equity_that_it_has_alone(case):
    players, dead, classes, report = case
    assert len(report.flops) <= classes
    assert len(report.flops) == classes or dead
    for flop in [*report.flops[:12], *random.Random(1).sample(report.flops, 25)]:
        alone = runout.equity(players, board=flop.board, dead=dead).players[0].equity
        assert flop.equity == pytest.approx(alone, abs=1e-10)


@pytest.mark.slow
def test_a_flop_agrees_with_the_oracle():
    texts = ["AA,AKs", "98s:0.5,77"]
    ranges = [spell_out(text) for text in texts]
    pairs = [{tuple(oracle.split(combo)): w for combo, w in weights.items()} for weights in ranges]
    flop = next(flop for flop in runout.flop_report(texts).flops if flop.board == "Ks7s6h")
    assert flop.equity == pytest.approx(oracle.odds(pairs, flop.board).equity[0], abs=1e-12)
    board = oracle.split(flop.board)
    for weights, strong in zip(ranges, flop.strong, strict=True):
        live = {combo: w for combo, w in weights.items() if not set(oracle.split(combo)) & set(board)}
        made = {combo: slow_classes.made_hand(oracle.split(combo), board) for combo in live}
        held = sum(w for combo, w in live.items() if made[combo] in ("set", "overpair", "top pair"))
        assert strong == pytest.approx(held / sum(live.values()))
    assert flop.draws == pytest.approx((0, 2 / 5))  # four 98s at half weight, beside three sets


def test_flops_are_counted_and_sorted_as_the_textbooks_do():
    report = runout.flop_report(["22+", "A2+"])
    assert Counter(flop.count for flop in report.flops) == {4: 299, 12: 1170, 24: 286}
    counts = {group.name: group.count for group in report.groups}
    assert (counts["trips"], counts["paired"], counts["monotone"]) == (13 * 4, 13 * 6 * 48, 4 * 286)
    assert (counts["rainbow"], counts["A-high"]) == (4 * 13**3, 22100 - math.comb(48, 3))
    assert counts["connected"] == 64 * 64  # 64 sets of three ranks lie within a straight
    kinds = {flop.board: flop.connectedness for flop in report.flops}
    assert [kinds[board] for board in ("As4h2d", "Ks7h5d", "As8h3d", "Ks7h2d")] == [
        "connected",
        "semi-connected",
        "semi-connected",
        "disconnected",
    ]


def test_a_flop_comes_less_often_when_the_ranges_hold_its_cards():
    flops = {flop.board: flop for flop in runout.flop_report(["AA", "KK"]).flops}
    assert "AsAhAd" not in flops
    assert flops["QsQhQd"].chance == pytest.approx(4 / math.comb(48, 3))
    # One pair of aces is left, and two kings.
    assert flops["AsAhKs"].chance + flops["AsAhKd"].chance == pytest.approx(2 / math.comb(48, 3))
    assert flops["AsAhKd"].equity == 1


def test_threads_change_no_digit():
    assert runout.flop_report(["TT+", "AQ+"], threads=1) == runout.flop_report(["TT+", "AQ+"], threads=3)


def test_progress_rises_and_the_work_can_be_stopped():
    seen = []
    runout.flop_report(["TT+", "AQ+"], threads=1, progress=seen.append)
    assert (seen == sorted(seen), seen[0], seen[-1]) == (True, 0, 1)
    stop, seen = threading.Event(), []
    with pytest.raises(runout.Cancelled):
        runout.flop_report(
            ["random"] * 2, progress=lambda done: (seen.append(done), done and stop.set()), cancel=stop
        )
    assert seen[-1] < 0.9  # within the kernel's part


@pytest.mark.parametrize(
    ("players", "words"),
    [(["AA", "KK", "QQ"], "for 2 players, not 3"), (["AsAh,AsAd", "AsKs,AsQs"], "no deal")],
)
def test_bad_input(players, words):
    with pytest.raises(runout.InputError, match=words):
        runout.flop_report(players)


def test_the_command_writes_a_table(cli, tmp_path):
    run = cli("flop-report", "TT+", "AQ+", "-o", tmp_path / "flops.csv")
    assert (run.status, "monotone" in run.out) == (0, True)
    with (tmp_path / "flops.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows), sum(int(row["count"]) for row in rows)) == (1755, 22100)
    assert {"board", "equity", "suits", "strong_1", "draws_2"} < rows[0].keys()
    assert "must end in" in cli("flop-report", "TT+", "AQ+", "-o", tmp_path / "flops.pdf").err
