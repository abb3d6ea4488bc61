"""Stream the cells of an xlsx workbook.

openpyxl reads its formats and dates, but not its cells. Its normal mode holds the whole sheet in
memory. Its streaming mode gives a merged cell, or a formula that was never calculated, as empty.
"""

from __future__ import annotations

import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import BinaryIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601
from openpyxl.utils.escape import unescape

from runout.engine import Progress
from runout.errors import InputError, quote
from runout.sheets.rows import Percent, Row

_MB = 1_000_000
_LARGEST_UNPACKED = 1000 * _MB
_LARGEST_SHARED_TEXT = 64 * _MB  # the one part that is held in memory
_LARGEST_ROW = 10 * _MB
_BLOCK = 1 << 16
_MERGED_DOWN = re.compile(rb'mergeCell\s+ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(?!\2")(\d{1,7})"')
# A sheet that is formatted to its last row has a million of these, and parsing them is slow.
_EMPTY_ROW = re.compile(
    rb'<(?:\w+:)?row r="[^>]*+>(?:(?<=/>)|(?:\s*+<(?:\w+:)?c [^>]*+(?<=/)>)*+\s*+</(?:\w+:)?row>)'
)
_DROPS_PLUS = re.compile("LibreOffice|gnumeric", re.IGNORECASE)
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # a % that a format only prints does not scale the number
_EAST_ASIAN_DATE_FORMATS = dict.fromkeys((*range(27, 37), *range(50, 59)), "yyyy-mm-dd")


class _Package(zipfile.ZipFile):
    """A zip archive whose parts are found as Excel finds them: in any letter case, with either slash."""

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file)
        self._parts = {_part_key(part.filename): part for part in self.infolist()}

    def __contains__(self, name: str) -> bool:
        return _part_key(name) in self._parts

    def getinfo(self, name: str) -> zipfile.ZipInfo:
        if name not in self:
            raise InputError(f"the workbook lacks its part {quote(name)}; open it and save it again")
        return self._parts[_part_key(name)]


class Workbook:
    """An open workbook. `sheets` names its worksheets in order, hidden ones last."""

    def __init__(self, file: BinaryIO) -> None:
        with _damage():
            self._zip = _Package(file)
            if sum(part.file_size for part in self._zip.infolist()) > _LARGEST_UNPACKED:
                raise InputError(f"it unpacks to more than the limit of {_LARGEST_UNPACKED // _MB:,} MB")
            book = dict(self._links("").values()).get("officeDocument", "")
            if not (book.startswith("xl/") and book.endswith(".xml")):
                raise InputError("it is a zip archive, or an .ods or .xlsb file; save it as xlsx or CSV")
            links = self._links(book)
            parts = dict(links.values())
            self._texts = self._shared_texts(parts.get("sharedStrings", "xl/sharedStrings.xml"))
            formats = self._number_formats(parts["styles"]) if "styles" in parts else {}
            self._dates = {
                at: is_timedelta_format(code) for at, code in formats.items() if is_date_format(code)
            }
            self._percents = {at for at, code in formats.items() if "%" in _LITERAL.sub("", code)}
            from_1904 = any(item.get("date1904") in ("1", "true") for item in self._find(book, "workbookPr"))
            self._epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
            self.sheets: dict[str, str] = {}
            tabs = [dict(tab.attrib) for tab in self._find(book, "sheet")]
            for tab in sorted(tabs, key=lambda tab: tab.get("state", "visible") != "visible"):
                [link] = (value for key, value in tab.items() if key.endswith("}id"))
                kind, part = links[link]
                if kind == "worksheet":
                    self.sheets[tab["name"]] = part

    def drops_plus(self) -> bool:
        """Return whether the program that saved the workbook takes a typed 77+ for the number 77."""
        part = "docProps/app.xml"
        with _damage():
            found = self._find(part, "Application") if part in self._zip else ()
            return any(_DROPS_PLUS.match(item.text or "") for item in found)

    def rows(self, sheet: str, progress: Progress | None = None) -> Iterator[Row]:
        """Yield a sheet's rows. A cell merged downward counts in each of its rows."""
        with _damage():
            merges = self._merges(self.sheets[sheet])
            carried: dict[int, tuple[int, object]] = {}  # column -> last row, value
            line = 0
            for row in self._find(self.sheets[sheet], "row", progress):
                line = int(row.get("r", line + 1))
                cells = self._cells(row)
                while merges and merges[-1][0] <= line:
                    first, last, column = merges.pop()
                    carried[column] = last, cells.get(column) if first == line else None
                if carried and cells:
                    cells |= {column: value for column, (last, value) in carried.items() if line <= last}
                yield Row(line, [cells.get(column) for column in range(1, max(cells, default=0) + 1)])

    def _cells(self, row: Element) -> dict[int, object]:
        namespace = row.tag.removesuffix("row")
        cells: dict[int, object] = {}
        column = 0
        for cell in row:
            address = cell.get("r")
            column = column_index_from_string(address.rstrip("0123456789")) if address else column + 1
            if len(cell) and (value := self._value(cell, namespace)) is not None:
                cells[column] = value
        return cells

    def _value(self, cell: Element, namespace: str) -> object:
        kind, stored = cell.get("t", "n"), cell.findtext(namespace + "v")
        if kind == "inlineStr":
            return "".join([_text(part) for part in cell if part.tag == namespace + "is"])
        if not stored:
            formula = cell.findtext(namespace + "f")
            is_empty_text = kind == "str" and stored is not None
            return None if formula is None or is_empty_text else f"={formula}"
        if kind == "s":
            if not self._texts:
                raise InputError("the workbook lacks the part that holds its text; save it again")
            return self._texts[int(stored)]
        if kind == "n":
            number = int(stored) if stored.lstrip("-").isdigit() else float(stored)
            style = cell.get("s", "0")
            if style in self._dates:
                return self._moment(number, self._dates[style])
            return Percent(stored) if style in self._percents else number
        if kind == "d":
            return from_ISO8601(stored)
        return stored in ("1", "true") if kind == "b" else unescape(stored)

    def _moment(self, days: float, is_duration: bool) -> object:
        try:
            moment = from_excel(days, self._epoch, is_duration)
        except (OverflowError, ValueError):
            return days
        return moment.date() if isinstance(moment, datetime) and days == int(days) else moment

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """Return the kind and the name of each part that a part refers to, by id."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                _part_key(posixpath.join(folder, link.attrib["Target"].replace("\\", "/"))),
            )
            for link in (self._find(listing, "Relationship") if part or listing in self._zip else ())
        }

    def _shared_texts(self, part: str) -> list[str]:
        if part not in self._zip:
            return []
        if self._zip.getinfo(part).file_size > _LARGEST_SHARED_TEXT:
            raise InputError(
                f"its text is over the limit of {_LARGEST_SHARED_TEXT // _MB} MB; save it as CSV"
            )
        return [_text(item) for item in self._find(part, "si")]

    def _number_formats(self, part: str) -> dict[str, str]:
        """Return the number format of each style."""
        formats = {**BUILTIN_FORMATS, **_EAST_ASIAN_DATE_FORMATS}
        for group in self._find(part, "numFmts"):
            formats |= {int(item.attrib["numFmtId"]): item.get("formatCode", "") for item in group}
        codes = [
            formats.get(int(xf.get("numFmtId", 0)), "") for xfs in self._find(part, "cellXfs") for xf in xfs
        ]
        return {str(at): code for at, code in enumerate(codes)}

    def _merges(self, part: str) -> list[tuple[int, int, int]]:
        """Return (first row, last row, column), lowest first. Merges follow the rows, so look ahead."""
        merges = set()
        with self._zip.open(part) as xml:
            overlap = b""
            while block := xml.read(_BLOCK):
                for letters, first, last in _MERGED_DOWN.findall(overlap + block):
                    merges.add((int(first), int(last), column_index_from_string(letters.decode())))
                overlap = block[-100:]
        return sorted(merges, reverse=True)

    def _find(self, part: str, name: str, progress: Progress | None = None) -> Iterator[Element]:
        """Yield a part's elements of one name, each emptied once it has been looked at."""
        parser: XMLPullParser[Element] = XMLPullParser(["end"])
        size, ending, held = self._zip.getinfo(part).file_size, "}" + name, 0
        with self._zip.open(part) as xml:
            while block := xml.read(_BLOCK):
                parser.feed(block := _EMPTY_ROW.sub(b"", block))
                held += len(block)
                for element in (event[-1] for event in parser.read_events()):
                    assert isinstance(element, Element)
                    if element.tag.endswith(ending):
                        yield element
                        element.clear()
                        held = 0
                    elif element.tag.endswith("}sheetData"):
                        return
                if held > _LARGEST_ROW:
                    raise InputError(f"a row or a part of it is over the limit of {_LARGEST_ROW // _MB} MB")
                if progress:
                    progress(xml.tell() / size)
        parser.close()


def _part_key(name: str) -> str:
    return posixpath.normpath(unquote(name).replace("\\", "/")).lstrip("/").lower()


def _text(item: Element) -> str:
    """Join the runs of a text that has several fonts or colours, and leave out pronunciation guides."""
    runs = [run for part in item if not part.tag.endswith("}rPh") for run in part.iter()]
    return unescape("".join([run.text or "" for run in runs if run.tag.endswith("}t")]))


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, ValueError, RuntimeError):
        raise InputError("the workbook is damaged or cut off; open it and save it again") from None
