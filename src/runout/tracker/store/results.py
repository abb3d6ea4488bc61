"""Enter a tournament's result by hand, and choose the stored results to delete or export."""

from __future__ import annotations

import datetime
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from pathlib import Path

from runout.display import Block, Line, Note, Result
from runout.engine.effort import Effort
from runout.errors import InputError
from runout.history.cutting import HandText
from runout.history.money import to_decimal
from runout.history.summaries import entered
from runout.reading.amounts import Amount, given
from runout.sheets.writers import write_delimited
from runout.tracker.formatting import Money
from runout.tracker.sources.database import Database, locate, opened
from runout.tracker.sources.files import FilePath
from runout.tracker.sources.stored_text import Text
from runout.tracker.store.choosing import refuse_empty
from runout.tracker.tournaments.choosing import TournamentChoice
from runout.tracker.tournaments.entries import read_tournaments


@dataclass(frozen=True, slots=True, repr=False)
class AddedResult(Result):
    """A result that is now stored."""

    id: str
    currency: str
    spent: Decimal
    won: Decimal

    def _view(self) -> list[Block]:
        money = Money(self.currency)
        return [
            Line(f"Result {self.id} added: {money(self.spent)} {self.currency} spent, {money(self.won)} won"),
            Note(f"`runout delete --tournaments --id {self.id}` takes it out again."),
        ]


def add_result(
    *,
    buy_in: Amount,
    fee: Amount = None,
    prize: Amount = None,
    bounties: Amount = None,
    tickets: Amount = None,
    currency: str | None = None,
    place: Amount = None,
    entrants: Amount = None,
    re_entries: Amount = None,
    rebuys: Amount = None,
    rebuy_cost: Amount = None,
    add_ons: Amount = None,
    add_on_cost: Amount = None,
    date: str | datetime.date | None = None,
    name: str | None = None,
    site: str | None = None,
    kind: str | None = None,
    db: FilePath | None = None,
) -> AddedResult:
    """Store the result of a tournament that has no summary. By default it was today, and its site is "live".

    `fee` is on top of `buy_in`, and each re-entry costs both. The same result given twice is two tournaments.
    """
    money = {"buy_in": buy_in, "fee": fee, "prize": prize, "bounties": bounties, "tickets": tickets}
    extras = {"rebuys": rebuys, "rebuy_cost": rebuy_cost, "add_ons": add_ons, "add_on_cost": add_on_cost}
    finish = {"place": place, "entrants": entrants, "re_entries": re_entries}
    labels = {"currency": currency, "date": date, "name": name, "site": site, "kind": kind}
    return add(locate(db), Effort(), {**money, **extras, **finish, **labels})


def add(path: Path, effort: Effort, typed: Mapping[str, object]) -> AddedResult:
    """Store a result from its fields as they were typed."""
    if not given(typed.get("date")):
        typed = {**typed, "date": datetime.date.today()}
    fields = entered.clean(typed)
    if "currency" not in fields:
        raise InputError("currency: missing; give a code such as USD, or write the buy-in as $55", "currency")
    with opened(path, effort, to_change=True) as database, database.connection.changing():
        # The id is made from the fields, so the same result again needs the next repeat that is free.
        texts = (Text.of("entered by hand", entered.as_text(fields, 1, repeat)) for repeat in count())
        text = next(text for text in texts if "id" in fields or not database.summaries.has(text))
        database.summaries.add([text])
    entries = entered.read(text.unpacked().text).entries
    spent, won = sum(entry.spent for entry in entries), sum(entry.won for entry in entries)
    return AddedResult(entries[0].id, entries[0].currency, to_decimal(spent), to_decimal(won))


def read_choice(filters: Mapping[str, object] | None, hero: object) -> TournamentChoice:
    """Read the filters of a deletion or an export of results."""
    if hero is not None:
        raise InputError("hero: results are chosen by id, site, currency or date, and not by name", "hero")
    choice = TournamentChoice(filters)
    refuse_empty(filters, None)
    return choice


def chosen_summaries(database: Database, choice: TournamentChoice, effort: Effort) -> dict[int, Text]:
    """Return every summary of the tournaments that are meant, by the number of its row."""
    texts = database.summaries.texts()
    if not choice:
        return texts
    if choice.is_only_ids():  # which also finds those that cannot be read
        return {number: text for number, text in texts.items() if text.id in choice.ids}
    numbers = [*texts]
    played = read_tournaments([*texts.values()], database.heroes, effort, database.heroes_of_hands)
    places = [at for each in played.tournaments if any(map(choice.passes, each.entries)) for at in each.texts]
    return {numbers[at]: texts[numbers[at]] for at in sorted(places)}


def results_table(texts: Iterable[HandText]) -> str:
    """Return results that were entered or came from tables, as CSV."""
    results, file = [json.loads(text.text) for text in texts], io.BytesIO()
    write_delimited(
        ",", file, entered.FIELDS, ([each.get(field) for field in entered.FIELDS] for each in results)
    )
    return file.getvalue().decode()
