from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

_Report: TypeAlias = Callable[[float], None] | None
_Singles: TypeAlias = NDArray[np.float32]
_Odds: TypeAlias = tuple[float, float, float]
_Lead: TypeAlias = tuple[int, tuple[int, ...]]
_Answer: TypeAlias = tuple[float, float, list[_Odds], list[float], list[tuple[int, float, _Odds, float]]]

def use_avx2(wanted: bool, /) -> bool: ...
def use_avx512(wanted: bool, /) -> bool: ...
def made_hand(cards: int, /) -> tuple[int, bytes]: ...
def shape(value: int, /) -> int: ...
def rank_rows(cards: NDArray[np.uint8], values: NDArray[np.uint16], /) -> int: ...
def known_odds(hands: bytes, contenders: int, board: bytes, dead: bytes, /) -> tuple[int, list[_Odds]]: ...
def known_hands(
    hands: bytes, board: bytes, dead: bytes, win_or_tie: bool, /
) -> tuple[int, list[tuple[float, float, float, tuple[int, bytes] | None]], _Lead]: ...
def best_hands(hands: bytes, board: bytes, dead: bytes, /) -> _Lead: ...
def known_rows(
    hands: NDArray[np.uint8],
    boards: NDArray[np.uint64],
    dead: NDArray[np.uint64],
    equities: NDArray[np.float64],
    threads: int,
    report: _Report,
    /,
) -> None: ...
def count_orders(
    boards: NDArray[np.uint64], triples: NDArray[np.uint8], seed: int, counts: NDArray[np.uint32], /
) -> None: ...

class ShowdownTables:
    def __init__(
        self,
        wins: _Singles,
        ties: _Singles,
        basis: _Singles,
        tilts: _Singles,
        wide: _Singles,
        narrow: _Singles,
        /,
    ) -> None: ...

class PushFoldTable:
    def __init__(
        self,
        tables: ShowdownTables,
        decisions: NDArray[np.int32],
        endings: NDArray[np.int32],
        payoffs: _Singles,
        /,
    ) -> None: ...
    def evaluate(
        self, all_in: _Singles, gains: _Singles, reach: _Singles, chances: NDArray[np.float64], /
    ) -> None: ...

class Matchups:
    def __init__(self, counts: NDArray[np.uint32], /) -> None: ...
    @staticmethod
    def generate() -> list[int]: ...

class Question:
    def __init__(
        self, weights: NDArray[np.float64], contenders: int, board: int, dead: int, ends_here: bool, /
    ) -> None: ...
    @property
    def dealable(self) -> bool: ...
    @property
    def sizes(self) -> list[int]: ...
    @property
    def all_deals(self) -> float: ...
    def sweep_flops(
        self, threads: int, report: _Report
    ) -> list[tuple[tuple[int, ...], int, float, float]]: ...
    def estimate_deals(self) -> float: ...
    def legal_share(self) -> float: ...
    def deal(self, seed: int, cards: NDArray[np.uint8], weights: NDArray[np.float64]) -> int: ...
    def look_up(self, matchups: Matchups, by_combo: bool, threads: int, report: _Report, /) -> _Answer: ...
    def sweep(self, by_combo: bool, threads: int, report: _Report) -> _Answer: ...
    def count_by_ranks(self, by_combo: bool, threads: int, report: _Report) -> _Answer: ...
    def play_every_deal(self, by_combo: bool, threads: int, report: _Report) -> _Answer: ...
    def sample(
        self, by_combo: bool, precision: float, seed: int, threads: int, report: _Report
    ) -> _Answer: ...
    def sample_pots(
        self,
        contenders: list[int],
        amounts: list[float],
        stakes: list[float],
        precision: float,
        seed: int,
        threads: int,
        report: _Report,
    ) -> tuple[list[list[float]], list[list[float]], list[float]]: ...

class Boards:
    def __init__(self, cards: list[int], weights: NDArray[np.float64], /) -> None: ...
    @property
    def hands(self) -> list[list[int]]: ...
    @property
    def lineup_bytes(self) -> int: ...
    def line_up(self, poll: Callable[[], object], /) -> None: ...
    def dealt(self) -> list[list[int]]: ...

class ExactGame:
    def __init__(
        self, boards: Boards, parents: list[int], turns: list[int], chips: NDArray[np.float64], /
    ) -> None: ...
    @property
    def iterations(self) -> int: ...
    def lock(
        self, node: int, dealt: Sequence[int], fixed: NDArray[np.float64], open: NDArray[np.float64], /
    ) -> None: ...
    def iterate(self, count: int, threads: int, poll: Callable[[], object], /) -> None: ...
    def range_ev(self, player: int, best: bool, threads: int, poll: Callable[[], object], /) -> float: ...
    def combo_evs(
        self,
        node: int,
        dealt: Sequence[int],
        player: int,
        best: bool,
        reach: NDArray[np.float64],
        values: NDArray[np.float64],
        threads: int,
        poll: Callable[[], object],
        /,
    ) -> None: ...
    def strategy(self, node: int, dealt: Sequence[int], chances: NDArray[np.float64], /) -> None: ...
    def pack(self, dealt: Sequence[int], player: int, /) -> tuple[bytes, bytes]: ...
    def unpack(
        self, dealt: Sequence[int], player: int, combos: NDArray[np.uint16], chances: NDArray[np.uint16], /
    ) -> bool: ...

class QuickGame:
    def __init__(
        self,
        flop: int,
        weights: NDArray[np.float64],
        parents: list[int],
        turns: list[int],
        chips: NDArray[np.float64],
        /,
    ) -> None: ...
    @property
    def iterations(self) -> int: ...
    @property
    def bytes_needed(self) -> int: ...
    def lock(self, node: int, fixed: NDArray[np.float64], open: NDArray[np.float64], /) -> None: ...
    def iterate(self, count: int, threads: int, poll: Callable[[], object], /) -> None: ...
    def release(self) -> None: ...
    def range_ev(self, player: int, best: bool, /) -> float: ...
    def combo_evs(
        self, node: int, player: int, best: bool, reach: NDArray[np.float64], values: NDArray[np.float64], /
    ) -> None: ...
    def strategy(self, node: int, chances: NDArray[np.float64], /) -> None: ...
    def save(self, node: int, rows: NDArray[np.float32], /) -> None: ...
    def load(self, node: int, rows: NDArray[np.float32], /) -> None: ...
    def sums_after(self, card: int, /) -> tuple[list[float], list[float], list[float]]: ...

_Figures: TypeAlias = tuple[float, float, float, _Odds, _Odds, tuple[float, ...]]
_Made: TypeAlias = tuple[int, int, bytes, int, bytes]

def game_odds(
    game: int,
    hand_size: int,
    hands: bytes,
    board: bytes,
    second_board: bytes | None,
    dead: bytes,
    report: _Report,
    /,
) -> tuple[int, list[_Figures]]: ...
def game_hands(
    game: int, hand_size: int, hands: bytes, board: bytes, dead: bytes, win_or_tie: bool, /
) -> tuple[int, list[_Figures], list[_Made | None], _Lead, _Lead | None]: ...
def game_made_hand(game: int, hand_size: int, hand: bytes, board: bytes, /) -> _Made: ...

class Endings:
    def __init__(
        self, game: int, hand_size: int, hands: bytes, board: bytes, dead: bytes, report: _Report, /
    ) -> None: ...
    @property
    def standings(self) -> list[int]: ...
    @property
    def runouts(self) -> list[int]: ...
    def count_pairs(
        self, groups: Sequence[int], second: Endings, second_groups: Sequence[int], report: _Report, /
    ) -> list[int]: ...

class HandOrder:
    def __init__(
        self, hand_size: int, by_pattern: NDArray[np.int16], by_suit: NDArray[np.int16], /
    ) -> None: ...

class GameRange:
    @staticmethod
    def select(
        hand_size: int, terms: Sequence[tuple[object, float]], order: HandOrder | None, report: _Report, /
    ) -> GameRange: ...
    @staticmethod
    def of_weights(weights: NDArray[np.float64], /) -> GameRange: ...
    @property
    def hands(self) -> int: ...
    @property
    def weight(self) -> float: ...
    def without(self, cards: int, /) -> GameRange: ...
    def weight_of(self, hand: int, /) -> float: ...
    def hand_at(self, fraction: float, /) -> int: ...

_GameAnswer: TypeAlias = tuple[float, float, list[_Figures], list[float]]

class GameSpot:
    def __init__(
        self,
        game: int,
        hand_size: int,
        hands: list[bytes | GameRange],
        contenders: int,
        board: bytes,
        second_board: bytes | None,
        dead: bytes,
        ends_here: bool,
        /,
    ) -> None: ...
    @property
    def sizes(self) -> list[int]: ...
    def success_rate(self, report: _Report, /) -> float: ...
    def equities_against(
        self, hands: Sequence[int], thousands_of_deals: int, seed: int, threads: int, /
    ) -> list[float]: ...
    def count_every_deal(self, threads: int, report: _Report, /) -> _GameAnswer: ...
    def sample(
        self,
        success_rate: float,
        precision: float,
        most_tries: float,
        seed: int,
        threads: int,
        report: _Report,
        /,
    ) -> _GameAnswer: ...
    def deal(
        self,
        seed: int,
        most_tries: int,
        cards: NDArray[np.uint64],
        values: NDArray[np.int16],
        report: _Report,
        /,
    ) -> int: ...

class PreflopMatchups:
    def __init__(
        self,
        shares: NDArray[np.float32],
        crowding: NDArray[np.float32],
        basis: NDArray[np.float32],
        tilts: NDArray[np.float32],
        three_way: NDArray[np.float32],
        /,
    ) -> None: ...

class PreflopSolver:
    def __init__(
        self,
        matchups: PreflopMatchups,
        nodes: NDArray[np.int32],
        sure: NDArray[np.float32],
        contests: NDArray[np.int32],
        prizes: NDArray[np.float32],
        always_close: bool,
        /,
    ) -> None: ...
    @property
    def iterations(self) -> int: ...
    def set_ranges(self, reach: NDArray[np.float32], /) -> None: ...
    def lock(self, node: int, actions: list[int], shares: NDArray[np.float32], /) -> None: ...
    def iterate(self, count: int, threads: int, poll: Callable[[], object], /) -> None: ...
    def measure(
        self,
        seat: int,
        rows: NDArray[np.int32],
        strategy: NDArray[np.float32],
        ev: NDArray[np.float32],
        value: NDArray[np.float32],
        threads: int,
        poll: Callable[[], object],
        /,
    ) -> float: ...
    def survey(
        self, chances: NDArray[np.float64], payoffs: NDArray[np.float64], poll: Callable[[], object], /
    ) -> None: ...
