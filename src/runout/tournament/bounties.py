"""What knocking a player out is worth."""

from __future__ import annotations

from typing import NamedTuple

from runout.decisions.betting import read_switch
from runout.errors import InputError
from runout.reading.amounts import Amounts, Reader, given, is_amount
from runout.reading.lists import read_each_seat
from runout.tournament.posts import StacksAfter


class Bounties(NamedTuple):
    """The bounty on each seat, in the prizes' unit. Of a progressive one, half goes on the winner's head."""

    amounts: tuple[float, ...] = ()
    progressive: bool = False

    def won(self, outcome: StacksAfter, total_chips: float) -> list[float]:
        """Return what each seat's knockouts are worth to it."""
        won = [0.0] * len(outcome.stacks)
        for out, winners in outcome.knockouts.items() if self.amounts else ():
            for seat in winners:
                # A player collects their own bounty only by winning the tournament.
                kept = (1 + outcome.stacks[seat] / total_chips) / 2 if self.progressive else 1
                won[seat] += kept * self.amounts[out] / len(winners)
        return won

    @property
    def assumption(self) -> str | None:
        """How bounties are valued, if there are any."""
        if not any(self.amounts):
            return None
        paid = "a bounty is paid in full"
        if self.progressive:
            paid = (
                "half of a bounty is cash, and the half that goes on the winner's head counts by their "
                "chance of finishing first"
            )
        return f"{paid}; bounties are in the same unit as the worth of a stack, and later hands' are left out"


def read_bounties(read: Reader, bounties: Amounts, progressive: object, seats: int) -> Bounties:
    """Read a bounty for each seat, or one amount that is on every head."""
    progressive = read_switch(progressive, "progressive")
    if not given(bounties):
        if progressive:
            raise InputError("bounties: missing; give the amounts that are progressive", "bounties")
        return Bounties()
    money = Reader()  # bounties need not be in the stacks' unit
    lone = isinstance(bounties, int | float) or (
        isinstance(bounties, str) and is_amount(bounties) and not {",", " "} & set(bounties.strip())
    )
    if lone:
        amounts = [money.amount(bounties, "bounties")] * seats
    else:
        amounts = read_each_seat(money, bounties, "bounties", "bounty", seats)
    read.notices += money.notices
    return Bounties(tuple(amounts), progressive)
