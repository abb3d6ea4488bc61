"""Entering a hand. Amounts are worked out by hand."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

import runout
from runout import InputError, enter_hand

BIG_BLIND = {"seats": 6, "seat": "BB", "cards": "9h8h", "date": "2024-03-31"}
TO_THE_RIVER = "BTN raise 6, BB call, Kh7h2c, check, bet 8, call, 3h, check, check, Qs, bet 20, call"
THREE_WAYS = {"seats": 3, "seat": "BB", "cards": "AsAd", "stacks": "BTN=50, SB=120"}
ALL_IN = "all-in, all-in, call, Kh7h2c3d9s"  # a main pot of 150, and a side pot of 140
SAMPLE = Path(__file__).with_name("entered-v1.phh")


def steps(hand, kind=None):
    return [choice.step for choice in hand.choices if kind in (None, choice.kind)]


def test_it_asks_for_one_thing_after_another():
    assert enter_hand().needs == "seat"
    assert (enter_hand(seat="btn").needs, enter_hand(seat="btn").cards_needed) == ("cards", 2)
    flop = enter_hand(**BIG_BLIND, line="BTN raise 6, BB call")
    assert (flop.needs, flop.cards_needed, flop.pot, flop.phh) == ("board", 3, 13, None)
    showdown = enter_hand(**BIG_BLIND, line=TO_THE_RIVER)
    assert (showdown.needs, steps(showdown, "win"), showdown.net) == ("winner", ["BTN wins", "BB wins"], None)


def test_only_legal_actions_are_offered():
    option = enter_hand(**BIG_BLIND, line="BTN call, SB call")
    assert [step for step in steps(option) if "raise" not in step] == ["BB check", "BB all-in"]
    # An all-in of 8 over a raise to 6 is no full raise, so the raiser may only call or fold.
    short = enter_hand(**BIG_BLIND, stacks="SB=8", line="BTN raise 6, all-in, call")
    assert (steps(short), short.other_size) == (["BTN fold", "BTN call"], None)


def test_a_straddle_moves_the_first_turn_and_the_least_raise():
    first = enter_hand(**BIG_BLIND, straddle=4)
    assert (first.seats[first.to_act].name, first.other_size.least, first.pot) == ("HJ", 8, 7)
    button = enter_hand(**BIG_BLIND, button_straddle="2bb")
    assert button.seats[button.to_act].name == "SB"


def test_skipping_stops_at_the_hero():
    hand = enter_hand(seats=6, seat="CO", cards="AsKs")
    assert [seat.skip for seat in hand.seats] == [None, "UTG fold", "UTG fold, HJ fold", None, None, None]
    with pytest.raises(InputError, match="'BTN raise 6': it is your turn"):
        enter_hand(seats=6, seat="CO", cards="AsKs", line="BTN raise 6")


def test_a_limped_pot_takes_one_press_to_reach_the_hero():
    table = {"seats": 9, "seat": "BB", "cards": "9h8h"}
    skips = {choice.label: choice.step for choice in enter_hand(**table).choices if choice.kind == "skip"}
    assert [*skips] == ["Folds round", "Limps to me"]
    hand = enter_hand(**table, line=[skips["Limps to me"], "BB check", "Kh7h2c"])
    assert (hand.pot, [step.words for step in hand.steps]) == (18, ["UTG to SB call", "you check", ""])


@pytest.mark.parametrize(
    ("ending", "stack", "net"),
    [
        ("check, BTN all-in 85, call", 91, 92),
        ("bet 100, BTN all-in for 40", 46, 47),  # a call for less
        ("check, all-in 500, call", 506, 201),
    ],
)
def test_an_all_in_for_an_amount_tells_the_stack(ending, stack, net):
    hand = enter_hand(**BIG_BLIND, line=["BTN raise 6, BB call, Kh7h2c", ending, "?, BB wins"])
    assert (hand.seats[3].starting_stack, hand.net, hand.hand.stacks[-1]) == (stack, net, stack * 10**6)


@pytest.mark.parametrize("call", ["BB calls 4", "BB call 6", "BB call 3bb"])
def test_a_call_may_name_what_it_adds_or_its_total(call):
    assert enter_hand(**BIG_BLIND, line=["BTN raise 6", call]).pot == 6 + 6 + 1


def test_nobody_is_folded_unasked_once_they_have_played():
    with pytest.raises(InputError, match="'Kh7h2c': it is the turn of BTN"):
        enter_hand(**BIG_BLIND, line="BTN raise 6, BB raise 24, Kh7h2c")


def test_omaha_is_pot_limit():
    table = {"game": "omaha", "seats": 3, "seat": "BTN", "cards": "AsAdKsKd"}
    hand = enter_hand(**table)
    assert (hand.other_size.most, steps(hand, "all-in"), hand.choices[-1].note) == (7, [], "pot")
    for line in ("raise 8", "all-in"):
        with pytest.raises(InputError, match="7 is the most that the pot allows"):
            enter_hand(**table, line=line)


@pytest.mark.parametrize(
    ("ending", "net"),
    [
        ("BB wins", 30),
        ("BTN wins", -34),
        ("BB and BTN split", -2),
        ("BTN shows AhQh", -34),
        ("BTN shows KsKd", 30),
    ],
)
def test_the_result_is_what_the_player_or_the_cards_say(ending, net):
    # A pot of 69 pays the cap of 5, and the hero has put in 34.
    hand = enter_hand(**BIG_BLIND, rake="10%", rake_cap=5, line=[TO_THE_RIVER, ending])
    assert (hand.net, runout.review(text=hand.phh).hands[0].net) == (net, net)


def test_a_side_pot_is_asked_for_only_when_the_main_pot_leaves_it_open():
    assert enter_hand(**THREE_WAYS, line=[ALL_IN, "BB wins"]).net == 170
    asking = enter_hand(**THREE_WAYS, line=[ALL_IN, "BTN wins"])
    assert (asking.prompt, steps(asking, "win")) == ("Who won the side pot of 140?", ["SB wins", "BB wins"])
    assert enter_hand(**THREE_WAYS, line=[ALL_IN, "BTN wins, BB wins"]).net == 20


def test_a_hand_that_is_seen_to_lose_cannot_win():
    beaten = enter_hand(**THREE_WAYS, line=[ALL_IN, "SB shows KsKd"])
    assert steps(beaten) == ["BTN wins", "SB wins", "BTN and SB split"]
    with pytest.raises(InputError, match="the cards of BB are beaten"):
        enter_hand(**THREE_WAYS, line=[ALL_IN, "SB shows KsKd, BB wins"])


def test_the_board_may_be_forgotten_only_when_nobody_bets_on_it():
    hand = enter_hand(**THREE_WAYS, line="fold, all-in, call, ?, SB shows KsKd, SB wins")
    assert (hand.net, runout.review(text=hand.phh).hands[0].net) == (-120, -120)
    with pytest.raises(InputError, match="the flop comes next"):
        enter_hand(**BIG_BLIND, line="BTN raise 6, BB call, ?")


def test_a_hand_may_stop_at_the_hero_s_fold():
    hand = enter_hand(seats=6, seat="HJ", cards="AsAd", big_blind_ante=2, line="UTG raise 6, HJ fold")
    (reviewed,) = runout.review(text=hand.phh).hands
    assert (reviewed.site, reviewed.position, reviewed.net, hand.needs) == ("live", "HJ", 0, "action")
    assert [step.action for step in reviewed.steps] == ["ante", "small blind", "big blind", "raise", "fold"]
    later = enter_hand(**BIG_BLIND, line="CO raise 6, BTN call, BB call, Kh7h2c, check, bet 10, call, fold")
    assert (later.net, runout.review(text=later.phh).hands[0].net) == (-6, -6)


def test_where_the_entry_stops_changes_no_mark():
    table = {"seats": 6, "seat": "HJ", "cards": "AsAd"}
    lines = ["UTG raise 5, HJ fold", "UTG raise 5, HJ fold, CO fold, BTN fold, SB fold, BB fold"]
    early, whole = (runout.mark_hands(text=enter_hand(**table, line=line).phh).decisions for line in lines)
    assert early[0].ev_lost == whole[0].ev_lost > 2


def test_a_changed_table_keeps_what_fits_and_names_what_does_not():
    line = ["UTG fold, UTG+1 fold", "CO raise 60", "BTN fold, SB fold", "BB call"]
    assert enter_hand(**BIG_BLIND, line=line).pot == 121
    hand = enter_hand(**BIG_BLIND, line=line, stack=50, strict=False)
    assert (hand.misfit.entry, hand.misfit.reason, hand.pot) == (1, "60 is above the stack of 50", 3)


def test_a_tournament_counts_chips():
    hand = enter_hand(**BIG_BLIND, blinds="500/1,000", tournament=True, line="BTN raise 2,200, BB fold")
    assert (hand.hand.header.currency, hand.net) == ("tournament chips", -1000)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"line": "BTN raise 3"}, "3 is below the minimum raise, which is to 4"),
        ({"line": "BTN raise 6, BB call, 9h7h2c"}, "card 9h is dealt already"),
        ({"line": "BTN raise 6, BB call, Kh7h"}, "the flop has 3 cards, not 2"),
        ({"line": "BTN raise 6, BB all-in 2"}, "BB has put in 2 already"),
        ({"line": "BTN raise 6, BB call 5"}, "the call is 4, not 5"),
        ({"line": "BTN all-in 0"}, "must be for more than 0"),
        ({"line": "BTN raise 6, BB call, 999, check, check, 9"}, "all four cards of rank 9"),
        ({"line": "BTN raise 6, BB call, K72ss"}, "a card is a rank"),
        ({"cards": "AK"}, "add s for suited, or o for offsuit"),
        ({"cards": "99s"}, "a pair is never suited"),
        ({"line": "BTN dances"}, "write an action such as"),
        ({"line": "BTN"}, "write an action such as"),
        ({"line": "BB wins"}, "it is the turn of UTG"),
        ({"line": [1]}, "give the steps as text"),
        ({"seat": "LJ"}, "and no LJ"),
        ({"cards": "As"}, "has 2 cards, not 1"),
        ({"stacks": "350"}, "write each with its seat"),
        ({"stacks": "BB=2"}, "must be more than the 2 that BB posts"),
        ({"own_stack": 2}, "own stack: the stack of BB must be more"),
        ({"own_stack": 90, "stacks": "BB=80"}, "given among the stacks too"),
        ({"straddle": 2}, "must be more than the big blind"),
        ({"id": 'a"b'}, "use up to 40 letters"),
        ({"game": "short-deck"}, "holdem or omaha"),
    ],
)
def test_bad_input_names_its_cause(change, message):
    with pytest.raises(InputError, match=message):
        enter_hand(**BIG_BLIND | change)


def test_keeping_again_or_after_a_correction_leaves_one_hand(tmp_path):
    db = tmp_path / "hands.db"
    won, lost = (enter_hand(**BIG_BLIND, id="a", line=[TO_THE_RIVER, f"{who} wins"]) for who in ("BB", "BTN"))
    other_cards = enter_hand(**BIG_BLIND | {"cards": "5s4s"}, id="a", line="BTN raise 6, BB fold")
    kept = [runout.keep_hand(hand, db=db) for hand in (won, won, lost, other_cards, lost)]
    assert [(each.changed, each.stored) for each in kept] == [(True, 1), (False, 1), *[(True, 1)] * 3]
    assert kept[2].replaced == won.phh
    (listed,) = runout.list_hands(db=db, site="live").hands
    assert (listed.net, listed.time[:10]) == (-34, "2024-03-31")
    assert runout.import_hands(text=lost.phh, db=db).added == 0


def test_two_hands_that_look_alike_are_both_kept(tmp_path):
    hands = [enter_hand(**BIG_BLIND, id=id, line="BTN raise 6, BB fold") for id in "ab"]
    assert [runout.keep_hand(hand, db=tmp_path / "hands.db").stored for hand in hands] == [1, 2]


def test_a_hand_with_no_result_is_not_kept(tmp_path):
    with pytest.raises(InputError, match=r"your result is not known yet\. Who won\?"):
        runout.keep_hand(enter_hand(**BIG_BLIND, line=TO_THE_RIVER), db=tmp_path / "hands.db")
    assert not (tmp_path / "hands.db").exists()


def test_the_command_keeps_and_exports(cli, tmp_path):
    db = str(tmp_path / "hands.db")
    flags = ["enter", "--seats", "6", "--seat", "BB", "--cards", "9h8h", "BTN raise 6, BB fold"]
    assert "is kept; 1 hand stored" in cli(*flags, "--keep", "--db", db).err
    assert "is kept already; 1 hand stored" in cli(*flags, "--keep", "--db", db).err
    assert cli(*flags, "--phh").out == json.loads(cli(*flags, "--json").out)["phh"]


def test_version_1_of_an_entered_hand_reads():
    (hand,) = runout.review(SAMPLE).hands
    # The hero put in 67 of a pot of 139, which paid 5 in rake.
    assert (hand.site, hand.currency, hand.net, hand.rake) == ("live", "USD", Decimal(67), 5)
    newer = SAMPLE.read_text(encoding="utf-8").replace("_runout_entry = 1", "_runout_entry = 2")
    assert "newer version of runout" in runout.review(text=newer).skipped[0].reason
