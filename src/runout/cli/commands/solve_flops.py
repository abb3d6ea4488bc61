"""`runout solve-flops`."""

import threading
from typing import Annotated

import typer

import runout
from runout.cli import bulk_options, chip_options, options
from runout.cli import solver_options as solver
from runout.cli.chip_options import chance
from runout.cli.output import complain, progress_bar, show
from runout.display.blocks import counted
from runout.sheets.writers import check_output, write_table


def command(
    oop: solver.Range = "",
    ip: solver.Range = "",
    pot: solver.Pot = None,
    stack: solver.Stack = None,
    flops: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHICH", help="25, 49, 184, all, a list such as As7d2c,Ks9h5h, or @file. Default: 25."
        ),
    ] = None,
    line: Annotated[
        list[str] | None, typer.Option(metavar="STEPS", help="The decision to report: 'check, bet 33%'.")
    ] = None,
    sort: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="ev, equity, weight, or an action such as bet.")
    ] = None,
    output: bulk_options.Output = None,
    bets: solver.Bets = None,
    raises: solver.Raises = None,
    reraises: solver.Reraises = None,
    leads: solver.Leads = None,
    aggressor: solver.Aggressor = None,
    change_bets: solver.ChangeBets = None,
    all_in: solver.AllIn = False,
    all_in_threshold: solver.AllInThreshold = None,
    most_raises: solver.MostRaises = None,
    rake: chip_options.Rake = None,
    rake_cap: chip_options.RakeCap = None,
    locks: solver.Locks = None,
    names: solver.Names = None,
    method: solver.Method = "auto",
    accuracy: Annotated[str, chance("The exploitability at which an exact solve stops.")] = "0.5%",
    resume: Annotated[bool, typer.Option(help="Go on from a run that was stopped.")] = True,
    memory_limit: solver.MemoryLimit = None,
    threads: options.Threads = None,
    scheduler: bulk_options.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Solve one matchup on many flops, and compare the flops and their kinds.

    Example: runout solve-flops bb-call-btn btn-open --pot 5.5 --stack 97.5 --line check -o c-bets.csv
    """
    inputs = solver.named_files(oop, ip, *(flops or ()))
    if output is not None:
        check_output(output, inputs)
    stop = threading.Event()
    try:
        with bulk_options.long_job(), solver.stopping_on_ctrl_c(stop), progress_bar("Solving") as progress:
            found = runout.solve_flops(
                options.range_text(oop), options.range_text(ip), pot=pot, stack=stack,
                flops="\n".join(map(options.range_text, flops or ())), line=line, sort=sort,
                bets=solver.joined(bets), raises=solver.joined(raises), reraises=solver.joined(reraises),
                leads=solver.joined(leads), aggressor=aggressor, change_bets=solver.joined(change_bets),
                all_in=all_in, all_in_threshold=all_in_threshold, most_raises=most_raises, rake=rake,
                rake_cap=rake_cap, locks=locks, names=names, method=method, accuracy=accuracy, resume=resume,
                memory_limit=memory_limit, threads=threads, scheduler=scheduler, progress=progress,
                cancel=stop,
            )  # fmt: skip
    except runout.Cancelled as stopped:
        show(stopped.solution(), as_json)
        complain("stopped; run the same command again to go on" if resume else "stopped")
        raise typer.Exit(solver.STOPPED) from None
    try:
        if output is not None:
            with bulk_options.long_job():
                write_table(output, *found.table(), inputs=inputs)
    finally:  # a full disk must not lose the answer as well
        show(found, as_json)
    if output is not None:
        complain(f"wrote {counted(len(found.flops), 'flop')} to {output}")
