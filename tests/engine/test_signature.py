"""Tuning must move no answer. Other tests show that the answers are right; this one, that they stay put."""

import hashlib

from spots import known_spot

import runout

RANGES = [["20%", "22+,Axs"], ["10%", "22+,Axs", "AK,QQ+"]]
SIGNATURE = "5d7b305afce79fc0"


def tallies():
    spots = [known_spot(seed, size) for seed in range(90) for size in (0, 3, 4)]
    results = [runout.equity(spot.players, **spot.cards) for spot in spots]
    for board in ("2s7sJd", "5h6h7h", "KcKd2c", "AsKsQs2s", "2s7sJd9cQs"):
        results += [runout.equity(players, board=board) for players in RANGES]
    results += [
        runout.equity(["AK,76s", "QQ+,T9s"]),
        runout.equity(["AK", "QQ", "JJ", "98s"], board="2s7sJd"),
    ]
    for result in results:
        yield result.outcomes
        for player in result.players:
            yield from (
                round(share * result.outcomes * 2520) for share in (player.win, player.tie, player.equity)
            )


def test_the_tallies_of_fixed_spots_have_not_moved(either_path):
    assert hashlib.sha256(repr(list(tallies())).encode()).hexdigest()[:16] == SIGNATURE


def test_both_paths_give_the_same_digits_for_weights_and_samples():
    def answers(avx2):
        runout.engine._kernel.use_avx2(avx2)
        return [
            runout.equity(["20%", "22+:0.37,Axs:0.1"], board="2s7sJd"),
            runout.equity(["10%", "22+:0.37,Axs:0.1", "AK,QQ:0.7"], board="2s7sJd"),
            runout.equity(["10%", "22+:0.37", "random", "AK"], precision=0.002, seed=1),
            runout.equity(["TT+,AK"] * 9, precision=0.01, seed=1),
        ]

    assert answers(False) == answers(True)
