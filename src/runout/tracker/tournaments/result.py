"""The report on tournaments, and how it is shown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from runout.display import Block, Cards, Cell, Heading, Line, Note, Record, Result, Table, counted, percent
from runout.history.hand import TOURNAMENT_CHIPS
from runout.tracker.formatting import Money
from runout.tracker.sources.skipped import Skipped, skipped_view
from runout.tracker.tournaments.figures import TournamentGroup
from runout.tracker.tournaments.stacks import TournamentHand

_ENTRIES_SHOWN = 10
_GRAPH_WIDTH = 60
_HEIGHTS = "▁▂▃▄▅▆▇█"


@dataclass(frozen=True, slots=True)
class TournamentEntry(Record):
    """One entry. A re-entry is another, with the same site and id."""

    id: str
    site: str
    entry: int  # from 1
    name: str | None
    time: str | None
    kind: str
    currency: str
    buy_in: Decimal  # with the bounty, and without the fee
    fee: Decimal
    rebuys: int
    add_ons: int
    spent: Decimal  # on all of those
    prize: Decimal
    bounties: Decimal
    tickets: Decimal  # at face value
    won: Decimal  # all three
    profit: Decimal
    running_profit: Decimal  # of this and all earlier entries in its currency
    place: int | None
    entrants: int | None
    in_the_money: bool
    left_out: tuple[str, ...]  # what the site's file does not say


@dataclass(frozen=True, slots=True, repr=False)
class TournamentResults(Result):
    """Every entry, oldest first, and what they add up to. Currencies are never added together."""

    tournaments: tuple[TournamentEntry, ...]
    totals: tuple[TournamentGroup, ...]  # one for each currency
    by: str | None
    groups: tuple[TournamentGroup, ...]  # the totals, unless they are grouped `by` something
    hands: tuple[TournamentHand, ...]  # of a tournament that is asked for by its id
    skipped: tuple[Skipped, ...]
    notices: tuple[str, ...]

    def _view(self) -> list[Block]:
        view: list[Block] = [] if self.tournaments else [Line("No tournaments.")]
        for total in self.totals:
            view += self._currency_view(total)
        if any(total.roi_margin for total in self.totals):
            view.append(Note("± is a 95% margin. In large fields the true doubt is larger still."))
        if self.hands:
            view += _hands_view(self.hands)
        return [*view, *skipped_view(self.skipped)]

    def _currency_view(self, total: TournamentGroup) -> Iterator[Block]:
        money = Money(total.currency)
        entries = [entry for entry in self.tournaments if entry.currency == total.currency]
        groups = [group for group in self.groups if self.by and group.currency == total.currency]
        rows = [_group_row(group.name, group, money) for group in groups]
        rows.append(_group_row("All", total, money))
        header = (
            (self.by or "").capitalize(),
            "Entries",
            "Spent",
            "Won",
            "Profit",
            "ROI",
            "",
            "ITM",
            "Avg buy-in",
        )
        yield Heading(f"{counted(total.tournaments, 'tournament')} in {total.currency}")
        yield Table(header, rows, "lrrrrrrrr")
        if total.tickets:
            yield Note(f"Won includes {money(total.tickets)} in tickets, at face value.")
        if len(entries) > 2:
            profits = [Decimal(0), *(entry.running_profit for entry in entries)]
            yield Line(f"Profit {_graph(profits)}")
            yield Note(f"At its lowest {money(min(profits))}, and at its highest {money(max(profits))}.")
        if len(entries) > _ENTRIES_SHOWN:
            yield Heading(f"The last {_ENTRIES_SHOWN} entries; --json lists all, and --id opens one")
        last = [_entry_row(entry, money) for entry in entries[-_ENTRIES_SHOWN:]]
        yield Table(("Date", "Id", "Name", "Place", "Spent", "Won"), last, "lllrrr")


def _group_row(name: str, group: TournamentGroup, money: Money) -> list[Cell]:
    return [
        name,
        f"{group.entries:,}",
        money(group.spent),
        money(group.won),
        money.signed(group.profit),
        "" if group.roi is None else f"{group.roi:+,.1%}",
        "" if group.roi_margin is None else f"± {group.roi_margin:,.0%}",
        percent(group.in_the_money, 1),
        money(group.average_buy_in),
    ]


def _entry_row(entry: TournamentEntry, money: Money) -> list[Cell]:
    place = f"{entry.place or '?'}/{entry.entrants}" if entry.entrants else str(entry.place or "")
    name = (entry.name or entry.site)[:28]
    return [(entry.time or "")[:10], entry.id, name, place, money(entry.spent), money(entry.won)]


def _hands_view(hands: Sequence[TournamentHand]) -> list[Block]:
    chips = Money(TOURNAMENT_CHIPS)
    rows: list[list[Cell]] = [
        [
            hand.id or hand.key,
            hand.position,
            Cards(hand.cards or ""),
            chips(hand.stack),
            f"{hand.stack_bb:,.1f}",
            chips.signed(hand.net),
        ]
        for hand in hands
    ]
    stacks = [*(hand.stack for hand in hands), hands[-1].stack + hands[-1].net]
    return [
        Heading(counted(len(hands), "hand")),
        Line(f"Stack {_graph(stacks)}"),
        Table(("Hand", "Seat", "Cards", "Stack", "In bb", "Net"), rows, "lllrrr"),
    ]


def _graph(values: Sequence[Decimal]) -> str:
    """Draw a line of bars, from the lowest value to the highest.

    >>> _graph([Decimal(0), Decimal(7), Decimal(3)])
    '▁█▄'
    """
    width, low, high = min(len(values), _GRAPH_WIDTH), min(values), max(values)
    shown = [values[at * (len(values) - 1) // (width - 1)] for at in range(width)]
    return "".join(_HEIGHTS[round(7 * (value - low) / ((high - low) or 1))] for value in shown)
