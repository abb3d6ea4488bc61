"""`solve`, and the solution that it gives."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from runout.betting.action import Action
from runout.betting.working import rake_text
from runout.cards import CardText, card_text
from runout.display import Block, Line, Mark, Note, Result, percent
from runout.display.blocks import counted
from runout.display.working import chips
from runout.engine import Cancel, Effort, Progress, read_effort
from runout.engine.quick import MEAN_ERROR
from runout.errors import Cancelled, InputError, quote
from runout.ranges.range import RangeText
from runout.reading.amounts import Amount, Reader
from runout.sheets.files import FilePath
from runout.solver import saving
from runout.solver.comparison import TreeComparison, TreeWorth, compare_trees
from runout.solver.future import simplified
from runout.solver.lines import LineText, Move, follow, read_line
from runout.solver.locks import LocksText
from runout.solver.memory import MEGABYTE, memory_text, read_limit
from runout.solver.methods import QUICK_ACCURACY, read_solving
from runout.solver.node import Node
from runout.solver.size_text import SizesText, TreeSizes
from runout.solver.solved_node import SolvedNode
from runout.solver.solving import DEFAULT_ACCURACY, Solving, Watch, read_accuracy
from runout.solver.spot import NamesText, Spot

QUICK_NOTE = (
    "The flop is solved over a simplified turn and river. Measured against exact solves, the EV that an "
    f"action loses is off by {MEAN_ERROR:.1%} of the pot on average."
)
_MORE_SIZES = "Those solves had one bet size on the turn and river; with more, as here, it may be larger."
_STOPPED_QUICK = "It was stopped early, so its error is not known."


@dataclass(frozen=True, eq=False, repr=False)
class Solution(Result):
    """Both players' strategies for the rest of a hand. Pairs have the player out of position first."""

    ev: tuple[float, float]  # chips collected, less chips put in from the start
    exact: bool  # False for a quick flop, whose turn and river were simplified
    method: Literal["exact", "quick"]
    # The mean of what each could gain by a best response, as a share of the pot. A quick flop has none.
    exploitability: float | None
    mean_error: float | None  # of a quick flop: how far off the EV lost by an action measured, in pots
    accuracy: float
    finished: bool  # the exploitability is within the accuracy, or a quick flop ran to its end
    summary: str  # the same in a sentence or two
    iterations: int
    decision_nodes: int
    megabytes: float
    names: tuple[str, str]
    board: str
    pot: float
    stack: float
    sizes: TreeSizes
    rake: float
    rake_cap: float | None
    locks: tuple[str, ...]
    node: Node  # the one at the `line` asked for
    notices: tuple[str, ...]
    _start: SolvedNode

    def at(self, *steps: str | Action) -> Node:
        """Return the node after some actions and cards, such as `at("check", "bet 660", "call", "7h")`."""
        return Node(self._start).at(*steps)

    def save(self, path: FilePath) -> None:
        """Write a file for `load_solution`."""
        saving.save(self._start.whole, path)

    def refine(
        self,
        accuracy: Amount,
        *,
        progress: Progress | None = None,
        watch: Watch | None = None,
        cancel: Cancel | None = None,
    ) -> Solution:
        """Go on from this solve to a finer accuracy. Use the solution that it returns in this one's place."""
        solving, read = self._start.whole, Reader()
        effort = read_effort(threads=self._start.effort.threads, progress=progress, cancel=cancel)
        solving.aim_for(read_accuracy(read, accuracy))
        if not solving.exact:
            read.note(QUICK_ACCURACY)
        if solving.give_up_file_if_short():
            read.note("accuracy: a file holds only the strategies, so the solve started afresh")
        return finish(solving, effort, self.node._solved.moves, read.notices, watch)

    def compare(self, other: Solution) -> TreeComparison:
        """Return what each player gains or loses in another tree for the same spot."""
        if not isinstance(other, Solution):
            raise InputError(f"other: give a solution, not {quote(other)}", "other")
        return compare_trees(*(TreeWorth.of(each._start.whole, self._start.effort) for each in (self, other)))

    def _tables(self) -> dict[str, Iterable[object]]:
        return self.node._tables()

    def _view(self) -> list[Block]:
        return [*self._heading(), *self.node._view()]

    def _heading(self) -> list[Block]:
        word = _verdict(exact=self.exact, finished=self.finished)
        rake = rake_text(self._start.problem.rake)
        return [
            Line([Mark(word, "good" if self.finished else "bad"), self.summary.removeprefix(word)]),
            Note(f"Pot {chips(self.pot)}, stack {chips(self.stack)}, {rake}. {self.sizes.in_words()}"),
            *(Note(f"Locked: {lock}") for lock in self.locks),
        ]


def solve(
    oop: RangeText,
    ip: RangeText,
    *,
    board: CardText = None,
    pot: Amount = None,
    stack: Amount = None,
    bets: SizesText = None,
    raises: SizesText = None,
    all_in: bool = False,
    most_raises: Amount = None,
    reraises: SizesText = None,
    leads: SizesText = None,
    all_in_threshold: Amount = None,
    aggressor: str | None = None,
    change_bets: SizesText = None,
    played: LineText = None,
    rake: Amount = None,
    rake_cap: Amount = None,
    locks: LocksText = None,
    names: NamesText = None,
    method: str | None = "auto",
    accuracy: Amount = DEFAULT_ACCURACY,
    line: LineText = None,
    memory_limit: Amount = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    watch: Watch | None = None,
    cancel: Cancel | None = None,
) -> Solution:
    """Solve the rest of a heads-up hand. `oop` acts first on every street, and each has `stack` behind.

    With neither `bets` nor `raises`, the usual sizes are used, and a large flop is solved by the quick
    `method`. An exact solve stops once best responses gain no more than `accuracy` of the pot, on average.
    `watch` is told the iterations and the exploitability as they are measured.

    >>> spot = solve("AA,33", "KK", board="Qs9h7d4c2s", pot=100, stack=100, bets="100%", accuracy="0.01%")
    >>> [round(ev) for ev in spot.ev]  # 33 bluffs half the time, so KK gains nothing by calling
    [75, 25]
    >>> facing = spot.at("bet 100")
    >>> facing.actions, [round(share, 1) for share in facing.frequencies]
    (('fold', 'call'), [0.5, 0.5])
    """
    effort = read_effort(threads=threads, progress=progress, cancel=cancel)
    spot = Spot(
        oop=oop, ip=ip, board=board, pot=pot, stack=stack, bets=bets, raises=raises, all_in=all_in,
        most_raises=most_raises, reraises=reraises, leads=leads, all_in_threshold=all_in_threshold,
        aggressor=aggressor, change_bets=change_bets, played=played, rake=rake, rake_cap=rake_cap,
        locks=locks, names=names, method=method, accuracy=accuracy,
    )  # fmt: skip
    read = Reader()
    solving, moves = read_solving(read, spot, memory_limit), read_line(line, "line")
    return finish(solving, effort, moves, read.notices, watch)


def finish(
    solving: Solving,
    effort: Effort,
    moves: Sequence[Move] = (),
    notices: Sequence[str] = (),
    watch: Watch | None = None,
) -> Solution:
    """Take a solve to its end, and return its solution at a line."""
    if watch is not None and not callable(watch):
        raise InputError(f"watch must be a function, not {quote(watch)}", "watch")
    follow([solving.problem.start], moves, "line")  # a slip is better found before the wait
    solution = partial(solution_so_far, solving, Effort(threads=effort.threads), moves, notices)
    try:
        solving.advance(effort, watch=watch)
    except Cancelled as stopped:
        stopped.solution = solution
        raise
    except MemoryError:
        size = memory_text(solving.bytes_needed)
        raise InputError(
            f"this solve needs {size}, and the computer would not give it; drop some sizes", "bets"
        ) from None
    return solution()


def load_solution(path: FilePath, *, line: LineText = None, memory_limit: Amount = None) -> Solution:
    """Read a solution that `save` wrote."""
    return solution_so_far(saving.load(path, read_limit(memory_limit)), Effort(), read_line(line, "line"))


def solution_so_far(
    solving: Solving, effort: Effort, moves: Sequence[Move] = (), notices: Sequence[str] = ()
) -> Solution:
    """Measure a solve, over or not. The solution shares its strategies, so holds until it goes on."""
    problem, (iterations, exploitability, ev) = solving.problem, solving.measure(effort)
    start = SolvedNode(solving, effort)
    node, finished = Node(start.at(moves)), solving.is_finished(effort)
    summary = _verdict(exact=solving.exact, finished=finished)
    if exploitability is None:
        summary += f" after {counted(iterations, 'iteration')}. {QUICK_NOTE if finished else _STOPPED_QUICK}"
        if finished and simplified(problem.sizes).bets != problem.sizes.bets:
            summary += f" {_MORE_SIZES}"
    else:
        summary += f" after {counted(iterations, 'iteration')}: "
        summary += f"exploitable for {percent(exploitability, 3)} of the pot"
    return Solution(
        ev=ev,
        exact=solving.exact,
        method="exact" if solving.exact else "quick",
        exploitability=exploitability,
        mean_error=MEAN_ERROR if finished and not solving.exact else None,
        accuracy=solving.settings.accuracy,
        finished=finished,
        summary=summary,
        iterations=iterations,
        decision_nodes=problem.tree.decision_nodes,
        megabytes=solving.first_bytes / MEGABYTE,
        names=problem.names,
        board=card_text(problem.board),
        pot=problem.pot,
        stack=problem.stack,
        sizes=TreeSizes.of(problem.sizes, problem.street),
        rake=problem.rake.rate,
        rake_cap=problem.rake.cap if math.isfinite(problem.rake.cap) else None,
        locks=tuple(lock.text for lock in problem.locks),
        node=node,
        notices=tuple(dict.fromkeys([*notices, *solving.notices, *(node.notices if moves else ())])),
        _start=start,
    )


def _verdict(*, exact: bool, finished: bool) -> str:
    if exact:
        return "Solved" if finished else "Unfinished"
    return "Quick flop" if finished else "Unfinished quick flop"
