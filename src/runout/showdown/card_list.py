"""Read the cards that a page is to draw."""

from __future__ import annotations

from dataclasses import dataclass

from runout.cards import CARD_NAMES, CardText, read_cards
from runout.display import Record


@dataclass(frozen=True, slots=True)
class CardList(Record):
    """Cards in plain spelling, in the order written."""

    cards: tuple[str, ...]


def list_cards(text: CardText) -> CardList:
    """Read any number of cards.

    >>> list_cards("a♠, 10H").cards
    ('As', 'Th')
    """
    return CardList(tuple(CARD_NAMES[card] for card in read_cards(text, "cards", "text")))
