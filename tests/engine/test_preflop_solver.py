import numpy as np
import pytest

from runout.engine import Effort, _kernel
from runout.engine.preflop import NOBODY, Payoffs, PreflopSolver, showdowns
from runout.preflop.raises import flop_value
from runout.preflop.raises.game import PreflopGame
from runout.preflop.raises.payoffs import value_endings
from runout.preflop.raises.tree import Moment, Tree
from runout.tournament.field import Field
from runout.tournament.table import TournamentTable


def digits(threads):
    game = PreflopGame(TournamentTable(Field((90.0, 145.0, 68.0, 160.0, 75.0), (50.0, 30.0, 20.0))))
    tree = Tree(game, Moment(game.new_hand()), lambda: None)
    assert Effort(threads=3).threads_for(len(tree.nodes) * 1e-6) > 1
    payoffs = value_endings(game, tree.endings, lambda: None)
    solver = PreflopSolver(tree.nodes, payoffs, flop_value.crowding(), always_close=False)
    solver.iterate(34, Effort(threads=threads), lambda: None)
    return [
        *solver.measure(Effort(threads=threads), lambda: None, list(tree.shown)),
        *solver.survey(lambda: None),
    ]


@pytest.mark.slow
def test_threads_and_vectors_change_no_digit():
    expected, threaded = digits(1), digits(3)
    try:
        _kernel.use_avx2(False)
        portable = digits(1)
    finally:
        _kernel.use_avx2(True)
    for found in threaded, portable:
        assert all(np.array_equal(*pair) for pair in zip(found, expected, strict=True))


@pytest.mark.parametrize(
    ("nodes", "contests"),
    [
        ([(0, 0, 1)], []),
        ([(0, 1, 2), (NOBODY, 0, 0)], []),
        ([(2, 1, 1), (NOBODY, 0, 0)], []),
        ([(NOBODY, 1, 0)], []),
        ([(NOBODY, 0, 0)], [(0, 1, 0, 1)]),
        ([(NOBODY, 0, 0)], [(0, 0, 1, 1)]),
    ],
)
def test_a_broken_tree_is_refused(nodes, contests):
    payoffs = Payoffs(np.zeros((1, 2)), contests, np.zeros((2 * len(contests), 2)), [showdowns().equity])
    with pytest.raises(ValueError, match=r"not a tree|bad contest|no such seat"):
        PreflopSolver(np.array(nodes, np.int32), payoffs, flop_value.crowding())
