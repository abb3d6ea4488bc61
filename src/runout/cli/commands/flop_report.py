"""`runout flop-report`."""

from typing import Annotated

import typer

import runout
from runout.cli import bulk_options, options
from runout.cli.output import complain, progress_bar, show
from runout.display.blocks import counted
from runout.sheets.writers import check_output, write_table

_COLUMNS = ("board", "count", "chance", "equity", "high_card", "pairing", "suits", "connectedness")
_BY_PLAYER = ("strong_1", "strong_2", "draws_1", "draws_2")


def command(
    players: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="P1 P2", help="Two hands or ranges: 'QQ+,AK', btn-open, @file.", show_default=False
        ),
    ] = None,
    dead: options.Dead = None,
    output: bulk_options.Output = None,
    threads: options.Threads = None,
    as_json: options.Json = False,
) -> None:
    """How two ranges fare on every flop, and on each kind of flop.

    Example: runout flop-report btn-open bb-call-btn -o flops.csv
    """
    inputs = [player[1:] for player in players or () if player.startswith("@")]
    if output is not None:
        check_output(output, inputs)
    with bulk_options.long_job(), progress_bar("Counting") as progress:
        report = runout.flop_report(
            options.player_texts(players), dead=dead, threads=threads, progress=progress
        )
        if output is not None:
            rows = (
                [*(getattr(flop, name) for name in _COLUMNS), *flop.strong, *flop.draws]
                for flop in report.flops
            )
            write_table(output, _COLUMNS + _BY_PLAYER, rows, inputs=inputs)
    show(report, as_json)
    if output is not None:
        complain(f"wrote {counted(len(report.flops), 'flop')} to {output}")
