"""Whatever one argument is, a decision gives a whole answer or an InputError."""

import inspect
import json
import math

import numpy as np
import pytest

import runout

QUESTIONS = {
    "pot_odds": {"pot": 100, "bet": 50, "outs": 9, "beaten": 0.1, "implied": 30, "rake": 0.05},
    "fold_equity": {"pot": 100, "bet": 50, "equity": 0.2, "fold_frequency": 0.4, "rake": 0.05},
    "bankroll": {"win_rate": 5, "sd": 100, "bankroll": 3000, "measured_hands": 50_000},
    "icm": {"stacks": [5, 3, 2], "payouts": [70, 30]},
    "icm_call": {"stacks": [5, 3, 2], "payouts": [70, 30], "equity": 0.5},
    "spot": {"hand": "9h8h", "villain": "AK", "board": "Kh7h2c3s", "pot": 100, "bet": 1, "raise_to": 150},
    "all_in": {"players": ["AsKs", "QdQc", "JsTs"], "stacks": [3, 3, 1], "board": "9s5s2d3c"},
}
ODD_VALUES = [
    None,
    True,
    "",
    "?",
    {},
    [],
    [None],
    b"1",
    object(),
    10**400,
    math.nan,
    -math.inf,
    np.zeros((2, 2)),
]
EXTREMES = [0, -1, 1, 1e-9, 0.999999, 1e15, "1e15%", [1e15, 1e-9, 1e-9], [1e-9, 1e15, 0]]


@pytest.mark.slow
@pytest.mark.parametrize("name", QUESTIONS)
def test_an_answer_or_an_input_error(name):
    function = getattr(runout, name)
    for argument in inspect.signature(function).parameters:
        for value in ODD_VALUES + EXTREMES:
            try:
                result = function(**QUESTIONS[name] | {argument: value})
            except runout.InputError as error:
                field = error.field
                assert field.split(".")[0] in inspect.signature(function).parameters, (argument, value)
                continue
            json.dumps(result.to_dict(), allow_nan=False)
            assert "nan" not in repr(result).split(), (argument, value)
            assert result.conclusion in repr(result)
            assert result.assumptions.startswith("Assumptions: ")
            assert result.steps


@pytest.mark.parametrize("name", QUESTIONS)
def test_each_help_has_an_example_and_each_argument_a_flag(cli, name):
    command = name.replace("_", "-")
    shown = cli(command, "--help").out
    assert f"Example: runout {command}" in shown
    for argument in inspect.signature(getattr(runout, name)).parameters.values():
        if argument.kind is argument.KEYWORD_ONLY and argument.name not in ("progress", "cancel"):
            assert f"--{argument.name.replace('_', '-')}" in shown
