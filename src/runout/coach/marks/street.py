"""One heads-up street after the flop: solve it from the ranges that arrive, and follow what was played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from runout.betting.action import FOLD, Action, Verb
from runout.betting.rake import Rake
from runout.betting.street import Street
from runout.coach.marks.heads_up import HeadsUp
from runout.coach.marks.weighed import Weighed, kindest
from runout.coach.streets import DoesNotFit, StreetTurn
from runout.engine import Effort
from runout.engine.solving import Numbers
from runout.ranges import Range
from runout.reading.amounts import Reader, given
from runout.solver.lines import action_labels, with_sizes_played
from runout.solver.locks import LocksText, read_locks
from runout.solver.methods import start_solving
from runout.solver.problem import Problem, live_ranges
from runout.solver.sizes import ALL_IN, Sizes, SizeTable, of_pot, times
from runout.solver.solved_node import SolvedNode
from runout.solver.solving import Settings
from runout.solver.spot import spot_of
from runout.solver.tree import TreeNode

TOLERANCE = 0.02  # of the pot that the action plays for
APPROXIMATE_TOLERANCE = 0.05
_LEAST_TOLERANCE = 0.25  # big blinds
RARE = 0.05  # a range that takes an action less often says too little about who took it
ASSUMED = "it follows an action that the solution seldom takes, so that player's range is assumed"

_RAISES = SizeTable.for_both(times(3), times(3), times(3))
_RERAISES = SizeTable.for_both([ALL_IN], [ALL_IN], [ALL_IN])
# The street being marked has a choice of sizes, and later ones have one bet and a raise.
_BETS = {
    Street.FLOP: SizeTable.for_both(of_pot(0.33, 0.75), of_pot(0.75), of_pot(0.75)),
    Street.TURN: SizeTable.for_both([], of_pot(0.33, 0.75), of_pot(0.75)),
    Street.RIVER: SizeTable.for_both([], [], [*of_pot(0.33, 0.75, 1.5), ALL_IN]),
}
_SETTINGS = {
    Street.FLOP: Settings("quick"),
    Street.TURN: Settings("exact", 0.005),
    Street.RIVER: Settings("exact", 0.001),
}


class Arriving(NamedTuple):
    """What two players bring to a street, out of position first."""

    names: tuple[str, str]
    ranges: tuple[Numbers, Numbers]
    rake: Rake
    approximate: str | None
    locks: LocksText = None


class Played(NamedTuple):
    """A street's marks, and the ranges that it leaves."""

    weighed: list[Weighed]
    ranges: tuple[Numbers, Numbers]
    approximate: str | None


def play_street(
    street: HeadsUp, arriving: Arriving, hero: int, combo: int, goes_on: bool, effort: Effort
) -> Played:
    """Weigh the hero's turns among a street's. With `goes_on`, the ranges after it are wanted too."""
    problem, turns = _problem(street, arriving, hero), street.turns
    plain = here = _solved(problem, effort)
    weighed, approximate, route = [], arriving.approximate, list[int]()
    for at, (turn, action) in enumerate(zip(turns, street.line, strict=True)):
        if not here.node.acts or (turn and street.players[here.node.turn] != turn.player):
            raise DoesNotFit("the betting does not follow the rules")
        number = _number_of(here.node, action)
        if turn and turn.player == hero:
            # An assumed range may be far from the real one, so the kinder of the two solves counts.
            nodes = [here] if here is plain else [here, plain]
            weighed.append(
                kindest([_weigh(turn, node, number, street, approximate) for node in nodes], combo)
            )
        acts_again = any(later and later.player == hero for later in turns[at + 1 :])
        if not acts_again and not goes_on:
            break
        route.append(number)
        is_rare = here.frequencies[number] < RARE
        approximate = approximate or (ASSUMED if is_rare else None)
        if is_rare and here.node.children[number].acts:
            problem = _assuming(problem, here, number)
            here = _follow(_solved(problem, effort), route[:-1])
        elif is_rare:  # it ends the street, so there is no reply to solve again
            here.strategy[number] = np.maximum(here.strategy[number], RARE)
        is_plain, here = plain is here, _follow(here, [number])
        plain = here if is_plain else _follow(plain, [number])
    oop, ip = here.reach
    return Played(weighed, (oop, ip), approximate)


def _problem(heads_up: HeadsUp, arriving: Arriving, hero: int) -> Problem:
    """Return the street with the sizes that were played."""
    board, pot, stack, line = heads_up.board, heads_up.pot, heads_up.stack, heads_up.line
    street = Street.of_board(len(board))
    bets = line[: max([at + 1 for at, action in enumerate(line) if action.is_aggressive], default=0)]
    sizes = with_sizes_played(
        bets, Sizes(_other_bets(heads_up, hero), _RAISES, reraises=_RERAISES), street, pot, stack
    )
    ranges = live_ranges([Range.from_array(weights) for weights in arriving.ranges], board)
    problem = Problem(ranges, board, pot, stack, sizes, arriving.rake, names=arriving.names)
    if given(arriving.locks):
        problem = replace(problem, locks=read_locks(Reader(), arriving.locks, problem.tree, board))
    return problem


def _assuming(problem: Problem, here: SolvedNode, number: int) -> Problem:
    """Return the problem in which every combo takes an action at least now and then."""
    line = ", ".join(step.name for step in here.path[1:])
    lock = f"{line}: sometimes {here.steps[number].name} with random:{RARE:.0%}"
    return replace(problem, locks=(*problem.locks, *read_locks(Reader(), lock, problem.tree, problem.board)))


def _other_bets(heads_up: HeadsUp, hero: int) -> SizeTable:
    """Return the bets to offer beside those that were played. Before the river, each one costs time.

    An opponent who has only the real size also makes it with all their bets, as most real players do.
    """
    street = Street.of_board(len(heads_up.board))
    bets = _BETS[street]
    if street == Street.RIVER:
        return bets
    opponent = 1 - heads_up.players.index(hero)
    bets = bets.with_sizes(street, opponent, of_pot(0.5))
    for at, action in enumerate(heads_up.line):
        if action.verb == Verb.BET:
            other = of_pot(0.75 if action.to < heads_up.pot / 2 else 0.33)
            bets = bets.with_sizes(street, at % 2, () if at % 2 == opponent else other)
    return bets


def _solved(problem: Problem, effort: Effort) -> SolvedNode:
    solving = start_solving(problem, _SETTINGS[problem.street])
    solving.advance(effort)
    return SolvedNode(solving, effort)


def _follow(here: SolvedNode, route: Sequence[int]) -> SolvedNode:
    for number in route:
        here = here.then(here.steps[number])
    return here


def _number_of(node: TreeNode, action: Action) -> int:
    """Return the place among a node's actions of the one that was played."""
    alike = [
        at for at, child in enumerate(node.children) if child.action and child.action.verb == action.verb
    ]
    if not alike:
        raise DoesNotFit(
            "a player folded with nothing to call"
            if action == FOLD
            else "the betting does not follow the rules"
        )
    return min(alike, key=lambda at: abs(node.children[at].amount - action.to))


def _weigh(
    turn: StreetTurn, here: SolvedNode, number: int, street: HeadsUp, approximate: str | None
) -> Weighed:
    node = here.node
    share = APPROXIMATE_TOLERANCE if approximate else TOLERANCE
    actions = [
        Action(Verb.RAISE if street.matched else each.verb, round(each.to + street.matched, 2))
        if each.is_aggressive
        else each
        for child in node.children
        if (each := child.action)
    ]
    after = node.children[number]
    pot = node.pot if after.action == FOLD else after.pot + after.to_call
    method = "an exact solve" if here.whole.exact else "a quick solve"
    return Weighed(
        turn=turn,
        actions=tuple(actions),
        labels=tuple([str(each).capitalize() for each in actions] if street.matched else action_labels(node)),
        played=number,
        ev=here.action_values,
        strategy=here.strategy.copy(),
        ranges=dict(zip(street.players, here.reach, strict=True)),
        tolerance=max(share * pot, _LEAST_TOLERANCE),
        solved_with=f"{method} of the {node.street}",
        approximate=approximate,
        rake=here.problem.rake,
        solve_arguments=partial(_solve_arguments, here.problem, [step.name for step in here.path[1:]]),
        folds_to=[_folds_to(after) for after in here.following].__getitem__,
    )


def _folds_to(after: SolvedNode) -> float | None:
    return float(after.frequencies[0]) if after.node.acts and after.node.to_call else None


def _solve_arguments(problem: Problem, line: list[str]) -> dict[str, Any]:
    settings = _SETTINGS[problem.street]
    return {
        **spot_of(problem),
        "names": [*problem.names],
        "method": settings.method,
        "accuracy": settings.accuracy,
        "line": line,
    }
