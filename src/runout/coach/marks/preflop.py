"""Marks before the flop, and the ranges that come out of it."""

from __future__ import annotations

from contextlib import suppress
from functools import cache, partial
from typing import Any

import numpy as np

from runout.betting.action import CALL, CHECK, FOLD, Action, Verb
from runout.betting.rake import Rake
from runout.cards import COMBOS
from runout.coach.marks.all_in import call_for_prizes
from runout.coach.marks.chips import (
    NO_STACKS,
    Conditions,
    action_of,
    all_in_total,
    has_stack,
    in_blinds,
    is_tournament,
    stack_in_blinds,
)
from runout.coach.marks.postflop import FlopRanges
from runout.coach.marks.real_size import at_the_real_size, size_ratio
from runout.coach.marks.seating import NotSolved, Seating, is_at_hand
from runout.coach.marks.tables import Table
from runout.coach.marks.weighed import MIXED, OWN_LINE, Weighed, by_combo, kindest
from runout.coach.streets import DoesNotFit, StreetTurn
from runout.engine import Effort
from runout.engine.solving import Numbers
from runout.preflop.raises.lines import step_names
from runout.preflop.raises.solved import Decision
from runout.preflop.short_stacks.locks import Locks
from runout.ranges import Range
from runout.ranges.grid import CLASS_SIZES, class_totals
from runout.reading.amounts import plain
from runout.solver.bluffs import combo_equities

TOLERANCE, TOLERANCE_FACING_3_BET = 0.25, 0.5  # big blinds
ASSUMED = "it follows a limp, call or raise that the solution does not make, so that range is assumed"
EXTRA_CHIPS = "the pot had an extra blind or added chips, which the solved table lacks"
STRADDLED = "the straddle is taken for the big blind"
OTHER_SIZE = "the raise was far from the solution's size, so the raiser's range is assumed"
DEEPER_RAISER = "the raiser had a much deeper stack than the solved table's, and so may have had other hands"
CROWDED = "a call leads to a flop with three or more players, whose value is only estimated"
OTHER_TABLE = "the nearest solved table lacks this line, so another stands in"
RANGE_FOR_CHIPS = "the call is valued for the prizes, but the all-in range is the one for chips"
NO_TABLE = "no solved table fits the betting before the flop, so the ranges are typical ones"

_POT_TOLERANCE = 0.03  # of the pot after a call, where that is more
# The solution's callers have very narrow ranges, against which a sound call with JTs looks like a mistake.
_OVERCALL_TOLERANCE = 0.3  # of the call
_MOST_ADDED = 2  # big blinds
_LOOSE_WEIGHT = 0.5
_LIKE_SIZE = 1.8  # a raise within this factor of the solution's is made with much the same hands
# The top of the hands, in percent, by the raises that were made before.
_TYPICAL_CALLS, _TYPICAL_RAISES = (45, 30, 12, 6), (22, 9, 4, 3)


class Preflop:
    """One hand before the flop. Each decision takes the table that suits the stacks then in play."""

    def __init__(self, seating: Seating, conditions: Conditions, locks: Locks, effort: Effort) -> None:
        self._seating, self._locks, self._effort = seating, locks, effort
        self._prizes, self._solves_for_prizes = conditions.prizes, conditions.solves_for_prizes
        self._hand, self._hero, self._turns = seating.hand, seating.hero, seating.turns

    def _tables(self, at: int) -> list[Table]:
        prizes = self._prizes if self._solves_for_prizes else ()
        return [table.with_locks(self._locks) for table in self._seating.tables(at, prizes)]

    def weigh(self, at: int, combo: int) -> Weighed:
        """Weigh the hero's turn with this number. Between two tables, only what both blame is a mistake."""
        if self._seating.added > _MOST_ADDED:
            raise DoesNotFit("the site added many chips to the pot, which changes every range")
        ways: list[Weighed] = []
        reasons = []
        for table in self._tables(at):
            if ways and not self._is_second_opinion(table, at):
                continue
            try:
                ways.append(self.weigh_on(table, at))
            except DoesNotFit as reason:
                reasons.append(reason)
            if ways and not ways[-1].is_mistake(combo):
                break
        if not ways:
            raise reasons[0]
        weighed = kindest(ways, combo)
        # What a hand wins by an action that no hand takes depends on what the others read into it.
        is_trap = (
            not weighed.strategy[weighed.played].any()
            and weighed.ev[weighed.played, weighed.column(combo)] > 0
        )
        if (reasons or is_trap) and not weighed.approximate:
            why = OTHER_TABLE if reasons else OWN_LINE
            return weighed._replace(approximate=why, tolerance=2 * weighed.tolerance)
        return weighed

    def _is_second_opinion(self, table: Table, at: int) -> bool:
        """With no ante and a middling stack, one table has the right depth and another the right pot."""
        return not self._seating.has_ante and table.game.stacks[0] != self._tables(at)[0].game.stacks[0]

    def weigh_on(self, table: Table, at: int) -> Weighed:
        seating, turn = self._seating, self._turns[at]
        here, seats = seating.follow(table, at, self._effort), seating.seats(table, at)
        real = action_of(turn)
        entered = seating.entered(at) & seats.keys()
        players = [self._hero, *(player for player in turn.opponents if player in entered)]
        ranges = {player: here.reach[seats[player]] for player in players}
        is_followed = here.seat == seats[self._hero] and (
            bool(here.state.to_call()) == bool(turn.to_call) or self._hero in seating.posters
        )
        is_priced = _call_ends_the_hand(turn) and len(ranges) == 2 and table.game.for_chips
        if is_priced:
            actions, played = [FOLD, CALL], int(real != FOLD)
            ev, strategy = self._at_the_real_price(turn, here, ranges[turn.opponents[0]], table.game.rake)
        elif not is_followed:
            raise DoesNotFit("the stacks were too unequal for a solved table to follow the betting")
        else:
            action = self._action_at(here, turn)
            actions, played, ev, strategy = self._with_action(here, action)
            ev = ev / table.game.table.big_blind_worth
            if turn.faces_bet and table.game.for_chips:
                ev, strategy = at_the_real_size(turn, here, actions, ev, strategy)
            else:
                # A newcomer's blind is in the pot already, so playing costs that much less.
                posted = 1.0 if self._hero in seating.posters and not turn.to_call else 0.0
                ev = ev * seating.blind + np.array([[0.0 if each == FOLD else posted] for each in actions])
                if posted:
                    strategy = np.eye(len(actions))[:, ev.argmax(0)]
            if CALL in actions and table.game.for_chips:  # at worst, it folds to the next bet
                call = actions.index(CALL)
                ev[call] = np.maximum(ev[call], -in_blinds(self._hand, turn.to_call))

        approximate = RANGE_FOR_CHIPS if is_priced and self._prizes else self._approximate(here)
        is_crowded = turn.faces_bet and len(ranges) > 2 and not turn.all_in
        is_overcall = is_crowded and real == CALL and turn.betting.raises == 1
        if turn.faces_bet and not approximate:
            if not (is_followed and 1 / _LIKE_SIZE < size_ratio(turn, here) / seating.blind < _LIKE_SIZE):
                approximate = OTHER_SIZE
            elif table.game.for_chips and seating.is_outstacked(at):
                approximate = DEEPER_RAISER
            elif is_crowded:
                approximate = CROWDED
        tolerance = max(
            seating.blind * (TOLERANCE_FACING_3_BET if turn.betting.raises > 1 else TOLERANCE),
            _POT_TOLERANCE * in_blinds(self._hand, turn.betting.price(self._hero).final_pot),
            _OVERCALL_TOLERANCE * in_blinds(self._hand, turn.to_call) if is_overcall else 0,
        )
        shown = [real if at == played else _real_size(each, here, turn) for at, each in enumerate(actions)]
        if len(set(shown)) < len(shown):  # a short stack's call and raise may be the same chips
            alike = [[at for at, each in enumerate(shown) if each == one] for one in dict.fromkeys(shown)]
            ev = np.array([ev[rows].max(0) for rows in alike])
            strategy = np.array([strategy[rows].sum(0) for rows in alike])
            actions, shown = ([listed[rows[0]] for rows in alike] for listed in (actions, shown))
            played = shown.index(real)
        return Weighed(
            turn=turn,
            actions=tuple(shown),
            labels=tuple(_label(each, turn) for each in shown),
            played=played,
            ev=ev,
            strategy=strategy,
            ranges=ranges,
            tolerance=2 * tolerance if approximate else tolerance,
            solved_with=table.title,
            approximate=approximate,
            rake=Rake(),
            solve_arguments=partial(_solve_arguments, table, here),
            folds_to=partial(_folds_to, here, actions),
            table=table.name,
            for_prizes=not table.game.for_chips or bool(is_priced and self._prizes),
        )

    def _action_at(self, here: Decision, turn: StreetTurn) -> Action:
        """Return the hero's action on the solved table."""
        if turn.event.action == Verb.FOLD:
            return FOLD
        for own_size in True, False:
            action = self._seating.translated(here, turn, own_size=own_size)
            if action in here.actions or is_at_hand(here, action):
                return action
        raise NotSolved("the solved table of this depth lacks the hero's limp or call")

    def _with_action(self, here: Decision, action: Action) -> tuple[list[Action], int, Numbers, Numbers]:
        """Return the actions with this one among them, its place, and their EVs and strategy."""
        if action in here.actions:
            return [*here.actions], here.actions.index(action), here.ev, here.strategy
        actions = sorted([*here.actions, action], key=lambda each: (each.to, each != FOLD))
        at = actions.index(action)
        ev = np.insert(here.ev, at, here.ev_of(action, self._effort), axis=0)
        return actions, at, ev, np.insert(here.strategy, at, 0.0, axis=0)

    def _approximate(self, here: Decision) -> str | None:
        if here.assumed:
            return ASSUMED
        if not all(has_stack(self._hand, player) for player in self._seating.stacks):
            return NO_STACKS
        if self._seating.straddlers:
            return STRADDLED
        return EXTRA_CHIPS if self._seating.posters else None

    def _at_the_real_price(
        self, turn: StreetTurn, here: Decision, against: Numbers, rake: Rake
    ) -> tuple[Numbers, Numbers]:
        """Return the EVs and the strategy of a fold and of an all-in call, which need only the equity."""
        weights = by_combo(against)
        equities = np.nan_to_num(combo_equities(np.ones(len(weights)), weights, (), self._effort))
        price = turn.betting.price(self._hero)
        prize, cost = in_blinds(self._hand, price.final_pot), in_blinds(self._hand, price.to_call)
        if self._prizes:
            prize, cost = call_for_prizes(turn, self._prizes)
        elif not is_tournament(self._hand):
            prize = rake.raked(prize)
        call = class_totals(equities) / CLASS_SIZES * prize - cost
        folds = here.strategy[0] if FOLD in here.actions else np.zeros(len(call))
        folds = np.where((folds > MIXED) & (folds < 1 - MIXED), folds, call < 0)
        return np.array([np.zeros(len(call)), call]), np.array([folds, 1 - folds])

    def ranges_at_the_flop(self) -> FlopRanges:
        """Return each player's range as the betting ends."""
        ranges = {player: np.ones(len(COMBOS)) for player in self._seating.stacks}
        for turn in self._turns:
            if turn.event.action in (Verb.CALL, Verb.RAISE):
                typical = _TYPICAL_CALLS if turn.event.action == Verb.CALL else _TYPICAL_RAISES
                ranges[turn.player] = _top(typical[min(turn.betting.raises, 3)])
        if len(self._turns[-1].opponents) + (self._turns[-1].event.action != Verb.FOLD) > 2:
            return FlopRanges(
                ranges, None
            )  # they are only estimated from here on, and the line is slow to solve
        for table in self._tables(len(self._turns)):
            with suppress(DoesNotFit):
                return self._solved_ranges(table, ranges)
        return FlopRanges(ranges, NO_TABLE)

    def _solved_ranges(self, table: Table, ranges: dict[int, Numbers]) -> FlopRanges:
        end = self._seating.follow(table, len(self._turns), self._effort)
        reach = [by_combo(own) for own in end.reach]
        for before, action in zip(end.path(), end.line, strict=False):
            # Players who limp or cold call do so with far more hands than those that lose least by it.
            if before.seat is not None and action == CALL and before.played_as(action) is None:
                loose = _top(_TYPICAL_CALLS[min(before.state.raises, 3)]) * by_combo(
                    before.reach[before.seat]
                )
                reach[before.seat] = np.maximum(reach[before.seat], _LOOSE_WEIGHT * loose)
        ranges |= {
            player: reach[seat] for player, seat in self._seating.seats(table, len(self._turns)).items()
        }
        return FlopRanges(ranges, self._approximate(end))


@cache
def _top(percent: int) -> Numbers:
    return Range(f"top {percent}%").array


def _call_ends_the_hand(turn: StreetTurn) -> bool:
    stacks = turn.betting.stacks
    if len(turn.opponents) > 1 or not turn.faces_bet:
        return False
    return not stacks[turn.opponents[0]] or turn.to_call == stacks[turn.player]


def _most_raise(turn: StreetTurn) -> float:
    behind = stack_in_blinds(turn.hand, turn.player, turn.betting.stacks[turn.player])
    return round(behind + in_blinds(turn.hand, turn.betting.bets[turn.player]), 2)


def _real_size(action: Action, here: Decision, turn: StreetTurn) -> Action:
    """Return a solved table's action in this hand's chips."""
    if not action.is_aggressive:
        return CHECK if action == CALL and not turn.to_call else action
    if not turn.betting.can_raise(turn.player):
        return CALL
    if action.to == here.state.most_raise():
        return Action(Verb.RAISE, min(_most_raise(turn), all_in_total(turn)))
    total = action.to * in_blinds(turn.hand, turn.betting.highest_bet) / here.state.highest_bet
    return Action(Verb.RAISE, min(round(total, 1), _most_raise(turn)))


def _label(action: Action, turn: StreetTurn) -> str:
    if action.is_aggressive:
        is_all_in = action.to >= min(_most_raise(turn), all_in_total(turn))
        return f"{'All-in' if is_all_in else 'Raise to'} {plain(round(action.to, 1))}"
    return "Limp" if action == CALL and not turn.betting.raises else action.verb.capitalize()


def _folds_to(here: Decision, actions: list[Action], number: int) -> float | None:
    """Return how often everyone folds to a raise, leaving aside the cards that the hero holds."""
    if not is_at_hand(here, actions[number]):
        return None
    here, chance = here.after(actions[number]), 1.0
    while here.seat is not None and here.actions[0] == FOLD:
        chance *= float(here.frequencies[0])
        here = here.after(FOLD)
    return chance if len(here.state.in_hand) == 1 else None


def _solve_arguments(table: Table, here: Decision) -> dict[str, Any]:
    game, blinds = table.game, table.game.table.blinds
    line = step_names(game, here.moment)
    if table.name:
        return {"table": table.name, "line": line}
    arguments = {
        "stacks": [*game.stacks],
        "ante": blinds.ante,
        "big_blind_ante": blinds.big_blind_ante,
        "rake": game.rake.rate,
        "rake_cap": game.rake.rate and game.rake.cap,
        "payouts": [*game.table.field.prizes],
        "opens": "all-in" if game.sizes.only_all_in else None,
        "lock": table.locks,
    }
    return {name: value for name, value in arguments.items() if value} | {
        "blinds": [blinds.small, blinds.big],
        "line": line,
    }
