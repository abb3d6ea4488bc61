"""One hand, the same whichever site wrote it. Amounts are integers: see `money`."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from runout.betting.action import Verb
from runout.betting.rake import Rake
from runout.betting.street import Street
from runout.games import HOLDEM, Game

TOURNAMENT_CHIPS = "tournament chips"
CHIPS = "chips"  # of a kind that the history does not give
PLAY_MONEY = "play money"
NOBODY = -1  # the player of a step that the dealer or the site takes


class Unreadable(Exception):
    """A hand, or a file of a known format, that must be skipped. The message is the reason."""


class Header(NamedTuple):
    """What a history says before the seats. Blinds are 0 where it does not state them."""

    site: str
    id: str | None
    time: str | None
    currency: str
    small_blind: int
    big_blind: int
    button: int | None
    no_limit: bool = True  # and so neither pot-limit nor fixed-limit
    anonymous: bool = False  # the opponents' names mean nothing beyond this hand
    format: str | None = None  # of a hand that is in an open format, and names its own site
    game: Game = HOLDEM


class Ending(StrEnum):
    """The steps that follow the betting."""

    SHOW = "show"
    WIN = "win"
    CASH_OUT = "cash out"


class Event(NamedTuple):
    """One thing that happens in a hand. `total`, `pot` and `stack` are as they stand after it."""

    street: Street
    player: int
    action: Verb | Ending
    amount: int  # chips moved now
    total: int  # the player's bet on this street
    pot: int
    stack: int


class Hand(NamedTuple):
    """A replayed hand. Each list has an entry for every seated player, and a player is a place in them."""

    header: Header
    names: list[str]
    seats: list[int]
    stacks: list[int]  # at the start
    cards: list[tuple[int, ...] | None]
    put_in: list[int]  # without uncalled bets
    won: list[int]  # from the pot, after rake
    cashed_out: list[
        int
    ]  # paid outside the pot: cash-outs, insurance, bonuses and side bets. It may be negative
    live: list[int]  # the players still in at the end
    hero: int | None  # the player whose history it is
    events: list[Event]
    boards: list[tuple[int, ...]]
    last_street: Street  # of the last action
    pot: int
    rake: int
    fees: int
    # Where the history gives no result, `won` is all zeros, and the best of these players' hands win.
    claimants: list[int] | None
    notices: list[str]
    dead_antes: bool = False  # a player who could not pay the whole ante still plays for all of them
    bounties: tuple[int | None, ...] = ()  # money on each head; empty if the seats name none
    also_dealt: tuple[int, ...] = ()  # others whose own history of the hand was merged into this one
    unfinished: bool = False  # it stops after the hero's fold: nobody has won, and `live` may be yet to act
    stated_rake: Rake | None = None  # where the history gives the rule; the cap is in big blinds

    @property
    def anonymous(self) -> bool:
        """Whether the opponents' names mean nothing beyond this hand."""
        return self.header.anonymous

    @property
    def game(self) -> Game:
        return self.header.game

    @property
    def no_limit(self) -> bool:
        """Whether any bet up to a player's stack is allowed."""
        return self.header.no_limit

    @property
    def key_site(self) -> str:
        """The site as stored keys and links spell it, which for Open Hand History is the format."""
        return self.header.format or self.header.site

    @property
    def has_odds(self) -> bool:
        """Whether the betting took place on one board, whose cards are known."""
        size, boards = self.last_street.board_size, self.boards
        return len(boards[0]) >= size and (len(boards) == 1 or len({board[:size] for board in boards}) == 1)
