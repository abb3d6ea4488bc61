"""The kernel's side of a solve: numbers for nodes, cards and combos, and chips counted in starting pots."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import IO, TypeAlias

import numpy as np
from numpy.typing import NDArray

from runout.cards import COMBOS, card_mask
from runout.engine import _kernel
from runout.engine.effort import Effort

Numbers: TypeAlias = NDArray[np.float64]
Poll: TypeAlias = Callable[[], object]

# What happens at a node where neither player 0 nor 1 acts.
FOLDED, END = 2, 3
MOST_ACTIONS = 12

_BYTES_A_CELL = 8  # a regret and a sum of strategies, for one action of one hand on one board
_SECONDS_A_BYTE = 1e-10  # in one iteration, on one thread
_STORED = np.dtype("<u2")


def scaled(weights: Numbers) -> Numbers:
    """Return weights whose largest is 1, as the kernel works in single precision."""
    most = weights.max()
    return weights / most if most else weights


class Boards:
    """Every board that a spot can come to.

    Suits are interchangeable unless the board, a range or a lock tells them apart. `pinned` are the cards
    dealt before any lock, and `lock_arrays` are the arrays that `ExactGame.lock` will be given.
    """

    def __init__(
        self,
        board: Sequence[int],
        ranges: Iterable[Numbers],
        pinned: Iterable[int] = (),
        lock_arrays: Iterable[Numbers] = (),
    ) -> None:
        cards = [card_mask(board), *(card_mask([card]) for card in pinned)]
        self.kernel = _kernel.Boards(cards, np.vstack([*map(scaled, ranges), *lock_arrays]))
        # By street, from the first that is solved, and by player.
        self.action_bytes = [[_BYTES_A_CELL * count for count in street] for street in self.kernel.hands]
        self.own_bytes = self.kernel.lineup_bytes

    def line_up(self, poll: Poll) -> None:
        """Rank the hands on every board. A game does so itself, but cannot be stopped meanwhile."""
        self.kernel.line_up(poll)


class ExactGame:
    """The regrets and average strategies of one tree. A row of `chips` has what each player has put in,
    and then the pot after rake if both had put in that much.
    """

    def __init__(
        self, boards: Boards, parents: list[int], turns: list[int], chips: Numbers, size: int
    ) -> None:
        self._boards = boards.kernel
        self._game = _kernel.ExactGame(boards.kernel, parents, turns, chips)
        self._shared = any(boards.action_bytes[1])  # threads share out the next card, and a river has none
        self.iteration_seconds = size * _SECONDS_A_BYTE

    def _threads(self, effort: Effort, iterations: float) -> int:
        return effort.threads_for(4 * iterations * self.iteration_seconds) if self._shared else 1

    @property
    def iterations(self) -> int:
        return self._game.iterations

    def lock(self, node: int, dealt: Sequence[int], fixed: Numbers, free: Numbers) -> None:
        """Give each action and combo a fixed chance, and say which actions may share what is left."""
        self._game.lock(node, dealt, fixed, free)

    def iterate(self, count: int, effort: Effort, poll: Poll) -> None:
        self._game.iterate(count, self._threads(effort, count), poll)

    def range_ev(self, player: int, effort: Effort, poll: Poll, *, best: bool) -> float:
        """Return a player's EV against the other's average strategy: with their own, or with the `best`."""
        return self._game.range_ev(player, best, self._threads(effort, 0.3), poll)

    def combo_evs(
        self,
        node: int,
        dealt: Sequence[int],
        player: int,
        reach: Numbers,
        effort: Effort,
        *,
        best: bool = False,
    ) -> Numbers:
        """Return each combo's chips from the whole hand, given the opponent's `reach` at a node.

        From there on a combo plays its average strategy, or with `best` the best that the locks allow.
        """
        values = np.empty(len(COMBOS))
        threads = self._threads(effort, 0.3 / 48 ** len(dealt))
        self._game.combo_evs(
            node, dealt, player, best, scaled(reach), values, threads, lambda: effort.report(0.0)
        )
        return values

    def strategy(self, node: int, dealt: Sequence[int], actions: int) -> Numbers:
        """Return a row for each action, with each combo's chance of taking it."""
        chances = np.empty((actions, len(COMBOS)))
        self._game.strategy(node, dealt, chances)
        totals = chances.sum(axis=0)
        np.divide(chances, totals, out=chances, where=totals > 0)
        return chances

    def write(self, file: IO[bytes]) -> None:
        """Write the average strategies, as docs/formats.md describes."""
        for dealt in self._boards.dealt():
            for player in 0, 1:
                combos, chances = (np.frombuffer(part, np.uint16) for part in self._game.pack(dealt, player))
                head = np.array([player, *dealt, *[52] * (2 - len(dealt)), len(combos)])
                file.write(np.concatenate([head, combos, chances], dtype=_STORED, casting="unsafe").tobytes())

    def read(self, file: IO[bytes], rows: Sequence[Sequence[int]]) -> None:
        """Read what `write` wrote, or raise ValueError. `rows` counts the actions by street and player."""

        def numbers(count: int) -> NDArray[np.uint16]:
            return np.frombuffer(file.read(2 * count), _STORED, count).astype(np.uint16)

        seen = set()
        for _ in range(2 * len(self._boards.dealt())):
            player, *cards, hands = numbers(4).tolist()
            dealt = tuple(card for card in cards if card != 52)
            if player > 1 or hands > len(COMBOS) or (player, dealt) in seen or len(dealt) >= len(rows):
                raise ValueError("a board is misnamed")
            seen.add((player, dealt))
            if not self._game.unpack(
                dealt, player, numbers(hands), numbers(hands * rows[len(dealt)][player])
            ):
                raise ValueError("a board has other hands")
        if file.read(1):
            raise ValueError("there is more after the last board")
