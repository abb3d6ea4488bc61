"""A decision as a solver weighed it for every hand, and the verdict on one hand. Amounts are big blinds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from runout.betting.action import Action
from runout.betting.rake import Rake
from runout.coach.streets import StreetTurn
from runout.engine.solving import Numbers
from runout.ranges.grid import CLASS_OF_COMBO, CLASSES

OWN_LINE = "the solution seldom plays this way here, so the replies to it are assumed"
_DOUBTFUL_BLUFF = "that bluff needs folds that a real opponent may not make"
_ALL_IN_SHARE = "its gain may go to the player who is all-in"
MIXED = 0.1  # the solution really plays an action that it takes this often
# Where a hand seldom comes, its strategy is left over from the first iterations, and mixes in anything.
_MOST_LOST_BY_A_MIX = 4  # in tolerances
_STRAY = 0.05  # of a range's greatest weight: the opponent does not expect a hand that has less


class Unmarked(NamedTuple):
    """A decision that no solver here can weigh."""

    turn: StreetTurn
    reason: str


class Verdict(NamedTuple):
    """What one hand should do. Each list has an entry for each action."""

    best: int
    losses: list[float]
    right: list[bool]
    excuses: list[str | None]  # why an action is right, though its EV is clearly below the best


class Weighed(NamedTuple):
    """Arrays have a column for each class before the flop, and for each combo after it."""

    turn: StreetTurn
    actions: tuple[Action, ...]
    labels: tuple[str, ...]
    played: int
    ev: Numbers  # [action, hand], against folding now
    strategy: Numbers  # [action, hand]
    ranges: Mapping[int, Numbers]  # by player: the hero's, and those of the opponents who have shown interest
    tolerance: float  # the method's error here
    solved_with: str
    approximate: str | None
    rake: Rake
    solve_arguments: Callable[[], dict[str, Any]]  # that lead to the very node
    folds_to: Callable[[int], float | None]  # how often the opponent folds to an action
    table: str | None = None  # the name of the solved table, before the flop
    doubt: float = 0.0  # the part of a loss that may be only the solver's view, and so is not counted
    for_prizes: bool = False  # a big blind is then its average worth in prize money
    others: tuple[Weighed, ...] = ()  # other ways of weighing it, which may be kinder to another action
    bluff_profits: Numbers | None = None  # [action, hand]: what a bluff wins by folds alone

    def column(self, combo: int) -> int:
        return int(CLASS_OF_COMBO[combo]) if self.ev.shape[1] == len(CLASSES) else combo

    def is_known(self, combo: int) -> bool:
        """Say whether a combo has an EV, which it lacks if it blocks all that the opponent can hold."""
        return not np.isnan(self.ev[:, self.column(combo)]).any()

    def is_mistake(self, combo: int) -> bool:
        return self.is_known(combo) and not self.verdict(combo).right[self.played]

    def verdict(self, combo: int) -> Verdict:
        """Judge each action with one combo."""
        column = self.column(combo)
        unsure = profits_with(self.bluff_profits, column) if self.doubts_folds(combo) else []
        evs, chances = self.ev[:, column].tolist(), self.strategy[:, column].tolist()
        return judge(evs, chances, self.tolerance, self.doubt, unsure)

    def doubts_folds(self, combo: int) -> bool:
        """Say whether a bluff's profit rests on a range that may not be the player's real one.

        The solution folds a lot to a range with few bluffs, and a real opponent may not.
        """
        if not any(profits_with(self.bluff_profits, self.column(combo))):
            return False
        weights = self.ranges[self.turn.player]
        return bool(self.approximate or weights[self.column(combo)] < _STRAY * weights.max())


def profits_with(bluff_profits: Numbers | None, combo: int) -> list[float]:
    """Return what one combo wins as a bluff by each action, or nothing where no bluff pays."""
    return [] if bluff_profits is None else bluff_profits[:, combo].tolist()


def judge(
    evs: list[float], chances: list[float], tolerance: float, doubt: float, unsure: Sequence[float] = ()
) -> Verdict:
    """Judge each action by its EV, and by how often the solution takes it.

    The EV of a line that nobody takes is the least sure, so the solution's usual action is the best unless
    another clearly beats it. `unsure` is the part of each EV that a player may pass up without blame.
    """
    best = chances.index(max(chances))
    if max(evs) - evs[best] > tolerance:
        best = evs.index(max(evs))
    losses = [max(evs[best] - ev - doubt, 0.0) for ev in evs]
    losses = [
        0.0 if chance >= MIXED and loss <= _MOST_LOST_BY_A_MIX * tolerance else loss
        for loss, chance in zip(losses, chances, strict=True)
    ]
    excuses = [
        _ALL_IN_SHARE if chance < MIXED and tolerance < evs[best] - ev <= tolerance + doubt else None
        for ev, chance in zip(evs, chances, strict=True)
    ]
    if unsure:
        sure = [ev - part for ev, part in zip(evs, unsure, strict=True)]
        for at, sure_loss in enumerate(judge(sure, chances, tolerance, doubt).losses):
            if sure_loss <= tolerance < losses[at]:
                excuses[at] = _DOUBTFUL_BLUFF
            losses[at] = min(losses[at], sure_loss)
    return Verdict(best, losses, [loss <= tolerance for loss in losses], excuses)


def kindest(ways: Sequence[Weighed], combo: int) -> Weighed:
    """Return the way of weighing one decision by which the action played loses least."""
    known = [each for each in ways if each.is_known(combo)]
    chosen = min(known, key=lambda each: each.verdict(combo).losses[each.played], default=ways[0])
    return chosen._replace(others=tuple(each for each in ways if each is not chosen))


def by_combo(weights: Numbers) -> Numbers:
    """Return a weight for each combo, from one for each class or each combo."""
    return weights[CLASS_OF_COMBO] if len(weights) == len(CLASSES) else weights
