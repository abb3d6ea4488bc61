"""Lay a view out as aligned lines of text, with a style for each run of characters."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import TypeAlias

from runout.cards import SUIT_SYMBOLS, SUITS
from runout.display.blocks import (
    Bar,
    Block,
    Cards,
    Cell,
    Heading,
    Heat,
    Line,
    Mark,
    Table,
    Tone,
    shade,
    spans,
)

Run: TypeAlias = tuple[str, str]  # text, and its style as Rich spells it

_BAR_WIDTHS = (20, 10, 5, 0)  # a table takes the widest that fits
_NARROWEST_COLUMN = 12
_SUIT_STYLES = {"c": "bold green", "d": "bold dodger_blue1", "h": "bold red", "s": "bold"}
_TONE_STYLES = {"good": "bold green", "bad": "bold red", "strong": "bold", "quiet": "dim"}
# Controls, line separators, and unseen marks that reorder or hide text. Joiners stay: scripts need them.
_CONTROL = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb]"
)
CARD = re.compile(r"([2-9TJQKA][cdhs])")


def printable(text: str) -> str:
    """Return a user's text, such as a player's name, with a space for whatever would steer a terminal."""
    return _CONTROL.sub(" ", text)


def plain_text(view: Iterable[Block], width: int | None = None) -> str:
    """Return a view with no colour and no symbols."""
    return "\n".join(_text(line).rstrip() for line in layout(view, symbols=False, width=width))


def layout(view: Iterable[Block], *, symbols: bool, width: int | None = None) -> Iterator[list[Run]]:
    """Yield a view's lines. A table stands apart from its neighbours, and a heading from what is above.

    To fit a `width`, bars shrink and lines break between words.
    """
    above: Block | None = None
    for block in view:
        apart = isinstance(block, Heading | Table) or isinstance(above, Table)
        if apart and above is not None and not isinstance(above, Heading):
            yield []
        if isinstance(block, Table):
            yield from _table(block, symbols, width)
        elif isinstance(block, Line):
            yield from _wrap(_runs(block.content, symbols), width)
        else:
            tone: Tone = "strong" if isinstance(block, Heading) else "quiet"
            yield from _wrap(_runs(Mark(block.text, tone), symbols), width)
        above = block


def _table(table: Table, symbols: bool, most: int | None) -> Iterator[list[Run]]:
    header: list[Cell] = [Mark(title, "quiet") for title in table.header]
    for bar in _BAR_WIDTHS:
        rows = [[_runs(cell, symbols, bar) for cell in row] for row in (header, *table.rows) if row]
        widths = [max((_width(row[at]) for row in rows), default=0) for at in range(len(table.align))]
        starts = [0, *accumulate(width + table.gap for width in widths if width)]
        if most is None or starts[-1] - table.gap <= most:
            break
    for row in rows:
        line: list[Run] = []
        for cell, width, side in zip(row, widths, table.align, strict=True):
            if width:
                # A shaded cell is shaded edge to edge.
                padding = (" " * (width - _width(cell)), cell[0][1] if cell and " on " in cell[0][1] else "")
                line += [*cell, padding] if side == "l" else [padding, *cell]
                line.append((" " * table.gap, ""))
        while line and not line[-1][1] and not line[-1][0].strip():
            line.pop()
        yield from _wrap(line, most, indent=starts[-2] if len(starts) > 1 else 0)


def _wrap(line: list[Run], most: int | None, indent: int = 0) -> Iterator[list[Run]]:
    """Break a line at spaces past `indent`. A long word stays whole, so that a range can be copied."""
    if most is None or _width(line) <= most:
        yield line
        return
    hang = indent if most - indent >= _NARROWEST_COLUMN else 0
    text, start = _text(line).rstrip(), 0
    while start < len(text):
        stop = start + most - (hang if start else 0)
        if stop < len(text):
            space = text.rfind(" ", max(start, hang), stop + 1)
            stop = space if space > start else (text + " ").index(" ", stop)
        yield [(" " * (hang if start else 0), ""), *_cut(line, start, stop)]
        start = len(text) - len(text[stop:].lstrip())


def _cut(line: list[Run], start: int, stop: int) -> Iterator[Run]:
    for text, style in line:
        yield text[max(start, 0) : max(stop, 0)], style
        start, stop = start - len(text), stop - len(text)


def _text(runs: list[Run]) -> str:
    return "".join(text for text, _ in runs)


def _width(runs: list[Run]) -> int:
    text = _text(runs)
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c))


def _runs(cell: Cell, symbols: bool, bar: int = _BAR_WIDTHS[0]) -> list[Run]:
    runs: list[Run] = []
    for span in spans(cell):
        if isinstance(span, str):
            runs.append((span, ""))
        elif isinstance(span, Cards):
            runs += [_card(part, symbols) for part in CARD.split(span.text) if part]
        elif isinstance(span, Bar):
            filled = round(min(max(span.fraction, 0.0), 1.0) * bar)
            full, empty = "━─" if symbols else "#."
            runs += [(full * filled, "cyan"), (empty * (bar - filled), "dim")]
        elif isinstance(span, Heat):
            runs.append((span.text, f"#111111 on {shade(span)}"))
        else:
            runs.append((span.text, _TONE_STYLES[span.tone]))
    return [(printable(text), style) for text, style in runs]


def _card(text: str, symbols: bool) -> Run:
    if not CARD.fullmatch(text):
        return text, ""
    rank, suit = text[0], text[1]
    return rank + (SUIT_SYMBOLS[SUITS.index(suit)] if symbols else suit), _SUIT_STYLES[suit]
