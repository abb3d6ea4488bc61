"""The flops that an unfinished study has solved, kept in the user's cache folder until it is finished."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress

import platformdirs

import runout
from runout.reading.amounts import Reader
from runout.solver.flops.study import FlopFigures, Plan

_MOST_KEPT = 50  # unfinished studies


class SolvedSoFar:
    """A line of JSON for each flop, in a file that is named after everything that the figures depend on."""

    def __init__(self, plan: Plan, read: Reader) -> None:
        study = plan.study
        matchup, settings = study.matchup, study.settings
        ranges = [held.array.tobytes() for held in matchup.ranges]
        betting = matchup.pot, matchup.stack, matchup.sizes, matchup.rake
        locks = [
            (lock.text, lock.node, lock.dealt, lock.rule, lock.actions, lock.hands.array.tobytes())
            for lock in study.on(plan.path[0].board).locks
        ]
        line = [step.name for step in plan.path]
        facts = runout.__version__, ranges, betting, locks, line, (settings.method, settings.accuracy)
        name = hashlib.sha256(repr(facts).encode()).hexdigest()[:32]
        self._path = platformdirs.user_cache_path("runout", appauthor=False) / "solve-flops" / f"{name}.jsonl"
        self._plan, self._read = plan, read

    def load(self) -> dict[str, FlopFigures]:
        solved = {}
        with suppress(OSError):
            for line in self._path.read_bytes().splitlines():
                with suppress(ValueError, KeyError, TypeError):  # a line that a crash cut short
                    written = json.loads(line)
                    solved[written["board"]] = self._plan.read_figures(written)
        return solved

    def add(self, board: str, figures: FlopFigures) -> None:
        try:
            if not self._path.exists():
                self._path.parent.mkdir(parents=True, exist_ok=True)
                others = sorted(self._path.parent.glob("*.jsonl"), key=lambda path: -path.stat().st_mtime)
                for old in others[_MOST_KEPT - 1 :]:
                    old.unlink(missing_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps({"board": board, **figures._asdict()}))
        except OSError as error:
            self._read.note(
                f"cannot write to {self._path.parent} ({error.strerror}), so this could not be resumed"
            )

    def forget(self, finished: set[str]) -> None:
        """Remove the file, unless it also holds flops of a longer list that is still unfinished."""
        if self.load().keys() <= finished:
            with suppress(OSError):
                self._path.unlink()
