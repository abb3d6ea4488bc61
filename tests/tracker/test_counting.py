"""Positions and statistics in hands small enough to count in your head. In PHH, p1 is the small blind."""

import pytest
from histories import edited, review_text

from runout.api import hand_reports
from runout.tracker.hand.statistics import FLAGS

CARDS = ("AsAh", "KsKh", "QsQh", "JsJh", "TsTh", "9s9h", "8s8h", "7s7h", "6s6h", "5s5h")
RUNOUT = "d db 2c3d7c, d db Tc, d db 4d"
STATISTICS = (*FLAGS[:13], "aggression")


def phh(actions, stacks=(100,) * 6, blinds=(1, 2), ante=0):
    count = len(stacks)
    steps = [f"d dh p{at + 1} {CARDS[at]}" for at in range(count)] + actions.split(", ")
    return (
        f"variant = 'NT'\nantes = {[ante] * count}\nmin_bet = 2\nstarting_stacks = {[*stacks]}\n"
        f"blinds_or_straddles = {[*blinds, *[0] * (count - len(blinds))]}\nactions = {steps}\n"
    )


def counts(text, player):
    """The statistics that the player had an opportunity for: by name if made, and after a minus if not."""
    group = hand_reports.stats(text=text, hero=player).groups[0]
    return {
        name if getattr(group, name).made else f"-{name}"
        for name in STATISTICS
        if getattr(group, name).opportunities
    }


def seats(text):
    return " ".join(player.position or "-" for player in review_text(text).hands[0].players)


def folds(*players):
    return ", ".join(f"p{player} f" for player in players)


WALK = phh(folds(3, 4, 5, 6, 1))
STEAL = phh(f"{folds(3, 4, 5)}, p6 cbr 6, p1 f, p2 cbr 20, p6 f")
CALLED_STEAL = phh(f"{folds(3, 4)}, p5 cbr 6, p6 cc, p1 f, p2 f, d db 2c3d7c, p5 cbr 9, p6 f")
COLD_FOUR_BET = phh(f"p3 cbr 6, p4 cbr 18, p5 cbr 40, {folds(6, 1, 2, 3, 4)}")
DONK = phh(f"p3 cbr 6, {folds(4, 5, 6, 1)}, p2 cc, d db 2c3d7c, p2 cbr 5, p3 cbr 20, p2 f")
RAISED_C_BET = phh(f"p3 cbr 6, p4 cc, p5 cc, {folds(6, 1, 2)}, d db 2c3d7c, p3 cbr 9, p4 cbr 30, p5 f, p3 f")
SHOVE = phh(f"p3 cbr 100, {folds(4, 5, 6, 1)}, p2 cc, {RUNOUT}")
LIMPED = phh(f"p3 cc, {folds(4, 5, 6)}, p1 cc, p2 cc, d db 2c3d7c, p1 cbr 2, p2 f, p3 f")
LIMP_RAISE = phh(f"p3 cc, p4 cbr 8, {folds(5, 6, 1, 2)}, p3 cbr 30, p4 f")
DEEP_BEHIND = phh(f"p3 cbr 20, p1 f, p2 cc, {RUNOUT}", stacks=(100, 100, 20))
POSTED_ALL_IN = phh(f"p3 cc, p1 f, {RUNOUT}", stacks=(100, 2, 100))


@pytest.mark.parametrize(
    ("text", "player", "expected"),
    [
        (WALK, "p2", "-saw_flop"),
        (WALK, "p3", "-vpip -pfr -raise_first_in -saw_flop"),
        (WALK, "p1", "-vpip -pfr -raise_first_in -steal -saw_flop"),
        (STEAL, "p6", "vpip pfr raise_first_in steal fold_to_three_bet -saw_flop"),
        (STEAL, "p1", "-vpip -pfr -three_bet fold_to_steal -saw_flop"),
        (STEAL, "p2", "vpip pfr three_bet -fold_to_steal -saw_flop"),
        (CALLED_STEAL, "p1", "-vpip -pfr -three_bet -saw_flop"),
        (
            CALLED_STEAL,
            "p5",
            "vpip pfr raise_first_in steal saw_flop c_bet -went_to_showdown won_when_saw_flop aggression",
        ),
        (
            CALLED_STEAL,
            "p6",
            "vpip -pfr -three_bet saw_flop fold_to_c_bet -went_to_showdown -won_when_saw_flop -aggression",
        ),
        (COLD_FOUR_BET, "p3", "vpip pfr raise_first_in -saw_flop"),
        (COLD_FOUR_BET, "p5", "vpip pfr -saw_flop"),
        (DONK, "p3", "vpip pfr raise_first_in saw_flop -went_to_showdown won_when_saw_flop aggression"),
        (DONK, "p2", "vpip -pfr -three_bet saw_flop -went_to_showdown -won_when_saw_flop aggression"),
        (
            RAISED_C_BET,
            "p4",
            "vpip -pfr -three_bet saw_flop -fold_to_c_bet -went_to_showdown won_when_saw_flop aggression",
        ),
        (
            RAISED_C_BET,
            "p5",
            "vpip -pfr -three_bet saw_flop -went_to_showdown -won_when_saw_flop -aggression",
        ),
        (SHOVE, "p2", "vpip -pfr saw_flop went_to_showdown won_at_showdown won_when_saw_flop"),
        (
            SHOVE,
            "p3",
            "vpip pfr raise_first_in saw_flop went_to_showdown -won_at_showdown -won_when_saw_flop",
        ),
        (LIMPED, "p2", "-vpip -pfr saw_flop -went_to_showdown -won_when_saw_flop -aggression"),
        (LIMPED, "p1", "vpip -pfr saw_flop -went_to_showdown won_when_saw_flop aggression"),
        (LIMP_RAISE, "p3", "vpip pfr -raise_first_in three_bet -saw_flop"),
        (DEEP_BEHIND, "p1", "-vpip -pfr -three_bet fold_to_steal -saw_flop"),
        (
            DEEP_BEHIND,
            "p2",
            "vpip -pfr -fold_to_steal saw_flop went_to_showdown won_at_showdown won_when_saw_flop",
        ),
        (POSTED_ALL_IN, "p2", "saw_flop went_to_showdown won_at_showdown won_when_saw_flop"),
    ],
    ids=lambda value: value if len(value) == 2 else "",
)
def test_opportunities_and_what_was_made_of_them(text, player, expected):
    assert counts(text, player) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "pot_type"),
    [
        (WALK, "walk"),
        (LIMPED, "limped"),
        (DONK, "single-raised"),
        (STEAL, "3-bet"),
        (COLD_FOUR_BET, "4-bet+"),
    ],
    ids=lambda value: value[:6],
)
def test_a_pot_s_type_is_the_same_for_a_player_who_folded_first(text, pot_type):
    assert hand_reports.stats(text=text, hero="p3", by="pot type").groups[0].name == pot_type


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (phh("p2 f", stacks=(100, 100)), "BB SB"),
        (phh(folds(3, 1), stacks=(100,) * 3), "SB BB BTN"),
        (WALK, "SB BB UTG HJ CO BTN"),
        (phh(folds(*range(3, 8), 1), stacks=(100,) * 7), "SB BB UTG LJ HJ CO BTN"),
        (phh(folds(*range(3, 11), 1), stacks=(100,) * 10), "SB BB UTG UTG+1 UTG+2 UTG+3 LJ HJ CO BTN"),
        (phh(folds(4, 5, 6, 1, 2), blinds=(1, 2, 4)), "SB BB UTG HJ CO BTN"),  # a straddle
        (
            phh(f"p3 cbr 9, {folds(4, 5, 6, 1, 2)}", blinds=(1, 2, 0, 0, -2)),
            "SB BB UTG HJ CO BTN",
        ),  # a newcomer
        (phh(folds(2, 3, 4, 5, 6), blinds=(2,)), "BB UTG LJ HJ CO BTN"),  # no small blind
        (
            phh(f"p3 f, p4 f, {RUNOUT}", stacks=(1, 100, 100, 100), ante=1),
            "SB BB CO BTN",
        ),  # all in for the ante
        (
            edited(
                "pokerstars.txt", "Seat 3: Hero", "Seat 4: Away ($9 in chips) is sitting out\nSeat 5: Hero"
            ),
            "BTN SB - BB",
        ),
        (edited("pokerstars.txt", "Seat #1 is", "Seat #6 is"), "BTN SB BB"),  # the button is on an empty seat
    ],
    ids=lambda value: value[:20],
)
def test_positions(text, expected):
    assert seats(text) == expected
