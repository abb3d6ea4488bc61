"""A call priced with the outs of the player's own cards."""

import pytest

from runout import InputError
from runout.coach.my_outs import my_outs

HALF_POT = {"pot": 100, "bet": 50}


@pytest.mark.parametrize(
    ("hand", "board", "outs"),
    [
        ("AsKd", "Qh7c2s", 6),
        ("AsKd", "QhJc2s", 10),  # the same six, and four tens
        ("AhKh", "Qh7h2c", 15),
        ("9h8h", "Kh7h2c", 9),
        ("5h4h", "Kh7h6c", 15),
    ],
)
def test_the_outs_that_players_count(hand, board, outs):
    assert my_outs(hand=hand, board=board, **HALF_POT).odds.outs == outs


def test_groups_are_ticked_and_the_turn_has_one_card_to_come():
    result = my_outs(hand="9h8h", board="Kh7h2c3s", ticked=["middle pair"], unticked=["flush"], **HALF_POT)
    assert (result.counted, result.odds.equity) == (("middle pair",), 6 / 46)
    with pytest.raises(InputError, match="give a list of groups"):
        my_outs(hand="9h8h", board="Kh7h2c", ticked=5, **HALF_POT)


@pytest.mark.parametrize(
    ("hand", "board", "words"),
    [
        ("AhKh", "QhJhTh", "You have the nuts"),
        ("AsKd", "QhJcTs", "You have the nuts"),
        ("AsKd", "7h7c7s7d", "You have the nuts"),  # with no pair of its own
        ("KsKd", "Kh7c2s", "You have the nuts"),  # though its seven outs alone would pay
        ("KsKd", "Ah7h2c3s", "No verdict: you have a made hand"),
        ("AsKd", "Kh7h2c", "No verdict: you have a made hand"),
    ],
)
def test_a_made_hand_is_never_told_to_fold_for_want_of_outs(hand, board, words):
    odds = my_outs(hand=hand, board=board, **HALF_POT).odds
    assert (odds.verdict, odds.ev, odds.equity, odds.equity_needed) == (None, None, None, 0.25)
    assert odds.conclusion.startswith(words)


def test_a_pair_whose_draw_pays_for_the_call_is_told_to_call():
    assert my_outs(hand="Ah7h", board="Kh7c2h", **HALF_POT).odds.verdict == "call"


def test_a_low_flush_made_with_one_card_does_not_earn_a_call():
    low = my_outs(hand="2h3c", board="Kh7h4h", **HALF_POT)
    assert (low.odds.outs, low.odds.verdict) == (9, None)
    assert [each.reason for each in low.draws.groups[0].warnings] == ["one higher card of the suit beats it"]
    nut = my_outs(hand="Ah3c", board="Kh7h4h", **HALF_POT)
    assert (nut.odds.verdict, nut.draws.groups[0].warnings) == ("call", ())


@pytest.mark.parametrize(
    ("hand", "board", "bet", "weak", "reason"),
    [
        ("5c2d", "6h7d8s", 50, "9s 9h 9d 9c", "one card makes a higher straight"),  # any ten
        ("9c8d", "Th7h2h", 50, "Jh 6h", "one card makes a flush"),
        ("AsKd", "9h8c7s6d", 10, "Ah Ad Ac Ks Kh Kc", "one card makes a straight"),
        ("AsKd", "9h7h2h3h", 10, "Ad Ac Ks Kc", "one card makes a flush"),
        ("AsKd", "7h7c2s2d", 10, "Ah Ad Ac Ks Kh Kc", "one card makes a full house"),
    ],
)
def test_outs_that_one_card_beats_do_not_earn_a_call(hand, board, bet, weak, reason):
    result = my_outs(hand=hand, board=board, pot=100, bet=bet)
    best = result.draws.groups[0]
    assert set(best.weak) == set(weak.split())
    assert [set(each.cards) for each in best.warnings if each.reason == reason] == [set(best.weak)]
    assert result.odds.verdict is None


def test_a_call_that_the_other_outs_pay_for_stands():
    # The four fours give 16.5%, and the price is 10 into 120.
    assert my_outs(hand="5c2d", board="6h7d8s", pot=100, bet=10).odds.verdict == "call"
