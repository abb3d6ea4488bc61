"""What an action is worth, how widely it swings, and where its worth turns negative."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

Verdict: TypeAlias = Literal["call", "fold", "break-even"]
Outcome: TypeAlias = tuple[float, float]  # a chance, and the chips then gained against folding now

# Amounts closer than this share of the stakes differ by float rounding alone.
ROUNDING = 1e-12


class Gamble(NamedTuple):
    """An action's mean result, its standard deviation, and how often it is a loss."""

    ev: float
    sd: float
    loss_chance: float


def settle(amount: float, stakes: float) -> float:
    """Return an amount, or 0 if only rounding keeps it from 0."""
    return 0.0 if abs(amount) <= ROUNDING * stakes else amount


def weigh(outcomes: Iterable[Outcome]) -> Gamble:
    """Sum up outcomes whose chances add to 1.

    >>> weigh([(0.5, 30), (0.5, -10)])
    Gamble(ev=10.0, sd=20.0, loss_chance=0.5)
    """
    possible = [(chance, net) for chance, net in outcomes if chance > 0]
    stakes = max(abs(net) for _, net in possible)
    ev = math.fsum(chance * net for chance, net in possible)
    variance = math.fsum(chance * (net - ev) ** 2 for chance, net in possible)
    loss_chance = math.fsum(chance for chance, net in possible if settle(net, stakes) < 0)
    return Gamble(settle(ev, stakes), settle(math.sqrt(variance), stakes), min(loss_chance, 1.0))


def showdown(win: float, tie: float, prize: float, cost: float, chance: float = 1.0) -> list[Outcome]:
    """Return the ends of a heads-up showdown for `prize`, which is reached with `chance`."""
    return [
        (chance * win, prize - cost),
        (chance * tie, settle(prize / 2 - cost, cost)),
        (chance * settle(1 - win - tie, 1), -cost),
    ]


def verdict_on(ev: float) -> Verdict:
    """Name the sign of a call's settled EV."""
    return "call" if ev > 0 else "fold" if ev < 0 else "break-even"


def folds_needed(uncalled: float, called: float, to_beat: float = 0.0) -> float:
    """Return the least fold frequency at which a bet is worth `to_beat`; infinity if there is none.

    >>> folds_needed(uncalled=100, called=-25)
    0.2
    """
    stakes = abs(uncalled) + abs(called) + abs(to_beat)
    if settle(called - to_beat, stakes) >= 0:
        return 0.0
    if settle(uncalled - to_beat, stakes) < 0:
        return math.inf
    return min((to_beat - called) / (uncalled - called), 1.0)


def largest_bet(
    ev: Callable[[float], float], *, pot: float, bet: float, stack: float, bends: Iterable[float] = ()
) -> float:
    """Return the bet at which calling turns into a loss; infinity if it never does.

    `ev` gives the worth of calling a bet, and is convex between the `bends`. Rake caps and short stacks
    can make it rise again, so the search starts from `bet` if that can be called, and otherwise from 0.
    """
    stakes = pot + bet or 1.0
    start = bet if settle(ev(bet), stakes) >= 0 else 0.0
    if settle(ev(start), stakes) < 0:
        return 0.0
    edges = [start, *sorted(bend for bend in bends if start < bend < stack), stack]
    roots = (_first_root(ev, low, high, stakes) for low, high in pairwise(edges) if low < high)
    return next((root for root in roots if root is not None), math.inf)


def _first_root(ev: Callable[[float], float], low: float, high: float, stakes: float) -> float | None:
    # Beyond its two points a secant lies under a convex curve, so these steps never pass the first root.
    left, right = low, min(low + stakes * 1e-5, high)
    at_left = ev(left)
    for _ in range(100):
        at_right = ev(right)
        slope = (at_right - at_left) / (right - left)
        if slope > -1e-9:
            return None
        step = -at_right / slope
        if settle(step, stakes + right) == 0:
            break
        if right == high and step > 0:
            return None
        left, at_left, right = right, at_right, min(right + step, high)
    root = settle(float(f"{right:.13g}"), stakes)
    return root if settle(high - root, stakes) else None
