import pytest

import runout


def test_combos_come_best_first_and_classes_allow_for_blockers():
    # The villain has AhAd or the lone 8s8h. Any other AA ties the first and beats the second.
    result = runout.heat_map(["AA,KK:0.5,22", "AhAd,8s8h"], board="3c7d9hJs4s")
    by_name = {combo.combo: combo for combo in result.combos}
    assert (by_name["AsAc"].equity, by_name["AsAh"].equity, by_name["KsKh"].weight) == (0.75, 1, 0.5)
    assert result.classes == pytest.approx({"AA": 6.5 / 7, "KK": 0.5, "22": 0})
    curve = [combo.equity for combo in result.combos]
    assert curve == sorted(curve, reverse=True)
    assert result.equity == pytest.approx((6.5 + 3) / (7 + 6 + 12))
    assert sum(combo.share * combo.equity for combo in result.combos) == pytest.approx(result.equity)


def test_a_known_hand_is_a_range_of_one():
    result = runout.heat_map(["AsKs", "QhQd"])
    assert result.classes == pytest.approx({"AKs": 0.4621445725})


def test_the_grid_shows_a_certain_win_as_100():
    lines = repr(runout.heat_map(["AA,22", "KK"], board="3c7d9hJs4s")).splitlines()
    assert (lines[3].split()[0], lines[4].split()) == ("AA", ["100"])


def test_a_sample_owns_up_to_the_combos_that_it_hardly_saw():
    players, board = ["QQ+,76s:0.001,33:1e-12", "20%", "22+"], "2s7sJd3c"
    exact = {combo.combo: combo.equity for combo in runout.heat_map(players, board=board).combos}
    for seed in range(10):
        result = runout.heat_map(players, board=board, method="sample", precision=0.002, seed=seed)
        assert "left out" in result.notices[-1]
        for combo in result.combos:
            assert combo.equity == pytest.approx(exact[combo.combo], abs=5 * combo.std_error)
