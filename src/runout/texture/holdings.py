"""What two hole cards make on a board: one made hand, and any draws. docs/ranges.md defines each.

Ranks and suits are judged apart and then joined. There are far fewer of each than there are deals,
which is what lets `flops` count every flop. A set of ranks is a 13-bit mask, deuce lowest.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

MADE_HANDS = (
    "straight flush",
    "quads",
    "full house",
    "flush",
    "straight",
    "set",
    "trips",
    "two pair",
    "overpair",
    "top pair",
    "middle pair",
    "weak pair",
    "ace high",
    "nothing",
)
DRAWS = (
    "combo draw",
    "flush draw",
    "nut flush draw",
    "open-ended",
    "gutshot",
    "overcards",
    "backdoor flush draw",
    "backdoor straight draw",
)
REAL_DRAWS = ("flush draw", "open-ended", "gutshot")  # one card from a straight or a flush

_ACE = 12
# From the wheel, in which the ace is low, to broadway.
STRAIGHTS = (1 << _ACE | 0b1111, *(0b11111 << low for low in range(9)))


class ByRank(NamedTuple):
    """What a hand would hold if suits did not count."""

    made: str
    straight_draw: str | None
    overcards: bool


class BySuit(IntEnum):
    """What a hand holds in one suit. The highest over the four suits stands."""

    NOTHING = 0
    BACKDOOR = 1
    DRAW = 2
    NUT_DRAW = 3
    PLAYS_THE_BOARD = 4
    FLUSH = 5
    STRAIGHT_FLUSH = 6


_SUIT_DRAWS = {
    BySuit.BACKDOOR: ["backdoor flush draw"],
    BySuit.DRAW: ["flush draw"],
    BySuit.NUT_DRAW: ["flush draw", "nut flush draw"],
}
_SUIT_HANDS = {
    BySuit.PLAYS_THE_BOARD: "nothing",
    BySuit.FLUSH: "flush",
    BySuit.STRAIGHT_FLUSH: "straight flush",
}


def classify(hand: Sequence[int], board: Sequence[int]) -> frozenset[str]:
    """Return the names of a hand's made class and of its draws."""
    ranks = by_rank(max(hand) // 4, min(hand) // 4, tuple(card // 4 for card in board))
    suits = (by_suit(suited(hand, suit), suited(board, suit), len(board)) for suit in range(4))
    return join(ranks, max(suits))


def made_class(hand: Sequence[int], board: Sequence[int]) -> str:
    """Return the name of a hand's made class."""
    (name,) = classify(hand, board).intersection(MADE_HANDS)
    return name


def suited(cards: Sequence[int], suit: int) -> int:
    """Return the ranks of the cards of one suit."""
    return sum(1 << card // 4 for card in cards if card % 4 == suit)


def join(ranks: ByRank, suits: BySuit) -> frozenset[str]:
    """Return the classes of a hand, given what its ranks and its suits make."""
    if suits in _SUIT_HANDS:  # seven cards never hold both a flush and a full house
        return frozenset([_SUIT_HANDS[suits]])
    names = [ranks.made, *_SUIT_DRAWS.get(suits, ())]
    if ranks.straight_draw:
        names.append(ranks.straight_draw)
    if "flush draw" in names and ranks.straight_draw in ("open-ended", "gutshot"):
        names.append("combo draw")
    if ranks.overcards:
        names.append("overcards")
    return frozenset(names)


def by_suit(hand: int, board: int, board_size: int) -> BySuit:
    """Judge the ranks that a hand and a board hold in one suit."""
    count = (hand | board).bit_count()
    if count >= 5:
        if _best_straight(hand | board) > _best_straight(board):
            return BySuit.STRAIGHT_FLUSH
        lowest = board & -board
        if board.bit_count() == 5 and (hand < lowest or _best_straight(board)):
            return BySuit.PLAYS_THE_BOARD
        return BySuit.FLUSH
    if hand and count == 4 and board_size < 5:
        best_unseen = (~board & 0x1FFF).bit_length()
        return BySuit.NUT_DRAW if hand.bit_length() == best_unseen else BySuit.DRAW
    return BySuit.BACKDOOR if hand and count == 3 and board_size == 3 else BySuit.NOTHING


def by_rank(high: int, low: int, board: tuple[int, ...]) -> ByRank:
    """Judge the ranks of a hand, higher first, on the ranks of a board."""
    board_mask = sum(1 << rank for rank in set(board))
    mask = board_mask | 1 << high | 1 << low
    made = _made(high, low, board, _best_straight(mask), _best_straight(board_mask))
    if len(board) == 5 or made in ("quads", "full house", "straight"):
        return ByRank(made, None, False)
    overcards = made in ("ace high", "nothing") and high > low > max(board)
    return ByRank(made, _straight_draw(mask, board_mask, len(board) == 3), overcards)


def _made(high: int, low: int, board: tuple[int, ...], straight: int, board_straight: int) -> str:
    hand = (high, low)
    (most, first), *others = _groups(board + hand)
    high_card = "ace high" if high == _ACE and _ACE not in board else "nothing"
    if most >= 4:
        return "quads" if first in hand else high_card
    next_most, second = others[0]
    if most == 3 and next_most >= 2:
        return "nothing" if _groups(board) == [(3, first), (2, second)] else "full house"
    if straight:
        return "straight" if straight > board_straight else "nothing"
    if most == 3:
        return high_card if first not in hand else "set" if high == low else "trips"
    # Only the two best pairs play, and a pair on the board is everybody's.
    pairs = [rank for count, rank in ((most, first), (next_most, second)) if count == 2 and rank in hand]
    if len(pairs) == 2:
        return "two pair"
    return _pair(pairs[0], board) if pairs else high_card


def _groups(ranks: tuple[int, ...]) -> list[tuple[int, int]]:
    """Return (count, rank) for each rank, the largest and highest group first."""
    return sorted([(ranks.count(rank), rank) for rank in set(ranks)], reverse=True)


def _pair(rank: int, board: tuple[int, ...]) -> str:
    higher = len({other for other in board if other > rank})
    if not higher:
        return "top pair" if rank in board else "overpair"
    return "middle pair" if higher == 1 else "weak pair"


def _straight_draw(mask: int, board: int, on_flop: bool) -> str | None:
    outs, backdoor = set(), False
    for strength, missing in _near_straights(mask):
        if missing.bit_count() == 2:
            backdoor |= bool(STRAIGHTS[strength - 1] & mask & ~board)
        elif strength > _best_straight(board | missing):
            outs.add(missing)
    if outs:
        return "open-ended" if len(outs) > 1 else "gutshot"
    return "backdoor straight draw" if backdoor and on_flop else None


@cache
def _near_straights(mask: int) -> list[tuple[int, int]]:
    """Return the strength and the missing ranks of each straight that lacks at most two."""
    gaps = ((strength, straight & ~mask) for strength, straight in enumerate(STRAIGHTS, 1))
    return [(strength, missing) for strength, missing in gaps if missing.bit_count() <= 2]


@cache
def _best_straight(mask: int) -> int:
    """Return 0 for no straight, 1 for the wheel, up to 10 for broadway."""
    return max((strength for strength, missing in _near_straights(mask) if not missing), default=0)
