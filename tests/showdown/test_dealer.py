from collections import Counter

import pytest

import runout
from runout.showdown.card_list import list_cards
from runout.showdown.dealer import deal_blanks


def test_cards_are_listed_in_the_order_written():
    assert list_cards("2c a♠ 10h").to_dict() == {"cards": ["2c", "As", "Th"]}
    assert list_cards("").cards == ()


@pytest.mark.parametrize("seed", range(20))
def test_a_deal_leaves_narrow_ranges_their_cards(seed):
    dealt = deal_blanks(["AA", "", "AA", "KsKh,KsKd", None], board="2c3c4c", board_size=5, seed=seed)
    assert (dealt.players[0], dealt.players[3], dealt.board[:6]) == ("AA", "KsKh,KsKd", "2c3c4c")
    laid = dealt.players[1] + dealt.players[4] + dealt.board
    assert (len(laid), "A" in laid, "Ks" in laid) == (18, False, False)
    assert runout.equity(dealt.players, board=dealt.board).exact


def test_every_card_is_dealt_about_as_often():
    hands = "".join(deal_blanks(["", "AsKs"], seed=seed).players[0] for seed in range(500))
    counts = Counter(hands[at : at + 2] for at in range(0, len(hands), 2))
    assert len(counts) == 50
    assert max(counts.values()) < 40  # 20 on average


def test_a_board_has_no_two_cards():
    with pytest.raises(runout.InputError, match="0, 3, 4 or 5"):
        deal_blanks(["", ""], board_size=2)


@pytest.mark.parametrize("ask", [runout.equity, runout.outs, runout.next_card, runout.heat_map])
def test_a_notice_names_the_seat_that_it_is_about(ask):
    assert ask(["T9s+", "AsAd", "5%"], board="2c7d9hJs").notice_fields == ("players.0", "players.2")


def test_the_heat_map_counts_the_combos_that_known_cards_leave():
    assert runout.heat_map(["KK+:0.5,77", "AsKd"], board="Kh7h2c").live_combos == 1.5 + 0.5 + 3


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["equity", "AsKs"], "random"),
        (["outs", "9h8h", "--board", "Kh7h2c"], "draws"),
        (["equity", "AsKs", "QhQd", "2s7sJd"], "--board"),
        (["equity", "AsKs", "QhQd", "2s", "7s", "Jd"], "--board"),
        (["equity", "AsKs", "QhQd", "2s 7s Jd 3c"], "--board"),
        (["equity", "AA", "KK", "on", "2s7sJd"], "--board"),
        (["flops", "AA", "vs", "KsKd"], "--against"),
        (["hits", "AA", "2s7sJd"], "--board"),
    ],
)
def test_a_usual_slip_is_shown_the_way(cli, arguments, advice):
    assert advice in cli(*arguments).err
