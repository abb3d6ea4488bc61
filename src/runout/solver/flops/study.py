"""A matchup and a line to be solved on many flops, one flop at a time."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from runout.betting.street import Street
from runout.cards import card_text
from runout.engine import Effort
from runout.engine.quick import MEAN_ERROR
from runout.errors import InputError, quote
from runout.reading.amounts import Amount, Reader, given
from runout.solver.flops.choosing import WeightedFlop
from runout.solver.flops.report import FlopsSolution, Pair, SolvedFlop, group_of, groups_of, read_order
from runout.solver.lines import LineText, Move, Step, action_labels, action_names, follow, read_line, verb_of
from runout.solver.locks import LocksText, read_locks
from runout.solver.methods import QUICK_ACCURACY, is_quick, start_solving
from runout.solver.problem import Problem
from runout.solver.size_text import TreeSizes
from runout.solver.solved_node import SolvedNode
from runout.solver.solving import DEFAULT_ACCURACY, Settings, read_settings
from runout.solver.spot import Matchup, Spot, read_matchup
from runout.texture.flop_kinds import flop_kind


class FlopFigures(NamedTuple):
    """What solving one flop gives."""

    chance: float
    equity: Pair
    ev: Pair
    frequencies: tuple[float, ...]
    exploitability: float | None


@dataclass(frozen=True)
class Study:
    """All that a worker needs to solve any flop."""

    matchup: Matchup
    locks: LocksText  # as typed, since "top pair" means other combos on each flop
    moves: tuple[Move, ...]
    settings: Settings

    def on(self, flop: tuple[int, ...], read: Reader | None = None) -> Problem:
        try:
            problem = self.matchup.on(flop)
            if not given(self.locks) or not problem.tree.whole:
                return problem
            return replace(problem, locks=read_locks(read or Reader(), self.locks, problem.tree, flop))
        except InputError as error:
            raise InputError(f"on {card_text(flop)}, {error}", error.field) from None

    def solve(self, effort: Effort, flop: tuple[int, ...]) -> FlopFigures:
        solving = start_solving(self.on(flop), self.settings)
        solving.advance(effort)
        effort = effort._replace(progress=None)
        here = SolvedNode(solving, effort).at(self.moves)
        return FlopFigures(
            here.chance,
            here.range_equities(),
            here.range_values() if self.moves else solving.measure(effort).ev,
            tuple(here.frequencies.tolist()) if here.node.acts else (),
            solving.measure(effort).exploitability,
        )


def read_study(read: Reader, spot: Spot, line: LineText, memory_limit: Amount = None) -> Study:
    """Read a spot, whose board is ignored, and a line that stays on the flop."""
    matchup, moves = read_matchup(read, spot, Street.FLOP), read_line(line, "line")
    if any(isinstance(move, int) for move in moves):
        raise InputError("line: it must stay on the flop, so it can name no card", "line")
    settings = read_settings(read, spot.get("method"), spot.get("accuracy"), memory_limit)
    return Study(matchup, spot.get("locks"), tuple(moves), settings)


@dataclass(frozen=True)
class Plan:
    """A study, its flops, and the one method that solves them all, so that they can be compared."""

    study: Study
    flops: tuple[WeightedFlop, ...]
    path: tuple[Step, ...]
    bytes_each: int

    @classmethod
    def of(cls, read: Reader, study: Study, flops: Sequence[WeightedFlop]) -> Plan:
        """Check the line, the locks and the memory, on the flop that has the fewest suits alike."""
        largest = study.on(max(flops, key=lambda flop: _variety(flop.cards)).cards, read)
        settings = study.settings._replace(method="quick" if is_quick(largest, study.settings) else "exact")
        size = start_solving(largest, settings).first_bytes
        if settings.method == "quick" and settings.accuracy < DEFAULT_ACCURACY:
            read.note(QUICK_ACCURACY)
        if later := [lock.text for lock in largest.locks if lock.dealt]:
            raise InputError(
                f"locks: {quote(later[0])} names a card; on many flops, lock only the flop", "locks"
            )
        path = follow([largest.start], study.moves, "line")
        return cls(replace(study, settings=settings), tuple(flops), tuple(path), size)

    @property
    def actions(self) -> tuple[str, ...]:
        node = self.path[-1].node
        return tuple(action_names(node)) if node.acts else ()

    @property
    def seat(self) -> int:
        """The player whose figures lead: the one to act, if there is one."""
        node = self.path[-1].node
        return node.turn if node.acts else 0

    def read_figures(self, written: object) -> FlopFigures:
        """Read back a flop's figures from JSON, or raise ValueError."""

        def numbers(values: object, count: int, *, may_lack: bool) -> list[float | None]:
            if not isinstance(values, list | tuple) or len(values) != count:
                raise ValueError(values)
            for value in values:
                is_number = isinstance(value, int | float) and abs(value) < math.inf
                if not is_number and not (may_lack and value is None):
                    raise ValueError(value)
            return [*values]

        if not isinstance(written, Mapping):
            raise ValueError(written)
        [chance] = numbers([written.get("chance")], 1, may_lack=False)
        [exploitability] = numbers([written.get("exploitability")], 1, may_lack=True)
        equity, ev = (numbers(written.get(name), 2, may_lack=True) for name in ("equity", "ev"))
        shares = numbers(written.get("frequencies"), len(self.actions), may_lack=False)
        if chance is None or not 0 <= chance <= 1.001:
            raise ValueError(chance)
        frequencies = tuple(share or 0.0 for share in shares)
        return FlopFigures(chance, (equity[0], equity[1]), (ev[0], ev[1]), frequencies, exploitability)

    def report(
        self, solved: Mapping[str, FlopFigures], sort: object, notices: Sequence[str]
    ) -> FlopsSolution:
        """Gather the flops that are solved so far, which `solved` has by board."""
        node, matchup = self.path[-1].node, self.study.matchup
        boards = {card_text(flop.cards): flop for flop in self.flops}
        flops = [
            SolvedFlop(board, weight, *solved[board], *flop_kind(cards))
            for board, (cards, weight) in boards.items()
            if board in solved
        ]
        flops.sort(key=read_order(sort if given(sort) else "board", self.actions, self.seat))
        whole = group_of("", "", flops, len(self.actions))
        exact = self.study.settings.method == "exact"
        if stalled := [
            flop.board for flop in flops if (flop.exploitability or 0) > self.study.settings.accuracy
        ]:
            notices = [*notices, f"short of the accuracy asked for: {', '.join(stalled[:10])}"]
        return FlopsSolution(
            flops=tuple(flops),
            groups=groups_of(flops, len(self.actions)),
            waiting=tuple(board for board in boards if board not in solved),
            finished=len(flops) == len(boards),
            exact=exact,
            method="exact" if exact else "quick",
            mean_error=None if exact else MEAN_ERROR,
            names=matchup.names,
            line=tuple(step.name for step in self.path[1:]),
            player=node.turn if node.acts else None,
            actions=self.actions,
            labels=tuple(action_labels(node)) if node.acts else (),
            kinds=tuple(map(verb_of, node.children)) if node.acts else (),
            chance=whole.chance,
            equity=whole.equity,
            ev=whole.ev,
            frequencies=whole.frequencies,
            pot=matchup.pot,
            stack=matchup.stack,
            sizes=TreeSizes.of(matchup.sizes, Street.FLOP),
            notices=tuple(notices),
        )


def _variety(flop: Sequence[int]) -> tuple[int, int]:
    """Count a flop's different ranks and suits."""
    return len({card // 4 for card in flop}), len({card % 4 for card in flop})
