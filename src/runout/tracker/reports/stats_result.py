"""What `stats` returns, and how the terminal and the notebook show it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from runout.display import Block, Cell, Heading, Heat, Line, Mark, Note, Result, Table, counted, percent
from runout.tracker.formatting import Money, game_suffix, signed_big_blinds, with_margin
from runout.tracker.reports.review_view import big_blinds_note, heroes_line
from runout.tracker.reports.tally import SURE_HANDS
from runout.tracker.reports.totals import SURE_OPPORTUNITIES, Frequency, Group, OpeningRange
from runout.tracker.sources.skipped import Skipped, skip_counts, skipped_view

_NAMES = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "raise_first_in": "Raise first in",
    "limp": "Limp",
    "cold_call": "Cold call",
    "three_bet": "3-bet",
    "fold_to_three_bet": "Fold to 3-bet",
    "squeeze": "Squeeze",
    "four_bet": "4-bet",
    "fold_to_four_bet": "Fold to 4-bet",
    "steal": "Steal",
    "fold_to_steal": "Fold to steal",
    "saw_flop": "Saw flop",
    "c_bet": "C-bet",
    "fold_to_c_bet": "Fold to c-bet",
    "lead": "Lead",
    "check_raise": "Check-raise",
    "turn_bet": "Turn bet",
    "fold_to_turn_bet": "Fold to turn bet",
    "river_bet": "River bet",
    "fold_to_river_bet": "Fold to river bet",
    "went_to_showdown": "Went to showdown",
    "won_at_showdown": "Won at showdown",
    "won_when_saw_flop": "Won when saw flop",
    "aggression": "Aggression",
}
_COLUMNS = {"vpip": "VPIP", "pfr": "PFR", "three_bet": "3-bet", "c_bet": "C-bet"}
_OPPONENTS_LISTED = 30
_BY_THE_CLOCK = ("day", "sitting", "tournament")
_LATEST_LISTED = 50


@dataclass(frozen=True, slots=True, repr=False)
class StatsResult(Result):
    """The hero's figures. Currencies are never added together, so each has its own groups."""

    by: str | None
    game: str  # the one that all these figures are of
    games: tuple[str, ...]  # all that there are hands of, before any filter
    groups: tuple[Group, ...]  # with nothing to group by, the totals
    totals: tuple[Group, ...]  # one for each currency, most hands first
    opening_ranges: tuple[OpeningRange, ...]  # in each currency, when grouped by position
    currencies: tuple[str, ...]  # those of the totals, and then any with no hero
    heroes: tuple[str, ...]
    hand_count: int  # that pass the filters, with a hero or not
    stored: int  # hands taken from the database, before any filter
    unstored: int  # and from files alone
    duplicates: int
    skipped: tuple[Skipped, ...]
    unread_files: int  # how many of those are whole files, and not hands
    notices: tuple[str, ...]

    def _tables(self) -> dict[str, Iterable[object]]:
        return {name: getattr(self, name) for name in ("groups", "totals", "opening_ranges", "skipped")}

    def _view(self) -> list[Block]:
        everything = self.stored + self.unstored
        counts = counted(everything, "hand")
        if self.hand_count < everything:
            counts = f"{self.hand_count:,} of {counts}"
        if self.skipped:
            counts += f", {skip_counts(self.skipped)}"
        view: list[Block] = [Heading(counts + game_suffix(self.game)), *heroes_line(self.heroes)]
        if everything and not self.hand_count:
            view.append(Note("No hand passes these filters. Leave one out to count more."))
        for total in self.totals:
            groups = [group for group in self.groups if group.currency == total.currency]
            view += _whole(total) if self.by is None else _grouped(self.by, groups, total)
            view += _opens([opens for opens in self.opening_ranges if opens.currency == total.currency])
        if self.opening_ranges:
            view.append(Heading("Notes"))
        view += big_blinds_note(self.totals)
        if self.totals:
            margin = "" if self.by in _BY_THE_CLOCK else "± is the margin of error at 95% confidence. "
            view.append(Note(f"{margin}Adjusted: all-ins paid at their equity."))
        if any(group.small_sample or group.few_opportunities for group in self.groups):
            few = f"under {SURE_HANDS:,} hands or {SURE_OPPORTUNITIES} opportunities"
            view.append(Note(f"* marks a small sample, {few}: it may be only noise."))
        return view + list(skipped_view(self.skipped))


def _whole(total: Group) -> Iterator[Block]:
    yield Heading(f"{counted(total.hands, 'hand')} in {total.currency}")
    results: list[list[Cell]] = [
        ["Net", total.headline("net"), _win_rate(total, total.win_rate, total.margin)],
        [
            "Adjusted",
            total.headline("adjusted_net"),
            _win_rate(total, total.adjusted_win_rate, total.adjusted_margin),
        ],
        ["At showdown", total.headline("showdown_net"), ""],
        ["Without showdown", total.headline("non_showdown_net"), ""],
    ]
    if total.rake_paid or not total.in_big_blinds:
        results.append(["Rake paid", Money(total.currency)(total.rake_paid), ""])
    if total.hours:
        results.append([f"Per hour, over {_hours(total)}", _hourly_rate(total), ""])
    unit = "Big blinds" if total.in_big_blinds else total.currency
    yield Table(("Result", unit, "bb/100"), results, "lrr")
    if (measured := total.bankroll) and not total.small_sample:
        flags = f"--win-rate {measured.win_rate:.1f} --sd {measured.sd:.0f} --measured-hands {measured.hands}"
        yield Note(f"For the bankroll that this needs: runout bankroll {flags}")
    rows: list[list[Cell]] = []
    for statistic, name in _NAMES.items():
        counts = getattr(total, statistic)
        rows.append([name, _frequency(total, statistic, 1), f"{counts.made:,}", f"{counts.opportunities:,}"])
    yield Table(("Statistic", "Rate", "Made", "Of"), rows, "lrrr")


def _grouped(by: str, groups: list[Group], total: Group) -> Iterator[Block]:
    title = by.replace("_", " ")
    yield Heading(f"By {title}, in {total.currency}")
    if by in _BY_THE_CLOCK:
        yield from _with_hours(title, groups, total)
        return
    shown = groups[:_OPPONENTS_LISTED] if by == "opponent" else groups
    if by == "hand" and groups:
        yield from _grid(groups)
        ranked = sorted(groups, key=lambda group: group.net_bb if total.in_big_blinds else group.net)
        shown = ranked if len(ranked) <= 10 else [*ranked[:5], *ranked[-5:]]
    rows: list[list[Cell]] = [
        [
            group.name,
            f"{group.hands:,}",
            group.headline("net"),
            _win_rate(group, group.win_rate, group.margin),
            group.headline("adjusted_net"),
            *(_frequency(group, statistic, 0) for statistic in _COLUMNS),
        ]
        for group in [*shown, total]
    ]
    yield Table(
        (title.capitalize(), "Hands", "Net", "bb/100", "Adjusted", *_COLUMNS.values()), rows, "l" + "r" * 8
    )
    if len(shown) < len(groups):
        which = "five worst and five best" if by == "hand" else f"{len(shown)} met most often"
        yield Note(f"These are the {which}; --json lists all {len(groups):,}.")
    if by == "opponent":
        yield Note(
            "Your own figures, in the hands that each was dealt in to. For theirs, name them as the hero."
        )
    if by == "depth":
        yield Note("Depth is the effective stack as the hand began, in big blinds.")
    if by == "position":
        yield Note(
            "The blinds lose money for every player: folding each hand costs 50 bb/100 in SB, 100 in BB."
        )


def _with_hours(title: str, groups: list[Group], total: Group) -> Iterator[Block]:
    rows: list[list[Cell]] = [
        [
            group.name,
            f"{group.hands:,}",
            _hours(group),
            group.headline("net"),
            _hourly_rate(group),
            group.headline("adjusted_net"),
            _frequency(group, "vpip", 0),
            _frequency(group, "pfr", 0),
        ]
        for group in [*groups[-_LATEST_LISTED:], total]
    ]
    columns = (title.capitalize(), "Hands", "Time", "Net", "Per hour", "Adjusted", "VPIP", "PFR")
    yield Table(columns, rows, "l" + "r" * 7)
    if len(groups) > _LATEST_LISTED:
        yield Note(
            f"These are the latest {_LATEST_LISTED}, up to any --until; --json lists all {len(groups):,}."
        )


def _hours(group: Group) -> str:
    if group.hours is None:
        return "-"
    hours, minutes = divmod(round(60 * group.hours), 60)
    return f"{hours:,}h {minutes:02}m"


def _hourly_rate(group: Group) -> Cell:
    if group.hourly_rate is None or group.hourly_rate_bb is None:
        return Mark("-", "quiet")
    if group.in_big_blinds:
        return signed_big_blinds(group.hourly_rate_bb)
    return Money(group.currency).signed(Decimal(f"{group.hourly_rate:.2f}"))


def _grid(groups: list[Group]) -> Iterator[Block]:
    from runout.ranges.grid import CLASSES, grid_table

    rates = {group.name: group.win_rate / 100 for group in groups}

    def cell(place: int) -> Cell | None:
        if (rate := rates.get(CLASSES[place])) is None:
            return None
        sign = "+" if rate > 0 else "-" if rate < 0 else ""
        return Heat(f"{CLASSES[place]}{sign}".ljust(4), 0.5 + rate / 4)

    yield grid_table(cell)
    yield Note("+ has won and - has lost, in big blinds. One starting hand is nearly always a small sample.")


def _opens(ranges: Sequence[OpeningRange]) -> Iterator[Block]:
    if ranges:
        yield Heading(f"What you raise when it is folded to you, in {ranges[0].currency}")
    for opens in ranges:
        unseen = f", {opens.unseen} of 169 hands not yet dealt" if opens.unseen else ""
        yield Line(
            [
                Mark(opens.position),
                f" {opens.made:,} of {opens.opportunities:,}{'*' if opens.small_sample else ''}{unseen}: ",
                opens.text or "nothing",
            ]
        )


def _win_rate(group: Group, rate: float, margin: float | None) -> Cell:
    return Mark(f"{with_margin(rate, margin)}*", "quiet") if group.small_sample else with_margin(rate, margin)


def _frequency(group: Group, statistic: str, digits: int) -> Cell:
    counts: Frequency = getattr(group, statistic)
    if counts.rate is None:
        return Mark("-", "quiet")
    text = percent(counts.rate, digits)
    return Mark(f"{text}*", "quiet") if statistic in group.few_opportunities else text
