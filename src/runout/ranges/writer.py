"""Write weights as text that reads back as the same weights."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from itertools import groupby

import numpy as np

from runout.cards import COMBOS, SUITS
from runout.ranges.grid import Weights
from runout.ranges.hands import Pattern
from runout.ranges.masks import EVERY_COMBO, hand_mask, mask_of

Run = list[Pattern]  # neighbours, strongest first


def plain(weights: Weights) -> str:
    """Write the shortest text, as in "QQ+,AK,T9s-76s:0.5"."""
    return ",".join(
        term + _suffix(weight)
        for weight, mask in _layers(weights)
        for term in (["random"] if mask == EVERY_COMBO else map(_short_term, _short_runs(_hands(mask))))
    )


def pio(weights: Weights) -> str:
    """Write each class by itself, as PioSOLVER does: "AA,KK,AKs:0.5"."""
    weighted = [(hand, weight) for weight, mask in _layers(weights) for hand in _hands(mask)]
    weighted.sort(key=lambda pair: _order(pair[0]))
    return ",".join(f"{hand}{_suffix(weight)}" for hand, weight in weighted)


def bracket(weights: Weights) -> str:
    """Write spans inside percent brackets, as Flopzilla and GTO+ do: "AA-QQ,[50]AKs[/50]"."""
    parts = []
    for weight, mask in _layers(weights):
        hands = _hands(mask)
        terms = [_span(run) for run in _kicker_runs(hand for hand in hands if len(hand.suits) < 2)]
        text = ",".join(terms + [str(hand) for hand in hands if len(hand.suits) == 2])
        percent = _decimal(weight, 2)
        parts.append(text if weight == 1 else f"[{percent}]{text}[/{percent}]")
    return ",".join(parts)


WRITERS: dict[str, Callable[[Weights], str]] = {"plain": plain, "pio": pio, "bracket": bracket}


def _layers(weights: Weights) -> Iterator[tuple[float, int]]:
    """Yield each weight, highest first, with the combos that have it."""
    levels = sorted(set(weights.tolist()) - {0.0}, reverse=True)
    for weight in levels:
        yield weight, mask_of(np.equal(weights, weight))
    if not levels:  # empty text is an error, so no hands at all is one class at no weight
        yield 0.0, hand_mask(12, 12, "")


def _hands(mask: int) -> list[Pattern]:
    """Split a set into whole classes, and the single combos that are left."""
    hands = []
    while mask:
        high, low = COMBOS[mask.bit_length() - 1]
        hand = Pattern(
            high // 4, low // 4, "" if high // 4 == low // 4 else "s" if high % 4 == low % 4 else "o"
        )
        if hand_mask(*hand) & ~mask:
            hand = hand._replace(suits=SUITS[high % 4] + SUITS[low % 4])
        mask ^= hand_mask(*hand)
        hands.append(hand)
    return sorted(hands, key=_order)


def _order(hand: Pattern) -> tuple[bool, bool, bool, int, int]:
    """Pairs, suited hands, offsuit hands, then single combos; high cards first within each."""
    return len(hand.suits) == 2, hand.high != hand.low, hand.suits == "o", -hand.high, -hand.low


def _runs(hands: Iterable[Pattern], line: Callable[[Pattern], int]) -> list[Run]:
    """Join hands of the same suits and the same `line` whose low cards are next to each other."""
    runs: list[Run] = []
    growing: dict[tuple[int, str, int], Run] = {}
    for hand in sorted(hands, key=_order):
        run = growing.pop((line(hand), hand.suits, hand.low + 1), [])
        if not run:
            runs.append(run)
        run.append(hand)
        growing[line(hand), hand.suits, hand.low] = run
    return runs


def _kicker_runs(hands: Iterable[Pattern]) -> list[Run]:
    return _runs(hands, lambda hand: -1 if hand.high == hand.low else hand.high)


def _short_runs(hands: list[Pattern]) -> list[Run]:
    runs = _kicker_runs(hand for hand in hands if hand.high == hand.low)
    unpaired = sorted((hand for hand in hands if hand.high != hand.low), key=lambda hand: hand.high)
    rows = [set(row) for _, row in groupby(unpaired, key=lambda hand: hand.high)]
    apart = [_kicker_runs(row) for row in rows]
    merged = [
        min(row_runs, _kicker_runs(_merge_suits(row)), key=_length)
        for row_runs, row in zip(apart, rows, strict=True)
    ]
    # Writing AK for AKs,AKo can break a run of connectors, so try it both ways.
    runs += min(
        (_join_diagonals([run for row in way for run in row]) for way in (apart, merged)), key=_length
    )
    return sorted(runs, key=lambda run: _reading_order(run[0]))


def _reading_order(hand: Pattern) -> tuple[bool, bool, int, bool, int, str]:
    """Pairs, then each top card in turn, then single combos."""
    return len(hand.suits) == 2, hand.high != hand.low, -hand.high, hand.suits == "o", -hand.low, hand.suits


def _merge_suits(hands: set[Pattern]) -> set[Pattern]:
    both = {hand[:2] for hand in hands if hand.suits == "s" and hand._replace(suits="o") in hands}
    return {hand._replace(suits="") if hand[:2] in both else hand for hand in hands}


def _join_diagonals(runs: list[Run]) -> list[Run]:
    """Join three or more lone hands of one gap, as in T9s-76s."""
    joined = [run for run in runs if len(run) > 1]
    for run in _runs((run[0] for run in runs if len(run) == 1), lambda hand: hand.high - hand.low):
        joined += [run] if len(run) > 2 else [[hand] for hand in run]
    return joined


def _length(runs: list[Run]) -> int:
    return sum(len(_short_term(run)) + 1 for run in runs)


def _short_term(run: Run) -> str:
    first, last = run[0], run[-1]
    up_to_aces = first.low == 12
    up_to_top_kicker = first.high == last.high == first.low + 1
    return f"{last}+" if len(run) > 1 and (up_to_aces or up_to_top_kicker) else _span(run)


def _span(run: Run) -> str:
    return f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0])


def _suffix(weight: float) -> str:
    return "" if weight == 1 else f":{_decimal(weight)}"


def _decimal(weight: float, shift: int = 0) -> str:
    """Write weight × 10^shift with every digit and no exponent, which other tools may not read."""
    digits, _, exponent = repr(weight).partition("e")
    text = format(Decimal(f"{digits}e{int(exponent or 0) + shift}"), "f")
    return text.rstrip("0").rstrip(".") if "." in text else text
