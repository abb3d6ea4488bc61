"""A solve under way. It can be advanced a little at a time, and how it is cut up changes no digit."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeAlias

from runout.engine import Effort
from runout.engine.solving import Game
from runout.errors import InputError, quote
from runout.reading.amounts import Amount, Reader, given
from runout.solver.problem import Problem

DEFAULT_ACCURACY = 0.005
FINEST_ACCURACY = 1e-6

Watch: TypeAlias = Callable[[int, float], object]

_FIRST_CHECK = 12
_BRIEF_SECONDS = 0.01
_PATIENCE = 2000  # iterations, before a solve can be said to have stalled


class Check(NamedTuple):
    """The exploitability, as a share of the pot, after so many iterations."""

    iterations: int
    exploitability: float


class Standing(NamedTuple):
    """Where a solve has got to."""

    iterations: int
    exploitability: float
    ev: tuple[float, float]


def read_accuracy(read: Reader, accuracy: Amount) -> float:
    """Read the exploitability to stop at."""
    share = read.chance(accuracy, "accuracy") if given(accuracy) else DEFAULT_ACCURACY
    if share < FINEST_ACCURACY:
        raise InputError(
            f"accuracy: the finest is {FINEST_ACCURACY:.4%} of the pot, not {quote(accuracy)}", "accuracy"
        )
    if share >= 0.1 and "%" not in str(accuracy):
        read.note(
            f"accuracy: read {quote(accuracy)} as {share:.0%} of the pot; for a percentage, write {share:g}%"
        )
    return share


class Solving:
    """Iterates until a check finds the exploitability within `accuracy`, or that it no longer falls."""

    def __init__(self, problem: Problem, accuracy: float, limit: int) -> None:
        problem.check_size(limit)
        self.problem, self.accuracy = problem, accuracy
        self.checks: list[Check] = []
        self.over = False
        self.done = 0.0  # a guess at the share of the work
        self._due = _FIRST_CHECK
        self._worths: dict[tuple[int, bool], float] = {}  # of the strategies as they now stand

    @cached_property
    def game(self) -> Game:
        return self.problem.new_game()

    def advance(self, effort: Effort, seconds: float = math.inf, watch: Watch | None = None) -> None:
        """Work until the solve is over, or for about this long. If it is cancelled, what it has is kept.

        Given a time, it stops only between iterations, so that it can go on to the same digits.
        """
        deadline = time.monotonic() + seconds
        self.problem.boards.line_up(lambda: effort.report(self.done))
        while not self.over:
            self._report(effort)
            if (count := self._due - self.game.iterations) > 0:
                self._worths.clear()
                if math.isinf(seconds):
                    self.game.iterate(count, effort, lambda: self._report(effort))
                else:
                    brief = int(min(seconds, _BRIEF_SECONDS) / self.game.iteration_seconds)
                    self.game.iterate(max(min(count, brief), 1), effort, lambda: None)
            else:
                self._check(effort)
                if watch:
                    watch(*self.checks[-1])
            if time.monotonic() >= deadline:
                break
        if self.over:
            self.standing(effort)
            effort.report(1.0)

    def standing(self, effort: Effort) -> Standing:
        """Measure the strategies as they are now."""
        pot = self.problem.pot
        first = self._worth(0, effort, best=False)
        second = self._worth(1, effort, best=False) if self.problem.rake.taken(pot) else 1 - first
        return Standing(self.game.iterations, self._exploitability(effort), (first * pot, second * pot))

    def _worth(self, player: int, effort: Effort, *, best: bool) -> float:
        if (player, best) not in self._worths:
            worth = self.game.range_worth(player, effort, lambda: self._report(effort), best=best)
            self._worths[player, best] = worth
        return self._worths[player, best]

    def _exploitability(self, effort: Effort) -> float:
        best = sum(self._worth(player, effort, best=True) for player in (0, 1))
        raked = self.problem.rake.taken(self.problem.pot)
        played = sum(self._worth(player, effort, best=False) for player in (0, 1)) if raked else 1.0
        return max(best - played, 0.0) / 2

    def _check(self, effort: Effort) -> None:
        now = Check(self.game.iterations, self._exploitability(effort))
        earlier = [check.exploitability for check in self.checks if 4 * check.iterations <= now.iterations]
        self.checks.append(now)
        best = min(check.exploitability for check in self.checks)
        stalled = now.iterations > _PATIENCE and best > 0.8 * min(earlier)
        self.over = stalled or now.exploitability <= self.accuracy
        self._due = now.iterations + _wait(now.iterations, self._iterations_needed())

    def _iterations_needed(self) -> float:
        # It falls about as the square of the iterations. Every machine rounds a root alike.
        if not self.checks:
            return 10 * _FIRST_CHECK
        iterations, exploitability = self.checks[-1]
        return iterations * math.sqrt(exploitability / self.accuracy)

    def _report(self, effort: Effort) -> None:
        needed = max(self._iterations_needed(), self._due) + 1
        self.done = max(self.done, min(self.game.iterations / needed, 0.99))
        effort.report(self.done)


def _wait(iterations: int, needed: float) -> int:
    """Return how many iterations to run before the next check, which costs about as much as one."""
    gap = 0.7 * (needed - iterations)  # short of the guess, as checking again is cheaper than overshooting
    return math.ceil(min(max(gap, 2, iterations / 30), 2 * iterations))
