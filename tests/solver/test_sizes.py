"""Sizes as players write them, and the usual tree. Totals are worked out by hand."""

from decimal import Decimal

import pytest
from solver_spots import RIVER, SMALL, TOY

import runout
from runout.betting.action import CHECK, Action, Verb
from runout.reading.amounts import Reader
from runout.solver.lines import action_labels, action_names, follow, read_line
from runout.solver.spot import read_problem

FLOP = {"oop": "AA", "ip": "KK", "board": "Qs9h5d", "pot": 100, "stack": 1000}


def node_at(line="", read=None, **spot):
    problem = read_problem(read or Reader(), FLOP | spot)
    return follow([problem.start], read_line(line, "line"), "line")[-1].node


def actions(line="", **spot):
    return action_names(node_at(line, **spot))


@pytest.mark.parametrize(
    ("raises", "totals"),
    [
        ("3x", [150]),
        ("100%", [250]),  # call 50, and raise the 200 that is then in the pot
        ("half pot; 2.5x", [125, 150]),
        ("50%, 3x", [150]),
        ("10%", [100]),  # 70 is below the least raise
        ("180 chips, a", [180, 1000]),
        ("180c", [180]),
    ],
)
def test_raises_in_each_unit(raises, totals):
    assert actions("bet 50", bets="50%", raises=raises)[2:] == [f"raise {total}" for total in totals]


@pytest.mark.parametrize("bets", ["40c, 75%", "$40, 75%", "40 chips, 3/4", ["40bb", 0.75]])
def test_a_bet_in_chips_stays_the_same_as_the_pot_grows(bets):
    assert actions(bets=bets) == ["check", "bet 40", "bet 75"]
    assert actions("bet 40, call, 2c", bets=bets) == ["check", "bet 40", "bet 135"]


def test_a_geometric_bet_gets_all_in_by_the_river():
    # Three bets of the pot take 100, 300 and 900.
    assert actions(bets="e", stack=1300) == ["check", "bet 100"]
    assert actions("bet, call, 2c", bets="e", stack=1300) == ["check", "bet 300"]
    assert actions(bets="2e", stack=400) == ["check", "bet 100"]


def test_leads_apply_only_into_the_last_aggressor():
    spot = {"bets": "50%", "raises": "3x", "leads": "25%"}
    assert actions("check, bet, call, 2c", **spot) == ["check", "bet 50"]  # a quarter of 200
    assert actions("bet, raise, call, 2c", **spot) == ["check", "bet 100"]  # a quarter of 400
    assert actions("bet, call, 2c", **spot) == ["check", "bet 100"]
    assert actions("check, check, 2c", **spot) == ["check", "bet 50"]
    assert actions("check, bet, call, 2c, check", **spot) == ["check", "bet 100"]
    assert actions("check, bet 50, call, 2c", **spot | {"leads": "none", "all_in": True}) == ["check"]


def test_the_aggressor_before_the_flop_is_given_or_named_or_noticed():
    assert actions(leads="none", aggressor="ip") == ["check"]
    assert actions(leads="none", oop="bb-call-btn", ip="btn-open") == ["check"]
    assert actions(leads="flop: 20%") == ["check", "bet 20"]
    assert len(actions(leads="none", oop="sb-3bet-btn", ip="btn-open")) == 3
    assert actions(leads="none", oop="sb-3bet-btn", ip="btn-4bet-sb") == ["check"]
    assert len(actions(leads="none", oop="co-4bet-btn", ip="btn-3bet-co")) == 3
    assert len(actions(leads="none", read=(read := Reader()))) == 3
    assert "who bet last before the flop is not known" in read.notices[0]


def test_a_size_past_the_threshold_is_all_in():
    spot = {"bets": "100%", "raises": "3x", "stack": 440}
    assert actions("bet", **spot)[2:] == ["raise 300"]
    assert actions("bet", **spot, all_in_threshold="67%")[2:] == ["raise 440"]
    assert node_at("bet, raise 3x", **spot, all_in_threshold="67%").is_all_in
    # The 100 from the flop counts: with 300 more, 91% of the stack is in.
    assert actions("bet, call, 2c", **spot, all_in_threshold="90%") == ["check", "bet 340"]


@pytest.mark.parametrize("stack", [15, 97.5, 1000])
@pytest.mark.parametrize(("oop", "ip"), [("AA", "KK"), ("bb-call-btn", "btn-open")])
def test_the_usual_tree_has_two_bets_a_raise_and_an_all_in_on_every_street(oop, ip, stack):
    spot = {"oop": oop, "ip": ip, "pot": 5.5, "stack": stack}
    for line in "", "check, check, 2c", "check, check, 2c, check, check, 3c":
        assert action_labels(node_at(line, **spot))[:3] == ["Check", "Bet 1.8 (33%)", "Bet 4.1 (75%)"]
        assert action_labels(node_at(f"{line}, bet 33%", **spot)) == ["Fold", "Call", "Raise 5.4 (3x)"]
        assert node_at(f"{line}, bet 33%, raise, all-in", **spot).is_all_in


def test_a_line_takes_labels_and_typed_actions():
    river = runout.solve(**RIVER | {"pot": 5.5, "stack": 20, "bets": "33%, all-in"})
    for label, name in zip(river.at().labels, river.at().actions, strict=True):
        assert river.at(label).line == (name,)
    node = river.at(CHECK, Action(Verb.BET, Decimal("1.815")))
    assert [(step.label, step.player) for step in node.history] == [("Check", 0), ("Bet 1.8 (33%)", 1)]


def test_real_sizes_join_the_usual_tree_even_past_its_threshold():
    played = (CHECK, Action(Verb.BET, 41), Action(Verb.RAISE, 170), Action(Verb.RAISE, 960))
    assert node_at(played, played=played).amount == pytest.approx(960, abs=0.2)
    assert actions("check", played=played) == ["check", "bet 41", "bet 75"]


def test_the_sizes_of_a_solution_give_its_tree_again():
    spot = SMALL | {"board": "Kh9d5c3s"}
    first = runout.solve(**spot, bets="400c", raises="50%", reraises="a", leads="river: 2e", accuracy=0.05)
    again = runout.solve(**spot, **first.sizes.to_dict(), accuracy=0.05)
    assert (again.sizes, again.ev) == (first.sizes, first.ev)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"raises": "150"}, "has no unit; write 150% for a share of the pot, or 150 chips"),
        ({"leads": "ip: 50%"}, "only the player out of position can lead"),
        ({"all_in_threshold": 67}, "write 67%"),
        ({"aggressor": "me"}, "aggressor must be oop or ip"),
        ({"method": "fast"}, "method must be auto, exact or quick"),
        ({"names": "BB"}, "give two different names"),
    ],
)
def test_bad_sizes_are_refused_with_their_cause(change, words):
    with pytest.raises(runout.InputError, match=words):
        runout.solve(**TOY | change)
