"""Each site's fixtures. Every figure is worked out by hand from the text."""

from decimal import Decimal

import pytest
from histories import FIXTURES, assert_balanced, edited, fixture, hand_in, nets, review_text

RESULTS = [
    ("pokerstars.txt", 0, "80.5", "2", {"Hero": "38.5", "Button": "-40", "Small": "-0.5"}),
    ("pokerstars.txt", 1, "10", "0.5", {"Hero": "-5", "Big": "4.5"}),
    (
        "pokerstars-tournament.txt",
        0,
        "4540",
        "0",
        {"Short": "1030", "Hero": "990", "Deep": "-2010", "Away": "-10"},
    ),
    (
        "pokerstars-extras.txt",
        0,
        "11",
        "0",
        {"A": "-1", "A: calls": "-2", "[B] (x)": "-3", "123": "-3", "Total": "9"},
    ),
    ("pokerstars-extras.txt", 1, "80", "1", {"Small": "-0.5", "Big": "-0.5"}),
    ("pokerstars-extras.txt", 2, "60", "2", {"Small": "-30", "Big": "23.5"}),
    ("ggpoker.txt", 0, "21.1", "0.3", {"Hero": "8.1", "00aa11": "-10", "445566": "-0.1"}),
    ("ggpoker.txt", 1, "4.1", "0.2", {"Hero": "0.65", "778899": "-0.7", "00aa11": "-0.05", "445566": "-0.1"}),
    ("ggpoker.txt", 2, "4500", "0", {"Hero": "2250", "00aa11": "-2250"}),
    ("winamax.txt", 0, "5", "0.25", {"Hero": "2.75", "Small blind": "-0.25", "Big": "-0.5", "Late": "-2.25"}),
    ("winamax.txt", 1, "6070", "0", {"Hero": "-3035", "Big": "3035"}),
    ("888.txt", 0, "44", "2.2", {"Hero": "20.8", "Small": "-0.5", "Big": "-21", "Late": "-1.5"}),
    ("888.txt", 1, "0.1", "0", {"Hero": "0.05", "Small": "-0.05"}),
    ("888.txt", 2, "1400", "0", {"Hero": "-300", "Small": "-500", "Big": "800"}),
    (
        "partypoker.txt",
        0,
        "166",
        "3",
        {"Hero": "83", "Big": "-80", "Small": "-1", "Late": "-3", "Moved": "-2"},
    ),
    ("partypoker.txt", 1, "4400", "0", {"Hero": "2200", "Big": "-2200"}),
    ("partypoker.txt", 2, "0.6", "0.03", {"Hero": "0.27", "Big": "-0.3"}),
    ("several.phhs", 0, "230", "0", {"Small": "-10", "Big": "-120", "Button": "130"}),
    ("several.phhs", 1, "1", "0", {"Big": "0.5", "Button": "-0.5"}),
    ("several.phhs", 2, "13", "0", {"p1": "-1", "p2": "0.5", "p3": "0.5"}),
]


@pytest.mark.parametrize(("name", "place", "pot", "rake", "expected"), RESULTS)
def test_pot_rake_and_nets(name, place, pot, rake, expected):
    hand = hand_in(name, place)
    assert (str(hand.pot), str(hand.rake), nets(hand)) == (pot, rake, expected)
    assert_balanced(hand)


@pytest.mark.parametrize(
    ("name", "place", "header"),
    [
        ("pokerstars.txt", 0, ("pokerstars", "1001", "2024-03-01T20:00:00", "USD", "1", "Hero", "9h8h")),
        ("pokerstars-extras.txt", 0, ("pokerstars", "3001", "2008-05-06T07:08:09", "EUR", "2", None, None)),
        (
            "ggpoker.txt",
            2,
            ("ggpoker", "TM4001", "2025-01-02T03:04:00", "tournament chips", "2000", "Hero", "Kc4c"),
        ),
        (
            "winamax.txt",
            1,
            ("winamax", "55-2-1700000100", "2023-11-14T22:15:00", "tournament chips", "200", "Hero", "7c7d"),
        ),
        ("888.txt", 1, ("888", "5002", "2021-02-03T18:31:00", "EUR", "0.1", "Hero", "Qs4s")),
        ("888.txt", 2, ("888", "5003", None, "tournament chips", "1000", "Hero", "KsKc")),
        ("partypoker.txt", 0, ("partypoker", "6001", "2021-04-05T21:00:00", "USD", "2", "Hero", "QsQd")),
        ("partypoker.txt", 2, ("partypoker", "6003abc", "2021-04-05T21:10:00", "USD", "0.1", "Hero", "8s8d")),
        ("several.phhs", 1, ("phh", "7002", "2020-02-29T23:59:00", "USD", "1", None, None)),
        ("several.phhs", 2, ("phh", None, None, "chips", "2", "p3", "Ac3d")),
    ],
)
def test_site_time_stakes_and_hero_are_detected(name, place, header):
    hand = hand_in(name, place)
    assert (
        hand.site,
        hand.id,
        hand.time,
        hand.currency,
        str(hand.big_blind),
        hand.hero,
        hand.cards,
    ) == header


def test_later_runs_share_the_start_of_the_first_board():
    assert hand_in("ggpoker.txt", 1).boards == ("Td7c4s2cKd", "Td7c4s5cQd", "Td7c4s3dJc")


def test_fees_are_added_up_apart_from_the_rake():
    assert hand_in("ggpoker.txt", 0).fees == Decimal("0.2")


def test_ggpoker_may_be_one_cent_off_with_a_notice_and_no_more():
    result = review_text(edited("ggpoker.txt", "Tax $0.05", "Tax $0.06"))
    assert nets(result.hands[0])["Hero"] == "8.1"
    assert "line 1: the site's own figures are 0.01 off" in result.notices[-1]
    assert (
        "does not balance" in review_text(edited("ggpoker.txt", "Tax $0.05", "Tax $0.07")).skipped[0].reason
    )


@pytest.mark.parametrize(
    ("name", "changes", "place", "net"),
    [
        ("ggpoker.txt", ("Pays Cashout Risk ($2.5)", "Receives Cashout ($1)"), 0, "11.6"),
        ("ggpoker.txt", ("Hero: bets $1.75", "Hero: Bet & Muck $1.75"), 1, "0.65"),
        ("pokerstars.txt", ("Uncalled bet ($60) returned to Button\n", ""), 0, "38.5"),
        ("pokerstars.txt", ("Small: folds\n", "Small is disconnected\n"), 0, "38.5"),
        (
            "pokerstars.txt",
            (
                "Uncalled bet ($6) returned to Big\nBig collected $9.50",
                "Big collected $15.50",
                "pot $10",
                "pot $16",
            ),
            1,
            "-5",
        ),
        ("winamax.txt", ("0.25€ out", "0.75€ out", "0.50€ out", "0€ out"), 0, "2.75"),
        (
            "winamax.txt",
            ("*** ANTE", "Escape to Pot: total 1€\n*** ANTE", "7.75", "8.75", "7.75", "8.75"),
            0,
            "3.75",
        ),
        ("888.txt", ("[ $41.80 ]", "[ $41.80 ]\nHero collected [ $18 ]"), 0, "20.8"),
        ("partypoker.txt", ("card Ace.\nHero wins", "card Ace.Hero wins"), 0, "83"),
        ("partypoker.txt", ("Hero wins $163", "Hero wins $5 USD bounty\nHero wins $163"), 0, "83"),
        ("partypoker.txt", ("Late folds", "Late folds.", "Seat 3: Big", "seat3: Big"), 0, "83"),
    ],
)
def test_rarer_wordings(name, changes, place, net):
    result = review_text(edited(name, *changes))
    assert (result.skipped, str(result.hands[place].net)) == ((), net)
    assert_balanced(result.hands[place])


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("pokerstars.txt", "6-max", "6-max (Play Money)"),
        ("winamax.txt", "(real money)", "(play money)"),
        ("888.txt", "(Real Money)", "(Practice Play)"),
        ("partypoker.txt", "(Real Money)", "(Play Money)"),
    ],
)
def test_play_money_is_not_cash(name, old, new):
    assert review_text(edited(name, old, new)).hands[0].currency == "play money"


def test_fixed_limit_stakes_are_bets_and_not_blinds():
    hand = review_text(edited("pokerstars.txt", "No Limit ($0.50/$1.00 USD)", "Limit ($1/$2 CAD)")).hands[0]
    assert (hand.small_blind, hand.big_blind, hand.currency) == (Decimal("0.5"), 1, "CAD")


@pytest.mark.parametrize(
    ("venue", "pot"), [("", 15), ('venue = "PartyPoker"', 15), ('venue = "PokerStars"', 16)]
)
def test_a_late_small_blind_in_phh_is_live_or_dead_as_at_its_site(venue, pot):
    text = f"""variant = "NT"\n{venue}\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, -1]
starting_stacks = [50, 50, 50]\nactions = ["p3 cbr 7", "p1 f", "p2 cc", "d db 2c3c4c", "p2 cbr 5", "p3 f"]"""
    assert review_text(text).hands[0].pot == pot


def test_phh_without_a_result_says_that_the_showdown_was_worked_out():
    assert "no result is recorded" in hand_in("several.phhs", 2).notices[0]
    mucked = review_text(edited("several.phhs", "p3 sm Ac3d", "p3 sm")).hands[2]
    assert nets(mucked) == {"p1": "-1", "p2": "7", "p3": "-6"}


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "cp1252": lambda text: text.encode("cp1252"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "typeset": lambda text: text.replace(" - ", " – ").replace("'", "’").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "stray zeros": lambda text: text.encode().replace(b"\n", b"\n\0") + bytes(4096),
    "in a code fence": lambda text: f"{text}```\n".encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.iterdir()))
@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_the_way_a_file_is_saved_changes_nothing(name, save):
    assert review_text(save(fixture(name))) == review_text(fixture(name))


def test_files_of_different_sites_can_be_joined_with_nothing_between_them():
    names = ["pokerstars.txt", "ggpoker.txt", "winamax.txt", "pokerstars-tournament.txt", "888.txt"]
    result = review_text(
        b"".join(fixture(name).strip().encode("utf-8-sig") for name in names).replace(b"#Game", b"\n#Game")
    )
    apart = [nets(hand) for name in names for hand in review_text(fixture(name)).hands]
    assert [nets(hand) for hand in result.hands] == apart


def test_bounties_are_read_from_the_seats():
    def bounties(hand):
        return [player.bounty and str(player.bounty) for player in hand.players]

    assert bounties(hand_in("pokerstars-tournament.txt", 0)) == ["5", "7.5", "5", "5"]
    assert bounties(hand_in("winamax.txt", 1))[:2] == ["2", "2"]
    assert set(bounties(hand_in("pokerstars.txt", 0))) == {None}
    odd = fixture("pokerstars-tournament.txt").replace("$7.50 bounty", "ticket bounty")
    assert bounties(review_text(odd).hands[0]) == ["5", None, "5", "5"]
