"""PartyPoker, in its classic layout and the one with closing balances. Winnings include the uncalled bet."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from runout.history import lines as common
from runout.history.balance import settle_by_remainder, take_uncalled_from_winnings
from runout.history.hand import PLAY_MONEY, TOURNAMENT_CHIPS, Hand, Header, Unreadable
from runout.history.money import read_amount, read_currency, to_decimal
from runout.history.replay import Replay

_GAME = re.compile(r"Double Hold'?em|Short Deck|Omaha|Stud|(Hold'?em)")
_TOURNAMENT = re.compile(r"Trny|Tourney|Buy-in")
_BLINDS = re.compile(r"(?:^|Blinds(?:-Antes)? ?\()([$€£]?\d[\d,. ]*)/([$€£]?\d+(?:[,. ]\d+)*)")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_DATE = re.compile(rf"({'|'.join(_MONTHS)})[a-z]* (\d\d?),? (\d\d):(\d\d):(\d\d) \S* ?(\d{{4}})", re.ASCII)
_SEAT = re.compile(r"[Ss]eat ?([0-9]{1,2}): (.*?) \( ?([$€£]?[0-9][^()]*)\)(?:$| - )")
_WINS = re.compile(r"([$€£]?\d[\d,. ]{0,25}?) {0,3}(?:[A-Z]{3}\b|chips|[$€£]|from )")
_BALANCE = re.compile(r"([^ ,]+(?:,\d+)*), (?:.*collected ([^ ,]+(?:,\d+)*), )?")
# The Mac client leaves out the line break after some lines.
_RUN_ON = re.compile(r"( is sitting out| does not show cards\.| pot(?: \d)? with [^.\n]{1,80}\.)(?=\S)")
_SHORTEST_RUN_ON = 35


def read(id: str, lines: list[str]) -> Hand:
    """Read a PartyPoker hand."""
    replay, actions = common.seat_players(_read_header(id, lines), lines[2:], _SEAT)
    if replay.header.currency == TOURNAMENT_CHIPS and not any(" blind " in line for line in actions):
        raise Unreadable("does not balance: the history does not say who posted the blinds")
    balances: dict[int, int] = {}
    verbs: dict[str, common.Verb] = {**_VERBS, "balance": partial(_balance, balances)}
    common.play(replay, _unjoined(actions), verbs, common.table_line)
    replay.end_betting()
    take_uncalled_from_winnings(replay)
    hand = settle_by_remainder(replay, jackpot="Jackpot" in lines[2])
    if "** Summary **" in actions:
        for player, stack in enumerate(replay.stacks):
            if player not in balances and player in hand.live:
                raise Unreadable("cut off: the summary is not complete")
            if player in balances and balances[player] != stack + replay.won[player]:
                end = to_decimal(stack + replay.won[player])
                raise replay.fault(
                    player, f"ends with {end}, but the summary says {to_decimal(balances[player])}"
                )
    return hand


def _read_header(id: str, lines: list[str]) -> Header:
    line, table = [*lines, "", ""][1:3]
    game = _GAME.search(line)
    if not game:
        raise common.bad_header(line)
    if not game[1]:
        raise common.other_game(game[0])
    if _TOURNAMENT.search(line):
        currency = TOURNAMENT_CHIPS
    elif "Play Money" in table:
        currency = PLAY_MONEY
    else:  # the second layout has a symbol only on the stacks
        stack = next((seat[3] for seat in map(_SEAT.match, lines[2:8]) if seat), "")
        currency = read_currency(line[: game.start()]) or read_currency(stack) or PLAY_MONEY
    # The header may give only a buy-in. A tournament then gives its blinds after the seats.
    blinds = next(
        filter(None, map(_BLINDS.search, [line, *(at for at in lines if at.startswith("Blinds"))])), None
    )
    small, big = (read_amount(blinds[1]), read_amount(blinds[2])) if blinds else (0, 0)
    time = None
    if date := _DATE.search(line):
        time = common.iso_time(date[6], _MONTHS.index(date[1]) + 1, *date.group(2, 3, 4, 5))
    return Header("partypoker", id, time, currency, small, big, common.read_button(" ".join(lines[2:4])))


def _unjoined(lines: list[str]) -> Iterator[str]:
    for line in lines:
        if len(line) > _SHORTEST_RUN_ON and ": " not in line:  # chat stays whole
            yield from _RUN_ON.sub("\\1\n", line).split("\n")
        else:
            yield line


def _raise(replay: Replay, player: int, rest: str) -> None:
    verbs = common.BARE_VERBS if " to " in rest else common.BRACKET_VERBS
    verbs["raises"](replay, player, rest)


def _all_in(replay: Replay, player: int, rest: str) -> None:
    """With an amount this is a call, a bet or a raise. Without one it repeats the line before."""
    if rest.lower().startswith("all-in") and "[" in rest:
        replay.raise_by(player, common.bracketed_amount(rest))


def _win(replay: Replay, player: int, rest: str) -> None:
    if rest.startswith("the ") or "bounty" in rest.lower():  # a prize is money, not chips
        return
    # An amount with nothing after it may have lost digits.
    match = _WINS.match(rest.lstrip())
    if not match:
        raise Unreadable("cut off: the winnings are not complete")
    replay.won[player] += read_amount(match[1])


def _balance(balances: dict[int, int], replay: Replay, player: int, rest: str) -> None:
    match = _BALANCE.match(rest)
    if not match:
        raise Unreadable("cut off: the summary is not complete")
    balances[player] = read_amount(match[1])
    if match[2]:
        replay.won[player] = read_amount(match[2])
    common.show(replay, player, rest)


_VERBS = {
    **common.BRACKET_VERBS,
    "folds.": common.fold,
    "checks.": common.BRACKET_VERBS["checks"],
    "raises": _raise,
    "is": _all_in,
    "doesn't": common.show,
    "wins": _win,
}
