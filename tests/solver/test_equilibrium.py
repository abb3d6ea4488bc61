"""The answers are right: by another solver, closed forms, an independent best response, and laws."""

import json
import random
from itertools import combinations
from pathlib import Path

import game_oracle
import oracle
import pytest
from solver_spots import FLOP, RIVER, SMALL, TURN

import runout
from runout.engine import _kernel  # noqa: TID251

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases/solver.jsonl").read_text("utf-8").splitlines()
]


def marked(case):
    slow = case["name"].startswith("flop")
    return pytest.param(case, id=case["name"], marks=[pytest.mark.long] * slow)


@pytest.mark.parametrize("case", [marked(case) for case in CASES])
def test_evs_agree_with_another_solver(case):
    solution = runout.solve(**case["spot"], accuracy=0.001, threads=1)
    assert solution.finished
    assert solution.decision_nodes == case["decision_nodes"]
    room = (2 * (solution.exploitability + case["exploitability"]) + 0.0005) * case["spot"]["pot"]
    assert solution.ev == pytest.approx(case["ev"], abs=room)


@pytest.mark.parametrize("case", [marked(case) for case in CASES if "closed_form" in case])
def test_toy_games_give_their_closed_forms(case):
    form, solution = case["closed_form"], runout.solve(**case["spot"], accuracy=5e-5)
    polar = solution.at() if form["polar"] == "oop" else solution.at("check")
    [price] = polar.bets
    assert solution.ev == pytest.approx(form["ev"], abs=0.2)
    assert polar.frequencies[1] == pytest.approx(form["bet_frequency"], abs=0.005)
    assert polar.at("all-in").frequencies[1] == pytest.approx(form["call_frequency"], abs=0.005)
    # Here each player makes the other indifferent, so the arithmetic and the solution meet.
    assert price.equity_needed == pytest.approx(form["bluff_share"])
    assert price.folds_needed == pytest.approx(1 - form["call_frequency"])
    assert (price.bluffs, price.folds) == pytest.approx((price.equity_needed, price.folds_needed), abs=0.005)


def confirm(spot, ranges=None, **asked):
    ranges = ranges or [runout.Range(spot[name]).weights for name in ("oop", "ip")]
    rules = {name: value for name, value in spot.items() if name not in ("oop", "ip")}
    solution = runout.solve(**spot | asked)
    game, strategy = game_oracle.Game(ranges, **rules), game_oracle.strategy_of(solution)
    assert game.exploitability(strategy) == pytest.approx(solution.exploitability, abs=2e-6)
    evs = [game.values(strategy, hero, best=False) for hero in (0, 1)]
    assert evs == pytest.approx(solution.ev, abs=5e-6 * spot["pot"])
    assert 0 < solution.exploitability <= solution.accuracy


def random_spot(seed, cards, combos):
    rng = random.Random(seed)
    board = rng.sample(oracle.DECK, cards)
    # Few cards, so that the ranges block each other and share combos.
    pool = list(combinations(rng.sample(oracle.DECK, 16), 2))
    oop, ip = ({combo: rng.choice([1, 1, 0.5, 0.07]) for combo in rng.sample(pool, combos)} for _ in "12")
    return {
        "oop": oracle.range_text(oop),
        "ip": oracle.range_text(ip),
        "board": "".join(board),
        "pot": rng.choice([5.5, 100]),
        "stack": rng.choice([12, 40] if cards == 4 else [9, 40, 300]),
        "bets": rng.sample([0.25, 0.5, 1, 2.5], rng.randint(1, cards - 2 - (cards == 4))),
        "raises": rng.sample([1.5, 3, 4], rng.randint(0, cards - 3)),
        "all_in": rng.random() < 0.5,
    } | rng.choice([{}, {"rake": 0.05}, {"rake": 0.1, "rake_cap": 1.5}])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_best_response_confirms_random_rivers(seed):
    confirm(random_spot(seed, 5, 40), accuracy=[0.02, 0.002][seed % 2])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_best_response_confirms_random_turns(seed):
    confirm(random_spot(seed, 4, 12), accuracy=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "oop"),
    [
        ("Qh9h4s2s", "AA,AKs,JTs,AQo"),  # clubs and diamonds are alike
        ("Qh9h4h2h", "AA,AKs,JTs,AQo"),  # three suits are
        ("QhQs4c4d", "AA,AKs,JTs,AQo"),  # two pairs of suits, with the board's cards among them
        ("Qh9h4s2s", "AA,AcKc,JdTd:0.5,AQo"),  # only the range tells clubs from diamonds
    ],
)
def test_a_best_response_confirms_turns_with_suits_alike(board, oop):
    spot = {
        "oop": oop,
        "ip": "KK,99,AJs,87s",
        "board": board,
        "pot": 10,
        "stack": 12,
        "bets": [0.75],
        "raises": [],
    }
    confirm(spot)


@pytest.mark.long
@pytest.mark.parametrize("board", ["Qs9s5s", "Qs9s5h"])
def test_a_best_response_confirms_a_flop(board):
    confirm(FLOP | {"board": board, "bets": [1], "stack": 100})


@pytest.mark.slow
def test_sizes_can_differ_by_street_and_player():
    bets = {(4, 0): [], (4, 1): [0.5], (5, 0): [0.3, 1], (5, 1): [2]}
    spot = SMALL | {"board": "Qh9h4c2s", "ip": "99,JTs,KQs", "bets": lambda *place: bets[place]}
    spot["raises"] = lambda cards, player: [2.5] * (cards == 5 and player == 1)
    confirm(
        spot, bets="30%,pot; turn oop: none; IP turn: 1/2; ip river: 200%", raises={"ip": {"river": "2.5x"}}
    )


@pytest.mark.parametrize("board", ["Kh9d5c3s2h", "Ks9s6s3s", "Ts9s4d", "8s8d8c"])
@pytest.mark.parametrize("no_betting", [{"bets": [], "raises": []}, {"stack": 0}])
def test_with_no_betting_ev_is_equity_times_the_pot(board, no_betting):
    solution = runout.solve(**SMALL | no_betting, board=board)
    players = runout.equity([SMALL["oop"], SMALL["ip"]], board=board).players
    assert solution.ev == pytest.approx([1000 * player.equity for player in players], abs=0.002)
    assert solution.exploitability < 1e-6


@pytest.mark.parametrize("suits", ["dchs", "shdc", "hscd"])
def test_renaming_suits_changes_no_digit(suits):
    swap = str.maketrans("cdhs", suits)
    spot = TURN | {"oop": "AhKh,AsKs:0.25,TT,7c6c,55", "ip": "AhJh,KdQd,99,JcTc"}
    renamed = spot | {name: spot[name].translate(swap) for name in ("oop", "ip", "board")}
    first, second = runout.solve(**spot), runout.solve(**renamed)
    assert (first.ev, first.exploitability) == (second.ev, second.exploitability)
    before = first.at("check", "check", "8d").strategy
    after = second.at("check", "check", "8d".translate(swap)).strategy
    assert {runout.Range(combo.translate(swap)).text: chances for combo, chances in before.items()} == after


def digits(spot, line, **asked):
    solution = runout.solve(**spot, **asked, line=line)
    return (
        solution.ev,
        solution.exploitability,
        solution.iterations,
        solution.node.strategy,
        solution.node.action_ev,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spot", "line"),
    [
        (RIVER | {"bets": "25%,50%,75%,100%,200%"}, "check"),
        (TURN | {"locks": "check: never bet with no pair"}, "bet, call, 7d"),
        (FLOP, "check, check, 2h, check, check, 3d"),
    ],
)
def test_threads_and_vectors_change_no_digit(spot, line):
    expected = digits(spot, line, threads=1)
    assert digits(spot, line, threads=3) == expected
    for use_vectors in _kernel.use_avx512, _kernel.use_avx2:
        use_vectors(False)
        try:
            assert digits(spot, line, threads=2) == expected
        finally:
            use_vectors(True)


def test_the_unit_of_chips_and_of_weights_does_not_matter():
    tiny = runout.Range(RIVER["oop"]) * 2**-100
    scaled = runout.solve(**RIVER | {"oop": tiny, "pot": 1000 / 4096, "stack": 4000 / 4096})
    assert [4096 * ev for ev in scaled.ev] == pytest.approx(runout.solve(**RIVER).ev, abs=1e-3)
