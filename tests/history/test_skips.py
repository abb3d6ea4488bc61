"""A hand that cannot be trusted is skipped with its place and a reason, and the others go on."""

import random
from contextlib import suppress

import pytest
from histories import FIXTURES, MORE_SITES, assert_balanced, edited, fixture, many_hands, nets, review_text

from runout import InputError
from runout.history.split import split_hands

NAMES = sorted(path.name for path in [*FIXTURES.iterdir(), *MORE_SITES.iterdir()])


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        (
            "pokerstars.txt",
            "collected $78.50",
            "collected $78.51",
            "the pot is 80.5, but winnings and rake come to 80.51",
        ),
        (
            "pokerstars.txt",
            "Total pot $80.50",
            "Total pot $81",
            "the bets make a pot of 80.5, but the summary says 81",
        ),
        ("pokerstars.txt", "Button: calls $8", "Button: calls $7", "'Button' calls 7, but 8 is due"),
        ("pokerstars.txt", "Hero: calls $2\n", "", "'Hero' plays on without having called"),
        ("pokerstars.txt", "Hero ($40", "Hero ($39", "'Hero' puts in 25 with a stack of 24"),
        ("pokerstars.txt", "Hero collected", "Small collected", "'Small' wins without being in the hand"),
        ("pokerstars.txt", "Hero: checks", "Small: checks", "'Small' acts after folding"),
        ("pokerstars.txt", "shows [9h 8h]", "shows [9h 6h]", "'Hero' has two different hands"),
        ("pokerstars.txt", "Board [Kh", "Board [Qh", "the board in the summary is not the one dealt"),
        ("pokerstars.txt", "bets $4", "bets $4.0.0", "cannot read the amount '$4.0.0'"),
        ("pokerstars.txt", "*** SUMMARY ***", "", "cut off"),
        ("pokerstars.txt", "*** HOLE CARDS ***", "Hand cancelled", "cancelled"),
        ("pokerstars.txt", "Hold'em No", "Omaha Pot", "not Omaha: a player has 2 cards"),
        ("pokerstars.txt", "Hold'em No", "Courchevel Pot", "not Hold'em or Omaha: 'Courchevel'"),
        ("pokerstars.txt", "Hold'em", "Split Hold'em", "not Hold'em"),
        ("pokerstars.txt", "PokerStars Hand #1001", "Mão PokerStars #100001", "not in English"),
        ("pokerstars.txt", "PokerStars Hand #1001", "Раздача PokerStars №100001", "not in English"),
        (
            "pokerstars.txt",
            "Small: folds",
            "Small: folds\n" + "x" * 10_001,
            "a line is over the limit of 10,000",
        ),
        (
            "pokerstars.txt",
            "Small: folds",
            "Small: folds" + "\nSmall has timed out" * 6000,
            "over the limit of 100,000",
        ),
        ("ggpoker.txt", "Hold'em", "Razz", "not Hold'em"),
        ("winamax.txt", "Holdem no", "Razz pot", "not Hold'em"),
        ("winamax.txt", "Rake 0.25", "Rake 0.20", "does not balance"),
        ("winamax.txt", "[9c]", "[Kc]", "card Kc appears twice"),
        ("888.txt", "Late folds\n", "", "'Late' neither calls nor folds"),
        ("888.txt", "Big posts", "Small posts small blind [$0.50]\nBig posts", "posts a small blind twice"),
        ("888.txt", "$41.80", "$21.80", "the pot is 44, but winnings and rake come to 21.8"),
        ("888.txt", "Js, 8c, 3h", "Js, 8c", "the flop has 2 cards"),
        ("888.txt", "Seat 2: Small", "Seat 2: ", "player names are blank"),
        ("888.txt", "Seat 6: Late ( $50 )\n", "", "'Late' plays but has no seat"),
        ("888.txt", "Hero collected [ $41.80 ]", "", "nobody wins"),
        ("partypoker.txt", "wins $163 USD from the main pot with a pair of Queens.", "wins $16", "cut off"),
        ("partypoker.txt", "Texas Hold'em", "Stud", "not Hold'em"),
        ("partypoker.txt", "Hand History for Game 6001", "Historique de la main 600001", "not in English"),
        ("several.phhs", '"NT"', '"FR"', "not Hold'em or Omaha: 'FR'"),
        ("several.phhs", "380, 230]", "380, 240]", "does not balance"),
        ("several.phhs", "380, 230]", "380, 230", "not valid TOML"),
        ("several.phhs", "[500, 500, 100]", "[500, 500, nan]", "cannot read the amount"),
        ("several.phhs", "[500, 500, 100]", "[500, 500, 1e999999]", "cannot read the amount"),
        ("several.phhs", "[0, 20, 0]", "[0, 20]", "antes needs one entry for each of 3 players, and has 2"),
        ("several.phhs", "p1 f", "p4 f", "'p4' plays but has no seat"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_first_hand_is_skipped_and_the_rest_are_read(name, old, new, reason):
    whole, result = review_text(fixture(name)), review_text(edited(name, old, new))
    (skip,) = result.skipped
    assert (skip.file, skip.line) == ("hands.txt", whole.hands[0].line)
    assert reason in skip.reason
    assert [nets(hand) for hand in result.hands] == [nets(hand) for hand in whole.hands[1:]]


@pytest.mark.parametrize(
    ("name", "changes", "reason"),
    [
        ("888.txt", ("[ $200 ]", "[ $190 ]"), "does not balance"),  # tournaments have no rake
        (
            "partypoker.txt",
            ("balance $8.10", "balance $8.20"),
            "'Big' ends with 8.1, but the summary says 8.2",
        ),
        (
            "partypoker.txt",
            ("Hero posts small blind [1,000].\nBig posts big blind [2,000].\n", ""),
            "who posted",
        ),
        ("several.phhs", ("p2 sm Ah4h", "p2 sm ????"), "cards that are not known"),
        ("several.phhs", ('"p2 cbr 4", "p3 cc"', '"p2 cbr 4"'), "stop before the hand is over"),
    ],
)
def test_faults_that_only_a_later_check_finds(name, changes, reason):
    (skip,) = review_text(edited(name, *changes)).skipped
    assert reason in skip.reason


def test_a_hand_cut_in_mid_line_does_not_take_the_next_with_it():
    text = fixture("pokerstars.txt")
    result = review_text(text[: text.index("3s]")] + text[text.index("PokerStars Zoom") :])
    assert [(skip.line, skip.id) for skip in result.skipped] == [(1, "1001")]
    assert [(hand.line, hand.id) for hand in result.hands] == [(18, "1002")]


@pytest.mark.parametrize("name", ["pokerstars.txt", "winamax.txt", "888.txt", "partypoker.txt"])
@pytest.mark.parametrize("place", [0, 1])
def test_a_hand_that_lost_its_header_is_still_counted_as_skipped(name, place):
    whole, lines = list(review_text(fixture(name)).hands), fixture(name).split("\n")
    lost = whole.pop(place)
    lines[lost.line - 1] = "?"
    result = review_text("\n".join(lines))
    (skip,) = result.skipped
    assert "no header" in skip.reason
    assert lost.line < skip.line <= lost.line + 3
    assert list(result.hands) == whole


@pytest.mark.parametrize("size", [1, 7, 999, 1000, 1001, 4096])
def test_hands_are_the_same_wherever_blocks_end(size):
    text = many_hands(120).replace("\n", "\r\n")
    blocks = (text[at : at + size] for at in range(0, len(text), size))
    hands = list(split_hands(blocks))
    starts = [at for at, line in enumerate(text.splitlines(), 1) if line.startswith("PokerStars")]
    assert [hand.line for hand in hands] == starts
    assert "".join(hand.text for hand in hands) == text.replace("\r", "")


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_file_cut_anywhere_gives_true_results_or_none(name):
    text = fixture(name)
    truth = {hand.line: [*nets(hand).values()] for hand in review_text(text).hands}
    compared = 0
    for end in [*range(0, len(text), 11 + len(text) // 300), len(text)]:
        with suppress(InputError):
            for hand in review_text(text[:end]).hands:
                assert [*nets(hand).values()] == truth[hand.line], text[:end]
                compared += 1
    assert compared


def garbled(text, chance):
    lines = text.split("\n")
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randrange(len(lines)), chance.randrange(len(lines))
        line = lines[at]
        cut = chance.randint(0, len(line))
        lines[at] = chance.choice(
            [
                "",
                line[:cut],
                lines[other],
                f"{line}\n{lines[other]}",
                line[:cut] + lines[other],
                line[:cut] + line[cut + 1 :],
                line[:cut] + chance.choice('0159.,-$€[]() :"=\0²٣İ\u2028') + line[cut + 1 :],
                line[:cut] + chance.choice(["9" * 40, "0", "inf", "true", "[[", "{a=1}"]) + line[cut:],
            ]
        )
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_garbled_hand_is_balanced_or_skipped(name):
    chance, read, skipped = random.Random(name), 0, 0
    for _ in range(150):
        with suppress(InputError):
            result = review_text(garbled(fixture(name), chance))
            for hand in result.hands:
                assert_balanced(hand)
            assert all(skip.reason and skip.line >= 1 for skip in result.skipped)
            assert repr(result)
            read, skipped = read + len(result.hands), skipped + len(result.skipped)
    assert read > 10
    assert skipped > 10
