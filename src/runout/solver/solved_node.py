"""One node of a solution on one board, in numbers. Each array has a column for each of the 1,326 combos."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from runout.cards import CARD_NAMES, COMBOS
from runout.engine import Effort
from runout.engine.solving import FOLDED, Numbers, scaled
from runout.ranges.blockers import unblocked
from runout.ranges.masks import holding, members
from runout.solver.bluffs import combo_equities
from runout.solver.lines import Move, Step, action_names, follow
from runout.solver.problem import FEWEST_DEALS, Problem, share_of_deals
from runout.solver.solving import CardValue, Solving
from runout.solver.tree import TreeNode

RARE = 0.001  # a line with less chance than this is only roughly solved

# A combo that blocks all but this share of the opponent's reach has an EV with too few digits left.
_FAINT = 1e-5
_NEVER = 1e-12  # an action that a range takes less often than this tells nothing about it


def mean(values: Numbers, weights: Numbers) -> float | None:
    """Return a weighted mean, or None if nothing has weight."""
    counted = (weights > 0) & ~np.isnan(values)
    return float(np.average(values[counted], weights=weights[counted])) if counted.any() else None


class SolvedNode:
    """Figures are worked out on first use. Those of a combo that meets no opponent are NaN.

    `whole` is the solve from the start. If that is a quick flop, each later street has a solve of its own.
    """

    def __init__(
        self, whole: Solving, effort: Effort, step: Step | None = None, before: SolvedNode | None = None
    ) -> None:
        self.whole, self.effort, self.before = whole, effort, before
        self.step = step or whole.problem.start
        self._known: dict[tuple[str, int], Numbers] = {}

    @property
    def problem(self) -> Problem:
        return self.whole.problem

    @property
    def node(self) -> TreeNode:
        return self.step.node

    @property
    def board(self) -> tuple[int, ...]:
        return self.step.board

    @property
    def path(self) -> list[Step]:
        return [*(self.before.path if self.before else ()), self.step]

    @property
    def moves(self) -> list[Move]:
        """The actions and cards that lead here."""
        return [step.node.action or step.board[-1] for step in self.path[1:]]

    @cached_property
    def steps(self) -> list[Step]:
        """Where each action leads, or at a deal each card, highest first."""
        node, board, _ = self.step
        if node.deals:
            cards = [card for card in reversed(range(len(CARD_NAMES))) if card not in board]
            return [Step(node.children[0], (*board, card), CARD_NAMES[card]) for card in cards]
        return [
            Step(child, board, name) for child, name in zip(node.children, action_names(node), strict=True)
        ]

    @property
    def following(self) -> list[SolvedNode]:
        """The node at each of `steps`. Keeping them would make a circle, and so hold the solve's memory."""
        return [self.then(step) for step in self.steps]

    def at(self, moves: Iterable[Move]) -> SolvedNode:
        """Go on by some actions and cards."""
        here, path = self, self.path
        for step in follow(path, moves, "line")[len(path) :]:
            here = here.then(step)
        return here

    def then(self, step: Step) -> SolvedNode:
        return SolvedNode(self.whole, self.effort, step, self)

    @property
    def street_start(self) -> SolvedNode:
        """The first node of this street."""
        return self.before.street_start if self.before and self.node.action else self

    @property
    def _starts_own_solve(self) -> bool:
        return bool(self.before and self.before.node.deals and not self.whole.exact)

    @cached_property
    def solving(self) -> Solving | None:
        """The solve that holds this node. None if a card has come that a player always holds."""
        if self._starts_own_solve:
            return self.whole.later_street(self.step, self.reach, self.effort)
        return self.before.solving if self.before else self.whole

    @cached_property
    def strategy(self) -> Numbers:
        """A row for each action of the player to act."""
        if not self.solving:
            return np.zeros((len(self.node.children), len(COMBOS)))
        return self.solving.strategy(self.step)

    @cached_property
    def held(self) -> Numbers:
        """A row for each player: the first range, less what the board now blocks."""
        return np.array([held.array for held in self.problem.ranges]) * ~members(holding(self.board))

    @cached_property
    def _played(self) -> Numbers:
        """Each first range, times the chance that each combo plays this way."""
        if not self.before:
            return self.held
        reach: Numbers = self.before.reach * (self.held > 0)
        if (last := self.before.node).acts:
            reach[last.turn] *= self.before.strategy[last.children.index(self.node)]
        return reach

    @cached_property
    def reach(self) -> Numbers:
        """A row for each player: the range that comes here.

        A street that is solved on its own needs two ranges, however seldom anyone comes to it.
        """
        if self._starts_own_solve and self.chance < RARE:
            return self.stand_ins
        return self._played

    @cached_property
    def stand_ins(self) -> Numbers:
        """The ranges that come here, at full weight. An action that nobody takes is taken by every hand."""
        ranges = np.array([scaled(self._last_range(player)) for player in (0, 1)])
        return ranges if share_of_deals(*ranges) >= FEWEST_DEALS else self.held

    @property
    def _ranges_dealt_to(self) -> Numbers:
        """At a deal, the ranges that the next street is solved from."""
        return self.reach if self.whole.exact or self.chance >= RARE else self.stand_ins

    def _last_range(self, player: int) -> Numbers:
        """Return a player's range at the latest node of this line that they really come to."""
        here: SolvedNode | None = self
        while here:
            own: Numbers = here._played[player] * (self.held[player] > 0)
            if own.sum() > _NEVER * self.held[player].sum():
                return own
            here = here.before
        return np.zeros(len(COMBOS))

    @cached_property
    def met(self) -> Numbers:
        """A row for each player: the opponent's reach that each combo leaves possible."""
        return np.array([unblocked(self.reach[1]), unblocked(self.reach[0])]) * (self.held > 0)

    @cached_property
    def deals(self) -> Numbers:
        """A row for each player, in proportion to how often they are here with each combo."""
        return self.reach * self.met

    @cached_property
    def frequencies(self) -> Numbers:
        """How often each of `steps` is next. Where nobody comes, the first ranges stand in."""
        if self.node.acts:
            player = self.node.turn
            options = (self.deals[player], self.reach[player], self.held[player])
            amounts = self.strategy @ next((weights for weights in options if weights.any()), options[0])
        else:
            after = (self._ranges_dealt_to * ~members(holding(step.board)) for step in self.steps)
            amounts = np.array([oop @ unblocked(ip) for oop, ip in after])
        return np.asarray(amounts / (amounts.sum() or 1))

    @cached_property
    def chance(self) -> float:
        """How often both players act this way, if these cards come."""
        if not self.before:
            return 1.0
        if not (last := self.before.node).acts:
            return self.before.chance
        return self.before.chance * float(self.before.frequencies[last.children.index(self.node)])

    def values(self, player: int, *, best: bool = False) -> Numbers:
        """Return each combo's EV: the chips that it collects, less those that it puts in from here on.

        It plays as the solution does, or with `best` as well as it can against the opponent's strategy.
        """
        return self._solved_values(player, best=True) if best else self._solved_values(player) + self._spare

    @cached_property
    def _spare(self) -> float:
        """Each player's half of the chips that a quick flop's two EVs leave unaccounted for."""
        if not self.solving or self.solving.exact:
            return 0.0
        oop, ip = (mean(self._solved_values(player), self.deals[player]) for player in (0, 1))
        return 0.0 if oop is None or ip is None else self.problem.unaccounted(self.node, oop + ip) / 2

    def _solved_values(self, player: int, *, best: bool = False) -> Numbers:
        key = ("best" if best else "values", player)
        if key not in self._known:
            node, sure = self.node, self.met[player] > _FAINT * self.reach[1 - player].sum()
            values = np.zeros(len(COMBOS))
            if node.turn == FOLDED:
                if node.bets[player] > node.bets[1 - player]:
                    values += node.pot - self.problem.rake.taken(node.pot - node.to_call)
            elif self.solving:
                values = self.solving.values(
                    self.step, player, self.reach[1 - player], self.effort, best=best
                )
            else:
                values += np.nan
            self._known[key] = np.where(sure, values, np.nan)
        return self._known[key]

    @cached_property
    def action_values(self) -> Numbers:
        """A row for each action: its EV for each combo of the player to act, with best play after it.

        A combo that never takes an action has learnt nothing about what follows, so the solution's own play
        would undervalue it. A fold's EV is 0.
        """
        player = self.node.turn
        return np.array(
            [
                after.values(player, best=True) - (after.node.bets[player] - self.node.bets[player])
                for after in self.following
            ]
        )

    @cached_property
    def ruled_out(self) -> list[int]:
        """The actions that locks leave to no hand here. The opponent has learnt no reply to them."""
        place = self.node.index, self.board[len(self.problem.board) :]
        if not any((lock.node, lock.dealt) == place for lock in self.problem.locks):
            return []
        return [action for action, share in enumerate(self.frequencies) if not share]

    def equities(self, player: int) -> Numbers:
        """Return each combo's equity against the range that the opponent has here."""
        if ("equities", player) not in self._known:
            equities = combo_equities(self.held[player], self.reach[1 - player], self.board, self.effort)
            self._known["equities", player] = equities
        return self._known["equities", player]

    def range_values(self) -> tuple[float | None, float | None]:
        """Return the EV of each whole range."""
        return mean(self.values(0), self.deals[0]), mean(self.values(1), self.deals[1])

    def range_equities(self) -> tuple[float | None, float | None]:
        """Return the equity of each whole range."""
        player = self.node.turn if self.node.acts else 0
        own = mean(self.equities(player), self.deals[player])
        if own is None:
            return None, None
        return (1 - own, own) if player else (own, 1 - own)

    @cached_property
    def card_values(self) -> list[CardValue]:
        """At a deal, what each of `steps` does to the EVs and to the first action."""
        estimates = None
        if self.solving:
            estimates = self.solving.card_values(self.step, self._ranges_dealt_to, self.effort)
        values = []
        for after in self.following:
            if estimates is not None:
                values.append(estimates.get(after.board[-1], CardValue((None, None), {})))
                continue
            after.solving, after.reach = self.solving, after._played  # this solve has every card already
            shares = after.frequencies.tolist() if after.node.acts else []
            names = [step.name for step in after.steps] if after.node.acts else []
            values.append(CardValue(after.range_values(), dict(zip(names, shares, strict=True))))
        return values
