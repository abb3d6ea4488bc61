"""Write a view as HTML for a notebook, light or dark."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from runout.cards import SUIT_SYMBOLS, SUITS
from runout.display.blocks import Bar, Block, Cards, Cell, Heading, Heat, Line, Span, Table, shade, spans
from runout.display.text import CARD, printable

_SUIT_COLOURS = {"c": "#1f9d55", "d": "#2f81f7", "h": "#e5484d", "s": "inherit"}
_TONES = {
    "good": "font-weight:600;color:#1f9d55",
    "bad": "font-weight:600;color:#e5484d",
    "strong": "font-weight:600",
    "quiet": "opacity:.65",
}


def html(view: Iterable[Block]) -> str:
    """Return a view as one element, with all text escaped."""
    return printable(f"<div>{''.join(_block(block) for block in view)}</div>")


def _block(block: Block) -> str:
    if isinstance(block, Table):
        sides = [f"text-align:{'left' if side == 'l' else 'right'}" for side in block.align]
        head = "".join(
            f'<th style="{side}">{escape(title)}</th>'
            for title, side in zip(block.header, sides, strict=False)
        )
        rows = ["".join(_cell(*pair) for pair in zip(row, sides, strict=True)) for row in block.rows]
        return "<table>" + "".join(f"<tr>{row}</tr>" for row in (head, *rows) if row) + "</table>"
    if isinstance(block, Line):
        return f"<p>{_content(block.content)}</p>"
    return (
        f'<p style="{_TONES["strong" if isinstance(block, Heading) else "quiet"]}">{escape(block.text)}</p>'
    )


def _cell(cell: Cell, style: str) -> str:
    if isinstance(cell, Heat):
        style += f";color:#111;background:{shade(cell)}"
    return f'<td style="{style}">{_content(cell)}</td>'


def _content(cell: Cell) -> str:
    return "".join(_span(span) for span in spans(cell))


def _span(span: Span) -> str:
    if isinstance(span, str):
        return escape(span)
    if isinstance(span, Cards):
        return CARD.sub(lambda card: _card(card[0]), escape(span.text))
    if isinstance(span, Bar):
        return f'<meter value="{span.fraction:.4f}" style="width:8em"></meter>'
    if isinstance(span, Heat):
        return escape(span.text)
    return f'<span style="{_TONES[span.tone]}">{escape(span.text)}</span>'


def _card(name: str) -> str:
    return f'<b style="color:{_SUIT_COLOURS[name[1]]}">{name[0]}{SUIT_SYMBOLS[SUITS.index(name[1])]}</b>'
