"""The simplified turn and river that a quick flop is solved over."""

from __future__ import annotations

from statistics import geometric_mean

from runout.betting.street import Street
from runout.solver.sizes import ALL_IN, IP, OOP, Listed, Size, Sizes, SizeTable, Unit


def simplified(sizes: Sizes) -> Sizes:
    """Keep the flop's sizes. On the turn and the river, give each player one bet and one raise.

    An all-in bet on the river is kept as well: it costs little, and is how the strongest hands get paid.
    """
    if sizes.all_in:  # written into the lists, so that later streets can do without it
        sizes = sizes._replace(
            bets=_with_all_in(sizes.bets),
            raises=_with_all_in(sizes.raises),
            reraises=_with_all_in(sizes.reraises),
            leads=_with_all_in(sizes.leads, where_none=False),
            all_in=False,
        )
    bets, raises, reraises, leads = sizes.bets, sizes.raises, sizes.reraises, sizes.leads
    for street in Street.TURN, Street.RIVER:
        river = street == Street.RIVER
        for player in OOP, IP:
            bets = bets.with_sizes(street, player, _middle(bets.of(street, player), keep_all_in=river))
            leads = leads.with_sizes(street, player, _middle(leads.of(street, player), keep_all_in=river))
            raises = raises.with_sizes(street, player, _middle(raises.of(street, player), keep_all_in=False))
            reraises = reraises.with_sizes(street, player, ())
    return sizes._replace(bets=bets, raises=raises, reraises=reraises, leads=leads)


def _with_all_in(table: SizeTable, *, where_none: bool = True) -> SizeTable:
    def added(own: Listed) -> Listed:
        return own if own is None or not (own or where_none) else (*own, ALL_IN)

    return SizeTable(*((added(oop), added(ip)) for oop, ip in table))


def _middle(sizes: Listed, *, keep_all_in: bool) -> Listed:
    """Return one size between those of the first unit listed. It plays more like them all than any one does.

    >>> from runout.solver.sizes import of_pot
    >>> [str(size) for size in _middle((*of_pot(0.25, 1), ALL_IN), keep_all_in=True)]
    ['50%', 'all-in']
    """
    if not sizes or sizes[0] == ALL_IN:
        return sizes
    numbers = [size.number for size in sizes if size.unit == sizes[0].unit]
    middle = sizes[0]
    if len(numbers) > 1 and middle.unit != Unit.GEOMETRIC:
        # Rounded, as machines differ in a logarithm's last digit.
        middle = Size(middle.unit, float(f"{geometric_mean(numbers):.3g}"))
    return (middle, ALL_IN) if keep_all_in and ALL_IN in sizes else (middle,)
