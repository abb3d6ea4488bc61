"""Malmuth-Harville equities of a few stacks beside any number of equal ones, for many endings at once.

Give each player an exponential time whose rate is their stack: the order of the times is exactly the model's
order of places. At a fixed time the players are independent, so an equity is one integral over time.
"""

from __future__ import annotations

import math

import numpy as np
from numpy.polynomial.legendre import leggauss

from runout.tournament.harville import Floats

_NODES, _WEIGHTS = leggauss(10)
_WIDEST_PANEL = 3.0  # as the ratio of its two ends
_LONGEST_WAIT = 30.0  # in mean times; a player is later than this once in 1e13
_NUMBERS_AT_ONCE = 500_000


def expected_prizes(stacks: Floats, prizes: Floats, others: int = 0, other_stack: float = 0.0) -> Floats:
    """Return [ending, prize list, player] from `stacks` [ending, player] and `prizes` [prize list, place].

    A stack of 0 takes no place and gets 0. The error is under 1e-9 of the first prize.

    >>> expected_prizes(np.array([[300.0, 100.0]]), np.array([[60.0, 40.0]])).round(6).tolist()
    [[[55.0, 45.0]]]
    """
    times, weights = _times(stacks, prizes.shape[1], others, other_stack)
    prize_behind = _prize_behind(prizes, stacks.shape[1], others, other_stack * times)
    values = np.zeros((len(stacks), len(prizes), stacks.shape[1]))
    at_once = max(2 * _NUMBERS_AT_ONCE // (len(prizes) * stacks.shape[1] ** 2), 1)  # endings × times
    for endings in _slices(len(stacks), max(at_once // len(times), 1)):
        for span in _slices(len(times), at_once):
            values[endings] += _integrate(
                stacks[endings], prize_behind[..., span], times[span], weights[span]
            )
    return values


def _slices(length: int, size: int) -> list[slice]:
    return [slice(start, start + size) for start in range(0, length, size)]


def _times(stacks: Floats, paid: int, others: int, other_stack: float) -> tuple[Floats, Floats]:
    """Return Gauss-Legendre nodes and weights, on panels that are narrow wherever places go quickly."""
    typical, players = stacks.mean(0), stacks.shape[1] + others
    first, last = 1 / (typical.sum() + others * other_stack), _LONGEST_WAIT / stacks[stacks > 0].min()
    all_paid = paid + 8 * math.sqrt(paid) + 30  # by when the others alone have taken every prize
    if all_paid < others:
        last = min(last, -math.log1p(-all_paid / others) / other_stack)
    fine = np.geomspace(first, last, 500)
    placed = -np.expm1(-typical[:, None] * fine).sum(0) - others * np.expm1(-other_stack * fine)
    # On this scale the number of players placed has a standard deviation of at most 1.
    deviations = 2 * math.sqrt(players) * np.arcsin(np.sqrt(np.minimum(placed / players, 1)))
    steps = np.maximum(np.diff(np.log(fine)) / math.log(_WIDEST_PANEL), np.diff(deviations) / 2.5)
    panels = np.append(0, steps.cumsum())
    edges = np.append(0, np.interp(np.linspace(0, panels[-1], math.ceil(panels[-1]) + 1), panels, fine))
    half = np.diff(edges)[:, None] / 2
    return (edges[:-1, None] + half * (1 + _NODES)).ravel(), (half * _WEIGHTS).ravel()


def _prize_behind(prizes: Floats, players: int, others: int, waits: Floats) -> Floats:
    """Return [known players ahead, prize list, time]: the mean prize, over how many others are ahead too."""
    most = min(others, prizes.shape[1] - 1)
    padded = np.pad(prizes, ((0, 0), (0, players)))
    if not others:
        return np.repeat(padded.T[:players, :, None], len(waits), 2)
    ahead = np.arange(most + 1)
    ways = np.append(0, np.log((others - ahead[:-1]) / ahead[1:]).cumsum())
    shifted = np.lib.stride_tricks.sliding_window_view(padded, most + 1, axis=1)[:, :players]
    means = np.zeros((players, len(prizes), len(waits)))
    for at, wait in enumerate(waits):
        log_chances = ways + ahead * math.log(-math.expm1(-wait)) - (others - ahead) * wait
        if len(likely := np.flatnonzero(log_chances > -40)):
            span = slice(likely[0], likely[-1] + 1)
            means[:, :, at] = np.einsum("lka,a->kl", shifted[:, :, span], np.exp(log_chances[span]))
    return means


def _integrate(stacks: Floats, prize_behind: Floats, times: Floats, weights: Floats) -> Floats:
    rates = stacks.T[:, :, None, None]  # every array here ends in [ending, prize list, time]
    waiting = np.exp(-rates * times)
    placed = 1 - waiting
    # without[i][k]: the mean prize with k of the players before i ahead, over what those after i do.
    without = [prize_behind[:, None]]
    for player in range(len(rates) - 1, 0, -1):
        later = without[0]
        without.insert(0, later[:-1] * waiting[player] + later[1:] * placed[player])
    ahead = np.zeros((len(rates) + 1, *waiting.shape[1:]))  # the chance that k of the players so far are
    ahead[0] = 1
    values = []
    for player, prize in enumerate(without):
        density = rates[player] * waiting[player] * weights
        values.append(((ahead[: player + 1] * prize).sum(0) * density).sum(-1))
        moved = ahead[: player + 1] * placed[player]
        ahead[: player + 1] -= moved
        ahead[1 : player + 2] += moved
    return np.stack(values, -1)
