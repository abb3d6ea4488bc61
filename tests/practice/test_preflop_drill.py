"""The drill before the flop."""

import json
import shlex

import pytest

import runout

TABLES = ["6max-100", "heads-up-100", "8max-15"]


def node_of(marking, table):
    situation = marking.link.situation
    return runout.solve_preflop(table=table).at(*situation.line), situation.seats[situation.hero].cards


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("table", TABLES)
def test_an_answer_loses_what_the_table_says_and_only_a_real_loss_is_wrong(table, level):
    verdicts = set()
    for seed in range(5):
        dealt = {"table": table, "level": level, "seed": seed}
        for at, choice in enumerate(runout.drill("preflop", **dealt).question.choices):
            marking = runout.drill("preflop", **dealt, answer=choice).marking
            node, hand = node_of(marking, table)
            lost = max(node.action_ev[hand]) - node.action_ev[hand][at]
            assert marking.ev_lost == pytest.approx(lost, abs=1e-4)
            assert marking.right == (lost <= node.toss_up or node.strategy[hand][at] >= 0.1)
            assert marking.best in marking.accepted
            verdicts.add(marking.right)
        raisers = [step.seat for step in node.history if step.name != "fold"]
        assert len(raisers) == level - 1
        assert (raisers[:1] == [node.seat]) == (level == 3)
        assert not node.assumed
    assert verdicts == {True, False}


def test_a_seed_with_no_wrong_answer_keeps_its_question_but_is_not_picked(monkeypatch):
    def has_a_wrong_answer(seed):
        marked = runout.drill("preflop", level=2, seed=seed, answer="fold")
        assert marked.seed == seed
        return marked.marking.accepted != marked.question.choices

    toss_up = next(seed for seed in range(500) if not has_a_wrong_answer(seed))
    monkeypatch.setattr("secrets.randbelow", lambda _: toss_up)
    picked = runout.drill("preflop", level=2)
    assert has_a_wrong_answer(picked.seed)
    assert picked == runout.drill("preflop", level=2, seed=picked.seed)


def test_the_price_of_defending_the_big_blind_heads_up():
    question = runout.drill("preflop", table="heads-up-100", level=2, seed=1).question
    assert "SB opens to 2.5." in question.story
    assert [fact.value for fact in question.facts] == ["BB", "3.5", "1.5", "99"]


def test_a_table_in_chips_is_marked_in_big_blinds():
    small = {"stacks": [12, 12], "level": 2, "seed": 1, "answer": "fold"}
    large = {**small, "stacks": [2400, 2400], "blinds": "100/200"}
    lost = runout.drill("preflop", **small).marking.ev_lost
    assert lost > 0.1
    assert runout.drill("preflop", **large).marking.ev_lost == pytest.approx(lost, abs=0.02)


def test_the_marking_s_command_opens_the_same_decision(cli):
    figures = {"stacks": "14,9,20", "big_blind_ante": 1}
    marking = runout.drill("preflop", **figures, level=2, seed=2, answer="fold").marking
    node = json.loads(cli(*shlex.split(marking.link.command)[1:], "--json").out)["node"]
    hand = marking.link.situation.seats[node["seat"]].cards
    assert marking.ev_lost == pytest.approx(max(node["action_ev"][hand]), abs=1e-3)


def test_the_terminal_repeats_the_table_in_the_command_that_answers(cli):
    printed = " ".join(cli("drill", "--table", "8max-20", "--seed", "5").out.split())
    assert "8 seats, 20 big blinds" in printed
    assert "runout drill preflop --level 1 --seed 5 --table 8max-20 --answer" in printed


@pytest.mark.parametrize(
    ("kind", "arguments", "message"),
    [
        ("outs", {"table": "6max-100"}, "only the preflop drill takes a table"),
        ("preflop", {"table": "7max"}, "6max-100"),
        ("preflop", {"ante": 1}, "stacks: missing"),
        ("preflop", {"stacks": [5, 5], "level": 3}, "nobody raises less than all-in"),
    ],
)
def test_a_table_that_cannot_be_used_is_refused(kind, arguments, message):
    with pytest.raises(runout.InputError, match=message):
        runout.drill(kind, **arguments)
