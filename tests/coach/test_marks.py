"""One hand's marks: the poker in them, and what must never change them."""

import pytest
from played_hands import phh

import runout
from runout.coach.marks.weighed import judge

BUTTON_OPENS = "p3 f, p4 f, p5 f, p6 cbr 2.5, p1 f"
# Under the gun calls the button's 3-bet. The ranges are narrow, so this solves quickly.
THREE_BET_POT = "p3 cbr 2.5, p4 f, p5 f, p6 cbr 8, p1 f, p2 f, p3 cc"
CHECKED = ", p3 cc, p6 cc, d db "
TO_THE_RIVER = f"{THREE_BET_POT}, d db Ks8d4c, p3 cc, p6 cbr 6, p3 cc, d db 2h, p3 cc, p6 cc, d db 7s, p3 cc"


def decisions(actions, hero, cards, **table):
    return runout.mark_hands(text=phh(actions, hero, cards, **table), hero="Hero", threads=1).decisions


def marks(found):
    return [(each.action, each.best, each.ev_lost, each.frequency, each.unmarked) for each in found]


def test_folding_aces_is_a_large_mistake():
    [fold] = decisions("p3 f, p4 f, p5 f, p6 f, p1 f", "p3", {"p3": "AsAh"})
    assert (fold.street, fold.action, fold.verdict) == ("preflop", "fold", "mistake")
    assert fold.best.startswith("raise")
    assert 5 < fold.ev_lost < 15  # trackers show aces winning about 10 big blinds a hand
    assert "6 with 100 big blinds" in fold.solved_with


@pytest.mark.parametrize(
    ("actions", "hero", "cards", "is_mistake"),
    [
        ("p3 f, p4 f, p5 f, p6 f, p1 f", "p3", "7s2h", False),
        ("p3 cbr 3, p4 f, p5 f, p6 f, p1 f, p2 f", "p3", "AsKs", False),
        ("p3 cbr 2, p4 f, p5 f, p6 f, p1 f, p2 f", "p3", "AsAh", False),
        ("p3 cbr 2.5, p4 f, p5 f, p6 f, p1 f, p2 f", "p3", "7s2h", True),
        (f"{BUTTON_OPENS}, p2 f", "p2", "KsJs", True),
        (f"{BUTTON_OPENS}, p2 f", "p2", "8s2h", False),
        ("p3 f, p4 f, p5 f, p6 cbr 100, p1 f, p2 f", "p2", "AsAh", True),
        ("p3 f, p4 f, p5 f, p6 cbr 100, p1 f, p2 f", "p2", "KsJs", False),
    ],
)
def test_what_every_chart_agrees_on(actions, hero, cards, is_mistake):
    assert decisions(actions, hero, {hero: cards})[0].mistake is is_mistake


@pytest.mark.parametrize(
    ("before", "after", "hero"),
    [
        ("p3 cbr 2.5, p4 cc, p5 f, p6 f, p1 f, p2 cc", "p2 cc, p3 cbr 5, p4 f, p2 f", "p2"),
        ("p3 cbr 3, p4 cc, p5 f, p6 f, p1 f, p2 cc", "p2 cc, p3 cbr 5, p4 f, p2 f", "p2"),
        ("p3 cc, p4 cbr 4, p5 cc, p6 f, p1 f, p2 cc, p3 f", "p2 cc, p4 cbr 5, p5 f, p2 f", "p2"),
        ("p3 f, p4 cbr 3, p5 cc, p6 cc, p1 f, p2 f", "p4 cbr 5, p5 f, p6 f", "p6"),
    ],
)
def test_behind_a_raise_and_a_call_only_a_poor_hand_is_blamed_for_calling(before, after, hero):
    actions = f"{before}, d db Kd8c3c, {after}"
    hands = ["JsTs", "As5s", "AsQh", "7s2h"]
    assert [cards for cards in hands if decisions(actions, hero, {hero: cards})[0].mistake] == ["7s2h"]


def test_an_action_that_the_solution_mixes_in_needs_no_excuse():
    assert judge([0, 1.4], [0.4, 0.6], 0.5, 2).excuses == [None, None]


def test_a_loose_call_is_blamed_but_not_the_bluff_that_it_would_have_made_cheap():
    actions = "p3 f, p4 cbr 2, p5 cc, p6 f, p1 f, p2 f, d db Jd8h5c, p4 cc, p5 cbr 5.5, p4 cc"
    actions += ", d db 6s, p4 cc, p5 cc, d db 3h, p4 cc, p5 cbr 10, p4 f"
    *_, call, _, river, _ = decisions(actions, "p4", {"p4": "KhQs"})
    assert (call.action, call.verdict) == ("call", "mistake")
    assert (river.action, river.best.split()[0], river.verdict) == ("check", "bet", "fine")


def test_a_missed_value_bet_is_charged_in_full_where_the_mark_is_approximate():
    actions = "p3 cbr 2.5, p4 f, p5 f, p6 cc, p1 f, p2 cc, d db Ks8d4c, p2 cc, p3 cbr 5, p6 cc, p2 f"
    actions += ", d db 2h, p3 cc, p6 cc, d db 7s, p3 cc, p6 cc, p3 sm QdJd, p6 sm KhQh"
    river = decisions(actions, "p6", {"p6": "KhQh"})[-1]
    assert river.approximate
    assert (river.action, river.best.split()[0], river.verdict) == ("check", "bet", "mistake")


def test_a_larger_open_is_defended_less():
    small, large = (
        decisions(f"p3 f, p4 f, p5 f, p6 cbr {size}, p1 f, p2 f", "p2", {"p2": "Ks9s"})[0] for size in (2, 4)
    )
    assert small.ev_lost > large.ev_lost + 0.25


def test_an_all_in_is_called_at_its_real_price():
    text = phh("p3 f, p4 f, p5 f, p6 f, p1 cbr 9, p2 f", "p2", {"p2": "AsQh"}, stacks=[9, 60, 50, 50, 50, 50])
    [fold] = runout.mark_hand(text=text, hero="Hero").decisions
    equity = runout.equity(["AsQh", fold.ranges[1].text]).players[0].equity
    assert fold.ev_lost == pytest.approx(18 * equity - 8, abs=0.03)
    assert (fold.price.to_call, fold.price.total_pot, fold.price.equity_needed) == (8, 10, 8 / 18)


@pytest.mark.slow
def test_no_hindsight():
    def marked(villain, ending):
        return decisions(f"{ending}, p3 sm 8s8h, p6 sm {villain}", "p3", {"p3": "8s8h", "p6": villain})

    called = f"{TO_THE_RIVER}, p6 cbr 20, p3 cc"
    won, lost = marked("AhQh", called), marked("KhKd", called)
    assert marks(won) == marks(lost)
    assert [each.street for each in won] == ["preflop"] * 2 + ["flop"] * 2 + ["turn"] + ["river"] * 2
    assert all(each.ev_lost is not None for each in won)
    other_river = marked("AhQh", called.replace("7s", "Ac").replace("cbr 20", "cbr 9"))
    assert marks(other_river[:5]) == marks(won[:5])


@pytest.mark.slow
def test_a_later_bet_has_no_say_in_a_check_before_it():
    def check(board, ending):
        text = phh(f"{THREE_BET_POT}, d db {board}, p3 cc, {ending}", "p3", {"p3": "8s8h"})
        found = runout.mark_hand(text=text, hero="Hero", threads=1).decisions
        return next(each.options for each in found if len(each.board) == len(board.replace(CHECKED, "")))

    for board in "Ks8d4c", f"Ks8d4c{CHECKED}2h":
        assert check(board, "p6 cbr 2, p3 cbr 9, p6 f") == check(board, "p6 cbr 30, p3 f")


def test_later_raises_have_no_say_in_an_open():
    stacks = [100, 8, 100, 100, 100, 100]
    first, second = (
        decisions(f"p3 f, p4 f, p5 cbr 2.2, {ending}", "p5", {"p5": "Jh4c"}, stacks=stacks)[0]
        for ending in ("p6 f, p1 f, p2 f", "p6 cbr 100, p1 f, p2 f, p5 f")
    )
    assert first.ev_lost > 0
    assert marks([first]) == marks([second])


def test_a_call_loses_no_more_than_it_costs():
    text = phh("p3 cbr 2.5, p4 cc, p5 f, p6 cc, p1 f, p2 cbr 20, p3 f, p4 f, p6 f", "p1", {"p1": "7s2h"})
    [fold] = runout.mark_hand(text=text, hero="Hero").decisions
    assert -2 <= fold.options[1].ev < 0
    assert "against the ranges of " in fold.explanation[1]
    assert fold.approximate


@pytest.mark.parametrize(
    ("action", "cards", "summary"),
    [
        ("cbr 4", "AsAh", "Raising to 4 is best."),
        ("cbr 100", "7s2h", "Going all-in loses "),
        ("cc", "7s2h", "Limping "),
    ],
)
def test_a_first_action_in_a_player_s_words(action, cards, summary):
    ending = "p2 cbr 5, p3 f" if action == "cc" else "p2 f"
    text = phh(f"p3 {action}, p4 f, p5 f, p6 f, p1 f, {ending}", "p3", {"p3": cards})
    assert runout.mark_hand(text=text, hero="Hero").decisions[0].summary.startswith(summary)


@pytest.mark.slow
def test_a_cooler_is_no_mistake():
    ending = f"{TO_THE_RIVER}, p6 cbr 86, p3 cc, p3 sm 8s8h, p6 sm KhKd"
    call = decisions(ending, "p3", {"p3": "8s8h", "p6": "KhKd"})[-1]
    assert (call.action, call.mistake) == ("call", False)


@pytest.mark.slow
def test_a_river_call_is_worth_its_equity_and_its_node_opens_in_the_solver():
    text = phh(f"{TO_THE_RIVER}, p6 cbr 22, p3 f", "p3", {"p3": "8s8h"})
    fold = runout.mark_hand(text=text, hero="Hero", threads=1).decisions[-1]
    assert (fold.verdict, fold.price.to_call, fold.price.total_pot) == ("mistake", 22, 51.5)
    equity = runout.equity(["8s8h", fold.ranges[1].text], board="Ks8d4c2h7s").players[0].equity
    [call] = [option for option in fold.options if option.action == "call"]
    assert call.ev == pytest.approx(73.5 * equity - 22, abs=0.1)
    assert fold.explanation[0] == "A call costs 22 to win 51.5, so it needs 30% equity."
    node = runout.solve(**fold.solve_arguments).node
    assert node.action_ev["8s8h"][1] == pytest.approx(call.ev, abs=0.02 * 51.5)


def test_a_preflop_node_opens_in_its_solver():
    text = phh("p3 f, p4 f, p5 f, p6 cbr 2.5, p1 f, p2 f", "p2", {"p2": "KsJs"})
    [fold] = runout.mark_hand(text=text, hero="Hero").decisions
    node = runout.solve_preflop(**fold.solve_arguments).node
    assert (node.position, node.to_call) == ("BB", 1.5)
    assert node.action_ev["KJs"] == pytest.approx([option.ev for option in fold.options], abs=0.01)


@pytest.mark.slow
def test_marking_again_against_a_player_who_never_bluffs():
    text = phh(
        f"{TO_THE_RIVER}, p6 cbr 22, p3 cc, p3 sm QsQh, p6 sm AhKh", "p3", {"p3": "QsQh", "p6": "AhKh"}
    )
    change = {"street": "river", "ip": "AK, AQ", "locks": "check: exactly bet 22 with AK"}
    again = runout.mark_hand(text=text, hero="Hero", changes=[change], threads=1)
    assert again.changed
    assert (again.decisions[-1].best, again.decisions[-1].ev_lost) == ("fold", pytest.approx(22, abs=0.01))


@pytest.mark.slow
def test_a_multiway_street_says_why_and_the_next_is_approximate():
    actions = (
        "p3 cbr 2.5, p4 f, p5 f, p6 cc, p1 f, p2 cc, d db Ks8d4c, p2 cc, p3 cbr 4, p6 cc, p2 f, "
        "d db 2h, p3 cbr 10, p6 f"
    )
    _, flop, turn = decisions(actions, "p3", {"p3": "AsKh"})
    assert (flop.ev_lost, flop.best, flop.unmarked) == (None, None, "three or more players were in the pot")
    assert (turn.unmarked, turn.mistake) == (None, False)
    assert "three or more" in turn.approximate


@pytest.mark.slow
def test_a_pot_that_becomes_heads_up_in_mid_street_has_the_real_price():
    actions = (
        "p3 cbr 2.5, p4 f, p5 f, p6 cc, p1 f, p2 cc, d db Ks8d4c, p2 cc, p3 cc, p6 cc, d db 2h, "
        "p2 cc, p3 cc, p6 cc, d db 7s, p2 cbr 4, p3 cc, p6 cbr 20, p2 f, p3 f"
    )
    *_, call, fold = runout.mark_hand(text=phh(actions, "p3", {"p3": "KhKd"}), hero="Hero").decisions
    assert (call.verdict, fold.verdict) == ("unmarked", "mistake")
    assert (fold.price.to_call, fold.price.total_pot) == (16, 36)
    assert fold.options[1].ev == pytest.approx(52 * fold.equity - 16, abs=0.1)
    assert fold.options[2].action == "raise 52"  # the 4 that was called, and three times the 16


@pytest.mark.slow
def test_checking_down_a_dry_side_pot_is_no_mistake_and_folding_the_nuts_is():
    start = "p3 cbr 2.5, p4 f, p5 f, p6 cbr 20, p1 f, p2 cc, p3 cc, d db Ks8d4c, p2 cc, p3 cc, d db 2h, p2 cc"
    river, stacks = f"{start}, p3 cc, d db 7s", [100, 40, 40, 100, 100, 20]
    cards = {"p2": "QsQh", "p3": "AhJh", "p6": "9s9h"}
    shown = ", ".join(f"{player} sm {own}" for player, own in cards.items())
    checks = decisions(f"{river}, p2 cc, p3 cc, {shown}", "p3", cards, stacks=stacks)[2:]
    assert [(each.unmarked, each.mistake) for each in checks] == [(None, False)] * 3
    assert "all-in" in checks[0].approximate
    folded = f"{river}, p2 cbr 10, p3 f, p2 sm QsQh, p6 sm 9s9h"
    assert decisions(folded, "p3", cards | {"p3": "6h5h"}, stacks=stacks)[-1].mistake


@pytest.mark.parametrize(
    ("bet", "doubt", "folds_win", "is_right", "excuse"),
    [
        (1.4, 0, 0, True, None),  # within the error of 0.5
        (1.4, 5, 9, True, None),
        (11, 0, 9.8, True, "bluff"),  # 0.2 is left of a gap of 10
        (11, 0, 5, False, None),
        (6.2, 5, 0, True, "all-in"),
        (11, 5, 0, False, None),
    ],
)
def test_a_large_gap_that_is_not_counted_has_its_reason(bet, doubt, folds_win, is_right, excuse):
    verdict = judge([1, bet], [0, 1], 0.5, doubt, [0, folds_win])
    assert verdict.right[0] is is_right
    assert excuse in verdict.excuses[0] if excuse else verdict.excuses[0] is None


def test_unknown_cards_are_counted():
    result = runout.mark_hands(text=phh(f"{BUTTON_OPENS}, p2 f", "p2", {}), hero="Hero")
    assert [(each.reason, each.decisions) for each in result.unmarked] == [
        ("the history does not show the hero's cards", 1)
    ]
    assert (result.decision_count, result.marked_decisions) == (1, 0)


def test_a_straddler_defends_as_a_big_blind():
    text = phh(
        "p4 f, p5 f, p6 cbr 5, p1 f, p2 f, p3 f",
        "p3",
        {"p3": "AsQs"},
        blinds=[0.5, 1, 2, 0, 0, 0],
        stacks=[200] * 6,
    )
    [straddled] = runout.mark_hands(text=text, hero="Hero").decisions
    [plain] = decisions(f"{BUTTON_OPENS}, p2 f", "p2", {"p2": "AsQs"})
    assert 0 < straddled.ev_lost - 2 * plain.ev_lost < 0.5  # the small blind is dead money
    assert "straddle" in straddled.approximate


def test_bad_changes_are_refused():
    text = phh(f"{BUTTON_OPENS}, p2 f", "p2", {"p2": "KsJs"})
    for changes, cause in [("x", "changes: give a list"), ([{"street": "fifth"}], "street must be")]:
        with pytest.raises(runout.InputError, match=cause):
            runout.mark_hand(text=text, hero="Hero", changes=changes)
    with pytest.raises(runout.InputError, match="there is no hand 9"):
        runout.mark_hand(9, text=text, hero="Hero")
