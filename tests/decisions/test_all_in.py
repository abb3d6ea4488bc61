import json
import random

import chip_oracle
import oracle
import pytest

from runout import InputError, all_in, equity

approx = pytest.approx

THREE_WAY = {"players": ["AsKs", "QdQc", "JsTs"], "stacks": "300,300,80", "board": "9s5s2d"}


def expected(result):
    return [player.expected for player in result.players]


def play_out(ranges, board, dead, stacks, pot):
    """Return each player's (mean net, standard deviation, chance of a loss)."""
    results = [
        (chance, chip_oracle.settle_all_in(hands, oracle.split(board) + runout, stacks, pot))
        for hands, runout, chance in chip_oracle.deals(ranges, board, dead)
    ]
    return [
        chip_oracle.summary([(chance, taken[seat] - stack) for chance, taken in results])
        for seat, stack in enumerate(stacks)
    ]


def test_a_main_pot_and_a_side_pot():
    result = all_in(**THREE_WAY)
    assert expected(result) == approx([344.3632, 327.1318, 8.5050], abs=5e-5)
    assert [(pot.amount, pot.players) for pot in result.pots] == [(240, (0, 1, 2)), (440, (0, 1))]
    assert result.pots[1].equities[2] == 0
    assert (result.exact, result.swings_exact, result.seed) == (True, True, None)


@pytest.mark.parametrize("seed", range(27))
def test_known_hands_agree_with_moving_the_chips(seed):
    generator, seats = random.Random(seed), 2 + seed % 9
    board, deck, dead = chip_oracle.random_cards(
        generator, board_size=3 + seed // 9, deck_size=max(2 * seats + 3, 14)
    )
    hands = [deck[2 * seat] + deck[2 * seat + 1] for seat in range(seats)]
    stacks, pot = [generator.randint(1, 8) for _ in hands], generator.choice([0, 3])
    result = all_in(hands, stacks=stacks, board=board, dead=dead, pot=pot)
    played = play_out([oracle.known(hand) for hand in hands], board, dead, stacks, pot)
    for player, figures in zip(result.players, played, strict=True):
        assert (player.ev, player.sd, player.loss_chance) == approx(figures, abs=1e-9)
    assert sum(expected(result)) == approx(sum(stacks) + pot)


@pytest.mark.parametrize("seed", range(9))
def test_ranges_agree_with_moving_the_chips(seed):
    generator, seats = random.Random(seed), 2 + seed % 3
    board, deck, dead = chip_oracle.random_cards(generator, board_size=4, deck_size=14)
    ranges = [
        chip_oracle.random_range(generator, deck, 3) | {tuple(sorted(deck[2 * seat : 2 * seat + 2])): 1}
        for seat in range(seats)
    ]
    stacks = generator.sample(range(1, 9), seats)
    result = all_in(
        [oracle.range_text(each) for each in ranges], stacks=stacks, board=board, dead=dead, pot=2
    )
    assert (result.exact, result.swings_exact) == (True, seats == 2)
    for player, (ev, sd, loss_chance) in zip(
        result.players, play_out(ranges, board, dead, stacks, 2), strict=True
    ):
        assert player.ev == approx(ev, abs=1e-9)
        assert player.sd == approx(sd, rel=0.05, abs=1e-9)
        assert player.loss_chance == approx(loss_chance, abs=0.01)  # over four standard errors


def test_before_the_flop_the_swings_are_sampled_and_repeat():
    hands = ["AsKs", "QhQd", "7c6c"]
    result = all_in(hands, stacks=[100, 100, 100])
    assert (result.exact, result.swings_exact, result.swings_sampled) == (True, False, 50_000)
    assert result == all_in(hands, stacks=[100, 100, 100])
    for player, odds in zip(result.players, equity(hands).players, strict=True):
        assert player.expected == approx(300 * odds.equity)
        assert player.loss_chance == approx(1 - odds.win - odds.tie, abs=0.01)


def test_ranges_that_nearly_always_clash_have_swings_if_the_sample_is_enough(monkeypatch):
    crowded = ["AsAh,KsKh:0.0001", "AsAh,QsQh:0.0001", "AsAh,JsJh:0.0001"]
    result = all_in(crowded, stacks=[1, 2, 3], board="2c3d7c8d9h")
    assert sum(expected(result)) == approx(6)
    assert result.players[0].sd == approx(2**0.5, abs=0.02)  # a third of the time +2, and otherwise −1
    monkeypatch.setattr("runout.decisions.all_in._FEWEST_DEALS", 10**6)
    result = all_in(crowded, stacks=[1, 2, 3], board="2c3d7c8d9h")
    assert result.players[0].sd is result.swings_sampled is None
    assert "clash too often" in result.notices[-1]


def test_a_sampled_all_in_still_sums_to_the_chips_put_in():
    result = all_in(**THREE_WAY, method="sample", precision=0.003, seed=3)
    assert (result.exact, result.seed, sum(expected(result))) == (False, 3, approx(680))
    for player, exact in zip(result.players, [344.3632, 327.1318, 8.5050], strict=True):
        assert 0 < abs(player.expected - exact) < 4 * player.std_error


def test_rake_comes_out_of_the_pots_and_not_the_chips_returned():
    river = {"players": ["AsAh", "KsKh", "QsQh"], "stacks": [50, 200, 300], "board": "2c7d9c3h4d"}
    assert expected(all_in(**river, rake="10%")) == approx([135, 270, 100])
    capped = all_in(**river, rake="10%", rake_cap=9)
    assert (capped.rake, expected(capped)) == (approx(9), approx([147, 294, 100]))


def test_a_player_with_nothing_left_can_win_the_dead_money():
    result = all_in(["AsAh", "KsKh", "QsQh"], stacks=[0, 20, 20], pot=9, board="2c7d9c3h4d")
    assert expected(result) == [9, 40, 0]


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"stacks": [300, 300]}, "stacks", "each of the 3 players, not 2"),
        ({"stacks": "300,-300,80"}, "stacks", "stack 2: cannot be negative"),
        ({"stacks": "300,300,0"}, "stacks", "stack 3: must be greater than 0"),
        ({"stacks": None}, "stacks", "no stacks"),
        ({"players": ["AA"] * 2 + ["KK"] * 2, "stacks": "5,000,3,000"}, "stacks", "thousands"),
        ({"players": ["AsKs"], "stacks": 5}, "players", "2 to 10"),
        ({"pot": -1}, "pot", "negative"),
    ],
)
def test_bad_input(change, field, cause):
    with pytest.raises(InputError, match=cause) as error:
        all_in(**THREE_WAY | change)
    assert error.value.field == field


def test_the_command(cli):
    arguments = ("all-in", "AsKs", "QdQc", "JsTs", "--stacks", "300,300,80", "--board", "9s5s2d")
    assert json.loads(cli(*arguments, "--json").out) == all_in(**THREE_WAY).to_dict()
    assert all(text in cli(*arguments).out for text in ("344.36", "Side pot 1", "2 × 220"))


@pytest.mark.parametrize("stacks", [(100, 100), (50, 100, 200), (5, 100, 250), (8, 100, 5, 200)], ids=str)
def test_one_stack_for_each_player_is_never_in_doubt(stacks):
    hands = ["AsAh", "KsKh", "QsQh", "JsJh"][: len(stacks)]
    result = all_in(hands, stacks=",".join(map(str, stacks)), board="2c7d9c3h4d")
    assert (tuple(player.stack for player in result.players), result.notices) == (stacks, ())


def test_sampling_noise_names_no_winner():
    result = all_in(["AcKc", "AdKd", "AhKh"], stacks=[1, 2, 3], method="sample", precision=0.005, seed=1)
    assert result.conclusion == "Nobody gains by more than the sampling error."


def test_a_pot_between_equal_ranges_is_shared_equally_with_no_sample():
    result = all_in(["TT+,AK"] * 10, stacks=list(range(1, 11)))
    assert result.exact
    assert [pot.equities[-1] for pot in result.pots] == pytest.approx([1 / left for left in range(10, 1, -1)])
    mixed = all_in(["AA", "KK+,AK", "KK+,AK"], stacks=[1, 2, 2], board="2c7d9hJs")
    assert mixed.pots[0].equities[0] > 0.5
    assert mixed.pots[1].equities == (0, 0.5, 0.5)
    with pytest.raises(InputError, match="no deal"):
        all_in(["AA"] * 3, stacks=[1, 2, 3])


def test_side_pots_from_one_sample_are_as_sure_as_they_say():
    spot = {
        "players": ["99+,AQs+", "AK,JJ", "88-TT,KQs", "AK,JJ"],
        "stacks": [40, 10, 90, 60],
        "board": "Ks8s2d",
    }
    exact = all_in(**spot, method="exact")
    misses, pot_misses = [], []
    for seed in range(30):
        sampled = all_in(**spot, method="sample", precision=0.004, seed=seed)
        for seat, (ours, true) in enumerate(zip(sampled.players, exact.players, strict=True)):
            assert ours.std_error <= 0.004 * sum(pot.amount for pot in exact.pots if seat in pot.players)
            misses.append((ours.expected - true.expected) / ours.std_error)
        for ours, true in zip(sampled.pots, exact.pots, strict=True):
            pot_misses += [
                (ours.equities[at] - true.equities[at]) / ours.std_errors[at] for at in ours.players
            ]
    for found in (misses, pot_misses):
        assert 0.6 < sum(miss**2 for miss in found) / len(found) < 1.5
