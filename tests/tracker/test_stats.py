"""Groups, filters, the list and the graph. The fixture's hero wins 38.50 in the BB, and then loses 5."""

import csv
import datetime
import json
import math
import re
from decimal import Decimal

import pytest
from histories import FIXTURES, edited, fixture, many_hands

import runout
from runout.api import hand_reports, hand_store
from runout.tracker.hand.statistics import FLAGS
from runout.tracker.sources.groupings import GROUPINGS

PAIR = FIXTURES / "pokerstars.txt"


def written(tmp_path, text, name="hands.txt"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


def nets(result):
    return {group.name: (group.hands, str(group.net)) for group in result.groups}


def ids(**filters):
    return [hand.id for hand in runout.list_hands(PAIR, sort="added", **filters).hands]


def test_the_figures_of_two_hands():
    [group] = runout.stats(PAIR).groups
    assert (group.net, group.showdown_net, group.non_showdown_net) == (33.5, 38.5, -5)
    # Nine hearts in 44 cards, for 78.50 after rake, having put in 40.
    assert float(group.adjusted_net) == pytest.approx(9 / 44 * 78.5 - 40 - 5)
    assert (group.win_rate, group.sd) == (1675, pytest.approx(10 * 43.5 / math.sqrt(2)))
    assert group.to_dict()["pfr"] == {"made": 1, "opportunities": 2}
    # A raise and a call, and then a bet and a fold.
    assert (group.aggression.made, group.aggression.opportunities, group.fold_to_three_bet.rate) == (
        2,
        4,
        None,
    )


@pytest.mark.parametrize(
    ("by", "expected"),
    [
        ("hand", {"QJs": (1, "-5"), "98s": (1, "38.5")}),
        ("Pot type", {"single-raised": (2, "33.5")}),
        ("stakes", {"0.50/1": (2, "33.5")}),
        ("site", {"pokerstars": (2, "33.5")}),
        ("month", {"2024-03": (2, "33.5")}),
    ],
)
def test_groups(by, expected):
    assert nets(runout.stats(PAIR, by=by)) == expected


def test_by_opponent_counts_the_hands_that_each_was_dealt_in_to(tmp_path):
    first, second = fixture("pokerstars.txt").split("PokerStars Zoom Hand #1002")
    path = written(tmp_path, first.replace("Small", "Ann, B") + "PokerStars Zoom Hand #1002" + second)
    assert nets(runout.stats(path, by="opponent")) == {
        "Button": (2, "33.5"),
        "Ann, B": (1, "38.5"),
        "Big": (1, "-5"),
    }
    assert nets(runout.stats(path, opponent="ann, b")) == {"all": (1, "38.5")}


def test_labels_that_last_one_hand_are_no_opponents():
    text = fixture("coinpoker.txt").replace("aa01", "aa01aa01").replace("bb02", "40718265")
    result = runout.stats(text=text, by="opponent")
    assert list(nets(result)) == ["Small", "cc03"]
    assert "no opponent is named in 1 hand in USDT" in result.notices


def test_enough_hands_lead_on_to_the_bankroll():
    assert "bankroll" not in repr(runout.stats(PAIR))
    # Half win 38.50 (adjusted, -23.94) and half lose 5, so each is 21.75 from the mean.
    shown = " ".join(repr(runout.stats(text=many_hands(1000), threads=1)).split())
    assert re.search(r"runout bankroll --win-rate -1447\.\d --sd 218 --measured-hands 1000", shown)


@pytest.mark.slow
@pytest.mark.parametrize("hero", [None, ["Button", "Hero"]])
@pytest.mark.parametrize("by", GROUPINGS[:-1])
def test_each_group_s_name_picks_its_hands_and_groups_add_up(by, hero):
    result, review = runout.stats(FIXTURES, by=by, hero=hero), runout.review(FIXTURES, hero=hero)
    for total in review.totals:
        [ours] = [group for group in result.totals if group.currency == total.currency]
        assert (ours.hands, ours.net, ours.adjusted_net, ours.rake_paid) == (
            total.hands, total.net, total.adjusted_net, total.rake_paid
        )  # fmt: skip
        assert (ours.win_rate, ours.margin) == pytest.approx((total.win_rate, total.margin))
        if by != "opponent":
            assert sum(group.net for group in result.groups if group.currency == total.currency) == total.net
    for group in result.groups[:6]:
        behind = {by: group.name, "currency": group.currency, "opportunity": "saw_flop"}
        hands = runout.list_hands(FIXTURES, hero=hero, limit=100, **behind).hands
        assert (len(hands), sum(hand.net for hand in hands)) == (group.hands, group.net)


def test_each_frequency_picks_its_hands():
    held = [hand_store.hold_hands(text="\n\n".join(map(fixture, ["pokerstars.txt", "ggpoker.txt"]))).handle]
    [group] = hand_reports.stats(held=held, filters={"currency": "$"}).groups
    for mark in FLAGS[:13]:
        made, missed, had = (
            hand_reports.list_hands(held=held, filters={"currency": "usd", how: mark}).hand_count
            for how in ("made", "missed", "opportunity")
        )
        assert (made, had, made + missed) == (*getattr(group, mark).to_dict().values(), had)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"position": "bb"}, ["1001"]),
        ({"position": "utg, bb"}, ["1001"]),
        ({"hand": runout.Range("QJs+,22+")}, ["1002"]),
        ({"stake": "$.5/$1.00"}, ["1001", "1002"]),
        ({"stake": "€0,50/€1"}, []),
        ({"site": "Poker Stars", "made": "C-bet"}, ["1002"]),
        ({"missed": "showdown"}, ["1002"]),
        ({"since": "2024/3/1", "until": datetime.date(2024, 3, 1)}, ["1001", "1002"]),
        ({"since": "2024-03-02"}, []),
        ({"until": "2024-02"}, []),
        ({"search": "#002"}, ["1002"]),
        ({"search": "98s"}, ["1001"]),
        ({"search": "butt"}, ["1001", "1002"]),
        ({"id": "100"}, []),
        ({"position": "", "site": None}, ["1001", "1002"]),
    ],
    ids=str,
)
def test_filters(filters, expected):
    assert ids(**filters) == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"by": "weekday"}, "by: cannot group by 'weekday'; write one of position"),
        ({"position": "MP"}, "position: cannot read 'MP'; write one of UTG"),
        ({"since": "01/02/2024"}, "year first"),
        ({"until": "2024-02-30"}, "year first"),
        ({"stake": "NL100"}, "write both blinds"),
        ({"hand": "AKx"}, "hand: cannot read 'AKx'"),
        ({"seat": "BB"}, "there is no filter 'seat'"),
        ({"site": 888}, "site: give text"),
        ({"hero": ["Ann", "Bob"]}, "'Ann', 'Bob' are in none of the hands; the first has 'Button'"),
    ],
    ids=str,
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(runout.InputError, match=cause):
        runout.stats(PAIR, **arguments)


@pytest.mark.parametrize("hero", [["ann", "Hero"], "Ann, Hero", ("Hero", "Ann", "Typo")])
def test_a_player_has_several_screen_names(tmp_path, hero):
    paths = [
        PAIR,
        written(tmp_path, fixture("pokerstars.txt").replace("Hero", "Ann").replace("#100", "#200")),
    ]
    for result in runout.stats(paths, hero=hero), runout.review(paths, hero=hero):
        assert (set(result.heroes), result.totals[0].net) == ({"Ann", "Hero"}, 67)
        assert result.notices == (("none of these hands has 'Typo'",) if "Typo" in hero else ())


@pytest.mark.slow
def test_small_samples_are_marked(tmp_path, cli):
    path = written(tmp_path, many_hands(1000))
    result = runout.stats(path, by="position")
    assert [(group.small_sample, group.beyond_margin) for group in result.groups] == [(True, False)] * 2
    assert (result.totals[0].small_sample, result.totals[0].beyond_margin) == (False, True)
    assert "fold_to_three_bet" in result.totals[0].few_opportunities
    assert "vpip" not in result.totals[0].few_opportunities
    out = cli("stats", path, "--by", "position").out
    assert "+3,850.0 ± 0.0*" in out
    assert "* marks a small sample" in out


def test_the_opening_range_is_weighted_by_how_often_each_hand_was_raised(tmp_path):
    raised = "PokerStars Zoom Hand #1002" + fixture("pokerstars.txt").split("PokerStars Zoom Hand #1002")[1]
    folded = raised.partition("Hero: raises")[0].replace("#1002", "#3") + (
        "Hero: folds\nUncalled bet ($0.50) returned to Big\nBig collected $1 from pot\n"
        "*** SUMMARY ***\nTotal pot $1 | Rake $0\n"
    )
    hands = [raised, raised.replace("#1002", "#2").replace("Qc Jc", "7c 7d"), folded]
    [opens] = runout.stats(written(tmp_path, "\n\n".join(hands)), by="position").opening_ranges
    assert opens.range == runout.Range("77,QJs:0.5")
    assert (opens.made, opens.opportunities, opens.unseen, opens.small_sample) == (2, 3, 167, True)
    # The button's cards are known only because the hand was shown down.
    assert runout.stats(PAIR, hero="Button", by="position").opening_ranges == ()


def test_hands_with_no_hero_are_listed_and_in_no_total(tmp_path):
    path = written(tmp_path, edited("pokerstars.txt", "Dealt to Hero [9h 8h]\n", "").replace("Hero", "Ann"))
    assert [(hand.id, hand.net) for hand in runout.list_hands(path, sort="time").hands] == [
        ("1001", None),
        ("1002", -5),
    ]
    result = runout.stats(path)
    assert (result.hand_count, result.totals[0].hands) == (2, 1)
    assert "leave out 1 hand with no clear hero" in result.notices[0]


def test_pasted_text_serves_as_a_file_does(tmp_path):
    text = fixture("pokerstars.txt")
    assert runout.review(text=text).totals[0].net == runout.stats(text=text).totals[0].net == 33.5
    assert runout.import_hands(PAIR, text=text, db=tmp_path / "hands.db").duplicates == 2
    with pytest.raises(runout.InputError, match="give a hand-history file"):
        runout.stats(text=" ")


def test_results_become_data_frames_even_when_empty():
    assert runout.list_hands(PAIR, position="UTG").to_pandas().empty
    assert runout.stats(PAIR, position="UTG").to_pandas().empty
    assert runout.show_hand(1001, PAIR).to_pandas("players").position.tolist() == ["BTN", "SB", "BB"]
    assert runout.review(PAIR).to_pandas("decisions").to_call.tolist() == [2, 4, 4, 25, 0.5, 0, 6]


def test_the_list_sorts_and_pages(tmp_path):
    path = written(tmp_path, many_hands(10))
    assert [hand.net for hand in runout.list_hands(path, sort="-net", start=4, limit=2).hands] == [38.5, -5]
    last = runout.list_hands(path, start=99, limit=4)
    assert (last.start, len(last.hands), last.hand_count) == (8, 2, 10)


def test_the_graph_has_showdown_and_non_showdown_lines():
    graph = hand_reports.winnings(held=[hand_store.hold_hands(text=fixture("pokerstars.txt")).handle])
    assert (graph.hands, graph.net) == ((0, 1, 2), (0, 38.5, 33.5))
    assert (graph.showdown_net, graph.non_showdown_net) == ((0, 38.5, 38.5), (0, 0, -5))


def test_sums_past_64_bits_are_exact(tmp_path):
    hand = "variant='NT'\nantes=[0,0]\nblinds_or_straddles=[1,2]\nmin_bet=2\n"
    hand += "starting_stacks=[{0},{0}]\nhand={1}\n"
    hand += "actions=['d dh p1 AsAh','d dh p2 KsKh','p2 cbr {0}','p1 cc','d db 2c3d7c','d db Tc','d db 4d']\n"
    text = "".join(f"[{at}]\n" + hand.format(4 * 10**12 * (10 if at == 4 else 1), at) for at in range(1, 5))
    result = runout.stats(written(tmp_path, text, "huge.phhs"), hero="p1")
    assert result.groups[0].net == Decimal(12 * 10**12)
    assert "over the limit" in result.skipped[0].reason


def test_the_command_line_shows_one_hand_and_exports_positions(cli, tmp_path):
    out = cli("hand", "#1001", PAIR).out
    assert all(words in out for words in ("BB    Hero", "raise to", "Kh7h2c3s", "net +38.50"))
    assert cli("hand", "7", PAIR) == (2, "", "runout: error: id: there is no hand '7'\n")
    assert json.loads(cli("stats", PAIR, "--by", "hand", "--hand", "QJs", "--json").out) == (
        runout.stats(PAIR, by="hand", hand="QJs").to_dict()
    )
    for rows in "hands", "decisions":
        cli("review", PAIR, "-o", tmp_path / "out.csv", "--rows", rows)
        with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
            assert next(csv.DictReader(file))["position"] == "BB"


def test_two_hands_with_one_id_are_told_apart_by_their_keys(tmp_path):
    path = written(tmp_path, fixture("pokerstars.txt").replace("#1002", "#1001"))
    with pytest.raises(runout.InputError, match="2 hands have the id '1001'; give a key"):
        runout.show_hand(1001, path)
    assert [runout.show_hand(hand.key, path).hand.net for hand in runout.list_hands(path).hands] == [-5, 38.5]


def test_a_damaged_archive_or_a_stray_file_stops_no_other_and_counts_as_no_hand(tmp_path):
    paths = [written(tmp_path, "PK\x03\x04", "bad.zip"), written(tmp_path, "milk", "list.txt"), PAIR]
    result = runout.stats(paths)
    assert (result.hand_count, result.unread_files) == (2, 2)
    assert result.skipped[0].reason == "the archive is damaged or cut off"
    assert "2 hands reviewed, 0 skipped, 2 files not read" in repr(runout.review(paths))


def test_a_hand_with_no_decision_still_has_their_columns():
    frame = runout.show_hand(9002, text=fixture("wpn.txt")).to_pandas("decisions")
    assert (len(frame), "equity_needed" in frame.columns) == (0, True)
