"""The figures of many hands, packed side by side, so that a report adds up arrays and reads no hand.

All of this can be made again from the hands' text. Raise `EDITION` when the packing, a statistic or a
site's reader changes: a database then reads its hands again when it is next opened.
"""

from __future__ import annotations

import json
import struct
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from runout.history.hand import Hand, Unreadable
from runout.history.tournament_number import tournament_number
from runout.tracker.hand.heroes import ScreenNames, find_hero, screen_name
from runout.tracker.hand.positions import POSITIONS, hand_positions
from runout.tracker.hand.reviewing import nets, rake_paid
from runout.tracker.hand.statistics import ALL_IN, RAKED, Counts
from runout.tracker.hand.winnings import all_in_expectation
from runout.tracker.sources.copies import KEY_BYTES, Found

Item = TypeVar("Item")

EDITION = 12
BLOCK_HANDS = 2000
NO_CARD = 255
NO_HERO = 255

# Each field's name and its code for `struct`, which NumPy reads too. Amounts are as in `history.money`.
HAND_FIELDS = (
    ("key", f"{KEY_BYTES}s"),
    ("time", "q"),  # the digits of 2024-12-31 23:59:59, or 0
    ("tournament", "q"),  # its number at the site, or 0
    ("pot", "q"),
    ("pot_type", "B"),
    ("special", "B"),  # a bit for each of `SPECIAL_POTS`
    ("board", "5s"),
    ("players", "B"),  # who were dealt in, and so have seats and names here
    ("hero", "B"),  # which of them
)
SEAT_FIELDS = (
    ("net", "q"),
    ("adjusted_net", "q"),
    ("rake_paid", "q"),
    ("stack", "q"),  # as the hand began, or 0 if it is not known
    ("depth", "f"),  # the effective stack then, in big blinds, or 0
    ("opportunities", "I"),  # none at all where there is no hero
    ("made", "I"),
    ("bets", "H"),
    ("actions", "H"),
    ("position", "B"),
    ("first_card", "B"),
    ("second_card", "B"),
    ("more_cards", "4s"),  # the rest of an Omaha hand
    ("face_up", "?"),  # the cards would be known however the hand had gone
    ("own_history", "?"),  # a copy of the hand is this player's
)
_HAND = struct.Struct("<" + "".join(code for _, code in HAND_FIELDS))
_SEAT = struct.Struct("<" + "".join(code for _, code in SEAT_FIELDS))
_GAME = struct.Struct("<I")
_PLAYER = struct.Struct("<H")
PLAY_BYTES = _GAME.size + _HAND.size + _SEAT.size
_NO_MORE_CARDS = bytes([NO_CARD] * 4)
_DIGITS = str.maketrans("", "", "-T:")
_POSITION_NUMBERS = {name: at for at, name in enumerate(POSITIONS)}
_WHOEVER_IS_DEALT = ScreenNames()


class SiteGame(NamedTuple):
    """What many hands have in common."""

    site: str
    currency: str
    small_blind: int
    big_blind: int
    hero: str | None
    anonymous: bool  # the opponents' names mean nothing beyond one hand
    game: str = "holdem"  # as `Game.code` gives it


class Figures(NamedTuple):
    """One hand's part of a block."""

    key: bytes
    id: str | None
    game: SiteGame
    play: bytes  # the hand's fields, and then the hero's seat
    seats: bytes
    names: list[str]


class Block(NamedTuple):
    """Some hands. Most reports need only the first two parts, and leave the others empty."""

    games: bytes  # JSON
    plays: bytes  # for each hand: its place in `games`, and its `play`
    seats: bytes = b""  # every seat's fields, and then every seat's place in `names`
    names: bytes = b""  # JSON
    ids: bytes = b""  # JSON

    def split_seats(self) -> tuple[memoryview, memoryview]:
        """Return the two parts of `seats`."""
        end = len(self.seats) // (_SEAT.size + _PLAYER.size) * _SEAT.size
        return memoryview(self.seats)[:end], memoryview(self.seats)[end:]


def make_figures(found: Found) -> Figures:
    """Work out a hand's figures, for every player in it."""
    try:
        return _figures(found.hand, found.key, tournament_number(found.hand, found.text.text))
    except struct.error:
        raise Unreadable("an amount is over the limit of 9,000,000,000,000") from None


def _figures(hand: Hand, key: bytes, tournament: int) -> Figures:
    header, positions, expected = hand.header, hand_positions(hand), all_in_expectation(hand)
    counts, hero = Counts(hand, positions), find_hero(hand, _WHOEVER_IS_DEALT)
    players = sorted(positions)
    all_face_up = len(players) > len(hand.live) and all(hand.cards[at] for at in players)
    second_stack = sorted([0, *(hand.stacks[at] for at in players)])[-2]
    rakes = {at: rake_paid(hand, at) for at in players}
    seats = [
        _SEAT.pack(
            *nets(hand, at, expected),
            rakes[at],
            hand.stacks[at] if hand.stacks[at] < 2**63 else 0,
            _depth(hand, at, second_stack),
            counts.opportunities[at],
            counts.made[at] | (ALL_IN if at in expected else 0) | (RAKED if rakes[at] else 0),
            counts.bets[at],
            counts.actions[at],
            _POSITION_NUMBERS[positions[at]],
            *_card_fields(hand.cards[at]),
            at == hand.hero or at in hand.also_dealt or all_face_up,
            at == hero or at in hand.also_dealt,
        )
        for at in players
    ]
    names = [screen_name(hand.header.site, hand.names[at], at == hero) for at in players]
    place = players.index(hero) if hero is not None and hero in positions else NO_HERO
    time = int((header.time or "0")[:19].translate(_DIGITS))
    board = bytes(hand.boards[0]).ljust(5, bytes([NO_CARD]))
    play = _HAND.pack(
        key, time, tournament, hand.pot, counts.pot_type, counts.special, board, len(players), place
    )
    name, seat = (None, bytes(_SEAT.size)) if place == NO_HERO else (names[place], seats[place])
    game = SiteGame(
        header.site,
        header.currency,
        header.small_blind,
        header.big_blind,
        name,
        hand.anonymous,
        hand.game.code,
    )
    return Figures(key, header.id, game, play + seat, b"".join(seats), names)


def _depth(hand: Hand, player: int, most: int) -> float:
    """Return a player's effective stack in big blinds. `most` is the second largest stack at the table."""
    effective = min(hand.stacks[player], most)
    return effective / hand.header.big_blind if hand.stacks[player] < 2**63 else 0


def _card_fields(cards: tuple[int, ...] | None) -> tuple[int, int, bytes]:
    if cards is None:
        return NO_CARD, NO_CARD, _NO_MORE_CARDS
    return cards[0], cards[1], (bytes(cards[2:]) + _NO_MORE_CARDS)[:4]


def cards_in(seat: Mapping[str, Any]) -> list[int]:
    """Return the cards in a seat's fields, as far as they are known."""
    return [
        card for card in (seat["first_card"], seat["second_card"], *seat["more_cards"]) if card != NO_CARD
    ]


def with_key(hand: Figures, key: bytes) -> Figures:
    return hand._replace(key=key, play=key + hand.play[KEY_BYTES:])


def with_hero(hand: Figures, remembered: Sequence[ScreenNames]) -> Figures:
    """Make a remembered name the hero, unless the hand is clearly another's history. The last name wins."""
    if not remembered:
        return hand

    def seat(place: int) -> bytes:
        return hand.seats[place * _SEAT.size : (place + 1) * _SEAT.size]

    def is_own_history(place: int) -> bool:
        return place != NO_HERO and bool(_SEAT.unpack(seat(place))[-1])

    *fields, first = _HAND.unpack_from(hand.play)
    hero = first
    for names in remembered:
        ranked = [(rank, place) for place, name in enumerate(hand.names) if (rank := names.rank(name))]
        if ranked and (is_own_history(min(ranked)[1]) or not is_own_history(hero)):
            hero = min(ranked)[1]
    if hero == first:
        return hand
    game = hand.game._replace(hero=hand.names[hero])
    return hand._replace(game=game, play=_HAND.pack(*fields, hero) + seat(hero))


def remembered_hero(found: Found, heroes: Sequence[ScreenNames]) -> str | None:
    """Return the hero that a remembered name gives this hand, or None if the names change nothing."""
    if not heroes:
        return None
    figures = make_figures(found)
    named = with_hero(figures, heroes)
    return None if named == figures else named.game.hero


def in_blocks(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Yield as many items at a time as a block holds."""
    rest = iter(items)
    while some := list(islice(rest, BLOCK_HANDS)):
        yield some


def pack(hands: Sequence[Figures]) -> Block:
    """Put hands in a block."""
    games: dict[SiteGame, int] = {}
    plays = b"".join([_GAME.pack(games.setdefault(hand.game, len(games))) + hand.play for hand in hands])
    names: dict[str, int] = {}
    players = [_PLAYER.pack(names.setdefault(name, len(names))) for hand in hands for name in hand.names]
    return Block(
        _json([*games]),
        plays,
        b"".join([hand.seats for hand in hands] + players),
        _json([*names]),
        _json([hand.id for hand in hands]),
    )


def unpack(block: Block) -> Iterator[Figures]:
    """Yield the hands in a whole block."""
    games, known = [SiteGame(*game) for game in json.loads(block.games)], json.loads(block.names)
    all_seats, places = block.split_seats()
    names = [known[place] for (place,) in _PLAYER.iter_unpack(places)]
    plays = struct.iter_unpack(f"{_GAME.format}{_HAND.size + _SEAT.size}s", block.plays)
    end = 0
    for id, (game, play) in zip(json.loads(block.ids), plays, strict=True):
        key, *_, players, _ = _HAND.unpack_from(play)
        start, end = end, end + players
        seats = bytes(all_seats[start * _SEAT.size : end * _SEAT.size])
        yield Figures(key, id, games[game], play, seats, names[start:end])


def without(block: Block, keys: Container[bytes]) -> Block:
    """Return a block less these hands."""
    return pack([hand for hand in unpack(block) if hand.key not in keys])


def _json(values: list[SiteGame] | list[str] | list[str | None]) -> bytes:
    return json.dumps(values, separators=(",", ":")).encode()
