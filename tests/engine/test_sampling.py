import numpy as np
import oracle
import pytest

import runout

SPOTS = {
    "two known hands": (["AsKs", "QhQd"], ""),
    "two ranges": (["22+,Axs,KQ", "30%"], ""),
    "a hand against a range": (["AsKh", "random"], ""),
    "three weighted ranges": (["QQ+:0.3,AK,76s:0.1", "15%", "22+:0.5,Kxs"], "2s7sJd"),
    "seat by seat would be biased": (["AA,JJ", "AK", "QQ"], "2c7d9h3s"),
    "three random hands": (["random", "A*", "random"], "2s7sJd9c"),
    "heavy combos that block each other": (
        ["22:1e-8,33:1e-8,AsKs,AsKh", "QQ:1e-8,JJ:1e-8,AsQd,AsQh"],
        "5c7d9h",
    ),
    "the same, among many cards": (["random:1e-9,AsKs,AsKh", "random:1e-9,As2d,As3d"], "5c7d9hTcJd"),
    "crowded, among many cards": (["A*:0.5", "A*", "As*,Ah*,22:0.001"], "AdAc7h9h2s"),
    "ranges within ranges": (["TT+,AK", "77+,AJ+,KQs", "20%"], "2s7sJd"),
    "ranges that partly share their weights": (
        ["QQ+,AK:0.5", "JJ+:0.6,AK,AQs", "QQ:0.2,KK+,AQ+:0.8,JJ", "TT+,AK"],
        "2s7sJd",
    ),
    "so crowded that few deals are legal": (
        ["QQ+,AK", "QQ+,AK", "JJ+,AK:0.5", "QQ+,AKs", "KK+,AQ", "QQ+,AJs"],
        "2c7d9hTs3s",
    ),
    "a river": (["15%", "30%", "random"], "2s7sJd9cQs"),
    "crowded and weighted": (
        ["JJ+,AK", "QQ+:0.3,AK", "KK+,AQs:0.2", "QQ+,AKs", "AK,AQ:0.1", "JJ+:0.6,KQs"],
        "2c7d9hTs",
    ),
}


def errors_in_std_errors(players, board, exact, seeds, precision, dead=""):
    results = [
        runout.equity(players, board=board, dead=dead, method="sample", precision=precision, seed=s)
        for s in seeds
    ]
    found, claimed = (
        np.array([[getattr(player, field) for player in result.players] for result in results])
        for field in ("equity", "std_error")
    )
    assert claimed.max() <= precision
    return (found - exact) / claimed


def assert_honest(errors):
    assert 0.92 <= (abs(errors) <= 2).mean() <= 0.985
    assert abs(errors.mean(axis=0)).max() < 4 / len(errors) ** 0.5  # no bias


@pytest.mark.parametrize("name", SPOTS)
@pytest.mark.long
def test_about_95_percent_of_results_lie_within_two_standard_errors(name):
    players, board = SPOTS[name]
    exact = [player.equity for player in runout.equity(players, board=board, method="exact").players]
    assert_honest(errors_in_std_errors(players, board, exact, range(400), 0.004))


def test_seats_with_one_range_share_its_luck():
    result = runout.equity(["TT+,AK"] * 10, precision=0.008, seed=1)
    assert [player.equity for player in result.players] == pytest.approx([0.1] * 10, abs=1e-12)


@pytest.mark.slow
def test_wins_and_ties_are_shared_out_as_fairly_as_equity():
    players, board = SPOTS["ranges that partly share their weights"]
    exact, sampled = (
        runout.equity(players, board=board, method=way, seed=1).players for way in ("exact", "sample")
    )
    for truth, found in zip(exact, sampled, strict=True):
        assert (found.win, found.tie) == pytest.approx((truth.win, truth.tie), abs=0.001)


@pytest.mark.long
def test_ten_crowded_ranges_are_dealt_fairly_at_the_default_precision():
    result = runout.equity(["TT+,AK"] * 10, board="2c7d9h3s", seed=1)
    for player in result.players:
        assert player.equity == pytest.approx(0.1, abs=4 * player.std_error)
        assert player.win == pytest.approx(0.0685714286, abs=0.001)  # from tests/cases/equity.jsonl


@pytest.mark.long
def test_the_error_is_honest_when_dead_cards_leave_few_boards():
    players, dead = ["AKs,QQ", "AK,JJ+", "99+,AQ"], "".join(oracle.DECK[:28]) + "9c9dTcTdJcJdQcKcAc"
    exact = [player.equity for player in runout.equity(players, dead=dead, method="exact").players]
    assert_honest(errors_in_std_errors(players, "", exact, range(400), 0.004, dead))


@pytest.mark.long
def test_there_is_no_bias_at_a_fine_precision():
    players, board = SPOTS["three weighted ranges"]
    exact = [player.equity for player in runout.equity(players, board=board).players]
    assert abs(errors_in_std_errors(players, board, exact, [1], 0.0001)).max() < 3.5


@pytest.mark.long
def test_each_combos_error_is_honest():
    players = ["TT+,AK,76s:0.3", "20%", "22+"]
    exact = {combo.combo: combo.equity for combo in runout.heat_map(players, board="2s7sJd").combos}
    errors = [
        (combo.equity - exact[combo.combo]) / combo.std_error
        for seed in range(30)
        for combo in runout.heat_map(
            players, board="2s7sJd", method="sample", precision=0.002, seed=seed
        ).combos
    ]
    assert 0.92 <= (np.abs(errors) <= 2).mean() <= 0.985


@pytest.mark.slow
@pytest.mark.parametrize("name", SPOTS)
def test_one_sample_lies_near_the_exact_answer(name):
    players, board = SPOTS[name]
    exact = [player.equity for player in runout.equity(players, board=board, method="exact").players]
    assert abs(errors_in_std_errors(players, board, exact, [1], 0.002)).max() < 4


def test_a_sample_deals_its_own_boards_from_a_short_deck():
    players, dead = ["AA,KK", "QQ,JJ", "AK,TT", "99,AQ"], "".join(oracle.DECK[:28]) + "9c9dTcTdJcJdQcKcAc"
    exact = [player.equity for player in runout.equity(players, dead=dead, method="exact").players]
    assert abs(errors_in_std_errors(players, "", exact, [1], 0.002, dead)).max() < 4


def test_a_sample_reports_a_seed_that_repeats_it():
    players = ["15%", "22+", "random", "AK"]
    first = runout.equity(players, precision=0.003)
    assert not first.exact
    assert runout.equity(players, precision=0.003, seed=first.seed) == first
    assert runout.equity(players, precision=0.003, seed=first.seed + 1).players != first.players


def test_a_sample_does_not_claim_to_prove_that_a_hand_is_dead():
    result = runout.equity(["AsKs", "22-55"], board="QsJsTs", method="sample", seed=1, precision=0.01)
    assert result.players[1].std_error > 0
    assert "does not prove" in result.notices[0]
