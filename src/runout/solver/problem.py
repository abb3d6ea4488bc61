"""A spot to solve, in typed form."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from runout.betting.rake import Rake
from runout.betting.street import Street
from runout.engine.solving import Boards, Numbers, scaled
from runout.errors import InputError
from runout.ranges import Range
from runout.ranges.blockers import unblocked
from runout.solver.lines import Step
from runout.solver.locks import Limits, Lock, limits_of
from runout.solver.memory import bytes_needed
from runout.solver.sizes import PLAYERS, Sizes
from runout.solver.tree import Tree, TreeNode, grow_tree

UNNAMED = ("OOP", "IP")
# The least share of all pairs of combos that must be legal. The kernel subtracts the illegal pairs from all
# of them, and with fewer left that loses too many digits.
FEWEST_DEALS = 1e-3

Place: TypeAlias = tuple[int, tuple[int, ...]]  # a node's index, and the cards dealt since the start


@dataclass(frozen=True)
class Problem:
    """The first range is out of position. Neither has a combo that the board blocks."""

    ranges: tuple[Range, Range]
    board: tuple[int, ...]
    pot: float
    stack: float
    sizes: Sizes
    rake: Rake = Rake()  # noqa: RUF009 (a tuple)
    locks: tuple[Lock, ...] = ()
    names: tuple[str, str] = UNNAMED
    sizes_given: bool = True  # by the player, and not by default
    root: TreeNode | None = field(default=None, repr=False)  # if it is the rest of a larger tree

    @property
    def street(self) -> Street:
        return Street.of_board(len(self.board))

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.root) if self.root else grow_tree(self.street, self.pot, self.stack, self.sizes)

    @property
    def start(self) -> Step:
        return Step(self.tree.root, self.board)

    def held(self, player: int, board: Sequence[int]) -> Numbers:
        """Return a player's first range, less what a later board blocks."""
        return self.ranges[player]._less(board).array

    @cached_property
    def limits(self) -> dict[Place, Limits]:
        """What the locks allow at each place. One that names bluffs or value waits to be spelt out."""
        spelt = [lock for lock in self.locks if not lock.names_strength]
        limits = {}
        for node, dealt in dict.fromkeys((lock.node, lock.dealt) for lock in spelt):
            locks = [lock for lock in spelt if (lock.node, lock.dealt) == (node, dealt)]
            limits[node, dealt] = limits_of(locks, self.tree, self.held(self.tree.node(node).turn, dealt))
        return limits

    @cached_property
    def boards(self) -> Boards:
        pinned = [card for lock in self.locks for card in lock.dealt]
        lock_arrays = [numbers for limits in self.limits.values() for numbers in limits]
        return Boards(self.board, [held.array for held in self.ranges], pinned, lock_arrays)

    @cached_property
    def exact_bytes(self) -> int:
        """The memory that solving it exactly takes."""
        return bytes_needed(self.tree, self.boards)

    def from_here(self, node: TreeNode, board: tuple[int, ...], ranges: Iterable[Numbers]) -> Problem:
        """Return the rest of the hand from a street's first node, with the locks that lie in it."""
        oop, ip = map(Range.from_array, ranges)
        dealt, part = board[len(self.board) :], Tree(node)
        locks = tuple(
            lock._replace(dealt=lock.dealt[len(dealt) :])
            for lock in self.locks
            if part.holds(lock.node) and lock.dealt[: len(dealt)] == dealt
        )
        _, pot, behind, *_ = node.start
        return replace(self, ranges=(oop, ip), board=board, pot=pot, stack=behind, locks=locks, root=node)

    def unaccounted(self, node: TreeNode, both_evs: float) -> float:
        """Return how far two EVs at a node fall short of the pot, less any rake that can be taken of it."""
        most = node.pot - self.rake.taken(node.pot - node.to_call)
        least = node.pot - self.rake.taken(node.start.pot + 2 * node.start.behind)
        return min(max(both_evs, least), most) - both_evs

    def for_kernel(self, tree: Tree) -> tuple[list[int], list[int], Numbers]:
        """Return each node's parent, turn and chips, as the engine's games take them."""
        first, before = tree.root.index, tree.root.start.put
        puts = np.array([node.put for node in tree.nodes]) - before
        prizes = np.vectorize(self.rake.raked, otypes=[float])(self.pot + 2 * puts)
        chips = np.hstack([puts, prizes]) / self.pot
        parents = [-1, *(node.parent - first for node in tree.nodes[1:])]
        return parents, [node.turn for node in tree.nodes], chips


def share_of_deals(first: Numbers, second: Numbers) -> float:
    """Return how often a combo from each range share no card."""
    first, second = scaled(first), scaled(second)
    return float((first * unblocked(second)).sum() / (first.sum() * second.sum() or 1))


def live_ranges(ranges: Sequence[Range], board: Sequence[int]) -> tuple[Range, Range]:
    """Return both ranges without the board's cards, unless they cannot be dealt."""
    oop, ip = (whole._less(board) for whole in ranges)
    for name, whole, live in zip(PLAYERS, ranges, (oop, ip), strict=True):
        if not live:
            cause = "the board blocks every combo" if whole else "the range is empty"
            raise InputError(f"{name}: {cause}", name)
    if (deals := share_of_deals(oop.array, ip.array)) < FEWEST_DEALS:
        how_often = "nearly always" if deals else "always"
        raise InputError(
            f"the two ranges cannot be dealt together: they {how_often} need the same card", "ip"
        )
    return oop, ip
