"""Requests to mark a real decision again, on what the Solver or the Preflop page now shows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from runout.api.commands import COMMANDS
from runout.api.solve_jobs import using
from runout.coach.marks.again import MarkedAgain, mark_in_preflop, mark_in_solver, read_decision
from runout.engine import Cancel, read_effort
from runout.errors import InputError, quote
from runout.preflop.raises.solution import solve_preflop
from runout.solver.spot import Spot


def solve_mark(
    spot: Spot, decision: Mapping[str, Any], *, threads: int | str | None = None, cancel: Cancel | None = None
) -> MarkedAgain:
    """Mark the `decision` of a mark's link on this spot, whose job is first taken to its end."""
    own, effort = read_decision(decision), read_effort(threads=threads, cancel=cancel)
    with using(spot, effort) as (solving, _):
        solving.advance(effort)
        return mark_in_solver(solving, own, effort)


def preflop_mark(
    table: Mapping[str, Any],
    decision: Mapping[str, Any],
    *,
    threads: int | str | None = None,
    cancel: Cancel | None = None,
) -> MarkedAgain:
    """Mark the `decision` of a mark's link on a `table`, which has the arguments of `preflop`."""
    own, effort = read_decision(decision), read_effort(threads=threads, cancel=cancel)
    if not isinstance(table, Mapping) or not table.keys() <= COMMANDS["preflop"].parameters.keys() - {
        "threads"
    }:
        raise InputError(f"table: give the arguments of preflop as an object, not {quote(table)}", "table")
    solved = solve_preflop(**table, threads=threads, cancel=cancel).node._decision.table
    return mark_in_preflop(solved.game, own, effort)
