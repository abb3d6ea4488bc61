"""One hand's marks in full, with the reasons for each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from runout.betting.action import CHOICES, Verb
from runout.betting.street import STREETS, Street
from runout.coach.marks.chips import in_blinds
from runout.coach.marks.decision import MarkedDecision, MarkedPlay, big_blinds, summary_of
from runout.coach.marks.explaining import MarkBluff, MarkOption, MarkPrice, MarkRange, explain
from runout.coach.marks.hand import Changes, combo_of, mark_of, weigh_hand
from runout.coach.marks.marking import Marking
from runout.coach.marks.opening import links_to
from runout.coach.marks.postflop import StreetChange
from runout.coach.marks.weighed import Weighed
from runout.coach.situation import Link
from runout.display import Block, Cards, Heading, Line, Mark, Note, Result, Table, counted
from runout.display.blocks import Span
from runout.engine import Effort
from runout.engine.effort import read_choice
from runout.errors import InputError, quote
from runout.history.hand import Hand
from runout.ranges.range import read_range
from runout.reading.amounts import given, plain
from runout.tracker.hand.positions import hand_positions

_CHANGE_KEYS = ("street", "oop", "ip", "locks")


@dataclass(frozen=True, slots=True)
class ExplainedDecision(MarkedDecision):
    """A mark with its reasons. An unmarked decision has none."""

    story: tuple[str, ...]  # the betting since the hero's last decision
    summary: str
    tolerance: float | None = None  # a smaller loss is no mistake
    options: tuple[MarkOption, ...] = ()
    ranges: tuple[MarkRange, ...] = ()  # as they stand before the decision, the hero's first
    price: MarkPrice | None = None
    equity: float | None = None  # the hero's, against those ranges
    bluff: MarkBluff | None = None
    explanation: tuple[str, ...] = ()
    # The arguments that open the very node: for `solve_preflop` before the flop, and after it for `solve`.
    solve_arguments: dict[str, Any] | None = None
    links: tuple[Link, ...] = ()  # to that node, and to the calculators with the figures above


@dataclass(frozen=True, slots=True, repr=False)
class MarkedHand(Result):
    """Every decision of the hero's in one hand. Amounts are big blinds."""

    key: str
    hand: str
    ev_lost: float  # by mistakes
    summary: str
    changed: bool  # it was marked with the player's own ranges or locks
    decisions: tuple[ExplainedDecision, ...]
    notices: tuple[str, ...]

    def _tables(self) -> dict[str, Iterable[object]]:
        return {"decisions": self.decisions}

    def _view(self) -> list[Block]:
        view: list[Block] = [Heading(f"Hand {self.hand}"), Line(self.summary)]
        for each in self.decisions:
            view.append(Heading(f"{each.street.capitalize()}, pot {plain(round(each.pot, 1))}"))
            cards: list[Span] = [each.position, " ", Cards(each.cards or "")]
            view.append(Line([*cards, " on ", Cards(each.board)] if each.board else [*cards]))
            if each.story:
                view.append(Line(f"{', '.join(each.story)}."))
            view.append(Line(Mark(each.summary, "bad" if each.mistake else "good" if each.best else "quiet")))
            if each.options:
                rows = [
                    [
                        option.label,
                        f"{option.ev:+.2f}",
                        f"{option.frequency:.0%}",
                        "played" if option.played else "",
                    ]
                    for option in each.options
                ]
                view += [Table(("Action", "EV", "Frequency", ""), rows, "lrrl"), *map(Line, each.explanation)]
                approximate = f" Approximate: {each.approximate}." if each.approximate else ""
                view.append(Note(f"Marked by {each.solved_with}.{approximate}"))
        return view


def read_street(text: object, field: str) -> Street:
    names = tuple(map(str, STREETS))
    return STREETS[names.index(read_choice(text or "", field, names))]


def read_changes(changes: object) -> Changes:
    """Read what the player changed in the solvers: for each street, any of `oop`, `ip` and `locks`."""
    listed = [] if changes is None else [changes] if isinstance(changes, Mapping) else changes
    if not isinstance(listed, list | tuple) or not all(
        isinstance(each, Mapping) and "street" in each and each.keys() <= set(_CHANGE_KEYS) for each in listed
    ):
        raise InputError(
            f"changes: give a list, each with a street and any of oop, ip and locks, not {quote(changes)}",
            "changes",
        )
    locks, streets = None, dict[Street, StreetChange]()
    for change in listed:
        street = read_street(change["street"], "street")
        oop, ip = (read_range(change[at], at, at) if given(change.get(at)) else None for at in ("oop", "ip"))
        if street != Street.PREFLOP:
            streets[street] = StreetChange(oop, ip, change.get("locks"))
        elif oop is not None or ip is not None:
            raise InputError("changes: before the flop, give a player's range as a lock", "changes")
        else:
            locks = change.get("locks") or None
    return Changes(locks, streets)


def marked_hand(
    marking: Marking,
    row: int,
    changes: Changes,
    effort: Effort,
    until: Street = Street.RIVER,
    *,
    keep: bool = False,
) -> MarkedHand:
    """Mark one hand up to the end of a street, and explain each mark. With `keep`, the hand waits no more."""
    task = marking.task(row)
    hand, hero = task.read()
    hand = hand._replace(events=[event for event in hand.events if event.street <= until])
    weighed, combo = weigh_hand(hand, hero, task.conditions, effort, changes), combo_of(hand, hero)
    play = MarkedPlay.of(marking, row, [mark_of(decision) for decision in weighed])
    if keep:
        marking.keep(task, play.marks)
    decisions, told = [], 0
    for decision, mark in zip(weighed, play.marks, strict=True):
        marked, story = play.decision(mark), _story(hand, told, mark.step)
        told = mark.step + 1
        parts = {field.name: getattr(marked, field.name) for field in fields(marked)}
        if isinstance(decision, Weighed) and combo is not None:
            explained = explain(decision, combo, effort)
            links = links_to(decision, combo, mark, explained, task.conditions)
            parts |= explained._asdict() | {"tolerance": decision.tolerance, "links": links}
        decisions.append(ExplainedDecision(**parts, story=story, summary=summary_of(mark)))
    notices = marking.assumptions([row])
    return MarkedHand(
        play.key, play.id, play.cost, _summary(play), changes != Changes(), (*decisions,), notices
    )


def _story(hand: Hand, first: int, end: int) -> tuple[str, ...]:
    """Tell the actions between two steps."""
    positions, story = hand_positions(hand), []
    for event in hand.events[first:end]:
        if event.action in (*CHOICES, Verb.STRADDLE):
            size = plain(round(in_blinds(hand, event.total), 1))
            ending = {Verb.BET: f" {size}", Verb.RAISE: f" to {size}", Verb.STRADDLE: f" to {size}"}
            all_in = "" if event.stack else " all-in"
            story.append(
                f"{positions[event.player]} {event.action}s{ending.get(Verb(event.action), '')}{all_in}"
            )
        elif event.action == Verb.DEAL and story:
            story.append(f"the {event.street} comes")
    return tuple(story)


def _summary(play: MarkedPlay) -> str:
    mistakes = sum(mark.mistake for mark in play.marks)
    unmarked = sum(bool(mark.unmarked) for mark in play.marks)
    if not play.marks:
        return "The hero had no decision to make."
    if unmarked == len(play.marks):
        return f"Not marked: {play.marks[0].unmarked}."
    found = f"{counted(mistakes, 'mistake')} lost {big_blinds(play.cost)}." if mistakes else "No mistakes."
    return f"{found} {counted(unmarked, 'decision')} could not be marked." if unmarked else found
