"""The spots that equity is timed on: ten fixed ones, and random ones of each kind."""

from __future__ import annotations

import re
from random import Random
from typing import NamedTuple

import runout
from runout.cards import CARD_NAMES, RANKS, SUITS
from runout.ranges.grid import CLASSES

A = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KTo+,QTo+,JTo"
B = "TT+,AQs+,AKo,A5s,A4s,KQs"
C = "22+,A2s+,K2s+,Q2s+,J6s+,T6s+,96s+,86s+,75s+,64s+,54s,A2o+,K8o+,Q9o+,J9o+,T9o"
FLOP = "2s7sJd"
KNOWN_HAND = re.compile(r"([2-9TJQKA][cdhs]){2}")


class Spot(NamedTuple):
    """A question. A precision of 0 asks for the exact answer."""

    players: list[str]
    board: str = ""
    dead: str = ""
    precision: float = 0.0

    def with_other_suits(self, random: Random) -> Spot:
        """Return the same spot with its suits renamed, so that no answer can be remembered."""
        rename = str.maketrans(SUITS, "".join(random.sample(SUITS, 4)))
        players = [hand.translate(rename) if KNOWN_HAND.fullmatch(hand) else hand for hand in self.players]
        return Spot(players, self.board.translate(rename), self.dead.translate(rename), self.precision)


# Each with its target: how many times as fast as the faster peer.
FIXED = {
    "2 known hands, preflop": (Spot(["AsKs", "QhQd"]), 30),
    "3 known hands, preflop": (Spot(["AsKs", "QhQd", "7c6c"]), 12),
    "6 known hands, preflop": (Spot(["AsKs", "QhQd", "7c6c", "JdTd", "2h2s", "Ac9h"]), 8),
    "2 known hands, flop": (Spot(["AsKs", "QhQd"], FLOP), 1),
    "2 ranges, preflop": (Spot([A, C]), 5000),
    "2 ranges, flop": (Spot([A, C], FLOP), 30),
    "random v random, flop": (Spot(["random", "random"], FLOP), 100),
    "3 ranges, flop": (Spot([A, B, C], FLOP), 600),
    "3 ranges, preflop, sampled": (Spot([A, B, C], precision=0.0001), 3),
    "6 ranges, preflop, sampled": (Spot([A, B, C, A, C, "random"], precision=0.0001), 3),
}


def draw_like(model: Spot, index: int, random: Random) -> Spot:
    """Draw a spot of the model's kind. `index` cycles through board textures, weights and dead cards."""
    board = _flop(index, random) if model.board else []
    deck = [card for card in CARD_NAMES if card not in board]
    random.shuffle(deck)
    if KNOWN_HAND.fullmatch(model.players[0]):
        players = [deck.pop() + deck.pop() for _ in model.players]
    elif model.players[0] == "random":
        players = model.players
    else:
        widths = (4, 6, 10, 15, 25) if len(model.players) == 3 and model.board else range(4, 41)
        players = [_range(random.choice(widths), index % 4 == 1, random) for _ in model.players]
    dead = deck.pop() + deck.pop() if index % 4 == 3 else ""
    return Spot(players, "".join(board), dead, model.precision)


def _flop(index: int, random: Random) -> list[str]:
    ranks = random.sample(RANKS, 3)
    if index % 3 == 1:
        suit = random.choice(SUITS)
        return [rank + suit for rank in ranks]
    if index % 3 == 2:
        return [*(ranks[0] + suit for suit in random.sample(SUITS, 2)), ranks[1] + random.choice(SUITS)]
    return [rank + random.choice(SUITS) for rank in ranks]


def _range(percent: int, weighted: bool, random: Random) -> str:
    top = runout.Range(f"{percent}%")
    classes = [name for name in CLASSES if len(runout.Range(name) & top)]
    return ",".join(f"{name}:{random.choice((0.25, 0.5, 0.8))}" if weighted else name for name in classes)
