"""A solved table, which can be walked one action at a time down any legal line."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np

from runout.betting.action import CALL, CHECK, FOLD, Action, Verb
from runout.betting.state import BettingState
from runout.engine import Effort
from runout.engine.preflop import CLASS_COUNT, Numbers
from runout.engine.push_fold import Singles
from runout.errors import InputError
from runout.preflop.raises.game import Line, PreflopGame
from runout.preflop.raises.payoffs import payoff_of_giving_up
from runout.preflop.raises.solving import Arrival, Branch, Choices, Summary, solve_action, solve_branch
from runout.preflop.raises.tree import Moment, hands_allowed, raises_are_locked
from runout.ranges.grid import CLASS_SIZES

RARE = 0.003  # an action that less of a range takes has no range to speak of

_LIKE_SIZE = 1.7  # a raise within this factor of one in the tree is made with the same hands
_MOST_DECISIONS, _MOST_BRANCHES = 4000, 600  # remembered at once: about 30 MB
_USUAL_EFFORT = Effort()

_Kept = TypeVar("_Kept")


class SolvedTable:
    """`branches` has the main tree under the empty line, and any others that were solved beforehand."""

    def __init__(
        self, game: PreflopGame, summary: Summary, branches: Mapping[Line, Branch], name: str | None = None
    ) -> None:
        self.game, self.summary, self.name = game, summary, name
        self._first_branches = branches
        self._later_branches: dict[Line, Branch] = {}
        self._decisions: dict[Line, Decision] = {}
        anything = (np.ones(CLASS_COUNT),) * len(game.stacks)
        self.root = Decision(self, Moment(game.new_hand()), anything, branches[()])

    @property
    def branches(self) -> dict[Line, Branch]:
        """Every branch that is solved and remembered."""
        return {**self._first_branches, **self._later_branches}

    def _known_branch(self, line: Line) -> Branch | None:
        return self._first_branches.get(line) or self._later_branches.get(line)


class Decision:
    """A seat's turn or, where `seat` is None, the end of the betting. Classes are in the grid's order."""

    def __init__(
        self,
        table: SolvedTable,
        moment: Moment,
        reach: tuple[Numbers, ...],
        branch: Branch,
        before: Decision | None = None,
    ) -> None:
        self.table, self.moment, self.before, self._branch = table, moment, before, branch
        self.reach = reach  # [seat, class]: how often each class has played this way
        self.seat = moment.state.to_act

    @property
    def state(self) -> BettingState[float]:
        return self.moment.state

    @property
    def line(self) -> Line:
        return self.moment.line

    @cached_property
    def _choices(self) -> Choices:
        nothing = np.zeros((0, CLASS_COUNT), np.float32)
        return Choices((), nothing, nothing) if self.seat is None else self._branch.decisions[self.line]

    @property
    def actions(self) -> tuple[Action, ...]:
        return self._choices.actions

    @cached_property
    def strategy(self) -> Numbers:
        """[action, class]. A class that never comes here takes its best action."""
        strategy = self._choices.strategy.astype(float)
        if self.seat is not None:
            absent = self.reach[self.seat] == 0
            strategy[:, absent] = np.eye(len(strategy))[:, self._choices.ev.argmax(0)[absent]]
            strategy /= strategy.sum(0)
        return strategy

    @cached_property
    def ev(self) -> Numbers:
        """[action, class]: what each action gains over folding now, with the best play afterwards."""
        return self._over_folding(self._choices.ev) if self.actions else self.strategy

    @cached_property
    def frequencies(self) -> Numbers:
        """How much of the seat's range takes each action."""
        return (self.strategy * self._combos).sum(1) / self._combos.sum() if self.actions else np.zeros(0)

    @property
    def _combos(self) -> Numbers:
        assert self.seat is not None
        return self.reach[self.seat] * CLASS_SIZES

    @cached_property
    def assumed(self) -> bool:
        """Whether the line has an action that the solution does not take, so that its range is a guess."""
        before = self.before
        return before is not None and (before.assumed or before.played_as(self.line[-1]) is None)

    def played_as(self, action: Action) -> Action | None:
        """Return the solution's action whose hands take this one: itself, or a raise of about its size.

        A seat whose raises are locked makes no raise with other hands, whatever its size.
        """
        taken = [each for each, often in zip(self.actions, self.frequencies, strict=True) if often >= RARE]
        if action in taken or not action.is_aggressive:
            return action if action in taken else None
        raises = [each for each in taken if each.is_aggressive]
        nearest = min(raises, key=lambda each: self._apart(each, action), default=None)
        if nearest is None or raises_are_locked(self.table.game, self.moment, self.actions):
            return nearest
        return nearest if action not in self.actions and self._apart(nearest, action) <= _LIKE_SIZE else None

    def nearest(self, action: Action) -> Action:
        """Return the legal action here that is most like one from another table, in this table's chips."""
        state = self.state
        if not action.is_aggressive or not state.can_raise():
            if not state.to_call():
                return CHECK
            return FOLD if action == FOLD else CALL
        raises = [each for each in self.actions if each.is_aggressive]
        all_in = Action(Verb.RAISE, state.most_raise())
        return min([*raises, all_in], key=lambda each: self._apart(each, action))

    def _apart(self, first: Action, second: Action) -> float:
        """Return the ratio of two raises, as far as anyone can call them."""
        assert self.seat is not None
        most = self.state.bets[self.seat] + self.state.effective_stack(self.seat)
        small, large = sorted(min(action.to, most) for action in (first, second))
        return large / small

    def ev_of(self, action: Action, effort: Effort = _USUAL_EFFORT) -> Numbers:
        """Return a row of `ev` for any legal action. One that is not in the tree is solved first."""
        if action in self.actions:
            return np.asarray(self.ev[self.actions.index(action)])
        if action == FOLD:  # with nothing to call
            return np.zeros(CLASS_COUNT)
        arrival = self.after(action, effort)._branch.arrival
        assert arrival
        return self._over_folding(arrival.ev)

    def _over_folding(self, payoffs: Singles) -> Numbers:
        assert self.seat is not None
        game = self.table.game
        if self.actions[0] == FOLD:
            folding = self._choices.ev[0].astype(float)
        else:
            folding = np.full(CLASS_COUNT, payoff_of_giving_up(game, self.state, self.seat))
        return np.asarray((payoffs - folding) * game.table.big_blind_worth)

    def comes_solved(self, action: Action) -> bool:
        """Say whether what follows an action was solved with the table, so that `after` answers at once."""
        line = (*self.line, action)
        if line in self.table._first_branches:
            return True
        is_last = self.state.after(action).to_act is None
        return self.played_as(action) == action and (is_last or line in self._branch.decisions)

    def after(self, action: Action, effort: Effort = _USUAL_EFFORT) -> Decision:
        """Return what follows a legal action, and solve it if the tree lacks it or seldom comes there."""
        table, line = self.table, (*self.line, action)
        if known := table._decisions.get(line):
            return known
        if reason := self.state.why_illegal(action):
            raise InputError(reason)
        assert self.seat is not None
        moment, like = self.moment.after(self.seat, action), self.played_as(action)
        if like == action:
            reach, branch = self._narrowed(self.strategy[self.actions.index(action)]), self._branch
            if line not in branch.decisions and moment.state.to_act is not None:
                branch = table._known_branch(line) or _remember(
                    table._later_branches,
                    line,
                    solve_branch(table.game, moment, reach, effort),
                    _MOST_BRANCHES,
                )
        else:
            branch = table._known_branch(line) or _remember(
                table._later_branches, line, self._solve_action(moment, like, effort), _MOST_BRANCHES
            )
            assert isinstance(branch.arrival, Arrival)
            reach = self._narrowed(branch.arrival.strategy.astype(float).round(6))
        return _remember(
            table._decisions, line, Decision(table, moment, reach, branch, self), _MOST_DECISIONS
        )

    def _solve_action(self, moment: Moment, like: Action | None, effort: Effort) -> Branch:
        assert self.seat is not None
        strategy = self.strategy[self.actions.index(like)].astype(np.float32) if like else None
        game, best = self.table.game, self._choices.ev.max(0)
        allowed = hands_allowed(game, self.moment, self.actions, moment.line[-1])
        if not (allowed * self.reach[self.seat]).any():  # the line was played all the same, by some hand
            allowed = np.ones(CLASS_COUNT)
        return solve_action(
            game, moment, self.reach, self.seat, effort, best=best, strategy=strategy, allowed=allowed
        )

    def _narrowed(self, chances: Numbers) -> tuple[Numbers, ...]:
        return tuple(own * chances if seat == self.seat else own for seat, own in enumerate(self.reach))

    def path(self) -> list[Decision]:
        """Return the decisions from the start of the hand to this one."""
        return [*self.before.path(), self] if self.before else [self]


def _remember(kept: dict[Line, _Kept], line: Line, value: _Kept, most: int) -> _Kept:
    """Keep a value, and forget the older half if there are too many. What is forgotten is solved again."""
    if len(kept) >= most:
        for old in list(kept)[: most // 2]:
            kept.pop(old, None)
    kept[line] = value
    return value
