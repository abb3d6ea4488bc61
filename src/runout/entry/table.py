"""The table at which a hand is entered. Amounts are Decimals, in whole cents."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from runout.betting.action import Verb
from runout.betting.positions import positions, spell_position
from runout.betting.rake import Rake, read_rake
from runout.betting.state import BettingState
from runout.errors import InputError, quote
from runout.games import HOLDEM, OMAHA, Game, read_game
from runout.history.money import read_currency
from runout.history.replay import MOST_PLAYERS
from runout.reading.amounts import Amount, Amounts, Reader, given, place_of
from runout.reading.switches import read_switch
from runout.tournament.posts import read_blinds

Betting: TypeAlias = BettingState[Any]  # of Decimals
SeatStacks: TypeAlias = str | Sequence[str] | Mapping[str, Amount] | None

CENT = Decimal("0.01")
SEAT_NAMES = frozenset(name for count in range(2, MOST_PLAYERS + 1) for name in positions(count))
_LARGEST = 10**11  # ten such stacks fit the database's amounts
_USUAL_DEPTH = "100bb"
_MOST_RAKE = 0.1
_IN_BIG_BLINDS = re.compile(r"(?:bbs?|big blinds?)\s*$", re.IGNORECASE)
_SEAT_STACK = re.compile(r"\s*([a-z]+(?:\+?[0-9](?![0-9]))?)\s*[=: ]\s*(.*)", re.IGNORECASE | re.DOTALL)
_BETWEEN_STACKS = re.compile(r"[,;]\s*(?=[a-z])", re.IGNORECASE)


class LiveTable(NamedTuple):
    """Seats are in the order that `positions` names them, so the last is the big blind."""

    game: Game
    small_blind: Decimal
    big_blind: Decimal
    stacks: tuple[Decimal, ...]
    ante: Decimal = Decimal(0)
    big_blind_ante: Decimal = Decimal(0)
    straddles: tuple[tuple[int, Decimal], ...] = ()  # each with its seat, in the order posted
    rake: Rake = Rake()
    currency: str | None = None
    tournament: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return positions(len(self.stacks))

    @property
    def is_pot_limit(self) -> bool:
        return self.game == OMAHA

    @property
    def chip(self) -> Decimal:
        """The least amount into which a pot is split."""
        return CENT if self.small_blind % 1 or self.big_blind % 1 else Decimal(1)

    @property
    def blinds(self) -> list[Decimal]:
        """Each seat's blind or straddle."""
        count = len(self.stacks)
        posted = {count - 2: self.small_blind, count - 1: self.big_blind, **dict(self.straddles)}
        return [posted.get(seat, Decimal(0)) for seat in range(count)]

    @property
    def antes(self) -> list[Decimal]:
        return [*[self.ante] * (len(self.stacks) - 1), self.ante + self.big_blind_ante]

    def new_hand(self) -> Betting:
        """Return the betting once everything is posted."""
        amounts: Any = self
        betting: Betting = BettingState.new_hand(
            amounts.stacks,
            small_blind=amounts.small_blind,
            big_blind=amounts.big_blind,
            ante=amounts.ante,
            big_blind_ante=amounts.big_blind_ante,
        )
        for seat, size in self.straddles:
            betting.record(seat, Verb.STRADDLE, size)
        return betting


def written(amount: Decimal | int) -> str:
    """Write an amount with no idle zeros.

    >>> written(Decimal("200.00")), written(Decimal("0.50"))
    ('200', '0.5')
    """
    return f"{amount:.2f}".rstrip("0").rstrip(".")


def read_chips(read: Reader, value: object, field: str, big_blind: Decimal | None = None) -> Decimal:
    """Read an amount to the cent. With the `big_blind`, "50bb" is so many of those."""
    unit, typed = Decimal(1), value
    if big_blind and isinstance(value, str) and (suffix := _IN_BIG_BLINDS.search(value)):
        unit, typed = big_blind, value[: suffix.start()]
    number = unit * Decimal(repr(read.amount(typed, field)))
    if number > _LARGEST:
        raise InputError(f"{place_of(field)}: {quote(value)} is above the limit of {_LARGEST:,}", field)
    if 0 < number < CENT:
        raise InputError(f"{place_of(field)}: {quote(value)} is below the least amount of 0.01", field)
    return Decimal(written(number))


def read_seat(name: object, field: str) -> str:
    """Read the name of a seat at a table of any size."""
    if isinstance(name, str) and spell_position(name) in SEAT_NAMES:
        return spell_position(name)
    raise InputError(f"{field}: {quote(name)} is no seat; write one such as UTG, CO, BTN or BB", field)


def read_table(
    read: Reader,
    *,
    game: object,
    blinds: Amounts,
    seats: object,
    stack: Amount,
    seat: str | None,
    own_stack: Amount,
    stacks: SeatStacks,
    straddle: Amount,
    button_straddle: Amount,
    ante: Amount,
    big_blind_ante: Amount,
    rake: Amount,
    rake_cap: Amount,
    currency: object,
    tournament: object,
) -> LiveTable:
    """Read the arguments of `enter_hand` that describe the table."""
    played = read_game(game)
    if played not in (HOLDEM, OMAHA):
        raise InputError(f"game: a hand can be entered in holdem or omaha, not {played.title}", "game")
    if not given(blinds):
        raise InputError("blinds: missing; give the small and the big, such as 1/2", "blinds")
    small, big = (read_chips(read, blind, "blinds") for blind in read_blinds(read, blinds))
    if not small:
        raise InputError("blinds: the small blind must be greater than 0", "blinds")
    names = positions(read.whole(seats, "seats", 2, MOST_PLAYERS))
    is_tournament = read_switch(tournament, "tournament")

    def optional(value: Amount, field: str) -> Decimal:
        return read_chips(read, value, field, big) if given(value) else Decimal(0)

    usual, own = read_chips(read, stack if given(stack) else _USUAL_DEPTH, "stack", big), _by_seat(stacks)
    for name in own.keys() - names:
        read.note(f"stacks: a table of {len(names)} has no {name}, so that stack is not used")
    chips_of = {name: read_chips(read, own[name], "stacks", big) if name in own else usual for name in names}
    fields = {name: "stacks" if name in own else "stack" for name in names}
    if given(own_stack):
        if seat in own:
            raise InputError(f"own stack: it is given among the stacks too, as that of {seat}", "own_stack")
        mine = optional(own_stack, "own_stack")
        if seat in names:
            chips_of[seat], fields[seat] = mine, "own_stack"
    table = LiveTable(
        played,
        small,
        big,
        tuple(chips_of.values()),
        optional(ante, "ante"),
        optional(big_blind_ante, "big_blind_ante"),
        _straddles(names, big, optional(straddle, "straddle"), optional(button_straddle, "button_straddle")),
        Rake() if is_tournament else _read_rake(read, rake, rake_cap, big),
        None if is_tournament else _read_currency(currency, blinds),
        is_tournament,
    )
    if table.ante and table.big_blind_ante:
        raise InputError("ante: give an ante from everyone or a big blind ante, not both", "ante")
    for name, chips, blind, dead in zip(names, table.stacks, table.blinds, table.antes, strict=True):
        if chips <= blind + dead:
            field = fields[name]
            posts = f"the {written(blind + dead)} that {name} posts" if blind + dead else "0"
            raise InputError(f"{place_of(field)}: the stack of {name} must be more than {posts}", field)
    return table


def _by_seat(stacks: SeatStacks) -> dict[str, object]:
    """Read "BTN=350, SB=80", a list of such texts, or a mapping."""
    if isinstance(stacks, Mapping):
        return {read_seat(name, "stacks"): chips for name, chips in stacks.items() if given(chips)}
    texts = [stacks] if isinstance(stacks, str) else stacks or ()
    if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
        raise InputError(f"stacks: write each with its seat, such as BTN=350, not {quote(stacks)}", "stacks")
    own: dict[str, object] = {}
    for part in (part for text in texts for part in _BETWEEN_STACKS.split(text) if part.strip()):
        if not (match := _SEAT_STACK.fullmatch(part)):
            raise InputError(
                f"stacks: write each with its seat, such as BTN=350, not {quote(part)}", "stacks"
            )
        if (name := read_seat(match[1], "stacks")) in own:
            raise InputError(f"stacks: {name} is given twice", "stacks")
        own[name] = match[2]
    return {name: chips for name, chips in own.items() if given(chips)}


def _straddles(
    names: Sequence[str], big_blind: Decimal, first: Decimal, on_button: Decimal
) -> tuple[tuple[int, Decimal], ...]:
    if first and on_button:
        raise InputError("straddle: give a straddle or a button straddle, not both", "straddle")
    size, field = (first, "straddle") if first else (on_button, "button_straddle")
    if not size:
        return ()
    if len(names) < 3:
        raise InputError(f"{place_of(field)}: a straddle needs three seats or more", field)
    if size <= big_blind:
        raise InputError(f"{place_of(field)}: must be more than the big blind of {written(big_blind)}", field)
    return ((0 if first else names.index("BTN"), size),)


def _read_rake(read: Reader, rake: Amount, rake_cap: Amount, big_blind: Decimal) -> Rake:
    cap = read_chips(read, rake_cap, "rake_cap", big_blind) if given(rake_cap) else None
    taken = read_rake(read, rake, cap)
    if taken.rate > _MOST_RAKE:
        raise InputError(f"rake: must be 10% or less, not {quote(rake)}", "rake")
    return taken


def _read_currency(currency: object, blinds: object) -> str | None:
    """Blinds such as "$1/$2" name their own."""
    if not given(currency):
        return read_currency(blinds) if isinstance(blinds, str) else None
    named = currency.strip().upper() if isinstance(currency, str) else ""
    code = read_currency(named) if len(named) == 1 else named
    if not code or not re.fullmatch("[A-Z]{3,4}", code):
        raise InputError(f"currency: give a code such as USD or EUR, not {quote(currency)}", "currency")
    return code
