"""A misplayed decision, solved for every hand that the player could have held."""

from __future__ import annotations

import threading
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from runout.betting.action import CALL, Action, Verb
from runout.betting.street import Street
from runout.coach.marks.hand import METHOD, combo_of, weigh_hand
from runout.coach.marks.marking import Task
from runout.coach.marks.weighed import Weighed
from runout.coach.streets import StreetTurn
from runout.engine import Effort
from runout.history.hand import Hand
from runout.reading.amounts import plain

_MOST_REMEMBERED = 40  # spots, of some 100 kB each

_solved: dict[Hashable, Spot | None] = {}  # least lately used first
_lock = threading.Lock()


class Judged(NamedTuple):
    """One choice with one hand. Amounts are big blinds."""

    ev: float
    frequency: float
    loss: float
    right: bool
    best: bool
    excuse: str | None  # see `Verdict`


@dataclass(frozen=True)
class Spot:
    """`weighed` is the coach's view of the real decision. Each choice has an entry in the next three."""

    weighed: Weighed
    actions: tuple[Action, ...]
    choices: tuple[str, ...]
    weighed_by: tuple[Weighed, ...]
    combo: int  # that the player held

    @property
    def turn(self) -> StreetTurn:
        return self.weighed.turn

    @property
    def played(self) -> int:
        return self.actions.index(self.weighed.actions[self.weighed.played])

    def best(self, combo: int) -> int:
        return self.actions.index(self.weighed.actions[self.weighed.verdict(combo).best])

    def judge(self, combo: int) -> list[Judged]:
        """Judge each choice. As in the coach's marks, the way of weighing it that is kindest counts."""
        judged, best = [], self.actions[self.best(combo)]
        for action, first in zip(self.actions, self.weighed_by, strict=True):
            ways = [way for way in (first, *first.others) if action in way.actions and way.is_known(combo)]
            verdicts = [(way.verdict(combo), way.actions.index(action)) for way in ways]
            place = first.actions.index(action), first.column(combo)
            loss = min(verdict.losses[at] for verdict, at in verdicts)
            right = any(verdict.right[at] for verdict, at in verdicts)
            ev, frequency = float(first.ev[place]), float(first.strategy[place])
            excuse = next(filter(None, (verdict.excuses[at] for verdict, at in verdicts)), None)
            judged.append(Judged(ev, frequency, loss, right, action == best, excuse))
        return judged


def solved_spot(task: Task, step: int, effort: Effort) -> Spot | None:
    """Return the hero's decision at a step, or None if it can no longer be weighed."""
    name = METHOD, tuple(copy.text.packed for copy in task.copies), task.place, task.conditions, step
    with _lock:
        if name in _solved:
            _solved[name] = spot = _solved.pop(name)
            return spot
    spot = _solve(task, step, effort) if task.copies else None
    with _lock:
        _solved[name] = spot
        for oldest in [*_solved][:-_MOST_REMEMBERED]:
            del _solved[oldest]
    return spot


def _solve(task: Task, step: int, effort: Effort) -> Spot | None:
    hand, hero = task.read()
    street = hand.events[step].street
    # Later streets change no mark, and would take time to solve.
    hand = hand._replace(events=[event for event in hand.events if event.street <= street])

    def weigh(hand: Hand) -> Weighed | None:
        found = [each for each in weigh_hand(hand, hero, task.conditions, effort) if each.turn.step == step]
        return found[0] if found and isinstance(found[0], Weighed) else None

    weighed, combo = weigh(hand), combo_of(hand, hero)
    if weighed is None or combo is None:
        return None
    weighed_by = dict.fromkeys(weighed.actions, weighed)
    # Were a limp offered only where the player had limped, it would give away what they did.
    if street == Street.PREFLOP and weighed.turn.to_call and CALL not in weighed_by:
        called = weigh(_with_a_call(weighed.turn))
        if called and CALL in called.actions:
            weighed_by[CALL] = called
    actions = sorted(weighed_by, key=lambda action: (action.to, action.verb != Verb.FOLD))
    labels = {action: way.labels[way.actions.index(action)] for action, way in weighed_by.items()}
    ways = tuple(weighed_by[action] for action in actions)
    return Spot(weighed, (*actions,), _choices(actions, labels), ways, combo)


def _with_a_call(turn: StreetTurn) -> Hand:
    """Return the hand with a call at this turn, as the player's last action."""
    betting, player, events = turn.betting, turn.player, turn.hand.events
    call = turn.event._replace(
        action=Verb.CALL,
        amount=turn.to_call,
        total=betting.bets[player] + turn.to_call,
        pot=betting.total_pot + turn.to_call,
        stack=betting.stacks[player] - turn.to_call,
    )
    later = [event for event in events[turn.step + 1 :] if event.player != player]
    return turn.hand._replace(events=[*events[: turn.step], call, *later])


def _choices(actions: list[Action], labels: dict[Action, str]) -> tuple[str, ...]:
    """Name the actions with their sizes rounded alike, so that the one really played does not stand out."""

    def name(action: Action, digits: int) -> str:
        if not action.is_aggressive:
            return labels[action]
        verb = "Bet" if action.verb == Verb.BET else "Raise to"
        size = plain(round(float(action.to), digits))
        return f"{'All-in' if labels[action].startswith('All-in') else verb} {size}"

    rounded = tuple(name(action, 1) for action in actions)
    return rounded if len(set(rounded)) == len(actions) else tuple(name(action, 2) for action in actions)
