"""The commands that the API offers, and how a request's arguments reach each function."""

from __future__ import annotations

import inspect
import json
import pkgutil
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from runout.errors import InputError, quote
from runout.web import limits

# Arguments that only a program on this computer may give.
_WITHHELD = frozenset({"progress", "cancel", "scheduler"})


@dataclass(frozen=True)
class Command:
    """`POST /api/<name>`, which calls the function at `home`."""

    name: str
    home: str
    body_bytes: int = limits.BODY_BYTES
    seconds: float = limits.SECONDS

    @cached_property
    def function(self) -> Callable[..., Any]:
        function: Callable[..., Any] = pkgutil.resolve_name(self.home)
        return function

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

    def answer(self, arguments: dict[str, Any], cancel: threading.Event) -> bytes:
        """Return the result as JSON. Only names are checked here: the library reads the values."""
        for name in arguments:
            if name not in self.parameters:
                known = ", ".join(self.parameters)
                raise InputError(f"{self.name} has no argument {quote(name)}; it takes {known}", name)
        for name in self.required:
            if name not in arguments:
                raise InputError(f"{self.name} needs the argument {quote(name)}", name)
        _check_threads(arguments.get("threads"))
        if "cancel" in self.signature.parameters:
            arguments = {**arguments, "cancel": cancel}
        result = self.function(**arguments).to_dict()
        return json.dumps(result, separators=(",", ":"), allow_nan=False).encode()


def _check_threads(threads: object) -> None:
    if threads is None:
        return
    from runout.engine import read_effort

    if read_effort("auto", 0.0002, None, threads, None, None).threads > limits.THREADS:
        raise InputError(f"threads: a request may use at most {limits.THREADS}", "threads")


COMMANDS = (
    *(
        Command(name, f"runout:{name.replace('-', '_')}")
        for name in (
            *("equity", "outs", "next-card", "rank", "heat-map", "hits", "flops"),
            *("pot-odds", "fold-equity", "spot", "all-in", "icm", "icm-call", "bankroll"),
        )
    ),
    Command("range", "runout.ranges.report:range_report"),
)
