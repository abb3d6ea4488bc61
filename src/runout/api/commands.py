"""Every question, listed once: the command line, the server and the browser build all read this list."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from runout.errors import InputError, quote

if TYPE_CHECKING:
    from runout.engine.effort import Cancel, Progress

MOST_THREADS = 16
BODY_BYTES = 2_000_000
# Arguments that only a program on this computer may give.
_WITHHELD = frozenset({"progress", "cancel", "locked", "scheduler", "watch", "memory_limit"})
# Questions about cards that take no game.
HOLDEM_ONLY = frozenset(
    {"heat-map", "hits", "flops", "flop-report", "starter-ranges", "spot", "solve", "solve-flops"}
    | {"icm-call", "push-fold", "push-fold-chart", "preflop", "preflop-tables"}
)


def holdem_only(name: str) -> InputError:
    """Return the error for a game that was given to one of those questions."""
    return InputError(
        f"{name} is for Hold'em only, and takes no game; "
        "equity, outs, next-card, rank, all-in, range and batch play the other games",
        "game",
    )


@dataclass(frozen=True)
class Command:
    """A question in JSON, and the function that answers it. The function loads on first use."""

    name: str
    section: str | None  # its heading in `runout --help`; None if only the page asks it
    home: str = ""  # as "module:function", unless it is the public function of this name
    body_bytes: int = BODY_BYTES
    seconds: float = 30  # how long a server works on it
    bulky: bool = False  # can take much memory, or cannot stop midway
    background: bool = False  # goes on for minutes while a page is read, and must hold up no other
    writes: str = ""  # the result's type, if the function writes the JSON itself
    in_other_games: str = ""  # the result's type outside Hold'em on one board, as "module:class"
    keeps: str = ""  # what it holds between calls; in a browser, those that name the same share one worker
    needs: str = ""  # as "module:function": the bytes of the solves' memory that its arguments take
    stores: bool = False  # uses the user's data folder, which a browser keeps on the device

    @cached_property
    def function(self) -> Callable[..., Any]:
        function: Callable[..., Any] = resolve_name(self.home or f"runout:{self.name.replace('-', '_')}")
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

    def answer(
        self,
        request: object,
        cancel: Cancel | None = None,
        progress: Progress | None = None,
        locked: bool = False,
    ) -> dict[str, Any] | list[bytes]:
        """Return the result's fields or, if the function `writes`, its JSON in pieces.

        `request` is the parsed JSON. Only its names are checked here: the library reads the values.
        """
        if not isinstance(request, dict):
            raise InputError(f"the request must be a JSON object of arguments, not {quote(request)}")
        arguments = dict(request)
        if "game" in arguments and self.name in HOLDEM_ONLY:
            raise holdem_only(self.name)
        for name in arguments:
            if name not in self.parameters:
                known = ", ".join(self.parameters)
                raise InputError(f"{self.name} has no argument {quote(name)}; it takes {known}", name)
        for name in self.required:
            if name not in arguments:
                raise InputError(f"{self.name} needs the argument {quote(name)}", name)
        if "threads" in self.parameters:
            arguments["threads"] = _threads(arguments.get("threads"))
        for name, value in ("cancel", cancel), ("progress", progress), ("locked", locked):
            if name in self.signature.parameters:
                arguments[name] = value
        if not self.needs:
            return self._call(arguments)
        from runout.api.solve_memory import memory

        with memory.lending(resolve_name(self.needs)(arguments)):
            return self._call(arguments)

    def _call(self, arguments: dict[str, Any]) -> dict[str, Any] | list[bytes]:
        result = self.function(**arguments)
        answer: dict[str, Any] | list[bytes] = result if self.writes else result.to_dict()
        return answer


def _threads(asked: object) -> int:
    from runout.engine.effort import read_effort, usable_cores

    threads = read_effort(threads=asked).threads or min(usable_cores(), MOST_THREADS)
    if threads > MOST_THREADS:
        raise InputError(f"threads: a request may use at most {MOST_THREADS}", "threads")
    return threads


def _on_hands(name: str, function: str, section: str | None, *, stores: bool = True) -> Command:
    home = f"runout.api.{function}"
    return Command(name, section, home, _UPLOAD_BYTES, seconds=120, bulky=True, keeps="hands", stores=stores)


def _on_kept_solves(verb: str) -> Command:
    home = f"runout.api.kept_solves:solve_{verb}"
    return Command(f"solve-{verb}", None, home, seconds=120, keeps=SOLVES, stores=True)


# The web app's five sections, which `runout --help` lists in this order.
SECTIONS = _CALCULATE, _STUDY, _TOURNAMENT, _HANDS, _LEARN = (
    "Calculate",
    "Study",
    "Tournament",
    "My hands",
    "Learn",
)
SOLVES = "solves"
_UPLOAD_BYTES = 24_000_000  # room for 16 MB of files in Base64

COMMANDS = {
    command.name: command
    for command in (
        Command("equity", _CALCULATE, in_other_games="runout:GameEquityResult"),
        Command("pot-odds", _CALCULATE),
        Command("fold-equity", _CALCULATE),
        Command("my-outs", None, "runout.coach.my_outs:my_outs"),
        Command("outs", _CALCULATE, in_other_games="runout:GameOutsResult"),
        Command("draws", _CALCULATE),
        Command("next-card", _CALCULATE, in_other_games="runout:GameNextCardResult"),
        Command("rank", _CALCULATE, in_other_games="runout:GameHandRank"),
        Command("cards", None, "runout.showdown.card_list:list_cards"),
        Command(
            "deal",
            None,
            "runout.showdown.dealer:deal_blanks",
            in_other_games="runout.showdown.dealer:GameDealt",
        ),
        Command("range", _STUDY, "runout.ranges.report:range_report"),
        Command("heat-map", _STUDY),
        Command("hits", _STUDY),
        Command("flops", _STUDY, bulky=True),
        Command("flop-report", _STUDY, bulky=True),
        Command("starter-ranges", _STUDY),
        Command("spot", _CALCULATE),
        Command("all-in", _CALCULATE, in_other_games="runout:GameAllInResult"),
        Command("solve", _STUDY, seconds=120, keeps=SOLVES, needs="runout.api.solve_studies:solve_bytes"),
        Command("solve-estimate", None, "runout.api.solve_jobs:solve_estimate", keeps=SOLVES),
        Command("solve-step", None, "runout.api.solve_jobs:solve_step", keeps=SOLVES),
        Command("solve-node", None, "runout.api.solve_jobs:solve_node", keeps=SOLVES),
        Command("solve-mark", None, "runout.api.marks_again:solve_mark", seconds=120, keeps=SOLVES),
        Command("solve-save", None, "runout.api.solve_files:solve_save", seconds=120, keeps=SOLVES),
        Command("solve-open", None, "runout.api.solve_files:solve_open", _UPLOAD_BYTES, 120, keeps=SOLVES),
        _on_kept_solves("keep"),
        _on_kept_solves("fetch"),
        _on_kept_solves("list"),
        _on_kept_solves("forget"),
        Command("solve-compare", None, "runout.api.solve_studies:solve_compare", seconds=120, keeps=SOLVES),
        Command("solve-play", None, "runout.api.solve_studies:solve_play", seconds=120, keeps=SOLVES),
        Command(
            "solve-flops",
            _STUDY,
            seconds=120,
            keeps=SOLVES,
            needs="runout.api.solve_studies:solve_flops_bytes",
        ),
        Command("solve-one-flop", None, "runout.api.solve_studies:solve_one_flop", seconds=120, keeps=SOLVES),
        Command("solve-flops-report", None, "runout.api.solve_studies:solve_flops_report", keeps=SOLVES),
        Command("icm", _TOURNAMENT, bulky=True),
        Command("icm-call", _TOURNAMENT, bulky=True),
        Command("push-fold", _TOURNAMENT, bulky=True),
        Command("push-fold-chart", _TOURNAMENT),
        Command("preflop", _STUDY, "runout:solve_preflop", seconds=300, keeps="preflop"),
        Command("preflop-mark", None, "runout.api.marks_again:preflop_mark", seconds=300, keeps="preflop"),
        Command("preflop-tables", _STUDY),
        Command("push-fold-hand", None, "runout.api.hand_reports:push_fold_hand"),
        Command("solve-sizes", None, "runout.api.solve_sizes:list_sizes"),
        Command("solve-locks", None, "runout.api.solve_locks:fit_locks", keeps=SOLVES),
        Command("short-decisions", None, "runout.coach.short_decisions:short_decisions"),
        Command("street-so-far", None, "runout.coach.restating:street_so_far"),
        Command("all-in-bet", None, "runout.coach.restating:all_in_bet"),
        Command("short-seats", None, "runout.coach.restating:short_seats"),
        Command("drill", _LEARN, seconds=300, keeps="preflop"),
        _on_hands("practice", "hand_practice:practise_mistakes", _LEARN),
        _on_hands("import", "hand_store:import_hands", _HANDS),
        _on_hands("mark", "hand_marks:mark_hands", _HANDS),
        Command(
            "mark-more",
            None,
            "runout.api.hand_marks:mark_more",
            seconds=900,
            background=True,
            keeps="hands",
            stores=True,
        ),
        _on_hands("marked-hands", "hand_marks:marked_hands", None),
        _on_hands("mark-hand", "one_hand_marks:mark_hand", None),
        Command(
            "review",
            _HANDS,
            "runout.api.uploads:review",
            body_bytes=_UPLOAD_BYTES,
            seconds=120,
            bulky=True,
            writes="runout.tracker.reports.review_result:ReviewResult",
        ),
        _on_hands("stats", "hand_reports:stats", _HANDS),
        _on_hands("hands", "hand_reports:list_hands", _HANDS),
        _on_hands("hand", "hand_reports:show_hand", _HANDS),
        _on_hands("tournaments", "tournaments:tournaments", _HANDS),
        _on_hands("add-result", "tournaments:add_result", _HANDS),
        Command("bankroll", _HANDS),
        Command("tournament-bankroll", None, bulky=True),
        Command("enter", _HANDS, "runout:enter_hand"),
        _on_hands("kept-version", "entered_hands:kept_version", None),
        _on_hands("keep-hand", "entered_hands:keep_hand", None),
        _on_hands("export", "hand_store:export_hands", _HANDS),
        _on_hands("delete", "hand_store:delete_hands", _HANDS),
        _on_hands("restore", "hand_store:restore_hands", _HANDS),
        _on_hands("forget", "hand_store:forget_hands", _HANDS),
        _on_hands("kept-hands", "hand_store:kept_hands", None),
        _on_hands("chosen-hands", "hand_store:chosen_hands", None),
        _on_hands("hold-hands", "hand_store:hold_hands", None, stores=False),
        _on_hands("winnings", "hand_reports:winnings", None),
        Command("batch", _CALCULATE, "runout.batch.uploads:batch", seconds=120),
    )
}
