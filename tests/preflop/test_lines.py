"""Lines, sizes, locks and bad input."""

import json
import random
import threading

import pytest

import runout
from runout import InputError, Range, solve_preflop
from runout.betting.action import CALL, CHECK, FOLD, Action, Verb
from runout.engine import Effort
from runout.preflop.raises import kept, solved, tree
from runout.preflop.raises.shipped import FOLDER, SHIPPED, shipped_table

SIX = {"table": "6max-100"}
PAIR = {"stacks": [40, 40]}


@pytest.mark.parametrize(
    "line",
    [
        "fold, fold, fold, raise 2.5, fold",
        "f f f r2.5 f",
        "BTN opens to 2.5bb; SB folds",
        "button: raise 2.5x > fold",
        "Fold Fold Fold Raise 2,5 Fold",
        ["BTN raise", FOLD],
        [FOLD, FOLD, FOLD, Action(Verb.RAISE, 2.5), "fold"],
    ],
)
def test_a_line_is_read_as_players_write_it(line):
    node = solve_preflop(**SIX, line=line).node
    assert (node.line, node.position) == (("fold", "fold", "fold", "raise 2.5", "fold"), "BB")
    assert (node.pot, node.to_call, node.least_raise, node.most_raise) == (4, 1.5, 4, 100)


def test_the_flop_gets_both_ranges_the_pot_and_the_stacks():
    table = solve_preflop(**SIX)
    node = table.at("CO raise 2.5", "SB raise 11", "CO call")
    flop = node.flop
    assert (node.kind, flop.names, flop.aggressor) == ("flop", ("SB", "CO"), 0)
    assert (flop.pot, flop.stack, flop.rake, flop.rake_cap) == (11 + 11 + 1, 89, 0.05, 1)
    opens, faces = table.at("fold", "fold"), table.at("CO raise", "SB raise", "fold")
    calls = {hand: row[1] * faces.strategy[hand][1] for hand, row in opens.strategy.items()}
    expected = Range(",".join(f"{hand}:{often:.6f}" for hand, often in calls.items()))
    assert node.ranges[2].array == pytest.approx(expected.array, abs=1e-5)
    assert Range(flop.ranges[1]).array == pytest.approx(expected.array, abs=0.0051)


def test_heads_up_the_big_blind_acts_first_on_the_flop():
    assert solve_preflop(table="heads-up-100").at("limp", "check").flop.names == ("BB", "SB")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_legal_line_gets_a_usable_answer(seed):
    dice = random.Random(seed)
    table = [SIX, {"table": "8max-20"}, {"stacks": [3, 30, 0.4, 12], "ante": 0.1, "payouts": [65, 35]}][
        seed % 3
    ]
    node = solve_preflop(**table).node
    while node.kind == "decision":
        assert sum(node.frequencies) == pytest.approx(1)
        assert all(sum(row) == pytest.approx(1) for row in node.strategy.values())
        if node.to_call and not any(table.get("payouts", ())):
            assert node.strategy["AA"][0] < 0.01
            assert max(node.action_ev["AA"]) > node.action_ev["AA"][0] == 0
        steps = ["call"] * 4 + ["fold"] * 3 * bool(node.to_call)
        if node.least_raise:
            steps += [f"raise {min(round(node.least_raise * 1.3, 1), node.most_raise)}"]
        node = node.at(dice.choice(steps))
    assert all(node.ranges[seat] for seat in node.in_hand)
    json.dumps(node.to_dict(), allow_nan=False)


@pytest.mark.slow
def test_a_family_pot():
    node = solve_preflop(**SIX).at("limp", "limp", "limp", "limp", "limp", "check")
    assert (node.kind, node.flop.pot, len(node.flop.seats), node.assumed) == ("flop", 6, 6, True)
    assert "UTG's limp is not in the solution" in node.notices[0]
    assert "72o" not in node.ranges[0]


@pytest.mark.slow
def test_a_larger_open_is_answered_at_its_real_price():
    table = solve_preflop(**SIX)
    small, usual, large = (table.at(f"BTN raise {size}", "fold") for size in (2, 2.5, 3.5))
    assert small.frequencies[0] < usual.frequencies[0] < large.frequencies[0]
    assert (large.to_call, large.assumed, large.ranges[3]) == (2.5, False, usual.ranges[3])


def test_the_typed_core_values_an_action_outside_the_tree():
    button = shipped_table("6max-100").root.after(FOLD).after(FOLD).after(FOLD)
    assert button.nearest(Action(Verb.RAISE, 3)) == Action(Verb.RAISE, 2.5)
    assert button.nearest(Action(Verb.RAISE, 60)) == Action(Verb.RAISE, 100)
    assert button.nearest(CHECK) == CALL
    worst = runout.ranges.grid.CLASSES.index("72o")
    assert -1 < button.ev_of(CALL)[worst] < -0.1  # a limp costs one big blind at most


def test_what_is_forgotten_is_solved_again_to_the_same_digits(monkeypatch):
    game = SHIPPED["heads-up-100"]
    first = kept.solve_afresh(game, Effort()).root.after(Action(Verb.RAISE, 3)).ev
    monkeypatch.setattr(solved, "_MOST_DECISIONS", 2)
    monkeypatch.setattr(solved, "_MOST_BRANCHES", 2)
    table = kept.solve_afresh(game, Effort())
    for size in 3, 4, 5, 6, 7:
        table.root.after(Action(Verb.RAISE, size))
    assert len(table.branches) <= 3
    assert (table.root.after(Action(Verb.RAISE, 3)).ev == first).all()


def test_played_puts_its_sizes_and_limps_into_the_tree():
    table = solve_preflop(stacks=[40, 40, 40], limpers="none", played="limp, raise 5.5")
    assert table.node.actions == ("fold", "call", "raise 2.1")
    assert "raise 5.5" in table.at("call").actions


def test_the_player_sets_the_sizes():
    table = solve_preflop(
        stacks="8000,8000", blinds="50/100", opens="2, 3", three_bets="BB: 4x", four_bets="none"
    )
    assert table.node.actions == ("fold", "call", "raise 200", "raise 300")
    three_bet = table.at("raise 200")
    assert three_bet.actions == ("fold", "call", "raise 800")
    assert three_bet.at("raise").actions == ("fold", "call")
    with pytest.raises(InputError, match="it could be raise 200 or raise 300"):
        table.at("raise")


def test_a_lock_holds_and_is_answered():
    free = solve_preflop(**PAIR, limpers="none")
    tight = solve_preflop(**PAIR, limpers="none", lock={"SB open": "TT+,AQ+"})
    assert tight.at("raise").ranges[0] == Range("TT+,AQ+")
    assert tight.at("raise").frequencies[0] > free.at("raise").frequencies[0] + 0.3
    assert tight.ev[1] > free.ev[1] + 0.3
    nit = solve_preflop(**PAIR, limpers="none", lock=["BB call=22-JJ", "BB 3-bet vs SB=QQ+"])
    assert nit.at("raise").frequencies[:2] == pytest.approx((1 - 78 / 1326, 60 / 1326))
    assert nit.node.strategy["72o"][1] == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({}, "stacks: missing; give them, or name a table: 6max-100"),
        ({"stacks": [100]}, "for equal stacks, give the number of seats"),
        ({"stacks": [20] * 10}, "2 to 9 seats"),
        ({"stacks": [20, 20], "seats": 3}, "one for all 3 seats"),
        ({"stacks": [251, 251]}, "over 250 big blinds"),
        ({"table": "6max"}, "table must be 6max-100"),
        (SIX | {"ante": 1}, "ante: a named table has its own"),
        (
            SIX | {"line": "raise 1.5"},
            "UTG cannot play 'raise 1.5': 1.5 is below the minimum raise, which is to 2",
        ),
        (SIX | {"line": "raise 2.5, raise 3.9"}, "after raise 2.5, HJ .* minimum raise, which is to 4"),
        (SIX | {"line": "raise 101"}, "above the stack of 100"),
        (SIX | {"line": "check"}, "no check is possible with 1 to call"),
        (SIX | {"line": "f f f f f f"}, "the betting before the flop is over"),
        (SIX | {"line": "BTN raise, CO call"}, "CO has no turn left"),
        (SIX | {"line": "raise 2.5 AsKs"}, "cannot read 'asks'"),
        (SIX | {"line": "all-in 50"}, "all-in is 100"),
        (SIX | {"line": 5}, "write steps as text"),
        (PAIR | {"played": "raise 1.2"}, "played: at the start, SB cannot play"),
        (PAIR | {"opens": 1.5}, "opens: 1.5 big blinds is below the minimum raise"),
        (PAIR | {"three_bets": 3}, "below the minimum raise, which is to 3.2 big blinds; .* write 3x"),
        (PAIR | {"opens": "2, 2.2, 2.4, 2.6, 3"}, "at most 4 sizes"),
        (PAIR | {"limpers": "CO"}, "no seat is called 'CO'"),
        (PAIR | {"straddle": 2}, "nobody can straddle"),
        ({"stacks": [40] * 3, "straddle": 1.5}, "the least is 2"),
        (PAIR | {"lock": "BB open=AA"}, "no decision at this table"),
        (PAIR | {"lock": ["BB call=QQ+", "BB 3-bet=AA"]}, "both call and raise"),
    ],
)
def test_bad_input_gets_a_clear_error(arguments, words):
    with pytest.raises(InputError, match=words):
        solve_preflop(**arguments)


def test_prizes_take_the_place_of_a_table_s_rake_and_a_notice_says_so():
    raked, plain = (solve_preflop(**PAIR, payouts=[2, 1], **rake) for rake in ({"rake": "5%"}, {}))
    assert (raked.rake, raked.ev) == (0, plain.ev)
    assert [notice[:20] for notice in raked.notices if notice not in plain.notices] == [
        "The rake is left out"
    ]


def test_a_tree_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(tree, "MOST_NODES", 2000)
    with pytest.raises(InputError, match="over 2,000 nodes; give fewer sizes"):
        solve_preflop(stacks=99, seats=6)


def test_work_shows_progress_and_can_be_stopped():
    stop, seen = threading.Event(), []

    def progress(done):
        seen.append(done)
        if done > 0:
            stop.set()

    with pytest.raises(runout.Cancelled):
        solve_preflop(stacks=77, seats=5, progress=progress, cancel=stop)
    assert seen == sorted(seen)
    assert 0 < seen[-1] < 1


def test_a_table_is_solved_once_and_only_a_few_are_kept(monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 2)
    monkeypatch.setattr(kept, "_tables", {})
    tables = [solve_preflop(stacks=[depth] * 2).node._decision.table for depth in (3, 4, 3, 5, 3, 4)]
    assert tables[0] is tables[2] is tables[4]
    assert tables[1] is not tables[5]


def test_the_shipped_tables_are_small_and_answer_typed_figures_too():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 5_000_000
    for table in runout.preflop_tables().tables:
        typed = {name: value for name, value in table.to_dict().items() if name not in ("name", "title")}
        found = solve_preflop(**typed)
        assert (found.table, found.summed_gain_mbb <= 5) == (table.name, True)


def test_the_terminal_prints_the_grid(cli):
    out = cli("preflop", "--table", "6max-100", "--hand", "AA").out
    lines = out.splitlines()
    top = next(at for at, line in enumerate(lines) if line.split()[:2] == ["AA", "AKs"])
    assert (lines[top + 1].split()[0], lines[top + 25].split()[0]) == ("R", "F")  # AA and A2o
    assert "the value of seeing a flop is a model" in out
