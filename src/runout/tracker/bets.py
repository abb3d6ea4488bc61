"""The price of each bet that the hero faced or made."""

from __future__ import annotations

from typing import NamedTuple

from runout.cards import CARD_NAMES, card_text
from runout.chips.bluff import folds_needed
from runout.chips.price import equity_needed
from runout.history.hand import BOARD_SIZES, NOBODY, STREETS, Hand
from runout.history.money import stack_decimal, to_decimal
from runout.showdown.leaders import best_hand_lead
from runout.tracker.luck import Stakes, expected_winnings
from runout.tracker.records import Decision, Situation

_CHOICES = ("fold", "call", "bet", "raise")
_AGGRESSIVE = ("bet", "raise")


class _Turn(NamedTuple):
    """How a hand stands as the hero comes to act."""

    hand: Hand
    step: int
    hero: int
    stakes: Stakes
    bets: list[int]  # on this street
    opponents: list[int]

    @property
    def call(self) -> int:
        return min(max(self.bets) - self.bets[self.hero], self.stakes.behind[self.hero])

    @property
    def board(self) -> tuple[int, ...]:
        return self.hand.boards[0][: BOARD_SIZES[self.hand.events[self.step].street]]

    def stack(self, against: list[int]) -> int:
        """Return the most that the hero can add and one of these players match."""
        behind, bets = self.stakes.behind, self.bets
        deepest = max([behind[at] + bets[at] for at in against], default=0)
        return max(min(behind[self.hero], deepest - bets[self.hero]), self.call)


def hero_decisions(hand: Hand, hero: int) -> tuple[Decision, ...]:
    """Return the hero's decisions in order. Blinds that nobody has raised are not a bet faced."""
    steps = _steps_to_price(hand, hero)
    if not steps:
        return ()
    decisions = []
    stakes, bets = Stakes(hand), [0] * len(hand.names)
    rivals = {event.player for event in hand.events} - {hero, NOBODY}
    for step, event in enumerate(hand.events[: max(steps) + 1]):
        player, action = event.player, event.action
        if step in steps:
            turn = _Turn(hand, step, hero, stakes, bets, sorted(rivals))
            if steps[step] and turn.call > 0:
                decisions.append(_faced(turn))
            if action in _AGGRESSIVE and turn.stack(turn.opponents) > turn.call:
                decisions.append(_made(turn))
        stakes.follow(event)
        if action == "deal":
            bets = [0] * len(bets)
        elif action == "fold":
            rivals.discard(player)
        elif player != NOBODY:
            bets[player] = event.total
    return tuple(decisions)


def _steps_to_price(hand: Hand, hero: int) -> dict[int, bool]:
    """Return the steps at which the hero bets or answers a bet, and for each whether it answers one."""
    steps, facing = {}, False
    for step, event in enumerate(hand.events):
        action = event.action
        aggressive = action in _AGGRESSIVE
        if event.player == hero and (aggressive or (facing and action in _CHOICES)):
            steps[step] = facing
        if aggressive or action == "deal":
            facing = aggressive
    return steps


def _made(turn: _Turn) -> Decision:
    event, stack = turn.hand.events[turn.step], turn.stack(turn.opponents)
    pot, bet = event.pot - event.amount, min(event.amount, stack)
    return Decision(
        kind="made",
        step=turn.step,
        street=STREETS[event.street],
        action=event.action,
        board=card_text(turn.board),
        pot=to_decimal(pot),
        bet=to_decimal(bet),
        stack=stack_decimal(stack),
        equity_needed=None,
        folds_needed=folds_needed(pot, -bet),
        situation=_situation(turn, turn.opponents, pot),
    )


def _faced(turn: _Turn) -> Decision:
    """Price a call as the pot stands: against the players who have matched the bet or are all-in."""
    hand, step, hero, stakes, bets, opponents = turn
    event, board, call = hand.events[step], turn.board, turn.call
    matched = [at for at in opponents if bets[at] == max(bets) or not stakes.behind[at]]
    players = [hero, *matched]
    pots = [pot for pot in stakes.after_call(hero, call).pots(players) if hero in pot.players]
    prize = sum(pot.amount for pot in pots)
    known = [cards for at in players if (cards := hand.cards[at])]
    shown = len(known) == len(players) > 1 and (hand.has_odds or not event.street)
    winnings = expected_winnings(hand, pots, players, board)[hero] if shown else 0.0
    return Decision(
        kind="faced",
        step=step,
        street=STREETS[event.street],
        action=event.action,
        board=card_text(board),
        pot=to_decimal(prize - 2 * call),
        bet=to_decimal(call),
        stack=stack_decimal(turn.stack(opponents)),
        equity_needed=equity_needed(call, prize),
        folds_needed=None,
        against=tuple(map(card_text, known[1:])) if shown else (),
        equity=winnings / prize if shown else None,
        outs=_outs(known, board) if shown and len(board) in (3, 4) else None,
        ev=to_decimal(round(winnings) - call) if shown else None,
        situation=_situation(turn, matched, prize - call),
    )


def _situation(turn: _Turn, villains: list[int], total_pot: int) -> Situation:
    hand, step, hero, stakes, bets, opponents = turn
    event, call, stack = hand.events[step], turn.call, turn.stack(villains)
    raises = event.action in _AGGRESSIVE and stack > call
    players = [hero, *villains]
    shared = min([stakes.chips[at] for at in players])
    reach = [stakes.chips[at] + stakes.behind[at] for at in players]
    others = [chips for at, chips in enumerate(stakes.chips) if at not in players]
    # Dead money is all in the main pot, which is wrong for chips that the shortest stack cannot win.
    true_pots = max(others, default=0) <= min(reach) and stack_decimal(max(reach)) is not None
    return Situation(
        opponents=tuple([hand.names[at] for at in opponents]),
        villains=tuple([hand.names[at] for at in villains]),
        total_pot=to_decimal(total_pot),
        to_call=to_decimal(call),
        posted=to_decimal(bets[hero]),
        stack=stack_decimal(stack),
        raise_to=to_decimal(bets[hero] + min(event.amount, stack)) if raises else None,
        stacks=tuple([to_decimal(chips - shared) for chips in reach]) if true_pots else (),
        dead_money=to_decimal(stakes.dead + sum(others) + shared * len(players)),
    )


def _outs(hands: list[tuple[int, int]], board: tuple[int, ...]) -> tuple[str, ...] | None:
    """Return the first hand's outs to the best hand, highest first; None if it is not behind."""
    outs = best_hand_lead(hands, board).outs(0)
    return None if outs is None else tuple([CARD_NAMES[card] for card in outs])
