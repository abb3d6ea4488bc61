"""An all-in with unequal stacks: the main and side pots, and the chips that each player can expect."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from runout.cards import CardText, card_text
from runout.decisions.gamble import ROUNDING, settle, showdown, weigh
from runout.decisions.rake import Rake, read_rake
from runout.decisions.working import Step, chips, explanation, gain, sentence
from runout.display import Block, Cell, Note, Record, Result, Table, percent
from runout.engine import DEFAULT_PRECISION, Cancel, Count, Progress, count, read_effort
from runout.errors import InputError
from runout.ranges import Range
from runout.reading.amounts import Amount, Amounts, Reader, given
from runout.reading.lists import read_list
from runout.showdown.deals import Showdowns, showdowns
from runout.showdown.table import read_table
from runout.showdown.views import board_line, hand_label

_FEWEST_DEALS = 1_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Pot(Record):
    """A pot after rake. `players` are those who can win it, from 0; `equities` has one for every player."""

    name: str
    amount: float
    rake: float
    players: tuple[int, ...]
    equities: tuple[float, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class AllInPlayer(Record):
    """One player's prospects. `sd` and `loss_chance` are None if the ranges clash too often to sample."""

    hand: str
    stack: float
    returned: float  # the part of the stack that nobody matched
    expected: float  # chips taken from the pots, with the returned ones
    ev: float  # that, less the stack
    std_error: float
    sd: float | None
    loss_chance: float | None  # of ending with less than the stack


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class AllInResult(Result):
    """The pots, main pot first. `exact` is about equities; `sd` and `loss_chance` can be sampled apart."""

    exact: bool
    seed: int | None
    board: str
    dead: str
    pot: float
    rake: float
    pots: tuple[Pot, ...]
    players: tuple[AllInPlayer, ...]
    swings_exact: bool
    swings_sampled: int | None  # the deals behind `sd` and `loss_chance`, if they have a sample of their own
    steps: tuple[Step, ...]
    conclusion: str
    assumptions: str
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        about = "" if self.swings_exact else "~"
        rows: list[list[Cell]] = [
            [
                str(seat + 1),
                hand_label(player.hand),
                chips(player.stack),
                *(percent(pot.equities[seat]) if seat in pot.players else "-" for pot in self.pots),
                f"{player.expected:,.2f}",
                "" if self.exact else f"± {chips(player.std_error)}",
                gain(player.ev),
                "-" if player.sd is None else about + chips(player.sd),
                "-" if player.loss_chance is None else about + percent(player.loss_chance, 1),
            ]
            for seat, player in enumerate(self.players)
        ]
        pots = [pot.name.replace(" pot", "").capitalize() for pot in self.pots]
        header = ("", "Hand", "Stack", *pots, "Expected", "", "EV", "Std dev", "Loses")
        how = "Exact." if self.exact else f"Sampled, seed {self.seed}."
        if self.swings_sampled:
            how += f" Figures marked ~ are from a sample of {self.swings_sampled:,} deals."
        return [
            board_line(self.board, self.dead),
            Table(header, rows, "rl" + "r" * (len(header) - 2)),
            Note(how),
            *explanation(self.steps, self.conclusion, self.assumptions),
        ]


class _Layer(NamedTuple):
    """A pot before the cards are turned over."""

    name: str
    seats: list[int]
    each: float
    dead_money: float
    rake: float

    @property
    def amount(self) -> float:
        return self.dead_money + self.each * len(self.seats) - self.rake


def all_in(
    players: Sequence[str | Range],
    *,
    stacks: Amounts,
    board: CardText = None,
    dead: CardText = None,
    pot: Amount = 0,
    rake: Amount = None,
    rake_cap: Amount = None,
    method: str = "auto",
    precision: float | str = DEFAULT_PRECISION,
    seed: int | str | None = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> AllInResult:
    """Settle 2 to 10 hands or ranges that each put in their stack. `pot` is dead money, in the main pot.

    >>> result = all_in(["AsAh", "KsKh", "QsQh"], stacks=[50, 200, 300], board="2c7d9c3h4d")
    >>> [player.expected for player in result.players]  # the main pot, the side pot, the chips returned
    [150.0, 300.0, 100.0]
    """
    table = read_table(players, board, dead)
    read = Reader()
    read.notices += table.notices
    dead_money = read.amount(pot, "pot") if given(pot) else 0.0
    piles = _read_stacks(read, stacks, len(table.hands), dead_money)
    house = read_rake(read, rake, rake_cap)
    effort = read_effort(method, precision, seed, threads, progress, cancel).seeded()

    layers, counts = _layers(piles, dead_money, house), list[Count]()
    equities, errors = np.zeros((2, len(layers), len(piles)))
    for at, layer in enumerate(layers):
        # Those who cannot win a side pot still hold their cards.
        others = [hand for seat, hand in enumerate(table.hands) if seat not in layer.seats]
        hands, live = [*(table.hands[seat] for seat in layer.seats), *others], len(layer.seats)
        counts.append(count(hands, table.board, table.dead, effort.part(at, len(layers)), contenders=live))
        equities[at, layer.seats], errors[at, layer.seats] = (
            counts[at].equity[:live],
            counts[at].std_error[:live],
        )
    exact = all(each.exact for each in counts)

    if len(piles) == 2:
        swings, swings_exact, sampled = _heads_up_swings(counts[0], layers[0]), exact, None
    else:  # an exact answer has no seed, so its sample is always the same one
        deals = showdowns(table, 0 if exact and not given(seed) else effort.seed or 0)
        swings, swings_exact = _multiway_swings(deals, layers), deals.exact
        sampled = len(deals.ranks) if swings and not deals.exact else None
    if not swings:
        read.note("the ranges clash too often to sample each player's standard deviation")

    amounts, matched = np.array([layer.amount for layer in layers]), sorted(piles)[-2]
    seats = []
    for seat, stack in enumerate(piles):
        returned = max(stack - matched, 0.0)
        won = float(amounts @ equities[:, seat])
        sd, loss_chance = swings[seat] if swings else (None, None)
        seats.append(
            AllInPlayer(
                hand=table.texts[seat],
                stack=stack,
                returned=returned,
                expected=won + returned,
                ev=settle(won - min(stack, matched), won),
                std_error=float(amounts @ errors[:, seat]),  # a bound: the pots' errors may be related
                sd=sd,
                loss_chance=loss_chance,
            )
        )
    effort.report(1.0)
    return AllInResult(
        exact=exact,
        seed=None if exact else effort.seed,
        board=card_text(table.board),
        dead=card_text(table.dead),
        pot=dead_money,
        rake=math.fsum(layer.rake for layer in layers),
        pots=tuple(
            Pot(name=at.name, amount=at.amount, rake=at.rake, players=tuple(at.seats), equities=tuple(shares))
            for at, shares in zip(layers, equities.tolist(), strict=True)
        ),
        players=tuple(seats),
        swings_exact=swings_exact,
        swings_sampled=sampled,
        steps=tuple(_steps(layers, seats)),
        conclusion=_conclusion(seats),
        assumptions=sentence(["nobody folds", "the board is dealt once", house.assumption]),
        notices=tuple(read.notices),
    )


def _read_stacks(read: Reader, stacks: Amounts, players: int, dead_money: float) -> list[float]:
    typed = read_list(read, stacks, "stacks", most=1000, length=players)
    if len(typed) != players:
        raise InputError(f"stacks: give one for each of the {players} players, not {len(typed)}", "stacks")
    # A player with nothing left can still win what is already in the pot.
    return [
        read.amount(item, "stacks", place=f"stack {seat}", positive=not dead_money)
        for seat, item in enumerate(typed, 1)
    ]


def _layers(stacks: list[float], dead_money: float, house: Rake) -> list[_Layer]:
    """Cut the stacks into pots at each all-in. The pots bear the rake in proportion to their size."""
    layers = []
    for at, (below, level) in enumerate(pairwise([0.0, *sorted(set(sorted(stacks)[:-1]))])):
        seats = [seat for seat, stack in enumerate(stacks) if stack >= level]
        name = f"side pot {at}" if at else "main pot"
        layers.append(_Layer(name, seats, level - below, 0.0 if at else dead_money, 0.0))
    total = math.fsum(layer.amount for layer in layers)
    return [layer._replace(rake=house.taken(total) * layer.amount / total) for layer in layers]


def _heads_up_swings(tally: Count, layer: _Layer) -> list[tuple[float, float]]:
    ends = (showdown(tally.win[seat], tally.tie[seat], layer.amount, layer.each) for seat in layer.seats)
    return [(gamble.sd, gamble.loss_chance) for gamble in map(weigh, ends)]


def _multiway_swings(deals: Showdowns, layers: list[_Layer]) -> list[tuple[float, float]]:
    """Move the chips in each deal: a player's pots are won and lost together, which equities hide."""
    if not deals.exact and len(deals.ranks) < _FEWEST_DEALS:
        return []
    nets = np.zeros(deals.ranks.shape)
    for layer in layers:
        ranks = deals.ranks[:, layer.seats]
        winners = ranks == ranks.max(1, keepdims=True)
        nets[:, layer.seats] += layer.amount * winners / winners.sum(1, keepdims=True) - layer.each
    stakes = math.fsum(layer.amount for layer in layers)
    return [(settle(float(net.std()), stakes), float((net < -ROUNDING * stakes).mean())) for net in nets.T]


def _steps(layers: list[_Layer], players: list[AllInPlayer]) -> Iterator[Step]:
    for layer in layers:
        working = f"{len(layer.seats)} × {chips(layer.each)}"
        working += f" + {chips(layer.dead_money)} dead money" if layer.dead_money else ""
        working += f" − {chips(layer.rake)} rake" if layer.rake else ""
        seats = ", ".join(str(seat + 1) for seat in layer.seats)
        yield Step(layer.name.capitalize(), f"{working}, for players {seats}", chips(layer.amount))
    for seat, player in enumerate(players, 1):
        if player.returned:
            yield Step(
                "Returned", f"the part of player {seat}'s stack that nobody matches", chips(player.returned)
            )
    total = chips(math.fsum(player.expected for player in players))
    yield Step("Expected in all", "each pot × the equity in it, and any chips returned", total)


def _conclusion(players: list[AllInPlayer]) -> str:
    seat, best = max(enumerate(players, 1), key=lambda pair: pair[1].ev)
    if best.ev <= 0:
        return "Nobody gains on average."
    if best.ev < 2 * best.std_error:
        return "Nobody gains by more than the sampling error."
    if sum(math.isclose(player.ev, best.ev) for player in players) > 1:
        return f"Several players gain the most, {chips(best.ev)} each on average."
    return f"Player {seat} gains the most, {chips(best.ev)} on average."
