import pytest
from hypothesis import given
from hypothesis import strategies as st

from runout import InputError
from runout.cards import card_text, read_board, read_cards
from runout.reading.textfiles import decode_text

SPELLINGS = ["AsTh", "as th", "As,10h", "A♠ T♥", "A♠️10♥️", "[As Th]", "'AsTh'", '["As", "Th"]', ["As", "Th"]]


@pytest.mark.parametrize("text", SPELLINGS, ids=ascii)
def test_cards_are_read_as_people_type_them(text):
    assert card_text(read_cards(text, "board")) == "AsTh"


@pytest.mark.parametrize(
    ("board", "dead", "words"),
    [
        ("2s7s", None, "board: a board has 0, 3, 4 or 5 cards, not 2"),
        ("2s7s2s", None, "board: card 2s appears twice"),
        ("2s7sJx", None, "board: cannot read 'Jx' in '2s7sJx'"),
        ("2s7sJd", "Jd", "card Jd is both dead and on the board"),
        (None, 7, "dead cards: write cards as text"),
        pytest.param([10**5000], None, "board: write cards as text", id="a number too long to print"),
    ],
)
def test_bad_cards_are_refused_with_their_place(board, dead, words):
    with pytest.raises(InputError, match=words):
        read_board(board, dead)


@given(st.text("AKT1092cdhsS♠ ,-'ſK\0", max_size=10) | st.text(max_size=6))
def test_any_text_is_cards_or_is_refused_in_one_line(text):
    try:
        cards = read_cards(text, "board")
    except InputError as error:
        outcome = "\n" not in str(error)
    else:
        outcome = read_cards(card_text(cards), "board") == cards
    assert outcome


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_is_read_in_any_usual_encoding(encoding):
    text = "A5s–A2s,\u00a0QQ+\r\n"
    assert decode_text(text.encode(encoding)) == text
