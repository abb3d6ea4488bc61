"""The mistakes among marked hands, in the order in which to practise them."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from runout.coach.leaks.kinds import leak_id
from runout.coach.leaks.leaks import Leak, find_leaks
from runout.coach.marks.decision import MarkedPlay
from runout.coach.marks.hand import Mark
from runout.coach.marks.marking import Marking


class Misplay(NamedTuple):
    """One of the player's mistakes."""

    # The hand, the seat, and which of its decisions. No mark is in it, so progress outlasts a new method.
    spot: str
    row: int
    play: MarkedPlay
    mark: Mark
    leak: str


def find_misplays(marking: Marking) -> tuple[list[Misplay], list[Leak]]:
    """Return the mistakes, and the leaks that the coach names.

    Each kind of mistake gets a share of the list in proportion to all that it has cost, so a cheap habit
    ranks with a dear slip. Within a kind, the dearest is first.
    """
    plays = {row: MarkedPlay.of(marking, row) for row in marking.marked if marking.is_holdem[row]}
    kinds: dict[str, list[Misplay]] = defaultdict(list)
    for row, play in plays.items():
        for number, mark in enumerate(play.marks, 1):
            if mark.mistake:
                leak = leak_id(play, mark)
                kinds[leak].append(Misplay(f"{play.key}-{play.position}-{number}", row, play, mark, leak))
    claims: list[tuple[float, Misplay]] = []
    for misplays in kinds.values():
        misplays.sort(key=lambda each: (-each.mark.cost, each.spot))
        cost = sum(each.mark.cost for each in misplays)
        claims += [(cost / place, each) for place, each in enumerate(misplays, 1)]
    claims.sort(key=lambda claim: (-claim[0], claim[1].spot))
    return [each for _, each in claims], find_leaks(plays.values(), len(plays))
