"""The kernel refuses bad values itself, whatever Python has or has not checked."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runout.cards import COMBOS
from runout.engine import _kernel


@st.composite
def tables(draw):
    """Legal hole cards, a board and dead cards, each as a list."""
    deck = iter(draw(st.permutations(range(52))))
    sizes = 2 * draw(st.integers(2, 10)), draw(st.sampled_from([3, 4, 5])), draw(st.integers(0, 6))
    return [[next(deck) for _ in range(size)] for size in sizes]


def known_calls(hands, board, dead):
    hands, board, dead = bytes(hands), bytes(board), bytes(dead)
    return [
        lambda: _kernel.known_odds(hands, len(hands) // 2, board, dead),
        lambda: _kernel.known_hands(hands, board, dead, False),
        lambda: _kernel.best_hands(hands, board, dead),
    ]


@given(tables())
def test_legal_known_hands_are_counted(table):
    odds, standings, (now, after) = (call() for call in known_calls(*table))
    left, to_come = 52 - sum(map(len, table)), 5 - len(table[1])
    for outcomes, players, *_ in (odds, standings):
        assert outcomes == math.comb(left, to_come)
        assert sum(player[2] for player in players) == pytest.approx(1)
    assert now > 0
    assert sum(map(bool, after)) == (left if to_come else 0)


@given(tables(), st.data())
def test_one_fault_in_a_legal_table_is_refused(table, data):
    part = data.draw(st.sampled_from([part for part in table if part]))
    at = data.draw(st.integers(0, len(part) - 1))
    others = [card for cards in table for card in cards if card != part[at]]
    part[at] = data.draw(st.sampled_from(others) | st.integers(52, 255))
    for call in known_calls(*table):
        with pytest.raises(ValueError, match="bad"):
            call()


@pytest.mark.slow
@settings(max_examples=200)
@given(
    st.lists(st.dictionaries(st.integers(0, 1325), st.floats(0.01, 1), max_size=4), min_size=2, max_size=3),
    st.sets(st.integers(0, 51), min_size=3, max_size=5),
    st.booleans(),
)
def test_ranges_are_counted_exactly_when_they_can_be_dealt(ranges, board, ends_here):
    weights = np.zeros((len(ranges), 1326))
    deals = [board]
    for row, combos in zip(weights, ranges, strict=True):
        row[list(combos)] = list(combos.values())
        deals = [used | {*COMBOS[at]} for used in deals for at in combos if used.isdisjoint(COMBOS[at])]
    question = _kernel.Question(weights, len(ranges), sum(1 << card for card in board), 0, ends_here)
    assert question.dealable == bool(deals)
    for method in (question.play_every_deal, question.sweep):
        if deals:
            outcomes, _, players, *_ = method(True, 2, None)
            assert outcomes == len(deals) * math.comb(52 - len(deals[0]), 0 if ends_here else 5 - len(board))
            assert sum(odds[2] for odds in players) == pytest.approx(1)
        else:
            with pytest.raises(ValueError, match="no legal deal"):
                method(True, 2, None)


@pytest.mark.parametrize(
    "call",
    [
        lambda: _kernel.shape(0),
        *known_calls([0, 1], [4, 5, 6], []),
        *known_calls([0, 1, 2, 3, 9], [4, 5, 6], []),
        *known_calls(range(22), [24, 25, 26], []),
        *known_calls([0, 1, 2, 3], [4, 5], []),
        *known_calls([0, 1, 2, 3], [4, 5, 6], range(7, 51)),
        lambda: _kernel.known_odds(bytes([0, 1, 2, 3]), 3, b"", b""),
        lambda: _kernel.best_hands(bytes([0, 1, 2, 3]), b"", b""),
        lambda: _kernel.Question(np.ones((2, 1326)), 2, 0, 0, False).deal(
            0, np.zeros((3, 8), np.uint8), np.zeros(3)
        ),
        lambda: _kernel.shape(7463),
        lambda: _kernel.made_hand(0b1111),
        lambda: _kernel.made_hand(0b1111 | 1 << 60),
        lambda: _kernel.rank_rows(np.zeros((3, 8), np.uint8), np.zeros(3, np.uint16)),
        lambda: _kernel.rank_rows(np.zeros((3, 7), np.uint8), np.zeros(2, np.uint16)),
        lambda: _kernel.Matchups(np.ones(10, np.uint32)),
        lambda: _kernel.Matchups(np.zeros(2 * 47008, np.uint32)),
        lambda: _kernel.Question(np.ones((2, 1325)), 2, 0, 0, False),
        lambda: _kernel.Question(np.ones((11, 1326)), 11, 0, 0, False),
        lambda: _kernel.Question(np.full((2, 1326), np.nan), 2, 0, 0, False),
        lambda: _kernel.Question(np.ones((2, 1326)), 2, 0, 0, True),
        lambda: _kernel.Question(np.zeros((2, 1326)), 2, 0, 0, False).sample(False, 0.1, 0, 1, None),
        lambda: _kernel.Question(np.ones((2, 1326)), 2, 0, 0, False).sample(False, 0.0, 0, 1, None),
        lambda: _kernel.Question(np.ones((4, 1326)), 4, 0, 0, False).sweep(False, 1, None),
        lambda: _kernel.known_rows(
            np.zeros((200, 2, 2), np.uint8), *np.zeros((2, 200), np.uint64), np.zeros((200, 2)), 3, None
        ),
    ],
)
def test_a_bad_shape_or_index_is_refused(call):
    with pytest.raises(ValueError, match=r"\w"):
        call()
