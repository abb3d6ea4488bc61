"""The price of each bet that the hero faced or made."""

from __future__ import annotations

from runout.betting.action import AGGRESSIVE, CHOICES
from runout.betting.bluff import folds_needed
from runout.betting.pots import SidePot
from runout.betting.price import equity_needed
from runout.cards import CARD_NAMES, card_text
from runout.engine.games import known_standings
from runout.games import HOLDEM, Game
from runout.history.hand import Hand
from runout.history.money import stack_decimal, to_decimal
from runout.showdown.leaders import Lead, best_hand_lead
from runout.tracker.hand.reviewed import Decision, PricedSituation
from runout.tracker.hand.turns import Turn, is_turn
from runout.tracker.hand.walk import Walk
from runout.tracker.hand.winnings import expected_winnings


def hero_decisions(hand: Hand, hero: int) -> tuple[Decision, ...]:
    """Return the bets that the hero faced or made, in order."""
    last = _last_priced_step(hand, hero)
    if last is None:
        return ()
    decisions = []
    walk = Walk(hand)
    for step, event in walk:
        if event.player != hero:
            continue
        if is_turn(event, walk.betting) and (walk.betting.raises or event.action in AGGRESSIVE):
            turn = Turn(hand, step, walk.betting)
            if turn.faces_bet:
                decisions.append(bet_faced(turn))
            if event.action in AGGRESSIVE and (made := _bet_made(turn)):
                decisions.append(made)
        if step == last:
            break
    return tuple(decisions)


def _last_priced_step(hand: Hand, hero: int) -> int | None:
    """Return the hero's last step from the hand's first bet on. Most hands have none, and need no walk."""
    events = hand.events
    last = len(events) - 1
    while last >= 0 and (events[last].player != hero or events[last].action not in CHOICES):
        last -= 1
    for step in range(last, -1, -1):
        if events[step].action in AGGRESSIVE:
            return last
    return None


def _bet_made(turn: Turn) -> Decision | None:
    """Price a bet or raise as a pure bluff, unless nobody can match more of it than a call."""
    stack = turn.stack(turn.opponents)
    if (risk := turn.risked(stack)) is None:
        return None
    folds_win = total_pot = turn.betting.total_pot
    if all_in := turn.all_in:
        folds_win = max(sum(pot.amount for pot in turn.pots(all_in, risk) if len(pot.players) == 1) - risk, 0)
    return Decision(
        kind="made",
        step=turn.step,
        street=str(turn.event.street),
        action=str(turn.event.action),
        board=card_text(turn.board),
        situation=situation_at(turn, turn.opponents, stack, total_pot),
        risked=to_decimal(risk),
        folds_win=to_decimal(folds_win),
        folds_needed=folds_needed(folds_win, -risk),
    )


def bet_faced(turn: Turn) -> Decision:
    """Price a call as the pot stands: against the players who have matched the bet or are all-in."""
    hand, hero, call, board, villains = turn.hand, turn.player, turn.to_call, turn.board, turn.matched
    total_pot = turn.betting.price(hero).total_pot
    players, prize = [hero, *villains], total_pot + call
    known = [cards for at in players if (cards := hand.cards[at])]
    shown = len(known) == len(players) > 1 and (hand.has_odds or not turn.event.street)
    winnings = 0.0
    if shown:
        pots = [SidePot(prize, players, call)]
        if len(villains) > 1:
            pots = [pot for pot in turn.pots(villains, call) if hero in pot.players]
        winnings = expected_winnings(hand, pots, players, board)[hero]
    return Decision(
        kind="faced",
        step=turn.step,
        street=str(turn.event.street),
        action=str(turn.event.action),
        board=card_text(board),
        situation=situation_at(turn, villains, turn.stack(villains), total_pot),
        equity_needed=equity_needed(call, prize),
        against=tuple(map(card_text, known[1:])) if shown else (),
        equity=winnings / prize if shown else None,
        outs=_outs(hand.game, known, board) if shown and len(board) in (3, 4) else None,
        ev=to_decimal(round(winnings) - call) if shown else None,
    )


def situation_at(turn: Turn, villains: list[int], stack: int, total_pot: int) -> PricedSituation:
    """Describe a turn against these villains, with this effective stack and this pot to win."""
    betting, name = turn.betting, turn.hand.names.__getitem__
    posted, risk = betting.bets[turn.player], turn.risked(stack)
    players = turn.player, *villains
    shared = min([betting.put_in[at] for at in players])  # what they have all put in
    stacks = [betting.put_in[at] + betting.stacks[at] for at in players]  # as the hand began
    others = [0 if at in players else chips for at, chips in enumerate(betting.put_in)]
    # Dead money is all in the main pot, which is wrong for chips that the shortest stack cannot win.
    true_pots = max(others) <= min(stacks) and stack_decimal(max(stacks)) is not None
    return PricedSituation(
        opponents=tuple(map(name, turn.opponents)),
        villains=tuple(map(name, villains)),
        total_pot=to_decimal(total_pot),
        to_call=to_decimal(turn.to_call),
        posted=to_decimal(posted),
        stack=stack_decimal(stack),
        raise_to=None if risk is None else to_decimal(posted + risk),
        stacks=tuple([to_decimal(chips - shared) for chips in stacks]) if true_pots else (),
        dead_money=to_decimal(betting.dead_money + sum(others) + shared * len(stacks)),
    )


def _outs(game: Game, hands: list[tuple[int, ...]], board: tuple[int, ...]) -> tuple[str, ...] | None:
    """Return the first hand's outs to the best hand, highest first; None if it is not behind."""
    if game.has_low:  # which has no one best hand
        return None
    if game == HOLDEM:
        outs = best_hand_lead(hands, board).outs(0)
    else:
        by_hand = known_standings(game, b"".join(map(bytes, hands)), board, ())[-1]
        outs = Lead(*by_hand).outs(0) if by_hand else None
    return None if outs is None else tuple([CARD_NAMES[card] for card in outs])
