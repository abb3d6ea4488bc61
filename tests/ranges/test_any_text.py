"""Whatever the text, a range or an InputError. A reader that was not linear would hang on the megabytes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runout import InputError, Range

PIECES = [
    *"AKQT9852akxyshdo*+-:@%!,,,; \n()[]{}/.\"'01e♠–",
    *(
        "AA",
        "AKs",
        "As",
        "Kh",
        "99",
        "75",
        "10",
        "0.5",
        "50",
        "100",
        "1e-5",
        "[50]",
        "[/50]",
        "40%(",
        "top ",
        "15%",
    ),
]
TERMS = ["AA", "QQ+", "T9s+", "As Ks", "Kx", "5%", "AK:0.5", "99@25", "!KK", "[5]AK[/5]", "(22,A*)", "JJ+!QQ"]


def read(text):
    try:
        return Range(text)
    except InputError as error:
        message = str(error)
    assert len(message) < 500
    assert "\n" not in message
    return None


@pytest.mark.slow
@settings(max_examples=1500)
@given(
    st.text()
    | st.lists(st.sampled_from(PIECES), max_size=8).map("".join)
    | st.lists(st.sampled_from(TERMS + PIECES[::7]), max_size=6).map(",".join)
)
def test_any_text_is_a_range_or_an_input_error(text):
    if (hands := read(text)) is not None:
        assert all(0 < weight <= 1 for weight in hands.weights.values())
        assert Range(hands.text) == hands


@given(st.lists(st.sampled_from(TERMS), min_size=1, max_size=5), st.sampled_from("zé?#=\\_~\0"), st.data())
def test_no_character_is_dropped(terms, stray, data):
    text = ",".join(["KK", *terms])
    at = data.draw(st.integers(0, len(text)))
    assert read(text) is not None
    assert read(text[:at] + stray + text[at:]) is None


def test_the_limit_is_a_million_characters():
    assert Range("AA".ljust(1_000_000)).combos == 6
    with pytest.raises(InputError, match="over the limit of 1 MB"):
        Range("AA".ljust(1_000_001))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("unit", "combos"), [("*,", 1326), ("100%,", 1326), ("AA:0.5,KK:0.25,", 4.5), ("[50]As Ks[/50]", 0.5)]
)
def test_a_megabyte_of_terms(unit, combos):
    assert Range(unit * (1_000_000 // len(unit))).combos == combos


@pytest.mark.slow
@pytest.mark.parametrize(
    "unit", ["(", "[", "[/", "[50]", "1", "0.", "1,", " ", "A", "-", " - A", "“a", "99:88,"]
)
def test_a_megabyte_of_nonsense(unit):
    assert read(unit * (1_000_000 // len(unit))) is None


def test_brackets_nest_ten_deep():
    assert Range("(" * 10 + "AA" + ")" * 10).combos == 6
    with pytest.raises(InputError, match="at most 10 deep"):
        Range("(" * 5000 + "AA" + ")" * 5000)


def test_notices_are_few_and_never_repeat():
    assert len(Range("15%," * 1000).notices) == 1
    notices = Range(",".join(f"{tenths / 10}%" for tenths in range(1, 901))).notices
    assert len(notices) == 6
    assert notices[-1] == "and 895 more readings like these"
