"""Solve quick flops for each three ranges in three_way.json, and keep every combo's value for fit.py.

The solver plays heads-up, so each player in turn meets the field: on each flop, the better of the other two
players' hands. Run `python tools/flop_value/sample_three_way.py FOLDER` from a checkout. Three ranges take
about thirty CPU seconds, and those that the folder already holds are skipped.
"""

import json
import sys
from pathlib import Path

import numpy as np
from sample import ONE_THREAD, class_weights, samples_file, seed_of, solve_flop, thinned

from runout import Range
from runout.solver.bluffs import combo_equities

THREE_WAY = Path(__file__).with_name("three_way.json")
LEAST_HELD = 0.01  # a smaller weight only marks a hand outside the range


def better_of(first, second, hero, board):
    """Return the range of the better of two hands, judged by their equity against the hero's range."""
    first, second = (each * (each > LEAST_HELD) for each in (first, second))
    first, second = first / first.sum(), second / second.sum()
    order = np.argsort(np.nan_to_num(combo_equities(first + second, hero, board, ONE_THREAD)), kind="stable")
    field = np.zeros(len(order))
    field[order] = np.diff(first[order].cumsum() * second[order].cumsum(), prepend=0)
    return Range.from_array(field / field.max())


def against_the_field(ranges, place, last, board, spr):
    """Return [figure, combo]: the share of the pot, and the equity against the field and each opponent."""
    hero, others = ranges[place], [each.array for at, each in enumerate(ranges) if at != place]
    field = better_of(*others, hero.array, board)
    figures = solve_flop([field, hero] if last else [hero, field], board, spr)[:, int(last)]
    return [*figures, *(combo_equities(hero.array, other, board, ONE_THREAD) for other in others)]


def sample_three(three, flops=17):
    """The player in the middle acts before the field on half of the flops, and after it on the rest."""
    random = np.random.default_rng(seed_of(three))
    boards = random.permutation(52)[: 3 * flops].reshape(-1, 3)
    weights, figures = [class_weights(text) for text in three["ranges"]], []
    for at, board in enumerate(map(tuple, boards.tolist())):
        ranges = [thinned(each, board, random) for each in weights]
        places = enumerate([False, at % 2 == 1, True])
        figures.append([against_the_field(ranges, *place, board, three["spr"]) for place in places])
    return {"boards": boards, "figures": np.array(figures, np.float32).transpose(0, 2, 1, 3)}


if __name__ == "__main__":
    for three in json.loads(THREE_WAY.read_text()):
        if not (path := samples_file(sys.argv[1], three)).exists():
            np.savez_compressed(path, **sample_three(three))
            print(three["name"], flush=True)
