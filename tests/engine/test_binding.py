"""The kernel refuses bad values itself, whatever Python has or has not checked."""

import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runout.engine import _kernel

masks = st.one_of(
    st.just(0),
    st.integers(-1, 2**65),
    st.sets(st.integers(0, 53), max_size=6).map(lambda s: sum(1 << c for c in s)),
)


@settings(max_examples=400)
@given(st.lists(st.integers(0, 53), max_size=24), st.integers(-1, 12), masks, masks, st.integers(-2, 3))
def test_known_hands_are_counted_or_refused(cards, contenders, board, dead, by):
    with contextlib.suppress(ValueError, TypeError):
        _, players = _kernel.known_hands(bytes(cards), contenders, board, dead, by)
        assert sum(player[2] for player in players) == pytest.approx(1)
        assert len(set(cards)) == len(cards)


@settings(max_examples=200)
@given(
    st.lists(st.dictionaries(st.integers(0, 1325), st.floats(0, 1), max_size=3), min_size=1, max_size=4),
    st.sets(st.integers(0, 51), min_size=3, max_size=5),
    st.booleans(),
)
def test_any_ranges_are_counted_or_refused(ranges, board, ends_here):
    weights = np.zeros((len(ranges), 1326))
    for row, combos in zip(weights, ranges, strict=True):
        row[list(combos)] = list(combos.values())
    with contextlib.suppress(ValueError):
        question = _kernel.Question(weights, len(ranges), sum(1 << card for card in board), 0, ends_here)
        listed = question.play_every_deal(True, 2, None)
        assert sum(odds[2] for odds in listed[2]) == pytest.approx(1)
        assert question.sweep(True, 2, None)[0] == listed[0]


@pytest.mark.parametrize(
    "call",
    [
        lambda: _kernel.shape(0),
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
