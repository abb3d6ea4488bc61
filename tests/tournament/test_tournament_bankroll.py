"""The bankroll for tournaments against closed forms and a plain simulation, and deals that leave a prize."""

import math
import random

import pytest

import runout

HEADS_UP = {"entrants": 2, "buy_in": 10, "roi": "10%", "seed": 1, "tournaments": 100}


@pytest.mark.parametrize("buy_ins", [1, 3, 10, 40])
def test_heads_up_is_the_gamblers_ruin(buy_ins):
    result = runout.tournament_bankroll(**HEADS_UP, bankroll=10 * buy_ins + 5)
    assert result.risk_of_ruin == pytest.approx((45 / 55) ** buy_ins)
    assert result.buy_ins_needed == math.ceil(math.log(0.05) / math.log(45 / 55))
    assert (result.in_the_money, result.sd) == pytest.approx((0.55, math.sqrt(0.99)))


def test_a_winner_of_three_has_the_root_of_a_quadratic():
    # With p = 0.4, the chance z of ever losing one buy-in has z = 0.6 + 0.4 z³, so z² + z = 1.5.
    result = runout.tournament_bankroll(entrants=3, buy_in=1, roi=0.2, bankroll=12, seed=2, tournaments=10)
    assert result.risk_of_ruin == pytest.approx(((math.sqrt(7) - 1) / 2) ** 12)


def test_the_chance_of_a_loss_is_binomial():
    result = runout.tournament_bankroll(**HEADS_UP)
    exact = sum(math.comb(100, wins) * 0.55**wins * 0.45 ** (100 - wins) for wins in range(50))
    assert abs(result.loss_chance - exact) < 4 * result.loss_chance_error < 0.012
    assert result == runout.tournament_bankroll(**HEADS_UP)


def test_ruin_and_downswings_match_a_plain_simulation():
    # Heads-up at 10 + 1, a win nets 9 and a loss 11, so winning 66% returns 20%.
    dice, ruined, falls = random.Random(5), 0, []
    for _ in range(4000):
        money = peak = lowest = 40
        fall = 0
        for _ in range(200):
            money += 9 if dice.random() < 0.66 else -11
            peak, lowest = max(peak, money), min(lowest, money)
            fall = max(fall, peak - money)
        ruined += lowest < 11
        falls.append(fall / 11)
    result = runout.tournament_bankroll(
        entrants=2, buy_in=10, fee=1, roi="20%", bankroll=40, tournaments=200, seed=3
    )
    assert result.risk_of_ruin == pytest.approx(ruined / 4000, abs=0.025)
    assert result.ruin_within == pytest.approx(result.risk_of_ruin, abs=4 * result.ruin_within_error)
    assert result.downswings[0].buy_ins == pytest.approx(sorted(falls)[2000], rel=0.05)


def test_an_average_player_cashes_as_often_as_places_are_paid():
    result = runout.tournament_bankroll(entrants=9, buy_in=9, fee=1, roi="-10%", tournaments=10, seed=1)
    assert result.in_the_money == pytest.approx(1 / 3)
    assert (result.risk_of_ruin, result.buy_ins_needed) == (1, None)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"roi": 20}, "write 20%"),
        ({"roi": "100%"}, "winning every time"),
        ({"payouts": "9-max"}, "pay 1 to 1 place$"),
        ({"tournaments": 10**6}, "50,000"),
    ],
)
def test_bad_input_is_named(change, words):
    with pytest.raises(runout.InputError, match=words):
        runout.tournament_bankroll(**HEADS_UP | change)


def test_the_command_takes_cash_or_tournaments(cli):
    assert "15 buy-ins" in cli("bankroll", "--entrants=2", "--buy-in=10", "--roi=10%", "--tournaments=9").out
    assert "not both" in cli("bankroll", "--entrants=2", "--win-rate=5").err


def test_a_deal_is_the_icm_of_a_smaller_first_prize():
    stacks = [5000, 3000, 2000]
    deal = runout.icm(stacks=stacks, payouts=[500, 300, 200], play_for="10%")
    smaller = runout.icm(stacks=stacks, payouts=[400, 300, 200])
    assert deal.icm_deal == pytest.approx(smaller.equities)
    assert deal.chip_chop_deal == pytest.approx([350, 290, 260])  # 200 each, and 300 by chips
    assert sum(deal.equities) == pytest.approx(1000)
    with pytest.raises(runout.InputError, match="at most 300"):
        runout.icm(stacks=stacks, payouts=[500, 300, 200], play_for=301)
