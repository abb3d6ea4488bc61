"""Risk of ruin and the spread of results, for a win rate and standard deviation that stay the same."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import NormalDist

from runout.decisions.working import WorkingLine, chips, explanation, sentence, signed
from runout.display import Block, Heading, Record, Result, percent
from runout.errors import InputError
from runout.reading.amounts import Amount, Reader, given

_CHART_STEPS = 40
_SDS_FOR_70 = NormalDist().inv_cdf(0.85)
_SDS_FOR_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Spread(Record):
    """Where the result stands after some hands: the mean, and the middle 70% and 95% of players."""

    hands: int
    expected: float
    sd: float
    low_70: float
    high_70: float
    low_95: float
    high_95: float
    loss_chance: float


@dataclass(frozen=True, slots=True)
class RiskPoint(Record):
    """The risk of ruin with one bankroll."""

    bankroll: float
    risk_of_ruin: float


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class BankrollResult(Result):
    """Risks and results, in big blinds. The two chances of ruin need a bankroll."""

    win_rate: float
    sd: float
    bankroll: float | None
    risk_of_ruin: float | None  # of ever losing the whole bankroll
    ruin_within_hands: float | None
    risk: float
    bankroll_needed: float  # to run only that risk; infinite if ruin is certain
    hands: int
    after_hands: Spread
    results_by_hands: tuple[Spread, ...]
    risk_by_bankroll: tuple[RiskPoint, ...]
    steps: tuple[WorkingLine, ...] = ()
    conclusion: str = ""
    assumptions: str
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        title = f"Win rate {chips(self.win_rate)} bb/100, standard deviation {chips(self.sd)} bb/100"
        return [Heading(title), *explanation(self.steps, self.conclusion, self.assumptions)]


def bankroll(
    *, win_rate: Amount, sd: Amount, bankroll: Amount = None, risk: Amount = 0.05, hands: Amount = 100_000
) -> BankrollResult:
    """Find the risk of ever losing `bankroll`, the bankroll for a chosen `risk`, and results after `hands`.

    `win_rate` and `sd` are in big blinds per 100 hands, and `bankroll` is in big blinds.

    >>> round(bankroll(win_rate=5, sd=100, bankroll=3000).risk_of_ruin, 4)  # e to the power −3
    0.0498
    """
    read = Reader()
    read.expect_unit("bb", "the win rate")
    rate = read.amount(win_rate, "win_rate", signed=True)
    sd = read.amount(sd, "sd", positive=True)
    roll = read.amount(bankroll, "bankroll") if given(bankroll) else None
    risk = read.chance(risk, "risk") if given(risk) else 0.05
    if risk in (0, 1):
        raise InputError("risk: must be above 0% and below 100%; for one percent, write 1%", "risk")
    hands = read.whole(hands, "hands", 1) if given(hands) else 100_000

    needed = -(sd**2) * math.log(risk) / (2 * rate) if rate > 0 else math.inf
    widest = 1.5 * max(needed if rate > 0 else 0, roll or 0)
    rolls = sorted({widest * step / _CHART_STEPS for step in range(_CHART_STEPS + 1)})
    stages = sorted({hands * step // _CHART_STEPS for step in range(_CHART_STEPS + 1)})
    result = BankrollResult(
        win_rate=rate,
        sd=sd,
        bankroll=roll,
        risk_of_ruin=None if roll is None and rate > 0 else _risk_of_ruin(rate, sd, roll or 0),
        ruin_within_hands=None if roll is None else _ruin_within(rate, sd, roll, hands),
        risk=risk,
        bankroll_needed=needed,
        hands=hands,
        after_hands=_spread(rate, sd, hands),
        results_by_hands=tuple(_spread(rate, sd, stage) for stage in stages),
        risk_by_bankroll=tuple(RiskPoint(size, _risk_of_ruin(rate, sd, size)) for size in rolls),
        assumptions=sentence(
            ["a known win rate that never changes", "normal results", "one stake", "no withdrawals"]
        ),
        notices=tuple(read.notices),
    )
    return replace(result, steps=tuple(_steps(result)), conclusion=_conclusion(result))


def _below(sds: float) -> float:
    """Return the normal distribution's lower tail, with its digits kept far out."""
    return math.erfc(-sds / math.sqrt(2)) / 2


def _risk_of_ruin(rate: float, sd: float, roll: float) -> float:
    return math.exp(-2 * rate * roll / sd**2) if rate > 0 else 1.0


def _ruin_within(rate: float, sd: float, roll: float, hands: int) -> float:
    """Return the chance that Brownian motion touches −roll in time: it ends below, or dips and recovers."""
    mean, spread = rate * hands / 100, sd * math.sqrt(hands / 100)
    ends, mirrored = (-roll - mean) / spread, (-roll + mean) / spread
    if mirrored > -25:
        recovers = math.exp(-2 * rate * roll / sd**2) * _below(mirrored)
    else:  # one factor would overflow as the other vanishes; Mills' ratio gives their product
        recovers = NormalDist().pdf(ends) * (1 - mirrored**-2 + 3 * mirrored**-4) / -mirrored
    return min(_below(ends) + recovers, 1.0)


def _spread(rate: float, sd: float, hands: int) -> Spread:
    mean, spread = rate * hands / 100 + 0.0, sd * math.sqrt(hands / 100)
    bounds = (mean + side * sds * spread for sds in (_SDS_FOR_70, _SDS_FOR_95) for side in (-1, 1))
    low_70, high_70, low_95, high_95 = bounds
    loss_chance = _below(-mean / spread) if hands else 0.0
    return Spread(hands, mean, spread, low_70, high_70, low_95, high_95, loss_chance)


def _steps(result: BankrollResult) -> Iterator[WorkingLine]:
    rate, sd, after = chips(result.win_rate), chips(result.sd), result.after_hands
    if result.win_rate <= 0:
        yield WorkingLine("Risk of ruin", "certain, with a win rate of 0 or less", percent(1))
    else:
        if result.bankroll is not None and result.risk_of_ruin is not None:
            working = f"exp(−2 × {rate} × {chips(result.bankroll)} / {sd}²)"
            yield WorkingLine("Risk of ruin", working, _risk_text(result.risk_of_ruin))
        working = f"−{sd}² × ln({result.risk:g}) / (2 × {rate})"
        yield WorkingLine(
            f"Bankroll for {result.risk * 100:g}% risk", working, f"{chips(result.bankroll_needed)} bb"
        )
    blocks = chips(result.hands / 100)
    yield WorkingLine(
        f"Mean after {result.hands:,} hands", f"{rate} × {blocks}", f"{signed(after.expected)} bb"
    )
    yield WorkingLine("Standard deviation", f"{sd} × sqrt({blocks})", f"{chips(after.sd)} bb")
    for share, sds, low, high in (
        (70, _SDS_FOR_70, after.low_70, after.high_70),
        (95, _SDS_FOR_95, after.low_95, after.high_95),
    ):
        digits = 0 if after.sd >= 10 else 2
        span = f"{low:+,.{digits}f} to {high:+,.{digits}f} bb"
        yield WorkingLine(f"{share}% of results", f"the mean ± {sds:.2f} standard deviations", span)
    yield WorkingLine("Chance of a loss", "of being behind after those hands", percent(after.loss_chance))
    if result.ruin_within_hands is not None:
        yield WorkingLine(
            "Ruin by then", "of going broke during those hands", _risk_text(result.ruin_within_hands)
        )


def _risk_text(risk: float) -> str:
    return percent(max(risk, 1e-9))  # however small, a risk is never none


def _conclusion(result: BankrollResult) -> str:
    if result.win_rate <= 0:
        return "Ruin is certain: with a win rate of 0 or less, no bankroll lasts if you keep playing."
    needed = f"a risk of {result.risk * 100:g}% takes {math.ceil(result.bankroll_needed):,} bb"
    if result.bankroll is None or result.risk_of_ruin is None:
        return f"{needed.capitalize()}."
    return (
        f"With {chips(result.bankroll)} bb the risk of ruin is {_risk_text(result.risk_of_ruin)}; {needed}."
    )
