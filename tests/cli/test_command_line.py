import json

import pytest

from runout.cli.app import PANELS


def answer(cli, line):
    run = cli(*line.split(), "--json")
    assert run.status == 0, run.err
    return json.loads(run.out), run.err


@pytest.mark.parametrize(
    "line",
    [
        "equity AsKs QhQd --board 2s7sJd --dead 2c --dead 3c --dead 4c",
        "equity AsKs QhQd --board 2s 7s Jd --dead 2c 3c 4c",
        "equity AsKs QhQd --board=2s, 7s, Jd -d 2c3c 4c",
        "equity As Ks vs Qh Qd -b 2s7s -b Jd -d 2c3c4c",
    ],
)
def test_cards_need_no_quotes_and_none_is_dropped(cli, line):
    result, notes = answer(cli, line)
    assert [player["hand"] for player in result["players"]] == ["AsKs", "QhQd"]
    assert (result["board"], result["dead"], result["outcomes"], notes) == ("2s7sJd", "2c3c4c", 861, "")


def test_loose_dead_cards_do_not_join_the_range(cli):
    assert answer(cli, "range AA --dead As 3c 4c")[0]["combos"] == 3


def test_loose_cards_before_the_hands_get_a_notice(cli):
    result, notes = answer(cli, "equity --board 2s 7s Jd AsKs QhQd")
    assert result["board"] == "2s7sJd"
    assert "--board is read as '2s 7s Jd'" in notes


def test_the_help_opens_with_the_three_calculators(cli):
    first_words = [line.strip("│| ").partition(" ")[0] for line in cli("--help").out.splitlines()]
    assert [word for word in first_words if word in PANELS][:3] == ["equity", "pot-odds", "fold-equity"]


def test_a_bare_command_points_to_its_help(cli):
    assert cli("pot-odds").err.endswith("; `runout pot-odds --help` has an example\n")


@pytest.mark.parametrize("name", PANELS)
def test_each_help_has_an_example(cli, name):
    run = cli(name, "--help")
    assert run.status == 0
    assert f"Example: runout {name}" in run.out
    assert run.out.partition("Example: ")[2].split("\n")[1].strip() == ""  # on one line


def test_the_help_explains_each_argument_and_shows_its_default(cli):
    shown = cli("spot", "--help").out
    assert "Your cards, such as AsKs." in shown
    assert " [default: auto]" in shown


@pytest.mark.parametrize("line", ["equty", "equity AsKs QhQd --bord 2s7sJd", "equity AsKs QhQd --board"])
def test_a_mistyped_line_exits_2(cli, line):
    run = cli(*line.split())
    assert (run.status, run.out) == (2, "")


@pytest.mark.parametrize(
    "board", [["2s7sJd"], ["2s 7s Jd"], ["2s,7s,Jd"], ["2s, 7s, Jd, 3c, 4c"], ["2s", "7s", "Jd", "3c"]]
)
def test_a_board_among_the_players_gets_a_hint(cli, board):
    assert "--board" in cli("equity", "AsKs", "QhQd", *board).err
    assert not cli("equity", "As", "Ks", "Qh", "Qd").err
