"""Write src/runout/engine/push_fold.npz: how showdowns of two and three classes of hands end.

Run `python tools/push_fold_tables.py` from a checkout. It takes about 90 CPU seconds and 450 MB.
`native/push_fold/showdowns.h` says what the tables hold.
"""

from itertools import chain, combinations, combinations_with_replacement, permutations

import numpy as np

from runout import Range
from runout.cards import COMBOS
from runout.engine import Effort, count
from runout.engine.push_fold import ORDERS, SHOWDOWNS, TABLES_FILE, count_orders
from runout.engine.rows import count_rows
from runout.ranges.grid import CLASS_OF_COMBO, CLASS_SIZES, class_totals

WIDE, NARROW = 80, 40
PANEL, PANELS = 512, 256
THREE_WAY = {"no_tie": (2, 1, 0), "top_tie": (1, 1, 0), "bottom_tie": (1, 0, 0), "all_tie": (0, 0, 0)}

CARDS = np.array(COMBOS, np.uint8)
MASKS = (np.uint64(1) << CARDS.astype(np.uint64)).sum(1, dtype=np.uint64)
APART = (MASKS[:, None] & MASKS) == 0
IN_CLASS = np.eye(169)[CLASS_OF_COMBO]
ONE_OF_EACH = IN_CLASS.argmax(0)
# How likely two classes are to be dealt together, where 1 is average.
TOGETHER = APART[ONE_OF_EACH] @ IN_CLASS / CLASS_SIZES * 1326 / 1225


def two_way():
    """Count each class against each, exactly."""
    wins, ties = np.zeros((2, 169, 169))
    for villain in range(169):
        for each in count(
            [np.ones(1326), COMBOS[ONE_OF_EACH[villain]]], (), (), Effort(), by_combo=True
        ).combos:
            wins[CLASS_OF_COMBO[each.combo], villain] += each.win
            ties[CLASS_OF_COMBO[each.combo], villain] += each.tie
    return [table / CLASS_SIZES[:, None] * 1326 / 1225 for table in (wins, ties)]


def tilts():
    """Return [rank, hero, villain]: the equity gained with one card out, summed over the rank's cards."""
    random, pairs = np.random.default_rng(0), np.array(list(combinations(range(169), 2)))
    heroes = ONE_OF_EACH[pairs[:, 0]]
    villains = (
        random.random((len(pairs), 1326)) * (APART[heroes] & (pairs[:, 1:] == CLASS_OF_COMBO))
    ).argmax(1)
    hands = np.stack([CARDS[heroes], CARDS[villains]], 1)
    in_deck = (
        (MASKS[heroes] | MASKS[villains])[:, None] >> np.arange(52, dtype=np.uint64) & np.uint64(1)
    ) == 0
    live, equities = in_deck.reshape(-1, 13, 4).sum(2), np.zeros((len(pairs), 13))
    for rank in range(13):
        suits = (random.random((len(pairs), 4)) * in_deck[:, 4 * rank : 4 * rank + 4]).argmax(1)
        dead = (np.uint64(1) << (4 * rank + suits).astype(np.uint64)) * (live[:, rank] > 0)
        equities[:, rank] = count_rows(hands, np.zeros_like(dead), dead, Effort())[:, 0]
    gains = live * (equities - (live * equities).sum(1, keepdims=True) / 48)
    table = np.zeros((13, 169, 169))
    table[:, pairs[:, 0], pairs[:, 1]] = gains.T
    # With four cards in view, a folded hand is that much likelier to hold each of the rest.
    return (table - table.transpose(0, 2, 1))[::-1] * TOGETHER * 52 / 48


def spread_boards(wanted):
    """Line all boards up by flush texture and ranks, and draw one from each equal slice."""
    cards = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)
    ranks = sum((cards[:, at] // 4).astype(np.int64) * 13**at for at in range(5))
    suited = np.max([(cards % 4 == suit).sum(1) for suit in range(4)], 0)
    random = np.random.default_rng(0)
    line = np.lexsort((random.random(len(cards)), ranks, np.maximum(suited, 2)))
    picks = line[((np.arange(wanted) + random.random(wanted)) * len(line) / wanted).astype(int)]
    return (np.uint64(1) << cards[picks].astype(np.uint64)).sum(1, dtype=np.uint64)


def sample_orders(triples):
    """Play each triple of classes on about 70,000 boards."""
    boards, counts = spread_boards(PANEL * PANELS), np.zeros((len(triples), ORDERS), np.uint32)
    for panel in range(PANELS):
        count_orders(boards[panel::PANELS].copy(), triples, panel, counts)
    return counts


def three_way():
    """Return a table for each kind of order. The other orders are these with the seats swapped."""
    triples = np.array(list(combinations_with_replacement(range(169), 3)), np.uint8)
    counts = sample_orders(triples)
    chances = counts / np.maximum(counts.sum(1, keepdims=True), 1)
    tables, ways = np.zeros((len(THREE_WAY), 169, 169, 169)), np.zeros((169, 169, 169))
    for seats in permutations(range(3)):
        cells = tuple(triples[:, seat] for seat in seats)
        ways[cells] += 1
        for table, strengths in zip(tables, THREE_WAY.values(), strict=True):
            table[cells] += chances[
                :, SHOWDOWNS[3].index(tuple(strengths[seats.index(at)] for at in range(3)))
            ]
    for hand, free in enumerate(APART[ONE_OF_EACH]):
        deals = IN_CLASS[free].T @ APART[free][:, free] @ IN_CLASS[free]
        tables[:, hand] *= deals / np.outer(CLASS_SIZES, CLASS_SIZES) * 1326**2 / (1225 * 1128) / ways[hand]
    return tables


def importance():
    """Weigh each class by its part in ranges from tight to any two: the fit is best where it counts."""
    ranges = [class_totals(Range(f"{top}%").array) for top in (2, 4, 8, 15, 30, 60, 100)]
    weights = np.sqrt(sum(each / each.sum() for each in ranges))
    return weights / weights.mean()


def along_each_axis(table, matrix):
    for _ in range(table.ndim):
        table = np.tensordot(table, matrix, (0, 0))
    return table


def main():
    tables, weights = three_way(), importance()
    spread = np.zeros((169, 169))
    for table in tables:
        weighted = along_each_axis(table, np.diag(weights))
        for axis in range(3):
            rows = np.moveaxis(weighted, axis, 0).reshape(169, -1)
            spread += rows @ rows.T
    directions = np.linalg.eigh(spread)[1][:, : -WIDE - 1 : -1]
    into_basis = directions * weights[:, None]
    cores = {
        name: along_each_axis(table, into_basis[:, : WIDE if name == "no_tie" else NARROW]).astype(np.float16)
        for name, table in zip(THREE_WAY, tables, strict=True)
    }
    wins, ties = two_way()
    singles = {
        "wins": wins,
        "ties": ties,
        "basis": directions / weights[:, None],
        "tilts": np.array([along_each_axis(table, into_basis) for table in tilts()]),
    }
    np.savez(TABLES_FILE, **cores, **{name: table.astype(np.float32) for name, table in singles.items()})


if __name__ == "__main__":
    main()
