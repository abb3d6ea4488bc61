"""The rules of push or fold: who decides when, and who is all in at each ending."""

from __future__ import annotations

from typing import NamedTuple

from runout.errors import InputError
from runout.tournament.posts import Posts

MOST_ALL_IN = 3


class Turn(NamedTuple):
    """A seat that must fold or go all in, and the earlier seats that are all in."""

    seat: int
    against: tuple[int, ...]


class TurnTree:
    """Every turn and ending. `links` and the seats of `endings` are as the kernel takes them."""

    def __init__(self, posts: Posts) -> None:
        self._posts = posts
        self.forced = tuple(seat for seat, live in enumerate(posts.live) if posts.put_in[seat] >= live)
        if len(self.forced) > MOST_ALL_IN:
            raise InputError(
                f"stacks: posting puts {len(self.forced)} players all in, and at most {MOST_ALL_IN} can be",
                "stacks",
            )
        self.turns: list[Turn] = []
        self.links: list[tuple[int, int, int]] = []  # by turn: its seat, where a fold and a shove lead
        self.endings: list[tuple[int, ...]] = []
        self._grow([seat for seat in range(len(posts.live)) if seat not in self.forced], ())

    def _grow(self, to_act: list[int], shoved: tuple[int, ...]) -> int:
        """Add what follows, and return the number of the next turn, or ~n for ending n."""
        all_in = shoved + self.forced
        if len(all_in) < MOST_ALL_IN and len(to_act) == 1 and self._has_nothing_to_call(to_act[0], all_in):
            all_in, to_act = (*all_in, to_act[0]), []
        if not to_act or len(all_in) == MOST_ALL_IN:
            self.endings.append(all_in)
            return ~(len(self.endings) - 1)
        number, seat = len(self.turns), to_act[0]
        self.turns.append(Turn(seat, tuple(sorted(other for other in all_in if other < seat))))
        self.links.append((seat, 0, 0))
        self.links[number] = (seat, self._grow(to_act[1:], shoved), self._grow(to_act[1:], (*shoved, seat)))
        return number

    def _has_nothing_to_call(self, seat: int, all_in: tuple[int, ...]) -> bool:
        return all(self._posts.live[other] <= self._posts.put_in[seat] for other in all_in)
