"""The engines that are timed. Each answers a spot, text in and equities out, on one thread."""

from __future__ import annotations

import re
import shlex
import subprocess
import time
from pathlib import Path
from typing import NamedTuple, Protocol

import runout
from benchmarks.spots import KNOWN_HAND, Spot
from runout.cards import CARD_NAMES


class Timed(NamedTuple):
    """An answer. Unless `same_spot`, the engine was asked an easier question than the spot's."""

    seconds: float
    equities: list[float]
    same_spot: bool = True


class Engine(Protocol):
    name: str

    def answer(self, spot: Spot) -> Timed | None:
        """Return None for a spot that the engine cannot answer."""


class Runout:
    name = "runout"

    def answer(self, spot: Spot, threads: int = 1, seed: int | None = None) -> Timed:
        players, board, dead, precision = spot
        effort = {"method": "sample", "precision": precision} if precision else {"method": "exact"}
        start = time.perf_counter()
        result = runout.equity(players, board=board, dead=dead, threads=threads, seed=seed, **effort)
        return Timed(time.perf_counter() - start, [player.equity for player in result.players])


class Xiapl:
    """Known hands, or two ranges from the flop on. It has no dead cards."""

    name = "xiapl"

    def __init__(self) -> None:
        from xiapl import card, simulation, utils
        from xiapl.range import Range

        self.simulation, self.range = simulation, Range
        self.options = simulation.SimulationOptions.exact()
        self.options.threads = 1
        self.masks = {name: utils.card_to_mask(card.Card.from_string(name)) for name in CARD_NAMES}

    def _mask(self, cards: str) -> int:
        return sum([self.masks[cards[at : at + 2]] for at in range(0, len(cards), 2)])

    def answer(self, spot: Spot) -> Timed | None:
        known = all(KNOWN_HAND.fullmatch(hand) for hand in spot.players)
        if spot.dead or spot.precision or not (known or (len(spot.players) == 2 and spot.board)):
            return None
        start = time.perf_counter()
        if known:
            hands = [self._mask(hand) for hand in spot.players]
            result = self.simulation.calculate_equity(hands, self._mask(spot.board), self.options)
            return Timed(time.perf_counter() - start, [player.equity for player in result.players])
        ranges = [
            self.range.all() if text == "random" else self.range.from_string(text) for text in spot.players
        ]
        result = self.simulation.calculate_range_equity(
            *ranges, self._mask(spot.board), self.options, self.simulation.RangeEquityMode.AggregateOnly
        )
        return Timed(
            time.perf_counter() - start, [result.hero_aggregate_equity, result.villain_aggregate_equity]
        )


class Outside:
    """A program that stays running and times itself; docs/benchmarks.md gives the lines that it reads."""

    def __init__(self, command: str) -> None:
        words = shlex.split(command)
        self.name = Path(words[0]).name
        self.process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, *fields: object) -> list[float]:
        print(*fields, sep="\t", file=self.process.stdin, flush=True)
        reply = self.process.stdout.readline().split()
        if not reply:
            raise SystemExit(f"{self.name} stopped without an answer")
        return [] if reply == ["refused"] else [float(number) for number in reply]

    def answer(self, spot: Spot) -> Timed | None:
        # Few engines take weights, so the peer gets the same combos without them.
        players = [re.sub(r":[\d.]+", "", text) for text in spot.players]
        reply = self.ask("equity", spot.precision, spot.board, spot.dead, *players)
        return Timed(reply[0], reply[1:], players == spot.players) if reply else None

    def rank_seconds(self, file: Path) -> float | None:
        """Return the time to rank a file of seven-card hands."""
        reply = self.ask("rank", file)
        return reply[0] if reply else None
