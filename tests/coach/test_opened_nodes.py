"""A mark's links open its very node and its own figures, and the decision can be marked again there."""

import functools

import pytest
from histories import fixture
from played_hands import phh

import runout
from runout.api.commands import COMMANDS
from runout.api.marks_again import preflop_mark, solve_mark

FOUR_BET_POT = "p3 cbr 2.5, p4 f, p5 f, p6 cbr 8, p1 f, p2 f, p3 cbr 20, p6 cc, d db Ks8d4c"
RAKED = phh(
    f"{FOUR_BET_POT}, p3 cbr 10, p6 cc, d db 2h, p3 cc, p6 cc, d db 7s, p3 cc, p6 cbr 30, p3 f",
    "p3",
    {"p3": "QsQh"},
)
RAKED += "finishing_stacks = [99.5, 99, 70, 100, 100, 128.5]\n"
RARE_RAISE = phh(f"{FOUR_BET_POT}, p3 cbr 10, p6 cbr 80, p3 f", "p3", {"p3": "QsQh"})
THIRD_PLAYER_FOLDS = phh(
    "p3 cbr 2.5, p4 f, p5 f, p6 cbr 8, p1 f, p2 cc, p3 cc, d db Ks8d4c, p2 cc, p3 cc, p6 cc, d db 2h, "
    "p2 cc, p3 cc, p6 cc, d db 7s, p2 cbr 5, p3 cc, p6 cbr 20, p2 f, p3 cbr 60, p6 f",
    "p3",
    {"p3": "8s8h"},
)
BIG_BLIND_FOLDS = phh("p3 f, p4 f, p5 f, p6 cbr 2.5, p1 f, p2 f", "p2", {"p2": "Ks9s"})


@functools.cache
def decisions(text, **arguments):
    return runout.mark_hand(text=text, threads=1, **{"hero": "Hero"} | arguments).decisions


def situation(mark, page):
    """As the page reads it, which is without what is not known."""
    [link] = [link for link in mark.to_dict()["links"] if link["page"] == page]
    return {name: value for name, value in link["situation"].items() if value is not None}


def some(values, *names):
    return {name: values[name] for name in names if name in values}


def spot(mark):
    linked = situation(mark, "solver")
    oop, ip = linked["seats"]
    return {
        "oop": oop["range"],
        "ip": ip["range"],
        "names": [oop["position"], ip["position"]],
        **some(linked, "board", "pot", "stack", "rake", "rake_cap", "locks"),
        **linked["sizes"],
        "all_in": linked["sizes"]["all_in"] == "yes",
    }


def table(mark):
    linked = situation(mark, "preflop")
    return {
        "stacks": [seat["stack"] for seat in linked["seats"]],
        **some(linked, "blinds", "ante", "big_blind_ante", "rake", "rake_cap", "opens"),
        "payouts": linked["prizes"]["payouts"],
    }


def again(mark, **changes):
    if mark.street == "preflop":
        return preflop_mark(table(mark) | changes, situation(mark, "preflop")["decision"], threads=1)
    return solve_mark(spot(mark) | changes, situation(mark, "solver")["decision"], threads=1)


def figures(mark):
    return [
        figure for each in mark.options for figure in (each.ev, each.frequency, each.ev_lost, each.played)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("text", [RAKED, RARE_RAISE, THIRD_PLAYER_FOLDS], ids=["raked", "rare", "multiway"])
def test_the_solver_s_node_has_the_mark_s_figures(text):
    marks = [mark for mark in decisions(text) if mark.board and mark.options]
    assert marks
    for mark in marks:
        node = runout.solve(**spot(mark), line=situation(mark, "solver")["line"], threads=1).node
        assert node.action_ev[mark.cards] == pytest.approx([each.ev for each in mark.options], abs=1e-4)
        assert node.strategy[mark.cards] == pytest.approx([each.frequency for each in mark.options], abs=1e-4)
        assert figures(again(mark)) == pytest.approx(figures(mark))
        assert again(mark).summary == mark.summary


@pytest.mark.slow
def test_a_river_opens_with_the_real_chips_and_the_ranges_that_the_hand_has_left():
    _, _, flop, *_, river = decisions(RAKED)
    linked = spot(river)
    assert (linked["pot"], linked["stack"], linked["rake"]) == ("61.5", "70", "5%")  # each has put in 30
    assert situation(river, "solver")["line"] == ["check", "bet 30"]
    four_bets = runout.Range(spot(flop)["oop"])
    assert four_bets.share < 0.06
    assert four_bets.weights["AsAh"] > 0.5
    assert runout.Range(linked["oop"]).weights.keys() < four_bets.weights.keys()


@pytest.mark.slow
def test_what_is_assumed_after_a_rare_action_goes_with_the_link():
    fold = decisions(RARE_RAISE)[-1]
    assert "seldom" in situation(fold, "solver")["decision"]["approximate"]


@pytest.mark.slow
def test_a_bluff_catcher_is_marked_again_against_another_range_and_a_lock():
    fold = decisions(RAKED)[-1]
    # The button bets every hand, and the queens beat them all. The call wins 121.5, less the rake of 5%.
    bluffer = again(fold, ip="AsQd, JsTs", locks="check: always bet 30")
    assert (bluffer.verdict, bluffer.options[1].right) == ("mistake", True)
    assert bluffer.options[1].ev == pytest.approx(0.95 * 121.5 - 30, abs=0.01)
    [read] = again(fold).reads
    honest = again(fold, ip="AhKh, JsTs", locks=[read.lock, "check: always bet 30 with AK"])
    assert (read.label, honest.verdict) == ("BTN never bluffs", "best")
    assert honest.options[1].ev == pytest.approx(-30, abs=0.01)


@pytest.mark.slow
def test_a_bluff_that_is_passed_up_without_blame_says_why_in_the_replay_and_the_solver():
    actions = "p3 f, p4 cbr 2, p5 cc, p6 f, p1 f, p2 f, d db Jd8h5c, p4 cc, p5 cbr 5.5, p4 cc"
    actions += ", d db 6s, p4 cc, p5 cc, d db 3h, p4 cc, p5 cbr 10, p4 f"
    check = decisions(phh(actions, "p4", {"p4": "KhQs"}))[-2]
    assert max(each.ev for each in check.options) - check.options[0].ev > check.pot / 4
    assert check.summary.endswith("but that bluff needs folds that a real opponent may not make.")
    assert again(check).summary == check.summary


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"oop": "AA, AK"}, "UTG's range has no QsQh"),
        ({"board": "Ks8d4c2h9s"}, "it was on Ks8d4c2h7s"),
        ({"bets": "10%"}, r"lacks its line \(check, bet 30\)"),
        ({"locks": "check: never bet"}, "BTN never plays this way"),
    ],
)
def test_a_decision_that_a_changed_spot_lacks_says_why(change, reason):
    with pytest.raises(runout.InputError, match=reason):
        again(decisions(RAKED)[-1], **change)


@pytest.mark.slow
def test_the_calculators_give_the_mark_s_figures():
    fold = decisions(RAKED)[-1]
    odds, bluff, hands = (situation(fold, page) for page in ("pot-odds", "fold-equity", "table"))
    priced = runout.pot_odds(**some(odds["price"], "total_pot", "to_call"), **some(odds, "rake", "rake_cap"))
    assert priced.equity_needed == pytest.approx(fold.price.equity_needed) == 30 / (0.95 * 121.5)
    price = bluff["price"]
    raised = runout.fold_equity(
        pot=price["pot"], facing=price["bet"], bet=price["raise_to"], **some(bluff, "rake", "rake_cap")
    )
    # The all-in risks 70 to win 91.5, less the rake on the 121.5 that are matched.
    assert raised.break_even == pytest.approx(fold.bluff.folds_needed) == 70 / (70 + 91.5 - 0.05 * 121.5)
    players = [seat["cards"] or seat["range"] for seat in hands["seats"]]
    assert runout.equity(players, board=hands["board"]).players[0].equity == pytest.approx(fold.equity)


def test_a_preflop_link_opens_the_table_that_came_solved():
    [fold] = decisions(BIG_BLIND_FOLDS)
    solution = runout.solve_preflop(**table(fold), line=situation(fold, "preflop")["line"])
    assert (solution.table, solution.node.position, again(fold).note) == ("6max-100", "BB", None)
    assert solution.node.action_ev["K9s"] == pytest.approx([each.ev for each in fold.options], abs=0.01)


@pytest.mark.parametrize(
    "arguments",
    [
        {"actions": "p3 f, p4 f, p5 f, p6 cbr 3.5, p1 f, p2 f"},
        {"actions": "p3 f, p4 f, p5 f, p6 f, p1 cbr 9, p2 f", "stacks": (9, 60, 50, 50, 50, 50)},
        {"actions": "p4 f, p5 f, p6 cbr 6, p1 f, p2 f, p3 f", "blinds": (0.5, 1, 2, 0, 0, 0)},
        {"actions": "p3 f, p4 f, p5 f, p6 cbr 3, p1 f, p2 f", "stacks": (float("inf"),) * 6},
    ],
    ids=["larger open", "all-in", "straddle", "no stacks"],
)
def test_before_the_flop_it_is_marked_again_at_the_real_price(arguments):
    [fold] = decisions(phh(hero="p2", cards={"p2": "Ks9s"}, **arguments))
    marked = again(fold)
    assert figures(marked) == pytest.approx(figures(fold))
    assert (marked.summary, [*marked.line]) == (fold.summary, situation(fold, "preflop")["line"])


def test_a_price_that_is_not_the_table_s_is_pointed_out():
    [fold] = decisions(BIG_BLIND_FOLDS.replace("cbr 2.5", "cbr 3.5"))
    assert again(fold).note.startswith("Your call cost 2.5 to win 5, and this table's costs 1.5 to win 4.")


def test_a_call_of_an_all_in_is_marked_again_against_a_locked_range():
    stacks = (9, 60, 50, 50, 50, 50)
    [fold] = decisions(phh("p3 f, p4 f, p5 f, p6 f, p1 cbr 9, p2 f", "p2", {"p2": "AsQh"}, stacks=stacks))
    marked = again(fold, lock="SB open=KK")
    equity = runout.equity(["AsQh", "KK"]).players[0].equity
    assert (fold.verdict, marked.verdict) == ("mistake", "best")
    assert marked.options[1].ev == pytest.approx(18 * equity - 8, abs=0.05)


def test_a_link_holds_no_name_and_nobody_else_s_cards():
    text = fixture("pokerstars.txt")
    [call] = COMMANDS["mark-hand"].answer({"text": text, "id": "1001", "until": "preflop"})["decisions"]
    assert "Button" in text
    assert "As Kd" in text
    assert not any(word in str(call["links"]) for word in ("Button", "Hero", "AsKd", "1001"))


@pytest.mark.parametrize(
    "damage",
    [{"betting": "2 button 1 cash; 1=200"}, {"turn": 50}, {"cards": "As"}, {"tolerance": "x"}, {"who": "me"}],
)
def test_a_damaged_decision_is_refused(damage):
    [fold] = decisions(BIG_BLIND_FOLDS)
    with pytest.raises(runout.InputError) as refusal:
        preflop_mark(table(fold), situation(fold, "preflop")["decision"] | damage)
    assert refusal.value.field == "decision"


@pytest.mark.slow
def test_one_hand_s_route_agrees_with_the_report():
    hands = {"text": f"{RARE_RAISE}\n{BIG_BLIND_FOLDS.replace('[1]', '[2]').replace('d = 1', 'd = 2')}"}
    hands |= {"hero": "Hero", "threads": 1}
    reported = runout.mark_hands(**hands).to_dict()["decisions"]
    explained = [
        each for id in "12" for each in COMMANDS["mark-hand"].answer(hands | {"id": id})["decisions"]
    ]
    assert len(reported) == 5
    assert [some(each, *reported[0]) for each in explained] == reported


def test_only_a_whole_hand_s_own_marks_are_kept():
    hands = {"text": BIG_BLIND_FOLDS.replace("Ks9s", "KsQs"), "hero": "Hero"}

    def waiting_after(**arguments):
        COMMANDS["mark-hand"].answer(hands | arguments)
        return COMMANDS["mark"].answer(hands | {"seconds": 0})["waiting"]

    assert waiting_after(until="preflop") == 1
    assert waiting_after(changes=[{"street": "river", "ip": "AA"}]) == 1
    assert waiting_after() == 0
