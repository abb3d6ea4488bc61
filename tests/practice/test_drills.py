"""Each basic drill's marking, against slow poker and plain arithmetic on what the question shows."""

import json
import re
import shlex
from collections import Counter
from fractions import Fraction

import oracle
import pytest

import runout
from runout.practice.drill import BASICS

LEVELS = (1, 2, 3)
at_each_level = pytest.mark.parametrize("level", LEVELS)


def dealt(kind, level, count):
    """Yield each question, and a function that marks an answer to it."""
    for seed in range(count):
        question = runout.drill(kind, level=level, seed=seed).question
        yield (
            question,
            lambda answer, seed=seed: runout.drill(kind, level=level, seed=seed, answer=answer).marking,
        )


def hands(question):
    return [oracle.split(seat.cards) for seat in question.seats]


def amounts(question):
    return {fact.name: int(fact.value.replace(",", "").rstrip("%")) for fact in question.facts}


def true_equity(question):
    return oracle.odds([oracle.known(seat.cards) for seat in question.seats], question.board).equity[0]


def figure(text):
    return float(text.replace("−", "-").replace(",", "").rstrip("%"))


@at_each_level
def test_who_is_ahead(level):
    answers = set()
    for question, mark in dealt("ahead", level, 40):
        first, *others = oracle.winners(hands(question), oracle.split(question.board))
        best = "Tie" if others else question.seats[first].name
        assert [choice for choice in question.choices if mark(choice).right] == [best]
        answers.add(best)
    assert answers == {"Hand A", "Hand B", *["Tie", "Hand C"][: level - 1]}


@pytest.mark.slow
@at_each_level
def test_outs_are_the_cards_that_put_you_ahead(level):
    for question, mark in dealt("outs", level, 25):
        (mine, theirs), board = hands(question), oracle.split(question.board)
        deck = [card for card in oracle.DECK if card not in mine + theirs + board]
        after = {card: oracle.winners([mine, theirs], [*board, card]) for card in deck}
        outs = {card for card in deck if after[card] == [0]}
        assert oracle.winners([mine, theirs], board) == [1]
        assert [0, 1] not in after.values()
        marking = mark(len(outs))
        assert (marking.right, mark(len(outs) + 1).right) == (True, False)
        assert marking.best in question.choices
        assert sorted(card for group in marking.cards if group.counts for card in group.cards) == sorted(outs)
        traps = {card for group in marking.cards if not group.counts for card in group.cards}
        assert (bool(traps), traps & outs) == (level == 3, set())
        assert level > 1 or len(outs) in (4, 5, 8, 9)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "margin"), [(1, 7), (2, 5), (3, 4)])
def test_equity_after_the_flop(level, margin):
    after = [(question, mark) for question, mark in dealt("equity", level, 20) if question.board][:4]
    assert len(after) == 4
    for question, mark in after:
        truth = 100 * true_equity(question)
        near, far = (f"{truth + (gap if truth < 50 else -gap)}%" for gap in (margin - 0.1, margin + 0.1))
        assert (mark(near).right, mark(far).right) == (True, False)
        assert figure(mark(near).best) == pytest.approx(truth, abs=0.051)
        assert mark(near).accepted == tuple(choice for choice in question.choices if mark(choice).right)


def test_the_working_from_outs_to_equity_adds_up():
    flops = [mark("50%").steps for question, mark in dealt("equity", 1, 40) if len(question.board) == 6]
    assert len(flops) > 15
    for steps in flops:
        *parts, whole = (figure(step.result) for step in steps if not step.working.startswith("100%"))
        assert sum(parts) == pytest.approx(whole, abs=0.21)


@pytest.mark.slow
@pytest.mark.parametrize("level", [2, 3])
def test_equity_before_the_flop_is_the_calculators_and_near_the_rule(level):
    before = [(question, mark("50%")) for question, mark in dealt("equity", level, 120) if not question.board]
    assert len(before) > 40
    for question, marking in before:
        truth = 100 * runout.equity([seat.cards or seat.range for seat in question.seats]).players[0].equity
        assert figure(marking.best) == pytest.approx(truth, abs=0.051)
        if level == 2:
            assert abs(int(re.findall(r"about (\d+)%", marking.rule_of_thumb)[-1]) - truth) < 2.5


@pytest.mark.slow
@pytest.mark.parametrize(("level", "widest"), [(1, 0.151), (2, 0.081), (3, 0.051)])
def test_call_or_fold_at_a_close_price(level, widest):
    verdicts = Counter()
    for question, mark in dealt("call", level, 10):
        shown, bet = amounts(question).values()
        prize = shown + (bet if "Pot with their bet" in amounts(question) else 2 * bet)
        ev = true_equity(question) * prize - bet
        best, other = ("call", "fold") if ev > 0 else ("fold", "call")
        assert (mark(best).right, mark(best).ev_lost) == (True, 0)
        assert (mark(other).right, mark(other).ev_lost) == (False, pytest.approx(abs(ev)))
        assert 0.015 < abs(ev) / prize < widest
        assert f"So {other}." not in mark(best).rule_of_thumb
        verdicts[best] += 1
    assert min(verdicts["call"], verdicts["fold"]) >= 2


@pytest.mark.slow
@at_each_level
def test_a_bluff_breaks_even_at_the_right_answer(level):
    for question, mark in dealt("bluff", level, 40):
        shown = amounts(question)
        pot = shown.get("Pot") or shown["Pot before the bet"]
        bet, facing = shown.get("Your bet") or shown["You raise to"], shown.get("Their bet", 0)
        called = Fraction(shown.get("Equity if called", 0), 100) * (pot + 2 * bet) - bet

        marking = mark("50%")
        best = figure(marking.best)
        all_fold = (((best + gap) / 100) ** (len(question.seats) - 1) for gap in (-0.06, 0.06))
        below, above = (folds * (pot + facing) + (1 - folds) * called for folds in all_fold)
        assert below < 0 < above
        assert bet >= 2 * facing
        assert marking.accepted
        assert (mark(marking.best).right, mark(f"{best + 4.1}%").right) == (True, False)


def test_a_usual_slip_in_a_bluff_is_named():
    mark = next(
        mark for question, mark in dealt("bluff", 1, 99) if amounts(question) == {"Pot": 100, "Your bet": 100}
    )
    assert "the equity that a caller needs" in mark("33%").summary
    assert "you lose 34 chips" in mark("33%").cost  # 33% of 100, less 67% of 100


@pytest.mark.slow
@at_each_level
@pytest.mark.parametrize("kind", BASICS)
def test_the_command_of_a_link_gives_the_same_answer(kind, level, cli):
    for question, mark in dealt(kind, level, 6):
        marking = mark(question.choices[0])
        run = cli(*shlex.split(marking.link.command)[1:], "--json")
        assert (run.status, run.err) == (0, "")
        answer = json.loads(run.out)
        if kind == "ahead":
            leaders = [
                seat.name for seat, p in zip(question.seats, answer["players"], strict=True) if p["leader"]
            ]
            assert marking.best == (leaders[0] if len(leaders) == 1 else "Tie")
        elif kind == "outs":
            assert marking.best == str(len(answer["players"][0]["outs"]))
        elif kind == "call":
            assert marking.best.lower() == answer["verdict"]
        else:
            share = answer["each_must_fold"] if kind == "bluff" else answer["players"][0]["equity"]
            assert figure(marking.best) == pytest.approx(100 * share, abs=0.051)
