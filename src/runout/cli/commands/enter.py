"""`runout enter`."""

from typing import Annotated

import typer

from runout.cli import chip_options, hand_options, options
from runout.cli.chip_options import amount, count
from runout.cli.output import complain, show, show_notices
from runout.entry.entering import enter_hand
from runout.errors import InputError


def command(
    line: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LINE", help="The actions and cards, with commas between.", show_default=False
        ),
    ] = None,
    seat: Annotated[str | None, typer.Option(metavar="NAME", help="Your seat, such as BTN.")] = None,
    cards: Annotated[
        str | None, typer.Option(metavar="HAND", help="Your cards, such as AsKs, AKo or 99.")
    ] = None,
    blinds: Annotated[str, typer.Option(metavar="SMALL/BIG", help="The blinds.")] = "1/2",
    seats: Annotated[str, count("How many were dealt in, from 2 to 10.")] = "9",
    stack: Annotated[str | None, amount("Everyone's stack: 300, or 150bb. Default: 100bb.")] = None,
    own_stack: Annotated[str | None, amount("Your stack, if it differs.")] = None,
    stacks: Annotated[
        list[str] | None, typer.Option(metavar="LIST", help="The stacks that differ: 'BTN=350, SB=80'.")
    ] = None,
    straddle: Annotated[str | None, amount("A straddle by the first seat.")] = None,
    button_straddle: Annotated[str | None, amount("A straddle by the button.")] = None,
    ante: Annotated[str | None, amount("An ante from everyone.")] = None,
    big_blind_ante: Annotated[str | None, amount("An ante that the big blind pays for the table.")] = None,
    rake: chip_options.Rake = None,
    rake_cap: chip_options.RakeCap = None,
    currency: Annotated[str | None, typer.Option(metavar="CODE", help="Such as USD or EUR.")] = None,
    tournament: Annotated[bool, typer.Option("--tournament", help="The chips are a tournament's.")] = False,
    game: Annotated[str, typer.Option("--game", "-g", metavar="NAME", help="holdem or omaha.")] = "holdem",
    date: Annotated[
        str | None, typer.Option(metavar="DAY", help="Such as 2024-03-31. Default: today.")
    ] = None,
    id: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The hand's name. Give a kept hand's, to correct it.")
    ] = None,
    phh: Annotated[bool, typer.Option("--phh", help="Print the hand as a PHH history.")] = False,
    keep: Annotated[bool, typer.Option("--keep", help="Add the hand to your database.")] = False,
    db: hand_options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Enter a hand that has no history, such as a live one, to keep or mark it.

    Example: runout enter --seat BB --cards 9h8h "BTN raise 6, BB call, Kh7h2c, check, bet 8"
    """
    if phh and as_json:
        raise InputError("give --phh or --json, not both; the JSON holds the history too")
    if db is not None and not keep:
        raise InputError("db: add --keep, to keep the hand there", "db")
    hand = enter_hand(
        blinds=blinds,
        seats=seats,
        seat=seat,
        cards=cards,
        line=line,
        stack=stack,
        own_stack=own_stack,
        stacks=stacks,
        straddle=straddle,
        button_straddle=button_straddle,
        ante=ante,
        big_blind_ante=big_blind_ante,
        rake=rake,
        rake_cap=rake_cap,
        currency=currency,
        tournament=tournament,
        game=game,
        date=date,
        id=id,
    )
    if keep:
        from runout.entry.keeping import keep_hand  # the database is slow to load

        complain(f"note: {keep_hand(hand, db=db)}")
    if phh:
        show_notices(hand)
        print(hand.history(), end="")
    else:
        show(hand, as_json)
