"""`runout drill`."""

import shlex
import sys
from typing import Annotated, Any

import typer

import runout
from runout.cli import chip_options, options, tournament_options
from runout.cli.chip_options import amounts, count, list_text
from runout.cli.output import complain, progress_bar, show, show_view
from runout.cli.prompt import listen
from runout.display import Line, Note
from runout.practice.drill import LAST_SEED, next_kind, read_seed
from runout.practice.records import DrillMarking, DrillResult


def command(
    kind: Annotated[
        str | None,
        typer.Argument(
            metavar="KIND",
            help="ahead, outs, equity, call or bluff; by default, a mix of those. "
            "Or push-fold, solved or preflop.",
            show_default=False,
        ),
    ] = None,
    level: Annotated[
        str,
        typer.Option("--level", "-l", metavar="N", help="1, 2 or 3. In preflop: open, defend, face a 3-bet."),
    ] = "1",
    seed: Annotated[str | None, typer.Option(metavar="N", help="Deals the same questions again.")] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Mark this answer to the question of --seed.")
    ] = None,
    game: Annotated[
        str | None, typer.Option("--game", "-g", metavar="NAME", help="omaha, for ahead, outs and equity.")
    ] = None,
    table: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For preflop: one of preflop-tables. By default, 6max-100."),
    ] = None,
    stacks: Annotated[list[str] | None, amounts("For preflop, at a table of your own: 25,40,18.")] = None,
    seats: Annotated[str | None, count("Gives this many seats the one stack.")] = None,
    blinds: tournament_options.Blinds = None,
    ante: tournament_options.Ante = None,
    big_blind_ante: tournament_options.BigBlindAnte = None,
    rake: chip_options.Rake = None,
    rake_cap: chip_options.RakeCap = None,
    as_json: options.Json = False,
) -> None:
    """Practise: answer questions from real deals, and see the working.

    It asks until you type q. Piped, or with --json, it prints one question, which --answer marks.

    Example: runout drill outs --level 2
    """
    first = read_seed(seed)
    figures = {
        "table": table,
        "stacks": list_text(stacks),
        "seats": seats,
        "blinds": blinds,
        "ante": ante,
        "big_blind_ante": big_blind_ante,
        "rake": rake,
        "rake_cap": rake_cap,
    }
    chosen: dict[str, Any] = {name: text for name, text in figures.items() if text is not None}
    if kind is None and chosen:
        kind = "preflop"
    if game is not None:
        chosen["game"] = game
    picks_seeds = kind == "preflop" and seed is None  # that drill passes over seeds with no wrong answer
    if answer is None and not as_json and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        _play(kind, level, first, chosen, picks_seeds=picks_seeds)
        return
    asked = kind if kind is not None else next_kind(first, (), game or "holdem")
    with progress_bar("Solving") as progress:
        result = runout.drill(
            asked,
            seed=first if answer is None and not picks_seeds else seed,
            level=level,
            answer=answer,
            progress=progress,
            **chosen,
        )
    show(result, as_json)
    if not as_json and not result.marking:
        again = f"runout drill {result.kind} --level {result.level} --seed {result.seed}"
        for name, value in chosen.items():
            for text in stacks if stacks and name == "stacks" else [value]:
                again += f" --{name.replace('_', '-')} {shlex.quote(text)}"
        show_view([Note(f"To answer: {again} --answer ...")])


def _play(kind: str | None, level: str, seed: int, settings: dict[str, Any], *, picks_seeds: bool) -> None:
    answered, missed = 0, list[str]()
    try:
        while True:
            dealt = kind if kind is not None else next_kind(seed, missed, settings.get("game", "holdem"))
            with progress_bar("Solving") as progress:
                asked = runout.drill(
                    dealt, seed=None if picks_seeds else seed, level=level, progress=progress, **settings
                )
            show(asked, as_json=False)
            marking = _marked(asked, settings)
            answered += 1
            if not marking.right:
                missed.append(asked.kind)
            show_view([Line(""), *marking.view(), Line("")])
            listen(f"{answered - len(missed)} of {answered} right. Enter for the next, q to stop: ")
            print()
            seed = (seed + 1) % (LAST_SEED + 1)
    except (EOFError, KeyboardInterrupt):
        print()
    if answered:
        revise = f" To go over: {', '.join(dict.fromkeys(missed))}." if missed and kind is None else ""
        print(f"{answered - len(missed)} of {answered} right.{revise}")


def _marked(asked: DrillResult, settings: dict[str, Any]) -> DrillMarking:
    """Ask until an answer can be read."""
    while True:
        try:
            answer = listen("> ")
            marked = runout.drill(asked.kind, seed=asked.seed, level=asked.level, answer=answer, **settings)
            if marked.marking:
                return marked.marking
        except runout.InputError as error:
            complain(f"{error}; or q to stop")
