"""Pot odds: the price of a call, and whether a draw is worth it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from runout.betting.drawing import Drawing
from runout.betting.draws import UNSEEN, adjusted_rule, hit_chance, rule_of_thumb
from runout.betting.ev import Verdict, verdict_on
from runout.betting.price import Price, pot_without_bets
from runout.betting.rake import read_rake
from runout.betting.working import largest_bet_step, less_rake, rake_text, swing_step
from runout.decisions.charts import BetPoint, ev_by_bet
from runout.decisions.odds_tables import OddsTables, odds_tables
from runout.decisions.reading import MOST_OPPONENTS, TypedPrice, read_price, read_stack
from runout.display import Block, Heading, Result, counted, percent
from runout.display.working import WorkingLine, chips, explanation, needed_text, sentence, signed
from runout.errors import InputError
from runout.games import read_game
from runout.reading.amounts import Amount, Reader, given, place_of

_MOST_USUAL_OUTS = 25
_NOTHING_IN = "you have no blind or bet in on this street (if you have, give the total pot)"


class Draw(NamedTuple):
    """The chance to hit, if it is known, and the outs behind it, if they were counted."""

    hit: float | None
    outs: int | None
    unseen: int
    to_come: int
    usual_on_flop: int = UNSEEN[2]  # the cards that the game leaves unseen there


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class PotOddsResult(Result):
    """The price of a call. The fields from `hit_chance` to `ev_by_bet` need outs or an equity."""

    total_pot: float  # with every bet in it, before the call
    to_call: float  # before a short stack caps it
    callers: int  # other players whose calls are in the total pot
    call: float  # the bet, or the stack if that is less
    final_pot: float  # after the call and the rake
    equity_needed: float  # with no chips won or lost later
    odds: float  # 3 for "3 to 1"
    outs: int | None
    to_come: int
    unseen: int
    outs_needed: int | None  # the fewest that justify the call; None if no number does
    counts_later_chips: bool  # the verdict and `outs_needed` do, if implied odds are given
    break_even_equity: float  # the equity needed with those chips; may be above 1, or infinite
    direct_outs_needed: int | None  # without them
    next_card_outs_needed: int | None  # `outs_needed` if the call buys only one card
    pot_limit_raise: float | None = None  # in Omaha, the most that you may add now, with the call in it
    hit_chance: float | None = None
    equity: float | None = None  # the chance to hit and not be beaten
    next_card_equity: float | None = None  # that, if the call buys only one card; needs outs
    next_card_ev: float | None = None
    rule_of_thumb: float | None = None
    rule_error: float | None = None  # the rule less the chance to hit
    adjusted_rule: float | None = None
    adjusted_error: float | None = None
    direct_ev: float | None = None  # with no chips won or lost later
    ev: float | None = None
    sd: float | None = None
    loss_chance: float | None = None
    verdict: Verdict | None = None
    largest_bet: float | None = None  # infinite if any bet can be called
    implied_needed: float | None = None  # infinite if no amount is enough
    stack_holds_implied: bool | None = None  # needs a stack
    ev_by_bet: tuple[BetPoint, ...] = ()
    tables: OddsTables
    steps: tuple[WorkingLine, ...] = ()
    conclusion: str = ""
    assumptions: str = ""
    notices: tuple[str, ...] = ()
    _as_total: bool

    def _view(self) -> list[Block]:
        pot = pot_without_bets(Price(self.total_pot, self.to_call, 0.0), self.callers)
        title = f"Facing {chips(self.to_call)} into a pot of {chips(pot)}"
        if self._as_total:
            title = f"{chips(self.to_call)} to call, with {chips(self.total_pot)} in the pot"
        if self.outs is not None:
            title += f", with {counted(self.outs, 'out')} and {self.to_come} to come"
        return [Heading(title), *explanation(self.steps, self.conclusion, self.assumptions)]


def pot_odds(
    *,
    pot: Amount = None,
    bet: Amount = None,
    total_pot: Amount = None,
    to_call: Amount = None,
    outs: Amount = None,
    to_come: Amount = 2,
    unseen: Amount = None,
    equity: Amount = None,
    stack: Amount = None,
    callers: Amount = 0,
    implied: Amount = None,
    beaten: Amount = None,
    reverse_implied: Amount = None,
    rake: Amount = None,
    rake_cap: Amount = None,
    game: str = "holdem",
) -> PotOddsResult:
    """Price a call of `bet`. `pot` is the pot before that bet, and EV is against folding.

    Or give the price as a table shows it: the `total_pot`, with every bet in it, and the chips `to_call`.
    Give `outs`, or an `equity`, for a verdict. `callers` other players have called the bet too. A hit
    wins `implied` more later, but a share `beaten` of hits still lose, and lose `reverse_implied` more.
    `game` sets the unseen cards, and Omaha adds the largest raise at pot limit.

    >>> result = pot_odds(pot=100, bet=50, outs=9)  # pay 50 to play for 200
    >>> result.equity_needed, round(result.equity, 4), result.verdict
    (0.25, 0.3497, 'call')
    >>> pot_odds(total_pot=11, to_call=9).equity_needed  # the big blind, facing a shove of 10
    0.45
    """
    read = Reader()
    stack = read_stack(read, stack)
    callers = read.whole(callers, "callers", 0, MOST_OPPONENTS - 1) if given(callers) else 0
    typed = TypedPrice(pot, bet, total_pot, to_call)
    price = read_price(read, typed, stack=stack, callers=callers)
    call = min(price.to_call, stack)
    to_come = read.whole(to_come, "to_come", 1, 2) if given(to_come) else 2
    rules = read_game(game)
    on_flop = len(rules.deck) - rules.hand_size - 3
    usual = on_flop if to_come == 2 else on_flop - 1
    unseen = read.whole(unseen, "unseen", to_come, len(rules.deck)) if given(unseen) else usual
    if rules.has_low and given(outs):
        read.note("outs: in hi-lo, count only the cards that scoop, or give your equity")
    outs, hit = _read_draw(read, outs, equity, unseen, to_come)
    drawing = Drawing(
        pot_without_bets(price, callers),
        read_rake(read, rake, rake_cap),
        stack,
        callers,
        _read_later_chips(read, implied, "implied", stack - call),
        read.chance(beaten, "beaten") if given(beaten) else 0.0,
        _read_later_chips(read, reverse_implied, "reverse_implied", stack - call),
    )
    if drawing.reverse_implied and not given(beaten):
        raise InputError("beaten: to count reverse implied odds, say how often a hit still loses", "beaten")
    draw = Draw(hit, outs, unseen, to_come, on_flop)
    result = _price_call(price, drawing, draw, read.notices, as_total=typed.is_total)
    return _with_pot_limit(result, price, stack) if rules.is_omaha and stack > call else result


def _with_pot_limit(result: PotOddsResult, price: Price[float], stack: float) -> PotOddsResult:
    most = price.pot_limit_raise - price.posted
    working = f"{chips(price.to_call)} to call + {chips(price.final_pot)} in the pot after it"
    if stack < most:
        working += f" is {chips(most)}, so all in"
    elif result._as_total:
        working += ", on top of any blind or bet of yours"
    step = WorkingLine("Pot-limit raise", working, chips(min(most, stack)))
    return replace(result, pot_limit_raise=min(most, stack), steps=(*result.steps, step))


def _price_call(
    price: Price[float], drawing: Drawing, draw: Draw, notices: Sequence[str], *, as_total: bool
) -> PotOddsResult:
    """Price a call. The working starts from the total pot if it was given `as_total` at a table."""
    hit, outs, unseen, to_come, usual_on_flop = draw
    bet = price.to_call
    result = PotOddsResult(
        total_pot=price.total_pot,
        to_call=bet,
        callers=drawing.callers,
        call=drawing.call(bet),
        final_pot=drawing.prize(bet),
        equity_needed=drawing.equity_needed(bet),
        odds=drawing.odds(bet),
        outs=outs,
        to_come=to_come,
        unseen=unseen,
        outs_needed=drawing.outs_needed(bet, unseen, to_come),
        counts_later_chips=drawing.has_later_chips,
        break_even_equity=drawing.break_even_equity(bet),
        direct_outs_needed=drawing.without_later_chips().outs_needed(bet, unseen, to_come),
        next_card_outs_needed=drawing.outs_needed(bet, unseen, 1),
        _as_total=as_total,
        tables=odds_tables(drawing, hit, unseen, to_come, usual_on_flop),
        notices=tuple(notices),
    )
    if hit is not None:
        result = _with_verdict(result, drawing, hit)
    steps = (*_price_steps(result, drawing), *_draw_steps(result), *_ev_steps(result, drawing))
    return replace(
        result,
        steps=steps,
        conclusion=_conclusion(result, drawing),
        assumptions=_assumptions(result, drawing),
    )


def _read_draw(
    read: Reader, outs: Amount, equity: Amount, unseen: int, to_come: int
) -> tuple[int | None, float | None]:
    if not given(outs):
        return None, read.chance(equity, "equity") if given(equity) else None
    if given(equity):
        raise InputError("equity: give outs or an equity, not both", "equity")
    count = read.whole(outs, "outs", 0)
    if count > unseen:
        raise InputError(f"outs: {count} outs is more than the {unseen} unseen cards", "outs")
    if count > _MOST_USUAL_OUTS:
        read.note(f"outs: {count} is more than any draw has; if it is a percentage, give it as the equity")
    return count, hit_chance(count, unseen, to_come)


def _read_later_chips(read: Reader, value: Amount, field: str, behind: float) -> float:
    amount = read.amount(value, field) if given(value) else 0.0
    if amount > behind:
        read.note(f"{place_of(field)}: only the {chips(behind)} left after the call is counted")
    return amount


def _with_verdict(result: PotOddsResult, drawing: Drawing, hit: float) -> PotOddsResult:
    bet = result.to_call
    expected = drawing.expectation(bet, hit)
    flip = drawing.largest_bet(bet, hit)
    needed = drawing.implied_needed(bet, hit)
    if result.outs is not None:
        rule = rule_of_thumb(result.outs, result.to_come)
        adjusted = adjusted_rule(result.outs, result.to_come)
        next_card = hit_chance(result.outs, result.unseen, 1)
        result = replace(
            result,
            next_card_equity=next_card * (1 - drawing.beaten),
            next_card_ev=drawing.expectation(bet, next_card).ev,
            rule_of_thumb=rule,
            rule_error=rule - hit,
            adjusted_rule=adjusted,
            adjusted_error=adjusted - hit,
        )
    return replace(
        result,
        hit_chance=hit,
        equity=hit * (1 - drawing.beaten),
        direct_ev=drawing.without_later_chips().expectation(bet, hit).ev,
        **expected._asdict(),
        verdict=verdict_on(expected.ev),
        largest_bet=flip,
        implied_needed=needed,
        stack_holds_implied=drawing.stack_holds(bet, needed) if math.isfinite(drawing.stack) else None,
        ev_by_bet=ev_by_bet(
            lambda size: drawing.expectation(size, hit).ev, pot=drawing.pot, bet=bet, flip=flip
        ),
    )


def _price_steps(result: PotOddsResult, drawing: Drawing) -> Iterator[WorkingLine]:
    call, final = chips(result.call), chips(result.final_pot)
    rake = less_rake(drawing.rake, drawing.final_pot(result.to_call))
    working = f"{chips(drawing.pot)} + {2 + drawing.callers} × {call}"
    if result._as_total and result.call == result.to_call:
        working = f"{chips(result.total_pot)} + {call}"
    yield WorkingLine("Pot after the call", working + rake, final)
    yield WorkingLine(
        "Pot odds", f"{chips(result.final_pot - result.call)} to {call}", f"{chips(result.odds)} to 1"
    )
    yield WorkingLine("Equity needed", f"{call} / {final}", percent(result.equity_needed))
    if drawing.has_later_chips:
        working = "where the call breaks even"
        yield WorkingLine("Needed with later chips", working, needed_text(result.break_even_equity))
    if result.outs_needed is not None:
        chance = percent(hit_chance(result.outs_needed, result.unseen, result.to_come))
        working = f"the fewest that justify the call; they hit {chance}"
        yield WorkingLine("Outs needed", working, str(result.outs_needed))


def _draw_steps(result: PotOddsResult) -> Iterator[WorkingLine]:
    if result.hit_chance is None or result.equity is None:
        return
    outs, unseen, to_come, hit = result.outs, result.unseen, result.to_come, result.hit_chance
    name = "Equity" if result.equity == hit else "Chance to hit"
    if outs is None:
        yield WorkingLine(name, "as given", percent(hit))
    else:
        misses = f"1 − {math.comb(unseen - outs, to_come)}/{math.comb(unseen, to_come)}"
        both = f"1 − C({unseen - outs}, 2) / C({unseen}, 2) = {misses}"
        yield WorkingLine(name, both if to_come == 2 else f"{outs} / {unseen}", percent(hit))
        if to_come == 2:
            yield WorkingLine("Next card alone", f"{outs} / {unseen}", percent(outs / unseen))
        rule = f"{outs} × {2 * to_come}%"
        yield _rule_step(f"Rule of {2 * to_come}", rule, rule_of_thumb(outs, to_come), hit)
        if to_come == 2 and outs > 8:
            yield _rule_step("Adjusted rule", f"{rule} − {outs - 8}%", adjusted_rule(outs, 2), hit)
    if result.equity != hit:
        working = f"{percent(hit)} × {percent(result.equity / hit)} of hits that hold"
        yield WorkingLine("Equity", working, percent(result.equity))


def _rule_step(name: str, working: str, claim: float, hit: float) -> WorkingLine:
    working += ", up to 100%" if claim == 1 else ""
    off = f"{abs(claim - hit) * 100:.2f} points too {'high' if claim > hit else 'low'}"
    return WorkingLine(
        name, f"{working}, {'just right' if math.isclose(claim, hit) else off}", percent(claim, 0)
    )


def _ev_steps(result: PotOddsResult, drawing: Drawing) -> Iterator[WorkingLine]:
    hit, equity, call = result.hit_chance, result.equity, chips(result.call)
    if hit is None or equity is None or result.ev is None or result.direct_ev is None:
        return
    direct = f"{percent(equity)} × {chips(result.final_pot - result.call)} − {percent(1 - equity)} × {call}"
    if drawing.has_later_chips:
        yield WorkingLine("EV with no more betting", direct, signed(result.direct_ev))
        beaten = (
            f" − {percent(hit - equity)} × {chips(drawing.lost(result.to_call))}" if drawing.beaten else ""
        )
        later = (
            f"{percent(equity)} × {chips(drawing.won(result.to_call))}{beaten} − {percent(1 - hit)} × {call}"
        )
        yield WorkingLine("EV with later chips", later, signed(result.ev))
    else:
        yield WorkingLine("EV of the call", direct, signed(result.ev))
    yield swing_step("the call", drawing.expectation(result.to_call, hit))
    if result.largest_bet is not None:
        yield largest_bet_step(result.largest_bet)
    if result.implied_needed and math.isfinite(result.implied_needed):
        working = "more must be won on a hit to break even"
        if result.stack_holds_implied is not None:
            enough = "enough" if result.stack_holds_implied else "too little"
            working += f"; {chips(drawing.behind(result.to_call))} behind is {enough}"
        yield WorkingLine("Implied odds needed", working, chips(result.implied_needed))


def _conclusion(result: PotOddsResult, drawing: Drawing) -> str:
    needed = needed_text(result.break_even_equity)
    later = " with the later chips" if drawing.has_later_chips else ""
    if result.ev is None or result.equity is None:
        words = f"You get {chips(result.odds)} to 1, so a call needs {needed} equity{later}."
        if result.to_come == 2 and result.outs_needed and result.next_card_outs_needed:
            words += (
                f" That is {counted(result.outs_needed, 'out')} if you see both cards, "
                f"and {result.next_card_outs_needed} for the next card alone."
            )
        return words
    words = (
        f"{verdict_on(result.ev).capitalize()}: you have {percent(result.equity)} and need {needed}{later}; "
        f"calling {_worth(result.ev)}."
    )
    if result.to_come == 1 or result.outs == 0:
        return words
    if result.next_card_equity is None or result.next_card_ev is None:
        return f"{words}{_if_it_is_a_draw(result, drawing)}"
    alone = f"The next card alone gives you {percent(result.next_card_equity)}"
    if not drawing.behind(result.to_call):
        return f"{words}\n{alone}, but the call is all-in and sees both."
    return f"{words}\n{alone}: if a bet on the turn makes you fold, calling {_worth(result.next_card_ev)}."


def _if_it_is_a_draw(result: PotOddsResult, drawing: Drawing) -> str:
    """An equity does not say what it is made of, but a draw's gives the chance on the next card."""
    hit, unseen = result.hit_chance, result.unseen
    best_draw = hit_chance(min(_MOST_USUAL_OUTS, unseen), unseen, 2)
    if not hit or hit > best_draw or not drawing.behind(result.to_call):
        return ""
    misses = (1 + math.sqrt(1 + 4 * (1 - hit) * unseen * (unseen - 1))) / 2  # cards that are no outs
    next_card = 1 - misses / unseen
    worth = _worth(drawing.expectation(result.to_call, next_card).ev)
    return (
        f"\nIf this is a draw on the flop, the next card alone gives you "
        f"{percent(next_card * (1 - drawing.beaten))}: if a bet on the turn makes you fold, calling {worth}."
    )


def _worth(ev: float) -> str:
    if not ev:
        return "is worth the same as folding"
    return f"{'gains' if ev > 0 else 'loses'} {chips(abs(ev))} on average"


def _assumptions(result: PotOddsResult, drawing: Drawing) -> str:
    counts_outs = result.outs is not None or result.equity is None
    later = drawing.has_later_chips
    both_cards = "no further bet before the river" if later else "no further bet, so you see both cards"
    return sentence(
        [
            both_cards if counts_outs and result.to_come == 2 else None if later else "no further bet",
            f"{result.unseen} unseen cards"
            if counts_outs and result.unseen != UNSEEN[result.to_come]
            else None,
            _NOTHING_IN if result.outs is None and not result._as_total else None,
            "one opponent pays the implied amount" if drawing.implied else None,
            f"{drawing.beaten * 100:g}% of hits still lose" if drawing.beaten else None,
            "every out wins, and nothing else does" if counts_outs and not drawing.beaten else None,
            rake_text(drawing.rake),
        ]
    )
