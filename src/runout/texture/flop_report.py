"""How two ranges fare on every flop, and on each kind of flop."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from runout import engine
from runout.cards import CardText, card_text
from runout.display import Bar, Block, Cell, Heading, Line, Mark, Note, Record, Result, Table, percent
from runout.display.blocks import Span
from runout.engine import Cancel, Progress
from runout.engine.counting import weights_of
from runout.engine.every_flop import count_every_flop
from runout.errors import InputError
from runout.ranges.masks import holding, members
from runout.showdown.notices import fields_of
from runout.showdown.table import CardTable, Player, read_table, seat_players
from runout.showdown.views import hand_label, spaced
from runout.texture.flop_classes import FlopClasses
from runout.texture.flop_kinds import KINDS, flop_kind
from runout.texture.holdings import MADE_HANDS, REAL_DRAWS

_STRONG = frozenset(MADE_HANDS[: MADE_HANDS.index("top pair") + 1])
_EXTREMES = 5
_HEADER = ("Flops", "Comes", "Equity", "", "Strong 1", "Strong 2", "Draws 1", "Draws 2")


@dataclass(frozen=True, slots=True)
class Flop(Record):
    """One flop, which stands for all that differ from it only by suits that both ranges treat alike."""

    board: str
    count: int  # how many of the 22,100 flops that is
    chance: float  # that one of them comes, with these ranges dealt; sums to 1
    equity: float  # of the first player
    strong: tuple[float, ...]  # by player: the share of the live range with top pair or better
    draws: tuple[float, ...]  # the same, with a flush draw, an open-ended draw or a gutshot
    high_card: str
    pairing: str
    suits: str
    connectedness: str


@dataclass(frozen=True, slots=True)
class FlopGroup(Record):
    """The flops of one kind. Figures are means over them, each flop weighted by its chance."""

    by: str  # the field of a flop that has this `name`
    name: str
    count: int
    chance: float
    equity: float
    strong: tuple[float, ...]
    draws: tuple[float, ...]


@dataclass(frozen=True, slots=True, repr=False)
class FlopReport(Result):
    """Every flop that can come, highest cards first, and the same flops grouped in four ways."""

    players: tuple[str, ...]
    equity: float  # of the first player: the mean over the flops, which is the equity before the flop
    flops: tuple[Flop, ...]
    groups: tuple[FlopGroup, ...]
    exact: bool
    dead: str
    notices: tuple[str, ...]
    notice_fields: tuple[str | None, ...]  # the argument that each notice is about

    def _view(self) -> list[Block]:
        first, second = map(hand_label, self.players)
        dead: list[Span] = [", dead ", spaced(self.dead)] if self.dead else []
        rows: list[list[Cell]] = []
        for by in KINDS:
            rows += [*(_row(group.name, group) for group in self.groups if group.by == by), [""] * 9]
        view: list[Block] = [
            Line([first, " has ", Mark(percent(self.equity)), " against ", second, *dead]),
            Table(["", *_HEADER], rows[:-1], "lrrrlrrrr"),
        ]
        ranked = sorted(self.flops, key=lambda flop: -round(flop.equity, 10))
        for word, flops in ("Best", ranked[:_EXTREMES]), ("Worst", ranked[::-1][:_EXTREMES]):
            table = Table(["", *_HEADER], [_row(spaced(flop.board), flop) for flop in flops], "lrrrlrrrr")
            view += [Heading(f"{word} flops for player 1"), table]
        return [
            *view,
            Note(f"Exact, {len(self.flops):,} different flops. Equity is player 1's."),
            Note("Strong: how much of a range has top pair or better. Draws: a flush or straight draw."),
            Note("Connected: a straight is possible. Semi-connected: two ranks are at most two apart."),
        ]


def _row(label: Cell, each: Flop | FlopGroup) -> list[Cell]:
    shares = (percent(share, 0) for share in each.strong + each.draws)
    return [
        label,
        f"{each.count:,}",
        percent(each.chance),
        Mark(percent(each.equity)),
        Bar(each.equity),
        *shares,
    ]


def flop_report(
    players: Iterable[Player],
    *,
    dead: CardText = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> FlopReport:
    """Return the exact equity of two hands or ranges on every flop, with each side's strong hands and draws.

    >>> report = flop_report(["QQ+,AK", "22+"])
    >>> len(report.flops), sum(flop.count for flop in report.flops)
    (1755, 22100)
    """
    seated = seat_players(players)
    if len(seated) != 2:
        raise InputError(f"a flop report is for 2 players, not {len(seated)}", "players")
    effort = engine.read_effort(threads=threads, progress=progress, cancel=cancel)
    return report_flops(read_table(seated, None, dead), effort)


def report_flops(table: CardTable, effort: engine.Effort) -> FlopReport:
    """Answer `flop_report` for a table that has been read."""
    counts = count_every_flop(table.hands, table.dead, effort._replace(share=0.9 * effort.share))
    classes = FlopClasses([flop.cards for flop in counts])
    sides = []
    for seat in range(2):
        effort.report(0.9 + 0.05 * seat)
        sides.append(_shares(table, seat, classes))
    strong, draws = np.stack(sides, axis=2)
    chances, equities = np.array([(flop.chance, flop.equity) for flop in counts]).T
    flops = tuple(
        Flop(card_text(cards), alike, chance, equity, tuple(made), tuple(drawing), *flop_kind(cards))
        for (cards, alike, chance, equity), made, drawing in zip(
            counts, strong.tolist(), draws.tolist(), strict=True
        )
    )

    def mean(figures: NDArray[np.float64], chosen: Sequence[int]) -> tuple[float, ...]:
        means = np.average(figures[chosen], axis=0, weights=chances[chosen])
        return tuple(np.minimum(np.atleast_1d(means), 1.0).tolist())

    groups = []
    for by, names in KINDS.items():
        kinds = np.array([names.index(getattr(flop, by)) for flop in flops])
        for place in np.unique(kinds):
            chosen = np.flatnonzero(kinds == place).tolist()
            size, chance = sum(flops[at].count for at in chosen), min(float(chances[chosen].sum()), 1.0)
            figures = mean(equities, chosen)[0], mean(strong, chosen), mean(draws, chosen)
            groups.append(FlopGroup(by, names[place], size, chance, *figures))
    effort.report(1.0)
    return FlopReport(
        players=tuple(table.texts),
        equity=mean(equities, list(range(len(flops))))[0],
        flops=flops,
        groups=tuple(groups),
        exact=True,
        dead=card_text(table.dead),
        notices=table.notices,
        notice_fields=fields_of(table.notices),
    )


def _shares(table: CardTable, seat: int, flops: FlopClasses) -> NDArray[np.float64]:
    """Return the share of a seat's live range that is strong, and that has a draw, on each flop."""
    weights = weights_of(table.hands)[seat]
    if not isinstance(table.hands[seat], tuple):
        weights *= ~members(holding(table.seen))
    live, strong, draws = flops.weigh(
        weights, [bool, _STRONG.intersection, frozenset(REAL_DRAWS).intersection]
    )
    return np.array([strong / live, draws / live])
