import csv
import json
import tracemalloc

import openpyxl
import pytest
from histories import FIXTURES, edited, fixture, many_hands

import runout

STARS = FIXTURES / "pokerstars.txt"


def test_the_json_is_the_python_result(cli, tmp_path):
    (tmp_path / "bad.txt").write_text(edited("888.txt", "Holdem", "Razz"), encoding="utf-8")
    run = cli("review", FIXTURES, tmp_path, "--json")
    answer = json.loads(run.out)
    assert (run.status, answer) == (0, runout.review([FIXTURES, tmp_path]).to_dict())
    hand = next(hand for hand in answer["hands"] if hand["id"] == "1001")
    assert [hand[key] for key in ("site", "board", "pot", "rake", "fees")] == [
        "pokerstars",
        "Kh7h2c3s4h",
        "80.5",
        "2",
        "0",
    ]
    assert [hand["players"][1][key] for key in ("name", "net", "adjusted_net")] == ["Small", "-0.5", "-0.5"]
    assert answer["skipped"] == [
        {"file": str(tmp_path / "bad.txt"), "line": 2, "id": "5001", "reason": "not Hold'em or Omaha: 'Razz'"}
    ]


def test_the_summary_counts_both_and_warns_of_hindsight(cli, tmp_path):
    (tmp_path / "a.txt").write_text(many_hands(20) + fixture("888.txt")[:300], encoding="utf-8")
    out = cli("review", tmp_path / "a.txt", tmp_path / "a.txt").out
    assert out.startswith("20 hands reviewed, 2 skipped, 20 duplicates left out")
    for words in (
        "+335.00",
        "Largest pots (USD)",
        "swings of luck",
        "hindsight, and a biased sample",
    ):
        assert words in out
    assert "a.txt, line 622: cut off" in out


def test_a_few_hands_are_shown_decision_by_decision(cli):
    out = cli("review", STARS).out
    assert out == repr(runout.review(STARS)) + "\n"
    assert "turn call call 25.00 to win 55.50 31.1% equity AsKd 20.5% 9 -8.53" in " ".join(out.split())


def read_table(path):
    if path.suffix == ".xlsx":
        header, *rows = openpyxl.load_workbook(path).active.values
        return [dict(zip(header, row, strict=True)) for row in rows]
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file)) if path.suffix == ".csv" else [json.loads(line) for line in file]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
def test_tables_of_hands_and_of_decisions(cli, tmp_path, suffix):
    table = tmp_path / f"out{suffix}"
    assert cli("review", STARS, "-o", table).status == 0
    assert [(row["id"], float(row["net"])) for row in read_table(table)] == [("1001", 38.5), ("1002", -5)]
    assert cli("review", STARS, "-o", table, "--rows", "decisions").status == 0
    assert [float(row["to_call"]) for row in read_table(table)] == [2, 4, 4, 25, 0.5, 0, 6]


def test_a_players_name_is_no_formula(cli, tmp_path):
    (tmp_path / "a.txt").write_text(fixture("pokerstars.txt").replace("Hero", "=1+1"))
    cli("review", tmp_path / "a.txt", "-o", tmp_path / "out.csv")
    assert [row["hero"] for row in read_table(tmp_path / "out.csv")] == ["'=1+1"] * 2


def test_a_history_is_never_written_over(cli, tmp_path):
    (tmp_path / "hands.csv").write_text(fixture("pokerstars.txt"))
    run = cli("review", tmp_path, "-o", tmp_path / "hands.csv")
    assert (run.status, (tmp_path / "hands.csv").read_text(encoding="utf-8")) == (
        2,
        fixture("pokerstars.txt"),
    )


@pytest.mark.parametrize(
    "arguments", [(), (__file__,), (STARS, "--hero", "Nobody"), (STARS, "--rows", "pots")]
)
def test_a_failure_prints_one_line_and_writes_nothing(cli, tmp_path, arguments):
    run = cli("review", *arguments, "--json", "-o", tmp_path / "out.csv")
    assert (run.status, run.out, run.err.count("\n"), list(tmp_path.iterdir())) == (2, "", 1, [])


@pytest.mark.slow
def test_memory_does_not_hold_the_hands(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("runout.tracker.sources.reading._CHUNK_HANDS", 10)
    monkeypatch.setattr("runout.tracker.sources.backlog.IN_MEMORY", 10)
    monkeypatch.setattr("runout.tracker.sources.backlog._BATCH", 10)
    monkeypatch.setattr("runout.tracker.sources.files._BLOCK", 10_000)

    def peak(count):
        (tmp_path / "a.txt").write_text(many_hands(count))
        tracemalloc.start()
        try:
            assert cli("review", tmp_path / "a.txt", "--threads", 1, "-o", tmp_path / "a.csv").status == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(2)
    assert peak(700) - peak(200) < 500 * 800  # a hand's text alone is more; what is kept is a key
