"""What `push_fold` returns."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from runout.display import Block, Cell, Heading, Heat, Line, Mark, Note, Result, Table, percent
from runout.display.frames import columns_of, without
from runout.display.working import chips
from runout.ranges import Range
from runout.ranges.grid import CLASSES, tile_table


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class PushFoldDecision(Result):
    """One seat's choice, when the seats in `against` are all in and the others before it have folded."""

    seat: int
    against: tuple[int, ...]
    name: str  # such as "BB vs CO and SB"
    range: str  # the hands that go all in; "" if none does
    share: float  # of all 1,326 combos
    chance: float  # how often the decision comes up
    locked: bool
    frequencies: Mapping[str, float]  # how often each class in the range goes all in
    evs: Mapping[str, float]  # of going all in against folding, with each class that can be dealt here
    toss_up: float  # a hand's EV that is nearer to 0 than this is within the model's error
    no_verdict: str | None  # why the range is right for the solved game, but no advice at a real table
    unsure: tuple[str, ...]  # classes that change sides if the stacks at other tables are uneven

    def _tables(self) -> dict[str, Iterable[object]]:
        return {"hands": self._hands()}

    def _hands(self) -> list[dict[str, object]]:
        return [
            {"hand": hand, "frequency": self.frequencies.get(hand, 0.0), "ev": ev}
            for hand, ev in self.evs.items()
        ]

    def _view(self) -> list[Block]:
        sizes = sorted(map(abs, self.evs.values()))
        typical = sizes[len(sizes) // 2] or 1.0
        digits = min(max(1 - math.floor(math.log10(typical)), 0), 5)
        figures = {name: f"{ev:+.{digits}f}" for name, ev in self.evs.items()}
        width = max(4, *map(len, figures.values()))

        def tile(name: str) -> tuple[Cell, Cell]:
            if name not in self.evs:
                return name.rjust(width), "-".rjust(width)
            label = name
            if name in self.unsure:
                label = f"?{name}"
            elif name in self.frequencies:
                label = f"*{name}"
            level = (1 + math.tanh(self.evs[name] / typical)) / 2
            return Heat(label.rjust(width), level), Heat(figures[name].rjust(width), level)

        key = "Each hand's EV against folding; * marks the range"
        if self.unsure:
            key += "; ? marks a hand with no verdict, since it depends on the stacks at other tables"
        if len(self.evs) < len(CLASSES):
            key += "; - marks a hand whose cards are all but certainly held by those all in"
        return [
            Heading(f"{self.name}: {percent(self.share, 1)} of hands{' (locked)' if self.locked else ''}"),
            *([Line(Mark(f"No verdict: {self.no_verdict}."))] if self.no_verdict else []),
            Line(self.range or "No hand"),
            tile_table(tile),
            Note(f"{key}. An EV within {self.toss_up:.2g} of 0 is a toss-up."),
        ]

    def _label(self) -> str:
        label = self.name.removesuffix(" first in")
        if self.locked:
            return f"{label} (locked)"
        return f"{label} (no verdict)" if self.no_verdict else label


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class PushFoldResult(Result):
    """A solved table. Worth is in `unit`; seats run from the first to act to the big blind."""

    stacks: tuple[float, ...]
    positions: tuple[str, ...]
    blinds: tuple[float, float]
    ante: float
    big_blind_ante: float
    payouts: tuple[float, ...]
    bounties: tuple[float, ...]
    unit: str  # "chips" or "prize money"
    big_blind_worth: float
    all_in_by_posting: tuple[int, ...]
    ev: tuple[float, ...]  # each seat's worth after the hand
    bounties_won: tuple[float, ...]  # the part of it that is bounties, won in this hand or later
    best_response_gains: tuple[float, ...]  # what each seat gains by changing its own play, locks included
    exploitability: float  # the most that any seat gains so, locks apart
    exploitability_mbb: float  # the same in thousandths of a big blind
    iterations: int
    decisions: tuple[PushFoldDecision, ...]
    conclusion: str
    assumptions: str
    notices: tuple[str, ...]

    def _tables(self) -> dict[str, Iterable[object]]:
        seats = zip(self.positions, self.stacks, self.ev, strict=True)
        return {
            "decisions": [without(each, "frequencies", "evs") for each in self.decisions],
            "hands": ({"decision": each.name} | row for each in self.decisions for row in each._hands()),
            "seats": [{"position": name, "stack": stack, "ev": ev} for name, stack, ev in seats],
        }

    def _columns(self, table: str) -> Iterable[str]:
        return ("decision", "hand", "frequency", "ev") if table == "hands" else columns_of(PushFoldDecision)

    def _view(self) -> list[Block]:
        level = f"blinds {chips(self.blinds[0])}/{chips(self.blinds[1])}"
        if self.ante:
            level += f", ante {chips(self.ante)}"
        if self.big_blind_ante:
            level += f", big-blind ante {chips(self.big_blind_ante)}"
        view: list[Block] = [
            Heading(f"Push or fold for {len(self.stacks)}, {level}, in {self.unit}"),
            self._seats(),
        ]
        ending: list[Block] = [Line(Mark(self.conclusion)), Note(self.assumptions)]
        if len(self.decisions) == 1:
            return [*view, *self.decisions[0]._view(), *ending]
        most_against = 2 if len(self.stacks) <= 3 else 1
        shown = [each for each in self.decisions if len(each.against) <= most_against]
        for title, facing_all_in in ("First in", False), ("Calls", True):
            rows: list[list[Cell]] = [
                [each._label(), Mark(percent(each.share, 1)), each.range or "no hand"]
                for each in shown
                if bool(each.against) == facing_all_in
            ]
            if rows:
                view.append(Table((title, "Share", "Range"), rows, "lrl"))
        view += _caveats([each for each in shown if not each.locked])
        if len(shown) < len(self.decisions):
            view.append(Note("For calls of two all-ins, and each hand's EV, pick one decision by seat."))
        return [*view, *ending]

    def _seats(self) -> Table:
        digits = min(max(2 - math.floor(math.log10(self.big_blind_worth)), 0), 8)
        knockout = any(self.bounties)
        rows: list[list[Cell]] = [
            [
                name,
                chips(self.stacks[seat]),
                chips(self.stacks[seat] / self.blinds[1]),
                Mark(f"{self.ev[seat]:,.{digits}f}"),
                f"{self.bounties_won[seat]:,.{digits}f}" if knockout else "",
                "all in from posting" if seat in self.all_in_by_posting else "",
            ]
            for seat, name in enumerate(self.positions)
        ]
        return Table(
            ("Seat", "Stack", "In bb", "Worth after", "Of it, bounties" if knockout else "", ""),
            rows,
            "lrrrrl",
        )


def _caveats(decisions: Sequence[PushFoldDecision]) -> Iterator[Block]:
    by_reason: dict[str, list[str]] = {}
    for each in decisions:
        if each.no_verdict:
            by_reason.setdefault(each.no_verdict, []).append(each.name)
    for reason, names in by_reason.items():
        yield Line(f"No verdict on {', '.join(names)}: {reason}.")
    unsure: list[list[Cell]] = [
        [each.name, Range(",".join(each.unsure)).text]
        for each in decisions
        if each.unsure and not each.no_verdict
    ]
    if unsure:
        yield Table(("No verdict", "These hands depend on the stacks at other tables"), unsure, "ll")
