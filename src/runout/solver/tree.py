"""The rules of betting, and the tree that they make. The tree is the same whichever cards come."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from runout.engine.solving import END, FOLDED
from runout.errors import InputError
from runout.solver.sizes import ALL_IN, STREETS, Sizes

MOST_NODES = 100_000
MOST_RAISES = 50  # on one street

_RIVER = len(STREETS) - 1
_SAME = 1e-9  # sizes that differ by less than this share of themselves are one


class Choice(NamedTuple):
    """One of the sizes on one street, for both players."""

    street: int
    is_raise: bool
    size: float


@dataclass(slots=True, eq=False)
class Branch:
    """A node of the tree, and the action that leads to it."""

    turn: int  # player 0 or 1, FOLDED, or END of the street
    street: int  # 0 is the flop
    put: tuple[float, float]  # each player's chips in the pot since the start
    before: float  # what each had put in when this street began
    verb: str = ""
    amount: float = 0.0  # the total on this street of the player who took the action
    choice: Choice | None = None
    parent: int = -1
    index: int = 0
    children: list[Branch] = field(default_factory=list)

    @property
    def acts(self) -> bool:
        return self.turn < FOLDED

    @property
    def to_call(self) -> float:
        return abs(self.put[0] - self.put[1])


class Tree:
    """`nodes` has each node before those below it. If `whole` is false, it stopped growing at MOST_NODES."""

    def __init__(self, street: int, pot: float, stack: float, sizes: Sizes) -> None:
        self.pot, self.stack, self.sizes = pot, stack, sizes
        self.nodes: list[Branch] = []
        self.whole = True
        self._grow(self._open(street, 0.0), raises=0)

    @property
    def decision_nodes(self) -> int:
        return sum(node.acts for node in self.nodes)

    def rows(self) -> list[list[int]]:
        """Count the actions by street, from the first, and by player."""
        first = self.nodes[0].street
        rows = [[0, 0] for _ in STREETS[first:]]
        for node in self.nodes:
            if node.acts:
                rows[node.street - first][node.turn] += len(node.children)
        return rows

    def _open(self, street: int, put: float) -> Branch:
        return Branch(0 if put < self.stack else END, street, (put, put), put)

    def _grow(self, node: Branch, raises: int) -> None:
        node.index = len(self.nodes)
        self.nodes.append(node)
        if len(self.nodes) > MOST_NODES:
            self.whole = False
        elif node.acts:
            node.children = self._actions(node, raises)
        elif node.turn == END and node.street < _RIVER:
            node.children, raises = [self._open(node.street + 1, node.put[0])], 0
        for child in node.children:
            child.parent = node.index
            self._grow(child, raises + (child.verb == "raise"))

    def _actions(self, node: Branch, raises: int) -> list[Branch]:
        player, other = node.turn, 1 - node.turn

        def action(verb: str, turn: int, total: float, choice: Choice | None = None) -> Branch:
            put = (node.put[0], total) if player else (total, node.put[1])
            return Branch(
                turn, node.street, put, node.before, verb, float(f"{total - node.before:.12g}"), choice
            )

        if not node.to_call:
            actions = [action("check", END if player else other, node.put[player])]
        else:
            actions = [action("fold", FOLDED, node.put[player]), action("call", END, node.put[other])]
            if node.put[other] == self.stack or raises == self.sizes.most_raises:
                return actions
        verb = "raise" if node.to_call else "bet"
        totals = self._totals(node)
        if totals and raises >= MOST_RAISES:
            raise InputError(
                f"raises: these sizes allow more than {MOST_RAISES} raises on one street; "
                "make the smallest larger, or limit the number of raises",
                "raises",
            )
        return actions + [action(verb, other, total, choice) for total, choice in totals]

    def _totals(self, node: Branch) -> list[tuple[float, Choice]]:
        """Return what the player has put in after each bet or raise, smallest first."""
        is_raise = bool(node.to_call)
        sizes = (self.sizes.raises if is_raise else self.sizes.bets)[node.street][node.turn]
        faced = max(node.put) - node.before
        totals: list[tuple[float, Choice]] = []
        for size in (*sizes, *[ALL_IN] * self.sizes.all_in):
            amount = (
                max(size * faced, faced + node.to_call) if is_raise else size * (self.pot + 2 * node.before)
            )
            total = node.before + amount
            if total >= self.stack * (1 - _SAME):
                total = self.stack
            if total > (totals[-1][0] if totals else max(node.put)) * (1 + _SAME):
                totals.append((total, Choice(node.street, is_raise, size)))
        return totals
