"""The answer of `mark`: the leaks first, and then the figures behind them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from runout.coach.leaks import figures
from runout.coach.leaks.figures import CostlyHand, EvLost, Opening, StatisticBeside
from runout.coach.leaks.leaks import LEAST_HANDS, Leak, find_leaks
from runout.coach.marks.decision import MarkedDecision, MarkedPlay, big_blinds
from runout.coach.marks.marking import Marking
from runout.display import Block, Cards, Cell, Heading, Line, Mark, Note, Record, Result, Table, counted
from runout.tracker.hand.positions import POSITIONS
from runout.tracker.hand.statistics import POT_TYPES
from runout.tracker.sources.groupings import UNKNOWN
from runout.tracker.sources.skipped import Skipped, skipped_view

_LEAKS_SHOWN = 3
_AGAINST_THE_SOLUTION = (
    "every mark is against an opponent who plays the solution; against one who does not, another action may "
    "win more"
)


@dataclass(frozen=True, slots=True)
class UnmarkedCount(Record):
    """Decisions that are not marked, for one reason."""

    reason: str
    decisions: int


@dataclass(frozen=True, slots=True, repr=False)
class MarksResult(Result):
    """What the hero should fix. Amounts are big blinds, and totals count only mistakes."""

    summary: str
    leaks: tuple[Leak, ...]  # dearest first
    hand_count: int
    marked_hands: int
    waiting: int
    decision_count: int
    marked_decisions: int
    mistakes: int
    ev_lost: float
    ev_lost_per_100: float  # of all the Hold'em hands, so while some wait it can only grow
    by_street: tuple[EvLost, ...]
    by_position: tuple[EvLost, ...]
    by_pot_type: tuple[EvLost, ...]
    by_month: tuple[EvLost, ...]
    hands: tuple[CostlyHand, ...]  # dearest first
    hands_with_mistakes: int
    statistics: tuple[StatisticBeside, ...]
    openings: tuple[Opening, ...]
    unmarked: tuple[UnmarkedCount, ...]
    decisions: tuple[MarkedDecision, ...]  # every action of the hero's, in order
    assumptions: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    notices: tuple[str, ...]

    def _tables(self) -> dict[str, Iterable[object]]:
        names = ("decisions", "leaks", "hands", "by_street", "by_position", "by_pot_type", "by_month")
        return {name: getattr(self, name) for name in (*names, "statistics", "unmarked", "skipped")}

    def _view(self) -> list[Block]:
        view: list[Block] = [Heading("What to fix")]
        for number, leak in enumerate(self.leaks[:_LEAKS_SHOWN], 1):
            cost = f"It costs {big_blinds(leak.per_100)} for 100 hands"
            view += [
                Line(Mark(f"{number}. {leak.title}.", "bad")),
                Line(f"   {cost}, in {counted(leak.hands, 'hand')} of {leak.opportunities:,} in that spot."),
                Line(f"   {leak.advice}"),
            ]
        view.append(Line(self.summary))
        if self.mistakes:
            groups = {
                "Street": self.by_street,
                "Seat": self.by_position,
                "Pot": self.by_pot_type,
                "Month": self.by_month,
            }
            if rows := [row for by, own in groups.items() if len(own) > 1 for row in _group_rows(by, own)]:
                header: Sequence[str] = ("", "", "Hands", "Mistakes", "EV lost", "For 100 hands")
                view += [Heading("EV lost, in big blinds"), Table(header, rows, "llrrrr")]
            header = ("Hand", "Seat", "Cards", "Board", "EV lost", "Dearest mistake")
            view += [Heading("Dearest hands"), Table(header, [*map(_hand_row, self.hands)], "llllrl")]
            view.append(Note("`runout mark --explain HAND` shows every decision of a hand."))
        if rows := [_statistic_row(each) for each in self.statistics if each.opportunities >= LEAST_HANDS]:
            header = ("", "Spots", "You", "Solution")
            view += [Heading("With the same cards in the same spots"), Table(header, rows, "lrrr")]
        view += [
            Note(f"Not marked, {counted(each.decisions, 'decision')}: {each.reason}.")
            for each in self.unmarked
        ]
        view += [Note(f"{text[0].upper()}{text[1:]}.") for text in self.assumptions]
        return view + list(skipped_view(self.skipped))


def _group_rows(by: str, groups: Sequence[EvLost]) -> list[list[Cell]]:
    return [
        [
            "" if at else by,
            group.name,
            f"{group.hands:,}",
            f"{group.mistakes:,}",
            f"{group.ev_lost:,.1f}",
            f"{group.per_100:,.1f}",
        ]
        for at, group in enumerate(groups)
    ]


def _hand_row(hand: CostlyHand) -> list[Cell]:
    cards, board = Cards(hand.cards), Cards(hand.board)
    return [hand.hand, hand.position, cards, board, f"{hand.ev_lost:,.1f}", hand.summary]


def _statistic_row(each: StatisticBeside) -> list[Cell]:
    return [each.label, f"{each.opportunities:,}", f"{each.played:.0%}", f"{each.solution:.0%}"]


def report(marking: Marking, limit: int, with_decisions: bool = True) -> MarksResult:
    """Add up the hands that are marked so far."""
    every_play = [MarkedPlay.of(marking, row) for row in marking.marked]
    plays = [play for row, play in zip(marking.marked, every_play, strict=True) if marking.is_holdem[row]]
    marks = [mark for play in every_play for mark in play.marks]
    count = sum(marking.is_holdem[row] for row in marking.rows)
    cost, leaks = sum(mark.cost for mark in marks), find_leaks(plays, count)
    costly = sorted((play for play in plays if play.cost), key=lambda play: (-play.cost, play.key))
    reasons = Counter(mark.unmarked for mark in marks if mark.unmarked)
    mistakes, marked = sum(mark.mistake for mark in marks), len(marks) - reasons.total()
    marking.plays.heroes(marking.passed)  # adds notices of the hands that are left out
    return MarksResult(
        summary=_summary(count, len(plays), marked, mistakes, cost, leaks),
        leaks=tuple(leaks),
        hand_count=len(marking.rows),
        marked_hands=len(every_play),
        waiting=len(marking.waiting),
        decision_count=len(marks),
        marked_decisions=marked,
        mistakes=mistakes,
        ev_lost=cost,
        ev_lost_per_100=100 * cost / count if count else 0.0,
        by_street=figures.by_street(plays, count),
        by_position=figures.grouped(plays, lambda play: play.position, POSITIONS),
        by_pot_type=figures.grouped(plays, lambda play: play.pot_type, POT_TYPES),
        by_month=figures.grouped(plays, lambda play: (play.time or UNKNOWN)[:7]),
        hands=tuple(map(figures.costly_hand, costly[:limit])),
        hands_with_mistakes=len(costly),
        statistics=figures.statistics(plays),
        openings=figures.openings(plays),
        unmarked=tuple(UnmarkedCount(*pair) for pair in reasons.most_common()),
        decisions=tuple(play.decision(mark) for play in every_play if with_decisions for mark in play.marks),
        assumptions=(_AGAINST_THE_SOLUTION, *marking.assumptions(marking.rows)),
        skipped=marking.hands.skipped,
        notices=tuple(marking.plays.notices),
    )


def _summary(
    hands: int, marked: int, decisions: int, mistakes: int, cost: float, leaks: Sequence[Leak]
) -> str:
    if not hands:
        return "There are no Hold'em hands of the hero's to mark."
    if not marked:
        return f"{counted(hands, 'hand')} {'is' if hands == 1 else 'are'} not marked yet."
    where = f"{counted(decisions, 'marked decision')} of {counted(marked, 'hand')}"
    sentences = [f"No mistakes in {where}."]
    if mistakes:
        rate = f", or {100 * cost / hands:,.1f} for 100 hands" if hands >= 100 else ""
        sentences = [f"{counted(mistakes, 'mistake')} in {where} lost {big_blinds(cost)}{rate}."]
    if marked < hands:
        sentences.append(f"With {hands - marked:,} still to mark, the costs for 100 hands will grow.")
    if mistakes and not leaks:
        sentences.append(
            f"No leak is named until one kind of mistake is a habit, in at least {LEAST_HANDS} hands."
        )
    return " ".join(sentences)
