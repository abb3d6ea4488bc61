"""What each player had the opportunity to do in a hand, and did. docs/stats.md has the definitions."""

from __future__ import annotations

from collections.abc import Iterator

from runout.betting.action import AGGRESSIVE, CHOICES, Verb
from runout.betting.street import Street
from runout.history.hand import Event, Hand
from runout.tracker.hand.walk import Walk
from runout.tracker.hand.winnings import award_by_cards, is_shown_down

# Each has a bit, in this order. The last four only pick out hands, and are no rate.
FLAGS = (
    "vpip",
    "pfr",
    "raise_first_in",
    "three_bet",
    "fold_to_three_bet",
    "steal",
    "fold_to_steal",
    "saw_flop",
    "c_bet",
    "fold_to_c_bet",
    "went_to_showdown",
    "won_at_showdown",
    "won_when_saw_flop",
    "limp",
    "cold_call",
    "squeeze",
    "four_bet",
    "fold_to_four_bet",
    "check_raise",
    "lead",
    "turn_bet",
    "fold_to_turn_bet",
    "river_bet",
    "fold_to_river_bet",
    "aggression",
    "showdown",
    "all_in",
    "raked",
    "in_position",
)
BITS = {name: 1 << at for at, name in enumerate(FLAGS)}
(
    VPIP,
    PFR,
    RAISE_FIRST_IN,
    THREE_BET,
    FOLD_TO_THREE_BET,
    STEAL,
    FOLD_TO_STEAL,
    SAW_FLOP,
    C_BET,
    FOLD_TO_C_BET,
    WENT_TO_SHOWDOWN,
    WON_AT_SHOWDOWN,
    WON_WHEN_SAW_FLOP,
    LIMP,
    COLD_CALL,
    SQUEEZE,
    FOUR_BET,
    FOLD_TO_FOUR_BET,
    CHECK_RAISE,
    LEAD,
    TURN_BET,
    FOLD_TO_TURN_BET,
    RIVER_BET,
    FOLD_TO_RIVER_BET,
    AGGRESSION,
    SHOWDOWN,
    ALL_IN,
    RAKED,
    IN_POSITION,
) = BITS.values()
POT_TYPES = ("limped", "single-raised", "3-bet", "4-bet+", "walk", "bomb")
STRADDLED, BOMB, SPLASH = 1, 2, 4  # one pot can be several of these
SPECIAL_POTS = {"straddled": STRADDLED, "bomb": BOMB, "splash": SPLASH}

_SPECIAL_STEPS: dict[str, int] = {Verb.STRADDLE: STRADDLED, Verb.ADDED: SPLASH}
_BET_AND_FOLD = {Street.TURN: (TURN_BET, FOLD_TO_TURN_BET), Street.RIVER: (RIVER_BET, FOLD_TO_RIVER_BET)}
_STEALING_SEATS = ("CO", "BTN", "SB")
# An enum's members are slow to look up.
_FOLD, _CHECK, _CALL, _DEAL = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.DEAL


class Counts:
    """One hand's statistics. Each list has an entry for every seated player."""

    def __init__(self, hand: Hand, positions: dict[int, str]) -> None:
        size = len(hand.names)
        self.opportunities = [SAW_FLOP | SHOWDOWN | ALL_IN | RAKED] * size
        self.made = [0] * size
        self.bets = [0] * size  # bets and raises after the flop
        self.actions = [0] * size  # bets, raises, calls and folds after the flop
        self.special = 0  # of `SPECIAL_POTS`
        self._hand, self._positions = hand, positions
        self._raisers: list[int] = []  # before the flop
        self._all_folded = True
        walk = Walk(hand)
        self._betting, steps = walk.betting, iter(walk)
        has_flop = self._before_the_flop(steps)
        is_walk = self._all_folded and not has_flop
        self.pot_type = POT_TYPES.index("walk") if is_walk else min(len(self._raisers), 3)
        if has_flop and self._is_bomb_pot():
            self.special |= BOMB
            self.pot_type = POT_TYPES.index("bomb")
        if has_flop:
            self._count_showdown(self._after_the_flop(steps))

    def _is_bomb_pot(self) -> bool:
        """Say whether the flop came with no decision before it, though there were chips to bet."""
        if any(had & VPIP for had in self.opportunities):
            return False
        return sum(map(self._can_bet, self._betting.in_hand)) > 1

    def _can_bet(self, player: int | None) -> bool:
        return player is not None and player in self._betting.in_hand and self._betting.stacks[player] > 0

    def _count(self, player: int, statistics: int, made: bool) -> None:
        self.opportunities[player] |= statistics
        if made:
            self.made[player] |= statistics

    def _before_the_flop(self, steps: Iterator[tuple[int, Event]]) -> bool:
        """Count up to the flop, and say whether one is dealt."""
        raisers, count, betting = self._raisers, self._count, self._betting
        unopened, stolen, called = True, False, False
        for _, event in steps:
            player, action = event.player, event.action
            if action not in CHOICES:
                if action == _DEAL:
                    return True
                self.special |= _SPECIAL_STEPS.get(action, 0)
                continue
            raises, folds, position = action in AGGRESSIVE, action == _FOLD, self._positions[player]
            self.opportunities[player] |= VPIP | PFR
            if raises:
                self.made[player] |= VPIP | PFR
            elif action == _CALL:
                self.made[player] |= VPIP
            if unopened:
                count(player, RAISE_FIRST_IN, raises)
                if position in _STEALING_SEATS:
                    count(player, STEAL, raises)
                    stolen = raises
                unopened = folds
            elif stolen:
                if position in ("SB", "BB"):
                    count(player, FOLD_TO_STEAL, folds)
                stolen = folds
            if not raisers:
                if betting.bets[player] < betting.highest_bet:
                    count(player, LIMP, action == _CALL)
            else:
                self._count_facing_raise(player, action, called)
                called = called or action == _CALL
            if raises:
                raisers.append(player)
            if not folds:
                self._all_folded = False
        return False

    def _count_facing_raise(self, player: int, action: str, called: bool) -> None:
        raisers, count, betting = self._raisers, self._count, self._betting
        faced, raises = len(raisers), action in AGGRESSIVE
        if not betting.bets[player]:
            count(player, COLD_CALL, action == _CALL)
        if faced <= 2 and (raises or betting.can_raise(player)):
            count(player, THREE_BET if faced == 1 else FOUR_BET, raises)
            if faced == 1 and called:
                count(player, SQUEEZE, raises)
        if faced in (2, 3) and player == raisers[-2]:
            count(player, FOLD_TO_THREE_BET if faced == 2 else FOLD_TO_FOUR_BET, action == _FOLD)

    def _after_the_flop(self, steps: Iterator[tuple[int, Event]]) -> set[int]:
        """Count the later streets, and return the players who act on them."""
        betting, count = self._betting, self._count
        raiser = self._raisers[-1] if self._raisers else None
        acted: set[int] = set()
        checked: dict[int, Street] = {}  # the players whose last decision was a check, and its street
        order: dict[int, None] = {}  # in which the players first act on the flop
        for _, event in steps:
            player, action = event.player, event.action
            if action not in CHOICES or player not in betting.in_hand:
                continue
            acted.add(player)
            bets = action in AGGRESSIVE
            if event.street == Street.FLOP:
                if betting.raises == 1 and betting.aggressor == raiser:
                    count(player, FOLD_TO_C_BET, action == _FOLD)
                elif not betting.raises and player == raiser:
                    count(player, C_BET, bets)
                elif not betting.raises and raiser not in order and self._can_bet(raiser):
                    count(player, LEAD, bets)
                order[player] = None
            elif betting.raises < 2 and event.street in _BET_AND_FOLD:
                bet, fold = _BET_AND_FOLD[event.street]
                if betting.raises:
                    count(player, fold, action == _FOLD)
                else:
                    count(player, bet, bets)
            if checked.pop(player, None) == event.street and (bets or betting.can_raise(player)):
                count(player, CHECK_RAISE, bets)
            if action == _CHECK:
                checked[player] = event.street
            else:
                count(player, AGGRESSION, bets)
                self.actions[player] += 1
                if bets:
                    self.bets[player] += 1
        if len(order) > 1:
            for place, player in enumerate(order, 1):
                count(player, IN_POSITION, place == len(order))
        return acted

    def _count_showdown(self, acted: set[int]) -> None:
        hand, count = self._hand, self._count
        shown_down = hand.live if len(hand.live) > 1 else []
        won = hand.won
        if any(hand.cashed_out[at] for at in shown_down) and is_shown_down(hand):
            won = [paid or by_cards for paid, by_cards in zip(won, award_by_cards(hand), strict=True)]
        # Some histories leave out a fold, so a player saw the flop only if they acted later or stayed in.
        for player in acted.union(hand.live):
            count(player, SAW_FLOP, True)
            count(player, WENT_TO_SHOWDOWN | SHOWDOWN, player in shown_down)
            count(player, WON_WHEN_SAW_FLOP, won[player] > 0)
            if player in shown_down:
                count(player, WON_AT_SHOWDOWN, won[player] > 0)
