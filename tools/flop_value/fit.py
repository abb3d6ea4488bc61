"""Write src/runout/preflop/raises/flop_value.json from a folder of samples.

Run `python tools/flop_value/fit.py FOLDER` from a checkout, after sample.py and sample_three_way.py.
It prints the error on ranges that are left out of the fit.
"""

import json
import sys
from functools import cache
from itertools import combinations, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sample import PAIRS, class_weights, samples_file
from sample_three_way import THREE_WAY

from runout import Range, equity
from runout.cards import COMBOS
from runout.engine.preflop import MOST_SEATS, showdowns
from runout.preflop.raises import flop_value
from runout.ranges.grid import CLASS_OF_COMBO, CLASS_SIZES, class_totals
from runout.texture.flop_classes import FlopClasses
from runout.texture.holdings import classify

FITTED = Path(flop_value.__file__).with_suffix(".json")
# For each case of `Pot.factors`.
RIDGE = {"hand": (0.002, 0.01, 0.015, 0.005), "edge": (0.008, 0.006, 0.01, 0.015, 0.02)}
SURPRISE_RIDGE = 1e-4
PAIR_STEP = 0.004  # of the pot: the least that a pair is worth over the next one down
USUAL_ERROR = 0.06
GROUPS, ROUNDS = 7, 5
OUTSIDE = 0.4  # the weight of all classes beside that of a range: the solver asks what any hand would make
CROWD = "22+,A2s+,K5s+,Q8s+,J8s+,T7s+,97s+,86s+,75s+,65s,54s,A8o+,KTo+,QTo+,JTo"  # who plays multiway pots
HOLDINGS = (
    {"straight flush", "quads", "full house", "set"},
    {"flush", "straight"},
    {"trips"},
    {"two pair"},
    {"overpair"},
    {"top pair"},
    {"middle pair"},
    {"weak pair"},
    {"flush draw"},
    {"open-ended"},
    {"gutshot"},
    {"backdoor flush draw"},
)


@cache
def usual_holdings():
    """Return [class, holding]: how often each class flops it."""
    cards = range(52)
    flops = FlopClasses([(a, b, c) for a in cards for b in cards[:a] for c in cards[:b]])
    rows = []
    for hand in range(169):
        tally = flops.tally(np.eye(1, len(COMBOS), np.argmax(hand == CLASS_OF_COMBO))[0])
        rows.append(
            [sum(count for held, count in tally.items() if held & kind) / 19_600 for kind in HOLDINGS]
        )
    return np.array(rows)


def against(term, villain):
    """Average [hero, villain] over a range."""
    weights = showdowns().together * villain * CLASS_SIZES
    return (term * weights).sum(1) / weights.sum(1)


def without_luck(values, equities, usual, boards):
    """Return each class's mean of `values`, which are [flop, combo], and how many flops that was measured on.

    A few flops are mostly luck. So the values are regressed on what a combo holds and on its `equities`,
    whose `usual` means over all flops are known, and what those explain is taken off.
    """
    live = np.array([class_totals(Range("100%")._less(board).array) / CLASS_SIZES for board in boards])
    flops, combos = np.nonzero(np.isfinite(values + sum(equities)))
    hands = CLASS_OF_COMBO[combos]
    held = [classify(COMBOS[combo], boards[flop]) for flop, combo in zip(flops, combos, strict=True)]
    holdings = np.array([[bool(each & kind) for kind in HOLDINGS] for each in held]) - usual_holdings()[hands]
    flopped = [each[flops, combos] - mean[hands] for each, mean in zip(equities, usual, strict=True)]
    luck = np.column_stack([*flopped, holdings])
    luck = np.hstack([luck, luck * (np.mean(usual, 0)[hands, None] - 0.5)])
    weights = live[flops, hands] / np.bincount(flops * 169 + hands)[flops * 169 + hands]
    counts = np.bincount(hands, weights, 169)
    means = (hands == np.arange(169)[:, None]) * weights / np.maximum(counts, 1e-9)[:, None]
    varying, values = luck - (means @ luck)[hands], values[flops, combos]
    weighted = varying.T * weights
    slopes = np.linalg.solve(weighted @ varying + 0.02 * np.eye(luck.shape[1]), weighted @ values)
    return means @ (values - luck @ slopes), counts


def measured_shares(pair, samples):
    """Return [player, class]: the share of the pot over all flops, and the number of flops measured."""
    found = []
    for player, villain in enumerate(("ip", "oop")):
        share, flopped = samples["figures"][:, :, player].transpose(1, 0, 2)
        usual = against(showdowns().equity, class_weights(pair[villain]))
        found.append(without_luck(share, [flopped], [usual], samples["boards"].tolist()))
    return np.array(found).transpose(1, 0, 2)


def measured_in_a_crowd(three, samples):
    """Return [player, class]: the share against the field, the equity against it, and the flops."""
    ranges, found = [class_weights(text) for text in three["ranges"]], []
    for place in range(3):
        share, in_field, *flopped = samples["figures"][:, :, place].transpose(1, 0, 2)
        usual = [against(showdowns().equity, each) for at, each in enumerate(ranges) if at != place]
        (shares, counts), (equities, _) = (
            without_luck(each, flopped, usual, samples["boards"].tolist()) for each in (share, in_field)
        )
        found.append([shares, equities, counts])
    return np.array(found).transpose(1, 0, 2)


def pot_of(pair):
    raiser, early = {"oop": 1, "ip": -1, None: 0}[pair.get("aggressor")], flop_value.earliness(pair["behind"])
    return flop_value.Pot(pair["spr"], raiser, pair["reraised"], early, crowded="ranges" in pair)


class Rows(NamedTuple):
    """Two or three ranges, with a row for each class of one player and then of the next."""

    terms: np.ndarray
    above: np.ndarray  # the measured share, less the equity
    weights: np.ndarray  # to fit by
    inside: np.ndarray  # to judge by: the ranges
    step_terms: np.ndarray  # see `pair_steps`
    step_equities: np.ndarray
    crowded: bool

    def error(self, fitted, weights):
        return np.sqrt(np.average((self.terms @ fitted - self.above) ** 2, weights=weights))


@cache
def all_terms():
    return list(flop_value.terms())


@cache
def ridge():
    return np.array([each for kind, _, _ in all_terms() for each in np.repeat(RIDGE[kind], 2)])


def columns(ranges, pot):
    """Return [player and class, weight]: what each weight adds to a share. The players are in their order."""
    found = []
    for kind, _, term in all_terms():
        column = np.zeros((len(ranges), 169))
        for first, last in combinations(range(len(ranges)), 2):
            column[first] += against(term, ranges[last])
            column[last] -= against(term.T, ranges[first])
        found += [factor * column.ravel() / (len(ranges) - 1) for factor in pot.factors(kind)]
    return np.array(found).T


def surprise(ranges, pot):
    """Return columns for what a hand gains by being outside its range, where the opponent does not expect it.

    That is 5% to 10% of the pot, and is gone once the hand is played. So it is fitted, and then left out of
    the model, which would otherwise play the very hands that the sampled ranges lack.
    """
    traits = flop_value.traits()
    absent = (1 - np.minimum(2 * ranges, 1)) * pot.factors("hand")[0]
    low = 1 - traits["high"] - traits["pair rank"]
    cases = 1, pot.reraised, pot.early
    return np.array([(case * absent * each).ravel() for each in (1, low) for case in cases]).T


def pair_steps(ranges, terms):
    """Return what each pair has over the next one down, for each player: in its terms, and in its equity."""
    by_pair = terms.reshape(len(ranges), 169, -1)[:, ::14].copy()
    by_pair[..., len(ridge()) :] = 0
    equities = np.array([against(showdowns().equity, each)[::14] for each in ranges])
    equities = (equities.sum(0) - equities) / (len(ranges) - 1)
    return -np.diff(by_pair, axis=1).reshape(-1, terms.shape[1]), -np.diff(equities).ravel()


def weighed(ranges, pot, above, counts):
    inside = ranges * CLASS_SIZES * (counts > 0)
    inside /= inside.sum(1, keepdims=True)
    spread = np.sqrt(inside) / np.sqrt(inside).sum(1, keepdims=True)
    weights = (spread + OUTSIDE / 169) * counts / counts.max() / 2
    terms = np.hstack([columns(ranges, pot), surprise(ranges, pot)])
    return Rows(
        terms, above.ravel(), weights.ravel(), inside.ravel(), *pair_steps(ranges, terms), pot.crowded
    )


def rows_of(pair, samples):
    oop, ip = ranges = np.array([class_weights(pair[side]) for side in ("oop", "ip")])
    shares, counts = measured_shares(pair, samples)
    above = shares - [against(showdowns().equity, villain) for villain in (ip, oop)]
    return weighed(ranges, pot_of(pair), above, counts)


def rows_of_three(three, samples):
    """Each player met the field in a game of its own, so equities and shares are brought to a sum of 1."""
    ranges = np.array([class_weights(text) for text in three["ranges"]])
    shares, equities, counts = measured_in_a_crowd(three, samples)
    held = ranges * CLASS_SIZES * (counts > 0)
    shares, equities = (each / np.average(each, 1, held).sum() for each in (shares, equities))
    return weighed(ranges, pot_of(three), shares - equities, counts)


def regress(samples, start, free):
    """Move the `free` weights away from `start`, by ridge regression.

    Each round puts less trust in the samples that no weights explain. It also holds up each pair that came
    out too near the next one down: a few flops cannot tell 88 from 55, but a player can.
    """
    penalties = np.pad(ridge(), (0, len(start) - len(ridge())), constant_values=SURPRISE_RIDGE)[free]
    terms = np.concatenate([rows.terms for rows in samples])
    steps = np.concatenate([rows.step_terms for rows in samples])
    left = np.concatenate([rows.above for rows in samples]) - terms @ start
    wanted = PAIR_STEP - np.concatenate([rows.step_equities for rows in samples]) - steps @ start
    terms, steps = terms[:, free], steps[:, free]
    fitted, trust, held = start.copy(), np.ones(len(samples)), np.zeros(len(steps))
    for _ in range(ROUNDS):
        weights = np.concatenate([rows.weights * each for rows, each in zip(samples, trust, strict=True)])
        squares = (terms.T * weights) @ terms + (steps.T * held) @ steps + np.diag(penalties)
        moved = np.linalg.solve(squares, (weights * left) @ terms + (held * wanted) @ steps)
        fitted[free] = start[free] + moved
        trust = 2 / (1 + np.array([rows.error(fitted, rows.weights) / USUAL_ERROR for rows in samples]) ** 2)
        held = np.where(steps @ moved < wanted, np.maximum(4 * held, 0.05), held / 4)
    return fitted


def fit(samples):
    """Fit the flops of two players, and then what a third changes, whose samples are far rougher."""
    crowd = flop_value.Pot(1, crowded=True), flop_value.Pot(1)
    of_crowds = np.concatenate(
        [np.not_equal(*(pot.factors(kind) for pot in crowd)) for kind, _, _ in all_terms()]
    )
    of_crowds = np.pad(of_crowds, (0, samples[0].terms.shape[1] - len(of_crowds)))
    fitted = regress([rows for rows in samples if not rows.crowded], np.zeros(len(of_crowds)), ~of_crowds)
    return regress([rows for rows in samples if rows.crowded], fitted, of_crowds)


def held_out_errors(pairs):
    """Return each pair's root mean square error over its ranges, when a fit leaves its group out."""
    fits = [fit([rows for at, rows in enumerate(pairs) if at % GROUPS != group]) for group in range(GROUPS)]
    return [rows.error(fits[at % GROUPS], rows.inside) for at, rows in enumerate(pairs)]


def crowding():
    """Return [opponents - 2, class]: the odds against winning, over the sum of those heads-up."""
    heads_up, rows = against(showdowns().equity, class_weights(CROWD)), []
    firsts = [Range.from_array(hand == CLASS_OF_COMBO) for hand in range(169)]
    for opponents in 2, 3, 5:
        table = [Range(CROWD)] * opponents
        won = np.array(
            [equity([own, *table], precision=0.001, seed=1, threads=1).players[0].equity for own in firsts]
        )
        rows.append((1 / won - 1) / (opponents * (1 / heads_up - 1)))
    two, three, five = rows
    return np.array([two, three, (three + five) / 2, *[five] * (MOST_SEATS - 5)])


def main(folder):
    pairs, rows = json.loads(PAIRS.read_text()) + json.loads(THREE_WAY.read_text()), []
    for pair in pairs:
        with np.load(samples_file(folder, pair)) as samples:
            rows.append((rows_of_three if "ranges" in pair else rows_of)(pair, dict(samples)))
    errors = held_out_errors(rows)
    for pair, error in zip(pairs, errors, strict=True):
        print(f"{error:6.1%}  {pair['name']}")
    raw = np.mean([each.error(np.zeros(each.terms.shape[1]), each.inside) for each in rows])
    print(f"{np.mean(errors):6.1%}  on average, {np.median(errors):.1%} at the median; equity has {raw:.1%}")
    weights = iter(fit(rows).round(5).tolist())
    fitted = {"hand": {}, "edge": {}, "crowding": crowding().round(2).tolist()}
    for kind, name, _ in flop_value.terms():
        fitted[kind][name] = list(islice(weights, 2 * len(RIDGE[kind])))
    FITTED.write_text(json.dumps(fitted).replace("], ", "],\n") + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
