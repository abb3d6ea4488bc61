import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from range_terms import spell_out

from runout import InputError, Range
from runout.ranges.grid import CLASS_OF_COMBO


@st.composite
def ranges(draw):
    """Whole classes and odd combos, at a few weights of any size."""
    levels = np.array([0.0, 1.0, *draw(st.lists(st.floats(0, 1), max_size=4))])
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    odds = random.dirichlet(np.ones(len(levels)))
    by_class = random.choice(levels, 169, p=odds)[CLASS_OF_COMBO]
    odd = random.random(1326) < draw(st.sampled_from([0, 0.02, 1]))
    return Range.from_array(np.where(odd, random.choice(levels, 1326, p=odds), by_class))


@pytest.mark.parametrize("style", ["plain", "pio", "bracket"])
class TestRoundTrip:
    @pytest.mark.slow
    @settings(max_examples=60)
    @given(hands=ranges())
    def test_any_range(self, style, hands):
        again = Range(hands.export(style))
        assert again.array.tolist() == hands.array.tolist()
        assert again.notices == ()

    def test_a_different_weight_for_every_combo(self, style):
        hands = Range.from_array(np.random.default_rng(1).random(1326))
        assert Range(hands.export(style)) == hands

    def test_no_combos(self, style):
        assert Range((Range("AA") - "AA").export(style)).combos == 0


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("QQ,AA,KK", "QQ+"),
        ("AA", "AA"),
        ("22,33,44,66", "66,44-22"),
        ("AKs,AKo", "AK"),
        ("AKs,AQs,AJs,A5s,A4s,A3s", "AJs+,A5s-A3s"),
        ("ATs+,ATo+", "AT+"),
        ("A2s+,AJo+", "A2s+,AJo+"),
        ("T9s+", "AKs-T9s"),
        ("KQs,QJs", "KQs,QJs"),
        ("T9s,98s,87s,76s,87o", "T9s-76s,87o"),
        ("AsKs,AhKh,AdKd,AcKc", "AKs"),
        ("KsAh", "AhKs"),
        ("AhQh,AhJh,AhTh", "AhQh-AhTh"),
        ("AA:0.5,KK:0.5,22", "22,KK+:0.5"),
        ("AKs:1e-05", "AKs:0.00001"),
        ("*", "random"),
    ],
)
def test_plain_text_is_short(text, plain):
    assert Range(text).text == plain


def test_each_tool_gets_its_own_spelling():
    hands = Range("QQ+,AQs+:0.577,AKo,AhJh:0.25")
    assert hands.export("pio") == "AA,KK,QQ,AKs:0.577,AQs:0.577,AKo,AhJh:0.25"
    assert hands.export("bracket") == "AA-QQ,AKo,[57.7]AKs-AQs[/57.7],[25]AhJh[/25]"


@pytest.mark.slow
@settings(max_examples=10)
@given(ranges().filter(len))
def test_solver_text_needs_only_plain_terms(hands):
    assert spell_out(hands.export("pio")) == hands.weights


@settings(max_examples=40)
@given(ranges())
def test_connectors_never_get_a_plus(hands):
    for high, low in re.findall(r"([2-9TJQKA])[cdhs]?([2-9TJQKA])[cdhso]?\+", hands.text):
        assert high + low not in "AKQJT98765432"


@pytest.mark.parametrize("style", ["gto", None, ["pio"]])
def test_an_unknown_style(style):
    with pytest.raises(InputError, match="choose plain, pio or bracket"):
        Range("AA").export(style)
