"""Delete stored hands, bring them back, or forget them for good."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from runout.display import Block, Line, Note, Result, counted
from runout.engine.effort import Cancel, Effort, Progress, read_effort
from runout.errors import InputError
from runout.reading.switches import read_switch
from runout.tracker.formatting import and_summaries, listed
from runout.tracker.hand.heroes import Hero, read_names
from runout.tracker.sources.database import existing, opened
from runout.tracker.sources.database.deletions import Deletions
from runout.tracker.sources.database.marks import forget_marks
from runout.tracker.sources.files import FilePath
from runout.tracker.sources.filters import Filters
from runout.tracker.store.choosing import Choice, fingerprint, refuse_empty
from runout.tracker.store.results import chosen_summaries, read_choice
from runout.tracker.tournaments.choosing import TournamentChoice

_NO_DELETION = "there is no deletion to undo"


@dataclass(frozen=True, slots=True, repr=False)
class DeleteResult(Result):
    """How many hands were deleted, and how many are left."""

    deleted: int
    stored: int
    summaries_deleted: int = 0  # of tournaments

    def _view(self) -> list[Block]:
        gone = counted(self.deleted, "hand") + and_summaries(self.summaries_deleted)
        left = " hands" if self.summaries_deleted else ""
        view: list[Block] = [Line(f"{gone} deleted, {self.stored:,}{left} left")]
        if self.deleted or self.summaries_deleted:
            view.append(Note("`runout restore` undoes this, until you run `runout forget`."))
        return view


@dataclass(frozen=True, slots=True, repr=False)
class RestoreResult(Result):
    """How many hands came back, and how many are stored now."""

    restored: int  # without those that had been imported again
    stored: int
    deleted: int  # in earlier deletions, which can be undone in turn
    summaries_restored: int = 0  # of tournaments

    def _view(self) -> list[Block]:
        back = counted(self.restored, "hand") + and_summaries(self.summaries_restored)
        view: list[Block] = [Line(f"{back} restored, {self.stored:,} stored")]
        if self.deleted:
            view.append(Note(f"Run it again to undo earlier deletions, of {counted(self.deleted, 'hand')}."))
        return view


@dataclass(frozen=True, slots=True, repr=False)
class ForgetResult(Result):
    """How many deleted hands were erased, or which heroes' names."""

    forgotten: int
    heroes: tuple[str, ...]
    summaries_forgotten: int = 0  # of tournaments

    def _view(self) -> list[Block]:
        if self.heroes:
            return [Line(f"{listed(self.heroes, 10)} is no longer remembered as the hero")]
        gone = counted(self.forgotten, "deleted hand") + and_summaries(self.summaries_forgotten)
        return [Line(f"{gone} erased for good")]


def delete_hands(
    *,
    db: FilePath | None = None,
    all: bool = False,
    hero: Hero = None,
    tournaments: bool = False,
    **filters: Unpack[Filters],
) -> DeleteResult:
    """Delete the stored hands that `list_hands` gives for this hero and these filters, or `all` of them.

    With `tournaments`, it is the results that `tournament_results` gives, and no hand. `all` takes both.
    `restore_hands` undoes it, until `forget_hands` is called.
    """
    if read_switch(tournaments, "tournaments"):
        return delete_results(existing(db), Effort(), read_choice(filters, hero), all)
    choice = Choice(hero, filters)
    return delete(existing(db), Effort(), choice, all)


def delete(path: Path, effort: Effort, choice: Choice, all: object, shown: object = None) -> DeleteResult:
    """Delete hands in one step. With `shown`, refuse unless that is still their fingerprint."""
    if read_switch(all, "all") == bool(choice):
        raise InputError("say which hands to delete: give either filters or the all option", "all")
    if not path.exists():
        return DeleteResult(0, 0)
    keys = choice.keys(path, effort) if choice else None
    with opened(path, effort, to_change=True) as database, database.connection.changing():
        if shown is not None and shown != fingerprint(database.keys() if keys is None else keys):
            raise InputError("nothing is deleted: the kept hands have changed since they were shown", "shown")
        # The page shows only hands before it deletes them, so it deletes no results.
        summaries = database.summaries.texts() if keys is None and shown is None else {}
        deletion = Deletions(database).delete(keys, summaries)
        return DeleteResult(deletion.hands if deletion else 0, database.count, len(summaries))


def delete_results(path: Path, effort: Effort, choice: TournamentChoice, all: object) -> DeleteResult:
    """Delete tournament results in one step, and leave their hands."""
    if read_switch(all, "all") == bool(choice):
        raise InputError("say which results to delete: give either filters or the all option", "all")
    if not path.exists():
        return DeleteResult(0, 0)
    with opened(path, effort, to_change=True) as database, database.connection.changing():
        summaries = chosen_summaries(database, choice, effort)
        Deletions(database).delete((), summaries)
        return DeleteResult(0, database.count, len(summaries))


def restore_hands(
    *, db: FilePath | None = None, progress: Progress | None = None, cancel: Cancel | None = None
) -> RestoreResult:
    """Bring back the hands of the last deletion. Each further call undoes the deletion before."""
    return restore(existing(db), read_effort(progress=progress, cancel=cancel))


def restore(path: Path, effort: Effort, number: int | None = None) -> RestoreResult:
    """Undo the deletion with this number, or else the last, in one step."""
    if not path.exists():
        raise InputError(_NO_DELETION, "deletion")
    with opened(path, effort, to_change=True) as database, database.connection.changing():
        deletions = Deletions(database)
        numbers = [each.number for each in deletions.listed() if number in (None, each.number)]
        if not numbers:
            gone = "that deletion has been undone or forgotten already"
            raise InputError(_NO_DELETION if number is None else gone, "deletion")
        restored, summaries = deletions.restore(numbers[-1], effort)
        return RestoreResult(
            restored, database.count, sum(each.hands for each in deletions.listed()), summaries
        )


def forget_hands(*, db: FilePath | None = None, hero: Hero = None) -> ForgetResult:
    """Erase all deleted hands for good. With `hero`, erase no hand, and stop remembering that name."""
    return forget(existing(db), Effort(), hero)


def forget(path: Path, effort: Effort, hero: Hero, through: int | None = None) -> ForgetResult:
    """Forget names, or else deletions: all, or those up to the one with the number `through`."""
    refuse_empty(None, hero)  # an empty name must not come to mean the deleted hands
    names = read_names(hero)
    if not path.exists():
        return ForgetResult(0, ())
    with opened(path, effort, to_change=True) as database, database.connection.changing():
        if names.typed:
            remembered = database.hero_names
            if not (gone := [name for name in remembered if names.rank(name)]):
                there = f"; it remembers {listed(remembered, 10)}" if remembered else ""
                raise InputError(
                    f"hero: the database does not remember {listed(names.typed, 3)}{there}", "hero"
                )
            database.forget_heroes(gone, effort)
            return ForgetResult(0, tuple(gone))
        deletions = Deletions(database)
        chosen = [each for each in deletions.listed() if through is None or each.number <= through]
        for deletion in chosen:
            deletions.forget(deletion.number)
        forget_marks(database.connection)
        return ForgetResult(
            sum(deletion.hands for deletion in chosen), (), sum(each.summaries for each in chosen)
        )
