from itertools import chain, combinations

import numpy as np
import oracle
import pytest
from spots import Spot, known_spot

import runout
from runout.engine.matchups import TABLE_FILE, generate_table


@pytest.mark.parametrize("board_size", [3, 4, 5])
@pytest.mark.parametrize("seed", range(27))
def test_spots_from_the_flop_on_agree_with_the_oracle(seed, board_size, either_path):
    spot = known_spot(seed, board_size)
    expected, result = spot.odds(), runout.equity(spot.players, **spot.cards)
    assert result.outcomes == expected.outcomes
    for field in ("win", "tie", "equity"):
        assert [getattr(player, field) for player in result.players] == getattr(expected, field)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(9))
def test_preflop_with_a_short_deck_agrees_with_the_oracle(seed):
    players = 2 + seed
    spot = known_spot(seed, 0, players, dead=52 - 2 * players - 14)
    result = runout.equity(spot.players, **spot.cards)
    assert [player.equity for player in result.players] == spot.odds().equity


@pytest.fixture(scope="module")
def all_boards():
    """Places in a deck of 48, with the boards of any shorter deck first."""
    places = np.fromiter(chain.from_iterable(combinations(range(47, -1, -1), 5)), np.uint8)
    return places.reshape(-1, 5)[::-1]


AWKWARD = [
    ["AsKs", "QsJs", "2s3s"],  # straight flushes that the highest card does not win
    ["Ah2h", "6h7h", "KhKd"],  # the steel wheel, under a higher straight flush
    ["5c4c", "AcAd", "9c8d"],
    ["AsAh", "AdAc"],  # only flushes and the board decide
    ["2c2d", "3c3d", "2h2s", "3h3s"],  # five suited cards above every hand
]
PREFLOP = [Spot([oracle.known(hand) for hand in hands], "", "") for hands in AWKWARD]
PREFLOP += [known_spot(seed, 0) for seed in range(18)]


@pytest.mark.slow
@pytest.mark.parametrize("spot", PREFLOP)
def test_the_pattern_method_tallies_as_a_plain_enumeration_does(spot, all_boards):
    hands = [[oracle.DECK.index(card) for card in hand] for (hand,) in spot.ranges]
    gone = {*chain(*hands), *map(oracle.DECK.index, oracle.split(spot.dead))}
    deck = np.array(sorted(set(range(52)) - gone), dtype=np.uint8)
    boards = deck[all_boards[all_boards[:, 0] < len(deck)]]
    sevens = np.hstack([boards, boards[:, :2]])
    values = []
    for hand in hands:
        sevens[:, 5:] = hand
        values.append(runout.rank_array(sevens))
    best = np.array(values) == np.max(values, axis=0)
    winners = best.sum(axis=0)

    result = runout.equity(spot.players, **spot.cards)
    assert result.outcomes == len(boards)
    for player, won in zip(result.players, best, strict=True):
        ways = np.bincount(winners[won], minlength=11)
        assert round(player.win * len(boards)) == ways[1]
        assert round(player.tie * len(boards)) == ways[2:].sum()
        assert round(player.equity * len(boards) * 2520) == sum(ways[k] * 2520 // k for k in range(1, 11))


@pytest.mark.long
def test_the_shipped_preflop_table_is_what_the_kernel_counts():
    assert generate_table() == TABLE_FILE.read_bytes()
