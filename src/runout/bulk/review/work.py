"""What a worker does: turn the text of some hands into reviewed hands."""

from __future__ import annotations

import json
from dataclasses import replace
from decimal import Decimal
from hashlib import blake2b
from typing import Literal, NamedTuple, TypeAlias

from runout.bulk.review.hand import find_hero, review_hand
from runout.bulk.review.luck import award_showdown
from runout.bulk.review.results import Part, ReviewedHand, Skipped
from runout.history.hand import Hand, Unreadable
from runout.history.read import read_hand
from runout.history.split import HandText

# A brief hand has no steps, and has players only if it has no hero. With "json" it is brief too, and comes with the full hand's JSON.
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
    reviewed, as_json = review_hand(hand, file, text.line, hero, full=detail != "brief"), ""
    if detail == "json":
        reviewed, as_json = (
            replace(reviewed, players=reviewed.players if hero is None else (), steps=()),
            _encode(reviewed),
        )
    return Reviewed(reviewed, _key(hand), as_json)


def _key(hand: Hand) -> bytes:
    """Ids alone will not do: converters and data sets reuse them. Nor will names: GGPoker changes them."""
    facts: tuple[object, ...] = (hand.header.site, hand.header.id, hand.stacks)
    if hand.header.site == "phh":
        facts += (hand.header.time, hand.names, hand.cards, hand.boards, hand.events)
    return blake2b(repr(facts).encode(), digest_size=12).digest()


def _json_form(value: Decimal | Part) -> object:
    if isinstance(value, Decimal):
        return format(value, "f")
    return {name: getattr(value, name) for name in value.__slots__}


# The same text as `to_dict` gives, with the walk through the hand left to the encoder's C code.
_encode = json.JSONEncoder(default=_json_form, check_circular=False).encode
