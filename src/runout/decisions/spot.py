"""One decision with real cards: fold, call or raise."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runout.cards import CARD_NAMES, COMBOS, CardText, card_text, combo_index
from runout.chips.bluff import Bluff
from runout.chips.calling import Branch, Calling
from runout.chips.draws import rule_of_thumb
from runout.chips.ev import Chances, settle
from runout.chips.price import equity_needed
from runout.decisions import spot_working
from runout.decisions.betting import read_call, read_raise, read_rake, read_stack
from runout.decisions.charts import ev_by_bet, ev_by_fold_frequency
from runout.decisions.heads_up import read_heads_up
from runout.decisions.spot_result import Action, NextBet, Raise, SpotOuts, SpotResult
from runout.decisions.working import rake_text, sentence
from runout.engine import DEFAULT_PRECISION, Cancel, Count, Effort, Progress, count, read_effort
from runout.errors import InputError, quote
from runout.ranges import Range
from runout.ranges.masks import holding, members
from runout.reading.amounts import Amount, Amounts, Reader, given, plain
from runout.reading.lists import read_list
from runout.showdown.next_card import count_next_cards
from runout.showdown.outs import Out, find_outs
from runout.showdown.table import Table

_MOST_SIZES = 20
_CARDS_TO_COME = {3: 2, 4: 1}  # by the size of the board, where there is a next card to count outs for


class _Defence(NamedTuple):
    """How the villain meets a raise. `called` is None if no combo continues."""

    folds: list[float]  # for each size
    called: Chances | None
    assumption: str


def spot(
    hand: str,
    villain: str | Range,
    *,
    board: CardText = None,
    dead: CardText = None,
    pot: Amount,
    bet: Amount = 0,
    stack: Amount = None,
    raise_to: Amounts = None,
    continue_range: str | Range | None = None,
    fold_frequency: Amounts = None,
    rake: Amount = None,
    rake_cap: Amount = None,
    next_bet: Amount = None,
    method: str = "auto",
    precision: float | str = DEFAULT_PRECISION,
    seed: int | str | None = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> SpotResult:
    """Compare folding, calling `bet` and each size in `raise_to`; with no bet, checking and betting.

    `pot` and `stack` (the effective one) are from before the bet, and EV is against folding now. The
    villain calls a raise with `continue_range`, or folds with `fold_frequency` (one, or one for each size).
    `next_bet` is the share of the pot that the villain bets on the next card.

    >>> result = spot("9h8h", "AsKd", board="Kh7h2c3s", pot=100, bet=10)  # nine hearts in 44 cards
    >>> result.best, round(result.actions["call"].ev, 2)
    ('call', 14.55)
    """
    read = Reader()
    table = read_heads_up(read, hand, villain, board, dead)
    if not isinstance(table.hands[0], tuple):
        raise InputError(f"hand: give your exact cards, such as AsKs, not the range {quote(hand)}", "hand")
    pot, stack = read.amount(pot, "pot"), read_stack(read, stack)
    bet = read.amount(bet, "bet", pot=pot, stack=stack) if given(bet) else 0.0
    call, house = read_call(read, bet, stack), read_rake(read, rake, rake_cap)
    sizes = _read_sizes(read, raise_to, pot, bet, stack)
    share = _read_next_bet(read, next_bet, table)
    effort = read_effort(method, precision, seed, threads, progress, cancel).seeded()

    whole = count(table.hands, table.board, table.dead, effort.part(0, 2))
    now = Chances.of(whole)
    defence = _defence(read, table, now, len(sizes), continue_range, fold_frequency, effort.part(1, 2))
    quick = Effort(threads=effort.threads, cancel=effort.cancel)  # one card on, a count is always exact
    branches = _branches(count_next_cards(table, quick)) if share else (Branch(None, 1.0, now),)
    calling = Calling(pot, stack, house, share, branches)
    passive = Action(amount=call, std_error=calling.std_error(bet), **calling.expectation(bet)._asdict())
    raises: dict[Bluff, Raise] = {}
    for size, folds in sorted(zip(sizes, defence.folds, strict=True)):
        bluff = Bluff(pot, bet, size, defence.called or Chances(0.0, 0.0), house, preflop=not table.board)
        if raises.setdefault(bluff, _raise(bluff, folds, defence, passive)).fold_frequency != folds:
            raise InputError(f"raise to: {plain(size)} is given twice, with two fold frequencies", "raise_to")

    stakes = pot + 2 * max([call, *sizes])
    actions = _name_actions(passive, raises.values(), stakes)
    best = _best(actions, stakes)
    found = _outs(table, quick) if len(table.board) in _CARDS_TO_COME else None
    later = _next_bet(calling, bet) if share else None
    flip = calling.largest_bet(bet)
    steps = [
        *spot_working.equity_steps(now.equity, found),
        *spot_working.call_steps(calling, bet, now.equity, later, flip),
        *(step for bluff, each in raises.items() for step in spot_working.raise_steps(each, bluff)),
    ]
    exact = whole.exact and not any(action.std_error for action in actions.values())
    effort.report(1.0)
    return SpotResult(
        exact=exact,
        seed=None if exact else effort.seed,
        hand=table.texts[0],
        villain=table.texts[1],
        board=card_text(table.board),
        dead=card_text(table.dead),
        pot=pot,
        bet=bet,
        stack=stack if math.isfinite(stack) else None,
        equity=now.equity,
        std_error=now.std_error,
        equity_needed=equity_needed(call, house.raked(pot + 2 * call)),
        best=best,
        actions=actions,
        outs=found,
        next_bet=later,
        largest_bet=flip,
        ev_by_bet=ev_by_bet(calling.ev, pot=pot, bet=bet, flip=flip),
        steps=tuple(steps),
        conclusion=spot_working.conclusion(actions, best, stakes),
        assumptions=sentence([_later_betting(share, bet), defence.assumption, rake_text(house)]),
        notices=tuple(read.notices),
    )


def _read_sizes(read: Reader, raise_to: Amounts, pot: float, bet: float, stack: float) -> list[float]:
    if not given(raise_to) or (isinstance(raise_to, list | tuple) and not raise_to):
        return []
    # "5,100" is two sizes in a pot of 10 and one in a pot of 4,000: the reading nearer to the pot wins.
    least = (pot + 2 * bet or 1) / 1000**0.5
    typed = read_list(read, raise_to, "raise_to", most=_MOST_SIZES, least=least, decimals=True)
    return [read_raise(read, size, "raise_to", pot=pot, facing=bet, stack=stack) for size in typed]


def _read_next_bet(read: Reader, next_bet: Amount, table: Table) -> float:
    share = read.pot_share(next_bet, "next_bet") if given(next_bet) else 0.0
    if share and len(table.board) not in _CARDS_TO_COME:
        raise InputError("next bet: it needs a flop or a turn, with a card still to come", "next_bet")
    return share


def _defence(
    read: Reader,
    table: Table,
    now: Chances,
    sizes: int,
    continue_range: str | Range | None,
    fold_frequency: Amounts,
    effort: Effort,
) -> _Defence:
    if given(continue_range) and given(fold_frequency):
        raise InputError("fold frequency: give this or a continuing range, not both", "fold_frequency")
    if continue_range is not None and not given(fold_frequency):
        folds, called = _meet_raise(table, _read_continuing(read, continue_range), now, effort)
        how = (
            "the villain calls any raise with the continuing range" if called else "the villain always folds"
        )
        defence = _Defence([folds] * sizes, called, how)
    elif given(fold_frequency):
        how = "the villain's calls are as strong as their folds"
        defence = _Defence(_read_folds(read, fold_frequency, sizes), now, how)
    else:
        return _Defence([0.0] * sizes, now, "the villain never folds or re-raises" if sizes else "")
    if not sizes:
        read.note("what the villain folds has no effect without a size to bet or raise to")
    return defence._replace(assumption=f"{defence.assumption}; no re-raise" if sizes else "")


def _read_continuing(read: Reader, continue_range: str | Range) -> NDArray[np.float64]:
    if not given(continue_range):
        read.note("continue range: it is blank, so no hand continues")
        return np.zeros(len(COMBOS))
    try:
        continuing = Range(continue_range)
    except InputError as error:
        raise InputError(f"continue range: {error}", "continue_range") from None
    read.notices += (f"continue range: {notice}" for notice in continuing.notices)
    return continuing.array


def _read_folds(read: Reader, fold_frequency: Amounts, sizes: int) -> list[float]:
    typed = read_list(read, fold_frequency, "fold_frequency", most=_MOST_SIZES, least=1)
    folds = [read.chance(each, "fold_frequency") for each in typed]
    if sizes and len(folds) not in (1, sizes):
        raise InputError(
            f"fold frequency: give one, or one for each raise size ({sizes}), not {len(folds)}",
            "fold_frequency",
        )
    return (folds * sizes)[:sizes]


def _meet_raise(
    table: Table, continuing: NDArray[np.float64], now: Chances, effort: Effort
) -> tuple[float, Chances | None]:
    """Return how often the villain folds, and the hero's chances against the combos that call."""
    hero, villain = table.hands
    if isinstance(villain, tuple):
        calls = float(continuing[combo_index(*villain)])
        return 1 - calls, now if calls else None
    held = np.where(members(holding([*hero, *table.board, *table.dead])), 0.0, villain)
    calling = held * continuing
    if not calling.any():
        return 1.0, None
    called = count([hero, calling], table.board, table.dead, effort)
    return float(1 - calling.sum() / held.sum()), Chances.of(called)


def _branches(counts: dict[int, Count]) -> tuple[Branch, ...]:
    total = math.fsum(each.weight for each in counts.values())
    return tuple(Branch(card, each.weight / total, Chances.of(each)) for card, each in counts.items())


def _next_bet(calling: Calling, bet: float) -> NextBet:
    calls = calling.continues(bet)
    return NextBet(
        pot_share=calling.next_bet,
        bet=calling.stakes(bet)[1],
        call_chance=min(math.fsum(branch.chance for branch in calls), 1.0),
        calls_on=tuple(CARD_NAMES[branch.card] for branch in calls if branch.card is not None),
    )


def _raise(bluff: Bluff, folds: float, defence: _Defence, passive: Action) -> Raise:
    break_even = bluff.folds_needed()
    return Raise(
        amount=bluff.size,
        std_error=(1 - folds) * bluff.prize * defence.called.std_error if defence.called else 0.0,
        **bluff.expectation(folds)._asdict(),
        fold_frequency=folds,
        equity_when_called=defence.called.equity if defence.called else None,
        break_even=break_even,
        break_even_vs_passive=bluff.folds_needed(max(passive.ev, 0.0)),
        ev_by_fold_frequency=ev_by_fold_frequency(bluff),
    )


def _name_actions(passive: Action, raises: Iterable[Raise], stakes: float) -> dict[str, Action]:
    fold = Action(amount=0.0, ev=0.0, std_error=0.0, sd=0.0, loss_chance=0.0)
    actions, verb = (
        ({"fold": fold, "call": passive}, "raise") if passive.amount else ({"check": passive}, "bet")
    )
    sized: dict[str, Action] = {f"{verb} {plain(each.amount)}": each for each in raises}
    if sized:
        actions[verb] = sized[_best(sized, stakes)]
    return actions | sized if len(sized) > 1 else actions


def _best(actions: dict[str, Action], stakes: float) -> str:
    """Return the first action that no other beats by more than rounding."""
    top = max(action.ev for action in actions.values())
    return next(name for name, action in actions.items() if not settle(top - action.ev, stakes))


def _outs(table: Table, effort: Effort) -> SpotOuts:
    hero = find_outs(table, effort, by="best-hand").players[0]
    to_come = _CARDS_TO_COME[len(table.board)]
    return SpotOuts(
        ahead=hero.leader,
        clean=_by_rank(out for out in hero.outs if out.clean),
        dirty=_by_rank(out for out in hero.outs if not out.clean),
        split=_by_rank(hero.split_outs),
        to_come=to_come,
        rule_of_thumb=rule_of_thumb(len(hero.outs), to_come),
    )


def _by_rank(cards: Iterable[Out]) -> tuple[str, ...]:
    return tuple(sorted((out.card for out in cards), key=CARD_NAMES.index, reverse=True))


def _later_betting(share: float, bet: float) -> str:
    if not share:
        return "no further bet"
    passive = "call" if bet else "check"
    return f"after a {passive} the villain's whole range bets {share * 100:g}% of the pot once more"
