import json

import pytest
from range_terms import spell_out

from runout import InputError
from runout.ranges.report import range_report


def test_json_has_what_an_editor_needs(cli):
    run = cli("range", "KK+,AKs:0.5", "--board", "As7d2c", "--dead", "Kh", "--json")
    answer = json.loads(run.out)
    assert answer["weights"] == spell_out("AhAd,AhAc,AdAc,KsKd,KsKc,KdKc,AdKd:0.5,AcKc:0.5")
    assert (answer["combos"], answer["blocked"], answer["share"]) == (7, 7, 7 / 1326)
    assert answer["classes"] == {"AA": 0.5, "KK": 0.5, "AKs": 0.25}
    assert spell_out(answer["exports"]["pio"]) == answer["weights"]
    assert (answer["text"], answer["notices"]) == (answer["exports"]["plain"], [])


def test_the_command_draws_the_grid(cli):
    run = cli("range", "qq+", "aks")
    assert run.out.splitlines()[0].split()[:3] == ["AA", "AKs", "."]
    assert run.out.endswith("22 combos, 1.66% of all hands\nQQ+,AKs\n")


@pytest.mark.parametrize(
    ("style", "text"), [("plain", "KK+,AKs:0.5"), ("pio", "AA,KK,AKs:0.5"), ("bracket", "AA-KK,[50]AKs[/50]")]
)
def test_export_prints_the_text_alone(cli, style, text):
    run = cli("range", "KK+,AKs:50", "--export", style)
    assert (run.status, run.out) == (0, text + "\n")
    assert "read as percent" in run.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_in_any_usual_encoding(cli, tmp_path, encoding):
    path = tmp_path / "my range.txt"
    path.write_bytes("AA,\u00a0A5s–A3s\r\nKK\r\n".encode(encoding))
    assert cli("range", f"@{path}", "--export", "plain").out == "KK+,A5s-A3s\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["KK+, A5s-A3s\r\n", "“KK+, A5s–A3s”"])
def test_utf_16_needs_no_byte_order_mark(cli, tmp_path, encoding, text):
    path = tmp_path / "range.txt"
    path.write_bytes(text.encode(encoding))
    assert cli("range", f"@{path}", "--export", "plain").out == "KK+,A5s-A3s\n"


def test_only_the_command_line_reads_files(tmp_path):
    path = tmp_path / "range.txt"
    path.write_text("AA", encoding="utf-8")
    with pytest.raises(InputError, match="cannot read '@'") as error:
        range_report(f"@{path}")
    assert error.value.field == "text"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "the range is empty"),
        (("AA,ZZ",), "cannot read 'ZZ' in 'AA,ZZ'"),
        (("AA", "--export", "gto"), "choose plain, pio or bracket"),
        (("AA", "--board", "2s7s"), "a board has 0, 3, 4 or 5 cards"),
        (("@no-such-file",), "cannot read the range file"),
    ],
)
def test_bad_input_is_one_line(cli, arguments, message):
    run = cli("range", *arguments)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert message in run.err
