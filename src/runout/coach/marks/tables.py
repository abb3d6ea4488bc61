"""The solved tables that stand for a real one before the flop."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from runout.engine import Effort
from runout.preflop.raises.choices import read_locks
from runout.preflop.raises.game import ALL_IN, PreflopGame, Size, Sizes
from runout.preflop.raises.kept import solve_afresh, solved
from runout.preflop.raises.shipped import SHIPPED
from runout.preflop.raises.solved import SolvedTable
from runout.preflop.short_stacks.locks import Locks
from runout.reading.amounts import Reader, given
from runout.tournament.field import Field
from runout.tournament.posts import Blinds
from runout.tournament.table import TournamentTable

# Up to three seats solve in a moment, and so does push or fold. Other tables have to be shipped.
_SHORT_DEPTHS = (3, 5, 7, 10)
_DEPTHS = (*_SHORT_DEPTHS, 15, 20, 30, 50, 100)
_SHIPPED_DEPTHS = (15, 20, 30, 50)  # with an ante
_DEEP = 60  # from here on, play before the flop is much as with 100 big blinds

_solved: dict[PreflopGame, SolvedTable] = {}  # the few dozen that `nearest_tables` can name


class Table(NamedTuple):
    """A game in big blinds, and what to call it."""

    game: PreflopGame
    title: str
    name: str | None = None  # if it is shipped
    is_usual: bool = True  # many hands share it
    locks: Locks = None  # as they were typed

    def solution(self, effort: Effort) -> SolvedTable:
        if self.name or not self.is_usual:
            return solved(self.game, effort)
        if self.game not in _solved:
            _solved[self.game] = solve_afresh(self.game, effort)
        return _solved[self.game]

    def with_locks(self, locks: Locks) -> Table:
        if not given(locks):
            return self
        game = self.game._replace(locks=read_locks(Reader(), locks, self.game.positions, 0))
        return Table(game, f"{self.title}, with your locks", is_usual=False, locks=locks)


def nearest_tables(
    seats: int, in_play: int, depth: float, has_ante: bool, has_limp: bool
) -> tuple[Table, ...]:
    """Return tables with equal stacks, the one most like a real table first.

    The others are for a second opinion, or for lines that the first lacks. `in_play` counts the seats from
    the first that has not folded.
    """
    usual = _nearest(_DEPTHS, depth)
    if seats == 2:
        return (_table(2, usual, has_ante=False),)
    if in_play <= 3 and (usual in _SHORT_DEPTHS or (usual <= 30 and not has_ante)):
        return (_table(3, usual, has_ante),)
    if usual in _SHORT_DEPTHS:
        # Eight seats take many seconds to solve, and would then lack the limp.
        return tuple(_table(size, usual, has_ante) for size in ((6,) if in_play <= 6 or has_limp else (8, 6)))
    with_ante = _table(8, _nearest(_SHIPPED_DEPTHS, depth), has_ante=True)
    sizes = (6,) if in_play <= 6 else (9, 6)
    deep = [table for size in sizes if (table := _table(size, 100, has_ante=False)).name]
    if has_ante:
        return with_ante, (deep[-1] if usual >= 20 else _table(6, _SHORT_DEPTHS[-1], has_ante))
    if depth >= _DEEP:
        return (*deep,)
    return (*deep, with_ante) if usual >= 30 else (with_ante, *deep)


def _nearest(depths: Sequence[int], depth: float) -> int:
    return min(depths, key=lambda usual: abs(math.log(usual / depth)))


@cache
def _table(seats: int, depth: int, has_ante: bool) -> Table:
    ante = 1.0 if has_ante else 0.0
    title = f"a table of {seats} with {depth} big blinds{' and an ante' if ante else ''}"
    for name, game in SHIPPED.items():
        if game.stacks == (depth,) * seats and game.table.blinds.big_blind_ante == ante:
            return Table(game, f"{title} and rake" if game.rake.rate else title, name)
    table = TournamentTable(Field((float(depth),) * seats), Blinds(big_blind_ante=ante))
    if depth in _SHORT_DEPTHS and seats > 3:
        only_all_in = Sizes(opens=((Size(ALL_IN),),) * seats)
        return Table(PreflopGame(table, sizes=only_all_in), f"{title}, as push or fold")
    return Table(PreflopGame(table), title)


def table_with_prizes(stacks: Sequence[float], ante: float, prizes: tuple[float, ...]) -> Table:
    """Return a final table with its own stacks. `ante` is all that the antes add to the pot."""
    rounded = tuple(float(f"{max(stack, 1.0):.2g}") for stack in stacks)
    table = TournamentTable(Field(rounded, prizes[: len(stacks)]), Blinds(ante=round(ante / len(stacks), 2)))
    return Table(PreflopGame(table), f"this table's {len(stacks)} stacks", is_usual=False)
