"""Count who wins how often, given hands and ranges as numbers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from runout.cards import card_mask, combo_index
from runout.engine._kernel import Question, known_odds
from runout.engine.effort import Effort
from runout.engine.planning import Plan, choose_plan
from runout.errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Two known cards, or a range's 1,326 weights.
Holding: TypeAlias = "tuple[int, ...] | NDArray[np.float64]"


class NoDeal(InputError):
    """The ranges cannot all be dealt at once."""

    def __init__(
        self, message: str = "no deal gives every player a hand from their range: they need the same cards"
    ) -> None:
        super().__init__(message, "players")


class ComboCount(NamedTuple):
    """The first seat's odds with one combo. `chance` is how often it holds the combo, in legal deals."""

    combo: int
    chance: float
    win: float
    tie: float
    equity: float
    std_error: float


class Count(NamedTuple):
    """Each contender's odds. `weight` is the total weight of the legal deals."""

    exact: bool
    outcomes: int
    seed: int | None
    weight: float
    win: Sequence[float]
    tie: Sequence[float]
    equity: Sequence[float]
    std_error: Sequence[float]
    combos: Sequence[ComboCount]


def count(
    hands: Sequence[Holding],
    board: Sequence[int],
    dead: Sequence[int],
    effort: Effort,
    *,
    contenders: int | None = None,
    by_combo: bool = False,
    ends_here: bool = False,
) -> Count:
    """Count a spot whose known cards have been checked.

    Only the first `contenders` hands can win; the rest just hold cards. `by_combo` splits the first seat's
    odds by combo. With `ends_here`, no more cards come.
    """
    contenders = len(hands) if contenders is None else contenders
    effort.report(0.0)
    known = [hand for hand in hands if isinstance(hand, tuple)]
    if len(known) == len(hands) and effort.method != "sample" and not by_combo and not ends_here:
        cards = bytes(chain.from_iterable(known))
        outcomes, players = known_odds(cards, contenders, bytes(board), bytes(dead))
        win, tie, equity = zip(*players, strict=True)
        return Count(True, outcomes, None, 1.0, win, tie, equity, (0.0,) * contenders, ())

    question = pose(hands, contenders, board, dead, ends_here)
    plan = choose_plan(question, len(board), len(dead), 0 if ends_here else 5 - len(board), effort)
    result = run_plan(question, plan, effort, by_combo)
    effort.report(1.0)
    return result


def pose(
    hands: Sequence[Holding],
    contenders: int,
    board: Sequence[int],
    dead: Sequence[int],
    ends_here: bool = False,
) -> Question:
    """Put a spot to the kernel, unless it cannot be dealt."""
    question = Question(weights_of(hands), contenders, card_mask(board), card_mask(dead), ends_here)
    if not question.dealable:
        raise NoDeal
    return question


def run_plan(question: Question, plan: Plan, effort: Effort, by_combo: bool) -> Count:
    """Answer a question by the plan's method."""
    threads = effort.threads_for(plan.seconds)
    seed = None
    if plan.method == "table":
        from runout.engine.matchups import load_matchups

        answer = question.look_up(load_matchups(), by_combo, threads, effort.report)
    elif plan.method == "ranks":
        answer = question.count_by_ranks(by_combo, threads, effort.report)
    elif plan.method == "sweep":
        answer = question.sweep(by_combo, threads, effort.report)
    elif plan.method == "deals":
        answer = question.play_every_deal(by_combo, threads, effort.report)
    else:
        seed = effort.seeded().seed or 0
        answer = question.sample(by_combo, effort.precision, seed, threads, effort.report)

    def settle(odds: Sequence[float]) -> list[float]:
        # Subtraction leaves a rounding error, and a hand that is drawing dead must show exactly 0.
        return [0.0 if x <= plan.rounding else 1.0 if x >= 1 - plan.rounding else x for x in odds]

    outcomes, weight, players, errors, combos = answer
    win, tie, equity = map(settle, zip(*players, strict=True))
    by_combos = [
        ComboCount._make((combo, chance, *settle(odds), error)) for combo, chance, odds, error in combos
    ]
    return Count(seed is None, round(outcomes), seed, weight, win, tie, equity, errors, by_combos)


def weights_of(hands: Sequence[Holding]) -> NDArray[np.float64]:
    """Return a row of 1,326 weights for each hand or range."""
    import numpy as np  # known hands never need it, and it is most of a process's start

    weights = np.zeros((len(hands), 1326))
    for seat, hand in enumerate(hands):
        if isinstance(hand, tuple):
            weights[seat, combo_index(*hand)] = 1
        else:
            weights[seat] = hand
    return weights
