"""The kernel's side of play before the flop with raises. `native/preflop/tree.h` describes the tree."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from runout.engine import _kernel
from runout.engine.effort import Effort
from runout.engine.push_fold import TABLES_FILE, Singles

Numbers: TypeAlias = NDArray[np.float64]
Poll: TypeAlias = Callable[[], object]

MOST_SEATS, MOST_ACTIONS, NOBODY, CLASS_COUNT = 9, 10, -1, 169

_SECONDS_A_NODE = 1e-6  # in one iteration


class Showdowns(NamedTuple):
    """Each is [hero, villain]. `together` is how likely two classes are to be dealt, where 1 is average."""

    together: Numbers
    equity: Numbers
    ties: Numbers


class Payoffs(NamedTuple):
    """What each ending pays, in big blinds."""

    sure: Numbers  # [ending, seat]
    contests: list[tuple[int, ...]]  # the ending, the matchup and the seats
    prizes: Numbers  # [each seat of each contest, as the winner; seat]
    matchups: list[Numbers]  # [first to act, last to act]: the first one's share; number 0 is equity


class Measured(NamedTuple):
    """The average strategies, with a row for each action of the decisions that were asked for."""

    gains: list[float]  # by seat, of its best play
    values: Singles  # [seat, class], with that play
    strategy: Singles
    ev: Singles


class PreflopSolver:
    """`nodes` has each decision's seat, first child and children; or NOBODY, an ending's number and 0.

    Valuing a showdown closely is slow, so learning does that only now and then, unless `always_close`.
    """

    def __init__(
        self, nodes: NDArray[np.int32], payoffs: Payoffs, crowding: Numbers, *, always_close: bool = True
    ) -> None:
        together = showdowns().together
        shares = np.empty((len(payoffs.matchups), 2, CLASS_COUNT, CLASS_COUNT), np.float32)
        for both, first in zip(shares, payoffs.matchups, strict=True):
            both[:] = first.T * together, (1 - first) * together
        contests = np.full((len(payoffs.contests), 2 + MOST_SEATS), NOBODY, np.int32)
        for row, contest in zip(contests, payoffs.contests, strict=True):
            row[: len(contest)] = contest
        self._nodes, self._seats = nodes, payoffs.sure.shape[1]
        self._solver = _kernel.PreflopSolver(
            _kernel.PreflopMatchups(shares.ravel(), _singles(crowding).ravel(), *_close_tables()),
            nodes,
            _singles(payoffs.sure),
            contests,
            _singles(payoffs.prizes),
            always_close,
        )

    @property
    def iterations(self) -> int:
        return self._solver.iterations

    def set_ranges(self, reach: ArrayLike) -> None:
        """Say how often each class comes to the root, as [seat, class]."""
        weights = np.asarray(reach, float)
        self._solver.set_ranges(_singles(weights / weights.max(1, keepdims=True)))

    def lock(self, node: int, groups: Mapping[tuple[int, ...], Numbers]) -> None:
        """Say how often each class takes one of a group of actions. Every action is in one group."""
        masks = [sum(1 << action for action in group) for group in groups]
        self._solver.lock(node, masks, _singles(list(groups.values())))

    def iterate(self, count: int, effort: Effort, poll: Poll) -> None:
        self._solver.iterate(count, self._threads(effort), poll)

    def survey(self, poll: Poll) -> tuple[Numbers, Numbers]:
        """Return each node's chance, and each seat's mean payoff."""
        chances, payoffs = np.empty(len(self._nodes)), np.empty(self._seats)
        self._solver.survey(chances, payoffs, poll)
        return chances, payoffs

    def measure(
        self, effort: Effort, poll: Poll, decisions: Sequence[int] = (), seats: Sequence[int] | None = None
    ) -> Measured:
        """Measure these seats, or all. An action's EV is its payoff with the best play afterwards."""
        counts = self._nodes[list(decisions), 2]
        rows = np.full(len(self._nodes), -1, np.int32)
        rows[list(decisions)] = counts.cumsum() - counts
        strategy, ev = np.zeros((2, counts.sum(), CLASS_COUNT), np.float32)
        values, threads = np.zeros((self._seats, CLASS_COUNT), np.float32), self._threads(effort)
        gains = [
            self._solver.measure(seat, rows, strategy, ev, values[seat], threads, poll)
            for seat in (range(self._seats) if seats is None else seats)
        ]
        return Measured(gains, values, strategy, ev)

    def _threads(self, effort: Effort) -> int:
        return effort.threads_for(len(self._nodes) * _SECONDS_A_NODE)


def _singles(numbers: ArrayLike) -> Singles:
    return np.ascontiguousarray(numbers, np.float32)


@cache
def showdowns() -> Showdowns:
    """Return how a showdown of two classes ends."""
    with np.load(TABLES_FILE) as file:
        wins, ties = file["wins"].astype(float), file["ties"].astype(float)
    together = wins + wins.T + ties
    return Showdowns(together, (wins + ties / 2) / together, ties / together)


@cache
def _close_tables() -> tuple[Singles, Singles, Singles]:
    """Return push or fold's basis and tilts, and its three-way tables as one hand's share and the deals."""
    with np.load(TABLES_FILE) as file:
        table = {name: file[name].astype(np.float32) for name in file}
    share = table["no_tie"] + table["no_tie"].transpose(0, 2, 1)
    ties = table["bottom_tie"] + (table["top_tie"] + table["top_tie"].transpose(0, 2, 1)) / 2
    narrow = slice(len(ties))
    share[narrow, narrow, narrow] += ties + table["all_tie"] / 3
    deals = share + share.transpose(1, 0, 2) + share.transpose(1, 2, 0)
    first, second = np.triu_indices(len(share))
    three_way = np.hstack([each[:, first, second].T for each in (share, deals)])
    return table["basis"].ravel(), table["tilts"].transpose(0, 2, 1).ravel(), three_way.ravel()
