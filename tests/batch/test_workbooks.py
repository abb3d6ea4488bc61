import datetime
import random
import tracemalloc
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from spot_tables import (
    HEADER,
    ROWS,
    assert_clean_answers,
    assert_refused,
    column,
    numbers,
    run_batch,
    write_csv,
)

from runout.sheets import workbooks

SHEET = "xl/worksheets/sheet1.xml"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def book_of(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def shared_texts(items):
    link = '<Relationship Id="t" Type="x/sharedStrings" Target="texts.xml"/></Relationships>'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    part = f'<Override PartName="/xl/texts.xml" ContentType="{kind}"/></Types>'
    return {
        "[Content_Types].xml": {"</Types>": part},
        "xl/_rels/workbook.xml.rels": {"</Relationships>": link},
        "xl/texts.xml": {"": f'<sst xmlns="{MAIN}">{items}</sst>'},
    }


@pytest.fixture
def batch(cli, tmp_path):
    """Run batch on a workbook, after edits to its XML: {part: {old: new}}."""

    def run(book, *options, edits=None):
        path = tmp_path / "spots.dat"
        book.save(path)
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name).decode() for name in archive.namelist()}
        for name, changes in (edits or {}).items():
            for old, new in changes.items():
                assert old in parts.setdefault(name, "")
                parts[name] = parts[name].replace(old, new)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, xml in parts.items():
                archive.writestr(name, xml)
        return run_batch(cli, path, *options)

    return run


def test_a_sheet_with_a_title_margins_and_numbers(batch):
    rows = [[None, None, *row] for row in (["Week 3"], [], HEADER, ROWS[0], [], *ROWS[1:])]
    book = book_of(Spots=rows)
    book.active["E6"] = 77
    book.active["D4"] = CellRichText("As", TextBlock(InlineFont(b=True), "Ks"))
    book.active["Z40"].number_format = "0%"
    assert_clean_answers(batch(book))


def test_a_sheet_that_misstates_its_size(batch):
    assert_clean_answers(batch(book_of(Spots=[HEADER, *ROWS]), edits={SHEET: {'ref="A1:G4"': 'ref="A1"'}}))


def test_shared_text_as_excel_stores_it(batch):
    texts = "<si><r><t>Qh</t></r><r><t>Qd</t></r><rPh sb='0' eb='1'><t>x</t></rPh></si>"
    texts += "<si><t>a_x000D_b</t></si>"
    edits = shared_texts(texts) | {SHEET: {'t="n"': 't="s"'}}
    result = batch(book_of(S=[["hero", "villain", "board", "note"], ["AsKs", 0, "2s7sJd3c", 1]]), edits=edits)
    assert (numbers(result, "equity1"), column(result, "note")) == (pytest.approx([15 / 44]), ["a\rb"])


def test_the_first_visible_sheet_with_spots_is_read(batch):
    other = [["hero", "villain"], ["AA", "KK"]]
    book = book_of(Old=other, Cover=[["My spots"]], March=[HEADER, *ROWS], April=other)
    book["Old"].sheet_state, book.active = "hidden", 1
    first = batch(book)
    assert column(first, "id") == ["1", "2", "3"]
    assert "only the sheet 'March' is read; the others are 'April', 'Old' (--sheet chooses one)" in first.err
    assert column(batch(book, "--sheet", "april"), "hero") == ["AA"]
    assert_refused(batch(book, "--sheet", "May"), "no sheet 'May'; it has 'Cover', 'March'")


def test_a_formula_gives_its_saved_value_and_is_never_taken_for_empty(batch):
    rows = [["hero", "villain", "board"], *(["AsKs", "QhQd", f"=Z{row}"] for row in (2, 3, 4))]
    saved = {
        '"C2"><f>Z2</f><v />': '"C2" t="str"><f>Z2</f><v>2s7sJd3c</v>',
        '"C3"><f>Z3</f><v />': '"C3" t="str"><f>Z3</f><v></v>',
    }
    result = batch(book_of(S=rows), edits={SHEET: saved})
    assert numbers(result, "equity1") == pytest.approx([15 / 44, 0.4621, None], abs=1e-4)
    assert "4  board: '=Z4' is a formula with no saved value" in result.out


def test_a_board_merged_over_rows_holds_for_each(batch):
    book = book_of(S=[["hero", "villain", "board"], ["AsKs", "QhQd", "2s7sJd3c"], *[["AsKs", "QhQd"]] * 2])
    book.active.merge_cells("C2:C3")
    assert numbers(batch(book), "equity1") == pytest.approx([15 / 44, 15 / 44, 0.4621], abs=1e-4)


@pytest.mark.parametrize("epoch", [datetime.datetime(1899, 12, 30), datetime.datetime(1904, 1, 1)])
def test_dates_are_kept_in_other_columns_and_explained_in_a_range(batch, epoch):
    day = datetime.datetime(2026, 2, 2)
    book = book_of(S=[["hero", "villain", "played"], ["AsKs", day, day, "a note with no header"]])
    book.epoch = epoch
    [row] = batch(book).rows
    assert (row["played"], row[""]) == ("2026-02-02", "a note with no header")
    assert "turned this cell into the date '2026-02-02'" in row["error"]


def test_a_workbook_past_the_limit_is_refused(batch, monkeypatch):
    monkeypatch.setattr(workbooks, "_LARGEST_UNPACKED", 1_000_000)
    result = batch(book_of(S=[HEADER, *ROWS]), edits={SHEET: {"river": "x" * 2_000_000}})
    assert_refused(result, "the limit of 1 MB; save the sheet as CSV")


def test_a_percentage_is_read_as_it_shows(batch):
    row = ["AsKs", "QhQd", "2s7sJd3c", 20, 0.75, 0.55]
    book = book_of(S=[["hero", "villain", "board", "pot", "bet", "share"], row, row, ["AsKs", 0.025]])
    formats = {"E2": "0.00%", "F2": "0%", "E3": '0.00"%"', "B4": "0.0%"}
    for address, code in formats.items():
        book.active[address].number_format = code
    result = batch(book)
    assert numbers(result, "equity_needed") == pytest.approx([15 / 50, 0.75 / 21.5, None])
    assert (column(result, "bet"), column(result, "share")) == (["75%", "0.75", ""], ["0.55", "0.55", ""])
    assert (result.status, column(result, "villain")[2]) == (0, "2.5%")


@pytest.mark.parametrize("program", ["LibreOffice/7.4.7.2", "gnumeric"])
def test_a_number_that_may_have_lost_its_plus_gets_a_notice(batch, program):
    book = book_of(S=[["hero", "villain"], ["AsKs", "88+"], ["AsKs", 77], ["AsKs", 66]])
    result = batch(book, edits={"docProps/app.xml": {"Microsoft Excel": program}})
    assert (result.status, result.err.count("\n")) == (0, 1)
    assert "row 3 has the number 77 as a range, but this spreadsheet also stores 77+ that way" in result.err


def test_a_zip_that_is_no_workbook(cli, tmp_path):
    with zipfile.ZipFile(tmp_path / "spots.xlsx", "w") as archive:
        archive.writestr("content.xml", "<office/>")
    assert_refused(run_batch(cli, tmp_path / "spots.xlsx"), "save it as xlsx or CSV")


def test_a_damaged_workbook_gets_one_message(cli, tmp_path, batch):
    book = book_of(S=[HEADER, *ROWS])
    assert_refused(batch(book, edits={SHEET: {"</sheetData>": ""}}), "damaged")
    path = tmp_path / "spots.xlsx"
    book.save(path)
    whole, chance = path.read_bytes(), random.Random(6)
    for _ in range(40):
        at = chance.randrange(4, len(whole))
        path.write_bytes(whole[:at] + chance.choice([b"", b"\xff" * 4 + whole[at + 4 :]]))
        result = run_batch(cli, path)
        if result.status:
            assert_refused(result, "cannot read")
        else:
            assert_clean_answers(result)


def test_rows_that_hold_only_formats_are_passed_over(batch):
    empty = '<row r="{0}" s="0"><c r="A{0}" s="0"/><c r="B{0}" s="0"/></row><row r="{1}" ht="20"/>'
    last = '<row r="20001"><c r="A20001" s="0"/><c r="B20001"><v>77</v></c></row></sheetData>'
    rows = "".join(empty.format(row, row + 1) for row in range(5, 200, 2)) + last
    result = batch(book_of(S=[HEADER, *ROWS]), edits={SHEET: {"</sheetData>": rows}})
    assert column(result, "player1") == ["AsKs", "AhKh", "QQ+,AK", "77"]
    assert "20,001  player 2 is empty" in result.out


@pytest.mark.slow
@pytest.mark.parametrize("address", ["XFD1", "XFD3"])
def test_a_stray_cell_far_to_the_right_adds_one_column(batch, address):
    book = book_of(S=[["hero", "villain", None, "board"], *[["AsKs", "QhQd", None, "2s7sJd3c"]] * 300])
    book.active[address] = "stray"
    batch(book)  # loads the code
    tracemalloc.start()
    result = batch(book)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert result.header[:6] == ["hero", "villain", "", "board", "stray" * (address == "XFD1"), "equity1"]
    assert "stray" in (result.header[4], result.rows[1][""])
    assert most < 10_000_000


def test_text_that_looks_like_an_escape_reads_back_the_same(cli, tmp_path):
    notes = ["_x0041_", "_x005F_x0041_", "_x0041_x0042_", "a_x000d_b"]
    source = write_csv(
        tmp_path / "in.csv", [["hero", "villain", "_x0042_"], *(["AA", "KK", note] for note in notes)]
    )
    cli("batch", source, "-o", tmp_path / "first.xlsx")
    assert column(run_batch(cli, tmp_path / "first.xlsx"), "_x0042_") == notes
