"""Deal the cards that a table lacks, at random."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from runout import engine
from runout.cards import CardText, card_text
from runout.display import Record
from runout.engine.dealing import deal
from runout.engine.game_endings import deal_game
from runout.errors import InputError
from runout.games import read_game
from runout.ranges import Range
from runout.reading.amounts import Reader, given
from runout.showdown.game_table import GameTable, read_other_table
from runout.showdown.table import MOST_PLAYERS, read_table, seat_players

_TOO_RARE = "legal deals exist but are too rare to find; loosen the ranges"
_DEALS = 256  # to choose from by weight, as those of crowded ranges are not equally likely


@dataclass(frozen=True, slots=True)
class Dealt(Record):
    """A table with its blanks filled."""

    players: tuple[str, ...]
    board: str


@dataclass(frozen=True, slots=True)
class GameDealt(Dealt):
    """The same in another game, or with a second board."""

    second_board: str | None


def deal_blanks(
    players: Sequence[str | Range | None],
    *,
    board: CardText = None,
    dead: CardText = None,
    board_size: int | str | None = None,
    seed: int | str | None = None,
    game: str = "holdem",
    second_board: CardText = None,
    run_twice: bool = False,
    cards: int | str | None = None,
) -> Dealt:
    """Give each blank seat a hand, and fill each board up to `board_size`. Every range keeps a hand.

    >>> "A" in deal_blanks(["AA", "AA", ""]).players[2]
    False
    """
    seated = seat_players(players, max(MOST_PLAYERS, read_game(game).most_players()))
    filled = [player if given(player) else "random" for player in seated]
    other = read_other_table(filled, board, dead, game, second_board, run_twice, False, cards)
    table = other or read_table(filled, board, dead)
    size = Reader().whole(board_size, "board_size", 0, 5) if given(board_size) else 0
    if size in (1, 2):
        raise InputError(f"board size: a board has 0, 3, 4 or 5 cards, not {size}", "board_size")
    seed = engine.read_effort(seed=seed).seeded().seed or 0
    if isinstance(table, GameTable):
        return _deal_game(table, seated, size, seed)
    hands, boards, weights = deal(table.hands, table.board, table.dead, _DEALS, seed)
    if not len(weights):
        raise InputError(_TOO_RARE, "players")
    chosen = int(weights.cumsum().searchsorted(0.5))  # the deals are in random order
    texts = [
        str(player) if given(player) else card_text(hand)
        for player, hand in zip(seated, hands[chosen], strict=True)
    ]
    return Dealt(tuple(texts), card_text(boards[chosen, : max(size, len(table.board))]))


def _deal_game(table: GameTable, seated: Sequence[object], size: int, seed: int) -> GameDealt:
    deals = deal_game(
        table.game, table.hands, table.board, table.second_board, table.dead, 1, engine.Effort(seed=seed)
    )
    if not len(deals.hands):
        raise engine.NoDeal

    def listed(cards: int) -> list[int]:
        return [card for card in reversed(table.game.deck) if cards >> card & 1]

    texts = [
        str(player) if given(player) else card_text(listed(hand))
        for player, hand in zip(seated, deals.hands[0].tolist(), strict=True)
    ]
    boards, random = [], Random(seed)
    for known, whole in zip(table.boards, deals.boards[0].tolist(), strict=True):
        new = [card for card in listed(whole) if card not in known]
        boards.append(card_text([*known, *random.sample(new, max(size - len(known), 0))]))
    return GameDealt(tuple(texts), boards[0], boards[1] if len(boards) == 2 else None)
