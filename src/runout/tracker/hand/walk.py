"""The one walk over a hand's events. Whatever needs to know how the betting stood follows it."""

from __future__ import annotations

from collections.abc import Iterator

from runout.betting.action import Verb
from runout.betting.state import BettingState
from runout.history.hand import Ending, Event, Hand

_ANTE, _DEAL, _SHOW = Verb.ANTE, Verb.DEAL, Ending.SHOW  # an enum's members are slow to look up


class Walk:
    """Yields each step's number and event, while `betting` is as it stood just before that event.

    Seats in `betting` are places among the hand's players. A history says who acts, so name the seat in
    each question, and do not ask `to_act`. There is one state, which changes: copy it to keep it.
    """

    __slots__ = ("_events", "betting")

    def __init__(self, hand: Hand) -> None:
        self._events = events = hand.events
        _, players, actions, *_ = zip(*events, strict=True)
        # A lone ante is posted for the whole table, so nobody has to match it.
        dead_antes = hand.dead_antes or actions.count(_ANTE) == 1
        self.betting = BettingState(hand.stacks, big_blind=hand.header.big_blind, dead_antes=dead_antes)
        for player in range(len(hand.names)):
            if player not in players and not hand.unfinished:  # sits out
                self.betting.record(player, Verb.FOLD)

    def __iter__(self) -> Iterator[tuple[int, Event]]:
        record = self.betting.record
        for step, event in enumerate(self._events):
            yield step, event
            action = event.action
            if action == _DEAL:
                self._fold_absent_players()
            if action != _SHOW:
                record(event.player, action, event.amount)

    def finish(self) -> BettingState[int]:
        """Return the betting as the hand ends."""
        for _ in self:
            pass
        return self.betting

    def _fold_absent_players(self) -> None:
        """Some histories have no fold for a player who leaves a bet unanswered."""
        betting = self.betting
        highest = max(betting.bets)
        for player in betting.in_hand.copy():
            if betting.bets[player] < highest and betting.stacks[player]:
                betting.record(player, Verb.FOLD)
