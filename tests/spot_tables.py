"""Tables of spots for the tests of batch, with answers that can be counted by hand."""

import csv
import itertools
import random
from collections import namedtuple

import pytest

from runout.cards import CARD_NAMES

HEADER = ["id", "player1", "player2", "board", "pot", "bet", "note"]
ROWS = [
    [1, "AsKs", "QhQd", "2s7sJd3c", 12.5, 6.25, "Zoë's €5 game"],  # 9 spades, 3 aces and 3 kings of 44
    [2, "AhKh", "77", "2c5d9sJs", 100, 50, "two, lines\nhere"],  # 3 aces and 3 kings of 44
    [3, "QQ+,AK", "2c2d", "2h7d8s9c3h", 10, 0, "river"],  # nothing there beats a set
]
EQUITIES = [15 / 44, 6 / 44, 0]
CALL_EVS = [15 / 44 * 25 - 6.25, 6 / 44 * 200 - 50, None]

Batch = namedtuple("Batch", "status out err header rows")


def write_csv(path, rows, delimiter=",", encoding="utf-8"):
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return path


def write_all_ins(path, count):
    """Seeded preflop all-ins, with an id, and a three-way spot of ranges every 500 rows."""
    deal = random.Random(1)
    rows = [["id", "player1", "player2", "player3"]]
    for number in range(count):
        cards = deal.sample(CARD_NAMES, 4)
        ranges = ["22+,A2s+", "random", "15%"] if number % 500 == 250 else None
        rows.append([number, *(ranges or ["".join(cards[:2]), "".join(cards[2:]), ""])])
    return write_csv(path, rows)


def run_batch(cli, source, *options):
    """Run batch on a file, and read back the CSV that it wrote, if any."""
    output = next(path for n in itertools.count() if not (path := source.with_name(f"out{n}.csv")).exists())
    run = cli("batch", source, "-o", output, *options)
    if not output.exists():
        return Batch(*run, None, None)
    with output.open(newline="", encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    return Batch(*run, header, [dict(zip(header, row, strict=True)) for row in rows])


def column(batch, name):
    return [row[name] for row in batch.rows]


def numbers(batch, name):
    return [float(cell) if cell else None for cell in column(batch, name)]


def assert_clean_answers(batch):
    assert (batch.status, batch.err) == (0, "")
    assert numbers(batch, "equity1") == pytest.approx(EQUITIES)
    assert numbers(batch, "call_ev") == pytest.approx(CALL_EVS)
    assert [list(row.values())[6] for row in batch.rows] == [row[6] for row in ROWS]


def assert_refused(batch, cause):
    assert (batch.status, batch.out, batch.rows) == (2, "", None)
    assert cause in batch.err
    assert batch.err.count("\n") == 1
