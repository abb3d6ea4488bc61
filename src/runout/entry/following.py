"""Follow a line of steps from the start of a hand, as far as they fit."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from runout.entry.play import Play
from runout.entry.result import Misfit
from runout.entry.steps import Act, Deal, Line, Show, Step, read_step, split_line
from runout.entry.suits import Recalled, Suits
from runout.entry.table import LiveTable
from runout.errors import InputError
from runout.reading.amounts import Reader


class Followed(NamedTuple):
    """`stages` has the hand after each entry of the line that fits, by the entry's place."""

    start: Play
    stages: dict[int, Play]
    misfit: Misfit | None

    @property
    def play(self) -> Play:
        return next(reversed(self.stages.values()), self.start)


class _Written(NamedTuple):
    entry: int
    text: str
    step: Step | InputError


def follow(read: Reader, table: LiveTable, hero: int | None, cards: Recalled, line: Line) -> Followed:
    written = [_Written(entry, text, _read(read, text, table)) for entry, text in split_line(line)]
    shown = [step.cards for _, _, step in written if isinstance(step, Show)]
    board = [step.cards for _, _, step in written if isinstance(step, Deal)]
    while True:  # an all-in for a stated amount tells a stack, once for each seat, and the hand starts again
        outcome = _follow(Play(table, hero, Suits(cards, shown, board)), written)
        if isinstance(outcome, Followed):
            return outcome
        table = outcome


def _read(read: Reader, text: str, table: LiveTable) -> Step | InputError:
    try:
        return read_step(read, text, table.big_blind)
    except InputError as error:
        return error


def _follow(start: Play, written: list[_Written]) -> Followed | LiveTable:
    """Return how far the steps lead, or a table with a stack put right."""
    play = start
    stages: dict[int, Play] = {}
    for entry, steps in groupby(written, key=lambda each: each.entry):
        for _, text, step in steps:
            try:
                if isinstance(step, InputError):
                    raise step
                if isinstance(step, Act) and (table := play.table_for(step)):
                    return table
                play = play.after(step)
            except InputError as error:
                return Followed(start, stages, Misfit(entry, text, str(error).removeprefix("line: ")))
        stages[entry] = play
    return Followed(start, stages, None)
