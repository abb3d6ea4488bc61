"""Deal a practice question, and mark an answer to it."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import Any

from runout.engine.effort import Cancel, Progress, read_choice
from runout.errors import InputError
from runout.games import HOLDEM, OMAHA, read_game
from runout.practice.answers import read_answer
from runout.practice.records import DrillResult, Exercise
from runout.practice.shuffle import Shuffle
from runout.reading.amounts import Amount, Amounts, Reader, given

BASICS = ("ahead", "outs", "equity", "call", "bluff")
KINDS = (*BASICS, "push-fold", "solved", "preflop")  # each is a module here, with a function `deal`
IN_OMAHA = BASICS[:3]
OMAHA_KINDS = tuple(f"omaha-{kind}" for kind in IN_OMAHA)
USUAL_TABLE = "6max-100"
LAST_SEED = 2**53 - 1  # JavaScript holds no larger whole number exactly

_MOST_SKIPPED = 20


def drill(
    kind: str,
    *,
    seed: int | str | None = None,
    level: int | str = 1,
    answer: float | str | None = None,
    game: str = "holdem",
    table: str | None = None,
    stacks: Amounts = None,
    seats: Amount = None,
    blinds: Amounts = None,
    ante: Amount = None,
    big_blind_ante: Amount = None,
    rake: Amount = None,
    rake_cap: Amount = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> DrillResult:
    """Deal a question of a `kind`, at a `level` from 1 to 3.

    The kinds are "ahead", "outs", "equity", "call", "bluff", "push-fold", "solved" and "preflop".
    The same kind, level and seed always deal the same question. Ask again with them and an `answer`, and
    the result has a `marking`: the right answer, the working, a rule of thumb and what a mistake costs.

    With `game="omaha"`, the first three are dealt in Omaha, as the kinds "omaha-ahead" and so on.

    Only "preflop" takes a table: the name of one that comes solved, or the stacks, blinds, antes and rake
    as `solve_preflop` takes them. Its levels are opening, defending and facing a 3-bet. Without a seed,
    it passes over questions on which every answer is right.

    >>> [fact.value for fact in drill("bluff", seed=1).question.facts]  # the pot, and the bet
    ['100', '100']
    >>> drill("bluff", seed=1, answer="50%").marking.right
    True
    """
    kind = _read_kind(kind, game)
    level = Reader().whole(level, "level", 1, 3) if given(level) else 1
    if given(answer) and not given(seed):
        raise InputError("seed: give the seed of the question that this answers", "seed")
    is_free, seed = not given(seed), read_seed(seed)
    # Loaded by name, so that counting outs does not wait for a solver.
    if kind in OMAHA_KINDS:
        deal = partial(import_module("runout.practice.omaha").deal, kind.removeprefix("omaha-"))
    else:
        deal = import_module(f"runout.practice.{kind.replace('-', '_')}").deal
    shuffle = Shuffle(f"{kind} {level} {seed}")
    figures: dict[str, Any] = {
        "table": table,
        "stacks": stacks,
        "seats": seats,
        "blinds": blinds,
        "ante": ante,
        "big_blind_ante": big_blind_ante,
        "rake": rake,
        "rake_cap": rake_cap,
    }
    chosen = {name: value for name, value in figures.items() if given(value)}
    exercise: Exercise
    if kind == "preflop":
        from runout.preflop.raises.solution import solve_preflop

        solved = solve_preflop(**(chosen or {"table": USUAL_TABLE}), progress=progress, cancel=cancel)
        spot = deal(shuffle, level, solved)
        # A seed's question never changes, so one with no wrong answer is avoided by taking another seed.
        for _ in range(_MOST_SKIPPED if is_free else 0):
            if not spot.is_toss_up:
                break
            seed += 1
            spot = deal(Shuffle(f"{kind} {level} {seed}"), level, solved)
        exercise = spot
    elif chosen:
        name = next(iter(chosen))
        raise InputError(f"{name.replace('_', ' ')}: only the preflop drill takes a table", name)
    else:
        exercise = deal(shuffle, level)
    question = exercise.question()
    marking = exercise.mark(read_answer(answer, question)) if given(answer) else None
    return DrillResult(kind, level, seed, question, marking)


def _read_kind(kind: object, game: object) -> str:
    rules = read_game(game)
    if rules not in (HOLDEM, OMAHA):
        raise InputError(f"game: the drills are in Hold'em and four-card Omaha, not in {rules.title}", "game")
    if isinstance(kind, str) and kind.strip().lower() in OMAHA_KINDS:
        return kind.strip().lower()
    name = read_choice("" if kind is None else kind, "kind", KINDS)
    if rules == HOLDEM:
        return name
    if name not in IN_OMAHA:
        raise InputError(
            f"game: the {name} drill is for Hold'em only; Omaha has ahead, outs and equity", "game"
        )
    return f"omaha-{name}"


def read_seed(seed: object) -> int:
    """Return the seed given, or a new one that is short enough to type."""
    return Reader().whole(seed, "seed", 0, LAST_SEED) if given(seed) else secrets.randbelow(10**6)


def next_kind(seed: int, missed: Sequence[str], game: str = "holdem") -> str:
    """Pick one of the basic drills. Each of the last five misses puts its kind in the hat once more."""
    kinds = OMAHA_KINDS if read_game(game).is_omaha else BASICS
    return Shuffle(f"mix {seed}").pick([*kinds, *missed[-5:]])
