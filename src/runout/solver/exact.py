"""The exact method: every combo on every card, until best responses gain little enough."""

from __future__ import annotations

import math
from functools import cached_property
from typing import IO

from runout.engine import Effort
from runout.engine.solving import ExactGame, Numbers
from runout.solver.lines import Step
from runout.solver.memory import too_large
from runout.solver.problem import Problem
from runout.solver.solving import Check, Measurement, Settings, Solving, Watch, iterate

_FIRST_CHECK = 12
_PATIENCE = 2000  # iterations, before a solve can be said to have stalled


class ExactSolving(Solving):
    """Iterates until a check finds the exploitability within the accuracy, or that it no longer falls."""

    exact = True

    def __init__(self, problem: Problem, settings: Settings) -> None:
        super().__init__(problem, settings)
        if not problem.tree.whole or self.bytes_needed > settings.memory_limit:
            raise too_large(problem.tree, self.problem.boards, settings.memory_limit)
        self._next_check = _FIRST_CHECK
        self._range_evs: dict[tuple[int, bool], float] = {}  # of the strategies as they now stand

    @cached_property
    def game(self) -> ExactGame:
        """The kernel's side, in which every action starts equally likely."""
        problem = self.problem
        game = ExactGame(problem.boards, *problem.for_kernel(problem.tree), self.bytes_needed)
        for (node, dealt), limits in problem.limits.items():
            game.lock(problem.tree.place(node), dealt, *limits)
        return game

    @property
    def bytes_needed(self) -> int:
        return self.problem.exact_bytes

    @property
    def iterations(self) -> int:
        return self.saved.iterations if self.saved else self.game.iterations

    @property
    def notices(self) -> list[str]:
        if self.over and self.checks and self.checks[-1].exploitability > self.settings.accuracy:
            return [
                *super().notices,
                "the exploitability has stopped falling, short of the accuracy asked for",
            ]
        return super().notices

    def strategy(self, step: Step) -> Numbers:
        return self.game.strategy(*self._place(step), len(step.node.children))

    def values(self, step: Step, player: int, met: Numbers, effort: Effort, *, best: bool) -> Numbers:
        evs = self.game.combo_evs(*self._place(step), player, met, effort, best=best)
        return evs * self.problem.pot + (step.node.put[player] - self.problem.tree.root.start.put)

    def _place(self, step: Step) -> tuple[int, tuple[int, ...]]:
        return self.problem.tree.place(step.node.index), step.board[len(self.problem.board) :]

    def write(self, file: IO[bytes]) -> None:
        self.game.write(file)

    def read(self, file: IO[bytes]) -> None:
        self.game.read(file, self.problem.tree.rows())

    def aim_for(self, accuracy: float) -> None:
        finer = accuracy < self.settings.accuracy
        super().aim_for(accuracy)
        if not self.saved and self.checks and self.checks[-1].iterations == self.iterations:
            last = self.checks[-1]
            if finer and last.exploitability > accuracy:
                self.over, self.done = False, 0.0
                self._next_check = last.iterations + _wait(last.iterations, self._iterations_needed())

    def measure(self, effort: Effort) -> Measurement:
        if self.saved:
            return self.saved
        pot = self.problem.pot
        first = self._range_ev(0, effort, best=False)
        second = self._range_ev(1, effort, best=False) if self.problem.rake.taken(pot) else 1 - first
        return Measurement(self.iterations, self._exploitability(effort), (first * pot, second * pot))

    def is_finished(self, effort: Effort) -> bool:
        return (self.measure(effort).exploitability or 0) <= self.settings.accuracy

    def _start_again(self) -> None:
        self.__dict__.pop("game", None)
        self.checks, self._next_check, self._range_evs = [], _FIRST_CHECK, {}

    def _work(self, effort: Effort, seconds: float, watch: Watch | None) -> bool:
        if "game" not in self.__dict__:
            self.problem.boards.line_up(lambda: effort.report(self.done))
        self._report(effort)
        if (count := self._next_check - self.iterations) <= 0:
            over = self._check(effort)
            if watch:
                watch(*self.checks[-1])
            return over
        self._range_evs.clear()
        iterate(self.game, count, seconds, effort, lambda: self._report(effort))
        return False

    def _range_ev(self, player: int, effort: Effort, *, best: bool) -> float:
        if (player, best) not in self._range_evs:
            ev = self.game.range_ev(player, effort, lambda: self._report(effort), best=best)
            self._range_evs[player, best] = ev
        return self._range_evs[player, best]

    def _exploitability(self, effort: Effort) -> float:
        best = sum(self._range_ev(player, effort, best=True) for player in (0, 1))
        raked = self.problem.rake.taken(self.problem.pot)
        played = sum(self._range_ev(player, effort, best=False) for player in (0, 1)) if raked else 1.0
        return max(best - played, 0.0) / 2

    def _check(self, effort: Effort) -> bool:
        """Measure the exploitability, and say whether it is low enough or has stalled."""
        now = Check(self.iterations, self._exploitability(effort))
        earlier = [check.exploitability for check in self.checks if 4 * check.iterations <= now.iterations]
        self.checks.append(now)
        best = min(check.exploitability for check in self.checks)
        # It has stalled if four times the iterations took off less than a fifth.
        stalled = now.iterations > _PATIENCE and best > 0.8 * min(earlier)
        self._next_check = now.iterations + _wait(now.iterations, self._iterations_needed())
        return stalled or now.exploitability <= self.settings.accuracy

    def _iterations_needed(self) -> float:
        # Twice the iterations leave about a quarter of the exploitability. Every machine rounds a root alike.
        if not self.checks:
            return 10 * _FIRST_CHECK
        iterations, exploitability = self.checks[-1]
        return iterations * math.sqrt(exploitability / self.settings.accuracy)

    def _report(self, effort: Effort) -> None:
        needed = max(self._iterations_needed(), self._next_check) + 1
        self.done = max(self.done, min(self.iterations / needed, 0.99))
        effort.report(self.done)


def _wait(iterations: int, needed: float) -> int:
    """Return how many iterations to run before the next check, which costs about as much as one."""
    gap = 0.7 * (needed - iterations)  # short of the guess, as checking again is cheaper than overshooting
    return math.ceil(min(max(gap, 2, iterations / 30), 2 * iterations))
