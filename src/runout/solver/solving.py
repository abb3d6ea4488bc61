"""A solve under way, by either method. It can be advanced a little at a time, which changes no digit."""

from __future__ import annotations

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import IO, ClassVar, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from runout.engine import Effort
from runout.engine.effort import read_choice
from runout.engine.quick import QuickGame
from runout.engine.solving import ExactGame, Numbers
from runout.errors import InputError, quote
from runout.reading.amounts import Amount, Reader, given
from runout.solver.bluffs import are_bluffs, combo_equities
from runout.solver.lines import Step
from runout.solver.memory import DEFAULT_LIMIT, read_limit
from runout.solver.problem import Place, Problem
from runout.solver.spot import Spot

METHODS = ("auto", "exact", "quick")
DEFAULT_ACCURACY = 0.005
FINEST_ACCURACY = 1e-6

Watch: TypeAlias = Callable[[int, float], object]

_BRIEF_SECONDS = 0.01  # of iterating, between looks at the clock
_MOST_ROUNDS = 8  # of solving again, as locks' bluffs are found
_FEW_BLUFFS = 0.001  # as a share of a range: too few to solve again for


class Settings(NamedTuple):
    """How to solve."""

    method: str = "auto"
    accuracy: float = DEFAULT_ACCURACY  # the exploitability at which an exact solve stops
    memory_limit: int = DEFAULT_LIMIT  # in bytes


class Check(NamedTuple):
    """The exploitability, as a share of the pot, after so many iterations."""

    iterations: int
    exploitability: float


class Measurement(NamedTuple):
    """Where a solve has got to. A quick flop has no exploitability."""

    iterations: int
    exploitability: float | None
    ev: tuple[float, float]


class CardValue(NamedTuple):
    """Each range's EV once a card has come, and how often the first player then takes each action."""

    ev: tuple[float | None, float | None]
    frequencies: dict[str, float]


def read_settings(read: Reader, method: object, accuracy: Amount, memory_limit: Amount = None) -> Settings:
    return Settings(
        read_choice(method if given(method) else None, "method", METHODS),
        read_accuracy(read, accuracy),
        read_limit(memory_limit),
    )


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


def iterate(
    game: ExactGame | QuickGame, count: int, seconds: float, effort: Effort, report: Callable[[], None]
) -> None:
    """Run `count` iterations. If `seconds` has an end, run only a few, and finish each one."""
    if math.isinf(seconds):
        game.iterate(count, effort, report)
    else:
        brief = int(min(seconds, _BRIEF_SECONDS) / game.iteration_seconds)
        game.iterate(max(min(count, brief), 1), effort, lambda: None)


class Solving(ABC):
    """What both methods share. Making one takes little memory; `advance` takes `bytes_needed`.

    A lock's bluffs are judged against the range that the opponent brings, which the lock itself changes. So
    such a solve is repeated until it finds no more of them.
    """

    exact: ClassVar[bool]

    def __init__(self, problem: Problem, settings: Settings) -> None:
        self.asked = problem
        self.problem = problem  # the same, with the bluffs and value of its locks spelt out
        self.settings = settings
        self.over = False
        self.done = 0.0  # a guess at the share of the work
        self.checks: list[Check] = []
        self.saved: Measurement | None = None  # if it was read from a file
        self.spot: Spot | None = None  # what was typed for it
        self._rounds = 0
        self._bluffs: dict[Place, NDArray[np.bool_]] = {}
        for lock in problem.locks:
            if lock.names_strength and self._solves(lock.dealt):
                board = problem.board + lock.dealt
                player = problem.tree.node(lock.node).turn
                own, other = problem.held(player, board), problem.held(1 - player, board)
                self._bluffs[lock.node, lock.dealt] = are_bluffs(combo_equities(own, other, board, Effort()))
        self._spell_out_locks()

    @property
    @abstractmethod
    def bytes_needed(self) -> int:
        """The most memory that it holds at once."""

    @property
    def first_bytes(self) -> int:
        """The memory that `advance` takes, without the later streets that are solved on their own."""
        return self.bytes_needed

    @property
    @abstractmethod
    def iterations(self) -> int: ...

    @abstractmethod
    def measure(self, effort: Effort) -> Measurement:
        """Measure the strategies as they are now."""

    @abstractmethod
    def is_finished(self, effort: Effort) -> bool:
        """Say whether the strategies are as good as was asked for."""

    @abstractmethod
    def strategy(self, step: Step) -> Numbers:
        """Return a row for each action, with each combo's chance of taking it."""

    @abstractmethod
    def values(self, step: Step, player: int, met: Numbers, effort: Effort, *, best: bool) -> Numbers:
        """Return each combo's EV from a node on, against the range `met`. With `best`, it plays its best."""

    @abstractmethod
    def write(self, file: IO[bytes]) -> None: ...

    @abstractmethod
    def read(self, file: IO[bytes]) -> None:
        """Take the strategies that `write` wrote, or raise ValueError."""

    def restore(self, file: IO[bytes], saved: Measurement, *, finished: bool) -> None:
        """Become the solve that a file holds."""
        self.read(file)
        self.saved, self.over, self.done = saved, True, 1.0 if finished else 0.0

    @abstractmethod
    def _work(self, effort: Effort, seconds: float, watch: Watch | None) -> bool:
        """Do a little of the work, or as much as is due if `seconds` has no end. Say if all is done."""

    @abstractmethod
    def _start_again(self) -> None: ...

    def _solves(self, dealt: tuple[int, ...]) -> bool:
        """Say whether play after these cards is part of this solve."""
        return True

    def later_street(self, step: Step, ranges: Numbers, effort: Effort) -> Solving | None:
        """Return a solve of its own for the street that starts at `step`, if this method makes one."""
        return None

    def card_values(self, step: Step, ranges: Numbers, effort: Effort) -> dict[int, CardValue] | None:
        """Estimate each card's effect at a deal, if this solve does not hold what follows."""
        return None

    @property
    def notices(self) -> list[str]:
        if self._rounds < _MOST_ROUNDS:
            return []
        return ["locks: a few hands near 50% equity are locked as value, though they ended as bluffs"]

    def aim_for(self, accuracy: float) -> None:
        """Change the accuracy. For a finer one, `advance` goes on from where it stopped."""
        self.settings = self.settings._replace(accuracy=accuracy)

    def give_up_file_if_short(self) -> bool:
        """Start afresh if this is a file's solve, and is not as good as was asked for. Say if it did.

        A file has no regrets to go on from, so only a request to solve may call this.
        """
        if not self.saved or self.is_finished(Effort()):
            return False
        self.saved, self.over, self.done = None, False, 0.0
        self._start_again()
        return True

    def advance(self, effort: Effort, seconds: float = math.inf, watch: Watch | None = None) -> None:
        """Work until the solve is over, or for about this long. If it is cancelled, what it has is kept.

        Given a time, it stops only between iterations, so that it can go on to the same digits.
        """
        deadline = time.monotonic() + seconds
        while not self.over:
            self.over = self._work(effort, seconds, watch) and not self._finds_more_bluffs(effort)
            if time.monotonic() >= deadline:
                break
        if self.over:
            self.measure(effort)
            effort.report(1.0)

    def _finds_more_bluffs(self, effort: Effort) -> bool:
        """Judge the locks' bluffs against the ranges that arrive. If they have changed, start again."""
        found, changed = {}, False
        for (index, dealt), before in self._bluffs.items():
            node, board = self.problem.tree.node(index), self.problem.board + dealt
            own, other = self.problem.held(node.turn, board), self.problem.held(1 - node.turn, board)
            for above, action in self.problem.tree.above(node):
                if above.turn == 1 - node.turn:
                    other = other * self.strategy(Step(above, board[: above.street.board_size]))[action]
            equities = combo_equities(own, other, board, effort._replace(progress=None))
            now = np.where(np.isnan(equities), before, are_bluffs(equities))
            # After the first guess, a bluff stays one, or hands on the edge could change sides for ever.
            found[index, dealt] = now | before if self._rounds else now
            changed |= own[found[index, dealt] != before].sum() > _FEW_BLUFFS * own.sum()
        if changed:
            self._rounds += 1
        if not changed or self._rounds >= _MOST_ROUNDS:
            return False
        self._bluffs = found
        self._spell_out_locks()
        self._start_again()
        return True

    def _spell_out_locks(self) -> None:
        if self._bluffs:
            locks = tuple(
                lock.with_bluffs(self._bluffs[lock.node, lock.dealt])
                if (lock.node, lock.dealt) in self._bluffs
                else lock
                for lock in self.asked.locks
            )
            self.problem = replace(self.asked, locks=locks)
