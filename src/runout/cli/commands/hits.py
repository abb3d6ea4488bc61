"""`runout hits`."""

import runout
from runout.cli import options
from runout.cli.output import show


def command(
    text: options.RangeWords = None,
    board: options.Board = None,
    dead: options.Dead = None,
    keep: options.Keep = None,
    against: options.Against = None,
    as_json: options.Json = False,
) -> None:
    """The made hands and draws of a range on a board.

    Example: runout hits '77+,ATs+,KQ' --board Kh7h2c --keep 'top pair or better, or any flush draw'
    """
    result = runout.hits(options.range_argument(text), board=board, dead=dead, keep=keep, against=against)
    show(options.noting_joined(text, result), as_json)
