"""Ranking and known-hand equity for NumPy arrays of cards, for simulations.

A card is 4 × rank + suit: 0 is 2c, 1 is 2d, 2 is 2h, 3 is 2s, 4 is 3c, and 51 is As.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from runout import engine
from runout.cards import CARD_NAMES, CardText, OtherCard, card_text, is_card, read_cards
from runout.engine import Cancel, Progress
from runout.engine.rows import count_rows, rank_rows
from runout.errors import InputError
from runout.showdown.table import MOST_PLAYERS


def encode_cards(cards: CardText | Iterable[CardText]) -> NDArray[np.uint8]:
    """Return cards as the numbers that `rank_array` and `equity_array` take. Lists of hands become rows.

    >>> encode_cards("AsKs").tolist(), encode_cards(["AsKs", "QhQd"]).tolist()
    ([51, 47], [[51, 47], [42, 41]])
    """
    if isinstance(cards, str | bytes) or not isinstance(cards, Iterable):
        return np.array(read_cards(cards, "cards"), np.uint8)
    parts: list[Any] = list(cards)
    if all(is_card(part) if isinstance(part, str) else isinstance(part, OtherCard) for part in parts):
        return np.array(read_cards(parts, "cards"), np.uint8)
    return _cards(_integers([encode_cards(part) for part in parts], "cards"), "cards")


def decode_cards(cards: ArrayLike) -> Any:
    """Return numbered cards as text. The last axis is one hand; other axes become lists.

    >>> decode_cards([51, 47]), decode_cards([[51, 47], [42, 41]])
    ('AsKs', ['AsKs', 'QhQd'])
    """
    rows = np.atleast_1d(_cards(_integers(cards, "cards"), "cards"))
    return card_text(rows) if rows.ndim == 1 else [decode_cards(row) for row in rows]


def rank_array(cards: ArrayLike) -> NDArray[np.uint16]:
    """Return the value of each row of 5 to 7 cards. The higher wins, as with `rank(...).value`.

    An array of `uint8` is read without a copy.

    >>> rank_array([[51, 47, 43, 39, 35], [20, 13, 8, 4, 0]])  # a royal flush, and seven high
    array([7462,    1], dtype=uint16)
    """
    rows = _integers(cards, "cards")
    if rows.ndim != 2 or not 5 <= rows.shape[1] <= 7:
        raise InputError(
            f"cards: give one row of 5 to 7 cards for each hand, not shape {rows.shape}", "cards"
        )
    values, ranked = rank_rows(
        rows if rows.dtype == np.uint8 and rows.flags.c_contiguous else _cards(rows, "cards")
    )
    if ranked < len(rows):
        _cards(rows, "cards")
        _refuse_repeat(rows[ranked], ranked, "cards")
    return values


def equity_array(
    hands: ArrayLike,
    *,
    board: ArrayLike | None = None,
    dead: ArrayLike | None = None,
    threads: int | str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> NDArray[np.float64]:
    """Return exact equities, shaped (spots, players), for hands shaped (spots, players, 2).

    `board` and `dead` are one row of cards for all spots, or a row for each.

    >>> equity_array([[[51, 50], [47, 46]]], board=[0, 21, 30, 39]).round(4)  # AA and KK: two outs in 44
    array([[0.9545, 0.0455]])
    """
    held = _cards(_integers(hands, "hands"), "hands")
    if held.ndim != 3 or held.shape[2] != 2 or not 2 <= held.shape[1] <= MOST_PLAYERS:
        raise InputError(
            f"hands: give the shape (spots, 2 to {MOST_PLAYERS} players, 2 cards), not {held.shape}", "hands"
        )
    spots, players, _ = held.shape
    boards, gone = _for_each_spot(board, "board", spots), _for_each_spot(dead, "dead", spots)
    if boards.shape[1] not in (0, 3, 4, 5):
        raise InputError(f"board: a board has 0, 3, 4 or 5 cards, not {boards.shape[1]}", "board")
    if gone.shape[1] + 2 * players + 5 > 52:
        raise InputError(f"too few cards after {gone.shape[1]} dead cards to finish the board", "dead")

    every = np.hstack([held.reshape(spots, 2 * players), boards, gone])
    every.sort(axis=1)
    for row in np.flatnonzero((every[:, 1:] == every[:, :-1]).any(axis=1))[:1]:
        _refuse_repeat(every[row], int(row), "hands")
    effort = engine.read_effort(threads=threads, progress=progress, cancel=cancel)
    return count_rows(held, _masks(boards), _masks(gone), effort)


def _integers(cards: ArrayLike, field: str) -> NDArray[Any]:
    try:
        array = np.asarray(cards)
    except (TypeError, ValueError):
        raise InputError(f"{field}: every row must have the same number of cards", field) from None
    if array.dtype.kind not in "iu" and array.size:
        raise InputError(f"{field}: cards must be whole numbers from 0 to 51, not {array.dtype.name}", field)
    return array


def _cards(array: NDArray[Any], field: str) -> NDArray[np.uint8]:
    if array.size and (array.min() < 0 or array.max() > 51):
        place = tuple(np.argwhere(np.atleast_1d((array < 0) | (array > 51)))[0])
        where = f", row {place[0]}" if array.ndim > 1 else ""
        raise InputError(f"{field}{where}: a card is 0 to 51, not {np.atleast_1d(array)[place]}", field)
    return np.asarray(array, dtype=np.uint8, order="C")


def _for_each_spot(cards: ArrayLike | None, field: str, spots: int) -> NDArray[np.uint8]:
    rows = _cards(_integers(() if cards is None else cards, field), field)
    if rows.ndim == 1:
        return np.broadcast_to(rows, (spots, len(rows)))
    if rows.ndim != 2 or len(rows) != spots:
        raise InputError(
            f"{field}: give one row of cards, or one for each of {spots} spots, not shape {rows.shape}", field
        )
    return rows


def _masks(rows: NDArray[np.uint8]) -> NDArray[np.uint64]:
    masks = np.zeros(len(rows), dtype=np.uint64)
    for column in rows.T:
        masks |= np.uint64(1) << column.astype(np.uint64)
    return masks


def _refuse_repeat(cards: NDArray[Any], row: int, field: str) -> NoReturn:
    card = int(np.bincount(cards.astype(np.intp)).argmax())
    raise InputError(f"{field}, row {row}: card {card} ({CARD_NAMES[card]}) appears twice", field)
