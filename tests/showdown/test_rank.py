from random import Random

import numpy as np
import oracle
import pytest
from spots import known_spot, shuffled_deck

import runout

LADDER = [
    ("Kd9s7h4c2s3dJc", "king high", "KdJc9s7h4c"),
    ("6s6dAh9c2d", "pair of sixes", "6d6sAh9c2d"),
    ("KdKc7s7h4s4dJc", "two pair, kings and sevens", "KcKd7h7sJc"),
    ("2s2d2hAcKd9s", "three of a kind, twos", "2d2h2sAcKd"),
    ("As2d3c4h5s9dJc", "straight, five high", "5s4h3c2dAs"),
    ("6h7h8h9hKdKh5c", "flush, king high", "Kh9h8h7h6h"),
    ("9s9d9hTcTdTs2c", "full house, tens full of nines", "TcTdTs9d9h"),
    ("3s3d3h3cQdQs2c", "four of a kind, threes", "3c3d3h3sQd"),
    ("Ah2h3h4h5hKh6d", "straight flush, five high", "5h4h3h2hAh"),
    ("AsKsQsJsTs9s", "royal flush", "AsKsQsJsTs"),
]


@pytest.mark.parametrize(("cards", "name", "five"), LADDER)
def test_a_hand_is_named_with_its_best_five(cards, name, five):
    assert (runout.rank(cards).name, runout.rank(cards).best_five) == (name, five)


@pytest.mark.slow
def test_ranks_compare_as_the_oracle_does():
    random = Random(1)
    for _ in range(2000):
        deck = shuffled_deck(random)
        first, second = deck[: random.randint(5, 7)], deck[2 : random.randint(7, 9)]
        ours, slow = (
            (runout.rank(first), runout.rank(second)),
            (oracle.strength(first), oracle.strength(second)),
        )
        assert (ours[0] < ours[1], ours[0] == ours[1]) == (slow[0] < slow[1], slow[0] == slow[1])
        assert oracle.strength(oracle.split(ours[0].best_five)) == slow[0]


@pytest.mark.parametrize("cards", ["AsKsQsJs", "AsKsQsJsTs9s8s7s", None])
def test_only_five_to_seven_cards_have_a_rank(cards):
    with pytest.raises(runout.InputError, match="5 to 7 cards"):
        runout.rank(cards)


@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_an_array_of_spots_agrees_with_the_oracle(board_size):
    spots = [known_spot(seed, board_size, players=3, dead=2) for seed in range(5)]

    def numbers(cards):
        return [oracle.DECK.index(card) for card in cards]

    found = runout.equity_array(
        [[numbers(hand) for (hand,) in spot.ranges] for spot in spots],
        board=[numbers(oracle.split(spot.board)) for spot in spots],
        dead=[numbers(oracle.split(spot.dead)) for spot in spots],
    )
    assert found.tolist() == [spot.odds().equity for spot in spots]


def test_an_array_of_preflop_spots_uses_threads():
    found = runout.equity_array(np.tile([[51, 47], [42, 41]], (500, 1, 1)), threads=3)  # AsKs and QhQd
    assert found == pytest.approx(np.tile([0.4621445725, 0.5378554275], (500, 1)))
    assert runout.equity_array(np.empty((0, 2, 2), int)).shape == (0, 2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: runout.rank_array([[0, 1, 2, 3, 256]]), "row 0: a card is 0 to 51, not 256"),
        (lambda: runout.rank_array([[0, 1, 2, 3, 4.5]]), "whole numbers"),
        (lambda: runout.rank_array([0, 1, 2, 3, 4]), "one row of 5 to 7 cards"),
        (lambda: runout.rank_array([[0, 1, 2, 3, 4], [0]]), "same number of cards"),
        (lambda: runout.rank_array(None), "whole numbers"),
        (lambda: runout.equity_array(3), "give the shape"),
        (lambda: runout.equity_array([[[0, 1], [2, -1]]]), "not -1"),
        (
            lambda: runout.equity_array([[[0, 1], [2, 3]]], board=[3, 4, 5]),
            r"row 0: card 3 \(2s\) appears twice",
        ),
        (lambda: runout.equity_array([[[0, 1], [2, 3]]], board=[4, 5]), "0, 3, 4 or 5 cards, not 2"),
        (lambda: runout.equity_array([[[0, 1], [2, 3]]], board=[[4, 5, 6]] * 2), "each of 1 spots"),
        (lambda: runout.equity_array([[[0, 1], [2, 3]]], dead=range(4, 48)), "too few cards"),
    ],
)
def test_a_bad_array_is_refused(call, message):
    with pytest.raises(runout.InputError, match=message):
        call()
