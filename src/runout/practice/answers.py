"""Read a player's answer, and mark one that is an estimate."""

from __future__ import annotations

import re

from runout.errors import InputError, quote
from runout.practice.records import DrillQuestion
from runout.reading.amounts import Reader, plain

_STEPS = range(5, 100, 5)
PERCENTAGES = tuple(f"{points}%" for points in _STEPS)


def read_answer(answer: object, question: DrillQuestion) -> float:
    """Return a count, a fraction of 1, or the place of a choice."""
    if question.answer_by == "choice":
        return place_of_choice(answer, question.choices)
    if question.answer_by == "count":
        count = re.sub(r"(?i)(?<=\d) *outs? *$", "", answer) if isinstance(answer, str) else answer
        return Reader().whole(count, "answer", 0, 45)
    if isinstance(answer, str) and ("%" in answer or "/" in answer):
        return Reader().chance(answer, "answer")
    number = Reader().amount(answer, "answer")
    return Reader().chance(number if number < 1 else f"{plain(number)}%", "answer")


def place_of_choice(answer: object, choices: tuple[str, ...]) -> int:
    """Take a choice whole, by one of its words, or by the start of one."""
    typed = " ".join(str(answer).lower().replace("-", " ").split()) if isinstance(answer, str) else ""
    names = [choice.lower().replace("-", " ") for choice in choices]
    for fits in (
        lambda name: typed == name,
        lambda name: typed in name.split(),
        lambda name: typed and name.startswith(typed),
    ):
        found = [place for place, name in enumerate(names) if fits(name)]
        if len(found) == 1:
            return found[0]
    listed = f"{', '.join(choices[:-1])} or {choices[-1]}"
    raise InputError(f"answer must be {listed}, not {quote(answer)}", "answer")


def points(fraction: float) -> str:
    """Write a share to a tenth of a point, as the working does.

    >>> points(0.25), points(1 / 3)
    ('25%', '33.3%')
    """
    return f"{round(100 * fraction, 1) + 0.0:g}%"


def is_within(answer: float, truth: float, margin: float) -> bool:
    """Say whether an estimate is at most `margin` points from the truth, as that is shown."""
    return abs(100 * answer - round(100 * truth, 1)) <= margin + 1e-9


def percentages_within(truth: float, margin: float) -> tuple[str, ...]:
    return tuple(f"{step}%" for step in _STEPS if is_within(step / 100, truth, margin))


def how_far(answer: float, truth: float) -> str:
    """Say how far an estimate is from the truth."""
    gap = round(100 * answer - round(100 * truth, 1), 1)
    if abs(gap) < 0.5:
        return "You were spot on."
    size = "1 point" if abs(gap) == 1 else f"{abs(gap):g} points"
    return f"You were {size} too {'high' if gap > 0 else 'low'}."


def misjudged(mistake: str, believed: float, truth: float, when: str = "") -> str:
    """Say what it costs to take one share of the pot for another."""
    thought, worth = round(200 * believed), round(200 * truth)
    harm = "pay prices that lose" if thought > worth else "fold at prices that would win"
    return (
        f"In a pot of 200, your chance{when} is worth {worth} chips. {mistake}, and you value it at "
        f"{thought}: you will {harm} up to {abs(thought - worth)} chips on average."
    )
