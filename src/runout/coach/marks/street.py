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
from runout.coach.marks.sizes import sizes_for_locks, sizes_for_turn
from runout.coach.marks.weighed import OWN_LINE, Weighed, kindest
from runout.coach.streets import DoesNotFit, StreetTurn
from runout.engine import Effort
from runout.engine.solving import Numbers
from runout.ranges import Range
from runout.reading.amounts import Reader, given
from runout.solver.bluffs import are_bluffs
from runout.solver.lines import action_labels
from runout.solver.locks import LocksText, read_locks
from runout.solver.methods import start_solving
from runout.solver.problem import Problem, live_ranges
from runout.solver.sizes import IP, OOP
from runout.solver.solved_node import SolvedNode
from runout.solver.solving import Settings
from runout.solver.spot import spot_of
from runout.solver.tree import TreeNode

TOLERANCE = 0.02  # of the pot that the action plays for
APPROXIMATE_TOLERANCE = 0.05
_LEAST_TOLERANCE = 0.25  # big blinds
RARE = 0.05  # a range that takes an action less often says too little about who took it
ASSUMED = "it follows an action that the solution seldom takes, so that player's range is assumed"
_ILLEGAL = "the betting does not follow the rules"
_TURN_ACCURACY, _ROUGHEST_TURN, _RIVER_ACCURACY = 0.005, 0.02, 0.001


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


class _Line:
    """A street's real betting, followed on one tree.

    `here` is solved again after each action that the solution seldom takes, and `plain` is not.
    """

    def __init__(self, street: HeadsUp, problem: Problem, approximate: str | None, effort: Effort) -> None:
        self._street, self._problem, self._effort = street, problem, effort
        self._route: list[int] = []
        self.approximate = approximate
        self.here = self.plain = _solved(problem, effort)

    def next_action(self) -> int:
        """Return the place, among the actions here, of the one that was played."""
        at, node = len(self._route), self.here.node
        turn = self._street.turns[at]
        if not node.acts or (turn and self._street.players[node.turn] != turn.player):
            raise DoesNotFit(_ILLEGAL)
        return _number_of(node, self._street.line[at])

    def as_if_taken(self) -> SolvedNode | None:
        """If the bet that was played is rare, return this node with every hand sometimes making it."""
        number = self.next_action()
        if self.here.frequencies[number] >= RARE or not self.here.node.children[number].size:
            return None
        return _follow(_solved(_assuming(self._problem, self.here, number), self._effort), self._route)

    def follow(self, count: int) -> None:
        """Go on until this many of the street's actions are made."""
        while len(self._route) < count:
            here, number = self.here, self.next_action()
            if here.frequencies[number] < RARE:
                self.approximate = self.approximate or ASSUMED
                if here.node.children[number].acts:
                    self._problem = _assuming(self._problem, here, number)
                    here = _follow(_solved(self._problem, self._effort), self._route)
                else:  # it ends the street, so there is no reply to solve again
                    here.strategy[number] = np.maximum(here.strategy[number], RARE)
            is_plain, self.here = here is self.plain, _follow(here, [number])
            self.plain = self.here if is_plain else _follow(self.plain, [number])
            self._route.append(number)


def play_street(
    street: HeadsUp, arriving: Arriving, hero: int, combo: int, goes_on: bool, effort: Effort
) -> Played:
    """Weigh the hero's turns among a street's. With `goes_on`, the ranges after it are wanted too.

    Each turn has a solve of its own, so that no size that was bet after it has a say in its mark.
    """
    weighed, line = [], None
    for at, turn in enumerate(street.turns):
        if turn and turn.player == hero:
            line = _Line(street, _problem(street, arriving, at), arriving.approximate, effort)
            line.follow(at)
            # An assumed range may be far from the real one, so the kinder of the two solves counts.
            nodes = [line.here] if line.here is line.plain else [line.here, line.plain]
            ways = [_weigh(turn, node, line.next_action(), street, line.approximate) for node in nodes]
            # The replies to a bet that nobody makes are arbitrary, so it has a second hearing.
            if kindest(ways, combo).is_mistake(combo) and (node := line.as_if_taken()):
                ways.append(_weigh(turn, node, line.next_action(), street, line.approximate or OWN_LINE))
            weighed.append(kindest(ways, combo))
    if not line:
        raise DoesNotFit(_ILLEGAL)
    if goes_on:
        line.follow(len(street.line))
    oop, ip = line.here.reach
    return Played(weighed, (oop, ip), line.approximate)


def _problem(heads_up: HeadsUp, arriving: Arriving, at: int) -> Problem:
    """Return the street for one of the hero's turns, with the sizes that were played up to it."""
    board, pot, stack, is_locked = heads_up.board, heads_up.pot, heads_up.stack, given(arriving.locks)
    sizes = sizes_for_locks(heads_up, at) if is_locked else sizes_for_turn(heads_up, at)
    ranges = live_ranges([Range.from_array(weights) for weights in arriving.ranges], board)
    problem = Problem(ranges, board, pot, stack, sizes, arriving.rake, names=arriving.names)
    if is_locked:
        problem = replace(problem, locks=read_locks(Reader(), arriving.locks, problem.tree, board))
    return problem


def _assuming(problem: Problem, here: SolvedNode, number: int) -> Problem:
    """Return the problem in which every combo takes an action at least now and then."""
    line = ", ".join(step.name for step in here.path[1:])
    lock = f"{line}: sometimes {here.steps[number].name} with random:{RARE:.0%}"
    return replace(problem, locks=(*problem.locks, *read_locks(Reader(), lock, problem.tree, problem.board)))


def _settings(problem: Problem) -> Settings:
    if problem.street == Street.FLOP:
        return Settings("quick")
    if problem.street == Street.RIVER:
        return Settings("exact", _RIVER_ACCURACY)
    # Small pots have the widest and slowest ranges. A quarter of the least tolerance is close enough there.
    enough = round(_LEAST_TOLERANCE / 4 / problem.pot, 3)
    return Settings("exact", min(max(enough, _TURN_ACCURACY), _ROUGHEST_TURN))


def _solved(problem: Problem, effort: Effort) -> SolvedNode:
    solving = start_solving(problem, _settings(problem))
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
        raise DoesNotFit("a player folded with nothing to call" if action == FOLD else _ILLEGAL)
    return min(alike, key=lambda at: abs(node.children[at].amount - action.to))


def _weigh(
    turn: StreetTurn, here: SolvedNode, number: int, street: HeadsUp, approximate: str | None
) -> Weighed:
    node = here.node
    # The opponent's replies to a lead, and their one size after a check, are both less sure than the rest.
    checks_to_the_bettor = (
        street.aggressor == IP
        and turn.event.action == Verb.CHECK
        and node.turn == OOP
        and node.street != Street.RIVER
    )
    share = APPROXIMATE_TOLERANCE if approximate or checks_to_the_bettor else TOLERANCE
    actions, folds = real_actions(node, street.matched), folds_to_each(here)
    after = node.children[number]
    pot = node.pot if after.action == FOLD else after.pot + after.to_call
    method = "an exact solve" if here.whole.exact else "a quick solve"
    return Weighed(
        turn=turn,
        actions=actions,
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
        folds_to=folds.__getitem__,
        bluff_profits=bluff_profits(here, folds),
    )


def real_actions(node: TreeNode, matched: float) -> tuple[Action, ...]:
    """Return a node's actions as they are named at the table.

    Where a third player has folded on this street, the solve counts the chips `matched` till then as its pot.
    """
    actions = [child.action for child in node.children if child.action]
    return tuple(
        Action(Verb.RAISE if matched else each.verb, round(each.to + matched, 2))
        if each.is_aggressive
        else each
        for each in actions
    )


def folds_to_each(here: SolvedNode) -> list[float | None]:
    """Return how often the opponent folds to each action, or None where it is no bet or raise."""
    return [
        float(after.frequencies[0]) if after.node.acts and after.node.to_call else None
        for after in here.following
    ]


def bluff_profits(here: SolvedNode, folds_to: Sequence[float | None]) -> Numbers | None:
    """Return, by action and combo, what a bluff wins by folds that a real opponent may not make.

    A value hand wants a call, so it has no such profit.
    """
    pot, player, problem = here.node.pot, here.node.turn, here.problem
    # A player who locks the opponent has said how that opponent plays. The mark's own locks are "sometimes".
    if any(
        lock.rule != "sometimes" and problem.tree.node(lock.node).turn != player for lock in problem.locks
    ):
        return None
    profits = [
        max(0.0, folds * pot - (1 - folds) * (after.pot - pot)) if folds else 0.0
        for folds, after in zip(folds_to, here.node.children, strict=True)
    ]
    return np.outer(profits, are_bluffs(here.equities(player))) if any(profits) else None


def _solve_arguments(problem: Problem, line: list[str]) -> dict[str, Any]:
    settings = _settings(problem)
    return {
        **spot_of(problem),
        "names": [*problem.names],
        "method": settings.method,
        "accuracy": settings.accuracy,
        "line": line,
    }
