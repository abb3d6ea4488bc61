"""Who is in at each decision, and for how much. The figures are read off the histories."""

from pathlib import Path

import pytest
from histories import fixture, review_text

import runout

HANDS = Path(__file__).with_name("situations.txt").read_text(encoding="utf-8")


def test_a_short_call_behind_two_players_with_one_yet_to_act():
    call = review_text(HANDS).hands[0].decisions[-1]
    table = call.situation
    assert (table.opponents, table.villains) == (("Ash", "Birch", "Cedar"), ("Birch", "Cedar"))
    assert (table.total_pot, table.to_call, table.posted, table.raise_to) == (160 + 2 * 60, 60, 0, None)
    assert (table.stacks, table.dead_money) == ((60, 760, 560), 160)
    pots = runout.all_in(["9h8h", *call.against], board=call.board, stacks=table.stacks, pot=table.dead_money)
    assert [pots.players[0].ev, float(call.ev)] == pytest.approx([9 / 42 * 340 - 60] * 2)


def test_a_raise_from_the_blind_counts_as_far_as_the_villain_can_match_it():
    faced, made = (decision.situation for decision in review_text(HANDS).hands[1].decisions)
    assert (faced.villains, faced.total_pot, faced.to_call, faced.posted) == (("Birch",), 90, 50, 10)
    assert (faced.stack, faced.raise_to) == (140, 150)
    assert (made.villains, made.stack, made.raise_to) == (("Ash", "Birch"), 890, 200)


def test_there_are_no_stacks_where_dead_money_would_swell_the_main_pot():
    # Birch is all in for 15, and so cannot win all of the 20 that Ash has posted.
    text = HANDS.split("\n\n\n")[1].replace("$150", "$15").replace("Birch raises [$60]", "Birch calls [$15]")
    text = text.replace("Cedar folds", "Cedar raises [$60]").replace("Birch folds", "Cedar folds")
    ending = "** Dealing flop ** [ Kh, 7h, 2c ]\n** Dealing turn ** [ 3s ]\n** Dealing river ** [ 4d ]\n"
    text = text.replace("** Summary **", f"{ending}** Summary **").replace("$140", "$155")
    faced = review_text(text).hands[0].decisions[0].situation
    assert (faced.villains, faced.stacks) == (("Birch", "Cedar"), ())


def test_totals_say_whether_they_are_tournament_chips():
    result = review_text(fixture("pokerstars-tournament.txt") + "\n\n" + fixture("pokerstars.txt"))
    assert {total.currency: total.tournament for total in result.totals} == {
        "USD": False,
        "tournament chips": True,
    }
