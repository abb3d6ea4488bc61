"""Where a lock holds, and the sizes at the edges of what can be solved."""

import pytest

from runout import InputError, Range, solve_preflop

SHORT = {"stacks": [20, 20], "limpers": "none"}


def test_a_lock_against_an_open_leaves_the_reply_to_a_shove_free():
    table = solve_preflop(**SHORT, lock={"BB call vs SB": "100%"})
    assert table.at("raise").strategy["72o"][1] == 1
    shoved = table.at("all-in")
    assert shoved.strategy["72o"][0] > 0.99
    assert [lock.name for lock in shoved.locks] == ["BB call vs SB all-in"]


@pytest.mark.parametrize("raise_", ["raise", "raise 6", "all-in"])
def test_a_seat_that_is_locked_to_kings_makes_every_raise_with_kings(raise_):
    node = solve_preflop(stacks=[10, 10], lock={"SB open": "KK"}).at(raise_)
    assert (node.ranges[0].text, node.assumed) == ("KK", False)


@pytest.mark.parametrize(
    ("stack", "lock", "line", "seat", "most"),
    [
        (20, {"SB": "KK"}, "all-in", 0, "KK"),
        (20, {"SB": "KK"}, "raise 7", 0, "KK"),
        (20, {"BB vs SB": "KK+"}, "raise, all-in", 1, "KK+"),
        (10, {"SB open": "KK:0.5"}, "all-in", 0, "KK"),
    ],
)
def test_a_guessed_range_has_only_hands_that_the_lock_allows(stack, lock, line, seat, most):
    held = Range(solve_preflop(stacks=[stack, stack], lock=lock).at(line).ranges[seat].text).array
    assert held.any()
    assert not held[Range(most).array == 0].any()


@pytest.mark.parametrize("name", ["BB call vs SB all-in", "BB call vs all in", "BB vs BTN allin"])
def test_a_lock_can_name_the_all_in(name):
    table = solve_preflop(stacks=[12, 12], limpers="none", lock={name: "AA", "BB call vs SB": "100%"})
    assert table.at("all-in").frequencies[1] == pytest.approx(6 / 1326)
    assert table.at("raise").frequencies[1] == pytest.approx(1)


@pytest.mark.parametrize("name", ["BB call", "BB call vs SB all-in"])
def test_where_all_in_is_the_only_raise_either_lock_holds(name):
    node = solve_preflop(stacks=[6, 6], lock={name: "AA"}).at("all-in")
    assert node.frequencies[1] == pytest.approx(6 / 1326)


def test_a_lock_on_calling_an_open_does_not_hold_after_the_seat_has_limped():
    table = solve_preflop(stacks=[20, 20, 20], lock={"SB call": "22"})
    assert table.at("raise").strategy["22"][1] == 1
    assert table.at("fold, call, raise").frequencies[1] > 0.2


@pytest.mark.parametrize("name", ["BB all-in", "SB open vs all-in", "BB call vs"])
def test_a_lock_that_names_no_decision_is_refused(name):
    with pytest.raises(InputError, match="lock: "):
        solve_preflop(**SHORT, lock={name: "AA"})


def test_a_deep_stack_can_five_bet_without_going_all_in():
    assert "raise" in solve_preflop(stacks=[250, 250]).at("raise, raise, raise").verbs
    assert "raise" not in solve_preflop(table="heads-up-100").at("raise, raise, raise").verbs


def test_a_size_typed_in_chips_is_not_taken_for_all_in():
    with pytest.raises(InputError, match=r"for 250 chips, write 2\.5"):
        solve_preflop(stacks=[3000, 3000], blinds="50/100", opens=250)
    assert solve_preflop(stacks=[200, 200], blinds="50/100", opens=2.5).node.verbs[-1] == "all-in"


@pytest.mark.slow
def test_a_table_of_four_stops_at_the_usual_gain():
    table = solve_preflop(stacks=[25] * 4, big_blind_ante=1)
    assert table.summed_gain_mbb <= 5
    assert table.iterations <= 300
