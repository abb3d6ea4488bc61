"""`runout icm`."""

from typing import Annotated

import runout
from runout.cli import chip_options, options
from runout.cli.chip_options import amounts, list_text
from runout.cli.output import progress_bar, show


def command(
    stacks: Annotated[list[str] | None, amounts("Every player's chips: 5000,3000,1500, or @file.")] = None,
    payouts: chip_options.Payouts = None,
    method: options.Method = "auto",
    precision: options.Precision = "0.0002",
    seed: options.Seed = None,
    threads: options.Threads = None,
    as_json: options.Json = False,
) -> None:
    """What tournament stacks are worth in prize money.

    Example: runout icm --stacks 5000,3000,1500,500 --payouts 50,30,20
    """
    with progress_bar("Sampling") as progress:
        result = runout.icm(
            stacks=list_text(stacks),
            payouts=list_text(payouts),
            method=method,
            precision=precision,
            seed=seed,
            threads=threads,
            progress=progress,
        )
    show(result, as_json)
