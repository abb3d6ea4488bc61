"""The steps of an entered hand, and their text. Links hold this text, so what it means never changes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from runout.betting.action import Verb
from runout.betting.positions import spell_position
from runout.cards import tidy
from runout.entry.suits import Recalled, recall_board, recall_hand
from runout.entry.table import SEAT_NAMES, read_chips, read_seat
from runout.errors import InputError, quote
from runout.reading.amounts import Reader, is_all_in

Line: TypeAlias = str | Sequence[str] | None

_MOST_CHARACTERS = 10_000
_BETWEEN_STEPS = re.compile(r"[;\n]|(?<![0-9]),|,(?![0-9])")  # the comma of 1,200 parts nothing
_VERBS = {
    spelling: verb
    for verb in (Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE)
    for spelling in (str(verb), f"{verb}s")
} | {"limp": Verb.CALL, "limps": Verb.CALL}
_ALL_IN_FOR = re.compile(r"all[- ]?in (?:for |to )?(.+)", re.IGNORECASE)
_STARTS_AS_CARDS = re.compile(r"(?:10|[2-9TJQKA])(?:[cdhsx]|[- ]?[1-9TJQKA]|$)", re.IGNORECASE)
_STREET_WORDS = ("flop", "turn", "river")
_EXAMPLES = "write an action such as 'CO raise 6', cards such as Kh7h2c, 'BB shows AsKd' or 'BB wins'"


class Act(NamedTuple):
    """A player's choice. With no `verb` it is all-in: for the total `to`, or else for the stack."""

    seat: str | None  # None for whoever is to act
    verb: Verb | None
    to: Decimal = Decimal(0)


class Deal(NamedTuple):
    """Cards for the board. With none, the rest of the board is not remembered."""

    cards: Recalled


class Show(NamedTuple):
    seat: str
    cards: Recalled


class Win(NamedTuple):
    """Who takes or shares the first pot that is still open."""

    seats: tuple[str, ...]


Step: TypeAlias = Act | Deal | Show | Win


def split_line(line: Line) -> list[tuple[int, str]]:
    """Return the text of each step, with the place in `line` of the entry that holds it."""
    entries = [line] if isinstance(line, str) else line or ()
    if not isinstance(entries, list | tuple) or not all(isinstance(entry, str) for entry in entries):
        raise InputError(f"line: give the steps as text, not {quote(line)}", "line")
    if sum(map(len, entries)) > _MOST_CHARACTERS:
        raise InputError(f"line: a hand may have at most {_MOST_CHARACTERS:,} characters", "line")
    return [
        (at, step.strip())
        for at, entry in enumerate(entries)
        for step in _BETWEEN_STEPS.split(tidy(entry))
        if step.strip()
    ]


def read_step(read: Reader, text: str, big_blind: Decimal) -> Step:
    """Read one step.

    >>> read_step(Reader(), "btn raises to 3bb", Decimal(2))
    Act(seat='BTN', verb=<Verb.RAISE: 'raise'>, to=Decimal('6'))
    """
    words = text.split()
    if words[-1].lower() in ("win", "wins", "split") and len(words) > 1:
        return Win(tuple([read_seat(word, "line") for word in words[:-1] if word.lower() != "and"]))
    seat = spell_position(words.pop(0)) if spell_position(words[0]) in SEAT_NAMES else None
    first, rest = words[0].lower() if words else "", " ".join(words[1:])
    if is_all_in(" ".join(words)):
        return Act(seat, None)
    if sized := _ALL_IN_FOR.fullmatch(" ".join(words)):
        if not (total := read_chips(read, sized[1], "line", big_blind)):
            raise InputError("an all-in must be for more than 0", "line")
        return Act(seat, None, total)
    if first in ("show", "shows") and seat:
        return Show(seat, recall_hand(rest, "line"))
    if (verb := _VERBS.get(first)) in (Verb.BET, Verb.RAISE):
        size = re.sub(r"(?i)^to\b", "", rest).strip()
        return (
            Act(seat, None) if is_all_in(size) else Act(seat, verb, read_chips(read, size, "line", big_blind))
        )
    if verb and not rest:
        return Act(seat, verb)
    if verb == Verb.CALL:
        return Act(seat, verb, read_chips(read, rest, "line", big_blind))
    cards = rest if first in _STREET_WORDS else text
    if not seat and cards == "?":
        return Deal(Recalled())
    if not seat and _STARTS_AS_CARDS.match(cards):
        return Deal(recall_board(cards, "line"))
    raise InputError(_EXAMPLES, "line")
