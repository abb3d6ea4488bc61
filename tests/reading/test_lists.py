import json
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from runout import InputError
from runout.reading.amounts import Reader
from runout.reading.lists import read_list


def amounts(value, **hints):
    read = Reader()
    items = read_list(read, value, "stacks", most=100, **hints)
    return [read.amount(item, "stacks", stack=999) for item in items], read.notices


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("300,300,80", [300, 300, 80]),
        ("100,100", [100, 100]),
        ("50,100,200", [50, 100, 200]),
        ("150,200,300", [150, 200, 300]),
        ("50,30,20", [50, 30, 20]),
        ("150 300 all-in", [150, 300, 999]),
        ('"$5,000","$3,000",800', [5000, 3000, 800]),
        ("1200,300,40\n500,300\n", [1200, 300, 40, 500, 300]),
        ("80,300,300", [80, 300, 300]),
        ("5000,3000,1500,500", [5000, 3000, 1500, 500]),
        ("300, 300, 80,", [300, 300, 80]),
        ("300 300 80", [300, 300, 80]),
        ("[300, 0, 80]", [300, 0, 80]),
        ("200,0,100,0", [200, 0, 100, 0]),
        ("12.5,7.5", [12.5, 7.5]),
        ("10 bb, 2.5 bb", [10, 2.5]),
        ("10bb 20bb", [10, 20]),
        ("$1,200,$800", [1200, 800]),
        ("$50,30,20", [50, 30, 20]),
        ("$5,000 $3,000", [5000, 3000]),
        ("5 000; 3 000", [5000, 3000]),
        ("11 000,19 500", [11000, 19500]),
        ("27,400 €,20,900 €", [27400, 20900]),
        ("0,5; 1,5", [0.5, 1.5]),
        ("300\r\n200\r\n", [300, 200]),
        (",,\r\n300,200,80\r\n,,\r\n50\r\n", [300, 200, 80, 50]),
        ("5.000E+03; 1,500E+03", [5000, 1500]),
        (["$1,200", 5], [1200, 5]),
        (np.array([3, 2]), [3, 2]),
        (7, [7]),
    ],
)
def test_lists(typed, numbers):
    assert amounts(typed) == (numbers, [])


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("5,000;3,000", [5000, 3000]),
        ("5,000, 3,000", [5000, 3000]),
        ("5,000 3,000", [5000, 3000]),
        ("300,200,80, 50", [300, 200, 80, 50]),
        ("300, 200,80", [300, 200, 80]),
        ("12,5, 7,5", [12, 5, 7, 5]),
        ("300,300\n80,50", [300, 300, 80, 50]),
        ("12\u202f500\n7\u00a0250", [12500, 7250]),
        ('"5,000"\r\n800\r\n', [5000, 800]),
        ("55,200, 130,100", [55200, 130100]),
        ("125,500\n31,200\n800", [125500, 31200, 800]),
    ],
)
def test_lists_with_two_kinds_of_separator(typed, numbers):
    assert amounts(typed)[0] == numbers


@pytest.mark.parametrize(
    ("typed", "hints", "spellings"),
    [
        ("5,000,3,000", {}, "'5000; 3000' or '5; 000; 3; 000'"),
        ("5,000", {}, "'5000' or"),
        ("5 000 3 000", {}, "'5000; 3000' or"),
        ("12,050,800", {}, "'12050800' or"),
        ("1,500,2,500", {}, "'1500; 2500' or '1; 500; 2; 500'"),
        ("25,500,31,200", {}, "'25500; 31200' or '25; 500; 31; 200'"),
        ("$12,500,7,250", {}, "'$12500; 7250' or"),
        ("391 900, 350 600", {}, "'391900; 350600' or '391; 900; 350; 600'"),
        ("3 510 2 200", {}, "'3510; 2200' or '3; 510; 2; 200'"),
        ("10,8\n5,3", {}, "'10.8; 5.3' or '10; 8; 5; 3'"),
        ("2,5x", {"least": 3, "decimals": True}, "'2.5x' or '2; 5x'"),
        ("7,5%", {"least": 3, "decimals": True}, "'7.5%' or '7; 5%'"),
        ("100,200, 300", {}, "'100200; 300' or '100; 200; 300'"),
        ("100,200\n300,400", {}, "'100200; 300400' or '100; 200; 300; 400'"),
        ("45,500, 31,200", {"least": 20}, "'45500; 31200' or"),
        ("500,900", {"least": 600}, "'500900' or '500; 900'"),
        ("1,500,900", {"least": 20}, "'1500900' or '1; 500; 900'"),
        ("1,500,000,125,500", {"least": 20}, "'1500000125500' or '1500000; 125500'"),
        ("5,000,800", {"least": 20}, "'5000800' or '5000; 800'"),
        ("250,000,100,000", {"least": 20}, "'250000100000' or '250000; 100000'"),
        ("4,5", {"least": 0.2, "decimals": True}, "'4.5' or '4; 5'"),
        ("7,50 €", {"least": 0.2, "decimals": True}, "'7.50 €' or '7; 50 €'"),
    ],
)
def test_what_nothing_settles_is_refused_with_both_spellings(typed, hints, spellings):
    with pytest.raises(InputError, match=re.escape(spellings)):
        amounts(typed, **hints)


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("12 500\n7 250", [12500, 7250]),
        ("4 350,4 650", [4350, 4650]),
        ("8,5\n10\n7,5", [8.5, 10, 7.5]),
        ("9 7,5 19", [9, 7.5, 19]),
        ("20, 14,5", [20, 14, 5]),
        ("100 200\n300 400", [100, 200, 300, 400]),
        ("4 700 1 720 851", [4, 700, 1, 720, 851]),
    ],
)
def test_the_likelier_of_two_readings_gets_a_notice(typed, numbers):
    read, [notice] = amounts(typed)
    assert (read, f"as {len(numbers)} amounts" in notice) == (numbers, True)


def test_repeated_flags_are_never_joined(cli):
    icm = json.loads(
        cli("icm", "--stacks", "25,500", "--stacks", "31,200", "--payouts", "70,30", "--json").out
    )
    assert icm["stacks"] == [25500, 31200]
    river = ("spot", "9h8h", "AsKd", "--board", "Kh7h2c3s4d", "--pot", "20000", "--json")
    actions = json.loads(cli(*river, "--raise-to", "500", "--raise-to", "900").out)["actions"]
    assert {action["amount"] for action in actions.values()} == {0, 500, 900}


@pytest.mark.parametrize("typed", ["2,500,800", "5,100,250", "31,200"])
def test_a_list_that_might_hold_thousands_gets_a_notice(typed):
    numbers, notices = amounts(typed)
    assert numbers == [int(piece) for piece in typed.split(",")]
    assert "put a semicolon between" in notices[0]


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("1,200", [1200]),
        ("$12,100", [12100]),
        ("0,5", [0.5]),
        ("50,100", [50, 100]),
        ("1 000", [1000]),
        ("25,000", [25000]),
        ("2 350 €", [2350]),
        ("1,500,000", [1500000]),
        ("20,300", [20, 300]),
        ("$150,200", [150, 200]),
        ("5\t100", [5, 100]),
        ("45,500\n31,200\n800", [45500, 31200, 800]),
    ],
)
def test_where_one_amount_will_do(typed, numbers):
    assert amounts(typed, least=20)[0] == numbers


@pytest.mark.parametrize(
    "value", [None, "", [], {1: 2}, {1, 2}, "1,,2", ",300,80", '"1,2', [[1, 2]], range(10**12), "1," * 9999]
)
def test_bad_lists(value):
    with pytest.raises(InputError, match=r"^stacks: "):
        amounts(value)


@given(st.text('0123456789,.;$%/ -ekbx\n"', max_size=14))
def test_any_text_is_read_or_refused(text):
    try:
        numbers, _ = amounts(text, least=20)
    except InputError:
        return
    assert all(0 <= number <= 1e15 for number in numbers)


@given(st.lists(st.integers(0, 999) | st.integers(0, 10**6), min_size=1, max_size=10), st.sampled_from(", "))
def test_a_plain_list_of_the_length_wanted_is_read_as_it_stands(numbers, separator):
    assert amounts(separator.join(map(str, numbers)), length=len(numbers)) == (numbers, [])


@given(st.lists(st.integers(0, 10**7), min_size=2, max_size=10), st.sampled_from([";", "; ", "\t", ",$"]))
def test_thousands_between_plain_separators_are_read_back(numbers, separator):
    assert amounts("$" + separator.join(f"{number:,}" for number in numbers))[0] == numbers


def test_one_notice_serves_a_whole_list():
    assert amounts("5.000;3.000;2.000")[1] == ["stacks: read '5.000' as 5, not 5000"]


def test_a_bad_item_is_named_among_thousands():
    with pytest.raises(InputError, match="cannot read 'abc'"):
        amounts("5,000; abc")
