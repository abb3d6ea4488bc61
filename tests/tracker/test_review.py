"""Prices, luck and totals. Equities come from the oracle, and the rest from arithmetic on the fixtures."""

import decimal
import statistics
from decimal import Decimal

import oracle
import pytest
from histories import FIXTURES, edited, fixture, hand_in, review_text, review_uploads

import runout


def equities(hands, board, contenders=None):
    return oracle.odds([oracle.known(hand) for hand in hands], board, contenders=contenders).equity


def adjusted(hand):
    return {player.name: float(player.adjusted_net) for player in hand.players}


def prices(hand):
    """For each decision: what it could win, what it cost, and the effective stack."""
    rows = []
    for at in hand.decisions:
        table = at.situation
        chips = (table.total_pot, table.to_call)
        if at.kind == "made":
            chips = (at.folds_win, at.risked)
        rows.append((at.kind, at.street, at.action, *map(float, (*chips, table.stack))))
    return rows


def test_each_bet_faced_or_made_has_its_price():
    hand = hand_in("pokerstars.txt", 0)
    assert prices(hand) == [
        ("faced", "preflop", "call", 4.5, 2, 39),
        ("faced", "flop", "raise", 10.5, 4, 37),
        ("made", "flop", "raise", 10.5, 12, 37),
        ("faced", "turn", "call", 55.5, 25, 25),  # of a bet of 85, only 25 can be won
    ]
    assert [at.equity_needed for at in hand.decisions] == pytest.approx([2 / 6.5, 4 / 14.5, None, 25 / 80.5])
    assert [at.folds_needed for at in hand.decisions] == pytest.approx([None, None, 12 / 22.5, None])
    assert [(hand.steps[at.step].player, hand.steps[at.step].action) for at in hand.decisions] == [
        ("Hero", at.action) for at in hand.decisions
    ]


@pytest.mark.parametrize(
    ("stack", "pot", "side_pot", "folds"), [(70, 300, 30, 1950 / 1980), (510, 1140, 0, 1)]
)
def test_folds_win_nothing_from_a_player_who_is_all_in(stack, pot, side_pot, folds):
    # If Short is in for 60, folds win Deep's other 40, less the 10 that Hero must add to the main pot.
    shove = "calls 60" if stack == 70 else "raises 400 to 500"
    text = fixture("pokerstars-tournament.txt").replace("Short (510", f"Short ({stack}")
    text = text[: text.index("Short: raises")] + (
        f"Short: {shove} and is all-in\nHero: raises 1500 to 2000 and is all-in\nDeep: folds\n"
        "*** FLOP *** [Jh 6h 5c]\n*** TURN *** [Jh 6h 5c] [2d]\n*** RIVER *** [Jh 6h 5c 2d] [3d]\n"
        f"Hero collected {pot} from pot\n*** SUMMARY ***\nTotal pot {pot} | Rake 0\n"
    )
    made = review_text(text).hands[0].decisions[-1]
    assert (made.kind, made.risked, made.folds_win) == ("made", 1950, side_pot)
    assert made.folds_needed == pytest.approx(folds)


def test_a_review_with_no_decision_keeps_that_table_s_columns():
    review = review_text(fixture("pokerstars-tournament.txt"), hero="Away")  # folds to the blinds
    decisions = review.to_pandas("decisions")
    assert len(decisions) == 0
    assert {"kind", "total_pot", "to_call", "folds_needed"} <= set(decisions.columns)


def test_a_bet_risks_only_what_can_be_called():
    assert prices(hand_in("888.txt", 0))[-1] == ("made", "flop", "bet", 20, 12, 12)


def test_an_unraised_blind_is_no_bet_faced():
    assert [at.kind for at in hand_in("ggpoker.txt", 2).decisions] == ["made"]


def test_shown_cards_give_equity_outs_and_the_ev_of_the_call():
    preflop, flop, _, turn = hand_in("pokerstars.txt", 0).decisions
    assert (turn.against, turn.board, turn.equity) == (("AsKd",), "Kh7h2c3s", pytest.approx(9 / 44))
    assert turn.outs == ("Ah", "Qh", "Jh", "Th", "6h", "5h", "4h", "3h", "2h")
    assert float(turn.ev) == pytest.approx(9 / 44 * 80.5 - 25, abs=1e-6)
    assert flop.equity == pytest.approx(equities(["9h8h", "AsKd"], "Kh7h2c")[0])
    assert preflop.outs is None


def test_a_decision_gives_the_same_answer_as_the_other_commands():
    turn = hand_in("pokerstars.txt", 0).decisions[-1]
    price = {name: getattr(turn.situation, name) for name in ("total_pot", "to_call", "posted", "stack")}
    spot = runout.spot("9h8h", "AsKd", board=turn.board, **price)
    assert spot.actions["call"].ev == pytest.approx(float(turn.ev), abs=1e-6)
    three_way = hand_in("pokerstars-tournament.txt", 0).decisions[-1]
    outs = runout.outs(["AhQh", *three_way.against], board=three_way.board, by="best-hand").players[0].outs
    assert set(three_way.outs) == {out.card for out in outs} != set()


def test_cards_that_were_not_shown_are_not_guessed():
    fold = hand_in("pokerstars.txt", 1).decisions[-1]
    assert (fold.action, fold.equity_needed) == ("fold", pytest.approx(6 / 22))
    assert (fold.against, fold.equity, fold.outs, fold.ev) == ((), None, None, None)


def test_side_pots_are_weighed_one_by_one_with_the_short_stacks_cards_dead():
    hand = hand_in("pokerstars-tournament.txt", 0)
    hands = ["AhQh", "KsJs", "5h5d"]
    main, side = equities(hands, "Jh6h5c"), equities(hands, "Jh6h5c", contenders=2)
    hero = 1540 * main[0] + 3000 * side[0]
    assert hand.all_in == "flop"
    assert adjusted(hand) == pytest.approx(
        {
            "Hero": hero - 2010,
            "Deep": 1540 * main[1] + 3000 * side[1] - 2010,
            "Short": 1540 * main[2] - 510,
            "Away": -10,
        },
        abs=1e-6,
    )
    assert float(hand.decisions[-1].ev) == pytest.approx(hero - 1800, abs=1e-6)


def test_a_short_stack_is_priced_on_the_main_pot_alone():
    assert prices(hand_in("pokerstars-tournament.txt", 0, "Short"))[-1] == (
        "faced",
        "flop",
        "call",
        940,
        300,
        300,
    )


@pytest.mark.parametrize(
    ("name", "place", "player", "hands", "board", "after_rake", "put_in"),
    [
        ("pokerstars.txt", 0, "Hero", ["9h8h", "AsKd"], "Kh7h2c3s", 78.5, 40),
        ("ggpoker.txt", 0, "Hero", ["JdJs", "Ah9h"], "9s5d2d6c", 20.6, 10),  # site money, fees, a cash-out
        ("ggpoker.txt", 1, "778899", ["8h6h", "AsTs"], "Td7c4s", 3.9, 2),  # three runs, a dead blind
        ("pokerstars-extras.txt", 1, "Big", ["Ac5c", "Th9h"], "Tc9c2d", 79, 40),  # a cap
        (
            "pokerstars-extras.txt",
            2,
            "Small",
            ["KhQh", "AdQd"],
            "Qs8d3c2h",
            58,
            30,
        ),  # seen only in the summary
        ("several.phhs", 0, "Button", ["AdQd", "KsKh"], "9d5d2c", 230, 100),  # a big-blind ante
    ],
)
def test_adjusted_net_is_the_raked_pot_times_equity_less_the_stake(
    name, place, player, hands, board, after_rake, put_in
):
    expected = after_rake * equities(hands, board)[0] - put_in
    assert adjusted(hand_in(name, place))[player] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (fixture("pokerstars.txt"), 1),  # no showdown
        (fixture("several.phhs"), 2),  # betting on the river
        (edited("888.txt", "Big shows [ Th, Td ]", "Big did not show his hand"), 0),
    ],
)
def test_otherwise_the_adjusted_net_is_the_net(text, place):
    hand = review_text(text).hands[place]
    assert hand.all_in is None
    assert [player.adjusted_net for player in hand.players] == [player.net for player in hand.players]


def test_steps_can_be_counted_sliced_and_printed():
    steps = hand_in("pokerstars.txt", 0).steps
    assert [step.action for step in steps[:2]] == ["small blind", "big blind"]
    assert (steps[-1].action, steps[-1].amount) == ("win", Decimal("78.5"))
    assert len(steps) == len([*steps]) == repr(steps).count("Step(")


def test_totals():
    (total,) = runout.review(FIXTURES / "pokerstars.txt").totals
    all_in = 78.5 * 9 / 44 - 40
    assert (total.currency, total.hands, total.net, total.rake_paid) == ("USD", 2, Decimal("33.5"), 2)
    assert float(total.adjusted_net) == pytest.approx(all_in - 5, abs=1e-6)
    sd = statistics.stdev([38.5, -5])
    assert (total.win_rate, total.sd) == pytest.approx((1675, 10 * sd))
    assert total.margin == pytest.approx(100 * statistics.NormalDist().inv_cdf(0.975) * sd / 2**0.5)
    assert (total.adjusted_win_rate, total.adjusted_sd) == pytest.approx(
        (50 * (all_in - 5), 10 * statistics.stdev([all_in, -5]))
    )
    assert [(at.hand, at.amount) for at in total.largest_pots] == [(0, Decimal("80.5")), (1, 10)]
    assert [float(at.amount) for at in total.luck_swings] == pytest.approx([38.5 - all_in])


def test_highlights_keep_the_five_largest():
    hand = fixture("pokerstars.txt").split("\n\n\n")[1]
    text = "".join(
        hand.replace("#1002", f"#{bet}")
        .replace("bets $2", f"bets ${bet}")
        .replace("$6 to $8", f"$6 to ${bet + 6}")
        .replace("$9.50", f"${2 * bet + 5}.50")
        .replace("pot $10", f"pot ${2 * bet + 6}")
        for bet in (3, 9, 1, 7, 5, 8, 2, 6)
    )
    assert [at.id for at in review_text(text).totals[0].largest_pots] == ["9", "8", "7", "6", "5"]


def test_currencies_play_money_and_chips_are_never_added_together():
    play = edited("pokerstars.txt", "#1001", "#9001", "6-max", "6-max (Play Money)").split("\n\n\n")[0]
    result = review_text(fixture("888.txt") + fixture("winamax.txt") + play)
    assert {total.currency: (total.hands, str(total.net)) for total in result.totals} == {
        "USD": (1, "20.8"),
        "EUR": (2, "2.8"),
        "tournament chips": (2, "-3335"),
        "play money": (1, "38.5"),
    }


def test_money_is_exact_whatever_the_callers_decimal_context():
    expected = runout.review(FIXTURES)
    with decimal.localcontext(prec=2):
        assert runout.review(FIXTURES, threads=1) == expected


def test_a_hand_found_twice_counts_once_even_under_other_labels():
    text = fixture("ggpoker.txt")
    result = review_uploads([("a", text.encode()), ("b", text.replace("00aa11", "ffee00").encode())])
    assert (result.hand_count, result.duplicates, {hand.file for hand in result.hands}) == (3, 3, {"a"})
    assert result.totals == review_uploads([("a", text.encode())]).totals


def test_different_hands_with_one_id_both_count():
    assert review_text(edited("pokerstars.txt", "#1002", "#1001")).hand_count == 2
    assert review_text(fixture("several.phhs") + edited("several.phhs", "KsKh", "KsKc")).hand_count == 4


def test_the_hero_can_be_named_in_any_case():
    result = runout.review([FIXTURES / "pokerstars.txt"], hero="big")
    assert (result.heroes, [hand.net for hand in result.hands]) == (("Big",), [None, Decimal("4.5")])
    assert result.notices == ("the totals leave out 1 hand without the hero",)


def test_watched_hands_have_no_hero_and_say_how_to_name_one():
    result = runout.review(FIXTURES / "pokerstars-extras.txt")
    assert (result.hand_count, result.totals) == (3, ())
    assert "3 hands with no clear hero; name the hero" in result.notices[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"hero": "Nobody"}, "'Nobody' is in none of the hands; the first has 'Button', 'Small', 'Hero'"),
        ({"hero": 5}, "hero: give a player's name"),
        ({"threads": 0}, "threads: must be"),
        ({"scheduler": 5}, "scheduler: give an address"),
        ({"paths": None}, "give a hand-history file"),
        ({"paths": [b"x"]}, "give the path"),
        ({"paths": []}, "give a hand-history file"),
        ({"paths": "a\0b"}, "cannot read"),
        ({"paths": fixture("888.txt")}, "this is text, not a path"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(runout.InputError, match=message):
        runout.review(**{"paths": FIXTURES / "pokerstars.txt", **arguments})


def test_stored_hands_are_reviewed_as_their_files_are(tmp_path):
    db, pair = tmp_path / "hands.db", FIXTURES / "pokerstars.txt"
    runout.import_hands(pair, db=db)
    assert [hand.net for hand in runout.review(db=db).hands] == [Decimal("38.5"), -5]
    both = runout.review([pair, FIXTURES / "ggpoker.txt"], db=db)
    assert (both.hand_count, both.duplicates) == (5, 2)


def test_stored_hands_keep_the_hero_that_was_named_for_them(tmp_path):
    db = tmp_path / "hands.db"
    runout.import_hands(FIXTURES / "pokerstars-extras.txt", db=db, hero="Big")
    named = runout.review(FIXTURES / "pokerstars-extras.txt", hero="Big")
    assert runout.review(db=db).totals == named.totals != ()


def test_the_summary_is_the_same_whatever_is_written_of_each_hand(cli):
    whole = " ".join(repr(runout.review(FIXTURES, threads=1)).split())
    shown = " ".join(cli("review", FIXTURES, "--threads", "1").out.split())
    assert "swings of luck" in shown
    assert shown[: shown.index("Shown cards")] == whole[: whole.index("Shown cards")]
