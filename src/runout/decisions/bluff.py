"""The arithmetic of a bet or raise that is either folded to or called."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from runout.decisions.gamble import Gamble, folds_needed, settle, showdown, weigh
from runout.decisions.rake import Rake
from runout.display import Record

_CHART_STEPS = 20


@dataclass(frozen=True, slots=True)
class FoldPoint(Record):
    """The EV of the bet if each opponent folds this often."""

    fold_frequency: float
    ev: float


class Bluff(NamedTuple):
    """A bet, or a raise to `size` over the bet `facing`, and the hand's chances when it is called."""

    pot: float
    facing: float
    size: float
    win: float
    tie: float
    rake: Rake
    preflop: bool

    @property
    def uncalled(self) -> float:
        """The gain when nobody calls. A pot won before the flop is not raked."""
        matched = self.pot + 2 * self.facing
        return self.pot + self.facing - (0.0 if self.preflop else self.rake.taken(matched))

    @property
    def prize(self) -> float:
        """The raked pot when one player calls."""
        return self.rake.raked(self.pot + 2 * self.size)

    @property
    def called(self) -> float:
        """The mean gain when one player calls."""
        return settle((self.win + self.tie / 2) * self.prize - self.size, self.size)

    def gamble(self, folds: float) -> Gamble:
        """Weigh the bet, if it takes the pot at once with the chance `folds`."""
        return weigh(
            [(folds, self.uncalled), *showdown(self.win, self.tie, self.prize, self.size, 1 - folds)]
        )

    def ev_by_fold_frequency(self, opponents: int = 1) -> tuple[FoldPoint, ...]:
        """Return a chart's points, which take in the one where the bet breaks even."""
        flip = folds_needed(self.uncalled, self.called) ** (1 / opponents)
        charted = {step / _CHART_STEPS for step in range(_CHART_STEPS + 1)} | {flip}
        return tuple(FoldPoint(folds, self.gamble(folds**opponents).ev) for folds in sorted(charted))
