"""The betting tree from one moment of a hand on, kept small by limits on how many may play.

A decision that those limits distort is not `shown`: a line that comes to it is solved again from there, where
the limits count afresh.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from runout.betting.action import CALL, CHECK, FOLD, Action, Verb
from runout.betting.state import BettingState
from runout.engine.preflop import CLASS_COUNT, NOBODY, Numbers
from runout.errors import InputError
from runout.preflop.raises.game import Line, PreflopGame
from runout.preflop.raises.menu import Menu

MOST_NODES = 250_000

_MOST_ENTRANTS = 4  # who put chips in by choice
_MOST_AT_ONE_BET = 3  # who make or call it; the last blind may always call a single raise
_ROOM_IN_BRANCH = 2  # for more entrants, beside the last two, when a hand is solved from part of the way in
_NO_FLAT_CALL = 0.5  # a call of this share of the stack is made all in, if others could still raise


class Moment(NamedTuple):
    """How the hand stands, and how it came to."""

    state: BettingState[float]
    line: Line = ()
    entered: tuple[int, ...] = ()  # the seats that have put chips in by choice; the latest is last

    @property
    def callers(self) -> int:
        """How many have limped, or called the last raise."""
        state = self.state
        return sum(state.bets[seat] == state.highest_bet and seat != state.aggressor for seat in self.entered)

    def after(self, seat: int, action: Action) -> Moment:
        """Return the moment after an action, which must be legal."""
        state, entered = self.state.copy(), self.entered
        if action.verb == Verb.RAISE:
            state.record(seat, action.verb, action.to - state.bets[seat])
        else:
            state.record(seat, action.verb, state.to_call(seat) if action == CALL else 0.0)
        if action.verb in (Verb.CALL, Verb.RAISE):
            entered = (*(each for each in entered if each != seat), seat)
        return Moment(state, (*self.line, action), entered)


class Tree:
    """`nodes` are as the engine's solver takes them. Endings that pay alike share a number."""

    def __init__(self, game: PreflopGame, root: Moment, poll: Callable[[], object]) -> None:
        self._game, self._menu, self._root, self._poll = game, Menu(game), root, poll
        self._last_blind = 0 if game.straddle else len(game.stacks) - 1
        self._nodes: list[tuple[int, int, int]] = [(NOBODY, 0, 0)]
        self._ending_numbers: dict[tuple[object, ...], int] = {}
        self.endings: list[BettingState[float]] = []
        self.shown: dict[int, tuple[Action, ...]] = {}
        self.locks: dict[int, dict[tuple[int, ...], Numbers]] = {}

        state = root.state
        still_in = [seat for seat in root.entered if seat in state.in_hand]
        counted = frozenset(sorted(still_in, key=lambda seat: seat == state.aggressor)[-2:])
        self._most_entrants = max(len(counted), 1) + _ROOM_IN_BRANCH if root.line else _MOST_ENTRANTS
        self._grow(0, root, counted, shown=True)
        self.nodes = np.array(self._nodes, np.int32)

    def _grow(self, number: int, moment: Moment, counted: frozenset[int], *, shown: bool) -> None:
        """`counted` are the seats that count toward the limits."""
        while (seat := moment.state.to_act) is not None:
            actions, whole = self._offered(moment, seat, counted)
            shown = shown and (whole or not number)
            if len(actions) > 1 or shown:
                break
            moment = moment.after(seat, actions[0])
        if seat is None:
            self._nodes[number] = NOBODY, self._ending_number(moment.state), 0
            return

        first = len(self._nodes)
        if first > MOST_NODES:
            raise InputError(
                f"the tree would have over {MOST_NODES:,} nodes; give fewer sizes, limpers or seats", "opens"
            )
        if first % 64 == 0:
            self._poll()
        self._nodes[number] = seat, first, len(actions)
        self._nodes += [(NOBODY, 0, 0)] * len(actions)
        if shown:
            self.shown[number] = tuple(actions)
        if groups := _locked_groups(self._game, moment, actions):
            self.locks[number] = groups
        for child, action in enumerate(actions, first):
            now_counted = counted if action in (FOLD, CHECK) else counted | {seat}
            self._grow(child, moment.after(seat, action), now_counted, shown=shown)

    def _ending_number(self, state: BettingState[float]) -> int:
        key = *state.put_in, state.aggressor, *state.in_hand
        if key not in self._ending_numbers:
            self._ending_numbers[key] = len(self.endings)
            self.endings.append(state)
        return self._ending_numbers[key]

    def _offered(self, moment: Moment, seat: int, counted: frozenset[int]) -> tuple[list[Action], bool]:
        """Return a seat's actions, and whether the limits leave this decision as it really is."""
        state = moment.state
        to_call = state.to_call(seat)
        actions, whole = [FOLD if to_call else CHECK], True
        room = math.inf if seat in counted else self._most_entrants - len(counted)
        if room <= 1:  # if this seat enters, those behind it cannot
            whole = room == 1 and all(each in counted or each == seat for each in state.in_hand)
        if room > 0:
            raises = self._menu.raises(state, seat, moment.callers)
            if state.aggressor is not None and self._is_full(moment, seat, state.aggressor, counted):
                raises, whole = raises if state.stacks[state.aggressor] else [], False
            elif to_call and self._may_call(moment, seat, raises):
                actions.append(CALL)
            actions += raises
        played = self._game.played
        if len(moment.line) < len(played) and played[: len(moment.line)] == moment.line:
            actions = _with_action(actions, played[len(moment.line)], state.most_raise(seat))
        return actions, whole

    def _may_call(self, moment: Moment, seat: int, raises: list[Action]) -> bool:
        state = moment.state
        if not state.can_raise(seat):
            return True
        if self._game.sizes.only_all_in:
            return not raises
        if state.aggressor is None:
            return bool(moment.entered) or self._menu.may_limp(state, seat)
        if raises and state.to_call(seat) >= _NO_FLAT_CALL * state.effective_stack(seat):
            return False
        return state.raises < 2 or seat in moment.entered or not state.stacks[state.aggressor]

    def _is_full(self, moment: Moment, seat: int, raiser: int, counted: frozenset[int]) -> bool:
        """Say whether as many are in at this bet as the limits allow."""
        state = moment.state
        if moment is self._root or (state.raises == 1 and seat == self._last_blind and state.stacks[raiser]):
            return False
        matched = sum(state.bets[each] == state.highest_bet or not state.stacks[each] for each in counted)
        return matched >= _MOST_AT_ONE_BET + (state.raises == self._root.state.raises)


def _with_action(actions: list[Action], played: Action, all_in: float) -> list[Action]:
    """Put an action in. A raise takes the place of the nearest size, but never of all-in."""
    if played in actions:
        return actions
    sized = [action for action in actions if action.is_aggressive and action.to < all_in]
    if played.is_aggressive and played.to < all_in and sized:
        nearest = min(sized, key=lambda action: max(action.to / played.to, played.to / action.to))
        actions = [action for action in actions if action != nearest]
    return sorted([*actions, played], key=lambda action: (action.to, action == CALL))


def can_be_locked(moment: Moment, seat: int) -> bool:
    """Say whether a seat is first in, faces an open, or has opened and faces a 3-bet, with nobody else in."""
    state = moment.state
    if state.raises > 2 or any(each not in (seat, state.aggressor) for each in moment.entered):
        return False
    return CALL not in moment.line and (state.raises == 2) == (seat in moment.entered)


def _faces_all_in(state: BettingState[float]) -> bool:
    return state.aggressor is not None and not state.stacks[state.aggressor]


def faces_chosen_all_in(game: PreflopGame, moment: Moment) -> bool:
    """Say whether the last raiser went all in though a smaller raise was on offer."""
    raiser = moment.state.aggressor
    if raiser is None or not _faces_all_in(moment.state):
        return False
    last_raise = max(at for at, action in enumerate(moment.line) if action.is_aggressive)
    before = game.new_hand()
    for action in moment.line[:last_raise]:
        before.act(action)
    return any(action.to < before.most_raise() for action in Menu(game).raises(before, raiser, 0))


def raises_are_locked(game: PreflopGame, moment: Moment, actions: Sequence[Action]) -> bool:
    """Say whether a lock names the hands that raise here."""
    raises = tuple(at for at, action in enumerate(actions) if action.is_aggressive)
    return raises in _locked_groups(game, moment, actions)


def hands_allowed(game: PreflopGame, moment: Moment, actions: Sequence[Action], action: Action) -> Numbers:
    """Return how often, at most, the locks let each class take an action, which need not be in the tree."""
    actions = actions if action in actions else [*actions, action]
    for group, shares in _locked_groups(game, moment, actions).items():
        if actions.index(action) in group:
            return shares
    return np.ones(CLASS_COUNT)


def _locked_groups(
    game: PreflopGame, moment: Moment, actions: Sequence[Action]
) -> dict[tuple[int, ...], Numbers]:
    """Return how often each class takes each group of actions, or nothing if no lock holds here."""
    state = moment.state
    if not game.locks or (seat := state.to_act) is None or not can_be_locked(moment, seat):
        return {}
    locks = [lock for lock in game.locks if lock.against_all_in and _faces_all_in(state)]
    if not faces_chosen_all_in(game, moment):  # the hands that call a small raise would not call a shove
        locks += [lock for lock in game.locks if not lock.against_all_in]
    groups: dict[tuple[int, ...], Numbers] = {}
    for lock in sorted(locks, key=lambda lock: lock.against is None):  # one that names the raiser comes first
        if (lock.seat, lock.raises) == (seat, state.raises) and lock.against in (None, state.aggressor):
            group = tuple(
                at
                for at, action in enumerate(actions)
                if (lock.calls and action == CALL) or (lock.reraises and action.is_aggressive)
            )
            if group and not any(at in other for other in groups for at in group):
                groups[group] = np.minimum(lock.shares, 1 - sum(groups.values()))
    if groups:
        rest = tuple(at for at in range(len(actions)) if not any(at in group for group in groups))
        groups[rest] = np.maximum(1 - sum(groups.values()), 0)
    return groups
