"""A tournament all-in that one player must call or fold to, and the stacks that each ending leaves."""

from __future__ import annotations

import math
from typing import NamedTuple

from runout.errors import InputError
from runout.reading.amounts import Amount, Amounts, Reader, given, plain
from runout.reading.lists import read_list
from runout.tournament.field import MOST_PLAYERS


class Shove(NamedTuple):
    """The players still in the tournament. `stacks` include what each has `posted`."""

    stacks: list[float]
    posted: list[float]
    dead_money: float
    hero: int
    villain: int

    @property
    def at_risk(self) -> float:
        """What each of the two has in the pot after a call."""
        return min(self.stacks[self.hero], self.stacks[self.villain])

    @property
    def call(self) -> float:
        """The chips that a call adds."""
        return self.at_risk - self.posted[self.hero]

    @property
    def others_posted(self) -> list[float]:
        """What each player who folded has left in the pot."""
        return [posted for seat, posted in enumerate(self.posted) if seat not in (self.hero, self.villain)]

    @property
    def extra(self) -> float:
        """The others' chips that the hero can win: no more from each than the hero puts in."""
        return self.dead_money + math.fsum(min(posted, self.at_risk) for posted in self.others_posted)

    @property
    def pot(self) -> float:
        """What a call plays for."""
        return 2 * self.at_risk + self.extra

    def endings(self) -> dict[str, list[float]]:
        """Return everyone's stack after the hero folds, wins, ties and loses."""
        behind = [stack - posted for stack, posted in zip(self.stacks, self.posted, strict=True)]
        extra, beyond = self.extra, math.fsum(max(posted - self.at_risk, 0) for posted in self.others_posted)

        def after(hero_gains: float, villain_gains: float) -> list[float]:
            stacks = behind.copy()
            stacks[self.hero] = self.stacks[self.hero] + hero_gains
            stacks[self.villain] = self.stacks[self.villain] + villain_gains + beyond
            return stacks

        return {
            "fold": after(-self.posted[self.hero], self.posted[self.hero] + extra),
            "win": after(self.at_risk + extra, -self.at_risk),
            "tie": after(extra / 2, extra / 2),
            "lose": after(-self.at_risk, self.at_risk + extra),
        }


def read_shove(
    read: Reader, stacks: list[float], hero_seat: Amount, villain_seat: Amount, posted: Amounts, pot: Amount
) -> Shove:
    """Read who faces whom, and the chips in the middle. Stacks of 0 are out already, and are dropped."""
    if len(stacks) < 2:
        raise InputError("stacks: give at least two, the hero's and the villain's", "stacks")
    hero = _read_seat(read, hero_seat if given(hero_seat) else 1, "hero_seat", stacks)
    villain = _read_seat(read, villain_seat if given(villain_seat) else 2, "villain_seat", stacks)
    if hero == villain:
        raise InputError(f"villain seat: seat {hero + 1} is the hero's; name another", "villain_seat")
    blinds = _read_posted(read, posted, stacks, villain) if given(posted) else [0.0] * len(stacks)
    alive = [seat for seat, stack in enumerate(stacks) if stack]
    return Shove(
        [stacks[seat] for seat in alive],
        [blinds[seat] for seat in alive],
        read.amount(pot, "pot") if given(pot) else 0.0,
        alive.index(hero),
        alive.index(villain),
    )


def _read_seat(read: Reader, value: Amount, field: str, stacks: list[float]) -> int:
    seat = read.whole(value, field, 1, len(stacks))
    if not stacks[seat - 1]:
        raise InputError(f"stack {seat}: the {field.removesuffix('_seat')} needs some chips", "stacks")
    return seat - 1


def _read_posted(read: Reader, posted: Amounts, stacks: list[float], villain: int) -> list[float]:
    typed = read_list(read, posted, "posted", most=MOST_PLAYERS, length=len(stacks))
    if len(typed) != len(stacks):
        raise InputError(
            f"posted: give one for each of the {len(stacks):,} stacks, not {len(typed):,}", "posted"
        )
    blinds = [read.amount(item, "posted", place=f"posted {seat}") for seat, item in enumerate(typed, 1)]
    for seat, (blind, stack) in enumerate(zip(blinds, stacks, strict=True)):
        if blind > stack:
            fault = f"is more than that player's stack of {plain(stack)}, which includes it"
        elif seat != villain and blind and blind >= min(stack, stacks[villain]):
            fault = "leaves that player nothing to call, so they cannot fold"
        else:
            continue
        raise InputError(f"posted {seat + 1}: {plain(blind)} {fault}", "posted")
    return blinds
