"""Two trees for one spot: what each player gains or loses by the change of sizes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from runout.betting.street import Street
from runout.display import Block, Cell, Heading, Line, Mark, Note, Record, Result, Table, percent
from runout.display.working import chips
from runout.engine import Effort
from runout.errors import InputError
from runout.solver.players import PlayerFigures, both_players
from runout.solver.problem import Problem
from runout.solver.size_text import TreeSizes
from runout.solver.solved_node import SolvedNode
from runout.solver.solving import Measurement, Solving

# The EVs of a quick flop have no bound. Its strategies measured at most about this exploitable.
_QUICK_DOUBT = 0.005


@dataclass(frozen=True, slots=True)
class PlayerChange(Record):
    """One player's EV in both trees."""

    name: str
    ev: float
    other_ev: float
    change: float  # the other tree's EV, less the first's
    change_share: float  # the same, as a share of the pot
    by_class: dict[str, float]  # the change for each starting hand


@dataclass(frozen=True, slots=True, repr=False)
class TreeComparison(Result):
    """What the second tree changes. Pairs have the player out of position first."""

    players: tuple[PlayerChange, PlayerChange]
    margin: float  # in chips: a smaller change may only reflect where the two solves stopped
    clear: bool  # the change is larger than that
    summary: str
    exact: bool
    sizes: TreeSizes
    other_sizes: TreeSizes
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        rows: list[list[Cell]] = [
            [
                each.name,
                f"{each.ev:,.3f}",
                f"{each.other_ev:,.3f}",
                f"{each.change:+,.3f}",
                f"{each.change_share:+.2%}",
            ]
            for each in self.players
        ]
        return [
            Heading("Two trees"),
            Note(f"First: {self.sizes.in_words()}"),
            Note(f"Second: {self.other_sizes.in_words()}"),
            Table(("EV", "First", "Second", "Change", "Of the pot"), rows, "lrrrr"),
            Line(Mark(self.summary)),
        ]


class TreeWorth(NamedTuple):
    """What a comparison needs of a solve, so that two large ones need not be in memory at once."""

    problem: Problem
    exact: bool
    finished: bool
    measured: Measurement
    players: tuple[PlayerFigures, PlayerFigures]

    @classmethod
    def of(cls, solving: Solving, effort: Effort) -> TreeWorth:
        players = both_players(SolvedNode(solving, effort))
        return cls(
            solving.problem, solving.exact, solving.is_finished(effort), solving.measure(effort), players
        )


def check_comparable(first: Solving | TreeWorth, second: Solving | TreeWorth) -> None:
    """Refuse two solves whose EVs would differ for some other reason than their trees."""
    one, other = first.problem, second.problem
    for name in "ranges", "board", "pot", "stack", "rake":
        if getattr(one, name) != getattr(other, name):
            raise InputError(
                f"only trees of one spot can be compared, and these differ in their {name}", "other"
            )
    if first.exact != second.exact:
        raise InputError("one solve is exact and the other quick; solve both by one method", "method")
    later = [TreeSizes.of(each.sizes._replace(aggressor=None), Street.TURN) for each in (one, other)]
    if not first.exact and later[0] != later[1]:
        raise InputError(
            "a quick flop simplifies the turn and the river, so it cannot price their sizes; "
            "change only the flop's, use the exact method, or compare from a turn",
            "method",
        )


def compare_trees(first: TreeWorth, second: TreeWorth) -> TreeComparison:
    check_comparable(first, second)
    problem, measured = first.problem, [first.measured, second.measured]

    def change_for(player: int) -> PlayerChange:
        before, after = (each.ev[player] for each in measured)
        own, others = (each.players[player].by_class for each in (first, second))
        by_class = {
            name: ev - hand.ev
            for name, hand in own.items()
            if hand.ev is not None and (ev := others[name].ev) is not None
        }
        change = after - before
        return PlayerChange(problem.names[player], before, after, change, change / problem.pot, by_class)

    players = change_for(0), change_for(1)
    doubts = [_QUICK_DOUBT / 2 if each.exploitability is None else each.exploitability for each in measured]
    margin = problem.pot * sum(doubts)
    loser = min(players, key=lambda each: each.change)
    clear = -loser.change > margin
    size = f"{chips(round(-loser.change, 3))} ({percent(abs(loser.change_share))} of the pot)"
    if clear:
        summary = f"{loser.name} loses {size} in the second tree."
    else:
        finer = "; a finer accuracy narrows that" if first.exact else ""
        doubt = percent(margin / problem.pot)
        summary = f"No clear difference: these solves are good only to {doubt} of the pot{finer}."
    notices = []
    if not (first.finished and second.finished):
        notices.append("a solve is unfinished, so the change is rough")
    if _shape(problem) == _shape(second.problem):
        notices.append("the two trees are the same: these sizes change no bet in this spot")
    if _locked(problem) != _locked(second.problem):
        notices.append("the two solves have different locks, so the change is not that of the sizes alone")
    return TreeComparison(
        players,
        margin,
        clear,
        summary,
        first.exact,
        TreeSizes.of(problem.sizes, problem.street),
        TreeSizes.of(second.problem.sizes, problem.street),
        tuple(notices),
    )


def _shape(problem: Problem) -> list[tuple[int, float]]:
    return [(node.parent, node.amount) for node in problem.tree.nodes]


def _locked(problem: Problem) -> list[tuple[str, str]]:
    """Describe the locks without their sizes, which may be spelt otherwise in another tree."""
    return sorted((lock.rule, lock.text.partition(" with ")[2]) for lock in problem.locks)
