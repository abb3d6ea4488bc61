"""What a page asks in order to lay cards on the table: read them, or deal them at random."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from runout import engine
from runout.cards import CARD_NAMES, CardText, card_text, read_cards
from runout.display import Record
from runout.engine.dealing import deal
from runout.errors import InputError
from runout.ranges import Range
from runout.reading.amounts import Reader, given
from runout.showdown.table import read_table, seat_players

_DEALS = 256  # to choose from by weight, as those of crowded ranges are not equally likely


@dataclass(frozen=True, slots=True)
class CardList(Record):
    """Cards in plain spelling, in the order written."""

    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Dealt(Record):
    """A table with its blanks filled."""

    players: tuple[str, ...]
    board: str


def list_cards(text: CardText) -> CardList:
    """Read any number of cards.

    >>> list_cards("a♠, 10H").cards
    ('As', 'Th')
    """
    return CardList(tuple(CARD_NAMES[card] for card in read_cards(text, "cards", "text")))


def deal_blanks(
    players: Sequence[str | Range | None],
    *,
    board: CardText = None,
    dead: CardText = None,
    board_size: int | str | None = None,
    seed: int | str | None = None,
) -> Dealt:
    """Give each blank seat two cards, and fill the board up to `board_size`. Every range keeps a hand.

    >>> "A" in deal_blanks(["AA", "AA", ""]).players[2]
    False
    """
    seated = seat_players(players)
    table = read_table([player if given(player) else "random" for player in seated], board, dead)
    size = Reader().whole(board_size, "board_size", 0, 5) if given(board_size) else 0
    if size in (1, 2):
        raise InputError(f"board size: a board has 0, 3, 4 or 5 cards, not {size}", "board_size")
    seed = engine.read_effort(seed=seed).seeded().seed or 0
    hands, boards, weights = deal(table.hands, table.board, table.dead, _DEALS, seed)
    if not len(weights):
        raise InputError("legal deals exist but are too rare to find; loosen the ranges", "players")
    chosen = int(weights.cumsum().searchsorted(0.5))  # the deals are in random order
    texts = [
        str(player) if given(player) else card_text(hand)
        for player, hand in zip(seated, hands[chosen], strict=True)
    ]
    return Dealt(tuple(texts), card_text(boards[chosen, : max(size, len(table.board))]))
