"""However a table spreads the board over its columns, all of it is used, or an error names the column."""

import shutil
from pathlib import Path

import pytest
from spot_tables import numbers, run_batch

from runout import equity_table

CASES = Path(__file__).parents[1] / "cases" / "tables"
# AsKs against QhQd on 2s 7s Jd, then 3c (nine spades, three aces, three kings), then 4d.
FLOP, TURN, RIVER = 539 / 990, 15 / 44, 0


def answer(cells):
    return equity_table([{"hero": "AsKs", "villain": "QhQd", **cells}])[0]


@pytest.mark.parametrize(
    ("name", "equities"),
    [
        ("board-turn.csv", [RIVER]),
        ("board-flop.csv", [TURN]),
        ("flop123.csv", [RIVER]),
        ("mixed.jsonl", [FLOP] * 2),
    ],
)
def test_files(cli, tmp_path, name, equities):
    result = run_batch(cli, Path(shutil.copy(CASES / name, tmp_path)))
    assert (numbers(result, "equity1"), result.err) == (pytest.approx(equities), "")


@pytest.mark.parametrize(
    ("cells", "equity"),
    [
        ({"board": "2s7sJd", "Turn Card": "3c"}, TURN),
        ({"board": "2s7sJd3c", "river": "4d"}, RIVER),
        ({"board": "2s7sJd3c4d", "flop": "Jd 7s 2s", "turn": "3c", "river": "4d"}, RIVER),
        ({"board": "2s7sJd", "flop": "2s7sJd", "turn": "2s7sJd3c"}, TURN),
        ({"Board 1": "2s", "Board 2": "7s", "Board 3": "Jd", "Board 4": "3c", "Board 5": ""}, TURN),
        ({"flop_card_3": "Jd", "flop_card_1": "2s", "flop_card_2": "7s"}, FLOP),
        ({"board": "2s7sJd", "flop texture": "two-tone", "saw_flop": True, "flop again": "2s7sJd"}, FLOP),
        ({"board": "2s7sJd", "shown": "9h9d9c"}, FLOP),
    ],
)
def test_every_board_column_is_used(cells, equity):
    assert answer(cells)["equity1"] == pytest.approx(equity)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"board": "2s7sJd3c", "turn": "4d"}, "'turn' has 4d where another has 3c"),
        ({"board": "2s7sJd", "Flop": "2s7sJh"}, "'Flop' has 2s7sJh where another has 2s7sJd"),
        ({"board": "2s7sJd", "river": "4d"}, "the turn is empty, but the column 'river' is not"),
        ({"turn": "3c"}, "the flop lacks a card, but the column 'turn'"),
        ({"flop1": "2s", "flop2": "", "flop3": "Jd", "turn": "3c"}, "the column 'flop3'"),
        ({"board": "2s7sJd", "turn": "3x"}, "turn: cannot read '3x'"),
        ({"board": "2s7sJd", "turn": "7s"}, "7s appears twice"),
        ({"board": "2s7sJd", "4th street": "3c"}, "'4th street' looks like cards of the board"),
        ({"board": "2s7sJd", "trun": "3c"}, "'trun' looks like"),
        ({"mesa": "2s 7s Jd"}, "'mesa' looks like"),
    ],
)
def test_a_column_that_cannot_be_used_is_named(cells, words):
    row = answer(cells)
    assert row["equity1"] is None
    assert words in row["error"]


def test_a_street_column_of_notes_is_left_out_with_a_notice():
    row = answer({"board": "2s7sJd3c", "turn": "check-raise"})
    assert row["equity1"] == pytest.approx(TURN)
    assert row["notices"] == "turn: 'check-raise' is not cards, so it is not read"
