"""Play out every deal and move the chips, slowly and obviously. Imports nothing from runout."""

import math
from collections import defaultdict
from fractions import Fraction
from itertools import permutations

import oracle


def deals(ranges, board, dead=""):
    """Yield (hands, runout in order, chance) for every legal deal."""
    board, gone = oracle.split(board), oracle.split(board + dead)
    legal = list(oracle.legal_deals(ranges, gone))
    total = sum(weight for _, weight in legal)
    for hands, weight in legal:
        deck = [card for card in oracle.DECK if card not in gone and not any(card in hand for hand in hands)]
        runouts = list(permutations(deck, 5 - len(board)))
        for runout in runouts:
            yield hands, list(runout), Fraction(weight) / total / len(runouts)


def summary(results):
    """Return the mean, the standard deviation and the chance of a loss, of (chance, net) pairs."""
    mean = sum(chance * net for chance, net in results)
    variance = sum(chance * (net - mean) ** 2 for chance, net in results)
    return float(mean), math.sqrt(variance), float(sum(chance for chance, net in results if net < 0))


def settle_all_in(hands, board, stacks, dead_money):
    """Return what each takes. Chips go in one at a time, each layer to the best hand that paid for it."""
    taken = [Fraction(0)] * len(hands)
    layers = defaultdict(int, {tuple(range(len(hands))): dead_money})
    for chip in range(1, max(stacks) + 1):
        payers = tuple(seat for seat, stack in enumerate(stacks) if stack >= chip)
        layers[payers] += len(payers)
    for payers, amount in layers.items():
        best = oracle.winners([hands[seat] for seat in payers], board)
        for at in best:
            taken[payers[at]] += Fraction(amount, len(best))
    return taken


def finishing_places(stacks):
    """Return chances[player][place] by walking every order. Stacks of 0 finish last, in any order."""
    chances = [[Fraction(0)] * len(stacks) for _ in stacks]
    for order in permutations(range(len(stacks))):
        chance = Fraction(1)
        for place, player in enumerate(order):
            left = sum(Fraction(stacks[other]) for other in order[place:])
            chance *= Fraction(stacks[player]) / left if left else Fraction(1, len(order) - place)
        for place, player in enumerate(order):
            chances[player][place] += chance
    return chances


def prize_equities(stacks, payouts):
    return [
        sum(c * prize for c, prize in zip(row, payouts, strict=False)) for row in finishing_places(stacks)
    ]


def random_cards(generator, *, board_size, deck_size):
    """Return a board, a short deck, and all other cards as dead. Few ranks make ties and draws common."""
    ranks = generator.sample(oracle.RANKS, 7)
    cards = generator.sample([card for card in oracle.DECK if card[0] in ranks], board_size + deck_size)
    return "".join(cards[:board_size]), cards[board_size:], "".join(c for c in oracle.DECK if c not in cards)


def random_range(generator, deck, combos):
    pairs = sorted({tuple(sorted(generator.sample(deck, 2))) for _ in range(combos)})
    return {pair: Fraction(generator.randint(1, 4), 4) for pair in pairs}
