import json
from pathlib import Path

import pytest

import runout

LINES = (Path(__file__).parents[1] / "cases" / "equity.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]

# For each cause that a case names, words that our message must have.
CAUSES = {
    "card Jc appears twice in one hand": "player 1: card Jc appears twice",
    "card As appears twice in one hand": "player 1: card As appears twice",
    "card As is held by two players": "As is held by two players: player 1 and player 2",
    "card As is both in a hand and on the board": "As is both in the hand of player 1 and on the board",
    "card As is both dead and in a hand": "As is both dead and in the hand of player 1",
    "the range of player 2 is empty": "player 2: the range is empty",
    "a weight must be a finite number": "player 2: .*weight.*number",
    "one card is left in the deck and the board needs two": "1 is left in the deck and the board needs 2",
}


@pytest.mark.parametrize("case", CASES, ids=[case["about"] for case in CASES])
def test_case(case):
    def ask():
        return runout.equity(case["players"], board=case["board"], dead=case["dead"], seed=1, precision=0.001)

    if "error" in case:
        with pytest.raises(runout.InputError, match=CAUSES.get(case["error"], case["error"])):
            ask()
        return
    result = ask()
    assert result.exact == ("ten crowded" not in case["about"])
    for field in {"win", "tie", "equity"} & case.keys():
        found = [getattr(player, field) for player in result.players]
        assert found == pytest.approx(case[field], abs=1e-9 if result.exact else 0.005)
