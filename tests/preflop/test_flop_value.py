"""The value of a flop, against fresh solves of ranges that it was not fitted to."""

import json
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import runout
from runout.preflop.raises import flop_value

FRESH = [
    {
        "oop": "22-TT,A2s-AJs,K5s-KJs,Q7s+,J7s+,T7s+,96s+,86s+,75s+,64s+,54s,A7o-AJo,KTo+,QTo+,JTo",
        "ip": "44+,A2s+,K8s+,Q9s+,J9s+,T9s,98s,ATo+,KJo+",
        "spr": 6,
        "aggressor": "ip",
        "reraised": False,
        "behind": 4,
    },
    {
        "oop": "99+,ATs+,A5s,A4s,KTs+,QJs,76s,AQo+,KQo",
        "ip": "55-JJ,A9s-AQs,KTs+,QTs+,JTs,T9s,98s,87s,AQo,AJo",
        "spr": 2.5,
        "aggressor": "oop",
        "reraised": True,
        "behind": 4,
    },
]


@pytest.mark.slow
@pytest.mark.long
@pytest.mark.parametrize("pair", FRESH, ids=["a called open", "a called 3-bet"])
def test_fresh_solves_are_within_seven_percent_of_the_pot(pair, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools" / "flop_value")
    sample, fit = import_module("sample"), import_module("fit")
    fitted = json.loads(sample.PAIRS.read_text())
    assert not any(pair[side] == other[side] for other in fitted for side in ("oop", "ip"))
    measured, _ = fit.measured_shares(pair, sample.sample_pair(pair))
    oop, ip = ranges = np.array([sample.class_weights(pair[side]) for side in ("oop", "ip")])
    weights = ranges * sample.CLASS_SIZES / (ranges * sample.CLASS_SIZES).sum(1, keepdims=True)

    def error(shares):
        modelled = np.array([fit.against(shares, ip), fit.against(1 - shares.T, oop)])
        return np.sqrt(np.average((modelled - measured) ** 2, weights=weights))

    model, equity = error(flop_value.shares(fit.pot_of(pair))), error(flop_value.showdowns().equity)
    print(f"the model is off by {model:.1%} of the pot, and equity by {equity:.1%}")
    assert model < min(0.07, equity)


@pytest.mark.parametrize("line", ["UTG raise, HJ call, SB fold", "BTN raise, SB call"])
def test_no_hand_loses_its_whole_call_in_a_pot_of_three(line):
    # Any two cards flop two pair or better about 3% of the time, which wins at least the pot of 7.5.
    node = runout.solve_preflop(table="6max-100", line=line).node
    calls = node._decision.ev[1]
    assert node.to_call == 1.5
    assert calls.min() > -1.5 + 0.03 * 7.5


def test_with_no_chips_behind_a_share_is_its_equity_and_position_is_worth_more_when_deep():
    assert (flop_value.shares(flop_value.Pot(0)) == flop_value.showdowns().equity).all()
    short, deep = (flop_value.shares(flop_value.Pot(ratio)).mean() for ratio in (1, 18))
    assert deep < short < 0.5
