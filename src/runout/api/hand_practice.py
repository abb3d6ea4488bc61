"""The request for the drill of mistakes."""

from __future__ import annotations

from runout.api.hand_marks import memory
from runout.api.hand_sources import requested_hands
from runout.api.uploads import Upload
from runout.coach.marks.chips import read_prizes
from runout.coach.marks.marking import Marking
from runout.engine.effort import Cancel, read_effort
from runout.practice.mistakes.drill import Mistakes
from runout.practice.mistakes.record import AnswersText
from runout.practice.mistakes.results import MistakesDrill
from runout.reading.amounts import Amounts
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.sources.filters import Filters, Selection

_MARKING_SECONDS = 60


def practise_mistakes(
    *,
    files: list[Upload] | None = None,
    text: str | None = None,
    held: list[str] | None = None,
    stored: bool | None = None,
    hero: Hero = None,
    filters: Filters | None = None,
    payouts: Amounts = None,
    leak: str | int | None = None,
    answers: AnswersText = None,
    question: str | None = None,
    answer: str | None = None,
    early: bool = False,
    now: str | None = None,
    threads: int | None = None,
    locked: bool = False,
    cancel: Cancel | None = None,
) -> MistakesDrill:
    """Deal a spot that the hero misplayed in the hands that `mark` has marked, or mark an `answer` to it.

    Hands that the request brings as `files` or `text` are marked first, for a minute at most.
    """
    effort = read_effort(threads=threads, cancel=cancel)
    asked = read_names(hero), Selection(filters), read_prizes(payouts)
    marking = Marking(requested_hands(files, text, held, stored, locked, None, cancel), *asked, memory)
    if files or text:
        marking.step(effort, _MARKING_SECONDS)
    return Mistakes(marking, leak).ask(answers, question, answer, early, now, effort)
