"""A hand's decisions as arguments and links. The figures are read off the histories."""

from decimal import Decimal
from pathlib import Path

import pytest
from histories import FIXTURES, MORE_SITES, edited, fixture

import runout
from runout.api.hand_reports import push_fold_hand
from runout.betting.action import CHECK, Action, Verb

CASH = fixture("pokerstars.txt")
MULTIWAY = (Path(__file__).parents[1] / "tracker" / "situations.txt").read_text(encoding="utf-8")
REAL_HANDS = Path(__file__).parents[3] / "shared" / "hands"
SHOVE = "Short: raises 400 to 500 and is all-in\n"


def short_table(first_in=SHOVE, *changes):
    """The tournament hand, in which the hero folds the small blind and the big blind folds too."""
    text = edited("pokerstars-tournament.txt", *changes)
    start, antes = text[: text.index("Short: raises")], 10 * text.count("the ante 10\n")
    antes += 100 * text.count("the ante 100\n")
    ending = f"Short collected {250 + antes} from pot\n*** SUMMARY ***\nTotal pot {250 + antes} | Rake 0\n"
    return f"{start}{first_in}Hero: folds\nDeep: folds\n{ending}"


def turns(text, id, hero=None):
    return runout.show_hand(id, text=text, hero=hero).turns


def links(turn):
    return {link.page: link.situation for link in turn.links}


def test_every_action_of_the_hero_s_is_a_turn_with_the_pages_that_hold_it():
    assert [(turn.street, turn.action, [*links(turn)]) for turn in turns(CASH, 1001)] == [
        ("preflop", "call", ["table", "spot"]),
        ("flop", "check", ["table", "spot"]),
        ("flop", "raise", ["table", "spot"]),
        ("turn", "check", ["table", "spot"]),
        ("turn", "call", ["table", "spot"]),
    ]


def test_a_call_in_spot_and_pot_odds():
    call = turns(CASH, 1001)[-1]
    worth = 9 / 44 * 80.5 - 25  # of a bet of 85, only 25 can be won
    assert runout.spot(villain="AsKd", **call.spot_arguments()).actions["call"].ev == pytest.approx(worth)
    assert call.pot_odds_arguments() == {"total_pot": Decimal("55.5"), "to_call": 25, "to_come": 1}
    assert runout.pot_odds(**call.pot_odds_arguments()).equity_needed == pytest.approx(25 / 80.5)
    price = links(call)["spot"].price
    assert (price.pot, price.bet, price.stack) == (Decimal("30.5"), 25, 25)


def test_a_street_in_the_solver_has_its_real_sizes_and_stops_at_the_decision():
    arguments = turns(CASH, 1001)[2].solve_arguments()
    line = (CHECK, Action(Verb.BET, 4))
    played = (*line, Action(Verb.RAISE, 12))
    assert arguments == {
        "board": "Kh7h2c",
        "pot": Decimal("6.5"),
        "stack": 37,
        "line": line,
        "played": played,
    }
    solution = runout.solve("9h8h,77", "AsKd", **turns(CASH, 1001)[-1].solve_arguments())
    assert solution.at("check", "bet 25").actions == ("fold", "call")


def test_a_shove_behind_antes_and_bounties_in_push_or_fold():
    [fold] = turns(short_table(), 2001)
    assert fold.push_fold_arguments() == {
        "stacks": (900, 510, 2010, 5000),
        "blinds": (50, 100),
        "ante": 10,
        "big_blind_ante": 0,
        "bounties": (5, 5, Decimal("7.5"), 5),
    }
    solved = runout.push_fold(**fold.push_fold_arguments(), payouts=[50, 30])
    assert fold.push_fold_decision() == (2, (1,))
    assert (2, (1,)) in [(decision.seat, decision.against) for decision in solved.decisions]


def test_only_short_stacks_get_a_link_to_push_or_fold_even_for_a_fold_to_the_blinds():
    assert "push-fold" not in links(turns(short_table(), 2001)[0])  # 20.1 big blinds
    situation = links(turns(short_table(SHOVE, "Hero (2010", "Hero (2000"), 2001)[0])["push-fold"]
    assert (situation.hero, situation.line, situation.blinds) == (2, ("fold", "all-in"), "50/100")
    assert (situation.seats[2].cards, situation.prizes) == ("AhQh", None)
    assert [*links(turns(short_table(), 2001, "Away")[0])] == ["push-fold"]


def test_a_lone_ante_is_the_big_blind_s():
    others = [text for name in ("Short", "Hero", "Away") for text in (f"{name}: posts the ante 10\n", "")]
    text = short_table("Short: raises 410 to 510 and is all-in\n", *others, "the ante 10\n", "the ante 100\n")
    arguments = turns(text, 2001)[0].push_fold_arguments()
    assert (arguments["ante"], arguments["big_blind_ante"]) == (0, 100)


@pytest.mark.parametrize(
    ("text", "id", "place", "method", "cause"),
    [
        (CASH, 1001, 0, "solve_arguments", "starts on the flop"),
        (CASH, 1001, 1, "pot_odds_arguments", "nothing to call"),
        (CASH, 1001, 1, "push_fold_arguments", "first decision"),
        (CASH, 1001, 0, "push_fold_arguments", "raised with chips behind"),
        (MULTIWAY, 7001, -1, "spot_arguments", "here there were 2"),
        (MULTIWAY, 7001, -1, "solve_arguments", "4 began the turn"),
        (CASH.replace("No Limit", "Pot Limit"), 1001, 1, "solve_arguments", "pot limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_decision_that_does_not_fit_says_why(text, id, place, method, cause):
    with pytest.raises(runout.InputError, match=cause):
        getattr(turns(text, id)[place], method)()


def test_a_pasted_hand_gives_its_table_and_says_whether_that_was_the_decision():
    assert push_fold_hand(text=short_table()).as_played
    table = push_fold_hand(text=CASH)
    assert (table.hand_count, table.situation.prizes.payouts) == (2, None)
    assert [seat.stack for seat in table.situation.seats] == [Decimal("99.5"), Decimal("78.5"), 60]
    assert not push_fold_hand(text=fixture("pokerstars-tournament.txt")).as_played
    with pytest.raises(runout.InputError, match="no hands found") as refusal:
        push_fold_hand(text="milk, eggs")
    assert refusal.value.field == "text"


def test_all_in_hands_are_turned_up_before_the_river_and_a_fold_stays_on_show():
    result = runout.show_hand(1001, text=CASH)
    seen = [(result.hand.steps[frame.step].action, frame) for frame in result.frames[-5:]]
    assert [(action, frame.boards, frame.seats[0].cards) for action, frame in seen] == [
        ("returned", ("Kh7h2c3s",), None),
        ("show", ("Kh7h2c3s",), None),
        ("show", ("Kh7h2c3s",), "AsKd"),
        ("deal", ("Kh7h2c3s4h",), "AsKd"),
        ("win", ("Kh7h2c3s4h",), "AsKd"),
    ]
    last = result.frames[-1]
    assert (last.pot, [seat.stack for seat in last.seats]) == (80.5, [60, 99.5, 78.5])
    assert [seat.in_hand for seat in last.seats] == [True, False, True]
    assert result.hand.steps[last.seats[1].last_step].action == "fold"


@pytest.mark.slow
@pytest.mark.parametrize("folder", [FIXTURES, MORE_SITES, REAL_HANDS], ids=lambda folder: folder.name)
def test_the_calculators_take_every_turn_that_fits_and_agree_with_the_review(folder, tmp_path):
    if not folder.exists():
        pytest.skip("there are no real hands here")
    db, checked = tmp_path / "hands.db", 0
    runout.import_hands(folder, db=db, threads=1)
    for listed in runout.list_hands(db=db, limit=1000, game="holdem").hands:
        result = runout.show_hand(listed.key, db=db)
        needed = {at.step: at.equity_needed for at in result.hand.decisions if at.kind == "faced"}
        assert {at.step for at in result.hand.decisions} <= {turn.step for turn in result.turns}
        for turn in result.turns:
            if turn.step in needed:
                odds = runout.pot_odds(**turn.pot_odds_arguments())
                assert odds.equity_needed == pytest.approx(needed[turn.step])
            if "spot" in links(turn):
                spot = runout.spot(villain="22+,A2s", **turn.spot_arguments())
                assert spot.left_out == (), listed.id
                checked += 1
    assert checked > 10


def test_a_small_reraise_over_a_third_player_s_bet_is_weighed():
    text = MULTIWAY[: MULTIWAY.index("Hero checks")].replace("$100", "$900") + (
        "Hero checks\nAsh checks\nBirch bets [$30]\nCedar raises [$60]\nHero raises [$90]\n"
        "Ash folds\nBirch folds\nCedar folds\n** Summary **\nHero collected [ $310 ]\n"
    )
    turn = turns(text, 7001)[-1]
    arguments = turn.spot_arguments()
    assert (arguments["min_raise"], links(turn)["spot"].price.min_raise) == (90, 90)  # 60, and 30 more
    spot = runout.spot(villain="KQ", **arguments)
    assert (spot.left_out, spot.notices) == ((), ())
    assert runout.spot(villain="KQ", **arguments | {"raise_to": 89}).left_out == (89,)
    with pytest.raises(runout.InputError, match="above the bet of 60"):
        runout.spot(villain="KQ", **arguments | {"min_raise": 30})
