"""The quick method: the flop over a simplified future, and each later street solved exactly once reached."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import IO

import numpy as np

from runout.betting.street import Street
from runout.engine import Effort
from runout.engine.quick import QuickGame
from runout.engine.solving import END, Boards, Numbers, scaled
from runout.errors import InputError
from runout.solver.exact import ExactSolving
from runout.solver.future import simplified
from runout.solver.lines import Step, action_names
from runout.solver.memory import MEGABYTE, bytes_needed, memory_text, too_large
from runout.solver.problem import FEWEST_DEALS, Problem, share_of_deals
from runout.solver.solving import CardValue, Measurement, Settings, Solving, Watch, iterate
from runout.solver.tree import Tree, TreeNode, grow_tree

# The weight, beside a range's largest, of a combo that does not arrive. It is too small to change the play
# of the others, and gives the combo a strategy of its own.
_TRACE = 1e-6
_ROOM_FOR_RIVERS = 5 * MEGABYTE


class QuickSolving(Solving):
    """Runs a fixed number of iterations. The simplified game's exploitability would say little."""

    exact = False

    def __init__(self, problem: Problem, settings: Settings) -> None:
        super().__init__(problem, settings)
        if not problem.tree.whole:
            raise too_large(problem.tree, problem.boards, settings.memory_limit)
        self._future = grow_tree(Street.FLOP, problem.pot, problem.stack, simplified(problem.sizes))
        self._later: dict[tuple[int, tuple[int, ...]], ExactSolving] = {}  # least lately used first
        self._card_values: dict[int, dict[int, CardValue]] = {}
        self._ev: tuple[float, float] | None = None
        self._flop_bytes: int = self.game.bytes_needed
        if self._flop_bytes > settings.memory_limit:
            raise InputError(
                f"this quick flop needs {memory_text(self._flop_bytes)}, and the memory limit is "
                f"{memory_text(settings.memory_limit)}; drop some of the flop's sizes, or raise the limit",
                "bets",
            )

    @cached_property
    def game(self) -> QuickGame:
        problem = self.problem
        limits = {node: limits for (node, dealt), limits in problem.limits.items() if not dealt}
        game = QuickGame(
            problem.board,
            [held.array for held in problem.ranges],
            *problem.for_kernel(self._future),
            [node.index for node in problem.tree.nodes if node.street == Street.FLOP],
            [numbers for pair in limits.values() for numbers in pair],
        )
        for node, pair in limits.items():
            game.lock(node, (), *pair)
        return game

    @cached_property
    def _room_for_later_streets(self) -> int:
        """About what the largest turn takes, with a few rivers."""
        problem = self.problem
        turns = [Tree(node.children[0]) for node in problem.tree.nodes if _ends_flop(node)]
        card = next(card for card in range(52) if card not in problem.board)
        board = (*problem.board, card)
        ranges = [problem.held(player, board) for player in (0, 1)]
        if not all(held.any() for held in ranges):
            return _ROOM_FOR_RIVERS
        # Pinning the four aces tells all suits apart, as some turn cards do. That takes the most memory.
        boards = Boards(board, ranges, pinned=range(48, 52))
        return _ROOM_FOR_RIVERS + bytes_needed(max(turns, key=lambda tree: len(tree.nodes)), boards)

    @property
    def bytes_needed(self) -> int:
        return min(max(self._flop_bytes, self._room_for_later_streets), self.settings.memory_limit)

    @property
    def first_bytes(self) -> int:
        return self._flop_bytes

    @property
    def iterations(self) -> int:
        return self.saved.iterations if self.saved else self.game.iterations

    @property
    def notices(self) -> list[str]:
        later = [
            f"locks: {lock.text!r} holds when its street is solved, but the play on a quick flop does not "
            "allow for it; the exact method does"
            for lock in self.problem.locks
            if lock.dealt
        ]
        return [*super().notices, *later]

    def _solves(self, dealt: tuple[int, ...]) -> bool:
        return not dealt

    def strategy(self, step: Step) -> Numbers:
        return self.game.strategy(step.node.index, (), len(step.node.children))

    def values(self, step: Step, player: int, met: Numbers, effort: Effort, *, best: bool) -> Numbers:
        evs = self.game.combo_evs(step.node.index, (), player, met, effort, best=best)
        return evs * self.problem.pot + step.node.put[player]

    def write(self, file: IO[bytes]) -> None:
        self.game.write(file)

    def read(self, file: IO[bytes]) -> None:
        self.game.read(file, self.problem.tree.rows())

    def aim_for(self, accuracy: float) -> None:
        if accuracy < self.settings.accuracy:  # rivers start from the turn's ranges, which will now change
            self._later = {
                key: later for key, later in self._later.items() if later.problem.street == Street.TURN
            }
            for later in self._later.values():
                later.aim_for(accuracy)
        super().aim_for(accuracy)

    def measure(self, effort: Effort) -> Measurement:
        if self.saved:
            return self.saved
        if self._ev is None:
            pot = self.problem.pot
            oop, ip = (pot * self.game.range_ev(at, effort, lambda: None, best=False) for at in (0, 1))
            spare = self.problem.unaccounted(self.problem.tree.root, oop + ip) / 2
            self._ev = oop + spare, ip + spare
        return Measurement(self.iterations, None, self._ev)

    def is_finished(self, effort: Effort) -> bool:
        return self.done == 1 if self.saved else self.over

    def _start_again(self) -> None:
        self.__dict__.pop("game", None)

    def _work(self, effort: Effort, seconds: float, watch: Watch | None) -> bool:
        def report() -> None:
            self.done = max(self.done, min(self.iterations / self.game.ITERATIONS, 0.99))
            effort.report(self.done)

        report()
        self._ev, self._later, self._card_values = None, {}, {}
        if (count := self.game.ITERATIONS - self.iterations) > 0:
            iterate(self.game, count, seconds, effort, report)
        if self.iterations < self.game.ITERATIONS:
            return False
        self.game.release()
        return True

    def later_street(self, step: Step, ranges: Numbers, effort: Effort) -> Solving | None:
        key = step.node.index, step.board
        later = self._later.pop(key, None)
        if later is None:
            if (arriving := self._with_traces(ranges, step.board)) is None:
                return None
            later = ExactSolving(self.asked.from_here(step.node, step.board, arriving), self.settings)
        room = self._room_for_later_streets - later.bytes_needed
        while self._later and sum(kept.bytes_needed for kept in self._later.values()) > room:
            del self._later[next(iter(self._later))]
        self._later[key] = later
        later.advance(effort)
        return later

    def _with_traces(self, ranges: Numbers, board: tuple[int, ...]) -> list[Numbers] | None:
        """Return the ranges to solve a later street from, or None if they cannot be dealt."""
        held = [self.problem.held(player, board) for player in (0, 1)]
        traced = [
            np.maximum(scaled(own), _TRACE * (first > 0)) for own, first in zip(ranges, held, strict=True)
        ]
        return next((pair for pair in (traced, held) if share_of_deals(*pair) >= FEWEST_DEALS), None)

    def card_values(self, step: Step, ranges: Numbers, effort: Effort) -> dict[int, CardValue] | None:
        if step.node.index not in self._card_values:
            self._card_values[step.node.index] = self._estimate_turns(step.node, ranges, effort)
        return self._card_values[step.node.index]

    def _estimate_turns(self, end: TreeNode, ranges: Numbers, effort: Effort) -> dict[int, CardValue]:
        """Solve the simplified future once more, from the end of the flop, with every card as itself."""
        problem = self.problem
        if share_of_deals(*ranges) < FEWEST_DEALS:
            return {}
        flop_nodes = [node for node in problem.tree.nodes if node.street == Street.FLOP]
        twin = [node for node in self._future.nodes if node.street == Street.FLOP][flop_nodes.index(end)]
        [turn] = twin.children
        # The same end of the flop, with its bets counted as part of the pot.
        start = turn.start._replace(street=Street.FLOP)
        tree = Tree(TreeNode(END, start, index=twin.index, children=[turn]))
        rest = replace(problem, pot=start.pot, stack=start.behind)
        game = QuickGame(problem.board, [*ranges], *rest.for_kernel(tree), [0])
        game.iterate(game.ITERATIONS, effort, lambda: effort.report(0.0))
        names = action_names(turn) if turn.acts else []
        return {
            card: CardValue((oop * start.pot, ip * start.pot), dict(zip(names, shares, strict=True)))
            for card, (oop, ip, shares) in game.next_cards().items()
        }


def _ends_flop(node: TreeNode) -> bool:
    return node.deals and node.street == Street.FLOP
