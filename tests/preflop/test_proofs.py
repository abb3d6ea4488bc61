"""The solver against push or fold, real cards, other solvers, and theory."""

import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from push_fold_referee import Rules, class_name

from runout import push_fold, rank_array, solve_preflop
from runout.engine import Effort
from runout.preflop.raises.shipped import ITERATIONS, SHIPPED, shipped_table
from runout.preflop.raises.solving import solve_game

CASES = [
    json.loads(row) for row in (Path(__file__).parents[1] / "cases/preflop.jsonl").read_text().splitlines()
]
HOLES = np.array(list(combinations(range(52), 2)), np.uint8)
HOLE_CLASSES = [class_name(*cards) for cards in HOLES.tolist()]


def shares(node):
    totals = {"fold": 0.0, "call": 0.0, "raise": 0.0}
    for verb, often in zip(node.verbs, node.frequencies, strict=True):
        totals[{"check": "call", "all-in": "raise"}.get(verb, verb)] += often
    return totals


def mean_gap(seats, *, played):
    gaps = []
    for case in (case for case in CASES if len(case["table"]["stacks"]) == seats):
        node = solve_preflop(**case["table"], played=case["line"] if played else None).at(*case["line"])
        assert node.position == case["seat"]
        gaps.append(sum(abs(often - case["shares"].get(verb, 0)) for verb, often in shares(node).items()) / 2)
    return 100 * np.mean(gaps)


@pytest.mark.slow
@pytest.mark.long
@pytest.mark.parametrize(("seats", "played", "most"), [(6, False, 6), (3, True, 8)])
def test_frequencies_are_near_other_solvers(seats, played, most):
    assert mean_gap(seats, played=played) <= most


@pytest.mark.parametrize(
    "table",
    [
        {"stacks": [10, 10]},
        {"stacks": [20, 14], "ante": 0.125},
        pytest.param({"stacks": [8, 15, 11], "big_blind_ante": 1}, marks=pytest.mark.slow),
        pytest.param(
            {"stacks": [12, 6, 20, 9], "payouts": [50, 30, 20], "bounties": 5}, marks=pytest.mark.slow
        ),
    ],
)
def test_with_only_all_in_it_is_push_or_fold(table):
    ours, theirs = solve_preflop(**table, opens="all-in"), push_fold(**table)
    unit = ours.big_blind_worth
    assert ours.ev == pytest.approx(theirs.ev, abs=0.004 * unit)
    for turn in theirs.decisions:
        node = ours.at(*("all-in" if seat in turn.against else "fold" for seat in range(turn.seat)))
        assert len(node.actions) == 2
        assert node.frequencies[1] == pytest.approx(turn.share, abs=0.025)
        errors = [abs(node.action_ev[hand][1] - ev) / unit for hand, ev in turn.evs.items()]
        assert np.mean(errors) < (
            0.04 if len(turn.against) < 2 else 0.15
        )  # for prizes, three-way ties are tosses


@pytest.mark.parametrize(
    ("table", "total"),
    [
        ({"stacks": [30, 12, 50], "ante": 0.1, "straddle": 2}, 92),
        ({"stacks": [30, 0.3, 0.8]}, 31.1),
        ({"stacks": [0.2, 0.2]}, 0.4),
        ({"stacks": [18, 25, 9], "payouts": [60, 40]}, 100),
        ({"stacks": [18, 25, 9], "payouts": [60, 40], "bounties": [10, 5, 20], "progressive": True}, 135),
    ],
)
def test_worths_sum_to_the_chips_or_the_prizes(table, total):
    assert sum(solve_preflop(**table).ev) == pytest.approx(total, abs=1e-4)


def test_worths_sum_to_the_chips_less_the_rake():
    table = solve_preflop(stacks=[20, 20], rake="5%", rake_cap=1, opens="all-in", lock=["SB=100%", "BB=QQ+"])
    assert sum(table.ev) == pytest.approx(
        40 - 18 / 1326, abs=1e-5
    )  # each call pays the cap, and a fold nothing
    assert table.rake_paid == pytest.approx(18 / 1326, abs=1e-5)


def dealt_gain_of_a_call(node, rules, put_in, hand, deals=150_000):
    """Deal real cards from every seat's range, folded or not. Return a last call's gain, and its error."""
    dice, hero = np.random.default_rng(1), node.seat
    holes = []
    for seat, own in enumerate(node.ranges):
        weight_of = {
            class_name(high, low): own.array[high * (high - 1) // 2 + low] for low, high in HOLES.tolist()
        }
        weights = np.array(
            [name == hand if seat == hero else weight_of[name] for name in HOLE_CLASSES], float
        )
        holes.append(HOLES[dice.choice(len(HOLES), deals, p=weights / weights.sum())])
    cards = np.sort(np.hstack(holes), 1)
    legal = (cards[:, 1:] != cards[:, :-1]).all(1)
    order = dice.random((legal.sum(), 52))
    np.put_along_axis(order, cards[legal].astype(int), 2, 1)
    boards = order.argpartition(5, axis=1)[:, :5].astype(np.uint8)
    values = np.array([rank_array(np.hstack([holes[seat][legal], boards])) for seat in node.in_hand], int).T
    places, which = np.unique((values[:, :, None] > values[:, None]).sum(2), axis=0, return_inverse=True)
    rules.posted = put_in
    worths = []
    for seats in node.in_hand, [seat for seat in node.in_hand if seat != hero]:
        by_seat = [dict(zip(node.in_hand, row, strict=True)) for row in places.tolist()]
        after = np.array([rules.settle({seat: row[seat] for seat in seats})[0] for row in by_seat])
        worths.append((rules.prize_money(after) if rules.payouts else after)[which.ravel(), hero])
    gains = worths[0] - worths[1]
    return gains.mean(), gains.std() / len(gains) ** 0.5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "line", "put_in", "hands"),
    [
        (
            {"table": "8max-20"},
            "CO raise 2, BTN all-in, fold, fold",
            [0, 0, 0, 0, 2, 20, 0.5, 1],
            ["ATo", "55"],
        ),
        ({"stacks": [12, 25, 25]}, "all-in, all-in", [12, 25, 1], ["AKo", "99"]),
        ({"stacks": [20, 9, 20], "payouts": [65, 35]}, "raise 2, all-in, all-in", [2, 9, 20], ["AQs", "JJ"]),
    ],
)
def test_a_referee_that_deals_real_cards_confirms_all_in_evs(table, line, put_in, hands):
    solution = solve_preflop(**table, line=line)
    rules = Rules(solution.stacks, big_blind_ante=solution.big_blind_ante, payouts=solution.payouts)
    for hand in hands:
        gain, error = dealt_gain_of_a_call(solution.node, rules, put_in, hand)
        allowed = (
            0.25 if rules.payouts else 0.08
        )  # big blinds; for prizes, a three-way tie is taken as a toss
        assert solution.node.action_ev[hand][1] == pytest.approx(
            gain, abs=3 * error + allowed * rules.big_blind
        )


@pytest.mark.slow
def test_on_the_bubble_the_covered_defend_less_and_the_big_stack_leans_on_them():
    table = {"stacks": [80, 18, 18], "big_blind_ante": 1}
    chips, bubble = solve_preflop(**table), solve_preflop(**table, payouts=[50, 50])
    assert bubble.node.frequencies[-1] > chips.node.frequencies[-1]  # it goes all in more often
    for line, more in (("raise", "fold"), 0.1), (("all-in", "fold"), 0.05):
        assert bubble.at(*line).frequencies[0] > chips.at(*line).frequencies[0] + more


@pytest.mark.slow
def test_winner_takes_all_plays_as_chips_do_and_a_bounty_widens_calls():
    table = {"stacks": [10, 25, 25]}
    chips, one_prize = solve_preflop(**table), solve_preflop(**table, payouts=[60])
    assert one_prize.ev == pytest.approx(chips.ev, abs=0.002)
    knockout = solve_preflop(**table, payouts=[60], bounties=[20, 0, 0])
    assert knockout.at("all-in", "fold").frequencies[0] < chips.at("all-in", "fold").frequencies[0] - 0.1


@pytest.mark.slow
def test_a_straddle_is_a_third_blind():
    plain, straddled = solve_preflop(stacks=[40] * 4), solve_preflop(stacks=[40] * 4, straddle=2)
    assert (straddled.node.position, straddled.node.to_call, straddled.node.least_raise) == ("BTN", 2, 4)
    assert straddled.at("fold", "fold", "limp").actions[0] == "check"  # the straddler has the option
    assert straddled.ev[0] < 40 < plain.ev[0]  # posting blind loses chips
    assert (
        straddled.node.frequencies[0] > plain.at("fold").frequencies[0] + 0.02
    )  # one more player to get past


@pytest.mark.slow
def test_antes_widen_opens_and_rake_narrows_calls():
    table = {"stacks": [60] * 3, "opens": 2.5, "limpers": "none"}
    plain, ante, raked = (solve_preflop(**table, **more) for more in ({}, {"ante": 0.3}, {"rake": "10%"}))
    assert ante.node.frequencies[0] < plain.node.frequencies[0] - 0.03
    assert shares(raked.at("raise", "fold"))["call"] < shares(plain.at("raise", "fold"))["call"] - 0.05


@pytest.mark.parametrize("name", [name for name in SHIPPED if name != "heads-up-100"])
def test_the_shipped_tables_are_sound_poker(name):
    node, opens = solve_preflop(table=name).node, []
    while node.position != "SB":
        opens.append(1 - node.frequencies[0])
        assert all(node.strategy[hand][0] == 0 for hand in ("AA", "TT", "AKo", "AQs", "KQs"))
        assert all(node.strategy[hand][0] == 1 for hand in ("72o", "32o", "J2o"))
        node = node.at("fold")
    assert opens == sorted(opens)
    assert 0.09 < opens[0] < 0.22 < 0.35 < opens[-1] < 0.6


@pytest.mark.parametrize("line", ["CO raise, BTN fold", "BTN raise, SB fold", "BTN raise, SB raise, BB fold"])
def test_a_lower_pair_is_worth_no_more_than_a_higher(line):
    node = solve_preflop(table="6max-100").at(line)
    calls = [node.action_ev[rank * 2][1] for rank in "23456789"]
    assert all(lower < higher + node.toss_up for lower, higher in combinations(calls, 2))


def test_the_shipped_tables_are_what_the_solver_gives_now():
    shipped = shipped_table("heads-up-100")
    main, summary = solve_game(shipped.game, Effort(), ITERATIONS)
    assert summary == shipped.summary
    fresh, stored = main.decisions[()], shipped.branches[()].decisions[()]
    assert fresh.strategy == pytest.approx(stored.strategy, abs=0.011)
    assert fresh.ev == pytest.approx(stored.ev, abs=0.031)
