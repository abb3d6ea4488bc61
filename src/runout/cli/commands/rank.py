"""`runout rank`."""

from typing import Annotated

import typer

import runout
from runout.cli import options
from runout.cli.output import show


def command(
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="CARDS", help="5 to 7 cards.", show_default=False)
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Name the best five of 5 to 7 cards.

    Example: runout rank KdKh 7s7cAs2d3d
    """
    show(runout.rank(cards), as_json)
