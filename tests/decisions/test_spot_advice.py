"""Which action a spot names as best, and when it names none."""

import pytest
from spot_examples import FLOP, SHOVE, evs

from runout import spot

approx = pytest.approx


def test_folds_that_are_out_of_reach_are_written_in_words():
    shown = repr(spot("9h8h", "AsKd", board="Kh7h2c3s4d", pot=0, bet=10, raise_to=30, rake=0.6))
    assert ("over 100%" in shown, "inf" in shown) == (True, False)


def test_each_choice_says_what_it_is():
    result = spot(**FLOP, raise_to="300,100", fold_frequency="90%,10%")
    listed = [result.actions[name] for name in result.choices]
    assert [(each.kind, each.size, each.label, each.best) for each in listed] == [
        ("fold", 0, "Fold", False),
        ("call", 50, "Call 50", False),
        ("raise", 100, "Raise to 100", False),
        ("raise", 300, "Raise to 300", True),
    ]
    assert (result.verdict, result.sizes_ranked, result.doubt) == ("raise", True, None)


NUTS = {"hand": "AsAd", "villain": "KsKd,QsQd", "board": "2c7d9hJc3s", "pot": 100, "raise_to": "50,1800"}


@pytest.mark.parametrize("defence", [{}, {"continue_range": "KK+,QQ"}, {"fold_frequency": "30%"}])
def test_one_defence_cannot_rank_sizes(defence):
    result = spot(**NUTS, **defence)
    assert (result.sizes_ranked, result.verdict) == (False, "bet")
    assert not any(action.best for action in result.actions.values())
    assert "cannot be ranked" in result.conclusion
    assert "for each size" in result.notices[0]


def test_equal_frequencies_given_for_each_size_rank_them():
    result = spot(**NUTS, fold_frequency="50%, 50%")
    assert (result.sizes_ranked, result.notices) == (True, ())
    assert [result.actions[name].ev for name in result.choices if result.actions[name].best] == [100 + 900]


def test_a_range_for_each_size_ranks_them(cli):
    draws = NUTS | {"villain": "KsKd,8s8d", "raise_to": "80,50"}
    result = spot(**draws, continue_range=["top pair+", ""])
    assert evs(result) == {"check": 100, "bet": 150, "bet 50": 150, "bet 80": 140}
    assert result.actions["bet 50"].best
    arguments = ("spot", "AsAd", "KsKd,8s8d", "--board", "2c7d9hJc3s", "--pot", "100", "--raise-to", "80,50")
    shown = cli(*arguments, "--continue-range", "top pair+", "--continue-range", "88+").out
    assert "Bet 50: it is worth 10 more" in shown


@pytest.mark.parametrize(
    ("change", "folded"),
    [
        ({"villain": "AA"}, "overpair"),
        ({"villain": "AA,KQ"}, "overpair"),
        ({"villain": "AK,QQ,77", "continue_range": "QQ,77"}, "top pair"),
        ({"villain": "QQ+", "continue_range": "QQ", "board": None}, "AA"),
    ],
)
def test_a_villain_who_folds_their_best_hands_gives_no_verdict(change, folded):
    result = spot(**SHOVE | change)
    assert (result.best, result.verdict) == ("raise", None)
    assert folded in result.doubt
    assert result.doubt in result.notices
    assert result.conclusion.startswith("No verdict")
    assert not any(action.best for action in result.actions.values())


def test_a_weak_hand_may_fold_with_only_a_notice():
    assert spot(**SHOVE).notices == ()
    result = spot(**SHOVE | {"villain": "QQ"})
    assert (result.verdict, result.doubt) == ("raise", None)
    assert "always fold" in result.notices[0]


def test_before_the_flop_a_raise_is_compared_with_folding():
    shove = {"hand": "7s2d", "villain": "AhAd", "pot": 1.5, "raise_to": 10, "fold_frequency": 0.85}
    result = spot(**shove)
    assert (result.choices, result.best) == (("fold", "bet"), "bet")
    assert result.actions["bet"].break_even_vs_passive == result.actions["bet"].break_even
    assert "EV of a check" not in repr(result)
    assert spot(**shove, can_check=True).best == "check"
    assert (result.actions["check"].ev, result.actions["check"].best) == (approx(1.5 * result.equity), False)


def test_the_big_blind_raises_and_does_not_bet():
    result = spot("AsAd", "random", total_pot=2, to_call=0, posted=1, raise_to=[3, 4], fold_frequency="50%")
    assert result.conclusion.startswith("Raise: every size beats check")


def test_with_nothing_to_call_at_the_table_a_check_is_free():
    result = spot("7s2d", "AA", total_pot=2, to_call=0, raise_to=10)
    assert (result.choices, result.best) == (("check", "bet"), "check")


def test_a_check_with_a_poor_hand_is_not_said_never_to_lose():
    result = spot("Qs3d", "AsKd", board="2c7d9hJc", pot=100)
    assert result.actions["check"].showdown_loss == approx(38 / 44)
    assert "86.4%" in repr(result)
    assert "Largest bet" not in repr(result)


def test_a_thin_call_with_chips_behind_is_told_that_it_counts_on_free_cards():
    assert "250 is behind; give a next bet" in spot(**FLOP).notices[0]
    assert spot(**FLOP, next_bet=0.75).notices == spot(**FLOP | {"stack": 50}).notices == ()
    assert "98.5 is behind" in spot("7s2d", "KsQd", total_pot=6, to_call=1.5, stack=100).notices[0]
