import json
import re
from pathlib import Path

import pytest
from oracle import DECK
from range_terms import ALL_COMBOS, spell_out

from runout import InputError, Range
from runout.ranges.hands import PLAIN_WORDS, read_word

CASE_FILE = Path(__file__).parents[1] / "cases" / "ranges.jsonl"
CASES = [json.loads(line) for line in CASE_FILE.read_text(encoding="utf-8").splitlines()]

# The case file gives each cause in its own words. These are ours.
OUR_WORDS = {
    "the same card twice": "card As appears twice",
    "one card is no hand; Ks* is any hand that holds it": "one card is no hand; Ks* is any hand",
    "the two ends share neither the top card nor the gap": "share neither the top card",
    "unclear; offer KQs-K2s and KQs-32s": "write KQs-K2s (the kicker) or KQs-32s",
    "percent and fraction are mixed": "percent and fraction weights are mixed",
    "a weight is a number from 0 to 1": "a weight is a finite number from 0 to 1",
    "a weight above 100%": "is above 100%",
    "a decimal comma; write 0.5": "decimal comma, write 0.5",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"]))
def test_case_file(case):
    if "error" in case:
        with pytest.raises(InputError, match=re.escape(OUR_WORDS.get(case["error"], case["error"]))):
            Range(case["text"])
        return
    hands = Range(case["text"])
    assert hands.combos == pytest.approx(case["combos"], rel=1e-12)
    assert bool(hands.notices) == case.get("notice", False)
    if "means" in case:
        assert hands.weights == spell_out(case["means"])


@pytest.mark.parametrize(
    ("text", "means"),
    [
        # Words that could be read two ways
        ("AS KS", "AsKs"),
        ("ASKS", "AsKs"),
        ("As,Ks Qh;Qd", "AsKs,QhQd"),
        ("As Ks:0.5", "AsKs:0.5"),
        ("10s 9s", "Ts9s"),
        ("109s", "T9s"),
        ("1010", "TT"),
        ("1010-99", "TT,99"),
        ("210o", "T2o"),
        ("33- 55", "33,22,55"),
        ("22 - 44", "22,33,44"),
        ("AA:1,22,89", "AA,22,98"),
        ("AA:0,75s", "75s"),
        ("KK:0.5,AA:0,22", "KK:0.5,22"),
        ("22,33,44,55,66,77,88,99,89,78,67,56,AK", "22,33,44,55,66,77,88,99,98,87,76,65,AK"),
        # Runs
        ("KK-AA", "AA,KK"),
        ("AQ-AK", "AK,AQ"),
        ("KhKd+", "KhKd,AhAd"),
        ("QdAh+", "AhQd,AhKd"),
        ("Ah3h-", "Ah3h,Ah2h"),
        ("32s-", "32s"),
        ("4xo", "43o,42o"),
        ("AKs,KQs+", "AKs,KQs"),
        # PokerStove and Equilab
        ("{ KK+, AQs+ }", "AA,KK,AKs,AQs"),
        ("100:AA,75:88", "AA,88:0.75"),
        ("75:88,50:AKs", "88:0.75,AKs:0.5"),
        ("50:99", "99:0.5"),
        ("99:KK+,AKs,25:33-22", "AA:0.99,KK:0.99,AKs:0.99,33:0.25,22:0.25"),
        ("AA,12.5:As Ks,0:KK", "AA,AsKs:0.125"),
        # Flopzilla and GTO+
        ("AA-KK,[50]AKs-AQs,AhJh[/50],[25.00]99[/25]", "AA,KK,AKs:0.5,AQs:0.5,AhJh:0.5,99:0.25"),
        ("[50]AA[/50][0.5]KK[/0.5]", "AA:0.5,KK:0.005"),
        ("[99]88[/99]", "88:0.99"),
        ("[57.7%] AA [/57.7%]", "AA:0.577"),
        # PioSOLVER and GTO Wizard
        ("AA:1.0,KK:0.0,99:1,88:.5,AKs:5E-1", "AA,99,88:0.5,AKs:0.5"),
        ("2d2c: 0,2h2c: 1,\n2h2d: 0.25\n", "2h2c,2h2d:0.25"),
        ("AhKh: 0.5 AdKd: 1", "AhKh:0.5,AdKd"),
        ("99:50 %,88:75%", "99:0.5,88:0.75"),
        # ProPokerTools
        ("AxAy", "AA"),
        ("QyJx", "QJo"),
        ("(AA,KK)@50,QQ", "AA:0.5,KK:0.5,QQ"),
        ("JJ+!KK!QQ", "AA,JJ"),
        ("JJ+ ! (KK,QQ)", "AA,JJ"),
        ("QQ+ AKs !KK", "AA,QQ,AKs"),
        ("QQ+,!KK,KK@50", "AA,QQ,KK:0.5"),
        ("(QQ+!KK)@50", "AA:0.5,QQ:0.5"),
        ("AKs!As*!*Kh", "AdKd,AcKc"),
        ("KK,(QQ+,!KK)", "AA,KK,QQ"),
        # eval7
        ("AA, 80%(KK, AKs), .5(QQ)", "AA,KK:0.8,AKs:0.8,QQ:0.5"),
        ("TT,99,40%(AKs)", "TT,99,AKs:0.4"),
        # What comes along with a paste
        ("\ufeffAA,\u00a0KK\t\u200bQQ", "AA,KK,QQ"),
        ("A♠\ufe0fK♠\ufe0f", "AsKs"),
        ("10♥ 9♥", "Th9h"),
        ("ＡＡ，ＫＫ", "AA,KK"),
        ('"AA,KK"', "AA,KK"),
        ("['AA', 'AKs']", "AA,AKs"),
        ('{"AA": 1, "99": 0.5}', "AA,99:0.5"),
        ("AA\rKK\u2028QQ", "AA,KK,QQ"),
    ],
)
def test_reads_without_a_notice(text, means):
    hands = Range(text)
    assert hands.weights == spell_out(means)
    assert hands.notices == ()


@pytest.mark.parametrize(
    ("text", "means", "notice"),
    [
        ("KQs+", "KQs,AKs", "some tools read it as KQs alone"),
        ("KhQd+", "KhQd,AhKd", "connectors AhKd-KhQd"),
        ("AxQx+", "AKs,AQs", "read as suited"),
        ("AA:100,88:75", "AA,88:0.75", "read as percent"),
        ("AA:1.5", "AA:0.015", "read as percent"),
        ("AKs:0.5,AsKs", "AKs:0.5,AsKs", "AsKs is named twice"),
        ("QQ+,KK:0", "AA,QQ", "KK is named twice"),
        ("KK,QQ+!KK", "AA,KK,QQ", "KK is still in the range"),
        ("0.5%, AA", "AA", "'0.5%' is read as a label"),
        ("9% KK+ AKs", "AA,KK,AKs", "the hands after it make 1.2%"),
        ("9%,KK+ AKs", "AA,KK,AKs", "read as a label"),
        ("0.9%,AKo", "AA,KK,AKo", "12 combos"),
        ("22,0.9%", "AA,KK,22", "12 combos"),
        ("0.9%, 76s", "AA,KK,76s", "equity against three random hands"),
        ("0.9%, 76s, 65s", "AA,KK,76s,65s", "12 combos, 0.9% of all hands"),
        ("0.9%\n76s\n65s", "AA,KK,76s,65s", "12 combos"),
        ("0.9% !AA", "KK", "12 combos"),
    ],
)
def test_points_out_a_choice(text, means, notice):
    hands = Range(text)
    assert hands.weights == spell_out(means)
    assert len(hands.notices) == 1
    assert notice in hands.notices[0]


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("Kx+", lambda c: c[0] in "AK" and c[0] != c[2]),
        ("Qxs+", lambda c: c[0] in "AKQ" and c[1] == c[3]),
        ("2x+", lambda c: c[0] != c[2]),
        ("7*", lambda c: "7" in c),
        ("*7h", lambda c: "7h" in c),
        ("Kh*h", lambda c: "Kh" in c and c[1] == c[3]),
        ("*h*h", lambda c: c[1] == c[3] == "h"),
        ("*!A*", lambda c: "A" not in c),
        ("Any Two", lambda c: True),
        ("100.0%, Any two", lambda c: True),
        ("36.7%, 22+ Ax Kx+ Q2s+", lambda c: c[0] in "AK" + c[2] or (c[0] == "Q" and c[1] == c[3])),
    ],
)
def test_wild_cards(text, holds):
    assert Range(text).weights == {combo: 1 for combo in ALL_COMBOS if holds(combo)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ,;\n", "the range is empty"),
        ("()", "the range is empty"),
        ("QQ+,AKx", "cannot read 'AKx' in 'QQ+,AKx'; write AKs (suited), AKo (offsuit) or AK (both)"),
        ("AA\nKK\nZZ\nQQ", "cannot read 'ZZ' on line 3"),
        ("AK s", "cannot read 's' in 'AK s'; write it next to its hand"),
        ("QQ +", "write it next to its hand"),
        ("22+ -55", "! takes hands out"),
        ("AK♠", "write a suit after each rank"),
        ("AKhh", "write a suit after each rank, such as AhKh"),
        ("A*s", "suited or a spade"),
        ("KhXh", "as in Kh* or Kh*h"),
        ("AhKx", "name both suits"),
        ("AsKsQhQd", "a Hold'em hand has two cards"),
        ("A\u212a", "cannot read"),
        ("AA:\u0665", "cannot read the weight"),
        ('AA"', "cannot read"),
        ("A", "one rank is no hand"),
        ("2x", "no unpaired hand has a 2 as its top card"),
        ("As Ks Qh", "one card is no hand; Qh*"),
        ("As,QQ,Ks", "one card is no hand; As*"),
        ("As:0.5 Ks", "one card is no hand"),
        ("As AS", "card As appears twice"),
        ("AxAx", "a pair cannot be suited"),
        ("AKs-A2o", "differ in their suits"),
        ("AA-AK", "one end is a pair"),
        ("AKo-", "write AKo-A2o (the kicker) or AKo-32o (connectors)"),
        ("99:88", "write 99:88% for the hand 99, or 88:99% for the hand 88"),
        ("100:AA,KK:50,99:88", "two weights"),
        ("0.5:AA", "a weight before its hands is a percent"),
        ("AA 0.5", "a weight follows a colon"),
        ("AA:", "cannot read the weight in 'AA:'"),
        ("AA:inf", "a weight is a finite number"),
        ("99:-1", "a weight cannot be negative"),
        ("[-5]AA[/-5]", "a weight cannot be negative"),
        ("AA:1e999", "above 100%"),
        ("AA@101", "above 100%"),
        ("AA:0.5:0.5", "cannot read ':'"),
        ("AA:100,KK:1", "mixed"),
        ("AA:0,75", "decimal comma, write 0.75"),
        ("AA:12,5%", "decimal comma, write 12.5"),
        ("32,6%, 22+ Ax", "decimal comma, write 32.6"),
        ("[50,5]AA[/50,5]", "decimal comma, write 50.5"),
        ("AQs (75)", "unclear what the number means"),
        ("22+,A2s+ (15%)", "unclear what the number means"),
        ("[50]AA[/25]", "end it with '[/50]', not '[/25]'"),
        ("AA[/50]", "never opened"),
        ("40%(AA", "end it with ')'"),
        ("[50]AA:0.5[/50]", "two weights"),
        ("!KK", "! takes hands out of those before it"),
        ("QQ+!", "name the hands to take out"),
        ("A*!AK@50", "have no weight"),
        (None, "write a range as text"),
        ([1, 0], "Range.from_array takes"),
        (b"AA", "write a range as text"),
    ],
)
def test_refuses_with_the_cause(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Range(text)


@pytest.mark.parametrize("layout", [" ".join, ",".join, "\r\n".join, lambda words: f"[{', '.join(words)}]"])
def test_a_list_of_numbers_is_in_solver_order(layout):
    order = [DECK[high] + DECK[low] for high in range(52) for low in range(high)]
    assert order[:4] == ["2d2c", "2h2c", "2h2d", "2s2c"]
    weights = [(place + 1) / 2000 for place in range(1326)]
    assert Range(layout([str(weight) for weight in weights])).weights == dict(
        zip(order, weights, strict=True)
    )


def test_a_full_list_is_weights_even_where_each_number_is_a_hand():
    hands = Range(",".join(["75"] * 1326))
    assert hands.combos == 0.75 * 1326
    assert "read as percent" in hands.notices[0]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["1"] * 1325, "1,326 numbers, one for each combo, not 1,325"),
        (["0.5"] * 169, "not 169"),
        (["0,5"] * 1326, "write 0.5, not 0,5"),
        (["1"] * 1325 + ["nan"], "'AsAh:nan'"),
        (["1"] * 1325 + ["-1"], "cannot be negative"),
        (["0.5"] * 1325 + ["50"], "mixed"),
    ],
)
def test_a_faulty_list_of_numbers(words, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Range(" ".join(words))


def test_the_table_of_plain_words_agrees_with_the_grammar():
    for text, mask in PLAIN_WORDS.items():
        assert read_word(text)[:2] == (mask, ""), text


@pytest.mark.parametrize(("text", "span"), [("88- 55", "88-55"), ("QQ+, AJs-\nA8s, KQ", "AJs-A8s")])
def test_a_span_cut_after_its_dash_is_not_read_as_all_the_way_down(text, span):
    with pytest.raises(InputError, match=f"write {span} for a span"):
        Range(text)


@pytest.mark.parametrize("text", ["44- A3s-", "44-, 33, A3s-", "44- A3s A2s", "A3s- 22-44"])
def test_a_downward_dash_may_stand_before_another_term(text):
    assert Range(text) == Range("44,33,22,A3s,A2s")


def test_a_fraction_after_an_at_sign_is_a_percent_with_a_notice():
    hands = Range("AsKs@0.5")
    assert hands.weights == {"AsKs": 0.005}
    assert "under 1%" in hands.notices[0]
    assert not Range("AsKs@0.5%").notices


def test_a_monkersolver_range_gives_frequencies_and_leaves_out_the_evs():
    read = Range("AA\r\n1.0;1500.0\r\nAKs\r\n0.25;-3.5E-4\r\n72o\r\n0.0;-900.0\r\n22\r\n5.0E-1;12.0\r\n")
    assert read == Range("AA,AKs:0.25,22:0.5")


@pytest.mark.parametrize("rest", ["KK", "KK\n1.5;3.0", "AAKK\n1.0;3.0", "KK\nQQ"])
def test_a_damaged_monkersolver_range_is_refused(rest):
    with pytest.raises(InputError, match="MonkerSolver"):
        Range(f"AA\n1.0;1500.0\n{rest}")
