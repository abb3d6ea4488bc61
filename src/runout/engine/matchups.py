"""The shipped table of preflop matchups. `python -m runout.engine.matchups` writes it afresh."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from runout.engine._kernel import Matchups

# Wins, then ties, for each of 47,008 matchups, as little-endian 32-bit counts of boards.
TABLE_FILE = Path(__file__).with_name("matchups.bin")


@cache
def load_matchups() -> Matchups:
    """Return the table, read on first use."""
    return Matchups(np.fromfile(TABLE_FILE, dtype="<u4").astype(np.uint32))


def generate_table() -> bytes:
    """Count every matchup, and return the file's bytes."""
    return np.array(Matchups.generate(), dtype="<u4").tobytes()


if __name__ == "__main__":
    TABLE_FILE.write_bytes(generate_table())
