from itertools import combinations
from random import Random

import numpy as np
import oracle
import pytest
from spots import Spot, range_spot

import runout
from runout import engine
from runout.cards import COMBO_NAMES, card_mask, read_board
from runout.engine import _kernel
from runout.engine.counting import run_plan
from runout.engine.planning import Plan, exact_plans


def every_exact_count(
    players, board="", dead="", *, contenders=None, ends_here=False, by_combo=False, only=None
):
    """Answer by each exact method that can, whatever it costs."""
    board, dead = read_board(board, dead)
    weights = np.array([runout.Range(text).array for text in players])
    question = _kernel.Question(
        weights, contenders or len(players), card_mask(board), card_mask(dead), ends_here
    )
    plans = exact_plans(
        question, question.legal_share(), len(board), len(dead), 0 if ends_here else 5 - len(board)
    )
    plans = [plan for plan in plans if only in (None, plan.method)]
    return {plan.method: run_plan(question, plan, engine.Effort(), by_combo) for plan in plans}


def assert_same(count, expected):
    assert count.outcomes == expected.outcomes
    assert count.weight == pytest.approx(expected.weight, rel=1e-11)
    for field in ("win", "tie", "equity"):
        assert getattr(count, field) == pytest.approx(getattr(expected, field), abs=1e-11)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    ("board_size", "combos", "dead"),
    [pytest.param(0, 4, 26, marks=pytest.mark.slow), (3, 4, 12), (4, 7, None), (5, 12, None)],
)
@pytest.mark.parametrize("seed", range(6))
def test_every_method_agrees_with_the_oracle(seed, board_size, combos, dead, players):
    spot = range_spot(seed, board_size, players, combos, dead + (10 - 2 * players) if dead == 26 else dead)
    expected, counts = spot.odds(), every_exact_count(spot.players, **spot.cards)
    assert counts.keys() - {"ranks"} == ({"deals", "sweep"} if players < 4 else {"deals"})
    assert ("ranks" in counts) == (players == 2 and board_size == 0)
    for count in counts.values():
        assert_same(count, expected)


@pytest.mark.parametrize(("players", "contenders"), [(3, 2), (4, 2), (4, 3)])
@pytest.mark.parametrize("seed", range(5))
def test_a_seat_outside_the_pot_still_blocks_cards(seed, players, contenders):
    spot = range_spot(seed, 4, players, 8)
    expected = spot.odds(contenders=contenders)
    for count in every_exact_count(spot.players, **spot.cards, contenders=contenders).values():
        assert_same(count, expected)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("seed", range(8))
def test_the_hand_can_end_on_a_flop_or_turn(seed, players):
    spot = range_spot(seed, 3 + seed % 2, players, 15)
    for count in every_exact_count(spot.players, **spot.cards, ends_here=True).values():
        assert_same(count, spot.odds(to_come=0))


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("seed", range(5))
def test_each_combo_has_the_odds_that_it_would_have_alone(seed, players):
    spot = range_spot(seed, 4, players, 7)
    alone = {
        frozenset(hand): Spot([{hand: weight}, *spot.ranges[1:]], spot.board, spot.dead).odds()
        for hand, weight in spot.ranges[0].items()
    }
    alone = {hand: odds for hand, odds in alone.items() if odds}
    total = sum(odds.weight for odds in alone.values())
    for count in every_exact_count(spot.players, **spot.cards, by_combo=True).values():
        found = {frozenset(oracle.split(COMBO_NAMES[combo.combo])): combo for combo in count.combos}
        assert found.keys() == alone.keys()
        for hand, odds in alone.items():
            expected = (odds.weight / total, odds.win[0], odds.tie[0], odds.equity[0])
            assert found[hand][1:5] == pytest.approx(expected, abs=1e-11)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "board", "methods"),
    [
        (["QQ+,AK:0.5,76s:0.2", "TT+:0.3,A5s,KQs,Ah7d"], "", 4),
        (["AsKs,QQ", "AA:0.5,7s6s", "Ks2s,QsJs,AhKh"], "", 2),
        (["30%", "22+:0.4,Axs,T9s-54s"], "5s6s7s", 2),
        (["30%", "22+:0.4,Ah5h"], "5s6s7s", 2),
        (["QQ+,AKs", "JJ,76s:0.5", "AQs,88"], "5s5h7d", 2),
        (["random", "random"], "KhKd2h7h", 2),
        (["15%", "88+:0.7,Kxs", "A*:0.2,JTs"], "AsKsQs2s", 2),
        (["20%", "40%", "10%"], "AsKsQsJsTs", 2),
    ],
)
def test_the_methods_agree_on_spots_too_wide_for_the_oracle(players, board, methods):
    dead = "2c2d3c3d3h4c4d4h5c5d8c8d8h9c9d9h" if len(players) == 3 and not board else ""
    counts = every_exact_count(players, board, dead)
    assert len(counts) == methods
    for count in counts.values():
        assert_same(count, counts["deals"])


@pytest.mark.parametrize(
    ("players", "dead"),
    [
        (["QQ+,AK:0.5,76s:0.2", "TT+:0.3,A5s,Ah7d"], "As7d6d"),
        (["AsKs", "QQ,65s"], "Qs"),
        (["AKs", "JJ"], "2c2d"),
    ],
)
def test_deals_with_the_same_ranks_are_counted_as_each_would_be_alone(players, dead):
    ranks, deals = (
        every_exact_count(players, dead=dead, by_combo=True, only=way)[way] for way in ("ranks", "deals")
    )
    assert_same(ranks, deals)
    assert np.array(ranks.combos) == pytest.approx(np.array(deals.combos), abs=1e-11)


@pytest.mark.parametrize("seed", range(12))
def test_ranks_that_overlap_and_dead_cards_of_those_ranks_are_counted_rightly(seed):
    random = Random(seed)
    ranks = random.sample("A23456" if seed % 2 else "9TJQKA", 3)
    cards = [rank + suit for rank in ranks for suit in "cdhs"]
    dead = {random.choice(cards), *random.sample(oracle.DECK, seed // 2)}
    ranges = [{hand: random.choice([0.25, 1]) for hand in combinations(cards, 2)} for _ in range(2)]
    players = [oracle.range_text(combos) for combos in ranges]
    by_ranks, deals = (
        every_exact_count(players, dead="".join(sorted(dead)), only=way)[way] for way in ("ranks", "deals")
    )
    assert_same(by_ranks, deals)


def test_the_table_has_each_matchup_in_its_place():
    random = Random(1)
    for _ in range(300):
        cards = random.sample(oracle.DECK, 4)
        hands = ["".join(cards[:2]), "".join(cards[2:])]
        question = _kernel.Question(np.array([runout.Range(hand).array for hand in hands]), 2, 0, 0, False)
        looked_up = run_plan(question, Plan(0, "table"), engine.Effort(), False)
        assert looked_up.equity == pytest.approx([p.equity for p in runout.equity(hands).players], abs=1e-14)


def test_a_light_combo_counts_in_full_where_it_is_the_only_one_that_fits():
    # Subtracting the heavy combo from the total would leave only rounding error.
    result = runout.equity(["AsKs,AsKd", "AsQs,7c2d:1e-15"], board="7s8s2hJd")
    expected = oracle.odds([{("As", "Ks"): 1, ("As", "Kd"): 1}, oracle.known("7c2d")], "7s8s2hJd")
    assert [player.equity for player in result.players] == pytest.approx(expected.equity, abs=1e-12)


def test_weights_beyond_floating_point_are_refused():
    with pytest.raises(runout.InputError, match="weights too small"):
        runout.equity(["AsKs,AsKd", "AsQs,7c2d:1e-200,7c3d:1e-250"], board="7s8s2hJd")


@pytest.mark.parametrize("seed", range(150))
def test_a_deal_is_found_exactly_when_one_exists(seed):
    random = Random(seed)
    players = random.randint(2, 6)
    cards = random.sample(oracle.DECK, 2 * players + random.randint(-1, 1) + (players == 2))
    ranges = [{tuple(random.sample(cards, 2)): 1 for _ in range(4)} for _ in range(players)]
    weights = np.array([runout.Range(oracle.range_text(combos)).array for combos in ranges])
    assert _kernel.Question(weights, players, 0, 0, False).dealable == any(oracle.legal_deals(ranges, []))


@pytest.mark.parametrize(
    ("players", "dead"),
    [
        (["A*"] * 5 + ["random"] * 5, ""),  # four aces
        (["A*,K*"] * 9, ""),  # eight aces and kings
        (["66+"] * 10, "6c7c8c9cTcJcQcKcAc"),  # 27 cards, but three of a rank make only one pair
    ],
)
def test_ranges_that_cannot_be_dealt_together_are_refused(players, dead):
    with pytest.raises(runout.InputError, match="no deal gives every player a hand"):
        runout.equity(players, dead=dead)
    assert runout.equity(players[1:], dead=dead, precision=0.05, seed=1).outcomes > 0
