"""Solve quick flops for each pair of ranges in pairs.json, and keep every combo's value for fit.py.

Run `python tools/flop_value/sample.py FOLDER` from a checkout. A pair takes about ten CPU seconds, and those
that the folder already holds are skipped.
"""

import json
import sys
import zlib
from pathlib import Path

import numpy as np

from runout import Range
from runout.betting.street import Street
from runout.engine import Effort
from runout.engine.quick import QuickGame
from runout.ranges.blockers import unblocked
from runout.ranges.grid import CLASS_OF_COMBO, CLASS_SIZES, class_totals
from runout.solver.bluffs import combo_equities
from runout.solver.future import simplified
from runout.solver.problem import Problem, live_ranges
from runout.solver.sizes import USUAL_SIZES, SizeTable, of_pot
from runout.solver.tree import grow_tree

PAIRS = Path(__file__).with_name("pairs.json")
ITERATIONS = 70
TRACE = 1e-4  # the weight of a hand outside the range, which needs a value too
SIZES = simplified(USUAL_SIZES._replace(bets=SizeTable.for_both(of_pot(0.4), of_pot(0.75), of_pot(0.75))))
ONE_THREAD = Effort(threads=1)


def class_weights(text):
    return class_totals(Range(text).array) / CLASS_SIZES


def thinned(weights, board, random):
    """Let a few combos stand for each class, which makes a solve several times quicker."""
    live = Range("100%")._less(board).array > 0
    chosen = np.zeros(len(live))
    for hand, weight in enumerate(weights):
        combos = random.permutation(np.flatnonzero(live & (hand == CLASS_OF_COMBO)))
        if weight and len(combos):
            kept = combos[: 4 if weight > 0.3 else 2]
            chosen[kept] = weight * len(combos) / len(kept)
        elif random.random() < 0.6:
            chosen[combos[:1]] = TRACE
    return Range.from_array(chosen / chosen.max())


def solve_flop(ranges, board, spr):
    """Return [figure, player, combo]: the share of the pot, and the equity. NaN is a combo not played."""
    problem = Problem(live_ranges(ranges, board), board, 1.0, spr, SIZES)
    tree, held = grow_tree(Street.FLOP, 1.0, spr, SIZES), [each.array for each in problem.ranges]
    on_flop = [node.index for node in tree.nodes if node.street == Street.FLOP]
    game = QuickGame(board, held, *problem.for_kernel(tree), on_flop)
    game.iterate(ITERATIONS, ONE_THREAD, lambda: None)
    figures = np.zeros((2, 2, len(CLASS_OF_COMBO)))
    for player in 0, 1:
        own, other = held[player], held[1 - player]
        shares = game.combo_evs(0, (), player, other, ONE_THREAD)
        figures[0, player] = np.where((own > 0) & (unblocked(other) > 0), shares, np.nan)
        figures[1, player] = combo_equities(own, other, board, ONE_THREAD)
    return figures


def sample_pair(pair, flops=17):
    """Cut one shuffled deck into flops, so that every rank and suit comes as often as it should."""
    random = np.random.default_rng(seed_of(pair))
    boards = random.permutation(52)[: 3 * flops].reshape(-1, 3)
    weights = [class_weights(pair[side]) for side in ("oop", "ip")]
    figures = [
        solve_flop([thinned(each, board, random) for each in weights], board, pair["spr"])
        for board in map(tuple, boards.tolist())
    ]
    return {"boards": boards, "figures": np.array(figures, np.float32)}


def seed_of(pair):
    solved = {name: value for name, value in pair.items() if name not in ("reraised", "behind")}
    return zlib.crc32(json.dumps(solved, sort_keys=True).encode())


def samples_file(folder, pair):
    return Path(folder) / f"{seed_of(pair):08x}.npz"


if __name__ == "__main__":
    for pair in json.loads(PAIRS.read_text()):
        if not (path := samples_file(sys.argv[1], pair)).exists():
            np.savez_compressed(path, **sample_pair(pair))
            print(pair["name"], flush=True)
