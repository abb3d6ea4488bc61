"""Suits that the player does not remember."""

import random
import re
from collections import Counter

import pytest

import runout
from runout import enter_hand

CHECKED_DOWN = "call, check, {}, check, check, {}, check, check, {}, check, check, BB shows {}"


def dealt(cards, *later):
    """Return the hand, and the cards in its history: the hero's, the board and the opponent's."""
    hand = enter_hand(seats=2, seat="SB", cards=cards, line=CHECKED_DOWN.format(*later))
    board = "".join(re.findall(r"d db (\w+)", hand.phh))
    shown = dict(re.findall(r"(p\d) sm (\w+)", hand.phh))
    return hand, *(re.findall("..", text) for text in (shown["p2"], board, shown["p1"]))


def most_of_a_suit(cards):
    return max(Counter(suit for _, suit in cards).values())


@pytest.mark.parametrize("seed", range(20))
def test_filled_suits_make_no_flush_and_take_no_card_that_is_named(seed):
    chance = random.Random(seed)
    deck = chance.sample([rank + suit for rank in "AKQJT9" for suit in "cdhs"], 9)
    typed = [
        card if at in (0, 1, 6) and chance.random() < 0.5 else f"{card[0]}x" for at, card in enumerate(deck)
    ]
    hand, own, board, shown = dealt("".join(typed[:2]), "".join(typed[2:5]), *typed[5:7], "".join(typed[7:]))
    cards = [*own, *board, *shown]
    assert len(set(cards)) == 9
    assert all(card.startswith(text.rstrip("x")) for card, text in zip(cards, typed, strict=True))
    assert max(most_of_a_suit(own + board), most_of_a_suit(shown + board)) < 5
    assert hand.board == "".join(typed[2:7])


def test_players_shorthand_is_read_and_always_gives_the_same_cards():
    hand, own, board, shown = dealt("AKs", "K 7 2 rainbow", "3", "10", "77")
    assert (own, board, shown) == (["As", "Ks"], ["Kh", "7d", "2c", "3s", "Th"], ["7s", "7c"])
    assert hand.net == -2  # a set beats a pair
    assert most_of_a_suit(dealt("AKo", "K72r", "3", "T", "77")[1]) == 1


def test_a_suited_hand_keeps_clear_of_the_board_s_suit():
    _, own, board, _ = dealt("AKs", "Qs7s2s", "3h", "4h", "99")
    assert (most_of_a_suit(own), most_of_a_suit(own + board)) == (2, 3)


def test_the_history_says_that_suits_were_filled_in():
    hand = dealt("AsKd", "Qs7s2x", "3h", "4h", "9c9d")[0]
    assert "make no flush" in hand.notices[0]
    assert "make no flush" in runout.review(text=hand.phh).hands[0].notices[0]
    assert dealt("AsKd", "Qs7s2c", "3h", "4h", "9c9d")[0].notices == ()
