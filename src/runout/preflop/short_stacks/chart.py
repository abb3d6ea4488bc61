"""The heads-up chart: for each hand, the stacks at which it shoves and at which it calls."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from runout.display import Block, Cell, Heading, Heat, Line, Note, Result
from runout.display.working import chips, sentence
from runout.engine import Cancel, Effort, Progress, read_effort
from runout.errors import InputError
from runout.preflop.short_stacks.caveats import DEEPEST_SOUND
from runout.preflop.short_stacks.equilibrium import MBB, find_equilibrium
from runout.preflop.short_stacks.turns import TurnTree
from runout.ranges.grid import CLASSES, tile_table
from runout.reading.amounts import Amount, Reader, given
from runout.tournament.field import Field
from runout.tournament.posts import Blinds, read_ante
from runout.tournament.table import TournamentTable

Spans: TypeAlias = tuple[tuple[float, float], ...]

_STEPS_IN_A_BLIND = 10
_DEEPEST = 50
_INDIFFERENT = 10 * MBB  # a gap in which a hand would lose less than this is not worth learning


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class PushFoldChart(Result):
    """For each class, the runs of effective stacks, in big blinds, at which it mostly goes all in."""

    ante: float
    big_blind_ante: float
    shallowest: float
    deepest: float
    shoves: Mapping[str, Spans]  # from the small blind; both ends of a run are included
    calls: Mapping[str, Spans]  # from the big blind
    exploitability_mbb: float  # the worst of the stacks solved
    assumptions: str
    notices: tuple[str, ...]

    def _tables(self) -> dict[str, Iterable[object]]:
        return {
            action: [
                {"hand": hand, "shallowest": low, "deepest": high}
                for hand, runs in spans.items()
                for low, high in runs
            ]
            for action, spans in (("shoves", self.shoves), ("calls", self.calls))
        }

    def _view(self) -> list[Block]:
        too_deep = f"No verdict on a shove above {DEEPEST_SOUND} big blinds: a small raise is often better."
        return [
            *self._chart("The small blind shoves up to", self.shoves),
            *([Line(too_deep)] if self.deepest > DEEPEST_SOUND else []),
            *self._chart("The big blind calls up to", self.calls),
            Note(f"Effective stacks in big blinds. Exploitability: {self.exploitability_mbb:.3f} mbb."),
            Note(self.assumptions),
        ]

    def _chart(self, title: str, spans: Mapping[str, Spans]) -> list[Block]:
        gapped = {
            name: runs
            for name, runs in spans.items()
            if len(runs) > 1 or (runs and runs[0][0] > self.shallowest)
        }

        def tile(name: str) -> tuple[Cell, Cell]:
            top = spans[name][-1][1] if spans[name] else 0
            if not top:
                text = "never"
            elif top == self.deepest:
                text = f"{top:g}+"
            else:
                text = f"{top:.1f}"
            if name in gapped:
                text += "*"
            return Heat(name.rjust(5), top / self.deepest), Heat(text.rjust(5), top / self.deepest)

        gaps = [
            Line(
                f"* {name} only at "
                + ", ".join(" to ".join(f"{end:g}" for end in sorted(set(run))) for run in runs)
            )
            for name, runs in gapped.items()
        ]
        return [Heading(title), tile_table(tile), *gaps]


def push_fold_chart(
    *,
    ante: Amount = 0,
    big_blind_ante: Amount = 0,
    deepest: Amount = 20,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> PushFoldChart:
    """Solve heads-up, in chips, at every tenth of a big blind up to `deepest`. Antes are in big blinds.

    >>> push_fold_chart(deepest=3).shoves["AA"]
    ((1.1, 3.0),)
    """
    read = Reader()
    antes = {"ante": ante, "big_blind_ante": big_blind_ante}
    amounts = {field: read_ante(read, value, field) for field, value in antes.items()}
    for field, amount in amounts.items():
        if amount > 2:
            raise InputError(
                f"{field.replace('_', ' ')}: give it in big blinds, such as 0.125; at most 2", field
            )
    blinds = Blinds(**amounts)
    posted = blinds.big + blinds.ante + blinds.big_blind_ante
    most = read.whole(deepest if given(deepest) else 20, "deepest", math.floor(posted) + 1, _DEEPEST)
    steps = range(math.floor(posted * _STEPS_IN_A_BLIND + 1e-9) + 1, most * _STEPS_IN_A_BLIND + 1)
    stacks = [step / _STEPS_IN_A_BLIND for step in steps]
    return chart(blinds, stacks, read_effort(progress=progress, cancel=cancel), read.notices)


def chart(
    blinds: Blinds, stacks: Sequence[float], effort: Effort, notices: Sequence[str] = ()
) -> PushFoldChart:
    """Solve each of the rising `stacks`, at which both players have a decision."""
    tables = [TournamentTable(Field((stack, stack)), blinds) for stack in stacks]
    solved = []
    for at, table in enumerate(tables):
        effort.report(at / len(tables))
        solved.append(find_equilibrium(table, TurnTree(table.posts), {}, effort.part(at, len(tables))))
    effort.report(1.0)
    shoves, calls = (
        {
            name: _runs(stacks, [(each.all_in[turn, at], each.gains[turn, at]) for each in solved])
            for at, name in enumerate(CLASSES)
        }
        for turn in range(2)
    )
    deep = f"above {DEEPEST_SOUND} big blinds, limping and small raises do better than push or fold"
    return PushFoldChart(
        ante=blinds.ante,
        big_blind_ante=blinds.big_blind_ante,
        shallowest=stacks[0],
        deepest=stacks[-1],
        shoves=shoves,
        calls=calls,
        exploitability_mbb=max(each.exploitability for each in solved) / MBB,
        assumptions=sentence(
            [
                "the small blind folds or goes all in",
                f"each antes {chips(blinds.ante)}" if blinds.ante else None,
                f"the big-blind ante is {chips(blinds.big_blind_ante)}" if blinds.big_blind_ante else None,
                "heads-up, prize money follows the chips",
            ]
        ),
        notices=(*notices, deep) if stacks[-1] > DEEPEST_SOUND else tuple(notices),
    )


def _runs(stacks: Sequence[float], plays: list[tuple[float, float]]) -> Spans:
    """Join the stacks at which a hand mostly plays. `plays` has how often it does at each, and its gain."""
    runs: list[tuple[float, float]] = []
    is_open = False  # the last run can go on, as no stack since has been a clear fold
    for stack, (often, gain) in zip(stacks, plays, strict=True):
        if often < 0.5:
            if gain < -_INDIFFERENT:
                is_open = False
        elif is_open:
            runs[-1] = runs[-1][0], stack
        else:
            runs.append((stack, stack))
            is_open = True
    return tuple(runs)
