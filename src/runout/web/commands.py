"""The commands that the API offers, and how a request's arguments reach each function."""

from __future__ import annotations

import inspect
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import runout
from runout.engine import read_effort
from runout.engine.effort import usable_cores
from runout.errors import InputError, quote
from runout.ranges.report import range_report
from runout.tracker.results import ReviewResult
from runout.web import limits, uploads
from runout.web.body import write_json

# Arguments that only a program on this computer may give.
_WITHHELD = frozenset({"progress", "cancel", "scheduler"})


@dataclass(frozen=True)
class Command:
    """`POST /api/<name>`, and the function that answers it."""

    name: str
    function: Callable[..., Any]
    body_bytes: int = limits.BODY_BYTES
    seconds: float = limits.SECONDS
    bulky: bool = False  # can take much memory, or cannot stop midway, so it has lanes of its own
    writes: type | None = None  # the result's type, if the function writes the JSON itself

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        """The arguments that a request may give."""
        return {name: value for name, value in self.signature.parameters.items() if name not in _WITHHELD}

    @cached_property
    def required(self) -> list[str]:
        return [name for name, value in self.parameters.items() if value.default is value.empty]

    def answer(self, arguments: dict[str, Any], cancel: threading.Event) -> list[bytes]:
        """Return the result's JSON, in pieces. Only names are checked here: the library reads the values."""
        for name in arguments:
            if name not in self.parameters:
                known = ", ".join(self.parameters)
                raise InputError(f"{self.name} has no argument {quote(name)}; it takes {known}", name)
        for name in self.required:
            if name not in arguments:
                raise InputError(f"{self.name} needs the argument {quote(name)}", name)
        if "threads" in self.parameters:
            arguments = {**arguments, "threads": _threads(arguments.get("threads"))}
        if "cancel" in self.signature.parameters:
            arguments = {**arguments, "cancel": cancel}
        result = self.function(**arguments)
        return list(result) if self.writes else [write_json(result.to_dict())]


def _threads(asked: object) -> int:
    threads = read_effort(threads=asked).threads or min(usable_cores(), limits.THREADS)
    if threads > limits.THREADS:
        raise InputError(f"threads: a request may use at most {limits.THREADS}", "threads")
    return threads


COMMANDS = (
    Command("equity", runout.equity),
    Command("outs", runout.outs),
    Command("next-card", runout.next_card),
    Command("rank", runout.rank),
    Command("range", range_report),
    Command("heat-map", runout.heat_map),
    Command("hits", runout.hits),
    Command("flops", runout.flops, bulky=True),
    Command("pot-odds", runout.pot_odds),
    Command("fold-equity", runout.fold_equity),
    Command("spot", runout.spot),
    Command("all-in", runout.all_in),
    Command("icm", runout.icm, bulky=True),
    Command("icm-call", runout.icm_call, bulky=True),
    Command("bankroll", runout.bankroll),
    Command("batch", uploads.batch, seconds=limits.UPLOAD_SECONDS),
    Command(
        "review", uploads.review, limits.UPLOAD_BYTES, limits.UPLOAD_SECONDS, bulky=True, writes=ReviewResult
    ),
)
