"""Read the players, the board and the dead cards, and check that they can all be on one table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, Union

from runout.cards import (
    CARD_NAMES,
    COMBO_NAMES,
    COMBOS,
    CardText,
    OtherCard,
    card_text,
    is_card,
    read_board,
    read_cards,
    spell_cards,
    tidy,
)
from runout.engine import Holding
from runout.errors import InputError, quote
from runout.showdown.notices import about

if TYPE_CHECKING:
    from runout.ranges import Range

Player: TypeAlias = Union[str, "Range", Iterable[str | OtherCard]]  # a hand can be listed card by card

MOST_PLAYERS = 10
_ONE_PLAYER = "; add an opponent, such as random for any two cards, or ask draws for one hand's outs"
_SEATS = tuple((f"player {seat + 1}", f"players.{seat}") for seat in range(MOST_PLAYERS))
_KNOWN_HANDS = dict(zip(COMBO_NAMES, COMBOS, strict=True))
_KNOWN_HANDS |= {name[2:] + name[:2]: cards[::-1] for name, cards in _KNOWN_HANDS.items()}
_TWO_CARDS = re.compile(
    r"[\s\[(]*((?:10|[2-9TJQKA])[cdhs])[\s,;]*((?:10|[2-9TJQKA])[cdhs])[\s\])]*", re.IGNORECASE | re.ASCII
)


class CardTable(NamedTuple):
    """A checked spot. `texts` are the hands as results show them."""

    texts: Sequence[str]
    hands: Sequence[Holding]
    board: tuple[int, ...]
    dead: tuple[int, ...]
    notices: tuple[str, ...]
    hole_cards: bytes = b""  # when every hand is known

    @property
    def boards(self) -> tuple[tuple[int, ...]]:
        return (self.board,)

    @property
    def seen(self) -> set[int]:
        """The board, the dead cards and the cards of known hands."""
        return {*self.board, *self.dead}.union(*(hand for hand in self.hands if isinstance(hand, tuple)))


def asks_other_game(
    game: object, second_board: object, run_twice: object, trips_beat_straight: object, cards: object
) -> bool:
    """Say whether any argument may ask for more than Hold'em on one board, which needs more modules."""
    is_holdem = type(game) is str and game == "holdem"
    return not (is_holdem and second_board is cards is None and run_twice is trips_beat_straight is False)


def read_table(
    players: Iterable[Player],
    board: CardText,
    dead: CardText,
    names: Sequence[tuple[str, str]] | None = None,
) -> CardTable:
    """Read a spot. `names` gives each seat's place in messages, and its field."""
    seated = players if type(players) is list and 2 <= len(players) <= MOST_PLAYERS else seat_players(players)
    board_cards, dead_cards = read_board(board, dead)
    return read_seats(seated, board_cards, dead_cards, names or _SEATS)


def read_seats(
    seated: Sequence[Player], board: tuple[int, ...], dead: tuple[int, ...], names: Sequence[tuple[str, str]]
) -> CardTable:
    """Read 2 to 10 players, beside a board and dead cards that have been checked."""
    texts: list[str] = []
    hands: list[Holding] = []
    notices: list[str] = []
    held: tuple[int, ...] = ()
    for player in seated:
        hand: Holding | None
        if type(player) is str and (hand := _KNOWN_HANDS.get(player)):
            text = player
        else:
            text, hand = _read_player(player, *names[len(hands)], notices)
        if isinstance(hand, tuple):
            held += hand
        texts.append(text)
        hands.append(hand)

    all_known = len(held) == 2 * len(hands)
    table = CardTable(texts, hands, board, dead, tuple(notices), bytes(held) if all_known else b"")
    known = held + board + dead
    gone = set(known)
    if len(gone) < len(known):
        refuse_repeated_card(table, names)
    if len(dead) + 2 * len(hands) + 5 > 52:
        _refuse_too_few_cards(table)
    if not all_known:
        _check_ranges(table, gone, names)
    return table


def seat_players(players: object, most: int = MOST_PLAYERS) -> list[Player]:
    """Return the players as a list, if there are 2 to `most`."""
    if (
        isinstance(players, str | bytes | Mapping | Set)
        or not isinstance(players, Iterable)
        or hasattr(players, "combos")
    ):
        raise InputError(
            f"players must be a list of hands or ranges, such as ['AsKs', 'QQ+'], not {_brief(players)}",
            "players",
        )
    try:
        seated = list(islice(players, 1000))
    except TypeError:  # a NumPy scalar array claims to be iterable
        seated = []
    if not 2 <= len(seated) <= most:
        count = len(seated) if len(seated) < 1000 else "1,000 or more"
        hint = _ONE_PLAYER if count == 1 else ""
        raise InputError(f"a hand needs 2 to {most} players, not {count}{hint}", "players")
    return seated


def _brief(value: object) -> str:
    return "one Range" if hasattr(value, "combos") else quote(value)


def _read_player(player: object, place: str, field: str, notices: list[str]) -> tuple[str, Holding]:
    if not isinstance(player, str) and not hasattr(player, "combos"):
        cards_given = spell_cards(player)
        if isinstance(cards_given, str) and len(cards_given.split()) == 2:
            player = card_text(read_cards(cards_given, place, field))
        elif (
            isinstance(cards_given, str)
            and 4 <= len(cards_given.split()) <= 6
            and all(map(is_card, cards_given.split()))
        ):
            raise InputError(
                f"{place}: a Hold'em hand has two cards; for Omaha, choose that game (--game omaha)", field
            )
    if isinstance(player, str) and len(player) < 40 and (match := _TWO_CARDS.fullmatch(tidy(player))):
        cards = read_cards(match[1], place, field) + read_cards(match[2], place, field)
        if cards[0] == cards[1]:
            raise InputError(f"{place}: card {CARD_NAMES[cards[0]]} appears twice in one hand", field)
        return card_text(cards), cards

    from runout.ranges import Range, read_weights  # loads NumPy, which known hands do without

    if isinstance(player, Range):
        text, weights, remarks = player.text, player.array, player.notices
    elif isinstance(player, str):
        text = " ".join(player.split())
        words = text.replace(",", " ").split(maxsplit=5)
        is_board = 3 <= len(words) <= 5 and all(map(is_card, words))
        try:
            weights, remarks = read_weights(player)
        except InputError as error:
            hint = "; a board goes with --board" if is_board else ""
            raise InputError(f"{place}: {error}{hint}", field) from None
        if is_board:
            omaha = ", and an Omaha hand needs --game omaha" if len(words) == 4 else ""
            remarks += (f"{quote(text)} is read as a range of two hands; a board goes with --board{omaha}",)
    else:
        raise InputError(
            f"{place}: write a hand or range as text, such as 'AsKs' or 'QQ+', not {quote(player)}", field
        )
    notices += about(field, (f"{place}: {remark}" for remark in remarks))
    (held,) = weights.nonzero()
    if len(held) == 0:
        raise InputError(f"{place}: the range is empty", field)
    return (COMBO_NAMES[held[0]], COMBOS[held[0]]) if len(held) == 1 else (text, weights)


def refuse_repeated_card(table: CardTable, names: Sequence[tuple[str, str]]) -> None:
    holders: dict[int, str] = {}
    for hand, (place, field) in zip(table.hands, names, strict=False):
        for card in hand if isinstance(hand, tuple) else ():
            name = CARD_NAMES[card]
            if card in table.board:
                raise InputError(f"card {name} is both in the hand of {place} and on the board", field)
            if card in table.dead:
                raise InputError(f"card {name} is both dead and in the hand of {place}", field)
            if card in holders:
                raise InputError(f"card {name} is held by two players: {holders[card]} and {place}", field)
            holders[card] = place


def _refuse_too_few_cards(table: CardTable) -> None:
    free = 52 - len(table.board) - len(table.dead)
    left, needed = free - 2 * len(table.hands), 5 - len(table.board)
    if left < 0:
        cause = f"{len(table.hands)} hands need {2 * len(table.hands)} and the deck has {free}"
    else:
        cause = f"{left} {'is' if left == 1 else 'are'} left in the deck and the board needs {needed}"
    raise InputError(f"too few cards after {len(table.dead)} dead cards: {cause}", "dead")


def _check_ranges(table: CardTable, gone: set[int], names: Sequence[tuple[str, str]]) -> None:
    for hand, (place, field) in zip(table.hands, names, strict=False):
        if not isinstance(hand, tuple) and not any(
            gone.isdisjoint(COMBOS[combo]) for combo in hand.nonzero()[0]
        ):
            raise InputError(f"every combo of {place} is blocked by known cards", field)
