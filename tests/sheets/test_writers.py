import csv
import datetime
import json
import os
import zipfile
from decimal import Decimal

import openpyxl
import pytest

from runout import InputError
from runout.sheets import writers
from runout.sheets.files import whole_file
from runout.sheets.writers import write_table

SUFFIXES = [".csv", ".tsv", ".xlsx", ".jsonl"]
FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1+1", '=HYPERLINK("x")']


def read_csv(path, delimiter=","):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file, delimiter=delimiter))


def read_sheet(path):
    return [list(row) for row in openpyxl.load_workbook(path).active.values]


def test_each_format_holds_values_in_its_own_way(tmp_path):
    row = ['Zoë, "Z"\nline two', Decimal("-1.50"), 0.25, None, True, datetime.datetime(2025, 3, 1, 20, 5)]
    for suffix in SUFFIXES:
        write_table(tmp_path / f"out{suffix}", list("abcdef"), [row], inputs=[])
    as_text = [list("abcdef"), [row[0], "-1.50", "0.25", "", "true", "2025-03-01T20:05:00"]]
    assert read_csv(tmp_path / "out.csv") == as_text
    assert read_csv(tmp_path / "out.tsv", "\t") == as_text
    assert read_sheet(tmp_path / "out.xlsx") == [list("abcdef"), [row[0], -1.5, *row[2:]]]
    in_json = [row[0], "-1.50", 0.25, None, True, "2025-03-01T20:05:00"]
    assert json.loads((tmp_path / "out.jsonl").read_text(encoding="utf-8")) == dict(
        zip("abcdef", in_json, strict=True)
    )


@pytest.mark.parametrize(("suffix", "delimiter"), [(".csv", ","), (".tsv", "\t")])
def test_text_never_starts_a_formula_in_csv(tmp_path, suffix, delimiter):
    write_table(tmp_path / f"out{suffix}", FORMULAS, [FORMULAS], inputs=[])
    assert read_csv(tmp_path / f"out{suffix}", delimiter) == [["'" + text for text in FORMULAS]] * 2


def test_no_formula_appears_where_a_spreadsheet_splits_at_semicolons(tmp_path):
    write_table(tmp_path / "out.csv", ["name"], [["Bob;=1+1"]], inputs=[])
    assert read_csv(tmp_path / "out.csv", ";")[1] == ["Bob", "'=1+1"]


def test_signed_numbers_are_left_alone(tmp_path):
    numbers = ["-5", "-12,50", "+3", "-1e-05", "-$4.20", "-15%", "-"]
    write_table(tmp_path / "out.csv", numbers, [], inputs=[])
    assert read_csv(tmp_path / "out.csv") == [numbers]


def test_any_file_appears_whole_and_only_at_the_end(tmp_path):
    with whole_file(tmp_path / "saved.bin") as file:
        file.write(b"all of it")
        assert not (tmp_path / "saved.bin").exists()
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"saved.bin": b"all of it"}


def test_text_is_stored_as_text_in_a_workbook(tmp_path):
    texts = ["=1+1", "+SUM(A1)", "@SUM(A1)", "#N/A"]
    write_table(tmp_path / "out.xlsx", texts, [texts], inputs=[])
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active for cell in row]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in texts] * 2
    assert b"<f>" not in zipfile.ZipFile(tmp_path / "out.xlsx").read("xl/worksheets/sheet1.xml")


def test_what_a_workbook_cannot_hold_becomes_text(tmp_path):
    noon = datetime.datetime(2025, 3, 1, 12, tzinfo=datetime.UTC)
    row = ["bell\x07 \ud800", 12345678901234567, float("inf"), noon, {"tags": ["é"]}]
    write_table(tmp_path / "out.xlsx", list("abcde"), [row], inputs=[])
    expected = [
        "bell\ufffd \ufffd",
        "12345678901234567",
        "inf",
        "2025-03-01T12:00:00+00:00",
        '{"tags": ["é"]}',
    ]
    assert read_sheet(tmp_path / "out.xlsx")[1] == expected


def test_a_workbook_is_refused_rather_than_cut_short(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="32,767 characters"):
        write_table(tmp_path / "out.xlsx", ["a"], [["x" * 32_768]], inputs=[])
    monkeypatch.setattr(writers, "_SHEET_ROWS", 3)
    with pytest.raises(InputError, match="at most 3 rows"):
        write_table(tmp_path / "out.xlsx", ["a"], [[1], [2], [3]], inputs=[])
    assert os.listdir(tmp_path) == []


def test_json_lines_lose_no_column_and_hold_no_nan(tmp_path):
    write_table(tmp_path / "out.jsonl", ["a", "a", "", "a_2"], [[1, 2, [float("nan")], 4]], inputs=[])
    assert json.loads((tmp_path / "out.jsonl").read_text(encoding="utf-8")) == {
        "a": 1,
        "a_2_2": 2,
        "column_3": [None],
        "a_2": 4,
    }


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_interrupted_write_leaves_the_old_file(tmp_path, suffix):
    def rows():
        yield from [[1]] * 50
        raise KeyboardInterrupt

    path = tmp_path / f"out{suffix}"
    path.write_text("old", encoding="utf-8")
    with pytest.raises(KeyboardInterrupt):
        write_table(path, ["a"], rows(), inputs=[])
    assert (os.listdir(tmp_path), path.read_text(encoding="utf-8")) == ([path.name], "old")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_the_input_is_not_written_over_through_a_link(tmp_path, link):
    source = tmp_path / "in.csv"
    source.write_text("mine", encoding="utf-8")
    link(source, tmp_path / "out.csv")
    with pytest.raises(InputError, match="it is the input"):
        write_table(tmp_path / "out.csv", ["a"], [], inputs=[source])
    assert source.read_text(encoding="utf-8") == "mine"


def test_a_replaced_file_keeps_its_link_and_permissions(tmp_path):
    real = tmp_path / "real.csv"
    real.touch(0o600)
    (tmp_path / "link.csv").symlink_to(real)
    write_table(tmp_path / "link.csv", ["a"], [], inputs=[])
    assert (read_csv(real), real.stat().st_mode & 0o777) == ([["a"]], 0o600)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing/out.csv", "there is no folder"),
        ("out.xls", "must end in .csv"),
        (".", "it is a folder"),
        ("x" * 300 + ".csv", "too long"),
    ],
)
def test_a_bad_place_is_refused_before_any_row_is_made(tmp_path, name, cause):
    rows = iter([[1]])
    with pytest.raises(InputError, match=cause):
        write_table(tmp_path / name, ["a"], rows, inputs=[])
    assert list(rows) == [[1]]
