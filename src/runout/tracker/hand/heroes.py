"""Whose hands they are."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, TypeAlias

from runout.display import counted
from runout.errors import InputError, quote
from runout.history.hand import Hand
from runout.tracker.formatting import listed

Hero: TypeAlias = str | Sequence[str] | None

_MOST_NAMES = 100
_SITES_WITHOUT_NAMES = ("ignition",)  # even the hero has only a label, such as Small Blind


class ScreenNames(NamedTuple):
    """The names that one player goes by. With none, the hero is whoever each hand deals cards to."""

    typed: tuple[str, ...] = ()
    spellings: frozenset[str] = frozenset()  # a name may hold a comma, so "A, B" is that name, and A, and B
    folded: frozenset[str] = frozenset()  # the spellings that match in any letter case

    def rank(self, name: str) -> int:
        """Return 1 for one of the names, 2 for another spelling of one, and otherwise 0."""
        if name in self.spellings:
            return 1
        return 0 if self.folded.isdisjoint(_spellings(name)) else 2

    def narrowed(self, players: Collection[str]) -> ScreenNames:
        """Return these names, where one that a player has exactly as typed means that player alone.

        With both Rowan and rowan among the `players`, "Rowan" is only the first, and "ROWAN" is both.
        """
        return self._replace(
            folded=frozenset(name.casefold() for name in self.spellings if name not in players)
        )

    def like_names(self, players: Collection[str]) -> list[str]:
        """Return the players who are left out because another has the name exactly as it was typed."""
        exact = self.narrowed(players)
        return sorted(name for name in players if self.rank(name) and not exact.rank(name))

    def total_name(self, site: str, hero: str) -> str:
        """Return the name under which a hand's hero is totalled."""
        return screen_name(site, hero, not self.rank(hero))

    def check_found(self, heroes: Sequence[str], first_table: Sequence[str]) -> None:
        """Refuse names that are in none of the hands."""
        if self.typed and first_table and not heroes:
            verb = "is" if len(self.typed) == 1 else "are"
            raise InputError(
                f"hero: {listed(self.typed, 3)} {verb} in none of the hands; "
                f"the first has {listed(first_table, 10)}",
                "hero",
            )

    def notices(
        self, heroes: Sequence[str], without_hero: int, first_table: Sequence[str], like_names: Sequence[str]
    ) -> list[str]:
        """Say who is counted and who is not. `first_table` is the players of a hand without the hero."""
        notices = []
        left_out = f"the totals leave out {counted(without_hero, 'hand')}"
        if without_hero and self.typed:
            notices.append(f"{left_out} without the hero")
        elif without_hero:
            example = listed(first_table[:1], 1)
            notices.append(f"{left_out} with no clear hero; name the hero, such as {example}")
        if len(heroes) > 1 and not self.typed:
            notices.append(f"the totals are for {listed(heroes, 3)} together; name the hero to pick one")
        found = {spelling for name in heroes for spelling in _spellings(name)}
        names = [part for name in self.typed if name.casefold() not in found for part in _parts(name)]
        if missing := [name for name in names if name.casefold() not in found]:
            notices.append(f"none of these hands has {listed(missing, 3)}")
        if like_names:
            notices.append(
                f"{listed(like_names[:1], 1)} is taken for another player; name both to count both"
            )
        return notices


def read_names(hero: object, field: str = "hero") -> ScreenNames:
    """Read a name, a list of names, or names with commas between them."""
    given: list[Any] = [] if hero is None else list(hero) if isinstance(hero, list | tuple | set) else [hero]
    if not all(isinstance(name, str) for name in given):
        raise InputError(f"{field}: give a player's name as text, not {quote(hero)}", field)
    if sum(name.count(",") + 1 for name in given) > _MOST_NAMES:
        raise InputError(f"{field}: give at most {_MOST_NAMES} names", field)
    typed = tuple(filter(None, map(str.strip, given)))
    spellings = frozenset(typed).union(*map(_parts, typed))
    return ScreenNames(typed, spellings, frozenset(map(str.casefold, spellings)))


def _spellings(name: str) -> tuple[str, str]:
    """Letter case does not matter, nor the id that PokerNow puts after a name."""
    return name.casefold(), name.casefold().rsplit(" @ ", 1)[0]


def _parts(name: str) -> list[str]:
    return list(filter(None, map(str.strip, name.split(","))))


def screen_name(site: str, name: str, is_hero: bool) -> str:
    """Return what a player is called from hand to hand. Where a site has only labels, the hero is Hero."""
    return "Hero" if is_hero and site in _SITES_WITHOUT_NAMES else name


def find_hero(hand: Hand, names: ScreenNames) -> int | None:
    """Return the hero's place among a hand's players."""
    if names.typed:
        seated = [*enumerate(hand.names)]
        if hand.hero is not None:
            seated.append((hand.hero, screen_name(hand.header.site, hand.names[hand.hero], True)))
        ranked = [(rank, at) for at, name in seated if (rank := names.rank(name))]
        return min(ranked)[1] if ranked else None
    return hand.names.index("Hero") if hand.hero is None and "Hero" in hand.names else hand.hero
