"""Read the boards and the known hands of any game."""

from __future__ import annotations

import re

from runout.cards import CARD_NAMES, CardText, is_card, read_board, read_cards, spell_cards, tidy
from runout.errors import InputError
from runout.games import OMAHA_SIZES, Game
from runout.reading.switches import read_switch

_PLAIN_CARDS = re.compile(r"(?:[2-9TJQKA][cdhs]){2,6}")
SPACED_CARDS = re.compile(r"[\s\[(]*(?:(?:10|[2-9TJQKA])[cdhs]\s*)+[\s\])]*", re.IGNORECASE | re.ASCII)


def read_boards(
    game: Game, board: CardText, dead: CardText, second_board: CardText, run_twice: object = False
) -> tuple[tuple[int, ...], tuple[int, ...] | None, tuple[int, ...]]:
    """Return the board, the second board if there is one, and the dead cards."""
    first, out = read_board(board, dead)
    return first, read_second_board(game, first, out, second_board, run_twice), out


def read_second_board(
    game: Game, first: tuple[int, ...], out: tuple[int, ...], second_board: CardText, run_twice: object
) -> tuple[int, ...] | None:
    """Finish `read_boards`, for a board and dead cards that have been read."""
    game.check_deck(first, "board", "board")
    game.check_deck(out, "dead cards", "dead")
    second = () if second_board is None else read_cards(second_board, "second board", "second_board")
    if run_twice is not False and run_twice is not None and read_switch(run_twice, "run_twice"):
        if not second and len(first) == 5:
            raise InputError(
                "run twice: the board is finished; give the other run as a second board (--second-board)",
                "run_twice",
            )
        second = second or first
    elif not second:
        return None
    if len(second) not in (0, 3, 4, 5):
        raise InputError(f"second board: a board has 3, 4 or 5 cards, not {len(second)}", "second_board")
    game.check_deck(second, "second board", "second_board")
    both = set(first) & set(second)
    if both and not (len(both) >= 3 and both == set(first[: len(both)]) == set(second[: len(both)])):
        raise InputError(
            f"card {CARD_NAMES[max(both)]} is on both boards; they can share only a whole flop, "
            "or a flop and turn, as when a hand is run twice",
            "second_board",
        )
    for card in set(second).intersection(out):
        raise InputError(f"card {CARD_NAMES[card]} is both dead and on the second board", "dead")
    return second


def read_known_hand(player: object, game: Game, place: str, field: str) -> tuple[int, ...] | None:
    """Return a hand that is written card by card, or None for what can only be a range."""
    if not (type(player) is str and _PLAIN_CARDS.fullmatch(player)):
        player = None if hasattr(player, "combos") else spell_cards(player)
        if not isinstance(player, str) or len(player) > 200:
            return None
        listed = re.split("[,;]", tidy(player).strip(" ()"))
        if not (SPACED_CARDS.fullmatch(tidy(player)) or all(map(is_card, listed))):
            return None
    words = player.split()
    if not game.is_omaha and len(words) > 1 and not any(map(is_card, words)):
        return None  # such as "AsKs AhKh"
    hand = read_cards(player, place, field)
    game.check_deck(hand, place, field)
    if len(hand) in (OMAHA_SIZES if game.is_omaha else (2,)):
        return hand
    if game.is_omaha and len(hand) > OMAHA_SIZES[-1]:
        raise InputError(
            f"{place}: an Omaha hand has 4, 5 or 6 cards, not {len(hand)}; put a comma between hands", field
        )
    return None
