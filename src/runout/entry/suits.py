"""Cards whose suits the player does not remember. They are given suits that make no flush."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from runout.cards import CARD_NAMES, RANKS, SUITS, CardText, read_cards, tidy
from runout.errors import InputError, quote

_RANK = "(?:10|[2-9TJQKA])"
_WITH_SUITS = re.compile(rf"(?:{_RANK}[cdhsx])+", re.IGNORECASE)
_CLASS = re.compile(rf"({_RANK}{{2}})([so]?)", re.IGNORECASE)
_RAINBOW = re.compile(rf"({_RANK}{{1,5}})(?:r|rainbow)?", re.IGNORECASE)
_SUIT_ORDER = (3, 2, 1, 0)  # links depend on it: spades, hearts, diamonds, clubs


class Recalled(NamedTuple):
    """Cards as they are remembered: each is a rank, and a suit or None."""

    cards: tuple[tuple[int, int | None], ...] = ()
    suited: bool = False

    @property
    def known(self) -> list[int]:
        return [4 * rank + suit for rank, suit in self.cards if suit is not None]


def recall_hand(cards: CardText, field: str) -> Recalled:
    """Read a hand such as AsKd, AsKx, AKs, AKo or 99."""
    if match := _CLASS.fullmatch(_squeezed(cards)):
        ranks, is_suited = _without_suits(match[1]), match[2].lower() == "s"
        is_pair = ranks[0] == ranks[1]
        if is_suited if is_pair else not match[2]:
            fix = "a pair is never suited" if is_pair else "add s for suited, or o for offsuit"
            raise InputError(f"{field}: cannot read {quote(cards)}; {fix}", field)
        return Recalled(ranks, is_suited)
    return _recall(cards, field)


def recall_board(cards: str, field: str) -> Recalled:
    """Read cards such as Kh7h2c, Kh7h2x, K72r or 3."""
    match = _RAINBOW.fullmatch(_squeezed(cards))
    return Recalled(_without_suits(match[1])) if match else _recall(cards, field)


def _squeezed(cards: CardText) -> str:
    return re.sub(r"[\s-]", "", tidy(cards)) if isinstance(cards, str) else ""


def _without_suits(ranks: str) -> tuple[tuple[int, None], ...]:
    return tuple([(RANKS.index(rank), None) for rank in ranks.upper().replace("10", "T")])


def _recall(cards: CardText, field: str) -> Recalled:
    text = _squeezed(cards).lower().replace("10", "t")
    if "x" not in text or not _WITH_SUITS.fullmatch(text):
        return Recalled(tuple([divmod(card, 4) for card in read_cards(cards, field)]))
    pairs = [*zip(text[::2].upper(), text[1::2], strict=True)]
    read_cards([rank + suit for rank, suit in pairs if suit != "x"], field)  # refuses a card given twice
    return Recalled(
        tuple([(RANKS.index(rank), None if suit == "x" else SUITS.index(suit)) for rank, suit in pairs])
    )


class Suits:
    """Fills in suits, in the order that the cards are dealt, and clear of every card that is named later."""

    def __init__(self, own: Recalled, shown: Iterable[Recalled], board: Iterable[Recalled]) -> None:
        self._held = [card for hand in (own, *shown) for card in hand.known]
        self._board = [card for street in board for card in street.known]
        self.filled: set[int] = set()
        self.own = self.hand(own)

    def hand(self, hand: Recalled) -> tuple[int, ...]:
        if not hand.suited:
            return self._fill(hand, self._held, hand.known, self._board)
        ranks, taken = [rank for rank, _ in hand.cards], {*self._held, *self._board}
        suit = min(
            _SUIT_ORDER,
            key=lambda suit: (any(4 * rank + suit in taken for rank in ranks), _count(suit, self._board)),
        )
        cards = tuple([4 * rank + suit for rank in ranks])
        self._held += cards
        self.filled.update(cards)
        return cards

    def board(self, street: Recalled) -> tuple[int, ...]:
        return self._fill(street, self._board, self._board.copy(), self.own)

    def _fill(
        self, recalled: Recalled, place: list[int], beside: list[int], others: Sequence[int]
    ) -> tuple[int, ...]:
        """Each card takes the free suit that is rarest `beside` it, and then among the `others`."""
        cards = []
        for rank, suit in recalled.cards:
            if suit is None:
                taken = {*self._held, *self._board}
                costs = {
                    card: (card in beside, card in taken, _count(card % 4, beside), _count(card % 4, others))
                    for card in (4 * rank + each for each in _SUIT_ORDER)
                }
                card = min(costs, key=costs.__getitem__)
                place.append(card)
                beside.append(card)
                self.filled.update({card} - taken)
            else:
                card = 4 * rank + suit
            cards.append(card)
        return tuple(cards)


def _count(suit: int, cards: Iterable[int]) -> int:
    return sum(card % 4 == suit for card in cards)


def as_recalled(cards: Iterable[int], filled: Collection[int]) -> str:
    """Write cards, with x for each suit that was filled in."""
    return "".join(f"{RANKS[card // 4]}x" if card in filled else CARD_NAMES[card] for card in cards)
