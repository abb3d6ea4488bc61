"""One node of a solution on one board, in numbers. Each array has a column for each of the 1,326 combos."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

import numpy as np

from runout import engine
from runout.cards import CARD_NAMES, COMBOS
from runout.engine.solving import END, FOLDED, Game, Numbers, scaled
from runout.ranges.blockers import unblocked
from runout.ranges.masks import holding, members
from runout.solver.lines import Stop, action_names, follow
from runout.solver.problem import Problem
from runout.solver.tree import Branch

# A combo that blocks all but this share of the opponent's reach has an EV with too few digits left.
_FAINT = 1e-5


def mean(values: Numbers, weights: Numbers) -> float | None:
    """Return a weighted mean, or None if nothing has weight."""
    counted = (weights > 0) & ~np.isnan(values)
    return float(np.average(values[counted], weights=weights[counted])) if counted.any() else None


class Point:
    """Figures are worked out on first use. Those of a combo that meets no opponent are NaN."""

    def __init__(
        self, problem: Problem, game: Game, effort: engine.Effort, stop: Stop, before: Point | None = None
    ) -> None:
        self.problem, self.game, self.effort, self.stop, self.before = problem, game, effort, stop, before
        self._known: dict[tuple[str, int], Numbers] = {}

    @property
    def node(self) -> Branch:
        return self.stop.node

    @property
    def board(self) -> tuple[int, ...]:
        return self.problem.board + self.stop.dealt

    @property
    def path(self) -> list[Stop]:
        return [*(self.before.path if self.before else ()), self.stop]

    @property
    def pot(self) -> float:
        """The pot with every bet in it."""
        return self.problem.pot + sum(self.node.put)

    @property
    def is_all_in(self) -> bool:
        """Whether the action that led here took the last of a stack."""
        return self.node.verb in ("bet", "raise", "call") and max(self.node.put) == self.problem.stack

    @cached_property
    def stops(self) -> list[Stop]:
        """Where each action leads, or at a deal each card, highest first."""
        node, dealt, _ = self.stop
        if node.turn == END and node.children:
            cards = [card for card in reversed(range(len(CARD_NAMES))) if card not in self.board]
            return [Stop(node.children[0], (*dealt, card), CARD_NAMES[card]) for card in cards]
        return [
            Stop(child, dealt, name) for child, name in zip(node.children, action_names(node), strict=True)
        ]

    @property
    def following(self) -> list[Point]:
        """The point at each of `stops`. Keeping them would make a circle, and so hold the solve's memory."""
        return [self._then(stop) for stop in self.stops]

    def at(self, steps: Iterable[str]) -> Point:
        """Go on by steps from `split_line`."""
        point, path = self, self.path
        for stop in follow(self.problem.tree, self.problem.board, steps, "line", path)[len(path) :]:
            point = point._then(stop)
        return point

    def _then(self, stop: Stop) -> Point:
        return Point(self.problem, self.game, self.effort, stop, self)

    @cached_property
    def strategy(self) -> Numbers:
        """A row for each action of the player to act."""
        return self.game.strategy(self.node.index, self.stop.dealt, len(self.node.children))

    @cached_property
    def held(self) -> Numbers:
        """A row for each player: his first range, less what the board now blocks."""
        return np.array([held.array for held in self.problem.ranges]) * ~members(holding(self.stop.dealt))

    @cached_property
    def reach(self) -> Numbers:
        """A row for each player: his first range, times the chance that each combo plays this way."""
        if not self.before:
            return self.held
        reach: Numbers = self.before.reach * (self.held > 0)
        if (last := self.before.node).acts:
            reach[last.turn] *= self.before.strategy[last.children.index(self.node)]
        return reach

    @cached_property
    def met(self) -> Numbers:
        """A row for each player: the opponent's reach that each combo leaves possible."""
        return np.array([unblocked(self.reach[1]), unblocked(self.reach[0])]) * (self.held > 0)

    @cached_property
    def deals(self) -> Numbers:
        """A row for each player, in proportion to how often he is here with each combo."""
        return self.reach * self.met

    @cached_property
    def frequencies(self) -> Numbers:
        """How often each of `stops` is next. Where nobody comes, the first ranges stand in."""
        if self.node.acts:
            player = self.node.turn
            options = (self.deals[player], self.reach[player], self.held[player])
            amounts = self.strategy @ next((weights for weights in options if weights.any()), options[0])
        else:
            amounts = np.array([point.deals[0].sum() for point in self.following])
        return np.asarray(amounts / (amounts.sum() or 1))

    @property
    def chance(self) -> float:
        """How often both players act this way, if these cards come."""
        if not self.before:
            return 1.0
        last = self.before.node
        return self.before.chance * (
            self.before.frequencies[last.children.index(self.node)] if last.acts else 1.0
        )

    def values(self, player: int) -> Numbers:
        """Return each combo's EV: the chips that it collects, less those that it puts in from here on."""
        if ("values", player) not in self._known:
            node = self.node
            if node.turn == FOLDED:
                rake = self.problem.rake.taken(self.pot - node.to_call)
                values = np.full(
                    len(COMBOS), self.pot - rake if node.put[player] > node.put[1 - player] else 0.0
                )
            else:
                worth = self.game.worth(
                    node.index, self.stop.dealt, player, self.reach[1 - player], self.effort
                )
                values = worth * self.problem.pot + node.put[player]
            sure = self.met[player] > _FAINT * self.reach[1 - player].sum()
            self._known["values", player] = np.where(sure, values, np.nan)
        return self._known["values", player]

    @cached_property
    def action_values(self) -> Numbers:
        """A row for each action: its EV for each combo of the player to act. A fold's is 0."""
        player = self.node.turn
        paid = [point.node.put[player] - self.node.put[player] for point in self.following]
        return np.array(
            [point.values(player) - chips for point, chips in zip(self.following, paid, strict=True)]
        )

    def equities(self, player: int) -> Numbers:
        """Return each combo's equity against the range that the opponent has here."""
        if ("equities", player) not in self._known:
            equities = np.full(len(COMBOS), np.nan)
            hands = [(self.met[player] > 0) * 1.0, scaled(self.reach[1 - player])]
            if hands[0].any():
                with suppress(engine.NoDeal):
                    counted = engine.count(
                        hands, self.board, (), self.effort._replace(method="exact"), by_combo=True
                    )
                    equities[[row.combo for row in counted.combos]] = [row.equity for row in counted.combos]
            self._known["equities", player] = equities
        return self._known["equities", player]

    def range_values(self) -> tuple[float | None, float | None]:
        """Return the EV of each whole range."""
        return mean(self.values(0), self.deals[0]), mean(self.values(1), self.deals[1])

    def range_equities(self) -> tuple[float | None, float | None]:
        """Return the equity of each whole range."""
        player = self.node.turn if self.node.acts else 0
        own = mean(self.equities(player), self.deals[player])
        return (None, None) if own is None else (1 - own, own) if player else (own, 1 - own)
