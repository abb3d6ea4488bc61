"""A locked node plays as told, and the other player finds the best answer."""

import game_oracle
import pytest
from solver_spots import RIVER, TOY, TURN

import runout


@pytest.mark.parametrize(
    "lock",
    [
        "never bet with 33",
        "only bet with overpair or better",
        "Never all-in with middle pair or worse",
        {"rule": "exactly", "action": "bet 100", "hands": runout.Range("AA")},
    ],
)
def test_against_a_player_who_never_bluffs_always_fold(lock):
    solution = runout.solve(**TOY, locks=lock, accuracy=1e-4)
    assert solution.at().strategy["3s3h"] == (1, 0)
    assert solution.ev == pytest.approx((50, 50), abs=0.1)


@pytest.mark.parametrize(("bluffs", "calls", "ev"), [(0.25, 0, 62.5), (1, 1, 50)])
def test_too_few_bluffs_are_folded_to_and_too_many_called(bluffs, calls, ev):
    solution = runout.solve(
        **TOY, locks=[f"exactly bet with AA,33:{bluffs}", "check: never bet"], accuracy=1e-4
    )
    assert solution.at().strategy["3s3h"] == pytest.approx((1 - bluffs, bluffs))
    assert solution.at("bet").frequencies[1] == pytest.approx(calls, abs=0.01)
    assert solution.ev[0] == pytest.approx(ev, abs=0.1)


def test_against_a_player_who_never_folds_never_bluff():
    solution = runout.solve(**TOY, locks="bet 100: never fold", accuracy=1e-4)
    assert solution.at().strategy["3s3h"][1] < 0.01
    assert solution.ev[0] == pytest.approx(100, abs=0.1)
    assert solution.locks == ("bet 100: never fold",)


def test_a_lock_on_a_bet_leaves_the_size_to_the_solver():
    solution = runout.solve(**RIVER, locks="check: always bet with set")
    assert solution.at("check").strategy["9s9h"][0] == 0
    assert solution.at("check").strategy["8s8h"][0] > 0


def test_a_lock_after_a_card_holds_for_that_card_alone():
    spot = TURN | {"oop": "AA,AKs,JTs", "ip": "KK,87s", "bets": [0.66], "raises": []}
    solution = runout.solve(**spot, locks="check, check, 7d: exactly bet with AcAd:0.3,JdTd")
    locked, alike = (solution.at("check", "check", card).strategy for card in ("7d", "7c"))
    assert (locked["AdAc"], locked["JdTd"], locked["AsAh"]) == (pytest.approx((0.7, 0.3)), (0, 1), (1, 0))
    assert alike["AsAh"][1] > 0
    game = game_oracle.Game([runout.Range(spot.pop(name)).weights for name in ("oop", "ip")], **spot)
    strategy = game_oracle.strategy_of(solution)
    assert game.values(strategy, 1, best=False) == pytest.approx(solution.ev[1], abs=0.01)
    assert game.values(strategy, 1, best=True) - solution.ev[1] <= 2 * 1000 * solution.exploitability + 0.01


@pytest.mark.parametrize(
    ("locks", "words"),
    [
        ("he never bluffs", "cannot read 'he never bluffs'; give the line"),
        ("never fold", "there is no 'fold'"),
        ("bet, call: never fold", "nobody is to act"),
        ("never bet with top pear", "did you mean 'top pair'"),
        ("never bet with AKx", "AKx"),
        ("only bet", "name the hands"),
        ("never bet with 33:0.5", "a weight says how often"),
        (["never bet with 33", "never check with 33"], "3s3h has no way to play"),
        (["always bet with AA:0.7", "always check with AA:0.7"], "AsAh has no way to play"),
        ({"rule": "often", "action": "bet"}, "the rule must be always, never, only, exactly or sometimes"),
    ],
)
def test_a_lock_that_cannot_be_followed(locks, words):
    with pytest.raises(runout.InputError, match=words) as error:
        runout.solve(**TOY, locks=locks)
    assert error.value.field == "locks"


def test_sometimes_sets_the_least_that_a_hand_takes_an_action_and_gives_way_to_other_locks():
    def bets(*locks):
        strategy = runout.solve(**TOY, locks=locks, accuracy=1e-4).at().strategy
        return strategy["AsAh"][1], strategy["3s3h"][1]

    # The aces gain by every bet. The threes would bluff half the time, and lose by each bluff beyond that.
    assert bets("sometimes bet with random:80%") == pytest.approx((1, 0.8), abs=0.01)
    assert bets("sometimes bet with random:80%", "never bet with 33")[1] == 0
    with pytest.raises(runout.InputError, match="how often at least"):
        bets("sometimes bet")
