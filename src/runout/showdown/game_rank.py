"""Rank a hand in Omaha, hi-lo or short deck, or on two boards."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from runout.cards import CARD_NAMES, CardText, card_text, read_cards
from runout.display import Block, Cards, Line, Mark
from runout.engine.games import made_hand
from runout.errors import InputError
from runout.games import HOLDEM, OMAHA_SIZES, Game, read_game_and_size
from runout.reading.game_cards import read_boards
from runout.showdown.game_views import low_name
from runout.showdown.hand_rank import HandRank, category_of, hand_name


@dataclass(frozen=True, slots=True, repr=False, order=True)
class BoardRank(HandRank):
    """The best high on one board, by which hands of one game compare, and in hi-lo the best low."""

    game: str = field(compare=False)
    low: str | None = field(compare=False)  # such as "7-5-4-2-A"
    low_five: str | None = field(compare=False)
    low_value: int | None = field(compare=False)  # the better low is greater

    def _view(self) -> list[Block]:
        if self.low and self.low_five:
            return [*HandRank._view(self), Line([Mark(f"low {self.low}"), " (", Cards(self.low_five), ")"])]
        return [*HandRank._view(self), *([Line("no low")] if self.game == "omaha-hi-lo" else [])]


@dataclass(frozen=True, slots=True, repr=False, order=True)
class GameHandRank(BoardRank):
    """A hand's rank on the board, with its rank on any second board."""

    second_board: BoardRank | None = field(compare=False)

    def _view(self) -> list[Block]:
        if self.second_board is None:
            return BoardRank._view(self)
        return [
            Line("First board:"),
            *BoardRank._view(self),
            Line("Second board:"),
            *self.second_board._view(),
        ]


def game_rank(game: Game, hand: tuple[int, ...], board: tuple[int, ...]) -> GameHandRank:
    """Rank hole cards on a board of three to five cards."""
    return GameHandRank(*_fields(game, hand, board), None)


def _fields(
    game: Game, hand: tuple[int, ...], board: tuple[int, ...]
) -> tuple[int, str, str, str, str, str | None, str | None, int | None]:
    value, named, five, low, low_five = made_hand(game, hand, board)
    high = value, category_of(named), hand_name(named), card_text(five)
    return *high, game.name, low_name(low_five), card_text(low_five) or None, low or None


def read_and_rank(
    cards: CardText, board: CardText, name: object, second_board: CardText, trips_beat_straight: object
) -> GameHandRank | None:
    """Answer `rank`. Hold'em on one board, which has an evaluator of its own, gives None."""
    game, size = read_game_and_size(name, trips_beat_straight, None)
    first, second, _ = read_boards(game, board, None, second_board)
    if game == HOLDEM and second is None:
        return None
    hand = read_cards(cards, "cards")
    game.check_deck(hand, "cards", "cards")
    if not first and not game.is_omaha and second is None:
        if not 5 <= len(hand) <= 7:
            raise InputError(f"cards: a hand to rank has 5 to 7 cards, not {len(hand)}", "cards")
        hand, first = hand[:2], hand[2:]
    if not first:
        raise InputError(
            f"board: missing; in {game.title}, give the hole cards and the board apart (--board)", "board"
        )
    if len(hand) not in ((size,) if size else OMAHA_SIZES):
        raise InputError(
            f"cards: a hand in {game.title} has {size or '4, 5 or 6'} cards, not {len(hand)}", "cards"
        )
    for card in set(hand).intersection(first + (second or ())):
        raise InputError(f"card {CARD_NAMES[card]} is both in the hand and on the board", "cards")
    game = game._replace(hand_size=len(hand))
    ranked = game_rank(game, hand, first)
    return replace(ranked, second_board=BoardRank(*_fields(game, hand, second))) if second else ranked
