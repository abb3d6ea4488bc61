"""Risk of ruin and the spread of results, for a win rate and standard deviation that stay the same."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist

from runout.betting.ruin import Results, below
from runout.display import Block, Heading, Record, Result, percent
from runout.display.blocks import counted
from runout.display.working import WorkingLine, chips, explanation, sentence, signed
from runout.errors import InputError
from runout.reading.amounts import Amount, Reader, given

_CHART_STEPS = 40
_BUY_IN = 100
_LOWEST_USUAL_SD = 15
_HIGHEST_USUAL_RATE = 30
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
    measured_hands: int | None
    win_rate_error: float  # its standard error; 0 if the rate is taken as known
    win_rate_low_95: float
    win_rate_high_95: float
    losing_player_chance: float  # that the true rate is 0 or less
    bankroll: float | None
    risk_of_ruin: float | None  # of ever losing the whole bankroll
    ruin_within_hands: float | None
    risk: float
    bankroll_needed: float  # to run only that risk; infinite if no bankroll is enough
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
        title += f", over {counted(self.measured_hands, 'hand')}" if self.measured_hands else ""
        return [Heading(title), *explanation(self.steps, self.conclusion, self.assumptions)]


def bankroll(
    *,
    win_rate: Amount,
    sd: Amount,
    bankroll: Amount = None,
    risk: Amount = 0.05,
    hands: Amount = 100_000,
    measured_hands: Amount = None,
) -> BankrollResult:
    """Find the risk of ever losing `bankroll`, the bankroll for a chosen `risk`, and results after `hands`.

    `win_rate` and `sd` are in big blinds per 100 hands, and `bankroll` is in big blinds. Given the
    `measured_hands` that the rate comes from, every figure allows for the doubt about it.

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
    measured = read.whole(measured_hands, "measured_hands", 1) if given(measured_hands) else None
    if roll and roll < _BUY_IN:
        read.note(f"bankroll: it is in big blinds; {chips(roll)} buy-ins would be {chips(roll * _BUY_IN)}")
    if sd < _LOWEST_USUAL_SD:
        read.note(f"sd: it is per 100 hands; {chips(sd)} for one hand would be {chips(10 * sd)}")
    if rate > _HIGHEST_USUAL_RATE:
        hint = "these figures are hopeful" if measured else "give the hands that it was measured over"
        read.note(f"win rate: {chips(rate)} bb/100 rarely lasts, so {hint}")
    return size_bankroll(rate, sd, measured, roll, risk, hands, read.notices)


def size_bankroll(
    rate: float,
    sd: float,
    measured: int | None,
    roll: float | None,
    risk: float,
    hands: int,
    notices: Sequence[str],
) -> BankrollResult:
    """Work out the risks for a win rate that is known, or was `measured` over some hands."""
    results = Results(rate, sd, sd / math.sqrt(measured / 100) if measured else 0.0)
    needed = results.bankroll_needed(risk)
    # With no bankroll that is enough, the chart still shows the risk falling to its floor.
    reach = needed if math.isfinite(needed) else 5 * sd**2 / results.error if measured else 0
    widest = 1.5 * max(reach, roll or 0)
    rolls = sorted({widest * step / _CHART_STEPS for step in range(_CHART_STEPS + 1)})
    stages = sorted({hands * step // _CHART_STEPS for step in range(_CHART_STEPS + 1)})
    known = "an uncertain win rate" if measured else "a known win rate"
    result = BankrollResult(
        win_rate=rate,
        sd=sd,
        measured_hands=measured,
        win_rate_error=results.error,
        win_rate_low_95=rate - _SDS_FOR_95 * results.error,
        win_rate_high_95=rate + _SDS_FOR_95 * results.error,
        losing_player_chance=results.losing_chance,
        bankroll=roll,
        risk_of_ruin=None if roll is None and (rate > 0 or measured) else results.risk_of_ruin(roll or 0),
        ruin_within_hands=None if roll is None else results.risk_of_ruin(roll, hands),
        risk=risk,
        bankroll_needed=needed,
        hands=hands,
        after_hands=_spread(results, hands),
        results_by_hands=tuple(_spread(results, stage) for stage in stages),
        risk_by_bankroll=tuple(RiskPoint(size, results.risk_of_ruin(size)) for size in rolls),
        assumptions=sentence(
            [f"{known} that never changes", "normal results", "one stake", "no withdrawals"]
        ),
        notices=tuple(notices),
    )
    return replace(result, steps=(*_ruin_steps(result), *_steps(result)), conclusion=_conclusion(result))


def _spread(results: Results, hands: int) -> Spread:
    mean, spread = results.after(hands)
    bounds = (mean + side * sds * spread for sds in (_SDS_FOR_70, _SDS_FOR_95) for side in (-1, 1))
    low_70, high_70, low_95, high_95 = bounds
    loss_chance = below(-mean / spread) if hands else 0.0
    return Spread(hands, mean, spread, low_70, high_70, low_95, high_95, loss_chance)


def _ruin_steps(result: BankrollResult) -> Iterator[WorkingLine]:
    rate, sd, roll = chips(result.win_rate), chips(result.sd), chips(result.bankroll or 0)
    ruin, needed = f"exp(−2 × {rate} × {roll} / {sd}²)", f"−{sd}² × ln({result.risk:g}) / (2 × {rate})"
    if result.measured_hands:
        ruin, needed = "the mean over the rates that you may have", "where that mean is the risk"
        working = f"{rate} ± {_SDS_FOR_95:.2f} × {sd} / sqrt({chips(result.measured_hands / 100)}), 95% sure"
        yield WorkingLine(
            "True win rate", working, f"{result.win_rate_low_95:+,.1f} to {result.win_rate_high_95:+,.1f}"
        )
        working = "the chance that the true rate is 0 or less"
        yield WorkingLine("A losing player", working, _risk_text(result.losing_player_chance))
    elif result.win_rate <= 0:
        yield WorkingLine("Risk of ruin", "certain, with a win rate of 0 or less", percent(1))
        return
    if result.risk_of_ruin is not None:
        yield WorkingLine("Risk of ruin", ruin, _risk_text(result.risk_of_ruin))
    if math.isfinite(result.bankroll_needed):
        yield WorkingLine(
            f"Bankroll for {result.risk * 100:g}% risk", needed, f"{chips(result.bankroll_needed)} bb"
        )


def _steps(result: BankrollResult) -> Iterator[WorkingLine]:
    rate, sd, after = chips(result.win_rate), chips(result.sd), result.after_hands
    blocks = chips(result.hands / 100)
    yield WorkingLine(
        f"Mean after {counted(result.hands, 'hand')}", f"{rate} × {blocks}", f"{signed(after.expected)} bb"
    )
    working = f"{sd} × sqrt({blocks})"
    if result.measured_hands:
        working = f"sqrt({sd}² × {blocks} + ({chips(result.win_rate_error)} × {blocks})²)"
    yield WorkingLine("Standard deviation", working, f"{chips(after.sd)} bb")
    for share, sds, low, high in (
        (70, _SDS_FOR_70, after.low_70, after.high_70),
        (95, _SDS_FOR_95, after.low_95, after.high_95),
    ):
        digits = 0 if after.sd >= 10 else 2
        span = f"{low:+,.{digits}f} to {high:+,.{digits}f} bb"
        yield WorkingLine(f"{share}% of results", f"the mean ± {sds:.2f} standard deviations", span)
    yield WorkingLine("Chance of a loss", "of being behind after those hands", _risk_text(after.loss_chance))
    if result.ruin_within_hands is not None:
        yield WorkingLine(
            "Ruin by then", "of going broke during those hands", _risk_text(result.ruin_within_hands)
        )


def _risk_text(risk: float) -> str:
    return percent(max(risk, 1e-9))  # however small, a risk is never none


def _conclusion(result: BankrollResult) -> str:
    if result.win_rate <= 0 and not result.measured_hands:
        return "Ruin is certain: with a win rate of 0 or less, no bankroll lasts if you keep playing."
    if math.isfinite(result.bankroll_needed):
        needed = f"a risk of {result.risk * 100:g}% takes {math.ceil(result.bankroll_needed):,} bb"
    else:
        measured = result.measured_hands or 0
        needed = (
            f"no bankroll brings the risk down to {result.risk * 100:g}%, as "
            f"{counted(measured, 'hand')} leave{'s' if measured == 1 else ''} a "
            f"{percent(result.losing_player_chance)} chance that you are a losing player"
        )
    if result.bankroll is None or result.risk_of_ruin is None:
        return f"{needed.capitalize()}."
    return (
        f"With {chips(result.bankroll)} bb the risk of ruin is {_risk_text(result.risk_of_ruin)}; {needed}."
    )
