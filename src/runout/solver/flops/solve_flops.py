"""Solve many flops, as many at once as the cores and the memory allow."""

from __future__ import annotations

from contextlib import closing
from functools import partial

from runout.cards import card_text
from runout.display.blocks import counted
from runout.engine import Cancel, Effort, Progress, read_effort
from runout.engine.effort import usable_cores
from runout.errors import Cancelled
from runout.parallel import map_in_order
from runout.ranges.range import RangeText
from runout.reading.amounts import Amount, Reader
from runout.reading.switches import read_switch
from runout.solver.flops.choosing import FlopsText, read_flops
from runout.solver.flops.report import FlopsSolution
from runout.solver.flops.resuming import SolvedSoFar
from runout.solver.flops.study import Plan, read_study
from runout.solver.lines import LineText
from runout.solver.locks import LocksText
from runout.solver.size_text import SizesText
from runout.solver.solving import DEFAULT_ACCURACY
from runout.solver.spot import NamesText, Spot


def solve_flops(
    oop: RangeText,
    ip: RangeText,
    *,
    pot: Amount = None,
    stack: Amount = None,
    flops: FlopsText = 25,
    line: LineText = None,
    sort: str | None = None,
    bets: SizesText = None,
    raises: SizesText = None,
    all_in: bool = False,
    most_raises: Amount = None,
    reraises: SizesText = None,
    leads: SizesText = None,
    all_in_threshold: Amount = None,
    aggressor: str | None = None,
    change_bets: SizesText = None,
    rake: Amount = None,
    rake_cap: Amount = None,
    locks: LocksText = None,
    names: NamesText = None,
    method: str | None = "auto",
    accuracy: Amount = DEFAULT_ACCURACY,
    resume: bool = True,
    memory_limit: Amount = None,
    threads: int | str | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> FlopsSolution:
    """Solve one matchup on 25, 49, 184, "all" or listed `flops`, and give each one's play at a `line`.

    The other arguments are those of `solve`. A run that is stopped goes on where it was when it is asked
    again, unless `resume` is false.

    >>> found = solve_flops("AA", "KK", pot=10, stack=5, bets="50%", flops="Qs7h2d, Ks7h2d", resume=False)
    >>> [(flop.board, round(flop.equity[0], 2)) for flop in found.flops]
    [('Qs7h2d', 0.92), ('Ks7h2d', 0.09)]
    """
    effort, read = read_effort(threads=threads, progress=progress, cancel=cancel), Reader()
    spot = Spot(
        oop=oop, ip=ip, pot=pot, stack=stack, bets=bets, raises=raises, all_in=all_in,
        most_raises=most_raises, reraises=reraises, leads=leads, all_in_threshold=all_in_threshold,
        aggressor=aggressor, change_bets=change_bets, rake=rake, rake_cap=rake_cap, locks=locks, names=names,
        method=method, accuracy=accuracy,
    )  # fmt: skip
    study = read_study(read, spot, line, memory_limit)
    plan = Plan.of(read, study, read_flops(read, flops, study.matchup.ranges, Effort(threads=effort.threads)))
    kept = SolvedSoFar(plan, read) if read_switch(resume, "resume") else None
    solved = kept.load() if kept else {}
    report = partial(plan.report, solved, sort, read.notices)
    waiting = [flop.cards for flop in plan.flops if card_text(flop.cards) not in solved]
    total = len(plan.flops)
    report()  # a slip in `sort` is better found before the wait
    if len(waiting) < total:
        read.note(f"resumed: an earlier run solved {total - len(waiting):,} of {counted(total, 'flop')}")

    # A flop to each core, but no more at once than the memory holds.
    cores = min(effort.threads or usable_cores(), usable_cores())
    workers = max(min(cores, plan.study.settings.memory_limit // plan.bytes_each), 1)
    answers = map_in_order(
        partial(plan.study.solve, Effort(threads=1 if scheduler is not None else cores // workers)),
        waiting,
        threads=workers,
        scheduler=scheduler,
        cancel=effort.cancel,
        in_process=partial(plan.study.solve, effort._replace(progress=None)),
    )
    try:
        with closing(answers):
            effort.report(1 - len(waiting) / total)
            for at, (cards, figures) in enumerate(zip(waiting, answers, strict=True), 1):
                solved[card_text(cards)] = figures
                if kept:
                    kept.add(card_text(cards), figures)
                effort.report(1 - (len(waiting) - at) / total)
    except Cancelled as stopped:
        stopped.solution = report
        raise
    if kept:
        kept.forget({card_text(flop.cards) for flop in plan.flops})
    return report()
