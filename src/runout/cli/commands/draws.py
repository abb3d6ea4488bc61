"""`runout draws`."""

from typing import Annotated

import typer

import runout
from runout.cli import options
from runout.cli.output import show


def command(
    hand: Annotated[
        list[str] | None, typer.Argument(metavar="HAND", help="Your two cards.", show_default=False)
    ] = None,
    board: options.FlopOrTurn = None,
    dead: options.Dead = None,
    as_json: options.Json = False,
) -> None:
    """Your outs, with no opponent: the next cards that improve a hand.

    Example: runout draws 9h8h --board Kh7h2c
    """
    show(runout.draws(" ".join(hand or ()), board=board, dead=dead), as_json)
