"""The games: each says its deck, its hand size, its ranking and how its pot is split."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from runout.cards import CARD_NAMES
from runout.errors import InputError, quote

OMAHA_SIZES = (4, 5, 6)
_LOWEST_SIX = CARD_NAMES.index("6c")
_MOST_HOLDEM_PLAYERS = 10
_TITLES = {"holdem": "Hold'em", "omaha": "Omaha", "omaha-hi-lo": "Omaha hi-lo", "short-deck": "short deck"}
_SIZE_TITLES = {5: "five-card ", 6: "six-card "}
# Names as players write them, without spaces or punctuation.
_OMAHA = re.compile(
    r"(?:([456])cards?)?(?:[pnf]lo|omaha|o(?=8))([456])?(?:cards?)?"
    r"((?:hi(?:gh)?low?|hl)(?:split)?(?:8|8orbetter)?|8|8orbetter)?(?:high|hi)?"
)
_LIMIT = re.compile(
    r"(?:no|pot|fixed)?limit|^[npf]l(?=omaha|holdem|short|six|[456])"
)  # no matter at showdown
_SIZE_WORDS = {"fourcard": "4card", "fivecard": "5card", "sixcard": "6card"}
_HOLDEM = re.compile(r"(?:texas)?holdem|nlhe?")
_SHORT_DECK = re.compile(r"(?:shortdeck|6\+|sixplus)(?:holdem)?")


class Game(NamedTuple):
    """A game's rules at showdown."""

    name: str  # holdem, omaha, omaha-hi-lo or short-deck
    hand_size: int
    trips_beat_straight: bool = False  # in short deck

    @property
    def is_omaha(self) -> bool:
        """Whether a hand plays exactly two of its cards."""
        return self.hand_size > 2

    @property
    def has_low(self) -> bool:
        """Whether the best low, eight or under, takes half of the pot."""
        return self.name == "omaha-hi-lo"

    @property
    def deck(self) -> range:
        return range(_LOWEST_SIX if self.name == "short-deck" else 0, len(CARD_NAMES))

    @property
    def title(self) -> str:
        """The name in a sentence, such as "five-card Omaha"."""
        return _SIZE_TITLES.get(self.hand_size, "") + _TITLES[self.name]

    @property
    def code(self) -> str:
        """The name with the hand size, as `--game` takes it, such as omaha5-hi-lo."""
        return self.name.replace("omaha", f"omaha{self.hand_size}") if self.hand_size > 4 else self.name

    def sized(self, hand_size: int) -> Game:
        """Return this Omaha game with another number of hole cards."""
        return Game(self.name, hand_size)

    def most_players(self, boards: int = 1) -> int:
        """Return how many players the deck can deal to, beside whole boards."""
        most = (len(self.deck) - 5 * boards) // self.hand_size
        return min(most, _MOST_HOLDEM_PLAYERS) if self.name == "holdem" else most

    def check_deck(self, cards: Iterable[int], place: str, field: str) -> None:
        """Refuse a card that this game does not have."""
        for card in cards if self.name == "short-deck" else ():
            if card < _LOWEST_SIX:
                raise InputError(
                    f"{place}: there is no {CARD_NAMES[card]} in short deck, whose cards run from 6 to A",
                    field,
                )


HOLDEM = Game("holdem", 2)
OMAHA = Game("omaha", 4)
OMAHA_HI_LO = Game("omaha-hi-lo", 4)
SHORT_DECK = Game("short-deck", 2)
_BY_NAME = {game.name: game for game in (HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK)}


def read_game(game: object, trips_beat_straight: object = False, cards: object = None) -> Game:
    """Read a game. An Omaha hand has four cards, unless the name or `cards` says otherwise.

    >>> read_game("PLO5").title, read_game("plo8").title
    ('five-card Omaha', 'Omaha hi-lo')
    """
    return read_game_and_size(game, trips_beat_straight, cards)[0]


def read_game_and_size(game: object, trips_beat_straight: object, cards: object) -> tuple[Game, int | None]:
    """Read a game, and the size of its hands if that is not left for the hands to show."""
    named, size = _read_name(game)
    if cards is not None and not (isinstance(cards, str) and cards == ""):
        written = (
            cards.strip() if isinstance(cards, str) else quote(cards) if type(cards) is int else str(cards)
        )
        sizes = OMAHA_SIZES if named.is_omaha and not size else (named.hand_size,)
        size = next((each for each in sizes if written in (f"{each}", f"{each}.0")), None)
        if size is None:
            allowed = "4, 5 or 6" if len(sizes) > 1 else sizes[0]
            hint = "" if named.is_omaha else "; for Omaha, add --game omaha"
            raise InputError(
                f"cards: a hand in {named.title} has {allowed} cards, not {quote(cards)}{hint}", "cards"
            )
        named = named._replace(hand_size=size)
    if trips_beat_straight is not False and trips_beat_straight is not None:
        if type(trips_beat_straight).__name__ not in ("bool", "bool_"):  # NumPy's too
            raise InputError(
                f"trips beat straight: must be true or false, not {quote(trips_beat_straight)}",
                "trips_beat_straight",
            )
        if trips_beat_straight and named.name != "short-deck":
            raise InputError(
                f"trips can beat a straight only in short deck, not in {named.title}; "
                "choose short deck (--game short-deck)",
                "trips_beat_straight",
            )
        named = named._replace(trips_beat_straight=bool(trips_beat_straight))
    return named, size if named.is_omaha else 2


def _read_name(game: object) -> tuple[Game, int | None]:
    if isinstance(game, str):
        if game in _BY_NAME:
            return _BY_NAME[game], None
        word = re.sub(r"[\s'’/_-]", "", game[:60].lower())
        word = _LIMIT.sub("", word) or word
        for spelled, size_word in _SIZE_WORDS.items():
            word = word.replace(spelled, size_word)
        if not word or _HOLDEM.fullmatch(word):
            return HOLDEM, None
        if _SHORT_DECK.fullmatch(word):
            return SHORT_DECK, None
        if word == "bigo":
            return OMAHA_HI_LO.sized(5), 5
        if (match := _OMAHA.fullmatch(word)) and not (match[1] and match[2]):
            size = int(match[1] or match[2] or 0)
            return (OMAHA_HI_LO if match[3] else OMAHA).sized(size or 4), size or None
    elif game is None:
        return HOLDEM, None
    elif isinstance(game, Game):
        return game, game.hand_size
    raise InputError(f"game must be holdem, omaha, omaha-hi-lo or short-deck, not {quote(game)}", "game")
