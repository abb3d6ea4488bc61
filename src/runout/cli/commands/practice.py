"""`runout practice`."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from runout.cli import bulk_options, hand_options, options
from runout.cli.output import complain, progress_bar, show, show_notices, show_view
from runout.cli.prompt import listen
from runout.display import Line, Note
from runout.engine.effort import Effort, read_effort
from runout.errors import InputError
from runout.practice.mistakes.drill import Mistakes, marked_hands
from runout.practice.mistakes.record import add_to_record, load_record
from runout.practice.mistakes.results import MistakeMarking, MistakesDrill
from runout.tracker.sources.database import locate
from runout.tracker.sources.filters import Filters


@hand_options.with_filters
def command(
    paths: hand_options.PathsOrStored = None,
    db: hand_options.Db = None,
    hero: hand_options.Hero = None,
    leak: Annotated[
        str | None, typer.Option(metavar="N", help="Only this leak: its number in `runout mark`, or its id.")
    ] = None,
    early: Annotated[
        bool, typer.Option("--early", help="Also deal spots that wait for a later day.")
    ] = False,
    question: Annotated[
        str | None, typer.Option(metavar="ID", help="The question that --answer is to.")
    ] = None,
    answer: Annotated[str | None, typer.Option(metavar="TEXT", help="Mark this answer, and keep it.")] = None,
    record: Annotated[
        str | None, typer.Option(metavar="FILE", help="Your progress. Default: the file in your data folder.")
    ] = None,
    payouts: Annotated[str | None, typer.Option(metavar="LIST", help="As given to `runout mark`.")] = None,
    threads: options.Threads = None,
    as_json: options.Json = False,
    **filters: Any,
) -> None:
    """Practise your own mistakes, until you play each spot well.

    It asks until you type q, and keeps your progress. Piped, or with --json, it prints one question.

    Example: runout practice --leak 1
    """
    path = Path(record).expanduser() if record else locate(None).with_name("practice.json")
    answers = load_record(path)
    with bulk_options.long_job(), progress_bar("Marking") as progress:
        effort = read_effort(threads=threads, progress=progress)
        marking = marked_hands(paths or None, None, db, hero, payouts, cast(Filters, filters), effort)
    mistakes = Mistakes(marking, leak)
    drill = mistakes.ask(answers, question, answer, early, None, effort)
    if drill.marking:
        add_to_record(path, drill.marking.answer)
    elif not as_json and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        _play(mistakes, drill, path, early, effort)
        return
    show(drill, as_json)
    if drill.question and not drill.marking and not as_json:
        again = f"To answer, ask again with --question {drill.question.id} --answer ..."
        show_view([Line(drill.summary), Note(again)])


def _play(mistakes: Mistakes, drill: MistakesDrill, path: Path, early: bool, effort: Effort) -> None:
    rights, stop = list[bool](), threading.Event()
    effort, standing = effort._replace(cancel=stop), drill.summary
    show_notices(drill)
    with ThreadPoolExecutor(1) as ahead:
        try:
            show_view(drill._view())
            while drill.question:
                marking, standing = _answered(mistakes, drill.question.id, path, effort)
                rights.append(marking.right)
                answers = add_to_record(path, marking.answer)
                show_view([Line(""), *marking.view(), Line("")])
                # The next spot is solved while the player reads.
                coming = ahead.submit(mistakes.ask, answers, None, None, early, None, effort)
                listen(f"{standing} Enter for the next, q to stop: ")
                print()
                drill = coming.result()
                show_view(drill._view())
        except (EOFError, KeyboardInterrupt):
            print()
        finally:
            stop.set()
    if rights:
        print(f"{sum(rights)} of {len(rights)} right.{f' {standing}' if drill.question else ''}")


def _answered(mistakes: Mistakes, question: str, path: Path, effort: Effort) -> tuple[MistakeMarking, str]:
    """Ask until an answer can be read."""
    while True:
        try:
            drill = mistakes.ask(load_record(path), question, listen("> "), False, None, effort)
        except InputError as error:
            if error.field != "answer":
                raise
            complain(f"{error}; or q to stop")
            continue
        if drill.marking:
            return drill.marking, drill.summary
