"""`practise_mistakes`: deal the player's own misplayed spots, and mark an answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import shake_128
from typing import Unpack

from runout.cards import COMBO_NAMES, COMBOS
from runout.coach.mark import hands_to_mark
from runout.coach.marks.chips import read_prizes
from runout.coach.marks.explaining import explain
from runout.coach.marks.marking import Marking, Memory
from runout.display import counted
from runout.engine.effort import Cancel, Effort, Progress, read_effort
from runout.errors import InputError, quote
from runout.practice.answers import place_of_choice
from runout.practice.mistakes import telling
from runout.practice.mistakes.border import hand_to_deal
from runout.practice.mistakes.finding import Misplay, find_misplays
from runout.practice.mistakes.record import KIND, AnswersText, Attempt, MistakeAnswer, read_answers, read_time
from runout.practice.mistakes.results import (
    LeakToPractise,
    MistakeChoice,
    MistakeMarking,
    MistakeQuestion,
    MistakesDrill,
    Status,
)
from runout.practice.mistakes.schedule import Schedule
from runout.practice.mistakes.spot import Spot, solved_spot
from runout.reading.amounts import Amounts, given
from runout.reading.switches import read_switch
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.sources.database import locate
from runout.tracker.sources.files import FilePath
from runout.tracker.sources.filters import Filters, Selection
from runout.tracker.sources.gathering import Hands, Paths

_MOST_IN_MEMORY = 100_000  # hands

_memory: Memory = {}  # so that files are marked once, and not for each question


def practise_mistakes(
    paths: Paths | None = None,
    *,
    text: str | None = None,
    db: FilePath | None = None,
    hero: Hero = None,
    payouts: Amounts = None,
    leak: str | int | None = None,
    answers: AnswersText | Sequence[MistakeAnswer] = None,
    question: str | None = None,
    answer: str | None = None,
    early: bool = False,
    now: str | None = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
    **filters: Unpack[Filters],
) -> MistakesDrill:
    """Deal a spot that the hero misplayed in the hands at `paths`, or else in the marked, stored hands.

    Ask again with the `question`'s id and an `answer`, and the result has a `marking`. Add its `answer` to
    `answers`, which are all the progress there is: they decide which spot comes next, and with what cards.

    `leak` is the id of one of `mark_hands`'s leaks, or its number from 1. With `early`, spots that wait for a
    later day are dealt too. `now` is an ISO time, whose zone says when a day begins.
    """
    effort = read_effort(threads=threads, progress=progress, cancel=cancel)
    marking = marked_hands(paths, text, db, hero, payouts, filters, effort)
    return Mistakes(marking, leak).ask(answers, question, answer, early, now, effort)


def marked_hands(
    paths: Paths | None,
    text: str | None,
    db: FilePath | None,
    hero: Hero,
    payouts: Amounts,
    filters: Filters,
    effort: Effort,
) -> Marking:
    """Files are marked here. Stored hands are left to `mark_hands`, since there may be hours of them."""
    asked = read_names(hero), Selection(filters), read_prizes(payouts)
    is_stored = paths is None and text is None
    if is_stored and db is None and not locate(None).exists():
        return Marking(Hands(None, [], Effort()), *asked, {})
    for oldest in [*_memory][:-_MOST_IN_MEMORY]:
        _memory.pop(oldest, None)
    marking = Marking(hands_to_mark(paths, text, db, effort), *asked, _memory)
    if not is_stored and marking.waiting:
        marking.run(effort)
    return marking


class Mistakes:
    """The mistakes in some marked hands, or those of one leak."""

    def __init__(self, marking: Marking, leak: object) -> None:
        self._marking = marking
        self._all, self._leaks = find_misplays(marking)
        self._leak = self._read_leak(leak)
        self._chosen = {each.spot: each for each in self._all if self._leak in (None, each.leak)}

    def ask(
        self, answers: object, question: object, answer: object, early: object, now: object, effort: Effort
    ) -> MistakesDrill:
        """Read what was typed, and deal or mark."""
        attempts, is_early = read_answers(answers), read_switch(early, "early")
        time = read_time(now, "now") if given(now) else datetime.now().astimezone()
        schedule, effort = Schedule(attempts, time), effort._replace(progress=None)
        if given(question):
            misplay, spot, combo = self._read_question(question, effort)
            asked = telling.question_of(spot, misplay.spot, combo)
            if not given(answer):
                return self._result(schedule, asked)
            choice = place_of_choice(answer, spot.choices)
            right = spot.judge(combo)[choice].right
            after = Schedule([*attempts, Attempt(misplay.spot, asked.cards, right, time)], time)
            return self._result(after, asked, _mark(misplay, spot, combo, choice, after, time, effort))
        if given(answer):
            raise InputError("question: give the id of the question that this answers", "question")
        for name in [*schedule.in_turn(self._chosen, is_early)]:
            if found := self._solved(self._chosen[name], effort):
                combo = hand_to_deal(found, name, schedule.standing(name).dealt)
                return self._result(schedule, telling.question_of(found, name, combo))
            del self._chosen[name]
        return self._result(schedule)

    def _solved(self, misplay: Misplay, effort: Effort) -> Spot | None:
        return solved_spot(self._marking.task(misplay.row), misplay.mark.step, effort)

    def _read_leak(self, leak: object) -> str | None:
        typed = str(leak).strip().lower()
        if not given(leak) or typed == "all":
            return None
        by_number = {str(number): each.id for number, each in enumerate(self._leaks, 1)}
        if typed in by_number or any(each.leak == typed for each in self._all):
            return by_number.get(typed, typed)
        if not self._all:
            return None
        known = "; ".join(f"{number} is {id}" for number, id in by_number.items()) or "no leak is named yet"
        raise InputError(f"leak: none of your mistakes is in the leak {quote(leak)} ({known})", "leak")

    def _read_question(self, question: object, effort: Effort) -> tuple[Misplay, Spot, int]:
        name, _, cards = str(question).strip().rpartition("-")
        misplay = next((each for each in self._all if each.spot == name), None)
        spot = misplay and self._solved(misplay, effort)
        if misplay and spot and cards in COMBO_NAMES:
            combo = COMBO_NAMES.index(cards)
            if set(COMBOS[combo]).isdisjoint(spot.turn.board) and spot.weighed.is_known(combo):
                return misplay, spot, combo
        raise InputError(
            "question: it is not among your mistakes; its hand may have been deleted or marked again",
            "question",
        )

    def _result(
        self, schedule: Schedule, asked: MistakeQuestion | None = None, marking: MistakeMarking | None = None
    ) -> MistakesDrill:
        mended, waiting = schedule.mended, len(self._marking.waiting)
        waits = [schedule.days_to_wait(spot) for spot in self._chosen if spot not in mended]
        # A spot stays mended when its hand is deleted, or is no longer marked as a mistake.
        done = len(mended) if self._leak is None else len(mended & self._chosen.keys())
        left_by_leak = Counter(each.leak for each in self._all if each.spot not in mended)
        status, summary = self._status(asked is not None, waits, done)
        unmarked = f"{counted(waiting, 'hand')} still to be marked may hold more mistakes"
        return MistakesDrill(
            status=status,
            summary=summary,
            question=asked,
            marking=marking,
            left=len(waits),
            resting=sum(map(bool, waits)),
            mended=done,
            waiting=waiting,
            leak=self._leak,
            leaks=tuple(LeakToPractise(leak.id, leak.title, left_by_leak[leak.id]) for leak in self._leaks),
            notices=(unmarked,) if waiting and status != "not marked" else (),
        )

    def _status(self, is_dealt: bool, waits: Sequence[int], mended: int) -> tuple[Status, str]:
        marking, score = self._marking, f"{counted(len(waits), 'spot')} left, and {mended:,} mended."
        if is_dealt:
            return "dealt", score
        if waits:
            return "resting", f"That is all for today. {score} Come back {telling.in_days(min(waits))}."
        if self._chosen:
            return "mended", "You have mended every spot. New hands may bring new ones."
        if not marking.rows:
            whose = len(marking.plays) and not marking.plays.has_hero.any()
            lack = "It is not clear which player you are" if whose else "There are no hands of yours here"
            return "no hands", f"{lack}, so there are no mistakes to practise."
        if not marking.marked:
            return "not marked", "The coach has not marked your hands, so no mistakes are known yet."
        if marking.waiting:
            hands = f"{counted(len(marking.waiting), 'hand')} of your {len(marking.rows):,}"
            return "not marked", f"No mistakes are found yet, with {hands} still to be marked."
        return "no mistakes", f"The coach finds no mistake in your {counted(len(marking.rows), 'hand')}."


def _mark(
    misplay: Misplay, spot: Spot, combo: int, choice: int, after: Schedule, now: datetime, effort: Effort
) -> MistakeMarking:
    judged, weighed, standing = spot.judge(combo), spot.weighed, after.standing(misplay.spot)
    choices = tuple(
        MistakeChoice(label, each.ev, each.frequency, each.loss, each.right, each.best)
        for label, each in zip(spot.choices, judged, strict=True)
    )
    chosen, action = choices[choice], spot.actions[choice]
    # The reasons are to speak of this answer, and not of what was done at the table.
    answered = weighed.actions.index(action) if action in weighed.actions else 0
    approximate = f" It is approximate: {weighed.approximate}." if weighed.approximate else ""
    at = now.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return MistakeMarking(
        right=chosen.right,
        given=chosen.label,
        best=next(each.label for each in choices if each.best),
        accepted=tuple(each.label for each in choices if each.right),
        ev_lost=chosen.ev_lost,
        summary=telling.verdict_on(spot, judged, choice),
        choices=choices,
        explanation=explain(weighed._replace(played=answered), combo, effort).explanation,
        border=telling.border_sides(spot),
        own_cards=combo == spot.combo,
        at_the_table=telling.at_the_table(spot, combo),
        hand=misplay.play.id,
        key=misplay.play.key,
        step=misplay.mark.step,
        method=f"Marked by {weighed.solved_with}.{approximate}",
        comes_back=telling.comes_back(standing, after.days_to_wait(misplay.spot)),
        answer=MistakeAnswer(
            kind=KIND,
            level=1,
            seed=int.from_bytes(shake_128(f"{misplay.spot} {len(standing.dealt)} {at}".encode()).digest(6)),
            spot=misplay.spot,
            cards=COMBO_NAMES[combo],
            answer=chosen.label,
            right=chosen.right,
            at=at,
            ev_lost=0.0 if chosen.right else round(chosen.ev_lost, 3),
        ),
    )
