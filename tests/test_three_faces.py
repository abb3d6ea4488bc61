"""Python, the command line and HTTP give the same answer, and the same words for the same bad input."""

import json

import httpx
import pytest
from serving import runout_serve

import runout
from runout.cli.app import PANELS
from runout.ranges.report import range_report

HANDS = {"players": ["AsKs", "QQ+"], "board": "2s7sJd9c", "dead": "3c"}
EFFORT = {"method": "auto", "precision": "0.01", "seed": "1", "threads": "1"}
RAKE = {"rake": "5%", "rake_cap": "3"}
ICM = {"stacks": "5000,3000,1500", "payouts": "70,30"}
GOOD = {
    "equity": HANDS | EFFORT | {"by": "equity"},
    "outs": HANDS | EFFORT | {"by": "equity", "clean_at": "80%"},
    "next-card": HANDS | EFFORT,
    "heat-map": HANDS | EFFORT,
    "draws": {"hand": "9h8h", "board": "Kh7h2c", "dead": "3c"},
    "rank": {"cards": "AsKsQsJs9d"},
    "range": {"text": "QQ+", "board": "2s7sJd", "dead": "3c"},
    "hits": {"range": "QQ+", "board": "2s7sJd", "dead": "3c", "keep": "overpair"},
    "flops": {"range": "JTs", "dead": "3c", "keep": "flush"},
    "flop-report": {"players": ["AA", "KK"], "dead": "3c3d3h3s", "threads": "1"},
    "starter-ranges": {},
    "pot-odds": {"pot": "100", "bet": "50%", "outs": "9", "to_come": "1", "unseen": "46"} | RAKE,
    "fold-equity": {"pot": "100", "bet": "50", "equity": "20%", "fold_frequency": "0.4"} | RAKE,
    "spot": {"hand": "9h8h", "villain": "AK,77", "board": "Kh7h2c", "pot": "100", "bet": "50", "stack": "300"}
    | {"raise_to": "300", "continue_range": "77", "next_bet": "0.75"}
    | RAKE,
    "all-in": HANDS | EFFORT | {"stacks": "300,80", "pot": "10"},
    "solve-flops": {
        "oop": "AA,33",
        "ip": "KK",
        "pot": "100",
        "stack": "50",
        "bets": "50%",
        "flops": "Qs9h7d",
    },
    "icm": ICM,
    "icm-call": {"hand": "AsKd", "villain": "22+"} | ICM,
    "solve": {
        "oop": "AA,33",
        "ip": "KK",
        "board": "Qs9h7d4c2s",
        "pot": "100",
        "stack": "300",
        "line": "check",
    }
    | {"bets": "50%", "raises": "3x", "most_raises": "1", "accuracy": "1%"}
    | RAKE,
    "drill": {"kind": "outs", "level": "2", "seed": "1", "answer": "9"},
    "push-fold": {"stacks": "10,8", "blinds": "1/2", "ante": "0.25", "payouts": "70,30", "lock": "BB=22+"},
    "preflop": {"stacks": "40,30", "blinds": "1/2", "opens": "2.2", "line": "raise 4.4"},
    "preflop-tables": {},
    "push-fold-chart": {"ante": "0.1", "deepest": "2"},
    "enter": {"blinds": "1/3", "seats": "6", "seat": "BB", "cards": "9h8h", "date": "2024-03-31"} | RAKE,
    "bankroll": {"win_rate": "5", "sd": "100", "bankroll": "3000"},
}
POSITIONAL = {"kind", "players", "cards", "text", "range", "hand", "villain", "oop", "ip"}
BAD = ["zz", "nan", "inf", "-1e99", "AsAs", "<b>'\"é"]


@pytest.fixture(scope="module")
def client():
    with runout_serve() as served, httpx.Client(base_url=served.url, trust_env=False, timeout=60) as client:
        yield client


def in_python(command, arguments):
    named_apart = {"range": range_report, "preflop": runout.solve_preflop, "enter": runout.enter_hand}
    return (named_apart.get(command) or getattr(runout, command.replace("-", "_")))(**arguments)


def command_line(command, arguments):
    positional = set() if command == "enter" else POSITIONAL
    flags = [
        f"--{name.replace('_', '-')}={value}" for name, value in arguments.items() if name not in positional
    ]
    given = [value for name, value in arguments.items() if name in positional]
    return [command, "--json", *flags, "--", *(arguments.get("players") or given)]


def test_every_calculator_is_covered():
    on_files = {"import", "stats", "hands", "hand", "export", "delete", "restore", "forget"}
    on_files |= {"tournaments", "add-result", "practice", "mark"}
    assert PANELS.keys() - GOOD.keys() == {"review", "batch", "serve"} | on_files


@pytest.mark.parametrize("command", GOOD)
def test_the_same_answer(command, cli, client):
    answer = in_python(command, GOOD[command]).to_dict()
    assert json.loads(cli(*command_line(command, GOOD[command])).out) == answer
    assert client.post(f"/api/{command}", json=GOOD[command]).json() == answer


@pytest.mark.slow
@pytest.mark.parametrize(("command", "name"), [(command, name) for command in GOOD for name in GOOD[command]])
def test_the_same_words(command, name, cli, client):
    for bad in BAD:
        arguments = GOOD[command] | {name: ["AsKs", bad] if name == "players" else bad}
        with pytest.raises(runout.InputError) as error:
            in_python(command, arguments)
        assert cli(*command_line(command, arguments)) == (2, "", f"runout: error: {error.value}\n")
        response = client.post(f"/api/{command}", json=arguments)
        assert (response.status_code, response.json()) == (422, {"error": str(error.value)})


@pytest.mark.parametrize("command", PANELS)
def test_each_help_has_an_example(command, cli):
    assert f"Example: runout {command}" in cli(command, "--help").out
