"""Cut a list of amounts into its items, where a comma or a space can also mark thousands."""

from __future__ import annotations

import csv
import math
import re
from collections.abc import Iterable, Mapping, Set
from itertools import islice

from runout.cards import tidy
from runout.errors import InputError, quote
from runout.reading.amounts import CURRENCY_SIGN, LONGEST_TEXT, Reader, is_amount, place_of

_EMPTY_ROW = re.compile(r"^[,; \t]++\r?$", re.MULTILINE)
_PLAIN_BREAK = re.compile(rf"[;\t\r\n]\s*|, +|(?<=[$€£]),|(?:,|(?<=[0-9]) +)(?={CURRENCY_SIGN} ?[0-9])", re.I)
_SPACE = re.compile(rf"(?<![ $€£]) +(?=[-+]?(?:{CURRENCY_SIGN})?[.0-9]|all)|(?<=[0-9][$€£]) +", re.I)
_MARK = re.compile("(?<=[0-9])[, ](?=[0-9]{3}(?![0-9]))")
_THOUSANDS = re.compile(r"\D*([0-9]{1,3})(?:[, ][0-9]{3})+(?:[.,][0-9]{1,2})?\D*")
_PAIRS = re.compile(r"\D*[1-9][0-9]?[, ][0-9]{3}(?:[, ][1-9][0-9]?[, ][0-9]{3})+")
_AFTER_THOUSANDS = re.compile("(?<=[, ]0[0-9]{2})[, ](?=[1-9][0-9]{2})")  # "5,000,800" may be cut there
_MIGHT_BE_THOUSANDS = re.compile(r"(?<![0-9.])[1-9][, ][0-9]{3}\b|^\D*[1-9][0-9][, ][0-9]{3}\D*$")
_DECIMAL_COMMA = re.compile(r"\D*(?:[0-9]+,[0-9]|[0-9],(?:25|50|75))[^0-9x]*|[1-4],[0-9]{1,2} ?x")
_HALF = re.compile(r"\D*[0-9]+,5\D*")


def read_list(
    read: Reader,
    value: object,
    field: str,
    *,
    most: int,
    length: int | None = None,
    least: float = 0.0,
    decimals: bool = False,
) -> list[object]:
    """Return the items, still unread, of a list, of text that holds a list, or of a lone number.

    Hints settle what a comma means: the `length` that the list should have; where one amount would do,
    the `least` that an item is likely to be; and whether `decimals` such as "4,5" are to be expected.

    >>> [read_list(Reader(), "2,500", "sizes", most=9, least=least) for least in (1, 10)]
    [['2', '500'], ['2,500']]
    """
    place = place_of(field)
    items: list[object]
    if isinstance(value, str):
        if len(value) > most * LONGEST_TEXT:
            raise InputError(f"{place}: {len(value):,} characters is too long for this list", field)
        # A no-break space inside a number is a spreadsheet's mark for thousands.
        text = tidy(re.sub("(?<=[0-9])[\u00a0\u202f](?=[0-9]{3}(?![0-9]))", "_", value))
        text = _EMPTY_ROW.sub("", text).strip().strip("[]()").strip().rstrip(",; ")
        items = [*_items(read, text, field, length, least, decimals)] if text else []
    elif isinstance(value, Mapping | Set | bytes | bytearray):
        raise InputError(f"{place}: give a list, such as 50,30,20, not {quote(value)}", field)
    elif isinstance(value, Iterable) and getattr(value, "ndim", None) != 0:
        items = list(islice(value, most + 1))
    else:
        items = [] if value is None else [value]
    if not items:
        raise InputError(f"{place}: no {place} given; write a list such as 50,30,20", field)
    if len(items) > most:
        raise InputError(f"{place}: at most {most:,} can be given", field)
    return items


def read_each_seat(
    read: Reader, value: object, field: str, name: str, seats: int, *, positive: bool = False
) -> list[float]:
    """Read one amount for each of the players. A message calls it by `name` and the seat's number."""
    typed = read_list(read, value, field, most=max(seats, 1000), length=seats)
    if len(typed) != seats:
        counted = "players" if field == "stacks" else "stacks"
        raise InputError(f"{field}: give one for each of the {seats:,} {counted}, not {len(typed):,}", field)
    return [
        read.amount(item, field, place=f"{name} {seat}", positive=positive)
        for seat, item in enumerate(typed, 1)
    ]


def _items(
    read: Reader, text: str, field: str, length: int | None, least: float, decimals: bool
) -> list[str]:
    """Choose between two readings: every comma and space parts items, or as few do as can."""
    if text.startswith(","):
        raise InputError(f"{place_of(field)}: the first amount in {quote(text)} is missing", field)
    if '"' in text:
        return _quoted_cells(text, field)
    cells = [cell.strip(", ") for cell in _PLAIN_BREAK.split(text)]
    apart = [item for cell in cells for item in _parted(cell)]
    can_part = not _cuts_thousands(apart)
    if len(apart) == len(cells) or (can_part and len(apart) == length):
        return apart

    def guess(items: list[str]) -> list[str]:
        count = f"{len(items):,} amounts" if items[1:] else "one amount"
        read.note(
            f"{place_of(field)}: read {quote(text)} as {count}; "
            "if that is wrong, put a semicolon between each amount and the next"
        )
        return items

    joined = [item for cell in cells for item in _joined(cell)]
    marked = [item for item in joined if re.search(",|[0-9] [0-9]", item)]
    several = len(joined) > 1
    if not several and _AFTER_THOUSANDS.search(text):
        raise _unsettled(text, field, _AFTER_THOUSANDS.split(text), joined)
    two_uses = 0 < "".join(joined).count(",") < "".join(cells).count(",")  # commas between and within
    if not marked or two_uses or _cuts_thousands(joined) or not (several or least):
        if not can_part or _PAIRS.fullmatch(text):
            raise _unsettled(text, field, apart, _MARK.sub("", text).replace(",", " ").split())
        return guess(apart) if _MIGHT_BE_THOUSANDS.search(text) else apart
    signed = several and all(re.search(CURRENCY_SIGN, item) for item in joined)
    if not can_part or signed or len(joined) == length or re.search(r"[;\t]|^\D*0,[0-9]+\D*$", text):
        return joined
    parted_otherwise = several and ", " not in text  # so a comma is likelier within an amount
    if parted_otherwise and all(map(_HALF.fullmatch, marked)):
        return guess(joined)
    if (decimals or parted_otherwise) and any(map(_DECIMAL_COMMA.fullmatch, marked)):
        raise _unsettled(text, field, apart, [item.replace(",", ".") for item in joined])

    # What stands before the first mark is thousands if it is too small to be an item.
    heads = [int(groups[1]) for item in marked if (groups := _THOUSANDS.fullmatch(item))]
    spaced = any(re.search("[0-9] [0-9]", item) for item in marked)
    surely_an_item = least * (10 if several else 1) or math.inf
    if "\n" in text:  # a column has one amount on each line, whatever their size
        least, surely_an_item = 0.0, 100 if spaced else math.inf
    if len(heads) < len(marked) or min(heads) >= surely_an_item:
        return guess(apart) if several and not least else apart
    if min(heads) >= min(least or 100, 100) or len(apart) > 2 * len(joined):
        raise _unsettled(text, field, apart, joined)
    return guess(joined) if several or spaced else joined


def _parted(cell: str) -> list[str]:
    return [item.strip() for word in _SPACE.split(cell) for item in word.split(",")]


def _joined(cell: str) -> list[str]:
    """Return the fewest amounts that a cell can be."""
    cuts = [cell], _SPACE.split(cell), cell.split(",")
    for items in sorted(cuts, key=len):
        if all(item.isdigit() or is_amount(item) for item in items) and not _cuts_thousands(items):
            return items
    return _parted(cell)


def _cuts_thousands(items: list[str]) -> bool:
    return any(re.match("0[0-9]", item) for item in items[1:])


def _unsettled(text: str, field: str, apart: list[str], joined: list[str]) -> InputError:
    few, many = (quote("; ".join(_MARK.sub("", item) for item in items)) for items in (joined, apart))
    return InputError(
        f"{place_of(field)}: cannot tell where each amount in {quote(text)} ends; "
        f"leave out any thousands separators, and write {few} or {many}",
        field,
    )


def _quoted_cells(text: str, field: str) -> list[str]:
    """Read a row or column as a spreadsheet saves it, with quotes round the cells that hold commas."""
    delimiter = next((mark for mark in ";\t" if mark in text), ",")
    try:
        rows = csv.reader(text.splitlines(), delimiter=delimiter, skipinitialspace=True, strict=True)
        return [cell for row in rows for cell in row]
    except csv.Error:
        raise InputError(f"{place_of(field)}: a quotation mark is astray in {quote(text)}", field) from None
