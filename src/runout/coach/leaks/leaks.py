"""Leaks: mistakes of one direction in one kind of spot, where there are enough to be a habit."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from runout.betting.action import AGGRESSIVE, Verb
from runout.betting.street import STREETS, Street
from runout.cards import card_text
from runout.coach.leaks.kinds import (
    SpotKind,
    direction,
    hand_kind,
    leak_id,
    opponent_phrase,
    seat_phrase,
    spot_kind,
)
from runout.coach.marks.decision import MarkedPlay
from runout.coach.marks.hand import Mark
from runout.display import Record

LEAST_HANDS = 5
# The method itself blames under 3% of sound decisions, in all directions together.
_LEAST_SHARE = 0.02
_MOSTLY = 2 / 3  # of a leak's mistakes share a detail that its title names
_EXAMPLES = 10


@dataclass(frozen=True, slots=True)
class Mistake(Record):
    """A decision that lost more than the method's error. Amounts are big blinds."""

    key: str
    hand: str
    step: int
    street: str
    position: str
    cards: str
    board: str
    action: str
    best: str
    ev_lost: float


@dataclass(frozen=True, slots=True)
class Leak(Record):
    """A habit that costs EV. Amounts are big blinds."""

    id: str
    title: str
    advice: str
    street: str
    ev_lost: float
    per_100: float  # hands, of all that the hero played
    hands: int  # with this mistake
    opportunities: int  # marked decisions in this kind of spot
    examples: tuple[Mistake, ...]  # the dearest


class _Seen(NamedTuple):
    play: MarkedPlay
    mark: Mark


def _mistake(play: MarkedPlay, mark: Mark) -> Mistake:
    return Mistake(
        key=play.key,
        hand=play.id,
        step=mark.step,
        street=str(STREETS[mark.street]),
        position=play.position,
        cards=card_text(play.cards),
        board=card_text(play.board_at(mark)),
        action=mark.action,
        best=mark.best or "",
        ev_lost=mark.cost,
    )


def find_leaks(plays: Iterable[MarkedPlay], hand_count: int) -> list[Leak]:
    """Return the leaks, dearest first. Their cost is spread over `hand_count` hands."""
    spots: dict[str, list[_Seen]] = defaultdict(list)
    for play in plays:
        for mark in play.marks:
            if not mark.unmarked:
                spots[spot_kind(play, mark).id].append(_Seen(play, mark))
    leaks = []
    for decisions in spots.values():
        by_direction: dict[str, list[_Seen]] = defaultdict(list)
        for seen in decisions:
            if seen.mark.mistake:
                by_direction[direction(seen.mark)].append(seen)
        for way, mistakes in by_direction.items():
            if _is_a_habit(mistakes, len(decisions)):
                leaks.append(_leak(way, mistakes, decisions, hand_count))
    return sorted(leaks, key=lambda leak: (-leak.ev_lost, leak.id))


def _is_a_habit(mistakes: list[_Seen], decisions: int) -> bool:
    hands, costs = len({seen.play.key for seen in mistakes}), [seen.mark.cost for seen in mistakes]
    if max(costs) > sum(costs) / 2:  # or one blunder and a few slips would pass for the dearest leak
        hands -= 1
    return hands >= max(LEAST_HANDS, _LEAST_SHARE * decisions)


def _leak(way: str, mistakes: list[_Seen], decisions: list[_Seen], hand_count: int) -> Leak:
    mistakes.sort(key=lambda seen: (-seen.mark.cost, seen.play.key))
    kind, cost = spot_kind(*mistakes[0]), sum(seen.mark.cost for seen in mistakes)
    hands = _shared(mistakes, lambda seen: hand_kind(*seen))
    return Leak(
        id=leak_id(*mistakes[0]),
        title=_title(kind, way, hands, mistakes, decisions),
        advice=_advice(kind, way, hands, mistakes),
        street=str(STREETS[mistakes[0].mark.street]),
        ev_lost=cost,
        per_100=100 * cost / hand_count,
        hands=len({seen.play.key for seen in mistakes}),
        opportunities=len(decisions),
        examples=tuple(_mistake(*seen) for seen in mistakes[:_EXAMPLES]),
    )


def _shared(mistakes: Sequence[_Seen], detail: Callable[[_Seen], str | None]) -> str | None:
    """Return the detail that most of the mistakes have, if there is one."""
    [(most, count)] = Counter(map(detail, mistakes)).most_common(1)
    return most if count >= _MOSTLY * len(mistakes) else None


def _title(kind: SpotKind, way: str, hands: str | None, mistakes: list[_Seen], decisions: list[_Seen]) -> str:
    where = kind.where
    if mistakes[0].mark.street == Street.PREFLOP:
        opener = _shared(mistakes, lambda seen: seen.mark.against and opponent_phrase(seen.mark.against))
        if opener and mistakes[0].mark.raises == 1 and not mistakes[0].mark.faces_all_in:
            where = f"against {opener}"
            decisions = [seen for seen in decisions if opponent_phrase(seen.mark.against or "") == opener]
        if seat := _shared(mistakes, lambda seen: seat_phrase(seen.play.position)):
            where = f"{seat} {where}"
            decisions = [seen for seen in decisions if seat_phrase(seen.play.position) == seat]
    if way == "size":
        larger = sum(_size(seen.mark.action) > _size(seen.mark.best or "") for seen in mistakes)
        return f"You {kind.aggressive} too {'large' if 2 * larger > len(mistakes) else 'small'} {where}"
    if way == "passive":
        return f"You {kind.passive} {hands or 'hands'} that should {kind.aggressive} {where}"
    verb = {"fold": "fold", "loose": kind.passive, "aggressive": kind.aggressive}[way]
    if hands:
        decisions = [seen for seen in decisions if hand_kind(*seen) == hands]
    if sum(_excess(way, seen.mark) for seen in decisions) <= 0:
        return f"You {verb} the wrong {hands or 'hands'} {where}"
    return f"You {verb} too many {hands or 'hands'} {where}"


def _excess(way: str, mark: Mark) -> float:
    """Return how much more often than the solution the hero went this way."""
    if way == "fold":
        return (mark.verb == Verb.FOLD) - mark.folds
    if way == "aggressive":
        return (mark.verb in AGGRESSIVE) - mark.bets
    return (mark.verb == Verb.CALL) - (1 - mark.folds - mark.bets)


def _size(action: str) -> float:
    return float(action.partition(" ")[2])


def _advice(kind: SpotKind, way: str, hands: str | None, mistakes: list[_Seen]) -> str:
    if way == "size":
        mark = mistakes[0].mark
        return (
            f"Use the solution's sizes: with {_holding(mistakes[0])}, {_size_text(mark.best)} "
            f"in a pot of {mark.pot:.3g}, and not {_size_text(mark.action)}."
        )
    if hands:
        mistakes = [seen for seen in mistakes if hand_kind(*seen) == hands]
    by_best: dict[str, list[_Seen]] = defaultdict(list)
    for seen in mistakes:
        best = seen.mark.best_verb
        name = kind.aggressive if best in AGGRESSIVE else kind.passive if best == Verb.CALL else str(best)
        by_best[name].append(seen)
    usual = sorted(by_best.items(), key=lambda pair: -len(pair[1]))[:2]
    parts = [
        f"{verb} {_hands_such_as(own, 4 if len(usual) == 1 else 3)}"
        for verb, own in usual
        if len(own) >= len(mistakes) / 5
    ]
    sentence = "; ".join(parts)
    return f"Instead, {sentence}."


def _size_text(action: str | None) -> str:
    return f"{_size(action or ''):.3g} big blinds"


def _holding(seen: _Seen) -> str:
    play, mark = seen
    if mark.street == Street.PREFLOP:
        return play.hand_class
    return f"{card_text(play.cards)} on {card_text(play.board_at(mark))}"


def _hands_such_as(mistakes: list[_Seen], count: int) -> str:
    """Name the hands that cost most."""
    costs: dict[str, float] = defaultdict(float)
    for seen in mistakes:
        costs[_holding(seen)] += seen.mark.cost
    is_preflop = mistakes[0].mark.street == Street.PREFLOP
    *first, last = sorted(costs, key=lambda name: -costs[name])[: count if is_preflop else 2]
    kind = None if is_preflop else _shared(mistakes, lambda seen: hand_kind(*seen))
    return f"{kind or 'hands'} such as {', '.join(first)}{' and ' if first else ''}{last}"
