"""The price of each bet that the hero faced or made."""

from __future__ import annotations

from runout.cards import CARD_NAMES, card_mask, card_text
from runout.engine import made_hand
from runout.history.hand import BOARD_SIZES, NOBODY, STREETS, Hand
from runout.history.money import stack_decimal, to_decimal
from runout.tracker.luck import Stakes, expected_winnings
from runout.tracker.records import Decision

_CHOICES = ("fold", "call", "bet", "raise")


def hero_decisions(hand: Hand, hero: int) -> tuple[Decision, ...]:
    """Return the hero's decisions in order. Blinds that nobody has raised are not a bet faced."""
    steps = _steps_to_price(hand, hero)
    if not steps:
        return ()
    decisions = []
    stakes, bets = Stakes(hand), [0] * len(hand.names)
    rivals = {event.player for event in hand.events} - {hero, NOBODY}
    for step, event in enumerate(hand.events[: max(steps) + 1]):
        player, action, amount = event.player, event.action, event.amount
        if step in steps:
            stack = min(
                stakes.behind[hero],
                max((stakes.behind[at] + bets[at] for at in rivals), default=0) - bets[hero],
            )
            call = min(max(bets) - bets[hero], stakes.behind[hero])
            if steps[step] and call > 0:
                matched = [at for at in sorted(rivals) if bets[at] == max(bets) or not stakes.behind[at]]
                decisions.append(_faced(hand, step, stakes, matched, call, max(stack, call)))
            if action in ("bet", "raise") and stack > call:
                decisions.append(_made(hand, step, event.pot - amount, min(amount, stack), stack))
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
        aggressive = action == "raise" or action == "bet"
        if event.player == hero and (aggressive or (facing and action in _CHOICES)):
            steps[step] = facing
        if aggressive or action == "deal":
            facing = aggressive
    return steps


def _made(hand: Hand, step: int, pot: int, bet: int, stack: int) -> Decision:
    street, action = hand.events[step].street, hand.events[step].action
    return Decision(
        kind="made",
        step=step,
        street=STREETS[street],
        action=action,
        board=card_text(hand.boards[0][: BOARD_SIZES[street]]),
        pot=to_decimal(pot),
        bet=to_decimal(bet),
        stack=stack_decimal(stack),
        equity_needed=None,
        folds_needed=bet / (pot + bet),
    )


def _faced(hand: Hand, step: int, stakes: Stakes, matched: list[int], call: int, stack: int) -> Decision:
    """Price a call as the pot stands: against the players who have `matched` the bet or are all-in."""
    event = hand.events[step]
    street, hero, action = event.street, event.player, event.action
    board = hand.boards[0][: BOARD_SIZES[street]]
    players = [hero, *matched]
    pots = [pot for pot in stakes.after_call(hero, call).pots(players) if hero in pot.players]
    prize = sum(pot.amount for pot in pots)
    known = [cards for at in players if (cards := hand.cards[at])]
    shown = len(known) == len(players) > 1
    winnings = expected_winnings(hand, pots, players, board)[hero] if shown else 0.0
    return Decision(
        kind="faced",
        step=step,
        street=STREETS[street],
        action=action,
        board=card_text(board),
        pot=to_decimal(prize - 2 * call),
        bet=to_decimal(call),
        stack=stack_decimal(stack),
        equity_needed=call / prize,
        folds_needed=None,
        against=tuple(map(card_text, known[1:])) if shown else (),
        equity=winnings / prize if shown else None,
        outs=_outs(known, board) if shown and len(board) in (3, 4) else None,
        ev=to_decimal(round(winnings) - call) if shown else None,
    )


def _outs(hands: list[tuple[int, int]], board: tuple[int, ...]) -> tuple[str, ...] | None:
    """Return the first hand's outs by best hand, as `outs` would, at a small part of its cost."""
    hero, *rivals = [card_mask((*hand, *board)) for hand in hands]
    best = max([made_hand(rival)[0] for rival in rivals])
    if made_hand(hero)[0] >= best:
        return None
    seen = set(board).union(*hands)
    # A card never makes a hand worse, so most are ruled out without a look at the rivals.
    return tuple(
        [
            CARD_NAMES[card]
            for card in range(51, -1, -1)
            if card not in seen
            and (value := made_hand(hero | 1 << card)[0]) > best
            and all(value > made_hand(rival | 1 << card)[0] for rival in rivals)
        ]
    )
