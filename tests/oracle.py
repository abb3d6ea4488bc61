"""Slow, obvious poker. Imports nothing from runout.

Cards are text such as "As". A range is a dict from a pair of cards to its weight.
"""

from collections import Counter, namedtuple
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]

Odds = namedtuple("Odds", "win tie equity outcomes weight")


def split(text):
    return [text[at : at + 2] for at in range(0, len(text), 2)]


def known(text):
    """The range that holds just this hand."""
    return {tuple(split(text)): 1}


def range_text(weights):
    return ",".join(f"{a}{b}:{float(weight)!r}" for (a, b), weight in weights.items())


@cache
def _five(ranks, flush):
    groups = sorted(Counter(ranks).items(), key=lambda group: (group[1], group[0]), reverse=True)
    sizes, order = [size for _, size in groups], [rank for rank, _ in groups]
    if order == [12, 3, 2, 1, 0]:
        order = [3, 2, 1, 0, -1]
    straight = len(order) == 5 and order[0] - order[4] == 4
    kinds = [
        True,
        sizes == [2, 1, 1, 1],
        sizes == [2, 2, 1],
        sizes == [3, 1, 1],
        straight,
        flush,
        sizes == [3, 2],
        sizes == [4, 1],
        straight and flush,
    ]
    return max(kind for kind, holds in enumerate(kinds) if holds), *order


@cache
def _best(ranks, suited_ranks):
    plain = [_five(five, False) for five in combinations(ranks, 5)]
    return max(plain + [_five(five, True) for five in combinations(suited_ranks, 5)])


def strength(cards):
    """(category, ranks...) of the best five of the cards; the greater wins."""
    suits = [card[1] for card in cards]
    suit = max("cdhs", key=suits.count)
    suited = (
        sorted(RANKS.index(card[0]) for card in cards if card[1] == suit) if suits.count(suit) >= 5 else ()
    )
    return _best(tuple(sorted(RANKS.index(card[0]) for card in cards)), tuple(suited))


def winners(hands, board):
    strengths = [strength([*hand, *board]) for hand in hands]
    return [seat for seat, mine in enumerate(strengths) if mine == max(strengths)]


def legal_deals(ranges, gone):
    """Yield (hands, weight) for each deal that uses no card twice."""
    for hands in product(*ranges):
        cards = [*gone, *(card for hand in hands for card in hand)]
        if len(set(cards)) == len(cards):
            yield hands, prod(weights[hand] for weights, hand in zip(ranges, hands, strict=True))


def odds(ranges, board="", dead="", *, contenders=None, to_come=None):
    """Play every runout of every deal. Returns None if there is no deal."""
    board, dead = split(board), split(dead)
    seats = contenders or len(ranges)
    results, outcomes, deals = Counter(), 0, 0
    for hands, weight in legal_deals(ranges, board + dead):
        deals += weight
        deck = [card for card in DECK if card not in board + dead and not any(card in hand for hand in hands)]
        runouts = combinations(deck, 5 - len(board) if to_come is None else to_come)
        for best, count in Counter(tuple(winners(hands[:seats], board + list(r))) for r in runouts).items():
            results[best] += count * Fraction(weight)
            outcomes += count
    if not outcomes:
        return None
    total = results.total()

    def mean(value):
        return [
            float(sum(w * value(best) for best, w in results.items() if s in best) / total)
            for s in range(seats)
        ]

    win, tie = mean(lambda best: len(best) == 1), mean(lambda best: len(best) > 1)
    return Odds(win, tie, mean(lambda best: Fraction(1, len(best))), outcomes, float(deals))
