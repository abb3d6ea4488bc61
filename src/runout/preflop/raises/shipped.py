"""The tables that come solved, which tools/preflop_tables.py writes."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from runout.betting.action import Action, Verb
from runout.betting.rake import Rake
from runout.display import Block, Note, Record, Result, Table
from runout.engine.preflop import CLASS_COUNT
from runout.engine.push_fold import Singles
from runout.preflop.raises.game import Line, PreflopGame
from runout.preflop.raises.solved import SolvedTable
from runout.preflop.raises.solving import Arrival, Branch, Choices, Summary
from runout.preflop.raises.wording import table_title
from runout.tournament.field import Field
from runout.tournament.posts import Blinds
from runout.tournament.table import TournamentTable

FOLDER = Path(__file__).with_name("tables")
USUAL_RAKE = Rake(0.05, 1.0)
ITERATIONS = 360  # nobody waits for these tables, so they are solved for longer than others

_PARTS = 100  # a strategy is stored in whole percents, and an EV in hundredths of a big blind
_COARSE_FROM, _COARSE_STEP = 500, 5  # larger EVs are rounded further, which packs better


def _cash(seats: int) -> PreflopGame:
    return PreflopGame(TournamentTable(Field((100.0,) * seats)), rake=USUAL_RAKE)


def _tournament(depth: float) -> PreflopGame:
    return PreflopGame(TournamentTable(Field((depth,) * 8), Blinds(big_blind_ante=1.0)))


SHIPPED = {
    "6max-100": _cash(6),
    "9max-100": _cash(9),
    "heads-up-100": PreflopGame(TournamentTable(Field((100.0, 100.0)))),
    **{f"8max-{depth}": _tournament(float(depth)) for depth in (15, 20, 30, 50)},
}


@cache
def shipped_table(name: str) -> SolvedTable:
    """Return a table of `SHIPPED`."""
    with np.load(FOLDER / f"{name}.npz") as file:
        summary, index = json.loads(file["index"].tobytes())
        ev = file["ev_high"].astype(np.int16) << 8 | file["ev_low"]
        branches = _StoredBranches(index, file["strategy"], ev)
    ev, gains, iterations, nodes = summary
    return SolvedTable(SHIPPED[name], Summary(tuple(ev), tuple(gains), iterations, nodes), branches, name)


class _StoredBranches(Mapping[Line, Branch]):
    """Unpacks a branch when it is first asked for."""

    def __init__(
        self, index: dict[str, tuple[int, bool, dict[str, str]]], strategy: np.ndarray, ev: np.ndarray
    ) -> None:
        self._index, self._strategy, self._ev = index, strategy, ev
        self._unpacked: dict[Line, Branch] = {}

    def __len__(self) -> int:
        return len(self._index)

    def __iter__(self) -> Iterator[Line]:
        return map(_actions, self._index)

    def __getitem__(self, root: Line) -> Branch:
        if root not in self._unpacked:
            row, has_arrival, listed = self._index[_text(root)]
            arrival = Arrival(*(each[0] for each in self._rows(row, 1))) if has_arrival else None
            decisions, row = {}, row + has_arrival
            for line, actions in zip(map(_actions, listed), map(_actions, listed.values()), strict=True):
                decisions[root + line] = Choices(actions, *self._rows(row, len(actions)))
                row += len(actions)
            self._unpacked[root] = Branch(decisions, arrival)
        return self._unpacked[root]

    def _rows(self, first: int, count: int) -> tuple[Singles, Singles]:
        strategy, ev = (
            each[first : first + count] / np.float32(_PARTS) for each in (self._strategy, self._ev)
        )
        return strategy, ev


def write_table(path: Path, summary: Summary, branches: Mapping[Line, Branch]) -> None:
    """Write what `shipped_table` reads."""
    index = {}
    strategies: list[Singles] = []
    evs: list[Singles] = []
    for root, (decisions, arrival) in branches.items():
        listed = {_text(line[len(root) :]): _text(choices.actions) for line, choices in decisions.items()}
        index[_text(root)] = len(evs), arrival is not None, listed
        if arrival:
            strategies.append(arrival.strategy)
            evs.append(arrival.ev)
        for choices in decisions.values():
            strategies += list(choices.strategy)
            evs += list(choices.ev)
    parts = np.array(evs, float).reshape(-1, CLASS_COUNT) * _PARTS
    steps = np.where(
        (abs(parts) < _COARSE_FROM) | (np.ptp(parts, axis=1, keepdims=True) < 1), 1, _COARSE_STEP
    )
    whole = ((parts / steps).round() * steps).astype(np.int16)
    np.savez_compressed(
        path,
        index=np.frombuffer(json.dumps([summary, index]).encode(), np.uint8),
        strategy=(np.array(strategies) * _PARTS).round().astype(np.uint8),
        ev_high=(whole >> 8).astype(np.int8),
        ev_low=(whole & 255).astype(np.uint8),
    )


def _text(actions: Line) -> str:
    return " ".join(repr(action.to) if action.is_aggressive else action.verb for action in actions)


@cache
def _action(word: str) -> Action:
    return Action(Verb(word)) if word.isalpha() else Action(Verb.RAISE, float(word))


def _actions(text: str) -> Line:
    return tuple(map(_action, text.split()))


@dataclass(frozen=True, slots=True)
class PreflopTable(Record):
    """A table that comes solved. Amounts are in big blinds."""

    name: str
    title: str
    stacks: tuple[float, ...]
    blinds: tuple[float, float]
    ante: float
    big_blind_ante: float
    rake: float
    rake_cap: float | None


@dataclass(frozen=True, slots=True, repr=False)
class PreflopTables(Result):
    """Every table that comes solved."""

    tables: tuple[PreflopTable, ...]

    def _view(self) -> list[Block]:
        return [
            Table(("Name", "Table"), [[each.name, each.title] for each in self.tables], "ll"),
            Note("These answer at once. Any other table is solved when it is asked for."),
        ]


def preflop_tables() -> PreflopTables:
    """List the tables that `solve_preflop` answers at once.

    >>> preflop_tables().tables[0].name
    '6max-100'
    """
    tables = []
    for name, game in SHIPPED.items():
        (small, big, ante, big_blind_ante), (rake, cap) = game.table.blinds, game.rake
        title, most = table_title(game), cap if rake else None
        tables.append(PreflopTable(name, title, game.stacks, (small, big), ante, big_blind_ante, rake, most))
    return PreflopTables(tuple(tables))
