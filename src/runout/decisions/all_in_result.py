"""An all-in's pots, and the result that is made from each player's share of them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from runout.betting.ev import settle
from runout.betting.pots import SidePot, side_pots
from runout.betting.rake import Rake
from runout.betting.working import rake_text
from runout.cards import card_text
from runout.display import Block, Cell, Note, Record, Result, Table, percent
from runout.display.working import WorkingLine, chips, explanation, gain, sentence, signed
from runout.showdown.views import board_line, hand_label


@dataclass(frozen=True, slots=True, kw_only=True)
class Pot(Record):
    """A pot after rake. `players` are those who can win it, from 0; `equities` has one for every player."""

    name: str
    amount: float
    rake: float
    players: tuple[int, ...]
    equities: tuple[float, ...]
    std_errors: tuple[float, ...]  # of those equities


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
    steps: tuple[WorkingLine, ...]
    conclusion: str
    assumptions: str
    notices: tuple[str, ...]

    def _tables(self) -> dict[str, Iterable[object]]:
        return {"players": self.players, "pots": self.pots}

    def _view(self) -> list[Block]:
        about = "" if self.swings_exact else "~"
        rows: list[list[Cell]] = [
            [
                str(seat + 1),
                hand_label(player.hand),
                chips(player.stack),
                *(percent(pot.equities[seat]) if seat in pot.players else "-" for pot in self.pots),
                signed(player.expected).removeprefix("+"),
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


class Pots(NamedTuple):
    """The stacks and dead money, cut into pots. `layers` are the pots after their `rakes`."""

    piles: list[float]
    dead_money: float
    layers: list[SidePot[float]]
    rakes: list[float]

    @property
    def matched(self) -> float:
        """The most of any stack that plays."""
        return sorted(self.piles)[-2]


class Shares(NamedTuple):
    """`equities[pot, seat]` with their errors, each seat's error in chips, and any whole chips `paid`."""

    equities: NDArray[np.float64]
    errors: NDArray[np.float64]
    chip_errors: NDArray[np.float64]
    exact: bool
    paid: Sequence[float] = ()

    @classmethod
    def of_pots(
        cls,
        pots: Sequence[SidePot[float]],
        equities: NDArray[np.float64],
        errors: NDArray[np.float64],
        exact: bool,
    ) -> Shares:
        """Join pots that were counted apart. Their errors may be related, so adding them gives a bound."""
        return cls(equities, errors, np.array([pot.amount for pot in pots]) @ errors, exact)


class Swings(NamedTuple):
    """Each seat's standard deviation and chance of a loss, if known, and the size of any sample for them."""

    by_seat: Sequence[tuple[float, float]]
    exact: bool
    sampled: int | None


class _Seated(Protocol):
    @property
    def texts(self) -> Sequence[str]: ...
    @property
    def board(self) -> Sequence[int]: ...
    @property
    def dead(self) -> Sequence[int]: ...


def cut_pots(piles: list[float], dead_money: float, house: Rake) -> Pots:
    """Cut the stacks into pots, and take the rake."""
    matched = sorted(piles)[-2]
    unraked = side_pots([min(stack, matched) for stack in piles], range(len(piles)), dead_money=dead_money)
    total = math.fsum(each.amount for each in unraked)
    rakes = [house.taken(total) * each.amount / total for each in unraked]  # in proportion to their size
    layers = [each._replace(amount=each.amount - taken) for each, taken in zip(unraked, rakes, strict=True)]
    return Pots(piles, dead_money, layers, rakes)


def describe(
    table: _Seated,
    cut: Pots,
    shares: Shares,
    swings: Swings,
    house: Rake,
    seed: int | None,
    notices: list[str],
    dealing: str,
) -> AllInResult:
    """Return the result. `dealing` says, among its assumptions, how the pots are won."""
    piles, dead_money, layers, rakes = cut
    equities, errors, chip_errors, exact, paid = shares
    matched = cut.matched
    if not swings.by_seat:
        notices = [*notices, "the ranges clash too often to sample each player's standard deviation"]

    amounts = np.array([layer.amount for layer in layers])
    seats = []
    for seat, stack in enumerate(piles):
        returned = max(stack - matched, 0.0)
        won = paid[seat] if paid else float(amounts @ equities[:, seat])
        sd, loss_chance = swings.by_seat[seat] if swings.by_seat else (None, None)
        seats.append(
            AllInPlayer(
                hand=table.texts[seat],
                stack=stack,
                returned=returned,
                expected=won + returned,
                ev=settle(won - min(stack, matched), won),
                std_error=float(chip_errors[seat]),
                sd=sd,
                loss_chance=loss_chance,
            )
        )
    pots = tuple(
        Pot(
            name=f"side pot {at}" if at else "main pot",
            amount=layer.amount,
            rake=rakes[at],
            players=tuple(layer.players),
            equities=tuple(equities[at].tolist()),
            std_errors=tuple(errors[at].tolist()),
        )
        for at, layer in enumerate(layers)
    )
    return AllInResult(
        exact=exact,
        seed=None if exact else seed,
        board=card_text(table.board),
        dead=card_text(table.dead),
        pot=dead_money,
        rake=math.fsum(rakes),
        pots=pots,
        players=tuple(seats),
        swings_exact=swings.exact,
        swings_sampled=swings.sampled,
        steps=tuple(_steps(pots, layers, dead_money, seats)),
        conclusion=_conclusion(seats),
        assumptions=sentence(["nobody folds", dealing, rake_text(house)]),
        notices=tuple(notices),
    )


def _steps(
    pots: Sequence[Pot], layers: list[SidePot[float]], dead_money: float, players: list[AllInPlayer]
) -> Iterator[WorkingLine]:
    for pot, layer in zip(pots, layers, strict=True):
        working = f"{len(pot.players)} × {chips(layer.each)}"
        working += f" + {chips(dead_money)} dead money" if dead_money and pot is pots[0] else ""
        working += f" − {chips(pot.rake)} rake" if pot.rake else ""
        seats = ", ".join(str(seat + 1) for seat in pot.players)
        yield WorkingLine(pot.name.capitalize(), f"{working}, for players {seats}", chips(pot.amount))
    for seat, player in enumerate(players, 1):
        if player.returned:
            yield WorkingLine(
                "Returned", f"the part of player {seat}'s stack that nobody matches", chips(player.returned)
            )
    total = chips(math.fsum(player.expected for player in players))
    yield WorkingLine("Expected in all", "each pot × the equity in it, and any chips returned", total)


def _conclusion(players: list[AllInPlayer]) -> str:
    seat, best = max(enumerate(players, 1), key=lambda pair: pair[1].ev)
    if best.ev <= 0:
        return "Nobody gains on average."
    if best.ev < 2 * best.std_error:
        return "Nobody gains by more than the sampling error."
    if sum(math.isclose(player.ev, best.ev) for player in players) > 1:
        return f"Several players gain the most, {chips(best.ev)} each on average."
    return f"Player {seat} gains the most, {chips(best.ev)} on average."
