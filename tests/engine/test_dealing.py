import numpy as np
import pytest

import runout
from runout.engine import NoDeal
from runout.engine.dealing import deal, showdowns
from runout.showdown.table import read_table

# One for each dealer: rejection, the map of deals, and weighting.
SPOTS = [
    (["AsKs", "QQ+,AK:0.3", "22+"], "2s7sJd"),
    (["AA,KK:0.2", "QQ+,AK", "QQ+", "KK+,AQ", "QQ+,AKs"], "2s7sJd9c"),
    (["AA,KK,72s:0.01", "KK+,AK,83s:0.01", "KK+,94s:0.01", "KK+,T5s:0.01", "KK+,J6s:0.01"], "2s7sJd9c"),
]


@pytest.mark.parametrize(("players", "board"), SPOTS)
def test_dealt_showdowns_give_the_exact_equities(players, board):
    table = read_table(players, board, "3c")
    ranks, weights, exact = found = showdowns(table.hands, table.board, table.dead, seed=1)
    winners = ranks == ranks.max(1, keepdims=True)
    counted = runout.equity(players, board=board, dead="3c", method="exact").players
    assert not exact
    assert found.effective > 5_000
    shares = weights @ (winners / winners.sum(1, keepdims=True))
    assert shares == pytest.approx([player.equity for player in counted], abs=2 / found.effective**0.5)


@pytest.mark.parametrize(("players", "board"), SPOTS)
def test_no_card_is_dealt_twice(players, board):
    table = read_table(players, board, "3c")
    hands, boards, _ = deal(table.hands, table.board, table.dead, 500, seed=2)
    cards = np.hstack([hands.reshape(500, -1), boards, np.tile(table.dead, (500, 1))])
    assert {len(set(row)) for row in cards.tolist()} == {2 * len(players) + 6}


def test_known_hands_play_every_runout():
    table = read_table(["AsAh", "KsKh"], "2c7d9hJs", None)
    ranks, _, exact = showdowns(table.hands, table.board, table.dead, seed=0)
    assert (exact, len(ranks), (ranks[:, 1] > ranks[:, 0]).sum()) == (True, 44, 2)


def test_impossible_ranges_are_refused():
    with pytest.raises(NoDeal):
        deal([runout.Range("AA").array] * 3, (), (), 1, seed=0)
