"""The file that holds a solution. docs/formats.md describes it."""

from __future__ import annotations

import json
import math
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from typing import IO, Any

from runout.betting.rake import read_rake
from runout.cards import card_text, read_board
from runout.engine import Effort
from runout.engine.effort import read_choice
from runout.errors import InputError, quote
from runout.ranges import Range
from runout.reading.amounts import LARGEST, Reader
from runout.reading.switches import read_switch
from runout.sheets.files import FilePath, whole_file
from runout.solver.locks import RULES, Lock
from runout.solver.methods import start_solving
from runout.solver.problem import UNNAMED, Problem, live_ranges
from runout.solver.sizes import ALL_IN, Listed, Size, Sizes, SizeTable, Unit
from runout.solver.solving import Measurement, Settings, Solving, read_accuracy
from runout.solver.spot import checked_spot, read_depth, read_names, spot_of

FORMAT, VERSION = "runout solution", 2

_HEAD, _STRATEGIES = "solution.json", "strategies"
_TABLES = ("bets", "raises", "reraises", "leads")
_LARGEST_HEAD = 8_000_000
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    ValueError,
    TypeError,
    ArithmeticError,
    RuntimeError,
)


def save(solving: Solving, path: FilePath) -> None:
    """Write the file whole, or leave `path` as it was."""
    with whole_file(_checked(path)) as file:
        write(solving, file)


def load(path: FilePath, limit: int) -> Solving:
    """Read a file, unless its solve would take more than `limit` bytes."""
    name = os.fspath(_checked(path))
    with ExitStack() as stack:
        with _blaming(quote(name, 200)):
            file = stack.enter_context(open(os.path.expanduser(path), "rb"))
        return read(file, name, limit)


def write(solving: Solving, file: IO[bytes]) -> None:
    """Write a solve as it stands to an open file."""
    problem, sizes = solving.problem, solving.problem.sizes
    head = {
        "format": FORMAT,
        "version": VERSION,
        "method": "exact" if solving.exact else "quick",
        "ranges": [held.array.tolist() for held in problem.ranges],
        "names": problem.names,
        "board": card_text(problem.board),
        "pot": problem.pot,
        "stack": problem.stack,
        **sizes._asdict(),
        "rake": problem.rake.rate,
        "rake_cap": problem.rake.cap if math.isfinite(problem.rake.cap) else None,
        "locks": [lock._asdict() | {"hands": lock.hands.array.tolist()} for lock in problem.locks],
        "accuracy": solving.settings.accuracy,
        **solving.measure(Effort())._asdict(),
        "finished": solving.is_finished(Effort()),
        "spot": solving.spot or spot_of(problem),
    }
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_HEAD, json.dumps(head, allow_nan=False))
        with archive.open(_STRATEGIES, "w", force_zip64=True) as strategies:
            solving.write(strategies)


def read(
    file: IO[bytes],
    name: str,
    limit: int,
    room: Callable[[int], AbstractContextManager[object]] = nullcontext,
) -> Solving:
    """Read an open file, which messages call `name`. Its solve is over, and has the `spot` that was typed.

    `room` is told the bytes that the strategies take, before they are read.
    """
    name = quote(name, 200)
    with _blaming(name):
        archive = zipfile.ZipFile(file)
    with archive:
        with _blaming(name), archive.open(_HEAD) as part:
            head = json.loads(part.read(_LARGEST_HEAD))
            newer = head["format"] == FORMAT and head["version"] > VERSION
        if newer:
            raise InputError(
                f"{name} was saved by a newer runout, in format {quote(head['version'])}; upgrade to open it",
                "path",
            )
        with _blaming(name):
            if head["format"] != FORMAT or head["version"] not in (1, VERSION):
                raise ValueError(head["format"])
            head = _from_version_1(head) if head["version"] == 1 else head
            problem, measured = _read_problem(head), _read_measurement(head)
            method = read_choice(head["method"], "method", ("exact", "quick"))
            settings = Settings(method, read_accuracy(Reader(), head["accuracy"]), limit)
            spot = checked_spot(head["spot"]) if head["spot"] else spot_of(problem)
            finished = read_switch(head["finished"], "finished")
            if problem.tree.whole:
                _check_locks(problem)
        try:
            solving = start_solving(problem, settings)
        except InputError:
            raise InputError(
                f"{name} is too large to open within the memory limit; raise the limit", "path"
            ) from None
        with room(solving.bytes_needed), _blaming(name), archive.open(_STRATEGIES) as part:
            if solving.exact != (method == "exact") or solving.exact == (measured.exploitability is None):
                raise ValueError(method)
            solving.restore(part, measured, finished=finished)
    solving.spot = spot
    return solving


def _checked(path: FilePath) -> FilePath:
    if not isinstance(path, str | os.PathLike) or not os.fspath(path) or "\0" in os.fspath(path):
        raise InputError(f"path: name a file, not {quote(path)}", "path")
    return path


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, *_DAMAGE) as error:
        if isinstance(error, OSError) and error.filename:
            raise InputError(f"cannot read {name}: {error.strerror}", "path") from None
        raise InputError(f"{name} is damaged, or is not a solution that runout saved", "path") from None


def _number(value: Any, least: float = 0.0) -> float:
    if not isinstance(value, int | float) or not least <= value < math.inf:
        raise ValueError(value)
    return float(value)


def _from_version_1(head: dict[str, Any]) -> dict[str, Any]:
    """Version 1 was always exact. Its bets were shares of the pot, its raises multiples, and null all-in."""

    def with_units(key: str, unit: Unit) -> list[list[list[Size]]]:
        return [
            [[ALL_IN if size is None else Size(unit, size) for size in own] for own in street]
            for street in head[key]
        ]

    return head | {
        "method": "exact",
        "names": UNNAMED,
        "bets": with_units("bets", Unit.POT),
        "raises": with_units("raises", Unit.TIMES),
        "reraises": SizeTable(),
        "leads": SizeTable(),
        "all_in_threshold": None,
        "aggressor": None,
        "locks": [lock | {"bluffs": 0, "value": 0} for lock in head["locks"]],
        "finished": head["exploitability"] <= head["accuracy"],
        "spot": None,
    }


def _read_sizes(head: dict[str, Any]) -> Sizes:
    def listed(own: Any) -> Listed:
        return None if own is None else tuple(Size(Unit(unit), _number(number)) for unit, number in own)

    def table(key: str) -> SizeTable:
        flop, turn, river = ((listed(oop), listed(ip)) for oop, ip in head[key])
        return SizeTable(flop, turn, river)

    read = Reader()
    bets, raises, reraises, leads = map(table, _TABLES)
    most, threshold, aggressor = head["most_raises"], head["all_in_threshold"], head["aggressor"]
    return Sizes(
        bets,
        raises,
        read_switch(head["all_in"], "all_in"),
        None if most is None else read.whole(most, "most_raises", 0),
        reraises,
        leads,
        None if threshold is None else read.chance(threshold, "all_in_threshold"),
        None if aggressor is None else read.whole(aggressor, "aggressor", 0, 1),
    )


def _read_problem(head: dict[str, Any]) -> Problem:
    read, (board, _) = Reader(), read_board(head["board"])
    if not board:
        raise ValueError("no board")
    pot = read.amount(head["pot"], "pot", positive=True)
    locks = tuple(
        Lock(
            str(lock["text"]),
            lock["node"],
            tuple(lock["dealt"]),
            read_choice(lock["rule"], "rule", RULES),
            tuple(lock["actions"]),
            Range.from_array(lock["hands"]),
            read.chance(lock["bluffs"], "bluffs"),
            read.chance(lock["value"], "value"),
        )
        for lock in head["locks"]
    )
    return Problem(
        live_ranges([Range.from_array(weights) for weights in head["ranges"]], board),
        board,
        pot,
        read_depth(read, head["stack"], pot),
        _read_sizes(head),
        read_rake(read, head["rake"], head["rake_cap"]),
        locks,
        read_names(head["names"]),
    )


def _check_locks(problem: Problem) -> None:
    for lock in problem.locks:
        node, board = problem.tree.node(lock.node), problem.board + lock.dealt
        if not node.acts or len({*board} & {*range(52)}) != node.street.board_size:
            raise ValueError(lock.text)
    problem.boards  # noqa: B018 (joins the locks, which may contradict each other)


def _read_measurement(head: dict[str, Any]) -> Measurement:
    first, second = (_number(ev, -LARGEST) for ev in head["ev"])
    exploitability = None if head["exploitability"] is None else _number(head["exploitability"])
    return Measurement(Reader().whole(head["iterations"], "iterations", 0), exploitability, (first, second))
