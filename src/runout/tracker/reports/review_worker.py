"""What a review's worker makes of a hand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from runout.betting.action import Verb
from runout.cards import card_text
from runout.history.hand import Hand
from runout.tracker.hand.heroes import ScreenNames, find_hero, read_names
from runout.tracker.hand.prices import hero_decisions
from runout.tracker.hand.reviewed import Decision, ReviewedHand
from runout.tracker.hand.reviewing import nets, rake_paid, review_hand
from runout.tracker.hand.winnings import Expected, all_in_expectation
from runout.tracker.sources.blocks import remembered_hero
from runout.tracker.sources.copies import Found

Output = TypeVar("Output")
# What the caller wants of each hand, such as its JSON. It runs in the workers, so it must pickle.
Writer: TypeAlias = Callable[[ReviewedHand], Output]

_PAYS = frozenset({Verb.CALL, Verb.BET, Verb.RAISE})


class HeroResult(NamedTuple):
    """The hero's part in a hand. Amounts are as in `history.money`."""

    name: str
    game: str
    currency: str
    big_blind: int
    net: int
    adjusted_net: int
    rake_paid: int
    cards: str | None
    board: str
    contested_pot: int  # 0 unless the hero bet or called, and did not fold before the flop


class Reviewed(NamedTuple, Generic[Output]):
    """The little that a review's summary needs of a hand, and what the writer made of it."""

    file: str
    line: int
    id: str | None
    hero: HeroResult | None
    players: tuple[str, ...]  # only where there is no hero
    notice: str | None
    output: Output | None


def review_found(
    names: ScreenNames,
    remembered: Sequence[ScreenNames],
    write: Writer[Output] | None,
    priced: bool,
    found: Found,
) -> Reviewed[Output]:
    """Review a hand. Unless `priced`, it has no decisions."""
    hand = found.hand
    if remembered and not names.typed:
        names = read_names(remembered_hero(found, remembered))
    hero, expected = find_hero(hand, names), all_in_expectation(hand)
    decisions: tuple[Decision, ...] = ()
    if hero is not None and priced:
        decisions = hero_decisions(hand, hero)
    return Reviewed(
        found.file,
        found.text.line,
        hand.header.id,
        None if hero is None else _hero_result(hand, hero, names, expected),
        tuple(hand.names) if hero is None else (),
        hand.notices[0] if hand.notices else None,
        write(review_hand(hand, found.file, found.text.line, hero, expected, decisions)) if write else None,
    )


def _hero_result(hand: Hand, hero: int, names: ScreenNames, expected: dict[int, Expected]) -> HeroResult:
    header, cards = hand.header, hand.cards[hero]
    plays_on = hero in hand.live or any(event.street for event in hand.events if event.player == hero)
    contests = plays_on and any(event.action in _PAYS for event in hand.events if event.player == hero)
    return HeroResult(
        names.total_name(header.site, hand.names[hero]),
        header.game.code,
        header.currency,
        header.big_blind,
        *nets(hand, hero, expected),
        rake_paid(hand, hero),
        card_text(cards) if cards else None,
        card_text(hand.boards[0]),
        hand.pot if contests else 0,
    )


def whole_hand(hand: ReviewedHand) -> ReviewedHand:
    """The writer for a caller who wants the hand itself."""
    return hand


def hand_json(hand: ReviewedHand) -> str:
    """Write what `to_dict` gives, in a quarter of the time."""
    from pydantic_core import to_json  # slow to load, and only JSON needs it

    fields = {name: getattr(hand, name) for name in hand.__slots__}
    for name in "players", "steps":
        fields[name] = fields[name].to_dicts()
    return to_json(fields, ensure_ascii=True).decode()
