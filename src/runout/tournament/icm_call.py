"""Calling an all-in in a tournament, weighed in prize money beside chips."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from runout.cards import CardText
from runout.decisions.gamble import Verdict, settle, verdict_on, weigh
from runout.decisions.heads_up import Chances, read_heads_up
from runout.decisions.working import Step, chips, explanation, gain, sentence, signed, swing_step
from runout.display import Block, Cell, Heading, Record, Result, Table, percent
from runout.engine import DEFAULT_PRECISION, Cancel, Effort, Progress, count, read_effort
from runout.errors import InputError
from runout.ranges import Range
from runout.reading.amounts import Amount, Amounts, Reader, given
from runout.tournament.field import read_tournament, worth
from runout.tournament.shove import Shove, read_shove


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending(Record):
    """Where the hand leaves the hero. `chance` is that of this ending after a call."""

    chance: float | None
    stack: float
    prize_equity: float
    std_error: float


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class IcmCallResult(Result):
    """The price of a call. The fields from `equity` to `chip_verdict` need cards or an equity."""

    exact: bool
    seed: int | None
    call: float
    final_pot: float
    endings: Mapping[str, Ending]  # "fold", "win", "tie" and "lose"
    equity_needed: (
        float | None
    )  # in prize money, with ties at their real rate; None if the prizes do not care
    chip_equity_needed: float
    risk_premium: float | None  # the first less the second
    bubble_factor: float | None  # how many times a chip lost outweighs a chip won
    equity: float | None = None
    ev: float | None = None  # in prize money, against folding
    std_error: float | None = None
    sd: float | None = None
    loss_chance: float | None = None
    verdict: Verdict | None = None
    chip_ev: float | None = None
    chip_verdict: Verdict | None = None
    steps: tuple[Step, ...] = ()
    conclusion: str = ""
    assumptions: str
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        folded = self.endings["fold"].prize_equity
        rows: list[list[Cell]] = [
            [
                name.capitalize(),
                "" if ending.chance is None else percent(ending.chance),
                chips(ending.stack),
                f"{ending.prize_equity:,.2f}" if ending.prize_equity >= 1 else chips(ending.prize_equity),
                f"± {chips(ending.std_error)}" if ending.std_error else "",
                "" if name == "fold" else gain(settle(ending.prize_equity - folded, folded)),
            ]
            for name, ending in self.endings.items()
        ]
        header = (
            "You",
            "" if self.equity is None else "Chance",
            "Stack",
            "Prize equity",
            "",
            "Against a fold",
        )
        how = "exact" if self.exact else f"sampled, seed {self.seed}"
        return [
            Heading(f"Facing an all-in, {chips(self.call)} to call ({how})"),
            Table(header, rows, "lrrrrr"),
            *explanation(self.steps, self.conclusion, self.assumptions),
        ]


def icm_call(
    hand: str | Range | None = None,
    villain: str | Range | None = None,
    *,
    stacks: Amounts,
    payouts: Amounts,
    hero_seat: Amount = 1,
    villain_seat: Amount = 2,
    posted: Amounts = None,
    pot: Amount = 0,
    equity: Amount = None,
    board: CardText = None,
    dead: CardText = None,
    method: str = "auto",
    precision: float | str = DEFAULT_PRECISION,
    seed: int | str | None = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> IcmCallResult:
    """Weigh calling the villain's all-in against folding, when everyone else has folded.

    `stacks` are everyone's, and include what each has `posted`; `pot` is dead money besides. Seats count
    from 1. Give `hand` and `villain`, or an `equity`, for a verdict.

    >>> result = icm_call(stacks=[100, 100, 100], payouts=[50, 50])  # risk 33.33 to win 16.67
    >>> round(result.equity_needed, 4), round(result.bubble_factor, 4)
    (0.6667, 2.0)
    """
    read = Reader()
    piles, prizes = read_tournament(read, stacks, payouts)
    shove = read_shove(read, piles, hero_seat, villain_seat, posted, pot)
    effort = read_effort(method, precision, seed, threads, progress, cancel).seeded()
    chances, cards_exact = _read_chances(read, hand, villain, equity, board, dead, effort.part(0, 5))
    endings, prizes_exact = _endings(shove, prizes, chances, effort)
    effort.report(1.0)

    fold, win, tie, lose = (ending.prize_equity for ending in endings.values())
    risked, gained = settle(fold - lose, fold), settle(win - fold, fold)
    # A tie is worth more than half a win and half a loss, because doubling a stack does not double its worth.
    tie_bonus = chances.tie * (tie - (win + lose) / 2) if chances else 0.0
    needed = (risked - tie_bonus) / (risked + gained) if risked + gained > 0 else None
    chip_needed = shove.call / shove.pot
    exact = cards_exact and prizes_exact
    result = IcmCallResult(
        exact=exact,
        seed=None if exact else effort.seed,
        call=shove.call,
        final_pot=shove.pot,
        endings=endings,
        equity_needed=needed,
        chip_equity_needed=chip_needed,
        risk_premium=None if needed is None else settle(needed - chip_needed, 1),
        bubble_factor=risked / gained * (1 - chip_needed) / chip_needed if gained > 0 else None,
        assumptions=sentence(
            [
                "everyone else has folded",
                "stacks are worth their ICM equity, so skill and blinds do not matter",
            ]
        ),
        notices=tuple(read.notices),
    )
    steps = [*_price_steps(result, risked, gained, tie_bonus)]
    if chances:
        result, ev_steps = _with_verdict(result, chances)
        steps += ev_steps
    return replace(result, steps=tuple(steps), conclusion=_conclusion(result))


def _read_chances(
    read: Reader,
    hand: str | Range | None,
    villain: str | Range | None,
    equity: Amount,
    board: CardText,
    dead: CardText,
    effort: Effort,
) -> tuple[Chances | None, bool]:
    if not given(hand) and not given(villain):
        if given(board) or given(dead):
            raise InputError("hand: give your hand and the villain's to go with the other cards", "hand")
        return Chances(read.chance(equity, "equity"), 0.0) if given(equity) else None, True
    if given(equity):
        raise InputError("equity: give the cards or an equity, not both", "equity")
    table = read_heads_up(read, hand, villain, board, dead)
    tally = count(table.hands, table.board, table.dead, effort)
    return Chances.of(tally), tally.exact


def _endings(
    shove: Shove, prizes: list[float], chances: Chances | None, effort: Effort
) -> tuple[dict[str, Ending], bool]:
    odds = {}
    if chances:
        odds = {"win": chances.win, "tie": chances.tie, "lose": settle(1 - chances.win - chances.tie, 1)}
    endings, exact = {}, True
    for at, (name, stacks) in enumerate(shove.endings().items(), 1):
        # Separate seeds make the endings' errors independent.
        part = effort.part(at, 5)._replace(seed=(effort.seed or 0) + (at << 64))
        value = worth(stacks, prizes[: len(stacks)], part, every_place=False)
        exact = exact and not value.orders
        endings[name] = Ending(
            chance=odds.get(name),
            stack=stacks[shove.hero],
            prize_equity=float(value.equities[shove.hero]),
            std_error=float(value.std_errors[shove.hero]),
        )
    return endings, exact


def _with_verdict(result: IcmCallResult, chances: Chances) -> tuple[IcmCallResult, list[Step]]:
    fold, *called = result.endings.values()
    money = [
        (end.chance or 0.0, settle(end.prize_equity - fold.prize_equity, fold.prize_equity)) for end in called
    ]
    stacks = [(end.chance or 0.0, end.stack - fold.stack) for end in called]
    gamble, chip_ev = weigh(money), weigh(stacks).ev
    ev = settle(gamble.ev, fold.prize_equity)
    swing = called[0].prize_equity - called[-1].prize_equity
    errors = [
        fold.std_error,
        chances.std_error * swing,
        *((end.chance or 0) * end.std_error for end in called),
    ]
    result = replace(
        result,
        equity=chances.equity,
        ev=ev,
        std_error=math.hypot(*errors),
        sd=gamble.sd,
        loss_chance=gamble.loss_chance,
        verdict=verdict_on(ev),
        chip_ev=chip_ev,
        chip_verdict=verdict_on(chip_ev),
    )
    return result, [
        Step("Equity", "wins, and half of the ties", percent(chances.equity)),
        Step("EV in chips", _weighted(stacks), signed(chip_ev)),
        Step("EV in prize money", _weighted(money), signed(ev)),
        swing_step("the call", gamble),
    ]


def _weighted(outcomes: list[tuple[float, float]]) -> str:
    terms = (f"{'−' if net < 0 else '+'} {percent(p)} × {chips(abs(net))}" for p, net in outcomes if p)
    return " ".join(terms).removeprefix("+ ")


def _price_steps(result: IcmCallResult, risked: float, gained: float, tie_bonus: float) -> Iterator[Step]:
    pot = result.final_pot
    yield Step("Needed in chips", f"{chips(result.call)} / {chips(pot)}", percent(result.chip_equity_needed))
    if result.equity_needed is not None:
        cost = (
            f"({chips(risked)} − {chips(tie_bonus)} for ties)" if settle(tie_bonus, risked) else chips(risked)
        )
        working = f"{cost} / ({chips(risked)} + {chips(gained)})"
        yield Step("Needed in prize money", working, percent(result.equity_needed))
    if result.bubble_factor is not None:
        working = f"({chips(risked)} / {chips(gained)}) / ({chips(result.call)} / {chips(pot - result.call)})"
        yield Step("Bubble factor", working, f"{result.bubble_factor:,.2f}")


def _conclusion(result: IcmCallResult) -> str:
    if result.equity_needed is None:
        return "Winning this hand is worth no more prize money than losing it."
    needed = percent(result.equity_needed)
    if result.equity is None or result.ev is None or result.chip_ev is None:
        return f"A call needs {needed} equity, against {percent(result.chip_equity_needed)} for chips alone."
    doubt = ", which is within the sampling error" if abs(result.ev) < 2 * (result.std_error or 0) else ""
    return (
        f"{verdict_on(result.ev).capitalize()}: you have {percent(result.equity)} and need {needed}; "
        f"calling is worth {signed(result.chip_ev)} in chips and {signed(result.ev)} in prize money{doubt}."
    )
