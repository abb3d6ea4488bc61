"""An all-in with unequal stacks: the main and side pots, and the chips that each player can expect."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from runout.betting.ev import ROUNDING, Chances, settle, weigh
from runout.betting.pots import SidePot
from runout.betting.rake import Rake, read_rake
from runout.cards import CardText
from runout.decisions.all_in_result import AllInResult, Shares, Swings, cut_pots, describe
from runout.engine import DEFAULT_PRECISION, Cancel, Count, Effort, Progress, count, read_effort
from runout.engine.dealing import Showdowns, showdowns
from runout.engine.side_pots import Contest, count_pots
from runout.reading.amounts import Amount, Amounts, Reader, given
from runout.reading.lists import read_each_seat
from runout.showdown.leaders import same_range
from runout.showdown.table import CardTable, Player, asks_other_game, read_table

_FEWEST_DEALS = 1_000


def all_in(
    players: Sequence[Player],
    *,
    stacks: Amounts,
    board: CardText = None,
    dead: CardText = None,
    game: str = "holdem",
    second_board: CardText = None,
    run_twice: bool = False,
    trips_beat_straight: bool = False,
    cards: int | str | None = None,
    pot: Amount = 0,
    rake: Amount = None,
    rake_cap: Amount = None,
    chip: Amount = None,
    method: str = "auto",
    precision: float | str = DEFAULT_PRECISION,
    seed: int | str | None = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> AllInResult:
    """Settle 2 to 10 hands or ranges that each put in their stack. `pot` is dead money, in the main pot.

    `game` and the arguments after it are as in `equity`. They add the swings of running it twice, and pay a
    finished pot in whole chips of the size `chip`, as does giving `chip` in Hold'em. List the players
    clockwise from the button, since odd chips go in that order.

    >>> result = all_in(["AsAh", "KsKh", "QsQh"], stacks=[50, 200, 300], board="2c7d9c3h4d")
    >>> [player.expected for player in result.players]  # the main pot, the side pot, the chips returned
    [150.0, 300.0, 100.0]
    """
    other = None
    if given(chip) or asks_other_game(game, second_board, run_twice, trips_beat_straight, cards):
        from runout.showdown.game_table import read_game_table, read_other_table

        other = read_other_table(
            players, board, dead, game, second_board, run_twice, trips_beat_straight, cards
        )
        if not other and given(chip):
            other = read_game_table(players, board, dead, "holdem")
    table = other or read_table(players, board, dead)
    read = Reader()
    read.notices += table.notices
    dead_money = read.amount(pot, "pot") if given(pot) else 0.0
    # A player with nothing left can still win what is already in the pot.
    piles = read_each_seat(read, stacks, "stacks", "stack", len(table.hands), positive=not dead_money)
    house = read_rake(read, rake, rake_cap)
    effort = read_effort(method, precision, seed, threads, progress, cancel).seeded()
    if isinstance(table, CardTable):
        return settle_all_in(table, piles, dead_money, house, effort, read.notices, seeded=given(seed))
    from runout.decisions.game_all_in import settle_game_all_in

    smallest = read.amount(chip, "chip", positive=True) if given(chip) else None
    return settle_game_all_in(
        table, piles, dead_money, house, smallest, effort, read.notices, seeded=given(seed)
    )


def settle_all_in(
    table: CardTable,
    piles: list[float],
    dead_money: float,
    house: Rake,
    effort: Effort,
    notices: list[str],
    *,
    seeded: bool,
) -> AllInResult:
    """Cut the stacks into pots and share each out. Unless `seeded`, exact equities get one fixed sample."""
    pots = cut_pots(piles, dead_money, house)
    layers = pots.layers
    if len(piles) == 2:
        found = count(table.hands, table.board, table.dead, effort)
        shares = Shares.of_pots(layers, np.array([found.equity]), np.array([found.std_error]), found.exact)
        spread = Swings(_heads_up_swings(found, layers[0]), found.exact, None)
    else:
        shares = _multiway_shares(table, layers, effort)
        seed = 0 if shares.exact and not seeded else effort.seed or 0
        deals = showdowns(table.hands, table.board, table.dead, seed)
        swings = _multiway_swings(deals, layers)
        spread = Swings(swings, deals.exact, deals.effective if swings and not deals.exact else None)
    effort.report(1.0)
    return describe(table, pots, shares, spread, house, effort.seed, notices, "the board is dealt once")


def _multiway_shares(table: CardTable, layers: list[SidePot[float]], effort: Effort) -> Shares:
    # With the deepest stacks first, each pot's players lead the list. The rest still hold their cards.
    seats = sorted(range(len(table.hands)), key=lambda seat: -sum(seat in pot.players for pot in layers))
    hands = [table.hands[seat] for seat in seats]
    equities, errors = np.zeros((2, len(layers), len(seats)))
    uneven = []
    for at, layer in enumerate(layers):
        live = len(layer.players)
        if effort.method != "sample" and all(same_range(hands[0], hand) for hand in hands[1:live]):
            equities[at, layer.players] = 1 / live  # swapping their seats changes nothing
        else:
            uneven.append(at)

    contests = [Contest(len(layers[at].players), layers[at].amount) for at in uneven]
    stakes = [math.fsum(layer.amount for layer in layers if seat in layer.players) for seat in seats]
    found = count_pots(hands, table.board, table.dead, contests, stakes, effort)
    for at, equity, error in zip(uneven, found.equities, found.errors, strict=True):
        players = seats[: len(equity)]
        equities[at, players], errors[at, players] = equity, error
    chip_errors = np.zeros(len(seats))
    chip_errors[seats] = found.chip_errors
    return Shares(equities, errors, chip_errors, found.exact)


def _heads_up_swings(tally: Count, layer: SidePot[float]) -> list[tuple[float, float]]:
    ends = (Chances.of(tally, seat).outcomes(layer.amount, layer.each) for seat in layer.players)
    return [(expected.sd, expected.loss_chance) for expected in map(weigh, ends)]


def _multiway_swings(deals: Showdowns, layers: list[SidePot[float]]) -> list[tuple[float, float]]:
    """Move the chips in each deal: a player's pots are won and lost together, which equities hide."""
    if not deals.exact and deals.effective < _FEWEST_DEALS:
        return []
    nets = np.zeros(deals.ranks.shape)
    for layer in layers:
        ranks = deals.ranks[:, layer.players]
        winners = ranks == ranks.max(1, keepdims=True)
        nets[:, layer.players] += layer.amount * winners / winners.sum(1, keepdims=True) - layer.each
    stakes = math.fsum(layer.amount for layer in layers)
    sds = np.sqrt(deals.weights @ (nets - deals.weights @ nets) ** 2)
    losses = np.minimum(deals.weights @ (nets < -ROUNDING * stakes), 1.0)
    return [(settle(sd, stakes), loss) for sd, loss in zip(sds.tolist(), losses.tolist(), strict=True)]
