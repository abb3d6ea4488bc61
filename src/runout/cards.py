"""Cards and two-card combos as integers, and the reader of card text.

A card is 4 × rank + suit, from 0 (2c) to 51 (As). Combos are numbered 2d2c, 2h2c, 2h2d, 2s2c... AsAh.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, Protocol, TypeAlias, runtime_checkable

from runout.errors import InputError, quote

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
CARD_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
COMBOS = tuple((high, low) for high in range(52) for low in range(high))
COMBO_NAMES = tuple(CARD_NAMES[high] + CARD_NAMES[low] for high, low in COMBOS)


@runtime_checkable
class OtherCard(Protocol):
    """A card from another library, such as PokerKit's, whose rank and suit are letters."""

    @property
    def rank(self) -> str: ...
    @property
    def suit(self) -> str: ...


CardText: TypeAlias = str | OtherCard | Iterable[str | OtherCard] | None

_LONGEST_TEXT = 2000
_CARD_BY_LETTERS = {rank: {suit: CARD_NAMES.index(rank + suit) for suit in SUITS} for rank in RANKS}
_PLAIN_CHARACTERS = str.maketrans(
    {
        **dict(zip(SUIT_SYMBOLS + "♧♢♡♤❤", SUITS + SUITS + "h", strict=True)),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " "),
        # Emoji selectors, the byte-order mark and zero-width marks come along with a paste.
        **dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060"),
        **{chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    }
)
_SEPARATORS = re.compile(r"""[\s,;|/\[\](){}'"‘’“”-]+""")
_CARD = re.compile(r"(10|[2-9TJQKA])([cdhs])", re.IGNORECASE | re.ASCII)


def tidy(text: str) -> str:
    """Spell suit symbols as letters, and typographic dashes and spaces as plain ones."""
    return text if text.isascii() else text.translate(_PLAIN_CHARACTERS)


def is_card(text: str) -> bool:
    """Return whether text is one card, as in a list such as "As, Ks" that was split at its spaces."""
    return _CARD.fullmatch(tidy(text).strip(" ,;[]")) is not None


def combo_index(first: int, second: int) -> int:
    """Return the number, 0 to 1325, of two different cards in either order."""
    high, low = (first, second) if first > second else (second, first)
    return high * (high - 1) // 2 + low


def card_mask(cards: Iterable[int]) -> int:
    """Return different cards as one bit each."""
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def card_text(cards: Iterable[int]) -> str:
    """Write cards as in "AsKs"."""
    text = ""
    for card in cards:
        text += CARD_NAMES[card]
    return text


def read_cards(text: CardText, place: str, field: str | None = None) -> tuple[int, ...]:
    """Read different cards, in the order given. `place` opens any error message.

    >>> card_text(read_cards("a♠, 10H", "board"))
    'AsTh'
    """
    cards: list[int] = []
    if type(text) is str and len(text) <= _LONGEST_TEXT:
        letters = iter(text)
        try:
            for rank in letters:
                cards.append(_CARD_BY_LETTERS[rank][next(letters)])
        except (KeyError, StopIteration):
            cards = _read_loosely(text, place, field or place)
    elif text is not None:
        cards = _read_loosely(text, place, field or place)
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise InputError(f"{place}: card {CARD_NAMES[twice]} appears twice", field or place)
    return tuple(cards)


def spell_cards(cards: object) -> object:
    """Return listed cards, or another library's, as text. Anything else comes back as it is."""
    if isinstance(cards, str | bytes | Mapping):
        return cards
    if isinstance(cards, OtherCard):
        return f"{cards.rank}{cards.suit}"
    with suppress(TypeError):  # not iterable, or not of cards
        listed: Any = cards
        return " ".join(
            f"{card.rank}{card.suit}" if isinstance(card, OtherCard) else card
            for card in islice(listed, _LONGEST_TEXT)
        )
    return cards


def _read_loosely(text: object, place: str, field: str) -> list[int]:
    text = spell_cards(text)
    if not isinstance(text, str):
        raise InputError(f"{place}: write cards as text, such as 'AsKs', not {quote(text)}", field)
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"{place}: {len(text):,} characters is too long for a list of cards", field)
    return [card for word in _SEPARATORS.split(tidy(text)) for card in _read_word(word, place, field)]


def _read_word(word: str, place: str, field: str) -> Iterable[int]:
    at = 0
    while at < len(word):
        match = _CARD.match(word, at)
        if not match:
            where = f" in {quote(word)}" if at else ""
            raise InputError(
                f"{place}: cannot read {quote(word[at:])}{where}; "
                "a card is a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), such as As",
                field,
            )
        yield _CARD_BY_LETTERS[match[1].replace("10", "T").upper()][match[2].lower()]
        at = match.end()


def read_board(board: CardText, dead: CardText = None) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Read a board of 0, 3, 4 or 5 cards, and dead cards that are not on it."""
    return check_board(() if board is None else read_cards(board, "board"), dead)


def check_board(board_cards: tuple[int, ...], dead: CardText) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Finish `read_board` for a board of different cards that has been read."""
    if len(board_cards) not in (0, 3, 4, 5):
        raise InputError(f"board: a board has 0, 3, 4 or 5 cards, not {len(board_cards)}", "board")
    dead_cards = () if dead is None else read_cards(dead, "dead cards", "dead")
    for card in dead_cards:
        if card in board_cards:
            raise InputError(f"card {CARD_NAMES[card]} is both dead and on the board", "dead")
    return board_cards, dead_cards
