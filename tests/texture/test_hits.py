import json
import re

import pytest
import slow_classes
from range_terms import spell_out

from runout import InputError, Range, hits
from runout.cards import read_board
from runout.texture.keep import read_continuing

BOARD = "Kh7h2c"
# On that board: 3 sets, 6 overpairs, 12 top pairs, 6 middle pairs at half weight, 4 of AQs and 4 of 98s.
VILLAIN = "77,AA,AK,QQ:0.5,AQs,98s"


def test_a_count_by_hand():
    result = hits(VILLAIN, board=BOARD)
    counts = {row.name: row.combos for row in result.made + result.draws if row.combos}
    assert result.combos == 32
    assert counts == {
        "set": 3,
        "overpair": 6,
        "top pair": 12,
        "middle pair": 3,
        "ace high": 4,
        "nothing": 4,
        "flush draw": 2,
        "nut flush draw": 1,
        "backdoor flush draw": (3 + 3 + 1.5) + 3,  # AA, AK and QQ with a heart; AcKc, AcQc and 9c8c
        "backdoor straight draw": 4 + 4,
    }
    top_pair = next(row for row in result.made if row.name == "top pair")
    assert (top_pair.share, top_pair.or_better) == (12 / 32, 21 / 32)


@pytest.mark.parametrize("board", ["Kh 7h 2c", "9s 9d 8s Ts", "Ah Kh Qh Jh Td"])
def test_each_row_lists_the_combos_that_the_slow_classifier_gives(board):
    hands = Range("random:0.25,22+,Axs")
    result = hits(hands, board=board, dead="3d")
    live = {
        combo: w for combo, w in hands.weights.items() if not {combo[:2], combo[2:]} & {*board.split(), "3d"}
    }
    held = {combo: slow_classes.classes([combo[:2], combo[2:]], board.split()) for combo in live}
    for row in result.made + result.draws:
        assert row.weights == {combo: weight for combo, weight in live.items() if row.name in held[combo]}
    assert sum(row.combos for row in result.made) == result.combos == sum(live.values())


@pytest.mark.parametrize(
    ("keep", "means"),
    [
        ("top pair or better, or any flush draw", "77,AA,AK,AhQh,9h8h"),
        ("Top Pair+ or flush draws.", "77,AA,AK,AhQh,9h8h"),
        ("at least an overpair; NFD", "77,AA,AhQh"),
        (["set", "middle pair"], "77,QQ:0.5"),
        ("sets and overpairs", "77,AA"),
        ("sets, overpairs, and draws", "77,AA,AhQh,9h8h"),
        ("better than top pair", "77,AA"),
        ("worse than a pair", "AQs,98s"),
        ("no pair", "AQs,98s"),
        ("any pair", "AA,AK,QQ:0.5"),
        ("pair or better", "77,AA,AK,QQ:0.5"),
        ("middle pair or worse", "QQ:0.5,AQs,98s"),
        ("overpair with a backdoor flush draw", "AsAh,AhAd,AhAc"),
        ("ace-high + flush draw", "AhQh"),
        ("air without a draw", "9s8s,9d8d,9c8c"),
        ("ace high with no backdoor flush draw, set", "AsQs,AhQh,AdQd,77"),
        ("top pair or better except sets", "AA,AK"),
        (["pair except middle pair", "flush draw"], "AA,AK,AhQh,9h8h"),
        (["middle pair", "", "pair or better except middle pair or set"], "AA,AK,QQ:0.5"),
        (["pair", "set", "except overpair"], "77,AK,QQ:0.5"),
        ("sets plus overpairs", "77,AA"),
        ("ace high plus flush draw", "AhQh"),
        ("everything except a made hand or a draw", "AsQs,AdQd,AcQc,9s8s,9d8d,9c8c"),
    ],
)
def test_a_filter_keeps_what_it_says(keep, means):
    result = hits(VILLAIN, board=BOARD, keep=keep)
    expected = {combo: w for combo, w in spell_out(means).items() if not re.search("Kh|7h|2c", combo)}
    assert result.kept.weights == Range(result.kept.text).weights == expected
    assert Range(result.kept.short_text).without(BOARD).weights == expected
    assert result.kept.share == sum(expected.values()) / 32
    assert result.notices == ()


@pytest.mark.parametrize(
    ("keep", "kept", "notice"),
    [
        ("ace high and a flush draw", "AhQh", "'and' is read as both at once"),
        ("sets and flush draws", "77,AhQh,9h8h", "'and' is read as either"),
        ("top pair or better plus flush draws", "77,AA,AK,AhQh,9h8h", "'plus' is read as either"),
        ("top pair+ + flush draws", "77,AA,AK,AhQh,9h8h", "'+' is read as either"),
        ("flush or straight draw", "AhQh,9h8h", "read as two draws"),
    ],
)
def test_words_with_two_meanings_come_with_a_notice(keep, kept, notice):
    result = hits(VILLAIN, board=BOARD, keep=keep)
    assert Range(result.kept.short_text) == Range(kept)
    assert notice in result.notices[0]


def test_a_board_that_plays_is_pointed_out():
    result = hits("AA,77", board="2c3c4c5d6d")
    assert {row.name: row.combos for row in result.made if row.combos} == {"straight": 6, "nothing": 6}
    assert "the board is a straight" in result.notices[0]


def test_each_notice_names_its_argument():
    result = hits("T9s+", board="2c3c4c5d6d", keep="sets")
    assert result.notice_fields == ("range", "keep", "board")
    assert json.loads(json.dumps(result.to_dict()))["notices"] == list(result.notices)


@pytest.mark.parametrize("keep", ["flushes or full houses", "top pair or better with a flush draw"])
def test_a_filter_that_keeps_nothing_says_so(keep):
    result = hits(VILLAIN, board=BOARD, keep=keep)
    assert result.kept.combos == 0
    assert "keeps no hand" in result.notices[-1]


def test_an_opponents_known_hand_is_removed():
    result = hits("77+,ATs+,KQ,98s", board=BOARD, against=["AsKd", "QQ+", ""], keep="set")
    counts = {row.name: row.combos for row in result.made}
    # Sets: three of 77, and KsKc. Overpairs: three of AA. Top pairs: AcKc, and two kings with four queens.
    assert (counts["set"], counts["overpair"], counts["top pair"]) == (4, 3, 9)
    assert (result.against, result.kept.combos, result.kept.short_text) == ("AsKd", 4, "KK,77")


@pytest.mark.parametrize(
    ("text", "means"), [("top pair+", "AA,KK,77,22,K*,72"), ("Sets", "KK,77,22"), ("QQ+:0.5", "QQ+:0.5")]
)
def test_the_hands_that_continue_are_a_range_or_words(text, means):
    weights, _ = read_continuing(text, read_board(BOARD)[0], "continue range", "continue_range")
    assert Range.from_array(weights).without(BOARD) == Range(means).without(BOARD)


@pytest.mark.parametrize(
    ("text", "board", "message"),
    [
        ("top piar+", BOARD, "did you mean 'top pair'"),
        ("QQ+,AKx", BOARD, "cannot read 'AKx'"),
        ("pairs", BOARD, "'one pair' for the made hand, or 22+"),
        ("top pair+", "", "needs a board"),
    ],
)
def test_continuing_hands_that_cannot_be_read(text, board, message):
    with pytest.raises(InputError, match=f"^calls: .*{re.escape(message)}") as error:
        read_continuing(text, read_board(board)[0], "calls", "field")
    assert error.value.field == "field"


@pytest.mark.parametrize("command", [["flops"], ["hits", "--board", BOARD, "--json"]])
def test_two_ranges_are_not_joined_without_a_word(cli, command):
    assert "'AA' and 'KK' are joined into one range" in cli(*command, "AA", "KK").err
    assert cli(*command, "AA,", "KK").err == cli(*command, "As", "Ad").err == ""


def test_the_kept_range_goes_on_to_the_next_street():
    flop = hits(VILLAIN, board=BOARD, keep="overpair or flush draw")
    turn = hits(flop.kept.text, board=BOARD + "3h")
    assert {row.name: row.combos for row in turn.made if row.combos} == {"flush": 2, "overpair": 6}


@pytest.mark.parametrize(
    ("arguments", "field", "message"),
    [
        ({"board": None}, "board", "give 3, 4 or 5 cards"),
        ({"dead": "Kh"}, "dead", "both dead and on the board"),
        ({"range": "AKx"}, "range", "cannot read 'AKx'"),
        ({"range": "AA:0"}, "range", "the range is empty"),
        ({"range": "KhQh"}, "range", "every combo of the range is blocked"),
        ({"keep": "top piar"}, "keep", "cannot read 'top piar'; did you mean 'top pair'?"),
        ({"keep": "monsters"}, "keep", "the classes are straight flush, quads"),
        ({"keep": "top pair+ flush draw"}, "keep", "cannot read"),
        ({"keep": "gutshot or better"}, "keep", "'gutshot' is a draw"),
        ({"keep": " , "}, "keep", "name the hands"),
        ({"keep": "set except"}, "keep", "name the hands"),
        ({"against": "KhQd"}, "against", "card Kh is already in use"),
        ({"keep": 5}, "keep", "write it as text"),
        ({"keep": "set," * 300}, "keep", "at most 1,000 characters"),
    ],
)
def test_bad_input(arguments, field, message):
    with pytest.raises(InputError, match=re.escape(message)) as error:
        hits(**{"range": VILLAIN, "board": BOARD} | arguments)
    assert error.value.field == field


def test_the_command(cli):
    arguments = ("hits", VILLAIN, "--board", BOARD, "--keep", "set", "--keep", "nut flush draw")
    lines = cli(*arguments).out.splitlines()
    assert ["top", "pair", "12", "37.50%", "65.62%"] in [line.split()[:5] for line in lines]
    assert lines[-2:] == ["Keeping set, nut flush draw: 4 combos, 12.50%", "77,AhQh"]
    answer = json.loads(cli(*arguments, "--json").out)
    assert answer == hits(VILLAIN, board=BOARD, keep="set, nut flush draw").to_dict()
