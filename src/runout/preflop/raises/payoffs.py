"""What each ending pays each seat: its worth afterwards less its worth before the hand, in big blinds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from runout.betting.state import BettingState
from runout.engine.preflop import Numbers, Payoffs, showdowns
from runout.preflop.raises import flop_value
from runout.preflop.raises.game import PreflopGame, flop_order
from runout.tournament.posts import Posts, StacksAfter

# After the flop, each player is taken to add this share of the pot: it is raked, and is at risk for prizes.
LATER_BETS = 0.35

_SHOWDOWN, _TIE = 0, 1
_ENDINGS_AT_ONCE = 500
_THREE_ORDERS = list(permutations((2, 1, 0)))  # strengths: xyz, xzy, yxz, zxy, yzx and zyx


class _Contest(NamedTuple):
    matchup: int
    seats: Sequence[int]
    prizes: Sequence[Sequence[float] | Numbers]  # [winner, seat]


class _Matchups:
    """Numbers the tables that decide a tree's contests."""

    def __init__(self, game: PreflopGame) -> None:
        count, straddles = len(game.stacks), int(game.straddle > 0)
        self._seats_behind = [(straddles - 1 - seat) % count for seat in range(count)]
        self._flops: dict[flop_value.Pot, int] = {}

    def of(self, state: BettingState[float], seats: Sequence[int]) -> int:
        """Return the matchup of these seats. If one is all in, the others' bets cannot push it out."""
        behind = sorted(state.stacks[seat] for seat in seats)
        if not behind[0]:
            return _SHOWDOWN
        raiser = int(state.aggressor == seats[0]) - int(state.aggressor == seats[1]) if len(seats) == 2 else 0
        ratio = flop_value.nearest_ratio(behind[-2], state.total_pot)
        # The earliest seat that is left is nearly always the one that opened.
        early = flop_value.earliness(max(self._seats_behind[seat] for seat in seats)) if state.raises else 0.0
        key = flop_value.Pot(ratio, raiser, state.raises > 1, early, len(seats) > 2)
        return self._flops.setdefault(key, 2 + len(self._flops))

    def tables(self) -> list[Numbers]:
        return [showdowns().equity, showdowns().ties, *map(flop_value.shares, self._flops)]


def value_endings(
    game: PreflopGame, endings: Sequence[BettingState[float]], poll: Callable[[], object]
) -> Payoffs:
    """Return the payoffs of a tree's endings, as the engine's solver takes them."""
    matchups, seats = _Matchups(game), len(game.stacks)
    sure: list[Sequence[float] | Numbers] = []
    contests: list[tuple[int, ...]] = []
    prizes: list[Sequence[float] | Numbers] = []
    for start in range(0, len(endings), _ENDINGS_AT_ONCE):
        poll()
        some = endings[start : start + _ENDINGS_AT_ONCE]
        for worth, played_for in (_in_chips if game.for_chips else _in_prizes)(game, some, matchups):
            for contest in played_for:
                contests.append((len(sure), contest.matchup, *contest.seats))
                prizes += contest.prizes
            sure.append(worth)
    unit = game.table.big_blind_worth
    return Payoffs(
        (np.array(sure) - worth_before(game)) / unit,
        contests,
        np.array(prizes).reshape(-1, seats) / unit,
        matchups.tables(),
    )


def worth_before(game: PreflopGame) -> Numbers:
    """Return each seat's worth as the hand begins."""
    worth: Numbers = _worth(game, [StacksAfter(list(game.stacks), {})])[0]
    return worth


def payoff_of_giving_up(game: PreflopGame, state: BettingState[float], seat: int) -> float:
    """Return what a seat that can check would get if it left the pot to the others, in equal shares."""
    others = [each for each in state.in_hand if each != seat]
    worth = _worth(game, list(_outcomes(state, others, [[0] * len(others)])))[0]
    return float(worth[seat] - worth_before(game)[seat]) / game.table.big_blind_worth


def _later_bet(state: BettingState[float]) -> float:
    return min(LATER_BETS * state.total_pot, sorted(state.stacks[seat] for seat in state.in_hand)[-2])


def _in_chips(
    game: PreflopGame, endings: Sequence[BettingState[float]], matchups: _Matchups
) -> Iterator[tuple[Sequence[float] | Numbers, list[_Contest]]]:
    for state in endings:
        stacks, contests = state.stacks.copy(), []
        if len(state.in_hand) == 1:  # with no flop, there is no rake
            stacks[state.in_hand[0]] += state.total_pot
            yield stacks, []
            continue
        pots, order = state.pots(), flop_order(state)
        contested = sum(pot.amount for pot in pots if len(pot.players) > 1)
        left = max(1 - game.rake.taken(contested + 2 * _later_bet(state)) / contested, 0)
        for amount, players, _ in pots:
            if len(players) == 1:
                stacks[players[0]] += amount
                continue
            seats = [seat for seat in order if seat in players]
            prizes = [[0.0] * len(stacks) for _ in seats]
            for row, seat in zip(prizes, seats, strict=True):
                row[seat] = amount * left
            contests.append(_Contest(matchups.of(state, seats), seats, prizes))
        yield stacks, contests


def _in_prizes(
    game: PreflopGame, endings: Sequence[BettingState[float]], matchups: _Matchups
) -> Iterator[tuple[Sequence[float] | Numbers, list[_Contest]]]:
    results = [_results(state) for state in endings]
    worths = _worth(game, [outcome for outcomes in results for outcome in outcomes])
    ends = np.cumsum([len(outcomes) for outcomes in results])
    for state, worth in zip(endings, np.split(worths, ends[:-1]), strict=True):
        seats = flop_order(state)
        if len(seats) == 1:
            yield worth[0], []
        elif len(seats) > 3 or _all_have_chips(state):
            # The later bets are won and lost at even odds, so they add risk and change nobody's chips.
            mean, later = worth.mean(0), len(seats) * _later_bet(state) if _all_have_chips(state) else 0
            prizes = (worth - mean) * (state.total_pot / (state.total_pot + later))
            yield mean, [_Contest(matchups.of(state, seats), seats, list(prizes))]
        elif len(seats) == 2:
            win, lose, tie = worth
            nothing = np.zeros_like(win)
            by_winning = _Contest(_SHOWDOWN, seats, [win - lose, nothing])
            yield lose, [by_winning, _Contest(_TIE, seats, [tie - (win + lose) / 2, nothing])]
        else:
            yield worth[-1], _three_way(state, seats, worth, matchups)


def _three_way(
    state: BettingState[float], seats: Sequence[int], worth: Numbers, matchups: _Matchups
) -> list[_Contest]:
    """Split the six orders of three hands into who wins, and who beats whom in each pair."""
    xyz, xzy, yxz, zxy, yzx, zyx = worth
    x, y, z = seats
    nothing = np.zeros_like(zyx)
    pairs = {(x, y): zxy - zyx, (x, z): yxz - yzx, (y, z): xyz - xzy}
    wins = [xzy - zyx - pairs[x, y] - pairs[x, z], yzx - zyx - pairs[y, z], nothing]
    return [
        _Contest(_SHOWDOWN, seats, wins),
        *(
            _Contest(matchups.of(state, pair), pair, [gain, nothing])
            for pair, gain in pairs.items()
            if gain.any()
        ),
    ]


def _all_have_chips(state: BettingState[float]) -> bool:
    return all(state.stacks[seat] for seat in state.in_hand)


def _results(state: BettingState[float]) -> list[StacksAfter]:
    """Return the ways that an ending can turn out, in the order that `_in_prizes` reads them."""
    seats = flop_order(state)
    each_wins = [[int(seat == winner) for seat in seats] for winner in seats]
    if len(seats) > 1 and _all_have_chips(state):
        later, state = _later_bet(state), state.copy()
        for seat in seats:
            bet = min(later, state.stacks[seat])
            state.stacks[seat] -= bet
            state.put_in[seat] += bet
        return list(_outcomes(state, seats, each_wins))
    strengths = {2: [*each_wins, [0, 0]], 3: _THREE_ORDERS}.get(len(seats), each_wins)
    return list(_outcomes(state, seats, strengths))  # type: ignore[arg-type]


def _outcomes(
    state: BettingState[float], seats: Sequence[int], strengths: Sequence[Sequence[int]]
) -> Iterator[StacksAfter]:
    put_in = tuple(state.put_in)
    for won, empty_handed in Posts(put_in, put_in, state.dead_money).outcomes(seats, strengths):
        stacks = [behind + chips for behind, chips in zip(state.stacks, won, strict=True)]
        yield StacksAfter(stacks, {seat: by for seat, by in empty_handed.items() if not stacks[seat]})


def _worth(game: PreflopGame, outcomes: Sequence[StacksAfter]) -> Numbers:
    return game.table.prize_equities(outcomes) + game.table.bounty_equities(outcomes)
