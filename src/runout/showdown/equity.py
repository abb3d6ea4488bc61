"""How often each hand or range wins."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, make_dataclass
from typing import Any, ParamSpec, TypeVar

from runout import engine
from runout.cards import CardText, card_mask, card_text
from runout.display import Bar, Block, Cell, Mark, Record, Result, Table, counted, percent
from runout.engine import DEFAULT_PRECISION, Cancel, Progress
from runout.showdown.leaders import MARK_WORDS, Lead, leaders, read_mark
from runout.showdown.notices import fields_of
from runout.showdown.rank import hand_name
from runout.showdown.table import CardTable, Player, read_table
from runout.showdown.views import board_line, hand_label, method_note

_Fields = ParamSpec("_Fields")
_Record = TypeVar("_Record")


@dataclass(frozen=True, slots=True)
class PlayerEquity(Record):
    """One player's odds, as fractions of 1."""

    hand: str
    win: float  # takes the whole pot
    tie: float  # splits it: how often, not how much
    equity: float  # mean share of the pot; sums to 1 over the players
    std_error: float  # of `equity`; 0 when exact
    leader: bool
    drawing_dead: bool
    can_only_split: bool
    made_hand: str | None  # for a known hand, once there is a board
    best_five: str | None
    outs: int | None  # for a trailing hand on a flop or turn, when every hand is known
    best_hand_outs: int | None  # the same for a leader who is behind on the board: cards that make it best


@dataclass(frozen=True, slots=True, repr=False)
class EquityResult(Result):
    """Every player's odds, in the order given."""

    players: tuple[PlayerEquity, ...]
    exact: bool  # every legal deal was counted
    outcomes: int  # showdowns counted or sampled
    seed: int | None
    board: str
    dead: str
    by: str
    notices: tuple[str, ...]
    notice_fields: tuple[str | None, ...]  # the argument that each notice is about

    def _view(self) -> list[Block]:
        header = ["Hand", "Win", "Tie", "Equity", "", "", ""]
        if any(player.made_hand for player in self.players):
            header[-1] = "Has"
        rows: list[list[Cell]] = [
            [
                hand_label(player.hand),
                percent(player.win),
                percent(player.tie),
                Mark(percent(player.equity)),
                Bar(player.equity),
                self._standing(player),
                player.made_hand or "",
            ]
            for player in self.players
        ]
        note = method_note(self.exact, self.outcomes, self.seed, (p.std_error for p in self.players))
        if any(player.outs is not None for player in self.players) or self.by != "equity":
            note = note._replace(text=f"{note.text} Leader and outs go by {MARK_WORDS[self.by]}.")
        return [board_line(self.board, self.dead), Table(header, rows, "lrrrlll"), note]

    def _standing(self, player: PlayerEquity) -> Cell:
        over = len(self.board) == 10 and all(p.made_hand for p in self.players)
        if over:
            return (
                Mark("wins", "good") if player.win else Mark("splits") if player.tie else Mark("loses", "bad")
            )
        if player.drawing_dead:
            return Mark("drawing dead", "bad")
        if player.can_only_split:
            return Mark("can only split")
        if player.best_hand_outs is not None:
            return [Mark("leads", "good"), f"; {counted(player.best_hand_outs, 'out')} to the best hand"]
        if player.leader:
            return Mark("leads", "good")
        return "" if player.outs is None else counted(player.outs, "out")


def _quick(record: Callable[_Fields, _Record]) -> Callable[_Fields, _Record]:
    """Build a frozen dataclass as a plain one, then freeze it. Its own `__init__` takes as long as a flop."""
    kind: Any = record
    names = [field.name for field in fields(kind)]
    draft = make_dataclass("Draft", names, bases=kind.__bases__, slots=True, eq=False, repr=False)

    def build(*values: _Fields.args, **named: _Fields.kwargs) -> Any:
        built = draft(*values, **named)
        built.__class__ = kind
        return built

    return build


_quick_player, _quick_result = _quick(PlayerEquity), _quick(EquityResult)


def equity(
    players: Iterable[Player],
    *,
    board: CardText = None,
    dead: CardText = None,
    method: str = "auto",
    precision: float | str = DEFAULT_PRECISION,
    seed: int | str | None = None,
    threads: int | str | None = None,
    by: str = "equity",
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> EquityResult:
    """Return how often each of 2 to 10 hands or ranges wins.

    The answer is exact wherever that is quick, and otherwise sampled until every standard error is at most
    `precision`. `by` says who leads: "equity", "win-or-tie" or "best-hand".

    >>> result = equity(["QcQd", "QsQh"], board="9c9d9s")  # always the same full house
    >>> result.outcomes, result.players[0].tie, result.players[0].equity
    (990, 1.0, 0.5)
    """
    table = read_table(players, board, dead)
    effort = engine.read_effort(method, precision, seed, threads, progress, cancel)
    return table_equity(table, effort, read_mark(by, table))


def table_equity(table: CardTable, effort: engine.Effort, by: str = "equity") -> EquityResult:
    """Answer `equity` for a table that has been read."""
    texts, _, board, dead, notices, hole_cards = table
    if not hole_cards or effort.method == "sample":
        return _of_ranges(table, by, effort)
    # One kernel call gives nearly everything: on a flop, the Python around it is most of the time.
    effort.report(1.0)
    known = hole_cards, bytes(board), bytes(dead)
    outcomes, standings, by_odds = engine.known_hands(*known, by == "win-or-tie")
    lead, by_hand = Lead._make(by_odds), Lead._make(engine.best_hands(*known)) if board else None
    if by_hand and by == "best-hand":
        lead = by_hand
    players = []
    for seat, standing in enumerate(standings):
        leader, outs, best_hand_outs = lead.leads(seat), None, None
        if by_hand and len(board) < 5:
            outs, best_hand_outs = (
                (None, by_hand.count_outs(seat)) if leader else (lead.count_outs(seat), None)
            )
        players.append(_player(texts[seat], standing, leader, outs, best_hand_outs))
    about = fields_of(notices) if notices else ()
    return _quick_result(
        tuple(players), True, outcomes, None, card_text(board), card_text(dead), by, notices, about
    )


def _of_ranges(table: CardTable, by: str, effort: engine.Effort) -> EquityResult:
    first, second = effort, effort
    if by == "best-hand":  # a count of its own
        effort = effort.seeded()
        first, second = effort.part(0, 2), effort.part(1, 2)
    count = engine.count(table.hands, table.board, table.dead, first)
    leading = leaders(table, count, by, second)
    made = [
        engine.made_hand(card_mask(hand + table.board)) if table.board and isinstance(hand, tuple) else None
        for hand in table.hands
    ]
    players = tuple(
        _player(table.texts[seat], standing, bool(leading >> seat & 1), error=count.std_error[seat])
        for seat, standing in enumerate(zip(count.win, count.tie, count.equity, made, strict=True))
    )
    notices = table.notices if count.exact else table.notices + _doubts(players)
    board, dead = card_text(table.board), card_text(table.dead)
    return EquityResult(
        players, count.exact, count.outcomes, count.seed, board, dead, by, notices, fields_of(notices)
    )


def _player(
    hand: str,
    standing: tuple[float, float, float, tuple[int, bytes] | None],
    leader: bool,
    outs: int | None = None,
    best_hand_outs: int | None = None,
    error: float = 0.0,
) -> PlayerEquity:
    win, tie, share, made = standing
    name = five = None
    if made:
        name, five = hand_name(made[0]), card_text(made[1])
    return _quick_player(
        hand, win, tie, share, error, leader, share == 0, win == 0 < tie, name, five, outs, best_hand_outs
    )


def _doubts(players: Iterable[PlayerEquity]) -> tuple[str, ...]:
    """Return what a sample cannot settle."""
    return tuple(
        f"player {seat} won no sampled outcome, which does not prove that they cannot win"
        for seat, player in enumerate(players, 1)
        if player.win == 0
    )
