"""A tournament player's risk of ruin, downswings and buy-ins needed."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from runout.display import Block, Heading, Record, Result, counted, percent
from runout.display.working import WorkingLine, chips, explanation, sentence
from runout.engine import Cancel, Effort, Progress, read_effort
from runout.errors import InputError, quote
from runout.reading.amounts import Amount, Amounts, Reader, given, plain
from runout.tournament.payouts import MOST_ENTRANTS, are_percentages, read_payouts
from runout.tournament.swings import Careers, Finishes, Floats, Ruin, simulate

MOST_TOURNAMENTS = 50_000
_DRAWS = 8_000_000
_FEWEST_PLAYERS, _MOST_PLAYERS = 400, 20_000
_STAGES = 40
_DOWNSWING_CHANCES = (0.5, 0.25, 0.1, 0.05)
_USUAL_PAYOUTS = ((4, "winner-take-all"), (7, "6-max"), (12, "9-max"), (27, "18-player"))
_TINY = 1e-9


@dataclass(frozen=True, slots=True)
class ProfitSpread(Record):
    """The profit after some tournaments, in buy-ins: the mean, and the middle 70% and 95% of players."""

    tournaments: int
    expected: float
    median: float
    low_70: float
    high_70: float
    low_95: float
    high_95: float


@dataclass(frozen=True, slots=True)
class Downswing(Record):
    """A fall from a peak, and the chance of meeting one at least as deep."""

    chance: float
    buy_ins: float
    std_error: float


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class TournamentBankrollResult(Result):
    """Risks and results. Ruin is having less than one buy-in left, and its two chances need a bankroll."""

    exact: bool = False
    seed: int
    players_simulated: int
    entrants: int
    places_paid: int
    buy_in: float  # with the fee
    roi: float
    in_the_money: float
    sd: float  # of one tournament, in buy-ins
    bankroll: float | None  # in money
    risk_of_ruin: float | None  # ever
    risk_of_ruin_error: float | None  # each error is a standard error
    ruin_within: float | None  # during `tournaments`
    ruin_within_error: float | None
    risk: float
    buy_ins_needed: int | None  # to run only that risk; None if no bankroll is enough
    bankroll_needed: float | None
    tournaments: int
    loss_chance: float  # of being behind after them
    loss_chance_error: float
    downswings: tuple[Downswing, ...]
    results_by_tournaments: tuple[ProfitSpread, ...]
    steps: tuple[WorkingLine, ...] = ()
    conclusion: str = ""
    assumptions: str
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        title = (
            f"{self.entrants:,} entrants, buy-in {chips(self.buy_in)}, return {self.roi:+.1%} "
            f"({self.players_simulated:,} players simulated, seed {self.seed})"
        )
        return [Heading(title), *explanation(self.steps, self.conclusion, self.assumptions)]


def tournament_bankroll(
    *,
    entrants: Amount,
    buy_in: Amount,
    roi: Amount,
    fee: Amount = None,
    payouts: Amounts = None,
    bankroll: Amount = None,
    risk: Amount = 0.05,
    tournaments: Amount = 1000,
    seed: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> TournamentBankrollResult:
    """Find the risk of ever losing `bankroll`, the buy-ins for a chosen `risk`, and the downswings to expect.

    An entry costs `buy_in` plus `fee`, and `roi` is the profit as a share of that. `payouts` are money,
    percentages or a structure's name; by default they are usual for the number of `entrants`.

    >>> heads_up = tournament_bankroll(entrants=2, buy_in=10, roi="10%", bankroll=100, seed=1)
    >>> round(heads_up.risk_of_ruin, 4)  # 45/55 to the power 10
    0.1344
    """
    read = Reader()
    field = read.whole(entrants, "entrants", 2, MOST_ENTRANTS)
    to_pool = read.amount(buy_in, "buy_in", positive=True)
    cost = to_pool + (read.amount(fee, "fee") if given(fee) else 0)
    prizes = [prize / cost for prize in _read_prizes(read, payouts, field, to_pool)]
    rate = _read_return(roi, prizes)
    roll = read.amount(bankroll, "bankroll") if given(bankroll) else None
    risk = read.chance(risk, "risk") if given(risk) else 0.05
    if risk in (0, 1):
        raise InputError("risk: must be above 0% and below 100%; for one percent, write 1%", "risk")
    count = read.whole(tournaments, "tournaments", 1, MOST_TOURNAMENTS) if given(tournaments) else 1000
    effort = read_effort(seed=seed if given(seed) else None, progress=progress, cancel=cancel).seeded()
    result = _size_bankroll(prizes, field, cost, rate, roll, risk, count, effort)
    return replace(result, steps=_steps(result), conclusion=_conclusion(result), notices=tuple(read.notices))


def _read_prizes(read: Reader, payouts: Amounts, entrants: int, buy_in: float) -> list[float]:
    if not given(payouts):
        payouts = next((name for most, name in _USUAL_PAYOUTS if entrants <= most), f"mtt {entrants}")
    prizes = [prize for prize in read_payouts(read, payouts, None) if prize]
    pool, total = entrants * buy_in, math.fsum(prizes)
    if not 0 < len(prizes) < entrants:
        raise InputError(
            f"payouts: with {entrants:,} entrants, pay 1 to {counted(entrants - 1, 'place')}", "payouts"
        )
    if are_percentages(payouts) or abs(total - 100) <= 1:
        prizes = [pool * prize / 100 for prize in prizes]
    if abs(math.fsum(prizes) - pool) > pool / 20:
        read.note(f"the prizes come to {chips(math.fsum(prizes))}, and the buy-ins to {chips(pool)}")
    return prizes


def _read_return(roi: Amount, prizes: list[float]) -> float:
    if isinstance(roi, str) and roi.strip().endswith("%"):
        rate = Reader().amount(roi.strip()[:-1], "roi", signed=True) / 100
    elif abs(rate := Reader().amount(roi, "roi", signed=True)) >= 1:
        raise InputError(f"roi: for {plain(rate)} percent, write {plain(rate)}%", "roi")
    if not -1 < rate < prizes[0] - 1 - _TINY:
        most = f"the {prizes[0] - 1:.0%} of winning every time"
        raise InputError(f"roi: must be above -100%, and below {most}, not {quote(roi)}", "roi")
    return rate


def _size_bankroll(
    prizes: list[float],
    entrants: int,
    cost: float,
    roi: float,
    roll: float | None,
    risk: float,
    count: int,
    effort: Effort,
) -> TournamentBankrollResult:
    assert effort.seed is not None
    finishes = Finishes.with_return(prizes, entrants, roi)
    # Each figure has its own stream, so that giving a bankroll changes no other.
    for_careers, for_needed, for_ruin = np.random.default_rng(effort.seed).spawn(3)
    players = min(max(_DRAWS // count, _FEWEST_PLAYERS), _MOST_PLAYERS)
    stages = sorted({count * step // _STAGES for step in range(1, _STAGES + 1)} - {0})
    careers = simulate(finishes, stages, players, for_careers, effort)
    needed = Ruin(finishes, for_needed).buy_ins_needed(risk) if roi > _TINY else None
    ever: tuple[float | None, float | None] = (None, None) if needed else (1.0, 0.0)
    within: tuple[float | None, float | None] = None, None
    if roll is not None:
        within = _share(roll / cost + np.minimum(careers.lowest, 0) < 1 - _TINY)
        ever = Ruin(finishes, for_ruin).chance(roll / cost) if needed else ever
    loss_chance, loss_error = _share(careers.profits[:, -1] < -_TINY)
    effort.report(1.0)
    return TournamentBankrollResult(
        seed=effort.seed,
        players_simulated=players,
        entrants=entrants,
        places_paid=len(prizes),
        buy_in=cost,
        roi=roi,
        in_the_money=1 - float(finishes.chances[-1]),
        sd=finishes.sd,
        bankroll=roll,
        risk_of_ruin=ever[0],
        risk_of_ruin_error=ever[1],
        ruin_within=within[0],
        ruin_within_error=within[1],
        risk=risk,
        buy_ins_needed=needed,
        bankroll_needed=needed and needed * cost,
        tournaments=count,
        loss_chance=loss_chance,
        loss_chance_error=loss_error,
        downswings=tuple(_downswing(careers.downswings, chance) for chance in _DOWNSWING_CHANCES),
        results_by_tournaments=_spreads(careers, stages, roi),
        assumptions=sentence(
            [
                "a known return that never changes",
                "one size of field and one buy-in",
                "skill helps most in the highest places",
                "no bounties, re-entries or withdrawals",
            ]
        ),
        notices=(),
    )


def _share(happened: np.ndarray) -> tuple[float, float]:
    """Return how often something happened, and a standard error that is not 0 merely for want of a case."""
    smoothed = (int(happened.sum()) + 1) / (len(happened) + 2)
    return float(happened.mean()), math.sqrt(smoothed * (1 - smoothed) / len(happened))


def _downswing(depths: Floats, chance: float) -> Downswing:
    step = math.sqrt(chance * (1 - chance) / len(depths))
    low, middle, high = np.quantile(depths, [1 - chance - step, 1 - chance, 1 - chance + step]).tolist()
    return Downswing(chance, middle, (high - low) / 2)


def _spreads(careers: Careers, stages: list[int], roi: float) -> tuple[ProfitSpread, ...]:
    bounds = np.quantile(careers.profits, [0.5, 0.15, 0.85, 0.025, 0.975], axis=0).T.tolist()
    spreads = [ProfitSpread(stage, stage * roi, *own) for stage, own in zip(stages, bounds, strict=True)]
    return ProfitSpread(0, 0, 0, 0, 0, 0, 0), *spreads


def _steps(result: TournamentBankrollResult) -> tuple[WorkingLine, ...]:
    def sampled(name: str, what: str, chance: float, error: float | None) -> WorkingLine:
        return WorkingLine(name, f"{what}; standard error {percent(error or 0)}", percent(max(chance, _TINY)))

    after, played = result.results_by_tournaments[-1], counted(result.tournaments, "tournament")
    steps = [
        WorkingLine(
            "In the money", f"{counted(result.places_paid, 'place')} paid", percent(result.in_the_money)
        ),
        WorkingLine("Standard deviation", "of one tournament", f"{result.sd:,.2f} buy-ins"),
    ]
    if result.risk_of_ruin is not None:
        steps.append(sampled("Risk of ruin", "ever", result.risk_of_ruin, result.risk_of_ruin_error))
    if result.buy_ins_needed:
        name = f"Bankroll for {result.risk * 100:g}% risk"
        steps.append(
            WorkingLine(
                name, chips(result.bankroll_needed or 0), counted(result.buy_ins_needed or 0, "buy-in")
            )
        )
    span = f"{after.low_95:+,.0f} to {after.high_95:+,.0f} buy-ins"
    steps += [
        WorkingLine(f"Mean after {played}", f"{result.roi:.1%} of each", f"{after.expected:+,.1f} buy-ins"),
        WorkingLine("95% of results", f"the median is {after.median:+,.0f}", span),
        sampled("Chance of a loss", "by then", result.loss_chance, result.loss_chance_error),
    ]
    if result.ruin_within is not None:
        steps.append(sampled("Ruin by then", "on the way", result.ruin_within, result.ruin_within_error))
    for fall in result.downswings:
        name, working = (
            f"Downswing, 1 player in {1 / fall.chance:.0f}",
            f"standard error {fall.std_error:,.1f}",
        )
        steps.append(WorkingLine(name, f"or deeper; {working}", counted(round(fall.buy_ins), "buy-in")))
    return tuple(steps)


def _conclusion(result: TournamentBankrollResult) -> str:
    if not result.buy_ins_needed:
        return "Ruin is certain: with a return of 0 or less, no bankroll lasts if you keep playing."
    needed = (
        f"risk of {result.risk * 100:g}% takes {counted(result.buy_ins_needed, 'buy-in')}, "
        f"or {chips(result.bankroll_needed or 0)}."
    )
    if result.bankroll is None or result.risk_of_ruin is None:
        return f"A {needed}"
    risk = percent(max(result.risk_of_ruin, _TINY))
    return f"With {chips(result.bankroll)} the risk of ruin is {risk}; a {needed}"
