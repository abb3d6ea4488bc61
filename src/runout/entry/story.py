"""What has been entered, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from runout.betting.action import Verb
from runout.betting.street import STREETS
from runout.entry.following import Followed
from runout.entry.play import Play, Played
from runout.entry.result import EnteredStep, EnteredStreet
from runout.entry.table import LiveTable, written


def table_words(table: LiveTable) -> str:
    stakes = "/".join(map(written, (table.small_blind, table.big_blind, *dict(table.straddles).values())))
    words = [stakes, table.currency, table.game.title, "tournament" if table.tournament else None]
    ante = table.ante or table.big_blind_ante
    least, most = written(min(table.stacks)), written(max(table.stacks))
    parts = [
        " ".join(filter(None, words)),
        f"ante {written(ante)}" if ante else None,
        f"{len(table.stacks)} seats",
        f"stacks of {least}" if least == most else f"stacks of {least} to {most}",
    ]
    return ", ".join(filter(None, parts))


def streets(play: Play) -> Iterator[EnteredStreet]:
    """Opponents who fold without having put in more than a blind are left out."""
    played_on = {played.seat for played in play.actions if played.verb != Verb.FOLD} | {play.hero}
    for street in STREETS[: play.betting.street + 1]:
        cards = play.board[STREETS[street - 1].board_size if street else 0 : street.board_size]
        actions = [
            _action_words(play, played)
            for played in play.actions
            if played.street == street and played.seat in played_on
        ]
        if cards or actions:
            yield EnteredStreet(str(street), play.as_recalled(cards), tuple(actions))


def entered_steps(followed: Followed) -> Iterator[EnteredStep]:
    """Say what each entry of the line did."""
    before = followed.start
    for entry, play in followed.stages.items():
        acted, dealt = play.actions[len(before.actions) :], play.board[len(before.board) :]
        shown = [seat for seat in play.cards if seat not in before.cards]
        words = [*_runs(play, acted), *(_who(play, [seat], "show") for seat in shown)]
        if play.betting.street > before.betting.street and not dealt:
            words.append("not remembered")
        if before.needs == "winner" and not shown and len(play.winners) > len(before.winners):
            winners = play.winners[len(before.winners)]
            words.append(_who(play, winners, "win" if len(winners) == 1 else "split"))
        cards = [*dealt, *(card for seat in shown for card in play.cards[seat])]
        is_end = before.needs == "winner" or (shown and not acted and not dealt)
        street = before.betting.street.next if play.betting.street > before.betting.street else None
        if words or cards:
            name = "showdown" if is_end else str(play.betting.street if street is None else street)
            yield EnteredStep(entry, name, ", ".join(words), play.as_recalled(cards))
        before = play


def _runs(play: Play, actions: Sequence[Played]) -> Iterator[str]:
    """Players who fold, check or call one after another share a verb."""
    for verb, run in groupby(actions, key=lambda played: None if played.all_in else played.verb):
        alike = [*run]
        if verb in (Verb.FOLD, Verb.CHECK, Verb.CALL):
            yield _who(play, [played.seat for played in alike], str(verb))
        else:
            yield from (_action_words(play, played) for played in alike)


def _who(play: Play, seats: Sequence[int], verb: str) -> str:
    *others, last = ("you" if seat == play.hero else play.table.names[seat] for seat in seats)
    if len(others) > 2:
        return f"{others[0]} to {last} {verb}" if play.hero not in seats else f"{len(seats)} players {verb}"
    if others:
        return f"{', '.join(others)} and {last} {verb}"
    return f"you {verb}" if last == "you" else f"{last} {verb}s"


def _action_words(play: Play, played: Played) -> str:
    size = {Verb.BET: f" {written(played.total)}", Verb.RAISE: f" to {written(played.total)}"}
    who = _who(play, [played.seat], str(played.verb))
    return f"{who}{size.get(played.verb, '')}{' all-in' if played.all_in else ''}"
