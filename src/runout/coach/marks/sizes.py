"""The bets and raises of the tree that a decision after the flop is marked on.

Before the river each size costs time, so there are only those that bear on the decision.
"""

from __future__ import annotations

from collections.abc import Sequence

from runout.betting.action import Action, Verb
from runout.betting.street import Street
from runout.coach.marks.heads_up import HeadsUp
from runout.solver.sizes import ALL_IN, IP, OOP, Sizes, SizeTable, of_pot, times
from runout.solver.sizes_played import with_sizes_played

_SMALL, _HALF, _LARGE = 0.33, 0.5, 0.75  # of the pot
_BETS = {
    Street.FLOP: SizeTable.for_both(of_pot(_SMALL, _LARGE), of_pot(_LARGE), of_pot(_LARGE)),
    Street.TURN: SizeTable.for_both([], of_pot(_SMALL, _LARGE), of_pot(_LARGE)),
    Street.RIVER: SizeTable.for_both([], [], [*of_pot(_SMALL, _LARGE, 1.5), ALL_IN]),
}
_RAISES = SizeTable.for_both(times(3), times(3), times(3))
_RERAISES = SizeTable.for_both([ALL_IN], [ALL_IN], [ALL_IN])
_TINY_BET = 0.2  # of the pot: three times such a bet is no real raise
_NO_LEADS = SizeTable(((), None), ((), None), ((), None))


def sizes_for_turn(heads_up: HeadsUp, at: int) -> Sizes:
    """Return the sizes for one of the hero's turns. No action after it has a say in them."""
    street, line = Street.of_board(len(heads_up.board)), heads_up.line[: at + 1]
    faces_bet = any(action.is_aggressive for action in line[:at])
    sizes = _other_sizes(street, line, heads_up.pot, None if faces_bet else at % 2)
    # A lead into the last street's bettor is seldom right, and costs a third of the time.
    if street != Street.RIVER:
        aggressor = IP if heads_up.aggressor == IP else OOP
        lead = None  # as any other bet
        if aggressor == IP and not line[0].is_aggressive:
            lead = () if at else of_pot(_SMALL)  # the hero's own check needs something to be weighed against
        sizes = sizes._replace(leads=_NO_LEADS.with_sizes(street, OOP, lead), aggressor=aggressor)
    return _with_played(sizes, line, heads_up)


def sizes_for_locks(heads_up: HeadsUp, at: int) -> Sizes:
    """Return the sizes of the whole street, since a lock may name any of them."""
    street, line = Street.of_board(len(heads_up.board)), heads_up.line
    return _with_played(_other_sizes(street, line, heads_up.pot, at % 2), line, heads_up)


def _with_played(sizes: Sizes, line: Sequence[Action], heads_up: HeadsUp) -> Sizes:
    bets = line[: max([after for after, action in enumerate(line, 1) if action.is_aggressive], default=0)]
    return with_sizes_played(bets, sizes, Street.of_board(len(heads_up.board)), heads_up.pot, heads_up.stack)


def _other_sizes(street: Street, line: Sequence[Action], pot: float, choosing: int | None) -> Sizes:
    """Return the sizes to offer beside those that were played.

    Before the river, only a player who is `choosing` a bet has two. One who has only the real size makes it
    with all their bets, as most real players do.
    """
    bets, raises = _BETS[street], _RAISES
    if street != Street.RIVER:
        for player in {OOP, IP} - {choosing}:
            bets = bets.with_sizes(street, player, of_pot(_HALF))
    for at, action in enumerate(line):
        if action.verb == Verb.BET and street != Street.RIVER:
            other = of_pot(_LARGE if action.to < _HALF * pot else _SMALL)
            bets = bets.with_sizes(street, at % 2, other if at % 2 == choosing else ())
        if action.verb == Verb.BET and action.to < _TINY_BET * pot:
            raises = raises.with_sizes(street, 1 - at % 2, of_pot(_HALF))
    return Sizes(bets, raises, reraises=_RERAISES)
