"""What seeing a flop is worth: a model, which tools/flop_value/ fits to the solver's own flops.

A class's share of the pot against another is its equity, plus a correction that the other loses. The
correction is a weighted sum of `terms`, which grows with the stack-to-pot ratio. Every sum here is taken in a
fixed order, so that all machines get the same digits.
"""

from __future__ import annotations

import json
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from runout.engine.preflop import Numbers, showdowns

HALF_DEPTHS = (1.5, 15.0)  # each set of weights has half its effect at this stack-to-pot ratio
# The ratios that the model is worked out for. Each stands for those nearest to it.
_RATIOS = (0.1, 0.25, 0.45, 0.7, 1, 1.35, 1.75, 2.25, 2.8, 3.4, 4.1, 5, 6.3, 8, 10.5, 14, 18, 25, 36, 50)
_BETWEEN = [(low + high) / 2 for low, high in pairwise(_RATIOS)]


def traits() -> dict[str, Numbers]:
    """Describe each class by numbers from about 0 to 1."""
    row, column = np.divmod(np.arange(169), 13)
    top, bottom = 12 - np.minimum(row, column), 12 - np.maximum(row, column)
    pair, unpaired, suited = row == column, row != column, row < column
    high, low = top / 12, bottom / 12
    # The straights that use both cards; an ace is also low.
    straights = np.maximum(np.minimum(bottom, 8) - np.maximum(top - 4, -1) + 1, 0) + (top == 12) * (
        bottom < 4
    )
    found = {
        "pair": pair,
        "pair rank": pair * high,
        "pair rank 2": pair * high * high,
        "big pair": pair * np.maximum(top - 7, 0) * np.maximum(top - 7, 0) / 25,
        "aces": pair * (top == 12),
        "suited": suited,
        "suited high": suited * high,
        "suited low": suited * low,
        "straights": unpaired * straights / 4,
        "high": unpaired * high,
        "high 2": unpaired * high * high,
        "low": unpaired * low,
        "low 2": unpaired * low * low,
        "ace": unpaired * (top == 12),
        "ace kicker": unpaired * (top == 12) * low * low,
        "broadway": unpaired * (bottom >= 8),
    }
    return {name: values.astype(float) for name, values in found.items()}


def terms() -> Iterator[tuple[str, str, Numbers]]:
    """Yield each term's kind, its name, and its value as [out of position, in position].

    Those of the kind "hand" change sign when the seats are swapped. Those of the kind "edge" do not: they are
    what one player gains on the other, by position or by having raised last.
    """
    lead = 2 * showdowns().equity - 1
    yield "edge", "all", np.ones_like(lead)
    yield "edge", "lead 2", lead * lead
    yield "hand", "lead", lead
    yield "hand", "lead 2", lead * abs(lead)
    yield "hand", "lead 3", lead * lead * lead
    for name, trait in traits().items():
        first, last = np.meshgrid(trait, trait, indexing="ij")
        yield "hand", name, first - last
        yield "hand", f"{name}, lead", (first + last) * lead
        yield "edge", name, first + last
        yield "edge", f"{name}, lead", (first - last) * lead


class Pot(NamedTuple):
    """What the model knows of how a flop was reached."""

    ratio: float  # of the stack to the pot
    raiser: int = 0  # 1 if the player out of position made the last raise, -1 if the other did, or else 0
    reraised: bool = False
    early: float = 0.0  # see `earliness`
    crowded: bool = False  # three or more play it; the shares are then those of any two of them

    def factors(self, kind: str) -> list[float]:
        """Return what multiplies each of a term's weights."""
        if kind == "hand":
            cases = [1, self.reraised, self.early, self.crowded]
        else:
            cases = [1, self.raiser, self.raiser if self.reraised else 0, self.early, self.crowded]
        return [case * self.ratio / (self.ratio + half) for case in cases for half in HALF_DEPTHS]


def earliness(behind: int) -> float:
    """Grade an opener by the seats behind it, from 0 for the button to 1 for the first of six seats.

    An early opener's range is narrow and misses many flops, so weak hands keep more of their equity.
    """
    return 0.0 if behind <= 2 else 0.5 if behind <= 4 else 1.0


def nearest_ratio(stack: float, pot: float) -> float:
    return _RATIOS[bisect(_BETWEEN, stack / pot)]


def shares(pot: Pot) -> Numbers:
    """Return the share of the pot that the player out of position takes, as [their class, the other's]."""
    total = showdowns().equity
    for kind, corrections in _corrections().items():
        for factor, correction in zip(pot.factors(kind), corrections, strict=True):
            if factor:
                total = total + factor * correction
    return total


@cache
def crowding() -> Numbers:
    """Return [opponents - 2, class]: what scales the odds against a class in a pot of three or more."""
    return np.array(_fitted()["crowding"])


@cache
def _fitted() -> dict[str, Any]:
    fitted: dict[str, Any] = json.loads(files(__package__).joinpath("flop_value.json").read_text("utf-8"))
    return fitted


@cache
def _corrections() -> dict[str, Numbers]:
    """Sum the terms of each kind, once for each of their weights."""
    sums: dict[str, Numbers] = {}
    for kind, name, term in terms():
        sums[kind] = sums.get(kind, 0) + np.multiply.outer(_fitted()[kind][name], term)
    return sums
