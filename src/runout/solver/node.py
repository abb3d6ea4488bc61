"""A node of a solution, as programs and the page see it."""

# ruff: noqa: RUF009 (`_lazy` returns a field)

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, TypeVar, cast

import numpy as np

from runout.cards import COMBO_NAMES, card_text
from runout.display import Block, Result
from runout.engine.solving import Numbers
from runout.ranges import Range
from runout.solver import breakdown
from runout.solver.breakdown import BetPrice, CardEffect, GroupPlay
from runout.solver.lines import split_line
from runout.solver.point import Point
from runout.solver.view import node_view

_Value = TypeVar("_Value")

_RARE = 0.001


def _lazy(work_out: Callable[[Point], _Value]) -> _Value:
    """Make a field that is worked out on first use, so that walking a tree costs only what is read."""
    return cast("_Value", field(metadata={"work_out": lambda node: work_out(node._point)}))


def _with_lazy_fields(record: type[_Value]) -> type[_Value]:
    for lazy in fields(record):  # type: ignore[arg-type]
        if lazy.metadata:
            setattr(record, lazy.name, cached := cached_property(lazy.metadata["work_out"]))
            cached.__set_name__(record, lazy.name)
    return record


def _by_combo(numbers: Callable[[Point], Numbers]) -> Callable[[Point], dict[str, Any]]:
    """Name the columns that the acting player can hold, highest cards first. NaN becomes None."""

    def plain(value: float | list[float]) -> object:
        return tuple(map(plain, value)) if isinstance(value, list) else None if math.isnan(value) else value

    def named(point: Point) -> dict[str, Any]:
        if not point.node.acts:
            return {}
        combos = np.flatnonzero(point.held[point.node.turn])[::-1]
        columns = numbers(point)[..., combos].T.tolist()
        return {COMBO_NAMES[combo]: plain(column) for combo, column in zip(combos, columns, strict=True)}

    return named


def _ranges(point: Point, digits: int) -> tuple[Range, Range]:
    # Averaging leaves a trace of every action, which would fill a range with specks.
    oop, ip = map(
        Range.from_array, np.where(point.reach == point.held, point.reach, point.reach.round(digits))
    )
    return oop, ip


def _notices(point: Point) -> tuple[str, ...]:
    if not point.deals.any():
        return ("this line is never played, so what follows it is not solved",)
    if point.chance < _RARE:
        return (
            f"this line is played in under {_RARE:.1%} of hands, so its strategies are only roughly solved",
        )
    return ()


@_with_lazy_fields
@dataclass(frozen=True, init=False, eq=False, repr=False)
class Node(Result):
    """A decision, a deal or the end of the hand. Pairs have the player out of position first.

    An EV is the chips collected, less those put in from here on. A figure is None where nobody comes.
    """

    _point: Point
    line: tuple[str, ...] = _lazy(lambda point: tuple(stop.name for stop in point.path[1:]))
    board: str = _lazy(lambda point: card_text(point.board))
    pot: float = _lazy(lambda point: point.pot)  # with every bet in it
    stacks: tuple[float, ...] = _lazy(
        lambda point: tuple(point.problem.stack - put for put in point.node.put)
    )
    chance: float = _lazy(lambda point: float(point.chance))  # that both act this way, if these cards come
    player: int | None = _lazy(lambda point: point.node.turn if point.node.acts else None)

    # The actions, or at a deal the cards, and for each of them:
    actions: tuple[str, ...] = _lazy(lambda point: tuple(stop.name for stop in point.stops))
    kinds: tuple[str, ...] = _lazy(lambda point: tuple(stop.node.verb or "card" for stop in point.stops))
    amounts: tuple[float, ...] = _lazy(lambda point: tuple(stop.node.amount for stop in point.stops))
    all_in: tuple[bool, ...] = _lazy(lambda point: tuple(after.is_all_in for after in point.following))
    frequencies: tuple[float, ...] = _lazy(lambda point: tuple(point.frequencies.tolist()))

    range_texts: tuple[str, ...] = _lazy(lambda point: tuple(held.text for held in _ranges(point, 3)))
    equity: tuple[float | None, float | None] = _lazy(Point.range_equities)
    ev: tuple[float | None, float | None] = _lazy(Point.range_values)

    # For each combo that the acting player began with, whether or not it comes here:
    reach: dict[str, float] = _lazy(_by_combo(lambda point: point.reach[point.node.turn]))
    strategy: dict[str, tuple[float, ...]] = _lazy(_by_combo(lambda point: point.strategy))
    action_ev: dict[str, tuple[float | None, ...]] = _lazy(_by_combo(lambda point: point.action_values))
    combo_equity: dict[str, float | None] = _lazy(_by_combo(lambda point: point.equities(point.node.turn)))

    grid: tuple[GroupPlay, ...] = _lazy(breakdown.by_starting_hand)
    holdings: tuple[GroupPlay, ...] = _lazy(breakdown.by_holding)
    cards: tuple[CardEffect, ...] = _lazy(breakdown.by_card)
    bets: tuple[BetPrice, ...] = _lazy(breakdown.bet_prices)
    facing: BetPrice | None = _lazy(breakdown.price_faced)
    notices: tuple[str, ...] = _lazy(_notices)

    def __init__(self, point: Point) -> None:
        object.__setattr__(self, "_point", point)

    @property
    def ranges(self) -> tuple[Range, Range]:
        """Both ranges as they come here: each first weight, times the chance of playing this way."""
        return _ranges(self._point, 7)

    def at(self, *steps: str) -> Node:
        """Return the node that these actions and cards lead to from here."""
        return Node(self._point.at(split_line(steps, "line")))

    def _tables(self) -> dict[str, Iterable[object]]:
        def by_action(group: GroupPlay) -> dict[str, object]:
            return group.to_dict() | {"frequencies": dict(zip(self.actions, group.frequencies, strict=True))}

        combos = [
            {"combo": combo, "reach": self.reach[combo], "equity": self.combo_equity[combo]}
            | dict(zip(self.actions, chances, strict=True))
            | {"ev": dict(zip(self.actions, self.action_ev[combo], strict=True))}
            for combo, chances in self.strategy.items()
        ]
        tables: dict[str, Sequence[object]] = {
            "combos": combos,
            "grid": [*map(by_action, self.grid)],
            "holdings": [*map(by_action, self.holdings)],
            "cards": self.cards,
            "bets": self.bets,
        }
        return {name: rows for name, rows in tables.items() if rows}

    def _view(self) -> list[Block]:
        return node_view(self._point)
