"""Marking in steps, and the list of marked hands."""

import re
import threading
from pathlib import Path

import pytest

import runout
import runout.web
from runout.api import hand_marks
from runout.errors import InputError

SAMPLE = (Path(runout.web.__file__).parent / "static/pages/review/sample.txt").read_text(encoding="utf-8")
NO_FLOP = [hand for hand in SAMPLE.split("\n\n") if "*** FLOP" not in hand]


@pytest.fixture(autouse=True)
def kept(monkeypatch):
    monkeypatch.setattr(hand_marks, "memory", {})
    runout.import_hands(text="\n\n".join(NO_FLOP))


def test_a_step_that_is_stopped_answers_and_the_next_goes_on():
    stop = threading.Event()
    first = hand_marks.mark_more(cancel=stop, progress=lambda done: done > 0.25 and stop.set())
    assert 0 < first.waiting < len(NO_FLOP)
    assert hand_marks.mark_hands(seconds=0).waiting == first.waiting
    assert sum(cost.waiting for cost in hand_marks.marked_hands(limit=100).costs) == first.waiting
    assert hand_marks.mark_more(every_core=True).waiting == 0


def test_a_leak_s_list_has_its_hands_and_their_costs_add_up_to_its_own():
    report = hand_marks.mark_hands(decisions=False)
    assert report.decisions == ()
    [leak] = [leak for leak in report.leaks if leak.id == "preflop-big-blind-fold"]
    listed = hand_marks.marked_hands(leak=leak.id)
    good_folds = [
        hand
        for hand in NO_FLOP
        if "Hero: posts big" in hand
        and "Hero: folds" in hand
        and re.search(r"\[(?:[AKQ](.) .\1|8. 8.)]", hand)
    ]
    assert {hand.id for hand in listed.hands} == {re.findall(r"#(\d+):", hand)[0] for hand in good_folds}
    costs = [cost.ev_lost for cost in listed.costs]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(leak.ev_lost)
    assert hand_marks.marked_hands(leak="no such leak").hand_count == 0
    with pytest.raises(InputError, match="leak: give a leak's id"):
        hand_marks.marked_hands(leak=["a"])
