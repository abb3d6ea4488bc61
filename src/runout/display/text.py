"""Lay a view out as aligned lines of text, with a style for each run of characters."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from runout.cards import SUIT_SYMBOLS, SUITS
from runout.display.blocks import Bar, Block, Cards, Cell, Heading, Heat, Line, Mark, Table, shade, spans

Run: TypeAlias = tuple[str, str]  # text, and its style as Rich spells it

_BAR_WIDTH = 20
_SUIT_STYLES = {"c": "bold green", "d": "bold dodger_blue1", "h": "bold red", "s": "bold"}
_TONE_STYLES = {"good": "bold green", "bad": "bold red", "strong": "bold", "quiet": "dim"}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
CARD = re.compile(r"([2-9TJQKA][cdhs])")


def plain_text(view: Iterable[Block]) -> str:
    """Return a view with no colour and no symbols."""
    return "\n".join("".join(text for text, _ in line).rstrip() for line in layout(view, symbols=False))


def layout(view: Iterable[Block], *, symbols: bool) -> Iterator[list[Run]]:
    """Yield a view's lines. A table stands apart from its neighbours, and a heading from what is above."""
    above: Block | None = None
    for block in view:
        apart = isinstance(block, Heading | Table) or isinstance(above, Table)
        if apart and above is not None and not isinstance(above, Heading):
            yield []
        if isinstance(block, Table):
            yield from _table(block, symbols)
        elif isinstance(block, Line):
            yield _runs(block.content, symbols)
        else:
            yield _runs(Mark(block.text, "strong" if isinstance(block, Heading) else "quiet"), symbols)
        above = block


def _table(table: Table, symbols: bool) -> Iterator[list[Run]]:
    header: list[Cell] = [Mark(title, "quiet") for title in table.header]
    rows = [[_runs(cell, symbols) for cell in row] for row in (header, *table.rows) if row]
    widths = [max((_width(row[at]) for row in rows), default=0) for at in range(len(table.align))]
    for row in rows:
        line: list[Run] = []
        for cell, width, side in zip(row, widths, table.align, strict=True):
            if width:
                # A shaded cell is shaded edge to edge.
                padding = (" " * (width - _width(cell)), cell[0][1] if cell and " on " in cell[0][1] else "")
                line += [*cell, padding] if side == "l" else [padding, *cell]
                line.append((" " * table.gap, ""))
        yield line[:-1]


def _width(runs: list[Run]) -> int:
    text = "".join(text for text, _ in runs)
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c))


def _runs(cell: Cell, symbols: bool) -> list[Run]:
    runs: list[Run] = []
    for span in spans(cell):
        if isinstance(span, str):
            runs.append((span, ""))
        elif isinstance(span, Cards):
            runs += [_card(part, symbols) for part in CARD.split(span.text) if part]
        elif isinstance(span, Bar):
            filled = round(min(max(span.fraction, 0.0), 1.0) * _BAR_WIDTH)
            full, empty = "━─" if symbols else "#."
            runs += [(full * filled, "cyan"), (empty * (_BAR_WIDTH - filled), "dim")]
        elif isinstance(span, Heat):
            runs.append((span.text, f"#111111 on {shade(span)}"))
        else:
            runs.append((span.text, _TONE_STYLES[span.tone]))
    # Users' text, such as a player's name, must not steer the terminal.
    return [(_CONTROL.sub(" ", text), style) for text, style in runs]


def _card(text: str, symbols: bool) -> Run:
    if not CARD.fullmatch(text):
        return text, ""
    rank, suit = text[0], text[1]
    return rank + (SUIT_SYMBOLS[SUITS.index(suit)] if symbols else suit), _SUIT_STYLES[suit]
