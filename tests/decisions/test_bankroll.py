import json
import math
from operator import attrgetter
from statistics import NormalDist, fmean

import numpy as np
import pytest

from runout import InputError, bankroll

approx = pytest.approx


def test_risk_of_ruin_and_the_bankroll_for_a_chosen_risk():
    result = bankroll(win_rate="5bb/100", sd=100, bankroll="3000bb", risk="1%")
    assert result.risk_of_ruin == approx(0.0498, abs=5e-5)
    assert result.bankroll_needed == approx(1000 * math.log(100))
    assert result.notices == ()
    assert bankroll(win_rate=5, sd=100, bankroll=0).risk_of_ruin == 1
    assert bankroll(win_rate=5, sd=100).risk_of_ruin is None


def test_the_range_of_results():
    result = bankroll(win_rate=5, sd=100, hands="40k")
    after = result.after_hands
    assert (after.expected, after.sd) == (2000, 2000)
    assert (after.low_95, after.high_95) == approx((2000 - 3920, 2000 + 3920), abs=0.1)
    assert (after.low_70, after.loss_chance) == approx((2000 - 2072.87, 0.158655), rel=1e-4)
    assert (result.results_by_hands[0].high_95, result.results_by_hands[-1]) == (0, after)


def simulate_ruin(rate, sd, roll, hands, step):
    """Return the share of 6,000 players who go broke, looking every `step` hands."""
    generator = np.random.default_rng(7)
    money, broke = np.full(6000, float(roll)), np.zeros(6000, bool)
    for _ in range(hands // step):
        money += generator.normal(rate * step / 100, sd * math.sqrt(step / 100), len(money))
        broke |= money <= 0
    return broke.mean()


def test_risk_of_ruin_agrees_with_a_simulation():
    # 0.02 is three standard errors, and the dips that fall between two looks.
    simulated = simulate_ruin(rate=10, sd=100, roll=800, hands=100_000, step=20)
    assert bankroll(win_rate=10, sd=100, bankroll=800).risk_of_ruin == approx(simulated, abs=0.02)


@pytest.mark.parametrize("rate", [10, 0, -10])
def test_ruin_within_some_hands_agrees_with_a_simulation(rate):
    result = bankroll(win_rate=rate, sd=100, bankroll=800, hands=4000)
    assert result.ruin_within_hands == approx(simulate_ruin(rate, 100, 800, 4000, step=4), abs=0.02)


def test_a_heavy_loser_is_as_likely_broke_as_not_when_the_mean_reaches_zero():
    result = bankroll(win_rate=-50, sd=10, bankroll=50_000, hands=100_000)
    assert result.ruin_within_hands == approx(0.5, abs=0.002)


@pytest.mark.parametrize("rate", [0, -3])
def test_no_win_rate_means_certain_ruin(rate):
    result = bankroll(win_rate=rate, sd=80, bankroll=1e6)
    assert (result.risk_of_ruin, result.bankroll_needed) == (1, math.inf)
    assert result.conclusion.startswith("Ruin is certain")


def test_a_bankroll_in_money_gets_a_notice():
    assert "nothing is converted" in bankroll(win_rate=5, sd=100, bankroll="$3000").notices[0]


@pytest.mark.parametrize(
    "change",
    [{"sd": 0}, {"sd": -1}, {"bankroll": -1}, {"risk": 0}, {"risk": 2}, {"hands": 0}, {"win_rate": None}],
)
def test_bad_input(change):
    with pytest.raises(InputError) as error:
        bankroll(**{"win_rate": 5, "sd": 100} | change)
    assert [error.value.field] == list(change)


def test_the_command(cli):
    assert "4.98%" in cli("bankroll", "--win-rate", 5, "--sd", 100, "--bankroll", 3000).out
    answer = json.loads(cli("bankroll", "--win-rate", -2, "--sd", 100, "--bankroll", 3000, "--json").out)
    assert (answer["risk_of_ruin"], answer["bankroll_needed"]) == (1, None)


def test_a_hot_start_is_no_proof_of_winning():
    result = bankroll(win_rate=108, sd=165.5, bankroll=3000, measured_hands=174)
    assert result.win_rate_high_95 - 108 == approx(246, abs=0.5)
    assert result.losing_player_chance == approx(NormalDist(108, 165.5 / 1.74**0.5).cdf(0))
    assert result.after_hands.loss_chance == approx(0.195, abs=0.001)
    assert result.bankroll_needed == math.inf
    assert "chance that you are a losing player" in result.conclusion
    assert "rarely lasts" in bankroll(win_rate=108, sd=165.5).notices[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rate", "measured", "roll"), [(5, 50_000, 3000), (-2, 20_000, 500), (8, 300, 20_000)]
)
def test_doubt_is_the_mean_over_the_rates_that_a_player_may_have(rate, measured, roll):
    rates = NormalDist(rate, 100 / (measured / 100) ** 0.5)
    known = [bankroll(win_rate=rates.inv_cdf((at + 0.5) / 400), sd=100, bankroll=roll) for at in range(400)]
    result = bankroll(win_rate=rate, sd=100, bankroll=roll, measured_hands=measured)
    for figure in ("risk_of_ruin", "ruin_within_hands", "after_hands.loss_chance"):
        assert attrgetter(figure)(result) == approx(fmean(map(attrgetter(figure), known)), abs=0.002)


def test_doubt_takes_a_larger_bankroll():
    doubted = {"win_rate": 5, "sd": 100, "measured_hands": 300_000}
    needed = bankroll(**doubted).bankroll_needed
    assert needed > 2996
    assert bankroll(**doubted, bankroll=needed).risk_of_ruin == approx(0.05)
    assert bankroll(**doubted | {"measured_hands": 10**14}).bankroll_needed == approx(2995.73, abs=0.01)


def test_buy_ins_and_a_deviation_for_one_hand_get_a_notice():
    assert "30 buy-ins would be 3,000" in bankroll(win_rate=5, sd=100, bankroll=30).notices[0]
    assert "per 100 hands" in bankroll(win_rate=5, sd=9).notices[0]
