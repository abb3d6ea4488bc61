"""`runout hits`."""

from typing import Annotated

import typer

import runout
from runout.cli import options
from runout.cli.commands.range import RangeWords, range_argument
from runout.cli.output import show

Keep = Annotated[
    list[str] | None,
    typer.Option(
        "--keep", "-k", metavar="WORDS", help="A filter, such as 'top pair or better, or any flush draw'."
    ),
]


def command(
    text: RangeWords = None,
    board: options.Board = None,
    dead: options.Dead = None,
    keep: Keep = None,
    as_json: options.Json = False,
) -> None:
    """The made hands and draws of a range on a board.

    Example: runout hits '77+,ATs+,KQ' --board Kh7h2c --keep 'top pair or better, or any flush draw'
    """
    show(runout.hits(range_argument(text), board=board, dead=dead, keep=keep or None), as_json)
