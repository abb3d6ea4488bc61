"""Spell out plain terms such as "AK,AQo:0.75" by brute force. Imports nothing from runout."""

from itertools import combinations

from oracle import DECK

ALL_COMBOS = [high + low for high, low in combinations(reversed(DECK), 2)]


def names_of(combo):
    ranks = combo[0] + combo[2]
    return {combo, ranks, ranks + ("s" if combo[1] == combo[3] else "o")}


def spell_out(text):
    weights = {}
    for term in text.split(","):
        hand, _, weight = term.partition(":")
        combos = [combo for combo in ALL_COMBOS if hand in names_of(combo)]
        assert combos, f"{hand} is not a plain term"
        weights |= dict.fromkeys(combos, float(weight or 1))
    return weights
