"""A mark in full: each action's EV, the ranges, and the three calculators' reasons for it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from runout.betting.action import Verb
from runout.betting.bluff import folds_needed
from runout.betting.price import equity_needed
from runout.betting.street import Street
from runout.cards import COMBO_NAMES, COMBOS
from runout.coach.marks.chips import in_blinds
from runout.coach.marks.weighed import Weighed, by_combo
from runout.display import Record
from runout.engine import Effort, NoDeal, count
from runout.engine.solving import Numbers, scaled
from runout.ranges import Range
from runout.ranges.blockers import unblocked
from runout.ranges.grid import CLASS_SIZES, CLASSES, class_totals
from runout.ranges.masks import holding, members
from runout.reading.amounts import plain
from runout.tracker.hand.positions import hand_positions

_EQUITY_PRECISION = 0.002  # where several ranges have to be sampled
_VALUE_HAND = 0.6  # with this much equity, a bet wants a call, and the folds that it needs explain nothing


@dataclass(frozen=True, slots=True)
class MarkOption(Record):
    """An action that was open to the hero. Amounts are big blinds."""

    action: str
    label: str
    ev: float  # against folding now
    ev_lost: float
    frequency: float  # with these cards
    range_frequency: float  # with the whole range
    played: bool
    best: bool
    right: bool  # it is no mistake


@dataclass(frozen=True, slots=True)
class MarkRange(Record):
    """The hands that the solution gives a player who has played this way."""

    name: str
    position: str
    hero: bool
    text: str
    combos: float
    share: float  # of all hands
    grid: dict[str, float]  # by class, from 0 to 1


@dataclass(frozen=True, slots=True)
class MarkPrice(Record):
    """The price of a call. The equity needed allows for the rake."""

    to_call: float
    total_pot: float
    equity_needed: float


@dataclass(frozen=True, slots=True)
class MarkBluff(Record):
    """The bet that was made, or else the best one, as a pure bluff. The folds needed allow for the rake."""

    action: str
    risk: float
    pot: float
    folds_needed: float
    folds: float | None  # in the solution


class Explained(NamedTuple):
    """One hand at a weighed decision."""

    options: tuple[MarkOption, ...]
    ranges: tuple[MarkRange, ...]
    price: MarkPrice | None
    equity: float | None
    bluff: MarkBluff | None
    explanation: tuple[str, ...]
    solve_arguments: dict[str, Any]


def explain(decision: Weighed, combo: int, effort: Effort) -> Explained:
    """Explain a decision with these cards."""
    turn = decision.turn
    players, weights = _players_and_ranges(decision)
    options = options_of(decision, combo)
    ranges = tuple(_range(decision, player, held) for player, held in zip(players, weights, strict=True))
    price, equity = _price(decision), _equity(combo, weights[1:], turn.board, effort)
    bluff = _bluff(decision, options)
    sentences = _sentences(decision, combo, ranges, price, equity, bluff)
    return Explained(options, ranges, price, equity, bluff, sentences, decision.solve_arguments())


def _players_and_ranges(decision: Weighed) -> tuple[list[int], list[Numbers]]:
    """The hero comes first."""
    players = sorted(decision.ranges, key=lambda player: player != decision.turn.player)
    live = ~members(holding(decision.turn.board))
    return players, [scaled(by_combo(decision.ranges[player]) * live).round(3) for player in players]


def options_of(decision: Weighed, combo: int) -> tuple[MarkOption, ...]:
    """Return each action that was open, as these cards play it."""
    verdict, column = decision.verdict(combo), decision.column(combo)
    weights = _players_and_ranges(decision)[1]
    here = weights[0] * unblocked(weights[1]) if decision.turn.board else weights[0]
    return tuple(
        MarkOption(
            action=str(action),
            label=decision.labels[at],
            ev=float(decision.ev[at, column]),
            ev_lost=verdict.losses[at],
            frequency=float(decision.strategy[at, column]),
            range_frequency=float(by_combo(decision.strategy[at]) @ here / (here.sum() or 1)),
            played=at == decision.played,
            best=at == verdict.best,
            right=verdict.right[at],
        )
        for at, action in enumerate(decision.actions)
    )


def _range(decision: Weighed, player: int, weights: Numbers) -> MarkRange:
    hand, held = decision.turn.hand, Range.from_array(weights)
    possible = class_totals(np.where(members(holding(decision.turn.board)), 0.0, 1.0))
    fill = class_totals(weights) / np.maximum(possible, 1)
    return MarkRange(
        name=hand.names[player],
        position=hand_positions(hand)[player],
        hero=player == decision.turn.player,
        text=held.text,
        combos=held.combos,
        share=held.combos / float(CLASS_SIZES.sum()),
        grid={name: round(share, 3) for name, share in zip(CLASSES, fill.tolist(), strict=True) if share},
    )


def _price(decision: Weighed) -> MarkPrice | None:
    turn = decision.turn
    if not turn.to_call:
        return None
    price = turn.betting.price(turn.player)
    to_call, pot = in_blinds(turn.hand, price.to_call), in_blinds(turn.hand, price.total_pot)
    return MarkPrice(to_call, pot, equity_needed(to_call, decision.rake.raked(pot + to_call)))


def _equity(combo: int, against: list[Numbers], board: tuple[int, ...], effort: Effort) -> float | None:
    if not against:
        return None
    live = ~members(holding(COMBOS[combo]))
    ranges = [weights * live for weights in against]
    if not all(weights.any() for weights in ranges):
        return None
    try:
        effort = effort._replace(seed=0, precision=_EQUITY_PRECISION, progress=None)
        return float(count([COMBOS[combo], *ranges], board, (), effort).equity[0])
    except NoDeal:
        return None


def _bluff(decision: Weighed, options: tuple[MarkOption, ...]) -> MarkBluff | None:
    turn = decision.turn
    bets = [at for at, action in enumerate(decision.actions) if action.is_aggressive]
    at = max(bets, key=lambda at: (options[at].played, options[at].best, options[at].ev), default=None)
    if at is None or turn.all_in:
        return None
    posted, pot = (
        in_blinds(turn.hand, turn.betting.bets[turn.player]),
        in_blinds(turn.hand, turn.betting.total_pot),
    )
    risk = round(min(decision.actions[at].to - posted, in_blinds(turn.hand, turn.stack(turn.opponents))), 2)
    won = pot - decision.rake.taken(pot + in_blinds(turn.hand, turn.to_call))
    return MarkBluff(options[at].action, risk, pot, folds_needed(won, -risk), decision.folds_to(at))


def _sentences(
    decision: Weighed,
    combo: int,
    ranges: tuple[MarkRange, ...],
    price: MarkPrice | None,
    equity: float | None,
    bluff: MarkBluff | None,
) -> tuple[str, ...]:
    turn, sentences = decision.turn, []
    raked = " with the rake" if decision.rake.rate else ""
    if price and turn.faces_bet:
        sentences.append(
            f"A call costs {_chips(price.to_call)} to win {_chips(price.total_pot)}, "
            f"so it needs {price.equity_needed:.0%} equity{raked}."
        )
    if equity is not None:
        *others, last = (each.position for each in ranges[1:])
        against = f"the ranges of {', '.join(others)} and {last}" if others else f"{last}'s range"
        sentences.append(f"{COMBO_NAMES[combo]} has {equity:.0%} against {against}.")
    can_bet_later = turn.event.street != Street.RIVER and turn.stack(turn.opponents) > turn.to_call
    if price and equity is not None and turn.faces_bet and can_bet_later:
        call = next((at for at, action in enumerate(decision.actions) if action.verb == Verb.CALL), None)
        gain = 0.0 if call is None else decision.ev[call, decision.column(combo)]
        if equity > price.equity_needed and gain < 0:
            sentences.append(
                "That is enough for the price, but more bets will often make it fold or pay off."
            )
        elif equity < price.equity_needed and gain > 0:
            sentences.append("That is short of the price, but what it wins on later streets makes up for it.")
    if bluff and (equity is None or equity < _VALUE_HAND):
        verb, size = bluff.action.split()
        bet = f"a {'bet of' if verb == Verb.BET else 'raise to'} {_chips(float(size))}"
        sentence = (
            f"As a pure bluff, {bet} risks {_chips(bluff.risk)} "
            f"to win {_chips(bluff.pot)}, so it needs {bluff.folds_needed:.0%} folds{raked}"
        )
        sentences.append(f"{sentence}." if bluff.folds is None else f"{sentence}; it gets {bluff.folds:.0%}.")
        if decision.doubts_folds(combo) and (bluff.folds or 0) > bluff.folds_needed:
            sentences.append("A real opponent may fold less here, so those extra folds are not counted on.")
    return tuple(sentences)


def _chips(amount: float) -> str:
    return plain(round(amount, 1))
