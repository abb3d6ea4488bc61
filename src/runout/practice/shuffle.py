"""The random choices behind a question.

Links hold seeds, so a seed must deal the same question for good. The stream is SHAKE-128, which no
release of Python or NumPy can change. Any change to what a drill draws, or in what order, breaks old links.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from hashlib import shake_128
from itertools import count
from struct import iter_unpack
from typing import TypeVar

_Item = TypeVar("_Item")
_TEN, _ACE = 8, 12


class Shuffle:
    """A repeatable stream of choices, named by any text."""

    def __init__(self, name: str) -> None:
        self._numbers = _numbers(name)

    def between(self, least: int, most: int) -> int:
        """Return a whole number, with both ends possible."""
        return least + next(self._numbers) % (most - least + 1)

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[next(self._numbers) % len(items)]

    def cards(self, size: int, gone: Sequence[int] = ()) -> tuple[int, ...]:
        """Deal cards that are not among those `gone`."""
        dealt: tuple[int, ...] = ()
        while len(dealt) < size:
            card = next(self._numbers) % 52
            if card not in dealt and card not in gone:
                dealt += (card,)
        return dealt

    def board(self, size: int) -> tuple[int, ...]:
        """Deal a board, with the flop's highest card first."""
        dealt = self.cards(size)
        return (*sorted(dealt[:3], reverse=True), *dealt[3:])

    def hand(self, gone: Sequence[int] = ()) -> tuple[int, ...]:
        """Deal two cards that a player might take to a flop, the higher first."""
        while True:
            hand = self.pick(_PLAYABLE)
            if hand[0] not in gone and hand[1] not in gone:
                return hand


def _numbers(name: str) -> Iterator[int]:
    for block in count():
        for (number,) in iter_unpack("<I", shake_128(f"{name} {block}".encode()).digest(512)):
            yield number


def _is_playable(high: int, low: int) -> bool:
    top, bottom = high // 4, low // 4
    if top == bottom or bottom >= _TEN:
        return True
    if high % 4 == low % 4:
        return top >= _ACE - 1 or (top - bottom <= 3 and bottom >= 2)
    return (top == _ACE and bottom >= 6) or (top - bottom == 1 and bottom >= 5)


_PLAYABLE = [(high, low) for high in range(52) for low in range(high) if _is_playable(high, low)]
