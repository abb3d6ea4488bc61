"""The hands behind a figure, as a list."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Unpack

import numpy as np

from runout.cards import card_text
from runout.display import Block, Cards, Cell, Heading, Note, Record, Result, Table, counted
from runout.engine.effort import Cancel, Progress
from runout.errors import InputError, quote
from runout.history.money import to_decimal
from runout.reading.amounts import Reader
from runout.tracker.formatting import Money, game_suffix, signed_big_blinds, stake_name
from runout.tracker.hand.heroes import Hero, ScreenNames, read_names
from runout.tracker.hand.positions import POSITIONS
from runout.tracker.hand.statistics import POT_TYPES
from runout.tracker.reports.totals import in_big_blinds
from runout.tracker.sources.blocks import NO_CARD, cards_in
from runout.tracker.sources.files import FilePath
from runout.tracker.sources.filters import Filters, Selection
from runout.tracker.sources.gathering import Hands, Paths, gather
from runout.tracker.sources.skipped import Skipped, skipped_view
from runout.tracker.sources.table import Array, Plays

MOST_LISTED = 10_000
_ORDERS: dict[str, Callable[[Plays], Array]] = {
    "time": lambda plays: plays["time"],
    "added": lambda plays: np.arange(len(plays)),
    "pot": lambda plays: plays["pot"],
    "net": lambda plays: plays["net"],
    "adjusted_net": lambda plays: plays["adjusted_net"],
    "pot_bb": lambda plays: plays["pot"] / plays.big_blinds,
    "net_bb": lambda plays: plays["net"] / plays.big_blinds,
    "adjusted_net_bb": lambda plays: plays["adjusted_net"] / plays.big_blinds,
    "swing_bb": lambda plays: abs(plays["net"] - plays["adjusted_net"]) / plays.big_blinds,
}


@dataclass(frozen=True, slots=True)
class ListedHand(Record):
    """A line in a list of hands. The fields from `hero` on are None with no hero."""

    key: str  # names the hand even where its id is missing or shared
    id: str | None
    site: str
    time: str | None
    game: str
    currency: str
    stake: str
    board: str
    pot_type: str
    pot: Decimal
    pot_bb: float
    in_big_blinds: bool  # its chips compare with the list's other hands only in big blinds
    hero: str | None = None
    position: str | None = None
    cards: str | None = None
    net: Decimal | None = None
    adjusted_net: Decimal | None = None
    net_bb: float | None = None
    adjusted_net_bb: float | None = None
    luck_bb: float | None = None  # net less adjusted net


@dataclass(frozen=True, slots=True, repr=False)
class HandsResult(Result):
    """Part of a list of hands."""

    hands: tuple[ListedHand, ...]
    start: int  # how many come before these
    hand_count: int  # in the whole list
    skipped: tuple[Skipped, ...]
    notices: tuple[str, ...]

    def _tables(self) -> dict[str, Iterable[object]]:
        return {"hands": self.hands, "skipped": self.skipped}

    def _view(self) -> list[Block]:
        end, title = self.start + len(self.hands), counted(self.hand_count, "hand")
        if self.hands and len(self.hands) < self.hand_count:
            title = f"{self.start + 1:,} to {end:,} of {title}"
        view: list[Block] = [Heading(title)]
        if self.hands:
            header = ("Hand", "Time", "Stake", "Seat", "Cards", "Board", "Pot", "Net")
            view.append(Table(header, [_line(hand) for hand in self.hands], "llllllrr"))
        if end < self.hand_count:
            view.append(Note(f"--start {end} lists the next."))
        return view + list(skipped_view(self.skipped))


def _line(hand: ListedHand) -> list[Cell]:
    money = Money(hand.currency)
    amounts: list[Cell] = [money(hand.pot), "" if hand.net is None else money.signed(hand.net)]
    if hand.in_big_blinds:
        amounts = [f"{hand.pot_bb:,.1f} bb", "" if hand.net_bb is None else signed_big_blinds(hand.net_bb)]
    return [
        hand.id or hand.key,
        (hand.time or "")[:16].replace("T", " "),
        f"{hand.stake} {hand.currency.removeprefix('tournament ')}{game_suffix(hand.game)}",
        hand.position or "",
        Cards(hand.cards or ""),
        Cards(hand.board),
        *amounts,
    ]


def list_hands(
    paths: Paths | None = None,
    *,
    text: str | None = None,
    db: FilePath | None = None,
    hero: Hero = None,
    sort: str = "-time",
    start: int | str = 0,
    limit: int | str = 20,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
    **filters: Unpack[Filters],
) -> HandsResult:
    """List the hands at `paths`, or else in the database, that pass the filters of `stats`.

    `sort` is time, added, pot, net, adjusted-net, pot-bb, net-bb or swing-bb, or `-net` and so on to reverse.
    Tournament chips, and amounts in different currencies, are compared in big blinds.
    """
    asked = read_names(hero), Selection(filters), ListPage(sort, start, limit)
    return listing(gather(paths, text, db, threads, progress, cancel), *asked)


class ListPage:
    """Which part of the list is wanted, in what order. `other_orders` are the caller's own."""

    def __init__(self, sort: object, start: object, limit: object, other_orders: Sequence[str] = ()) -> None:
        word = sort.strip().lower() if isinstance(sort, str) else ""
        name = word.removeprefix("-").replace("-", "_")
        if name not in (orders := [*_ORDERS, *other_orders]):
            known = ", ".join(orders).replace("_", "-")
            raise InputError(f"sort: cannot sort by {quote(sort)}; write one of {known}", "sort")
        self.order, self.falling = name, word.startswith("-")
        self.start = Reader().whole(start, "start", 0, 10**9)
        self.limit = Reader().whole(limit, "limit", 1, MOST_LISTED)


def listing(hands: Hands, names: ScreenNames, selection: Selection, page: ListPage) -> HandsResult:
    plays = Plays(hands, names, whole=True)
    return replace(list_page(plays, selection.passing_in_any_game(plays), page, {})[1], skipped=hands.skipped)


def list_page(
    plays: Plays, passed: Array, page: ListPage, other_orders: Mapping[str, Array]
) -> tuple[list[int], HandsResult]:
    """Return a page of the list, after its rows in `plays`. One that starts past the end is the last."""
    rows, currencies = np.flatnonzero(passed), plays.by_currency(passed)
    by_big_blind = {currency for currency, own in currencies if in_big_blinds(plays, own, currency)}
    order = page.order
    if (by_big_blind or len(currencies) > 1) and f"{order}_bb" in _ORDERS:
        order = f"{order}_bb"
        if len(currencies) > 1:
            plays.notices.append("these hands are in several currencies, so they are sorted in big blinds")
    figures = other_orders[order] if order in other_orders else _ORDERS[order](plays)
    rows = rows[np.argsort(figures[rows], kind="stable")][:: -1 if page.falling else 1]
    start = page.start if page.start < len(rows) else max(len(rows) - 1, 0) // page.limit * page.limit
    shown: list[int] = rows[start : start + page.limit].tolist()
    listed = tuple(_listed(plays, row, by_big_blind) for row in shown)
    return shown, HandsResult(listed, start, len(rows), (), tuple(plays.notices))


def _listed(plays: Plays, row: int, by_big_blind: set[str]) -> ListedHand:
    play = plays.row(row)
    game, time = plays.games[play["game"]], f"{play['time']:014}"
    day = f"{time[:4]}-{time[4:6]}-{time[6:8]}"
    hand = ListedHand(
        key=play["key"].hex(),
        id=plays.ids[row],
        site=game.site,
        time=f"{day}T{time[8:10]}:{time[10:12]}:{time[12:]}" if play["time"] else None,
        game=game.game,
        currency=game.currency,
        stake=stake_name(to_decimal(game.small_blind), to_decimal(game.big_blind)),
        board=card_text(card for card in play["board"] if card != NO_CARD),
        pot_type=POT_TYPES[play["pot_type"]],
        pot=to_decimal(play["pot"]),
        pot_bb=play["pot"] / game.big_blind,
        in_big_blinds=game.currency in by_big_blind,
    )
    if game.hero is None:
        return hand
    return replace(
        hand,
        hero=game.hero,
        position=POSITIONS[play["position"]],
        cards=card_text(cards_in(play)) or None,
        net=to_decimal(play["net"]),
        adjusted_net=to_decimal(play["adjusted_net"]),
        net_bb=play["net"] / game.big_blind,
        adjusted_net_bb=play["adjusted_net"] / game.big_blind,
        luck_bb=(play["net"] - play["adjusted_net"]) / game.big_blind,
    )
