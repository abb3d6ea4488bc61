import random

import pytest
import slow_classes
from oracle import DECK

from runout.cards import read_cards
from runout.texture.holdings import DRAWS, MADE_HANDS, classify


def classes(hand, board):
    return classify(read_cards(hand, "hand"), read_cards(board, "board"))


@pytest.mark.parametrize(
    ("hand", "board", "made"),
    [
        ("As2s", "3s4s5s", "straight flush"),
        ("7s2d", "7h7d7c", "quads"),
        ("2s2d", "7h7d7c", "full house"),
        ("7s7c", "Kh7h2c", "set"),
        ("Ks3d", "KhKd2c", "trips"),
        ("Ks7d", "Kh7h2c2d", "two pair"),
        ("AsAd", "KhKd2c", "overpair"),
        ("QsQd", "Kh7h2c", "middle pair"),
        ("As7d", "Kh7h2c", "middle pair"),
        ("6s6d", "Kh7h2c", "weak pair"),
        ("As2d", "Kh7h2c", "weak pair"),
        # A pair on the board is not the player's.
        ("AsQd", "KhKd2c", "ace high"),
        ("QsJd", "KhKd2c", "nothing"),
        ("KsQd", "Kh7h7c", "top pair"),
        ("As7d", "KhKd7c", "middle pair"),
        ("AsKd", "7h7d7c", "ace high"),
        ("AsAd", "7h7d7c7s", "ace high"),
        # A third pair does not play.
        ("2s2d", "KhKd7c7s", "nothing"),
        ("Qs7d", "Qh9d9c7s", "top pair"),
        # Five cards on the board that the hand does not improve.
        ("5s5d", "5h6d7c8s9h", "nothing"),
        ("Ts2d", "5h6d7c8s9h", "straight"),
        ("2h3d", "AhJh9h7h4h", "nothing"),
        ("5h3d", "AhJh9h7h4h", "flush"),
        ("Ah3d", "5h6h7h8h9h", "nothing"),
        ("7h3d", "KhKdKc7s7d", "nothing"),
        ("AhAd", "KhKdKc7s7d", "full house"),
    ],
)
def test_made_hands(hand, board, made):
    assert classes(hand, board) & set(MADE_HANDS) == {made}


@pytest.mark.parametrize(
    ("hand", "board", "draws"),
    [
        ("9h8h", "7h6h2c", {"flush draw", "open-ended", "combo draw", "overcards"}),
        ("Qh3h", "AhKh8c8d", {"flush draw", "nut flush draw"}),
        ("Kh3d", "Jh8h2h8d", {"flush draw"}),
        ("Ks3d", "Jh8h2h7h", set()),
        ("9s7d", "Jh8d5cKs", {"open-ended"}),  # a double gutshot
        ("AsKd", "QhJc2d2s", {"gutshot", "overcards"}),
        ("As2d", "3h4cKdKs", {"gutshot"}),
        ("2s2d", "6h7c8d9s", set()),  # the draw is the board's
        ("6s2d", "7h8c9dJs", {"gutshot"}),  # a ten puts a better straight on the board
        ("9s8s", "7h6c5s2s", {"flush draw"}),
        ("9s8s", "Ks7h2c", {"backdoor flush draw", "backdoor straight draw"}),
        ("9h8h", "7h6h2cKdKs", set()),
    ],
)
def test_draws(hand, board, draws):
    assert classes(hand, board) & set(DRAWS) == draws


@pytest.mark.slow
def test_every_class_agrees_with_the_slow_classifier():
    # Small decks make the rare cases common: full houses, and straights and flushes on the board.
    decks = [DECK, DECK[-16:], DECK[:16] + DECK[-8:], DECK[::2], DECK[::4] + DECK[1:14:4], DECK[12:40]]
    shuffler, seen = random.Random(1), set()
    for deal in range(18_000):
        cards = shuffler.sample(decks[deal % 6], shuffler.randint(5, 7))
        expected = slow_classes.classes(cards[:2], cards[2:])
        assert classes(cards[:2], cards[2:]) == expected, cards
        seen |= expected
    assert seen == {*MADE_HANDS, *DRAWS}
