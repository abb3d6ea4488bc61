"""Other hands in a misplayed spot, on both sides of the border that the player got wrong."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from runout.cards import COMBO_NAMES, COMBOS
from runout.coach.marks.weighed import MIXED, by_combo
from runout.practice.mistakes.spot import Judged, Spot
from runout.practice.shuffle import Shuffle
from runout.ranges.grid import CLASS_OF_COMBO
from runout.ranges.masks import holding, members

_REALLY_HELD = 0.05  # of the largest weight in the player's range
_NEAREST = 0.3  # of the hands on one side count as near the border
_MOSTLY = 2 / 3
_KEPT = 6  # of those: the ones most like the player's own


def hand_to_deal(spot: Spot, name: str, dealt: Sequence[str]) -> int:
    """Return the next combo: any three questions in a row have the player's own, and one from each side.

    The hands on the border itself are left out, since any answer would be right with them.
    """
    if len(dealt) % 3 == 0:
        return spot.combo
    played, best, judged = spot.played, spot.best(spot.combo), _range_judged(spot)
    own_class = CLASS_OF_COMBO[spot.combo]
    alike = _nearest(spot, judged, lambda choices: choices[best].best and not choices[played].right)
    across = (
        _nearest(spot, judged, lambda choices: choices[played].right and not choices[best].right)
        or _nearest(spot, judged, lambda choices: not choices[best].right)
        or _nearest(spot, judged, lambda choices: not choices[best].best and choices[best].frequency < MIXED)
    )
    sides = [[combo for combo in alike if CLASS_OF_COMBO[combo] != own_class], across]
    sides = sides[:: Shuffle(name).pick((1, -1))]
    hands = sides[len(dealt) % 3 - 1] or sides[0] or sides[1] or [spot.combo]
    unseen = [combo for combo in hands if COMBO_NAMES[combo] not in dealt]
    return Shuffle(f"{name} {len(dealt)}").pick(unseen or hands)


def border_hands(spot: Spot) -> dict[int, list[int]]:
    """Return the nearest hands with which the solution mostly takes the right choice, and the player's."""
    judged = _range_judged(spot)

    def side(choice: int) -> list[int]:
        return _nearest(
            spot, judged, lambda choices: choices[choice].best and choices[choice].frequency > _MOSTLY
        )

    return {choice: side(choice) for choice in sorted({spot.played, spot.best(spot.combo)})}


def _nearest(spot: Spot, judged: dict[int, list[Judged]], test: Callable[[list[Judged]], bool]) -> list[int]:
    """Return some hands that pass a test and are near the border, those most like the player's own first."""
    played, best = spot.played, spot.best(spot.combo)
    found = [combo for combo, choices in judged.items() if test(choices)]
    found.sort(key=lambda combo: abs(judged[combo][best].ev - judged[combo][played].ev))
    by_class: dict[int, int] = {}
    for combo in found:  # of one class, the suits that are nearest stand for it
        by_class.setdefault(int(CLASS_OF_COMBO[combo]), combo)
    near = [*by_class.values()][: max(_KEPT, round(_NEAREST * len(by_class)))]
    return sorted(near, key=lambda combo: _unlikeness(combo, spot.combo))[:_KEPT]


def _range_judged(spot: Spot) -> dict[int, list[Judged]]:
    """Judge the hands that the player really holds here. Before the flop, one combo stands for its class."""
    weighed, board = spot.weighed, spot.turn.board
    weights = by_combo(weighed.ranges[spot.turn.player]) * ~members(holding(board))
    held: list[int] = np.flatnonzero(weights > _REALLY_HELD * weights.max()).tolist()
    if not board:
        shuffle, classes = Shuffle(COMBO_NAMES[spot.combo]), dict[int, list[int]]()
        for combo in held:
            classes.setdefault(int(CLASS_OF_COMBO[combo]), []).append(combo)
        held = [shuffle.pick(combos) for combos in classes.values()]
    return {combo: spot.judge(combo) for combo in held if combo != spot.combo and weighed.is_known(combo)}


def _unlikeness(combo: int, other: int) -> int:
    """Count the ranks between two hands. A difference in being suited or paired counts as three."""
    (high, low), (other_high, other_low) = COMBOS[combo], COMBOS[other]
    suited = (high % 4 == low % 4) != (other_high % 4 == other_low % 4)
    paired = (high // 4 == low // 4) != (other_high // 4 == other_low // 4)
    return abs(high // 4 - other_high // 4) + abs(low // 4 - other_low // 4) + 3 * (suited + paired)
