"""Whether the hero's tournaments have won money."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Unpack

from runout.engine.effort import Cancel, Effort, Progress, read_effort
from runout.errors import InputError
from runout.history.money import to_decimal
from runout.history.summaries.entry import Entry
from runout.tracker.hand.heroes import Hero, ScreenNames, read_names
from runout.tracker.sources.database import existing, opened
from runout.tracker.sources.files import FilePath, find_files
from runout.tracker.sources.gathering import Hands, Paths, gather
from runout.tracker.sources.reading import NoHands, Reading
from runout.tracker.sources.stored_text import Text
from runout.tracker.sources.table import Plays
from runout.tracker.tournaments.choosing import TournamentChoice, TournamentFilters
from runout.tracker.tournaments.entries import Tournament, read_tournaments
from runout.tracker.tournaments.figures import groups_of, is_paid, read_grouping
from runout.tracker.tournaments.result import TournamentEntry, TournamentResults
from runout.tracker.tournaments.stacks import TournamentHand, hands_in


def tournament_results(
    paths: Paths | None = None,
    *,
    text: str | None = None,
    db: FilePath | None = None,
    by: str | None = None,
    hero: Hero = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
    **filters: Unpack[TournamentFilters],
) -> TournamentResults:
    """Add up the summaries and tables of results in `paths`, `text` and `db`, or the user's database.

    `by` is buy-in, kind, site or month. The `id` of one tournament also gives its hands. `hero` is needed
    only for a summary that does not say which player you are.
    """
    asked = read_names(hero), read_grouping(by), TournamentChoice(filters)
    effort = read_effort(progress=progress, cancel=cancel)
    has_files = paths is not None or text is not None
    path = existing(db) if db is not None or not has_files else None
    reading = Reading(find_files(paths, text), 1, None, progress, cancel) if has_files else None
    return report(path, reading, lambda: gather(paths, text, db, cancel=cancel), effort, *asked)


def report(
    path: Path | None,
    reading: Reading | None,
    hands: Callable[[], Hands],
    effort: Effort,
    names: ScreenNames,
    by: str | None,
    choice: TournamentChoice,
) -> TournamentResults:
    """Report on a database and some files. Their `hands` are read only if they are needed."""
    texts: list[Text] = []
    known_names, skipped, notices = [names], [], []
    if path:
        with opened(path, effort) as database:
            texts += database.summaries.texts().values()
            known_names += database.heroes
    if reading:
        reading.find_summaries()
        texts += reading.summaries.texts
        skipped, notices = reading.skipped, reading.summaries.notices

    @cache
    def plays() -> Plays | None:
        return _hero_plays(
            hands, Hands(path, [], Effort(cancel=effort.cancel)), names, whole=bool(choice.ids)
        )

    def heroes() -> list[str]:
        return [game.hero for game in found.games if game.hero] if (found := plays()) else []

    played = read_tournaments(texts, known_names, Effort(cancel=effort.cancel) if reading else effort, heroes)
    chosen = [
        tournament._replace(entries=entries)
        for tournament in played.tournaments
        if (entries := [at for at in tournament.entries if choice.passes(at) and _is_own(at, names)])
    ]
    own_hands: tuple[TournamentHand, ...] = ()
    if choice.ids and len(chosen) == 1 and (found := plays()):
        own_hands = hands_in(found, chosen[0].entries[0].site, chosen[0].entries[0].id)
    if not texts and not skipped:
        notices.append("no results are stored; add some with `runout import` or `runout add-result`")
    totals = groups_of(chosen, None)
    return TournamentResults(
        tournaments=tuple(_listed(chosen)),
        totals=totals,
        by=by,
        groups=groups_of(chosen, by) if by else totals,
        hands=own_hands,
        skipped=(*skipped, *played.skipped.values()),
        notices=(*notices, *_left_out(chosen)),
    )


def _hero_plays(
    hands: Callable[[], Hands], stored: Hands, names: ScreenNames, *, whole: bool
) -> Plays | None:
    """Return the hands beside some summaries, or None if the hero is named and is in none of them."""
    try:
        found = hands()
    except NoHands:
        found = stored  # the files hold only summaries
    try:
        return Plays(found, names, whole=whole)
    except InputError as error:
        if error.field != "hero":
            raise
        return None


def _is_own(entry: Entry, names: ScreenNames) -> bool:
    return not names.typed or entry.player is None or bool(names.rank(entry.player))


def _listed(tournaments: Sequence[Tournament]) -> Iterator[TournamentEntry]:
    running: Counter[str] = Counter()
    for tournament in tournaments:
        for number, entry in enumerate(tournament.entries, 1):
            running[entry.currency] += entry.won - entry.spent
            yield TournamentEntry(
                id=entry.id,
                site=entry.site,
                entry=number,
                name=entry.name,
                time=entry.time,
                kind=entry.kind,
                currency=entry.currency,
                buy_in=to_decimal(entry.buy_in),
                fee=to_decimal(entry.fee),
                rebuys=entry.rebuys,
                add_ons=entry.add_ons,
                spent=to_decimal(entry.spent),
                prize=to_decimal(entry.prize),
                bounties=to_decimal(entry.bounties),
                tickets=to_decimal(entry.tickets),
                won=to_decimal(entry.won),
                profit=to_decimal(entry.won - entry.spent),
                running_profit=to_decimal(running[entry.currency]),
                place=entry.place,
                entrants=entry.entrants,
                in_the_money=is_paid(entry),
                left_out=entry.left_out,
            )


def _left_out(tournaments: Sequence[Tournament]) -> list[str]:
    counts = Counter(what for each in tournaments for entry in each.entries for what in entry.left_out)
    return [
        f"in {count:,} {'entry' if count == 1 else 'entries'}, {what}" for what, count in counts.most_common()
    ]
