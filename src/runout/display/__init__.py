"""How a result describes itself once, for the terminal, the REPL, the notebook and JSON."""

from runout.display.blocks import (
    Bar,
    Block,
    Cards,
    Cell,
    Heading,
    Heat,
    Line,
    Mark,
    Note,
    Table,
    counted,
    percent,
)
from runout.display.result import Record, Result

__all__ = [
    "Bar",
    "Block",
    "Cards",
    "Cell",
    "Heading",
    "Heat",
    "Line",
    "Mark",
    "Note",
    "Record",
    "Result",
    "Table",
    "counted",
    "percent",
]
