"""Where the rules of push or fold, or a guess about the field, leave a decision or a hand with no verdict."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from runout.display.working import chips
from runout.engine import Effort
from runout.preflop.short_stacks.equilibrium import DEALT, MBB, TOSS_UP, Equilibrium, find_equilibrium
from runout.preflop.short_stacks.turns import MOST_ALL_IN, Turn, TurnTree
from runout.tournament.harville import Floats
from runout.tournament.table import TournamentTable

DEEPEST_SOUND = 15  # big blinds
_COMMITTING = 1 / 3  # of a stack: whoever calls this much cannot fold the rest, so it is as good as all in
# An exploitability, in mbb. Solving this far shows which hands change between a fold and an all-in. Ranges
# that are more exploitable than this have not settled.
_ROUGH = 1.0
_ROUGH_ITERATIONS = 20  # more would only change the verdict on hands that are nearly toss-ups
_THREE_WAY_ERROR = 0.01  # of the pot, in one hand's equity
_NARROWEST_FITTED = 0.008  # of all hands: a little less than two pairs
_OFTEN = 0.2  # if this share of a turn's all-ins shuts out a fourth player, the turn has no verdict


def why_no_verdict(
    table: TournamentTable,
    solved: Equilibrium,
    locks: Mapping[Turn, Floats],
    turn: Turn,
    names: Sequence[str],
) -> str | None:
    """Say why a real player should not take this turn's range as advice, if there is a reason."""
    at_risk = _at_risk(table, turn.seat)
    faced = max((table.field.stacks[seat] for seat in turn.against), default=0) / table.blinds.big
    if at_risk > DEEPEST_SOUND and faced < _COMMITTING * at_risk:
        other = "a call" if turn.against else "a small raise"
        return f"at {chips(at_risk)} big blinds, {other} often beats both going all in and folding"
    for at, seat in enumerate(turn.against):
        if seat in solved.forced:
            continue
        theirs = Turn(seat, turn.against[:at])
        share = solved.all_in[solved.turns.index(theirs)] @ DEALT
        if not share:
            return f"{names[seat]} is never all in here, and is taken to hold any two cards"
        if len(turn.against) > 1 and theirs in locks and share < _NARROWEST_FITTED:
            return (
                f"against a lock as narrow as {names[seat]}'s, three-way equities can be several points off"
            )
    if _ends_at_the_cap(table, solved, turn) >= _OFTEN:
        return "a fourth player may well call for the bounties, and only three all-ins are solved"
    return None


def toss_up(table: TournamentTable, turn: Turn) -> float:
    """Return how near to a fold's a hand's EV can be at this turn, and still have the wrong sign."""
    error = TOSS_UP
    if len(turn.against) > 1:
        stacks = table.field.stacks
        pot = sum(min(stacks[seat], stacks[turn.seat]) for seat in (turn.seat, *turn.against))
        error = max(error, _THREE_WAY_ERROR * pot / table.blinds.big)
    return error * table.big_blind_worth


def _at_risk(table: TournamentTable, seat: int) -> float:
    """Return the big blinds that a seat can lose to those still to act."""
    stacks = table.field.stacks
    return min(stacks[seat], max(stacks[seat + 1 :], default=0)) / table.blinds.big


def _ends_at_the_cap(table: TournamentTable, solved: Equilibrium, turn: Turn) -> float:
    """Return how often going all in here ends with three all in, and a bounty hunter made to fold."""
    if not table.bounties.total:
        return 0.0
    if _shuts_out_a_bounty_hunter(table, solved, turn):
        return 1.0
    shoves = solved.turn_chances * (solved.all_in @ DEALT)
    so_far = (*turn.against, turn.seat)
    capped = sum(
        shoves[at]
        for at, later in enumerate(solved.turns)
        if later.against[: len(so_far)] == so_far and _shuts_out_a_bounty_hunter(table, solved, later)
    )
    return float(capped / max(shoves[solved.turns.index(turn)], 1e-9))


def _shuts_out_a_bounty_hunter(table: TournamentTable, solved: Equilibrium, turn: Turn) -> bool:
    """Say whether this all-in would be the last allowed, ahead of a player who could win a bounty."""
    all_in, stacks = {turn.seat, *turn.against, *solved.forced}, table.field.stacks
    if len(all_in) < MOST_ALL_IN:
        return False
    behind = [stacks[seat] for seat in range(turn.seat + 1, len(stacks)) if seat not in all_in]
    with_bounties = [seat for seat, bounty in enumerate(table.bounties.amounts) if bounty and seat in all_in]
    return any(stacks[seat] <= max(behind, default=0) for seat in with_bounties)


def depends_on_the_field(
    table: TournamentTable, solved: Equilibrium, locks: Mapping[Turn, Floats], effort: Effort
) -> NDArray[np.bool_]:
    """Return [turn, class]: whether a hand is clearly misplayed if the stacks elsewhere are uneven."""
    if table.field.others < 2:
        return np.zeros(solved.gains.shape, bool)
    uneven = table._replace(field=table.field._replace(uneven=True))
    gains = find_equilibrium(uneven, TurnTree(table.posts), locks, effort, _ROUGH, _ROUGH_ITERATIONS).gains
    clear = abs(gains) > TOSS_UP * table.big_blind_worth
    return np.asarray(clear & ((gains > 0) != (solved.gains > 0)))


def warnings(table: TournamentTable, solved: Equilibrium, names: Sequence[str]) -> Iterator[str]:
    """Yield the notices about the table as a whole."""
    at_risk = {name: _at_risk(table, seat) for seat, name in enumerate(names)}
    if deep := [name for name, stack in at_risk.items() if stack > DEEPEST_SOUND]:
        most = max(at_risk.values())
        notice = (
            f"too deep for push or fold to be sound: a shove from {', '.join(deep)} risks up to "
            f"{chips(most)} big blinds, and above {DEEPEST_SOUND} a small raise often does better; "
            "preflop solves a table with raises"
        )
        if most > 200 and table.blinds.big == 1:
            notice += "; if the stacks are in chips, give the blinds too"
        yield notice
    if any(_shuts_out_a_bounty_hunter(table, solved, turn) for turn in solved.turns):
        yield "with bounties a fourth player would sometimes call, so late seats' worth is a little low"
    if solved.exploitability > _ROUGH * MBB * table.big_blind_worth:
        yield f"the ranges had not settled after {solved.iterations:,} iterations; see the exploitability"
