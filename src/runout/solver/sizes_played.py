"""The bets and raises of a real hand, fitted into the sizes that a tree is grown from."""

from __future__ import annotations

from collections.abc import Iterable

from runout.betting.action import Verb
from runout.betting.street import Street
from runout.errors import InputError
from runout.solver.lines import Move, quoted_move, verbs_and_size
from runout.solver.sizes import ALL_IN, IP, MOST_SIZES, OOP, Size, Sizes, Unit, in_order

_NEAR = 1.3  # sizes within this factor play much alike


def with_sizes_played(
    played: Iterable[Move], sizes: Sizes, street: Street, pot: float, stack: float
) -> Sizes:
    """Add the bet and raises that were really made on the first street. Each replaces any size near it."""
    faced, bets_made = 0.0, 0
    for turn, move in enumerate(played):
        verbs, size = verbs_and_size(move)
        if Verb.CHECK in verbs and not turn:
            continue
        total = size.total(pot=pot, faced=faced, behind=stack, street=street) if size else 0.0
        if (Verb.RAISE if faced else Verb.BET) not in verbs or total <= faced:
            raise InputError(
                f"played: cannot use {quoted_move(move)}; give this street's action, as in 'check, bet 40'",
                "played",
            )
        player = turn % 2
        offered = sizes._replace(all_in=False, most_raises=None).offered(
            street, player, bets_made=bets_made, aggressor=sizes.aggressor
        )
        others = [
            other
            for other in offered
            if other == ALL_IN
            or not total / _NEAR
            < other.total(pot=pot, faced=faced, behind=stack, street=street)
            < total * _NEAR
        ]
        added = Size(Unit.TIMES if faced else Unit.POT, float(f"{total / (faced or pot):.4g}"))
        own = in_order([*others[: MOST_SIZES - 1], ALL_IN if total >= stack else added])
        sizes = _with_list(sizes, street, player, bets_made, own)
        if sizes.most_raises is not None:
            sizes = sizes._replace(most_raises=max(sizes.most_raises, bets_made))
        if 0.99 * (sizes.all_in_threshold or 1) * stack <= total < stack:
            sizes = sizes._replace(all_in_threshold=None)
        faced, bets_made = total, bets_made + 1
    return sizes


def _with_list(sizes: Sizes, street: Street, player: int, bets_made: int, own: tuple[Size, ...]) -> Sizes:
    """Replace the list that `Sizes.offered` reads on the first street."""
    if bets_made > 1 and sizes.reraises.of(street, player) is not None:
        return sizes._replace(reraises=sizes.reraises.with_sizes(street, player, own))
    if bets_made:
        return sizes._replace(raises=sizes.raises.with_sizes(street, player, own))
    if (player, sizes.aggressor) == (OOP, IP) and sizes.leads.of(street, player) is not None:
        return sizes._replace(leads=sizes.leads.with_sizes(street, player, own))
    return sizes._replace(bets=sizes.bets.with_sizes(street, player, own))
