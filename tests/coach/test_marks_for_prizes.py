"""A summary's prizes reach the marks, where everyone who is left is at the table."""

from itertools import permutations

import pytest

import runout
from runout.coach.marks import marking

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")
PRIZES = (50, 30, 20)


def summary(entrants, place=3, buy_in="$10.00/$1.00"):
    paid = {at: f" ${prize * entrants / 10:.2f} ({prize}%)" for at, prize in enumerate(PRIZES, 1)}
    listed = [
        f"  {at}: {'Hero' if at == place else f'p{at}'} (Chile),{paid.get(at, '')}"
        for at in range(1, entrants + 1)
    ]
    return (
        f"PokerStars Tournament #900, No Limit Hold'em\nBuy-In: {buy_in} USD\n{entrants} players\n"
        f"Total Prize Pool: ${10 * entrants}.00 USD\nTournament started 2024/03/03 9:15:00 ET\n"
        + "\n".join(listed)
        + f"\nYou finished in {place}th place.\n\n"
    )


def fold_to_a_shove(number, stacks, cards="Ah 9d"):
    """The last two stacks are the small blind's, who shoves, and the hero's. The blinds are 50 and 100."""
    names = [*NAMES[: len(stacks) - 1], "Hero"]
    shover, chips = names[-2], stacks[-2]
    lines = [
        f"PokerStars Hand #{number}: Tournament #900, $10+$1 USD Hold'em No Limit - Level V (50/100) - "
        f"2024/03/03 9:3{number}:00 ET",
        f"Table '900 1' 9-max Seat #{len(stacks) - 2} is the button",
        *(f"Seat {at + 1}: {name} ({stacks[at]} in chips)" for at, name in enumerate(names)),
        f"{shover}: posts small blind 50\nHero: posts big blind 100\n*** HOLE CARDS ***",
        f"Dealt to Hero [{cards}]",
        *(f"{name}: folds" for name in names[:-2]),
        f"{shover}: raises {chips - 100} to {chips} and is all-in\nHero: folds",
        f"Uncalled bet ({chips - 100}) returned to {shover}\n{shover} collected 200 from pot",
        "*** SUMMARY ***\nTotal pot 200 | Rake 0\n\n",
    ]
    return "\n".join(lines)


def icm(stacks, seat, prizes=PRIZES):
    """Add up every finishing order."""
    worth, alive = 0, [at for at, stack in enumerate(stacks) if stack]
    for order in permutations(alive, len(prizes)):
        chance, left = 1, sum(stacks)
        for at in order:
            chance, left = chance * stacks[at] / left, left - stacks[at]
        worth += chance * prizes[order.index(seat)] if seat in order else 0
    return worth


@pytest.mark.slow
def test_a_fold_on_the_bubble_is_marked_again_when_the_summary_comes(tmp_path, monkeypatch):
    db = tmp_path / "hands.db"
    runout.import_hands(text=fold_to_a_shove(1, [200, 200, 1500, 700]), db=db)
    [in_chips] = runout.mark_hands(db=db, threads=1).decisions
    assert (in_chips.mistake, in_chips.for_prizes) == (True, False)
    assert in_chips.solved_with.endswith("in chips")

    runout.import_hands(text=summary(4), db=db)
    result = runout.mark_hands(db=db, threads=1)
    [for_prizes] = result.decisions
    assert (for_prizes.verdict, for_prizes.for_prizes) == ("best", True)
    assert for_prizes.solved_with == "this table's 4 stacks, for the prizes"
    assert "summary gives the prizes" in result.assumptions[-1]
    monkeypatch.setattr(marking, "mark_hand", None)
    assert runout.mark_hands(db=db, threads=1) == result


@pytest.mark.slow
def test_at_a_larger_table_the_prizes_set_the_price_of_an_all_in():
    stacks = [300, 400, 900, 1500, 700]
    text = fold_to_a_shove(1, stacks) + summary(5)
    [fold] = runout.mark_hand(text=text, threads=1).decisions
    assert fold.for_prizes
    assert "the all-in range is the one for chips" in fold.approximate
    folds, wins = icm([300, 400, 900, 1600, 600], 4), icm([300, 400, 900, 800, 1400], 4)
    big_blind = 100 * sum(PRIZES) / sum(stacks)
    assert fold.options[1].ev == pytest.approx((fold.equity * wins - folds) / big_blind, abs=0.03)


@pytest.mark.slow
@pytest.mark.parametrize("place", [1, 5, 12])
def test_only_the_table_with_all_the_chips_is_the_last_and_the_result_has_no_say(place):
    tables = [[300] * 5, [300, 400, 900, 1000, 700], [300, 400, 900, 1300, 700]]
    text = "".join(fold_to_a_shove(at, stacks) for at, stacks in enumerate(tables, 1))
    found = runout.mark_hands(text=text + summary(12, place), threads=1).decisions
    assert [each.for_prizes for each in found] == [False, False, True]


@pytest.mark.slow
def test_a_knockout_stays_in_chips():
    text = fold_to_a_shove(1, [300, 400, 900, 1500, 700]) + summary(5, buy_in="$10.00/$10.00/$1.00")
    assert [each.for_prizes for each in runout.mark_hands(text=text, threads=1).decisions] == [False]
