"""The 169 classes of starting hands, laid out 13×13: pairs on the diagonal, suited hands above it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from runout.cards import COMBOS, RANKS
from runout.display import Block, Cell, Heat, Mark, Note, Table

Weights: TypeAlias = NDArray[np.float64]


def _class_name(row: int, column: int) -> str:
    suits = "" if row == column else "s" if row < column else "o"
    return RANKS[12 - min(row, column)] + RANKS[12 - max(row, column)] + suits


def _place(high: int, low: int) -> int:
    first, second = 12 - high // 4, 12 - low // 4
    return 13 * first + second if high % 4 == low % 4 else 13 * second + first


CLASSES = tuple(_class_name(row, column) for row in range(13) for column in range(13))
CLASS_OF_COMBO = np.array([_place(high, low) for high, low in COMBOS])
CLASS_SIZES = np.bincount(CLASS_OF_COMBO)


def class_totals(values: Weights) -> Weights:
    """Sum one value for each combo into one for each class."""
    return np.asarray(np.bincount(CLASS_OF_COMBO, values), dtype=np.float64)


def grid_table(cell: Callable[[int], Cell | None]) -> Table:
    """Lay out `cell(place)` for each place in CLASSES. None is a class outside the range."""
    cells = [cell(place) or Mark(" . ", "quiet") for place in range(169)]
    return Table((), [cells[at : at + 13] for at in range(0, 169, 13)], "l" * 13, gap=1)


def tile_table(tile: Callable[[str], tuple[Cell, Cell]]) -> Table:
    """Give each class a tile of two lines, such as its name and a figure."""
    rows = [line for at in range(0, 169, 13) for line in zip(*map(tile, CLASSES[at : at + 13]), strict=True)]
    return Table((), rows, "r" * 13, gap=1)


def weight_grid(weights: Weights) -> list[Block]:
    """Draw a range. The tilde says what the shade says, for a terminal without colour."""
    filled = class_totals(weights) / CLASS_SIZES
    partial = (class_totals(weights) > 0) & (filled < 1)

    def cell(place: int) -> Cell | None:
        label = CLASSES[place] + ("~" if partial[place] else "")
        return Heat(label.ljust(3), filled[place], "weight") if filled[place] or partial[place] else None

    legend = [Note("~ only some combos, or less than full weight")] if partial.any() else []
    return [grid_table(cell), *legend]
