"""Solve a hand from one moment on, and keep the decisions that come up often enough to be solved well."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from runout.betting.action import Action
from runout.engine import Effort
from runout.engine.preflop import Measured, Numbers, PreflopSolver
from runout.engine.push_fold import Singles
from runout.preflop.raises import flop_value
from runout.preflop.raises.game import Line, PreflopGame
from runout.preflop.raises.payoffs import value_endings, worth_before
from runout.preflop.raises.tree import Moment, Tree
from runout.ranges.grid import CLASS_SIZES

MBB = 0.001

_TARGET, _SMALL_TREE_TARGET = 5 * MBB, 0.5 * MBB  # for the seats' summed gains from their best play
_SMALL_TREE, _SMALL_TREE_OF_ALL_INS = 200, 1500  # nodes
_LEAST_ITERATIONS, _MOST_ITERATIONS, _BETWEEN_CHECKS = 120, 1000, 40
_BRANCH_ITERATIONS, _SMALL_BRANCH_ITERATIONS, _SMALL_BRANCH = 100, 250, 300
_RAREST_KEPT, _RAREST_KEPT_IN_BRANCH = 3e-4, 2e-3  # the chance of a decision, from the root
_TINY_BRANCH = 30  # nodes

_GUESSES, _ITERATIONS_A_GUESS = 8, 8
# A guessed range is this share of all hands, or of the seat's range, whichever is less.
_GUESSED_SHARE, _GUESSED_PART = 0.07, 0.2


class Choices(NamedTuple):
    """A decision's actions, with [action, class] of each. EVs are payoffs, as `payoffs` counts them."""

    actions: tuple[Action, ...]
    strategy: Singles
    ev: Singles


class Arrival(NamedTuple):
    """An action that leads out of the solved tree: how often each class takes it, and its payoff."""

    strategy: Singles
    ev: Singles


class Branch(NamedTuple):
    """The solved decisions from one moment on, by their lines from the start of the hand."""

    decisions: dict[Line, Choices]
    arrival: Arrival | None = None


class Summary(NamedTuple):
    """How a whole table came out. Worth is in chips, or in prize money if there are prizes."""

    ev: tuple[float, ...]
    gains: tuple[float, ...]  # in big blinds: what each seat would gain by its best play, within its locks
    iterations: int
    nodes: int


class _Solve:
    def __init__(self, game: PreflopGame, root: Moment, effort: Effort) -> None:
        self.effort, self.done, self.root = effort, 0.0, root
        self.poll()
        self.tree = tree = Tree(game, root, self.poll)
        payoffs = value_endings(game, tree.endings, self.poll)
        sees_flops = any(not state.is_over for state in tree.endings)
        self.is_small = len(tree.nodes) <= (_SMALL_TREE if sees_flops else _SMALL_TREE_OF_ALL_INS)
        tree.endings.clear()
        always_close = len(tree.nodes) <= _TINY_BRANCH if root.line else self.is_small
        self.solver = PreflopSolver(tree.nodes, payoffs, flop_value.crowding(), always_close=always_close)
        for node, groups in tree.locks.items():
            self.solver.lock(node, groups)

    def poll(self) -> None:
        self.effort.report(self.done)

    def iterate(self, count: int, expected: float) -> None:
        """`expected` is a guess at the iterations in all, for showing progress."""

        def poll() -> None:
            self.done = max(self.done, min(self.solver.iterations / expected, 0.99))
            self.poll()

        self.solver.iterate(count, self.effort, poll)

    def read(self, rarest: float) -> tuple[dict[Line, Choices], Measured, Numbers]:
        """Return the decisions that are no rarer than this, the measurement, and each seat's mean payoff."""
        chances, payoffs = self.solver.survey(self.poll)
        lines: dict[int, Line] = {}
        waiting = [(0, self.root.line)]
        while waiting:
            node, line = waiting.pop()
            if node in self.tree.shown and chances[node] >= rarest:
                lines[node] = line
                children = enumerate(self.tree.shown[node], self.tree.nodes[node, 1].item())
                waiting += [(child, (*line, action)) for child, action in children]
        measured = self.solver.measure(self.effort, self.poll, list(lines))
        decisions, row = {}, 0
        for node, line in lines.items():
            rows = slice(row, row := row + len(self.tree.shown[node]))
            decisions[line] = Choices(self.tree.shown[node], measured.strategy[rows], measured.ev[rows])
        return decisions, measured, payoffs


def solve_game(
    game: PreflopGame, effort: Effort, least_iterations: int = _LEAST_ITERATIONS
) -> tuple[Branch, Summary]:
    """Solve a whole table."""
    solve = _Solve(game, Moment(game.new_hand()), effort)
    nodes = len(solve.tree.nodes)
    target = _SMALL_TREE_TARGET if solve.is_small else _TARGET
    solve.iterate(least_iterations, 1.5 * least_iterations)
    while True:
        decisions, measured, payoffs = solve.read(_RAREST_KEPT)
        done, gain = solve.solver.iterations, sum(measured.gains)
        if gain <= target or done >= _MOST_ITERATIONS:
            break
        expected = min(done * (gain / target) ** 0.5 + _BETWEEN_CHECKS, _MOST_ITERATIONS)
        solve.iterate(_BETWEEN_CHECKS if gain < 2 * target else 2 * _BETWEEN_CHECKS, expected)
    ev = worth_before(game) + payoffs * game.table.big_blind_worth
    gains = tuple(max(gain, 0.0) for gain in measured.gains)
    effort.report(1.0)
    return Branch(decisions), Summary(tuple(ev.tolist()), gains, done, nodes)


def solve_branch(game: PreflopGame, root: Moment, reach: Sequence[Numbers], effort: Effort) -> Branch:
    """Solve the rest of a hand that these ranges come to."""
    solve = _Solve(game, root, effort)
    solve.solver.set_ranges(reach)
    return Branch(_finish(solve)[0])


def solve_action(
    game: PreflopGame,
    root: Moment,
    reach: Sequence[Numbers],
    seat: int,
    effort: Effort,
    *,
    best: Singles,
    strategy: Singles | None,
    allowed: Numbers,
) -> Branch:
    """Solve what follows an action that the solution does not take. `reach` is from before the action.

    Without a `strategy`, the action is taken with the `allowed` hands that lose least by it, beside the
    `best` payoff that they had. Those depend on the replies, so they are chosen repeatedly, and averaged.
    """
    solve = _Solve(game, root, effort)

    def take_with(chances: Numbers | Singles) -> None:
        solve.solver.set_ranges([own * chances if at == seat else own for at, own in enumerate(reach)])

    if strategy is None:
        mean = np.ones(len(best))
        for guess in range(_GUESSES):
            take_with(mean * allowed)
            solve.iterate(_ITERATIONS_A_GUESS, 2 * _BRANCH_ITERATIONS)
            values = solve.solver.measure(effort, solve.poll, seats=[seat]).values[seat]
            mean += (_cheapest(best - values, reach[seat] * allowed) - mean) * (2 / (guess + 2))
        strategy = (mean.round(2) * allowed).astype(np.float32)
    take_with(strategy)
    decisions, measured = _finish(solve)
    return Branch(decisions, Arrival(strategy, measured.values[seat]))


def _finish(solve: _Solve) -> tuple[dict[Line, Choices], Measured]:
    count = _SMALL_BRANCH_ITERATIONS if len(solve.tree.nodes) <= _SMALL_BRANCH else _BRANCH_ITERATIONS
    solve.iterate(count, solve.solver.iterations + count)
    return solve.read(_RAREST_KEPT_IN_BRANCH)[:2]


def _cheapest(losses: Singles, reach: Numbers) -> Numbers:
    """Mark the classes of a range that lose least, as many as a guessed range holds."""
    order = np.argsort(losses, kind="stable")
    combos = (reach * CLASS_SIZES)[order]
    wanted = min(_GUESSED_SHARE * CLASS_SIZES.sum(), _GUESSED_PART * combos.sum())
    marks = np.zeros(len(order))
    marks[order] = combos.cumsum() - combos < wanted
    return marks
