"""An all-in in the other games: what running it twice does to the swings, and a finished pot to the chip."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from typing import Any

import numpy as np

from runout.betting.pots import SidePot, side_pots
from runout.betting.rake import Rake
from runout.decisions.all_in_result import AllInPlayer, AllInResult, Pots, Shares, Swings, cut_pots, describe
from runout.decisions.game_swings import game_swings
from runout.display import Block, Cell, Heading, Record, Table, percent
from runout.display.working import chips
from runout.engine import Effort
from runout.engine.games import count_game, made_hand
from runout.errors import InputError
from runout.showdown.game_table import GameTable
from runout.showdown.game_views import game_fields, game_line, low_name
from runout.showdown.hand_rank import hand_name
from runout.showdown.settling import payments
from runout.showdown.views import hand_label

_FINEST_DIGITS = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class GameAllInPlayer(AllInPlayer):
    """One player's prospects, with their swings if the rest of the board is dealt once, and twice.

    Those are None for a finished board, and for two boards that differ.
    """

    sd_once: float | None
    loss_chance_once: float | None
    sd_twice: float | None
    loss_chance_twice: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Award(Record):
    """Chips that a seat takes from a finished pot. Pots, boards and seats count from 0."""

    pot: int
    board: int
    half: str  # high, low or whole
    seat: int
    amount: float
    hand: str  # what wins it


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class GameAllInResult(AllInResult):
    """The pots. Once every card is known, `awards` pays them in whole chips of the size `chip`."""

    players: tuple[GameAllInPlayer, ...]
    awards: tuple[Award, ...]
    chip: float | None
    game: str
    hand_size: int
    trips_beat_straight: bool
    second_board: str | None

    def _tables(self) -> dict[str, Any]:
        return AllInResult._tables(self) | {"awards": self.awards}

    def _view(self) -> list[Block]:
        _, players, how, *working = AllInResult._view(self)
        return [game_line(self), players, *self._awards(), *self._run_twice(), how, *working]

    def _awards(self) -> list[Block]:
        rows: list[list[Cell]] = []
        for award in self.awards:
            part = [self.pots[award.pot].name.capitalize()]
            part += [f"board {award.board + 1}"] if self.second_board else []
            part += [] if award.half == "whole" else [award.half]
            rows.append([", ".join(part), f"player {award.seat + 1}", chips(award.amount), award.hand])
        return [Table(("Part", "Goes to", "Chips", "With"), rows, "llrl")] if rows else []

    def _run_twice(self) -> list[Block]:
        about = "" if self.swings_exact else "~"
        rows: list[list[Cell]] = []
        for seat, player in enumerate(self.players, 1):
            sds, losses = (
                (player.sd_once, player.sd_twice),
                (player.loss_chance_once, player.loss_chance_twice),
            )
            figures = [chips(sd) for sd in sds if sd is not None]
            figures += [percent(loss, 1) for loss in losses if loss is not None]
            if len(figures) < 4:
                return []
            rows.append([str(seat), hand_label(player.hand), *(about + figure for figure in figures)])
        header = ("", "Hand", "Std dev once", "twice", "Loses once", "twice")
        return [Heading("Running it twice changes the swings, and not the EV"), Table(header, rows, "rlrrrr")]


def settle_game_all_in(
    table: GameTable,
    piles: list[float],
    dead_money: float,
    house: Rake,
    chip: float | None,
    effort: Effort,
    notices: list[str],
    *,
    seeded: bool,
) -> GameAllInResult:
    """Cut the stacks into pots and share each out. Unless `seeded`, exact equities get one fixed sample."""
    awards: list[Award] = []
    once = twice = Swings([], True, None)
    if table.hole_cards and all(len(board) == 5 for board in table.boards):
        chip = chip or _smallest_chip([*piles, dead_money])
        pots, shares, awards = _pay_out(table, piles, dead_money, house, chip)
        won = [
            math.fsum(award.amount for award in awards if award.seat == seat) for seat in range(len(piles))
        ]
        ends = [
            (0.0, float(taken < min(pile, pots.matched) - chip / 2))
            for taken, pile in zip(won, piles, strict=True)
        ]
        swings = Swings(ends, True, None)
        dealing = f"the smallest chip is {chip:g}, and odd chips go to the high, then to the players in order"
    else:
        if chip:
            notices = [*notices, "the smallest chip counts only once every card is known"]
        chip, pots = None, cut_pots(piles, dead_money, house)
        shares = _count_pots(table, pots, effort.part(0, 2))
        rest = effort.part(1, 2)._replace(seed=0 if shares.exact and not seeded else effort.seed)
        swings, once, twice = _swings(table, pots, rest)
        dealing = (
            "the board is dealt once" if table.second_board is None else "each board takes half of each pot"
        )
    effort.report(1.0)
    plain = describe(table, pots, shares, swings, house, effort.seed, notices, dealing)
    nothing = [(None, None)] * len(piles)
    players = tuple(
        GameAllInPlayer(
            **_fields(player),
            sd_once=one[0],
            loss_chance_once=one[1],
            sd_twice=two[0],
            loss_chance_twice=two[1],
        )
        for player, one, two in zip(
            plain.players, once.by_seat or nothing, twice.by_seat or nothing, strict=True
        )
    )
    game, hand_size, trips_beat_straight, second_board = game_fields(table)
    return GameAllInResult(
        **_fields(replace(plain, players=players)),
        awards=tuple(awards),
        chip=chip,
        game=game,
        hand_size=hand_size,
        trips_beat_straight=trips_beat_straight,
        second_board=second_board,
    )


def _fields(record: AllInPlayer | AllInResult) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record)}


def _count_pots(table: GameTable, pots: Pots, effort: Effort) -> Shares:
    equities, errors = np.zeros((2, len(pots.layers), len(table.hands)))
    exact = True
    # A pot's equity is the mean of its boards', and each of those needs no count of pairs.
    boards = [table.alone(index) for index in range(len(set(table.boards)))]
    for at, layer in enumerate(pots.layers):
        others = [hand for seat, hand in enumerate(table.hands) if seat not in layer.players]
        hands = [*(table.hands[seat] for seat in layer.players), *others]  # the others still hold their cards
        for index, on in enumerate(boards):
            part = effort.part(at, len(pots.layers)).part(index, len(boards))
            found = count_game(on.game, hands, on.board, on.dead, part, contenders=len(layer.players))
            equities[at, layer.players] += np.array(found.equity) / len(boards)
            errors[at, layer.players] += np.array(found.std_error) / len(boards)
            exact &= found.exact
    return Shares.of_pots(pots.layers, equities, errors, exact)


def _swings(table: GameTable, pots: Pots, effort: Effort) -> tuple[Swings, Swings, Swings]:
    """Return the swings as asked, dealt once, and dealt twice."""
    none = Swings([], True, None)
    if len(table.board) == 5 or table.second_board not in (None, table.board):
        return game_swings(table, pots, effort), none, none
    doubled = table._replace(second_board=table.board)
    once = game_swings(table._replace(second_board=None), pots, effort.part(0, 2))
    twice = game_swings(doubled, pots, effort.part(1, 2)) if doubled.spare_cards >= 0 else none
    return once if table.second_board is None else twice, once, twice


def _smallest_chip(amounts: Sequence[float]) -> float:
    """Return 1 for whole amounts, a cent for money, and a finer unit only where an amount needs it."""
    digits = (0, *range(2, _FINEST_DIGITS))
    return 10.0 ** -next((n for n in digits if all(round(x, n) == x for x in amounts)), _FINEST_DIGITS)


def _pay_out(
    table: GameTable, piles: list[float], dead_money: float, house: Rake, chip: float
) -> tuple[Pots, Shares, list[Award]]:
    unit = Fraction(f"{chip:.12g}")

    def in_chips(amount: float) -> int:
        count = Fraction(str(amount)) / unit
        if abs(count - round(count)) > 1e-6 and chip > 10.0**-_FINEST_DIGITS:
            raise InputError(f"chip: {amount:g} is not a whole number of chips of {chip:g}", "chip")
        return round(count)

    stacks = list(map(in_chips, piles))
    matched = sorted(stacks)[-2]
    layers = side_pots(
        [min(stack, matched) for stack in stacks], range(len(stacks)), dead_money=in_chips(dead_money)
    )
    total = sum(layer.amount for layer in layers)
    rake = math.floor(house.taken(float(total * unit)) / chip + 1e-6)
    rakes = [rake * layer.amount // max(total, 1) for layer in layers]
    by_size = sorted(range(len(layers)), key=lambda at: -layers[at].amount)
    for at in by_size[: rake - sum(rakes)]:
        rakes[at] += 1

    hands, awards = table.known_hands, []
    equities = np.zeros((len(layers), len(stacks)))
    for at, layer in enumerate(layers):
        amount = layer.amount - rakes[at]
        for board, half, seat, won in payments(
            table.game, amount, {s: hands[s] for s in layer.players}, table.boards
        ):
            made = made_hand(table.game, hands[seat], table.boards[board])
            name = low_name(made[4]) or "" if half == "low" else hand_name(made[1])
            awards.append(
                Award(pot=at, board=board, half=half, seat=seat, amount=float(won * unit), hand=name)
            )
            equities[at, seat] += won / max(amount, 1)
    raked = [
        SidePot(float((layer.amount - taken) * unit), layer.players, float(layer.each * unit))
        for layer, taken in zip(layers, rakes, strict=True)
    ]
    pots = Pots(piles, dead_money, raked, [float(taken * unit) for taken in rakes])
    paid = [
        float(sum(Fraction(str(a.amount)) for a in awards if a.seat == seat)) for seat in range(len(stacks))
    ]
    return pots, Shares(equities, np.zeros_like(equities), np.zeros(equities.shape[1]), True, paid), awards
