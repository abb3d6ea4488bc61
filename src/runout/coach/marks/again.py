"""A real decision, marked again on a solution that the player has changed. Nothing here is kept."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Literal

import numpy as np

from runout.betting.action import CHOICES, Action, Verb
from runout.cards import card_text, combo_index, read_board, read_cards
from runout.coach.marks.chips import SAME_SIZE, Conditions, in_blinds, read_prizes
from runout.coach.marks.decision import summary_of
from runout.coach.marks.explaining import MarkOption, options_of
from runout.coach.marks.first_round import read_first_round
from runout.coach.marks.hand import Mark, mark_of
from runout.coach.marks.preflop import Preflop
from runout.coach.marks.seating import Seating
from runout.coach.marks.street import bluff_profits, folds_to_each, real_actions
from runout.coach.marks.tables import Table
from runout.coach.marks.weighed import judge, profits_with
from runout.coach.situation import OwnDecision
from runout.coach.streets import street_turns
from runout.display import Record
from runout.engine import Effort
from runout.errors import InputError, quote
from runout.preflop.raises.game import PreflopGame
from runout.preflop.raises.lines import step_names
from runout.reading.amounts import Reader, given, plain
from runout.solver.lines import action_labels, read_line
from runout.solver.solved_node import SolvedNode
from runout.solver.solving import Solving

_MOST_TURNS = 200


@dataclass(frozen=True, slots=True)
class OpponentRead(Record):
    """A lock on the opponent that bears on the decision."""

    label: str
    lock: str


@dataclass(frozen=True, slots=True)
class MarkedAgain(Record):
    """The mark on the solution as it now stands. Amounts are big blinds."""

    line: tuple[str, ...]  # that leads to the decision here
    verdict: Literal["best", "fine", "mistake"]
    best: str
    ev_lost: float
    summary: str
    options: tuple[MarkOption, ...]
    reads: tuple[OpponentRead, ...] = ()
    note: str | None = None  # why these figures are not the grid's


def read_decision(decision: object) -> OwnDecision:
    """Read a decision as a mark's link has it. A page has turned its numbers into text."""
    names = {field.name for field in fields(OwnDecision)}
    if not isinstance(decision, Mapping) or not decision.keys() <= names:
        raise _refusal(f"give the decision from a mark's link, not {quote(decision)}")
    read = Reader()

    def text(name: str) -> str:
        if not isinstance(value := decision.get(name) or "", str):
            raise _refusal(f"its {name} must be text, not {quote(value)}")
        return value

    def amount(name: str) -> float:
        return read.amount(decision[name], "decision") if given(decision.get(name)) else 0.0

    return OwnDecision(
        cards=text("cards"),
        board=text("board"),
        line=text("line"),
        action=text("action"),
        summary=text("summary"),
        tolerance=amount("tolerance"),
        played=text("played"),
        posted=amount("posted"),
        doubt=amount("doubt"),
        doubts_folds=read.whole(decision.get("doubts_folds") or 0, "decision", 0, 1),
        betting=text("betting"),
        turn=read.whole(decision.get("turn") or 0, "decision", 0, _MOST_TURNS),
        payouts=text("payouts"),
    )


def mark_in_solver(solving: Solving, own: OwnDecision, effort: Effort) -> MarkedAgain:
    """Mark a decision after the flop on a finished solve of its street."""
    here, combo = _node_of(solving, own, effort), combo_index(*_cards_of(own))
    node, names = here.node, here.problem.names
    if not here.held[node.turn, combo]:
        raise _refusal(f"{names[node.turn]}'s range has no {own.cards}; add it to have your hand marked")
    evs, chances = here.action_values[:, combo].tolist(), here.strategy[:, combo].tolist()
    if np.isnan(evs).any():
        raise _refusal(f"with these ranges and locks, {names[1 - node.turn]} never plays this way")

    matched = round((own.posted or 0) - node.bets[node.turn], 2)
    actions = real_actions(node, matched)
    played, real = _place_of(_read_action(own.played), actions), str(_read_action(own.action))
    unsure = profits_with(bluff_profits(here, folds_to_each(here)), combo) if own.doubts_folds else []
    verdict = judge(evs, chances, own.tolerance, own.doubt or 0, unsure)
    options = tuple(
        MarkOption(
            action=str(actions[at]),
            label=label,
            ev=evs[at],
            ev_lost=verdict.losses[at],
            frequency=chances[at],
            range_frequency=float(here.frequencies[at]),
            played=at == played,
            best=at == verdict.best,
            right=verdict.right[at],
        )
        for at, label in enumerate(action_labels(node))
    )
    mark = Mark(
        step=0,
        street=int(node.street),
        pot=node.pot,
        to_call=node.to_call,
        action=real,
        raises=0,
        limpers=0,
        behind=1,
        against=None,
        has_lead=False,
        faces_all_in=False,
        best=real if verdict.best == played else options[verdict.best].action,
        ev_lost=round(verdict.losses[played], 3),
        mistake=not verdict.right[played],
        frequency=round(chances[played], 3),
        all_in=round(node.start.behind + matched, 2),
        excuse=verdict.excuses[played],
    )
    return _marked(mark, [step.name for step in here.path[1:]], options, _reads(here, played))


def mark_in_preflop(game: PreflopGame, own: OwnDecision, effort: Effort) -> MarkedAgain:
    """Mark a decision before the flop on this table, at the price that the hand really had."""
    if game.big_blind != 1 or game.straddle:
        raise _refusal("a mark needs a table in big blinds, with blinds of 0.5/1 and no straddle")
    hand, cards, at = read_first_round(own.betting or ""), _cards_of(own), own.turn or 0
    turns = [*street_turns(hand)]
    if at >= len(turns):
        raise _refusal("its betting is damaged; open it from the hand again")
    turn, combo = turns[at], combo_index(*cards)
    hand.cards[turn.player] = cards
    seating, table = Seating(turns, turn.player), Table(game, "", is_usual=False)
    conditions = Conditions(prizes=read_prizes(own.payouts))
    weighed = Preflop(seating, conditions, None, effort).weigh_on(table, at)._replace(tolerance=own.tolerance)

    here, note = seating.follow(table, at, effort), None
    real = [in_blinds(hand, chips) for chips in turn.betting.price(turn.player)[:2]]
    solved = here.state.price()[:2] if here.seat is not None else (0, 0)
    if weighed.for_prizes and game.for_chips:
        note = "These figures are for the prizes, and the grid's are for chips."
    elif turn.faces_bet and not np.allclose(real, solved, atol=SAME_SIZE):
        note = (
            f"Your call cost {_chips(real[1])} to win {_chips(real[0])}, and this table's costs "
            f"{_chips(solved[1])} to win {_chips(solved[0])}. These figures are moved to your price."
        )
    elif seating.blind != 1 or turn.player in seating.posters:
        note = "These figures allow for your hand's extra blind, and the grid's do not."
    return _marked(mark_of(weighed), step_names(game, here.moment), options_of(weighed, combo), note=note)


def _marked(
    mark: Mark,
    line: list[str],
    options: tuple[MarkOption, ...],
    reads: tuple[OpponentRead, ...] = (),
    note: str | None = None,
) -> MarkedAgain:
    return MarkedAgain(
        line=tuple(line),
        verdict="mistake" if mark.mistake else "best" if mark.best == mark.action else "fine",
        best=mark.best or mark.action,
        ev_lost=mark.ev_lost or 0.0,
        summary=summary_of(mark),
        options=options,
        reads=reads,
        note=note,
    )


def _node_of(solving: Solving, own: OwnDecision, effort: Effort) -> SolvedNode:
    if sorted(solving.problem.board) != sorted(read_board(own.board)[0]):
        raise _refusal(f"it was on {own.board}, and this solve is of {card_text(solving.problem.board)}")
    lacking = _refusal(f"this tree lacks its line ({own.line}); go back to the hand's pot, stack and sizes")
    try:
        here = SolvedNode(solving, effort).at(read_line(own.line, "decision"))
    except InputError:
        raise lacking from None
    if not here.node.acts:
        raise lacking
    return here


def _place_of(played: Action, actions: Sequence[Action]) -> int:
    for at, action in enumerate(actions):
        if action.verb == played.verb and abs(action.to - played.to) <= SAME_SIZE:
            return at
    raise _refusal(f"this tree lacks your {played}; go back to the hand's pot, stack and sizes")


def _reads(here: SolvedNode, played: int) -> tuple[OpponentRead, ...]:
    """Return the usual doubts about a real opponent: that they bluff here, and that they fold."""
    opponent, line = here.problem.names[1 - here.node.turn], [step.name for step in here.path[1:]]
    reads = []
    if here.node.to_call:
        reads.append(OpponentRead(f"{opponent} never bluffs", _lock(line[:-1], "never bluff")))
    if (step := here.steps[played]).node.acts and step.node.to_call:
        lock = _lock([*line, step.name], "never fold with pair or better")
        reads.append(OpponentRead(f"{opponent} never folds a pair", lock))
    return tuple(reads)


def _lock(line: list[str], rule: str) -> str:
    return f"{', '.join(line)}: {rule}" if line else rule


def _cards_of(own: OwnDecision) -> tuple[int, ...]:
    if len(cards := read_cards(own.cards, "decision")) != 2:
        raise _refusal(f"a hand has two cards, not {quote(own.cards)}")
    return tuple(cards)


def _read_action(text: str | None) -> Action:
    verb, _, size = (text or "").partition(" ")
    if verb not in CHOICES:
        raise _refusal(f"cannot read the action {quote(text)}")
    return Action(Verb(verb), Reader().amount(size, "decision") if size else 0)


def _chips(amount: float) -> str:
    return plain(round(amount, 2))


def _refusal(reason: str) -> InputError:
    return InputError(f"decision: {reason}", "decision")
