"""Read summaries, and make one list of entries from all the copies of each tournament."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from runout.engine.effort import Effort
from runout.history.hand import Unreadable
from runout.history.summaries.entry import Entry, Summary
from runout.history.summaries.pokerstars import HeroUnknown
from runout.history.summaries.read import read_summary
from runout.tracker.hand.heroes import ScreenNames
from runout.tracker.sources.skipped import Skipped
from runout.tracker.sources.stored_text import Text

_HERO_ELSEWHERE = 3  # a worse match than any that `ScreenNames.rank` gives


class Tournament(NamedTuple):
    """One tournament that the hero played."""

    entries: list[Entry]  # first to last
    texts: list[int]  # the places of its summaries among those that were read


class Played(NamedTuple):
    tournaments: list[Tournament]  # oldest first
    skipped: dict[int, Skipped]  # by the summary's place


def read_tournaments(
    texts: Sequence[Text],
    names: Sequence[ScreenNames],
    effort: Effort,
    heroes_of_hands: Callable[[], Iterable[str]],
) -> Played:
    """Read every summary. One that does not say whose it is goes by `names`, or by the heroes of the rest."""
    read: dict[int, Summary] = {}
    skipped: dict[int, Skipped] = {}
    without_hero: list[int] = []
    heroes: set[str | None] = set()

    def is_hero(player: str) -> int:
        if ranks := [rank for each in names if (rank := each.rank(player))]:
            return min(ranks)
        return _HERO_ELSEWHERE if player in heroes else 0

    def attempt(at: int) -> None:
        text = texts[at]
        try:
            summary = read_summary(text.unpacked(), text.file, is_hero)
            read[at] = Summary(summary.entries, summary.mark)  # its payouts would hold on to the text
            skipped.pop(at, None)
        except Unreadable as reason:
            skipped[at] = Skipped(text.file, text.line, text.id, str(reason))
            if isinstance(reason, HeroUnknown):
                without_hero.append(at)

    for at in range(len(texts)):
        if not at % 100:
            effort.report(at / len(texts))
        attempt(at)
    if without_hero:
        heroes.update(heroes_of_hands(), (each.entries[-1].player for each in read.values()))
        for at in without_hero.copy():
            attempt(at)

    copies: dict[tuple[str, str], list[int]] = {}
    for at, summary in sorted(read.items()):
        copies.setdefault((summary.entries[0].site, summary.entries[0].id), []).append(at)
    tournaments = [Tournament(_merged([read[at] for at in own]), own) for own in copies.values()]
    tournaments.sort(key=lambda each: (each.entries[0].time or "", each.entries[0].site, each.entries[0].id))
    return Played(tournaments, skipped)


def _merged(copies: list[Summary]) -> list[Entry]:
    """A summary may be written again as a tournament goes on, so the fullest account of it counts."""
    if len(copies) == 1:
        return copies[0].entries
    marked: dict[str, list[list[Entry]]] = {}
    for copy in copies:
        if copy.mark is not None:
            marked.setdefault(copy.mark, []).append(copy.entries)
    each_once = [entry for own in marked.values() for entry in max(own, key=_fullness)]
    # The field only grows, and a player who is paid does not enter again.
    each_once.sort(key=lambda entry: (entry.entrants or 0, entry.prize, -(entry.place or 10**9)))
    return max([each_once, *(copy.entries for copy in copies if copy.mark is None)], key=_fullness)


def _fullness(entries: list[Entry]) -> tuple[int, ...]:
    won, spent = sum(entry.won for entry in entries), sum(entry.spent for entry in entries)
    known = sum(value is not None for entry in entries for value in entry)
    return len(entries), won, spent, sum(entry.entrants or 0 for entry in entries), known
