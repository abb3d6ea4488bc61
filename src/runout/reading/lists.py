"""Cut a list of amounts into its items, where a comma can also mark thousands or decimals."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Mapping, Set
from itertools import islice, pairwise

from runout.cards import tidy
from runout.errors import InputError, quote
from runout.reading.amounts import CURRENCY_SIGN, LONGEST_TEXT, Reader, is_amount, place_of

# Between the items of a list, from the plainest to the least plain.
_LINES = re.compile(r"[;\t\r\n]\s*")
_SPACED_COMMAS = re.compile(rf", +|,(?={CURRENCY_SIGN})")
_SPACES = re.compile(rf"(?<![ $€£]) +(?=[-+]?(?:{CURRENCY_SIGN})?[.0-9]|all)|(?<=[0-9][$€£]) +", re.I)
_COMMAS = re.compile(",")
_SEPARATORS = (_LINES, _SPACED_COMMAS, _SPACES, _COMMAS)

_NO_ITEM_STARTS_SO = re.compile("0[0-9]")
_DECIMAL_COMMA = re.compile(r",[0-9]{1,2}$|,[0-9]{4}")
_GROUPS = re.compile(r"\D*([0-9]+)[, ]([0-9]{3}(?:[, ][0-9]{3})*)(\.[0-9]+)?\D*")


def read_list(
    read: Reader, value: object, field: str, *, most: int, length: int | None = None, least: float = 0.0
) -> list[object]:
    """Return the items, still unread, of a list, of text that holds a list, or of a lone number.

    Two hints settle what a comma means: the `length` that the list should have, and, where one amount
    would do, the `least` that an item is likely to be.

    >>> [read_list(Reader(), "2,500", "sizes", most=9, least=least) for least in (1, 10)]
    [['2', '500'], ['2,500']]
    """
    place = place_of(field)
    items: list[object]
    if isinstance(value, str):
        if len(value) > most * LONGEST_TEXT:
            raise InputError(f"{place}: {len(value):,} characters is too long for this list", field)
        text = tidy(value).strip().strip("[]()").strip().rstrip(",; ")
        items = [*_items(read, text, field, length, least)] if text else []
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


def _items(read: Reader, text: str, field: str, length: int | None, least: float) -> list[str]:
    if text.startswith(","):
        raise InputError(f"{place_of(field)}: the first amount in {quote(text)} is missing", field)
    if '"' in text:
        return _quoted_cells(text, field)
    finest = _cut(text, _SEPARATORS)
    could_be_finest = not any(_NO_ITEM_STARTS_SO.match(item) for item in finest[1:])
    if could_be_finest and len(finest) in (1, length):
        return finest
    if least and _is_one_amount(text, least):
        if len(finest) > 2 or finest[0] == "0":
            _note_guess(read, text, field, "one amount")
        return [text]

    items, used = _plainest_cut(text)
    if len(items) < len(finest):  # some commas or spaces are inside amounts
        if could_be_finest and all(map(is_amount, finest)) and not _marked_off(text, items):
            items = finest if len(items) != length and _lopsided(items) else items
            _note_guess(read, text, field, f"{len(items):,} amounts")
    elif used in (_SPACES, _COMMAS):
        if not could_be_finest or _in_small_thousands(items):
            raise InputError(
                f"{place_of(field)}: cannot tell where each amount in {quote(text)} ends; "
                "leave out the thousands separators (5000,3000) or put semicolons between (5,000;3,000)",
                field,
            )
        if _could_mark_thousands(items) or (used is _COMMAS and ", " in text):
            _note_guess(read, text, field, f"{len(items):,} amounts")
    return items


def _note_guess(read: Reader, text: str, field: str, reading: str) -> None:
    read.note(
        f"{place_of(field)}: read {quote(text)} as {reading}; "
        "if that is wrong, put a semicolon between each amount and the next"
    )


def _quoted_cells(text: str, field: str) -> list[str]:
    """Read a row or column as a spreadsheet saves it, with quotes round the cells that hold commas."""
    delimiter = next((mark for mark in ";\t" if mark in text), ",")
    try:
        rows = csv.reader(text.splitlines(), delimiter=delimiter, skipinitialspace=True, strict=True)
        return [cell for row in rows for cell in row]
    except csv.Error:
        raise InputError(f"{place_of(field)}: a quotation mark is astray in {quote(text)}", field) from None


def _cut(text: str, separators: Iterable[re.Pattern[str]]) -> list[str]:
    items = [text]
    for separator in separators:
        items = [item.strip(", ") for piece in items for item in separator.split(piece)]
    return items


def _plainest_cut(text: str) -> tuple[list[str], re.Pattern[str]]:
    """Cut at ever less plain separators until there are several items, of which none is a list itself."""
    items, commas_part = [text], False
    for separator in _SEPARATORS:
        before, items = len(items), [item for piece in items for item in _cut(piece, [separator])]
        # Where commas part the items, one can mark thousands too, but not decimals.
        commas_part |= separator is _SPACED_COMMAS and len(items) > before
        doubtful = (i for i in items if not is_amount(i) or (commas_part and _DECIMAL_COMMA.search(i)))
        if len(items) > 1 and all(len(_cut(item, _SEPARATORS)) == 1 for item in doubtful):
            break
    return items, separator


def _is_one_amount(text: str, least: float) -> bool:
    """Tell "1,200", "25,000" and "0,5" from lists such as "20,300", "5,100,250" and "1,000,500"."""
    if _LINES.search(text) or not is_amount(text):
        return False
    if re.match(r"\D*0,[0-9]", text):
        return True
    groups = _GROUPS.fullmatch(text)
    if not groups:
        return False
    head, tail = int(groups[1]), groups[2]
    return tail[-3] == "0" or (len(tail) == 3 and head < least)


def _marked_off(text: str, items: list[str]) -> bool:
    """Say whether semicolons, tabs or a currency sign on each show where the items end."""
    return ";" in text or "\t" in text or all(re.search(CURRENCY_SIGN, item) for item in items)


def _lopsided(items: list[str]) -> bool:
    """Spot "100,200, 300", which is likelier three amounts than one huge and one tiny."""
    grouped = [groups for item in items if (groups := _GROUPS.fullmatch(item))]
    tiny = any(re.fullmatch("[0-9]{1,3}|[0-9]{2,3},[0-9]{1,2}", item) for item in items)
    return tiny and bool(grouped) and all(len(groups[1] + groups[2]) >= 6 for groups in grouped)


def _in_small_thousands(items: list[str]) -> bool:
    """Spot "1,500,2,500", which is far likelier two amounts than four, and too unsure to guess at."""
    in_pairs = re.fullmatch(r"\D?[1-9][0-9]?,[0-9]{3}(,[1-9][0-9]?,[0-9]{3})+", ",".join(items))
    return bool(in_pairs) and any(len(head) == 1 for head in items[::2])


def _could_mark_thousands(items: list[str]) -> bool:
    """Spot "2,500,800" and "80,300,50,200", but let the everyday "80,300,300" pass."""
    heads = [a for a, b in pairwise(items) if re.fullmatch("[1-9][0-9]?,[0-9]{3}", f"{a},{b}")]
    return all(len(item) <= 3 for item in items) and (len(heads) > 1 or any(len(a) == 1 for a in heads))
