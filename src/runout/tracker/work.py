"""What a worker does: turn the text of some hands into reviewed hands."""

from __future__ import annotations

from dataclasses import replace
from hashlib import blake2b
from typing import Literal, NamedTuple, TypeAlias

from runout.history.hand import Hand, Unreadable
from runout.history.read import read_hand
from runout.history.split import HandText
from runout.tracker.hand import find_hero, review_hand
from runout.tracker.luck import all_in_expectation, award_showdown
from runout.tracker.records import ReviewedHand, Skipped, Steps

# A brief hand has no steps, and has players only if it has no hero.
# With "json" it is brief too, and comes with the full hand's JSON.
Detail: TypeAlias = Literal["brief", "full", "json"]
Chunk: TypeAlias = list[tuple[str, HandText] | Skipped]  # each hand with the name of its file


class Reviewed(NamedTuple):
    """A hand as a worker sends it back."""

    hand: ReviewedHand
    key: bytes  # the same for two copies of a hand
    json: str


def review_chunk(hero: str | None, detail: Detail, chunk: Chunk) -> list[Reviewed | Skipped]:
    """Review each hand, or say why it is skipped."""
    return [item if isinstance(item, Skipped) else _review(*item, hero, detail) for item in chunk]


def _review(file: str, text: HandText, name: str | None, detail: Detail) -> Reviewed | Skipped:
    try:
        hand = award_showdown(read_hand(text))
    except Unreadable as reason:
        return Skipped(file, text.line, text.id, str(reason))
    hero = find_hero(hand, name)
    expected = all_in_expectation(hand)
    reviewed = review_hand(hand, file, text.line, hero, expected, full=detail != "brief")
    if detail != "json":
        return Reviewed(reviewed, _key(hand), "")
    brief = replace(reviewed, steps=(), players=reviewed.players if hero is None else ())
    return Reviewed(brief, _key(hand), _json(reviewed))


def _json(hand: ReviewedHand) -> str:
    """Write what `to_dict` gives, in a quarter of the time."""
    from pydantic_core import to_json  # slow to load, and only JSON needs it

    assert isinstance(hand.steps, Steps)
    fields = {name: getattr(hand, name) for name in hand.__slots__} | {"steps": hand.steps.to_dicts()}
    return to_json(fields, ensure_ascii=True).decode()


def _key(hand: Hand) -> bytes:
    """Ids alone will not do: converters and data sets reuse them. Nor will names: GGPoker changes them."""
    facts: tuple[object, ...] = (hand.header.site, hand.header.id, hand.stacks)
    if hand.header.site == "phh":
        facts += (hand.header.time, hand.names, hand.cards, hand.boards, hand.events)
    return blake2b(repr(facts).encode(), digest_size=12).digest()
