"""A real hand's betting before the flop, followed on a solved table with other stacks, seats and sizes."""

from __future__ import annotations

import math
from collections.abc import Sequence

from runout.betting.action import CALL, FOLD, Action, Verb
from runout.coach.marks.chips import action_of, in_blinds, stack_in_blinds
from runout.coach.marks.tables import Table, nearest_tables, table_with_prizes
from runout.coach.streets import DoesNotFit, StreetTurn
from runout.engine import Effort
from runout.preflop.raises.solved import Decision
from runout.tracker.hand.positions import hand_positions

_SIZE_STEP = 2  # a raise within this factor of the solution's size is a matter of taste
_ALL_IN = 0.6  # a raise of this share of the stack is played as all-in
_SHORT_STACK = 12  # big blinds
_SMALL_TABLE, _FEW_PLAYERS = 6, 4
_LEAST_ANTE = 0.4  # big blinds, from the whole table; any less is nearer to none


class NotSolved(DoesNotFit):
    """A line that a large table lacks, and that would take many seconds to solve."""


def is_at_hand(here: Decision, action: Action) -> bool:
    """Say whether what follows an action is solved already, or can be soon enough."""
    state = here.state
    if len(state.stacks) <= _SMALL_TABLE or len(state.in_hand) <= _FEW_PLAYERS or here.comes_solved(action):
        return True
    return not here.table.game.for_chips or action.to == state.most_raise() or action == FOLD


def _after(here: Decision, action: Action, effort: Effort) -> Decision:
    if not is_at_hand(here, action):
        raise NotSolved("the solved table of this depth lacks this line of limps or calls")
    return here.after(action, effort)


class Seating:
    """A real table as the betting begins. A turn is known by its place in `turns`.

    With a straddle, the last to post sits in a solved table's big blind, and one other blind in its small.
    """

    def __init__(self, turns: Sequence[StreetTurn], hero: int) -> None:
        self.turns, self.hero = turns, hero
        self.hand = hand = turns[0].hand
        self.positions = hand_positions(hand)
        self.stacks = {player: stack_in_blinds(hand, player) for player in self.positions}
        self.ante = 0.0
        self.blind = 1.0  # the largest, in big blinds
        self.straddlers: list[int] = []
        self.posters: set[int] = set()  # of extra blinds; the site counts as one
        self.added = 0.0  # to the pot, by the site
        for event in hand.events[: turns[0].step]:
            if event.action == Verb.ANTE:
                self.ante += in_blinds(hand, event.amount)
            elif event.action == Verb.STRADDLE:
                self.straddlers.append(event.player)
                self.blind = max(self.blind, in_blinds(hand, event.total))
            elif event.action in (Verb.DEAD_BLIND, Verb.ADDED) or (
                event.action == Verb.BIG_BLIND and self.positions[event.player] != "BB"
            ):
                self.posters.add(event.player)
                self.added += in_blinds(hand, event.amount) if event.action == Verb.ADDED else 0.0

    @property
    def has_ante(self) -> bool:
        return self.ante / self.blind >= _LEAST_ANTE

    def entered(self, at: int) -> set[int]:
        """Return the players who have checked, called or raised before a turn."""
        return {turn.player for turn in self.turns[:at] if turn.event.action != Verb.FOLD}

    def tables(self, at: int, prizes: tuple[float, ...]) -> tuple[Table, ...]:
        """Return the solved tables that suit the stacks in play before a turn."""
        order = self._order(at)
        if prizes and len(order) == len(self.stacks) and None not in order:
            return (table_with_prizes([*self.stacks.values()], self.ante, prizes),)
        came_in = self.entered(at) | {self.hero}
        in_play = len(order) - next((seat for seat, player in enumerate(order) if player in came_in), 0)
        depth = max(self._depth(at) / self.blind, 1)
        has_limp = any(turn.event.action == Verb.CALL and not turn.betting.raises for turn in self.turns[:at])
        return nearest_tables(len(order), in_play, depth, self.has_ante, has_limp)

    def is_outstacked(self, at: int) -> bool:
        """Say whether a short hero faces a raise from a player who was playing for a much deeper stack."""
        raises = [turn for turn in self.turns[:at] if turn.event.action == Verb.RAISE]
        if not raises or (own := self.stacks[self.hero]) > _SHORT_STACK * self.blind:
            return False
        deepest = max(self.stacks[player] for player in raises[-1].opponents)
        return min(self.stacks[raises[-1].player], deepest) > 2 * own

    def _depth(self, at: int) -> float:
        """Return the stack that the hero plays for: against those who are in a raised pot, or any left."""
        earlier = self.turns[:at]
        left = self.stacks.keys() - {turn.player for turn in earlier if turn.event.action == Verb.FOLD}
        if any(turn.event.action == Verb.RAISE and turn.player != self.hero for turn in earlier):
            left &= self.entered(at)
        deepest = max([self.stacks[player] for player in left - {self.hero}], default=math.inf)
        return min(self.stacks[self.hero], deepest)

    def _order(self, at: int) -> list[int | None]:
        """Return who sits in each seat, up to the big blind. None is an empty small blind."""
        order: list[int | None] = [*self.positions]
        if "SB" not in self.positions.values():
            order.insert(-1, None)
        if not self.straddlers:
            return order
        count = len(self.straddlers)
        if self.straddlers != order[:count] or len(order) < count + 2:
            after = order.index(self.straddlers[-1]) + 1  # out of turn: the betting starts after it
            return [*order[after:], *order[:after]]
        blinds, entered = [*order[-2:], *order[: count - 1]], self.entered(at)
        small = max(blinds, key=lambda player: (player == self.hero, player in entered))
        return [*order[count:-2], small, order[count - 1]]

    def seats(self, table: Table, at: int) -> dict[int, int]:
        """Return the players' seats at a table. If it has too few, some who are not in the pot go without."""
        order, count = self._order(at), len(table.game.stacks)
        came_in = self.entered(at) | {self.hero}
        spare = [player for player in order[:-2] if player not in came_in]
        if len(spare) < len(order) - count:
            raise DoesNotFit("more players came in than a solved table has seats")
        left_out = spare[: max(len(order) - count, 0)]
        order = [player for player in order if player not in left_out]
        return {player: seat for seat, player in enumerate(order, count - len(order)) if player is not None}

    def follow(self, table: Table, at: int, effort: Effort) -> Decision:
        """Return the moment on a solved table that is most like the one before a turn, or after the last."""
        here, seats = table.solution(effort).root, self.seats(table, at)
        all_in: set[int] = set()
        for number, turn in enumerate(self.turns[: at + 1]):
            if turn.player not in seats:
                if turn.event.action == Verb.RAISE:
                    raise DoesNotFit("two blinds played on over a straddle, which no solved table has")
                continue
            while here.seat is not None and here.seat != seats[turn.player]:
                # That seat is empty, or its player is all-in for less than this table's stacks.
                here = _after(here, here.nearest(CALL if here.seat in all_in else FOLD), effort)
            if number == at or here.seat is None:
                break
            here = _after(here, self.translated(here, turn), effort)
            if not turn.event.stack:
                all_in.add(seats[turn.player])
        return here

    def translated(self, here: Decision, turn: StreetTurn, *, own_size: bool = False) -> Action:
        """Return the action on the solved table that stands for a real one.

        Another size takes seconds to solve, so a raise takes the table's, unless it keeps its `own_size`.
        """
        action, state = action_of(turn), here.state
        if not action.is_aggressive or not state.can_raise():
            return here.nearest(action)
        most = state.most_raise()
        total = action.to * state.highest_bet / in_blinds(self.hand, turn.betting.highest_bet)
        reach = min(self.stacks[turn.player], max(self.stacks[player] for player in turn.opponents))
        if total >= _ALL_IN * most or (action.to >= _ALL_IN * reach and reach / self.blind >= most / 2):
            return Action(Verb.RAISE, most)
        sized = [each for each in here.actions if each.is_aggressive and each.to < most]
        if not sized and total >= most / 3:
            return Action(Verb.RAISE, most)
        usual = (
            min(sized, key=lambda each: abs(math.log(each.to / total))).to if sized else state.least_raise()
        )
        # The steps are rounded towards the solution's size, so that no raise is judged as a worse one.
        steps = math.trunc(round(math.log(total / usual, _SIZE_STEP), 2)) if own_size else 0
        return Action(
            Verb.RAISE,
            min(max(round(usual * _SIZE_STEP**steps, 1), state.least_raise()), most) if steps else usual,
        )
