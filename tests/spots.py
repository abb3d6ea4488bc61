"""Seeded random spots, as the oracle takes them and as the library does."""

from collections import namedtuple
from itertools import combinations
from random import Random

import oracle


class Spot(namedtuple("Spot", "ranges board dead")):
    @property
    def players(self):
        return [oracle.range_text(weights) for weights in self.ranges]

    @property
    def cards(self):
        return {"board": self.board, "dead": self.dead}

    def odds(self, **options):
        return oracle.odds(self.ranges, self.board, self.dead, **options)


def shuffled_deck(random):
    """Often with two suits or a run of ranks on top, so that flushes, straights and ties are common."""
    favoured = random.choice(["", "", "s", "sh", "A2345", "89TJQ", "QKA"])
    return sorted(oracle.DECK, key=lambda card: random.random() - 0.6 * any(c in favoured for c in card))


def known_spot(seed, board_size, players=None, dead=None):
    random = Random(seed)
    deck = iter(shuffled_deck(random))

    def deal(count):
        return "".join(next(deck) for _ in range(count))

    board = deal(board_size)
    ranges = [oracle.known(deal(2)) for _ in range(players or 2 + seed % 9)]
    return Spot(ranges, board, deal(random.choice([0, 0, 1, 5]) if dead is None else dead))


def range_spot(seed, board_size, players, combos, dead=None):
    """Weighted ranges from few cards, so that they clash with each other, the board and the dead cards."""
    random = Random(seed)
    deck = shuffled_deck(random)
    board = "".join(deck[:board_size])
    pool = list(combinations(deck[max(board_size - 1, 0) : board_size + 2 * players + 5], 2))
    dead = random.choice([0, 2]) if dead is None else dead
    while True:
        sizes = [random.choice([1, combos, combos, combos]) for _ in range(players)]
        ranges = [
            {
                hand: random.choice([1, 1, 0.5, 0.1, 0.37]) if size > 1 else 1
                for hand in random.sample(pool, size)
            }
            for size in sizes
        ]
        spot = Spot(ranges, board, "".join(deck[52 - dead :]))
        if max(sizes) > 1 and any(oracle.legal_deals(ranges, oracle.split(board + spot.dead))):
            return spot
