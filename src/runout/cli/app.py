"""The `runout` program: find the command, run it, and turn failures into one line."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Collection, Sequence
from importlib import import_module
from keyword import iskeyword
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import runout
from runout.api.commands import COMMANDS, HOLDEM_ONLY, SECTIONS, holdem_only
from runout.cli.options import join_card_options
from runout.cli.output import abandon_output, complain, prepare_streams
from runout.display.text import printable
from runout.errors import DiskError

PANELS = {
    name: section for section in SECTIONS for name, command in COMMANDS.items() if command.section == section
} | {"serve": "In your browser"}


class _Group(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            if getattr(error, "option_name", "") == "--game" and ctx.invoked_subcommand in HOLDEM_ONLY:
                raise holdem_only(ctx.invoked_subcommand) from None
            if hasattr(error, "message"):  # a usage error repeats an argument, such as a file's name
                error.message = printable(error.message)
            raise


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"runout {runout.__version__}")
        raise typer.Exit


def _program(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Poker odds, solvers and a coach, for study away from the table.

    Start with the three calculators: `equity`, `pot-odds` and `fold-equity`.

    Example: runout equity AsKs QhQd --board 2s7sJd

    Each command has its own --help. `runout serve` opens them all in your browser.
    """


def build(names: Collection[str] = PANELS) -> typer.Typer:
    """Return the program with these commands."""
    app = typer.Typer(
        cls=_Group,
        callback=_program,
        pretty_exceptions_enable=False,
        # Panels suit the list of commands. One command's options read better plain.
        rich_markup_mode="rich" if len(names) > 1 else None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in names:
        module = import_module(f"runout.cli.commands.{name.replace('-', '_')}{'_' * iskeyword(name)}")
        # \b keeps the example on one line, so that it can be pasted.
        text = (inspect.getdoc(module.command) or "").replace("\n\nExample:", "\n\n\b\nExample:")
        app.command(name, help=text, rich_help_panel=PANELS[name])(module.command)
    return app


def _way_on(arguments: Sequence[str]) -> str:
    """Someone who typed only a command's name needs its flags. Those on stored hands need none."""
    command = COMMANDS.get(arguments[0]) if len(arguments) == 1 else None
    return f"; `runout {command.name} --help` has an example" if command and not command.stores else ""


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command line and exit: 0 with an answer, 2 on bad input, 1 on a system fault."""
    prepare_streams()
    arguments, notices = join_card_options(sys.argv[1:] if arguments is None else arguments)
    for notice in notices:
        complain(f"note: {notice}")
    try:
        # Loading only the command asked for keeps the start quick.
        app = build(arguments[:1] if arguments and arguments[0] in PANELS else PANELS)
        # No arguments, outside shell completion, is a request for help. On Windows, `A*` is no file pattern.
        app(arguments or ["--help"], prog_name="runout", windows_expand_args=False)
    except runout.InputError as error:
        complain(f"error: {error}{_way_on(arguments)}")
        sys.exit(1 if isinstance(error, DiskError) else 2)
    except OSError as error:  # a full disk, say
        complain(f"error: {error}")
        abandon_output()
        sys.exit(1)
