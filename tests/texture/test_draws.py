import random

import pytest
import slow_classes
from oracle import DECK

from runout import InputError, draws
from runout.texture.holdings import MADE_HANDS


@pytest.mark.parametrize(
    ("hand", "board", "counts", "outs"),
    [
        ("9h8h", "Kh7h2c", {"flush": 9, "middle pair": 6}, 9),
        ("5h4h", "Kh7h6c", {"flush": 9, "straight": 6, "weak pair": 6}, 15),
        ("7s7d", "7cKh2d", {"quads": 1, "full house": 6}, 7),
        ("AsKd", "Qh7c2d", {"top pair": 6}, 6),
        ("AsKd", "Kh7c2d9s", {"trips": 2, "two pair": 3}, 5),
        ("AsKs", "QsJsTs", {}, 0),
    ],
)
def test_the_draws_that_every_player_learns(hand, board, counts, outs):
    result = draws(hand, board=board)
    assert {name: len(cards) for name, cards in result.makes.items()} == counts
    assert (result.outs, result.unseen, result.to_come) == (outs, 50 - len(board) // 2, 5 - len(board) // 2)


@pytest.mark.parametrize("seed", range(40))
def test_draws_agree_with_trying_every_five_cards(seed):
    deck = random.Random(seed).sample(DECK, 52)
    hand, board, dead = deck[:2], deck[2 : 5 + seed % 2], deck[6 : 6 + seed % 3]
    now, expected = MADE_HANDS.index(slow_classes.made_hand(hand, board)), {}
    for card in set(deck).difference(hand, board, dead):
        if MADE_HANDS.index(name := slow_classes.made_hand(hand, [*board, card])) < now:
            expected.setdefault(name, set()).add(card)
    makes = draws(hand, board=board, dead=dead).makes
    assert {name: set(cards) for name, cards in makes.items()} == expected


def test_a_hand_is_made_only_by_a_pair_or_better_of_its_own():
    assert [draws(hand, board="KhKd7c").made for hand in ("2s2d", "7s7d", "AsQd")] == [True, True, False]


def test_cards_that_may_help_others_more_are_marked():
    flush, _ = draws("9h8h", board="Kh7h2c").groups
    assert (flush.pairs_board, flush.suits_board) == (("2h",), ())
    straight = draws("9s8d", board="Th7h2c").groups[0]
    assert (straight.name, straight.pairs_board, straight.suits_board) == ("straight", (), ("Jh", "6h"))
    one_card_flush = draws("9h8d", board="Kh7h2h").groups[0]
    assert one_card_flush.suits_board == one_card_flush.cards


@pytest.mark.parametrize(
    ("hand", "cards", "field", "words"),
    [
        ("98s", {"board": "Kh7h2c"}, "hand", "cannot read"),
        ("9h8h Kh7h2c", {}, "hand", "--board"),
        ("9h8h", {}, "board", "ask flops"),
        ("9h8h", {"board": "Kh7h2c3c4c"}, "board", "not 5"),
        ("9h8h", {"board": "9h7h2c"}, "hand", "9h is both in the hand and on the board"),
        ("9h8h", {"board": "Kh7h2c", "dead": "8h"}, "hand", "8h is both in the hand and dead"),
    ],
)
def test_bad_input(hand, cards, field, words):
    with pytest.raises(InputError, match=words) as error:
        draws(hand, **cards)
    assert error.value.field == field


def test_the_command_says_that_no_out_is_sure(cli):
    assert "no out is sure to win" in cli("draws", "9h", "8h", "--board", "Kh7h2c").out
