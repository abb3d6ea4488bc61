"""Solves that are kept between requests.

A job is named by its `spot`, the arguments of `solve` that set the game, so a request can be repeated safely.
It works only while it is asked to: to stop it, stop asking.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import IO

from runout.api.solve_memory import Job, memory
from runout.cards import card_text
from runout.display import Record
from runout.display.working import chips
from runout.engine import Cancel, Effort, Progress, read_effort
from runout.errors import Background, InputError
from runout.reading.amounts import Amount, Reader
from runout.solver import saving
from runout.solver.lines import LineText, read_line
from runout.solver.memory import MEGABYTE, memory_text, read_limit
from runout.solver.methods import read_solving
from runout.solver.size_text import TreeSizes
from runout.solver.solution import Solution, solution_so_far
from runout.solver.solving import Solving, read_accuracy
from runout.solver.spot import Spot, checked_spot, spot_of

LONGEST_STEP = 20  # seconds


@dataclass(frozen=True, slots=True)
class SolveEstimate(Record):
    """What a solve would take."""

    megabytes: float
    memory: str  # the same, and the limit, in words
    decision_nodes: int
    sizes: TreeSizes
    exact: bool  # or else the flop would be quick
    names: tuple[str, str]
    started: bool  # a job for it is kept
    notices: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SolveStep(Record):
    """How far a job has got."""

    over: bool
    done: float  # a guess at the share of the work
    iterations: int
    checks: tuple[tuple[int, float], ...]  # the iterations and the exploitability, each time it was measured


@contextmanager
def using(spot: object, effort: Effort) -> Iterator[tuple[Solving, list[str]]]:
    """Give a job's solve and its notices to one thread at a time, starting it if it is not kept."""
    typed = checked_spot(spot)
    with memory.using(key_for(typed), lambda: _read_job(typed)) as job:
        while not job.turn.acquire(timeout=0.02):
            effort.report(0.0)
        try:
            job.solving.aim_for(read_accuracy(Reader(), typed.get("accuracy")))
            yield job.solving, job.notices
        finally:
            job.turn.release()


def key_for(spot: Spot) -> str:
    """Name a spot's job. Spots that are typed differently share one, and a finer accuracy goes on with it."""
    return _key_for_text(json.dumps({**spot, "accuracy": None}, sort_keys=True))


@lru_cache(maxsize=32)  # building a large tree takes half a second
def _key_for_text(spot: str) -> str:
    return _key_of(read_solving(Reader(), json.loads(spot)))


def _key_of(solving: Solving) -> str:
    game = json.dumps([spot_of(solving.asked), solving.asked.names, solving.exact], sort_keys=True)
    return hashlib.sha256(game.encode()).hexdigest()[:32]


def title_of(solving: Solving) -> str:
    """Name a solve for the player."""
    problem = solving.problem
    return f"{' vs '.join(problem.names)} on {card_text(problem.board)}, pot {chips(problem.pot)}"


def load_job(file: IO[bytes], name: str) -> Spot:
    """Make a solution file a job, and return the spot that names it: as it was typed, where that will do."""
    solving = saving.read(file, name, read_limit(None), memory.lending)
    settings: Spot = {"method": "exact" if solving.exact else "quick", "accuracy": solving.settings.accuracy}
    spot: Spot = {**spot_of(solving.asked), "names": list(solving.asked.names), **settings}
    with suppress(InputError):  # a named range, or the usual sizes, may mean something else by now
        typed = solving.spot or spot
        if key_for(typed) == _key_of(solving):
            spot = {**typed, "accuracy": typed.get("accuracy", settings["accuracy"])}
    memory.put(key_for(spot), Job(solving, []))
    return spot


def page_notices(notices: Iterable[str]) -> list[str]:
    """The page says what its starter ranges are, so they need no notice."""
    return [notice for notice in notices if not isinstance(notice, Background)]


def _read_job(spot: Spot) -> Job:
    read = Reader()
    return Job(read_solving(read, spot), page_notices(read.notices))


def solve_estimate(spot: Spot) -> SolveEstimate:
    """Size up a solve without starting it. One that is too large is refused, with the sizes to drop."""
    job = _read_job(checked_spot(spot))
    problem, size = job.solving.problem, job.solving.first_bytes
    in_words = f"{memory_text(size)} of the {memory_text(read_limit(None))} allowed"
    return SolveEstimate(
        size / MEGABYTE,
        in_words,
        problem.tree.decision_nodes,
        TreeSizes.of(problem.sizes, problem.street),
        exact=job.solving.exact,
        names=problem.names,
        started=_key_of(job.solving) in memory.jobs,
        notices=tuple(job.notices),
    )


def solve_step(
    spot: Spot,
    *,
    seconds: Amount = 0.25,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> SolveStep:
    """Start a job or go on with it, for about this long."""
    effort = read_effort(threads=threads, progress=progress, cancel=cancel)
    length = min(Reader().amount(seconds, "seconds"), LONGEST_STEP)
    with using(spot, effort) as (solving, _):
        solving.give_up_file_if_short()
        solving.advance(effort, length)
        return SolveStep(
            solving.over,
            1.0 if solving.over else solving.done,
            solving.iterations,
            tuple(solving.checks),
        )


def solve_node(
    spot: Spot,
    *,
    line: LineText = None,
    threads: int | str | None = None,
    cancel: Cancel | None = None,
) -> Solution:
    """Return a job's solution as it stands, at `line`. One that is no longer kept has no iterations."""
    effort = read_effort(threads=threads, cancel=cancel)
    with using(spot, effort) as (solving, notices):
        solution = solution_so_far(solving, effort, read_line(line, "line"), notices)
        solution.node.to_dict()  # works its fields out now, before another request can move the strategies
        return solution
