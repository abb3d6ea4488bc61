"""`runout flops`."""

import runout
from runout.cli import options
from runout.cli.output import show


def command(
    text: options.RangeWords = None,
    dead: options.Dead = None,
    keep: options.Keep = None,
    against: options.Against = None,
    as_json: options.Json = False,
) -> None:
    """How often a hand or range flops each made hand and draw.

    Example: runout flops JTs --keep 'two pair or better, or open-ended'
    """
    result = runout.flops(options.range_argument(text), dead=dead, keep=keep, against=against)
    show(options.noting_joined(text, result), as_json)
