"""The proof: the solutions' own play is not blamed, and a leak that is planted in it is named first."""

import random
from functools import cache

import pytest
from played_hands import PlayedHand, phh, session

import runout
from runout.betting.action import CALL, FOLD, Action, Verb
from runout.betting.street import Street
from runout.cards import read_cards
from runout.coach.marks import street

pytestmark = pytest.mark.slow

UTG, BTN, BB = 0, 3, 5
THREE_BET_POT = [Verb.RAISE, Verb.FOLD, Verb.FOLD, Verb.RAISE, Verb.FOLD, Verb.FOLD, Verb.CALL]
BOARDS = ("Ks8d4c2h", "Th9h5cAd")  # each hand has a river of its own


@pytest.fixture(autouse=True, scope="module")
def one_solve_for_each_spot():
    """Many of these hands share a flop and a turn."""
    start_solving = street.start_solving
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(street, "start_solving", cache(start_solving))
        yield


def marked(text):
    return runout.mark_hands(text=text, hero="Hero", threads=1)


@cache
def solved_flop(flop):
    return PlayedHand(random.Random(0), UTG).take_line(THREE_BET_POT, read_cards(flop, "flop")).solved_flop()


def three_bet_pots(count, seed, heroes, leak=None, wanted=lambda hand: True):
    """Their ranges are narrow, so they solve quickly. They are played on a richer tree than marks use."""
    deal, texts = random.Random(seed), []
    while len(texts) < count:
        flop = deal.choice(BOARDS)
        hand = PlayedHand(deal, deal.choice(heroes), leak).take_line(THREE_BET_POT, read_cards(flop, "flop"))
        if wanted(hand.play_solved(solved_flop(flop))):
            texts.append(hand.text(len(texts) + 1))
    return "\n".join(texts)


@cache
def sound_preflop():
    return marked(session(600, 1, flops=False))


def test_the_solution_is_not_blamed_before_the_flop():
    result = sound_preflop()
    assert result.marked_decisions == result.decision_count > 500
    assert result.mistakes < 0.01 * result.marked_decisions
    assert result.leaks == ()


def test_the_solution_has_the_solutions_statistics():
    statistics = {each.name: each for each in sound_preflop().statistics}
    for name in "raise_first_in", "three_bet", "fold_to_steal":
        assert statistics[name].played == pytest.approx(statistics[name].solution, abs=0.05)
    tracked = runout.stats(text=session(600, 1, flops=False), hero="Hero").totals[0]
    for name in "raise_first_in", "three_bet", "fold_to_steal":
        assert statistics[name].opportunities == getattr(tracked, name).opportunities


@pytest.mark.long
def test_the_solution_is_not_blamed_after_the_flop():
    result = marked(three_bet_pots(40, 1, [UTG, BTN]))
    later = [each for each in result.decisions if each.street != "preflop"]
    assert len(later) > 50
    assert all(each.unmarked is None for each in later)
    assert sum(each.mistake for each in later) < 0.03 * len(later)


def test_a_player_who_never_defends():
    def never_defends(state, seat):
        return FOLD if seat == BB and state.raises == 1 else None

    leak = marked(session(600, 2, never_defends, flops=False)).leaks[0]
    assert leak.id == "preflop-big-blind-fold"
    assert leak.title.startswith("You fold too many")
    assert "in the big blind" in leak.title
    assert {each.action for each in leak.examples} == {"fold"}


def test_a_player_who_opens_any_two():
    def opens_any_two(state, seat):
        return Action(Verb.RAISE, 2.5 if seat <= BTN else 3.0) if not state.raises and seat != BB else None

    result = marked(session(300, 3, opens_any_two, flops=False))
    leak = result.leaks[0]
    assert (leak.id, leak.advice[:13]) == ("preflop-first-in-aggressive", "Instead, fold")
    assert leak.title.startswith("You open too many")
    assert leak.per_100 == pytest.approx(leak.ev_lost / 3)
    first = result.openings[0]
    assert (first.position, first.played, first.should["AA"], first.should["72o"]) == ("UTG", 1, 1, 0)
    assert first.solution < 0.35
    for groups in result.by_street, result.by_position, result.by_pot_type, result.by_month:
        assert sum(group.ev_lost for group in groups) == pytest.approx(result.ev_lost)
    costs = [hand.ev_lost for hand in result.hands]
    assert costs == sorted(costs, reverse=True)
    assert repr(result).splitlines()[1] == f"1. {leak.title}."


@pytest.mark.long
def test_a_player_who_always_calls_the_river():
    def always_calls(state, seat):
        return CALL if state.street == Street.RIVER and state.to_call() else None

    def faces_a_river_bet(hand):
        return hand.state.street == Street.RIVER and hand.state.aggressor not in (None, hand.hero)

    leak = marked(three_bet_pots(60, 2, [UTG, BTN], always_calls, faces_a_river_bet)).leaks[0]
    assert leak.id == "river-bet-loose"
    assert leak.title.startswith("You call too many")


def test_a_few_mistakes_are_no_leak():
    def aces_folded(count):
        hands = [phh("p3 f, p4 f, p5 f, p6 f, p1 f", "p3", {"p3": "AsAh"}, at + 1) for at in range(count)]
        return marked("\n".join(hands))

    few, more = aces_folded(4), aces_folded(5)
    assert (few.mistakes, few.leaks) == (4, ())
    assert "No leak is named" in few.summary
    assert more.leaks[0].title == "You fold too many pairs under the gun when first in"
    assert more.leaks[0].advice == "Instead, open hands such as AA."


def test_the_advice_keeps_to_the_hands_that_the_title_names():
    held = ["AsAh", "AsKs", "AsQs", "AsJs", "KsQs", "AhKh"]
    hands = [
        phh("p3 f, p4 f, p5 f, p6 f, p1 f", "p3", {"p3": cards}, at) for at, cards in enumerate(held * 2, 1)
    ]
    [leak] = marked("\n".join(hands)).leaks
    assert "suited hands" in leak.title
    assert "AKs" in leak.advice
    assert "AA" not in leak.advice


def test_one_blunder_and_a_few_slips_are_no_leak():
    def folded(*cards):
        return marked(
            "\n".join(
                phh("p3 f, p4 f, p5 f, p6 f, p1 f", "p3", {"p3": own}, at) for at, own in enumerate(cards, 1)
            )
        )

    slips, with_aces = folded(*["JsJh"] * 5), folded(*["JsJh"] * 4, "AsAh")
    assert (slips.mistakes, len(slips.leaks), with_aces.mistakes, len(with_aces.leaks)) == (5, 1, 5, 0)
