"""Other hands in a misplayed spot, on both sides of the border that the player got wrong."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from runout.cards import COMBO_NAMES, COMBOS
from runout.coach.marks.weighed import MIXED, by_combo
from runout.practice.mistakes.spot import Judged, Spot
from runout.practice.shuffle import Shuffle
from runout.ranges.grid import CLASS_OF_COMBO
from runout.ranges.masks import holding, members

_REALLY_HELD = 0.05  # of the largest weight in the player's range
_NEAREST = 0.3  # of the hands on one side count as near the border
_MOSTLY = 0.5
_KEPT = 6  # of those: the ones most like the player's own

_ByCombo: TypeAlias = dict[int, list[Judged]]


def hand_to_deal(spot: Spot, name: str, dealt: Sequence[str]) -> int:
    """Return the next combo: any three questions in a row have the player's own, and one from each side.

    The hands on the border itself are left out, since any answer would be right with them.
    """
    if len(dealt) % 3 == 0:
        return spot.combo
    judged = _range_judged(spot)
    sides = [_played_alike(spot, judged), _played_otherwise(spot, judged)][:: Shuffle(name).pick((1, -1))]
    hands = sides[len(dealt) % 3 - 1] or sides[0] or sides[1] or [spot.combo]
    unseen = [combo for combo in hands if COMBO_NAMES[combo] not in dealt]
    return Shuffle(f"{name} {len(dealt)}").pick(unseen or hands)


def _played_alike(spot: Spot, judged: _ByCombo) -> list[int]:
    """Return hands with which the player's action is the same mistake."""
    played, best = spot.played, spot.best(spot.combo)
    found = _nearest(spot, judged, best, lambda choices: choices[best].best and not choices[played].right)
    return [combo for combo in found if CLASS_OF_COMBO[combo] != CLASS_OF_COMBO[spot.combo]]


def _played_otherwise(spot: Spot, judged: _ByCombo) -> list[int]:
    """Return hands that need another answer than the player's own cards, so that no one answer mends a spot.

    Those with which the player's action is right come first. Not every spot has such hands.
    """
    played, best = spot.played, spot.best(spot.combo)
    own_answers = [at for at, choice in enumerate(spot.judge(spot.combo)) if choice.right]

    def differs(choices: list[Judged]) -> bool:
        return not any(choices[at].right for at in own_answers)

    return (
        _nearest(spot, judged, best, lambda choices: differs(choices) and choices[played].best)
        or _nearest(spot, judged, best, differs)
        or _nearest(spot, judged, best, lambda choices: not choices[best].right)
        or _nearest(
            spot, judged, best, lambda choices: not choices[best].best and choices[best].frequency < MIXED
        )
    )


def border_hands(spot: Spot) -> dict[int, list[int]]:
    """Return, for each choice, the hands that mostly take it and are nearest to the player's action."""
    judged = _range_judged(spot)

    def side(at: int) -> list[int]:
        rival = spot.best(spot.combo) if at == spot.played else at
        return _nearest(
            spot, judged, rival, lambda choices: choices[at].best and choices[at].frequency > _MOSTLY
        )

    return {at: hands for at in range(len(spot.choices)) if (hands := side(at))}


def _nearest(spot: Spot, judged: _ByCombo, rival: int, test: Callable[[list[Judged]], bool]) -> list[int]:
    """Return some hands that pass a test, and with which the player's action is nearly as good as a rival.

    Those most like the player's own come first.
    """
    found = [combo for combo, choices in judged.items() if test(choices)]
    found.sort(key=lambda combo: abs(judged[combo][rival].ev - judged[combo][spot.played].ev))
    by_class: dict[int, int] = {}
    for combo in found:  # of one class, the suits that are nearest stand for it
        by_class.setdefault(int(CLASS_OF_COMBO[combo]), combo)
    near = [*by_class.values()][: max(_KEPT, round(_NEAREST * len(by_class)))]
    return sorted(near, key=lambda combo: _unlikeness(combo, spot.combo))[:_KEPT]


def _range_judged(spot: Spot) -> _ByCombo:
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
