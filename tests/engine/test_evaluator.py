from itertools import chain, combinations
from math import comb

import numpy as np
import pytest
from phevaluator.evaluator import evaluate_cards

import runout

# The published counts, from high card up to straight flush.
CATEGORY_FLOORS = (1, 1278, 4138, 4996, 5854, 5864, 7141, 7297, 7453)
SEVEN_CARD_HANDS = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]
FIVE_CARD_HANDS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]


@pytest.fixture(scope="module")
def all_fives():
    """Ordered so that the hands within the lowest n cards come first."""
    fives = np.fromiter(chain.from_iterable(combinations(range(51, -1, -1), 5)), np.uint8)
    return fives.reshape(-1, 5)[::-1].copy()


@pytest.mark.long
def test_every_seven_card_hand_gives_the_published_census(all_fives):
    counts = np.zeros(7463, dtype=np.int64)
    hands = np.empty((len(all_fives), 7), dtype=np.uint8)
    hands[:, :5] = all_fives
    for sixth, seventh in combinations(range(5, 52), 2):
        some = hands[: comb(sixth, 5)]
        some[:, 5], some[:, 6] = sixth, seventh
        counts += np.bincount(runout.rank_array(some), minlength=7463)
    assert counts.sum() == 133_784_560
    assert np.add.reduceat(counts, CATEGORY_FLOORS).tolist() == SEVEN_CARD_HANDS
    assert np.count_nonzero(counts) == 4824


@pytest.mark.long
def test_every_five_card_hand_is_in_the_same_order_as_in_phevaluator(all_fives):
    ours = runout.rank_array(all_fives)
    theirs = np.array(
        [evaluate_cards(*hand) for part in np.array_split(all_fives, 50) for hand in part.tolist()]
    )
    assert (ours == 7463 - theirs).all()  # phevaluator counts down from 1, the best
    assert np.add.reduceat(np.bincount(ours), CATEGORY_FLOORS).tolist() == FIVE_CARD_HANDS


@pytest.mark.slow
@pytest.mark.parametrize("size", [6, 7])
def test_longer_hands_agree_with_phevaluator(size, either_path):
    decks = np.random.default_rng(size).permuted(np.tile(np.arange(52), (30_000, 1)), axis=1)
    hands = decks[:, :size]
    assert runout.rank_array(hands).tolist() == [7463 - evaluate_cards(*hand) for hand in hands.tolist()]


@pytest.mark.parametrize(("first", "second"), list(combinations(range(7), 2)))
def test_a_repeated_card_is_found_in_any_two_places(first, second, either_path):
    hands = np.tile(np.arange(0, 49, 7, dtype=np.uint8), (1000, 1))
    row = 300 + first + second
    hands[row, second] = hands[row, first]
    with pytest.raises(runout.InputError, match=f"row {row}: card {7 * first} .* twice"):
        runout.rank_array(hands)


@pytest.mark.parametrize("card", [52, 64, 128, 255])
@pytest.mark.parametrize("place", range(7))
def test_a_number_that_is_no_card_is_found_in_any_place(card, place, either_path):
    hands = np.tile(np.arange(7, dtype=np.uint8), (1000, 1))
    hands[500 + place, place] = card
    with pytest.raises(runout.InputError, match=f"row {500 + place}: a card is 0 to 51, not {card}"):
        runout.rank_array(hands)
