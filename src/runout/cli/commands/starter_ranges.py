"""`runout starter-ranges`."""

import runout
from runout.cli import options
from runout.cli.output import show


def command(as_json: options.Json = False) -> None:
    """Named ranges, such as btn-open, that work wherever a range goes.

    Example: runout starter-ranges
    """
    show(runout.starter_ranges(), as_json)
