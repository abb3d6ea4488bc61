"""Find the ranges at which no seat gains by changing its own, by predictive discounted regret matching."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runout.engine import Effort
from runout.engine.push_fold import ORDERS, SHOWDOWNS, Evaluation, PushFoldTable, Singles
from runout.preflop.short_stacks.turns import MOST_ALL_IN, Turn, TurnTree
from runout.ranges.grid import CLASS_SIZES
from runout.tournament.harville import Floats
from runout.tournament.table import TournamentTable

MBB = 0.001
TOSS_UP = 0.05  # big blinds: a hand's EV is good to this, so a smaller gain or loss means nothing
DEALT = CLASS_SIZES / CLASS_SIZES.sum()

# Exploitability to reach, in mbb, by players. Small tables are cheap, and a low one mixes fewer hands.
_TARGETS = {2: 0.002, 3: 0.005, 4: 0.005, 5: 0.005, 6: 0.005, 7: 0.03}
_FULL_TABLE_TARGET = 0.1
_RARE_TURN = 0.05  # a turn is solved as well as if it came up this often, since a player may look it up
_CHECK_EVERY = 10
_PATIENCE = 250  # iterations, after which three or more players need only reach the full table's target
_MOST_ITERATIONS = 1000


class Equilibrium(NamedTuple):
    """Ranges, and what they come to. Worth is in chips, or in prize money if there are prizes."""

    turns: list[Turn]
    forced: tuple[int, ...]  # the seats that posting puts all in
    all_in: Floats  # [turn, class]: how often the hand goes all in, in whole percents
    gains: Floats  # [turn, class]: what that gains over a fold; NaN if earlier all-ins hold its cards
    turn_chances: Floats
    ev: Floats  # by seat, with the bounties
    bounties: Floats
    regrets: Floats  # by seat: what it would gain by playing its best at every turn, locked or not
    exploitability: float  # the most that a seat would gain at the turns that are not locked
    iterations: int


def find_equilibrium(
    table: TournamentTable,
    tree: TurnTree,
    locks: Mapping[Turn, Floats],
    effort: Effort,
    target_mbb: float | None = None,
    most_iterations: int = _MOST_ITERATIONS,
) -> Equilibrium:
    """Solve the table's `tree`. A turn in `locks` keeps how often each class goes all in."""
    worth, bounties = _value_endings(table, tree.endings)
    # The kernel works in single precision, which goes further on differences, in big blinds.
    payoffs = (worth + bounties - (worth + bounties)[0, :, :1]) / table.big_blind_worth
    kernel = PushFoldTable(tree.links, [(*seats, -1, -1)[:MOST_ALL_IN] for seats in tree.endings], payoffs)
    free = np.array([turn not in locks for turn in tree.turns], bool)
    start = np.full((len(tree.turns), len(DEALT)), 0.5)
    for turn, shares in locks.items():
        start[tree.turns.index(turn)] = shares
    seats, players = np.array([turn.seat for turn in tree.turns], int), len(table.field.stacks)
    target = (target_mbb or _TARGETS.get(players, _FULL_TABLE_TARGET)) * MBB

    best: tuple[float, Floats, Evaluation] | None = None
    for iterations, estimate in _estimates(kernel, start.astype(np.float32), free):
        all_in = np.where(free[:, None], estimate.astype(float).round(2), start)
        played = kernel.evaluate(all_in.astype(np.float32))
        lost, chances = _losses(all_in, played)
        by_seat = np.bincount(seats, lost * chances * free, players)
        worst = max(by_seat.max(), _RARE_TURN * (lost * free).max(initial=0))
        if best is None or worst < best[0]:
            best = worst, all_in, played
        if iterations == _PATIENCE and players > 2:
            target = max(target, _FULL_TABLE_TARGET * MBB)
        if best[0] <= target or iterations >= most_iterations:
            break
        effort.report((target / best[0]) ** 0.5)  # twice the work leaves about a quarter of the error
    assert best is not None
    _, all_in, played = best

    lost, chances = _losses(all_in, played)
    lost *= chances * table.big_blind_worth
    endings = (played.chances / played.chances.sum())[:, None]
    return Equilibrium(
        turns=tree.turns,
        forced=tree.forced,
        all_in=np.where(free[:, None] & np.isnan(played.gains), 0, all_in),
        gains=played.gains.astype(float) * table.big_blind_worth,
        turn_chances=chances,
        ev=((worth + bounties) * endings).sum((0, 2)),
        bounties=(bounties * endings).sum((0, 2)),
        regrets=np.bincount(seats, lost, players).astype(float),
        exploitability=float(np.bincount(seats, lost * free, players).max()),
        iterations=iterations,
    )


def _value_endings(table: TournamentTable, endings: list[tuple[int, ...]]) -> tuple[Floats, Floats]:
    """Return each seat's worth without bounties, and its worth in bounties, as [ending, seat, order]."""
    posts = table.posts
    outcomes = [each for all_in in endings for each in posts.outcomes(all_in, SHOWDOWNS[len(all_in)])]
    possible = np.arange(ORDERS) < np.array([[len(SHOWDOWNS[len(all_in)])] for all_in in endings])
    by_order = np.zeros((2, len(endings), ORDERS, len(table.field.stacks)))
    by_order[:, possible] = table.prize_equities(outcomes), table.bounty_equities(outcomes)
    worth, bounties = by_order.transpose(0, 1, 3, 2)
    return worth, bounties


def _losses(all_in: Floats, played: Evaluation) -> tuple[Floats, Floats]:
    """Return what each turn loses to its best play when it comes up, and how often it does."""
    held = played.reach * DEALT
    chances = held.sum(1)
    held = np.where(chances[:, None] > 1e-30, held, DEALT)
    gains = np.nan_to_num(played.gains)
    lost = np.maximum(gains, 0) - all_in * gains
    return (lost * held).sum(1) / held.sum(1), chances


def _estimates(
    kernel: PushFoldTable, all_in: Singles, free: NDArray[np.bool_]
) -> Iterator[tuple[int, Singles]]:
    """Yield the iterations so far and a better estimate, for ever.

    Regrets are not weighted by how often a turn comes up, so that even turns off the path are played well.
    """
    regrets, mean = np.zeros((2, *all_in.shape), np.float32), all_in.copy()
    for done in count(1):
        gains = kernel.evaluate(all_in).gains
        gains[np.isnan(gains)] = -1  # a hand that cannot be dealt stays out of the range
        gains[~free] = 0
        newest = np.array([-all_in * gains, (1 - all_in) * gains])
        regrets = np.maximum(regrets + newest, 0) * np.float32(1 - 1 / (done * done**0.5 + 1))
        fold, shove = np.maximum(regrets + newest, 0)  # as if the newest will come again
        mean += (all_in - mean) * np.float32(9 / (done + 8))  # weighs an iteration by about its eighth power
        all_in = np.divide(shove, fold + shove, out=all_in.copy(), where=fold + shove > 0)
        if done % _CHECK_EVERY == 0:
            # A hand that now always folds or always shoves, and mostly has, is given as pure.
            settled = (all_in * (1 - all_in) == 0) & (abs(mean - all_in) < 0.1)
            yield done, np.where(settled, all_in, mean)
