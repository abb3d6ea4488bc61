"""PokerStars, and the layout that GGPoker borrows from it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache

from runout.history import lines as common
from runout.history.balance import settle, take_uncalled_from_winnings
from runout.history.hand import PLAY_MONEY, TOURNAMENT_CHIPS, Hand, Header, Unreadable
from runout.history.money import read_amount, read_currency, to_decimal
from runout.history.replay import Replay

_SEAT = re.compile(r"Seat ([0-9]{1,2}): (.*) \(([^() ]+) in chips[,)]")
# Tournament and club names can hold anything, so the game is the last one named before the stakes.
_GAME = re.compile(
    r"(6\+ |Split |Showtime |Swap |Tempest |Deep Water )?Hold ?'?em|Short ?Deck|Omaha|\bPLO"
    r"|Courchevel|Stud|Razz|Draw|Badugi|Fusion",
    re.IGNORECASE,
)
_SAME_RULES = ("showtime ", "tempest ", "deep water ")
_STAKES = re.compile(r"(?:\(|Limit, )([^()/ ]+)/([^()/ ]+)(?:/[^()/ ]+|\([^()]*\))?( [^()]*)?\)")
_TIME = re.compile(r" - [0-9]{4}/[0-9]{1,2}/[0-9]{1,2}[ -]+[0-9]{1,2}:")
_FIXED_LIMIT = re.compile(r"em Limit", re.IGNORECASE)
_POT = re.compile(r"Total pot ([^ |]+)")
_RETURNED = re.compile(r"Uncalled bet \(([^()]+)\) returned to (.*)")
_SUMMARY_CARDS = re.compile(r" (?:showed|mucked) \[([^\]]*)\]")
_SUMMARY_WON = re.compile(r" won \(([^()]+)\)")


def read(id: str, lines: list[str]) -> Hand:
    """Read a PokerStars hand."""
    return read_layout("pokerstars", id, lines, _VERBS)


def read_layout(
    site: str, id: str, lines: list[str], verbs: Mapping[str, common.Verb], slack: int = 0
) -> Hand:
    """Read a hand in this layout. Its winnings may be off by `slack`."""
    if "Hand cancelled" in lines:
        raise Unreadable("the hand was cancelled")
    header = _read_header(site, id, lines)
    if "*** SUMMARY ***" not in lines:
        raise Unreadable("cut off: there is no summary")
    end = lines.index("*** SUMMARY ***")
    replay, actions = common.seat_players(header, lines[1:end], _SEAT)
    replay.capped = " Cap " in lines[0]
    returned: dict[int, int] = {}

    def other(replay: Replay, line: str) -> None:
        match = _RETURNED.match(line) if line[0] == "U" else None
        if match and match[2].strip() in replay.names:
            player = replay.names.index(match[2].strip())
            returned[player] = returned.get(player, 0) + read_amount(match[1])
        elif line.startswith("Cash Drop to Pot"):
            replay.add_to_pot(read_amount(line.rpartition(" ")[2]))
        else:
            common.table_line(replay, line)

    common.play(replay, actions, verbs, other, colon=True)
    replay.end_betting()
    summary = lines[end + 1 :]
    pot, rake, fees = _read_pot(summary[0] if summary else "")
    _check_pot(replay, pot, returned)
    return settle(replay, rake, fees=fees, unpaid=_read_summary(replay, summary), slack=slack)


def _read_header(site: str, id: str, lines: list[str]) -> Header:
    line, table = lines[0], lines[1] if len(lines) > 1 else ""
    game = line.partition(":")[2]
    stamp = _TIME.search(game)
    currency, small, big = _read_game(game[: stamp.start()] if stamp else game)
    if currency != TOURNAMENT_CHIPS and "(Play Money)" in table:
        currency = PLAY_MONEY
    return Header(site, id, common.read_time(game), currency, small, big, common.read_button(table))


@lru_cache(maxsize=256)
def _read_game(text: str) -> tuple[str, int, int]:
    """Return the currency and the blinds, from the part of a header that a table's hands share."""
    games = list(_GAME.finditer(text))
    if not games:
        raise common.bad_header(text.strip())
    game = games[-1]
    if "hold" not in game[0].lower() or (game[1] and game[1].lower() not in _SAME_RULES):
        raise common.other_game(game[0])
    stakes = _STAKES.search(text, game.end())
    if not stakes:
        raise common.bad_header(text.strip())
    small, big = read_amount(stakes[1]), read_amount(stakes[2])
    if _FIXED_LIMIT.search(text, game.start()):  # the stakes are the small and big bet
        small, big = small // 2, small
    if "Tournament #" in text:
        return TOURNAMENT_CHIPS, small, big
    return read_currency(stakes[0]) or PLAY_MONEY, small, big


def _read_pot(line: str) -> tuple[int, int, int]:
    """Return the pot, the rake and the sum of the fees."""
    pot = _POT.match(line)
    charges = [read_amount(charge.strip().rpartition(" ")[2]) for charge in line.split("|")[1:]]
    if not pot:
        raise Unreadable("cut off: the summary has no pot")
    return read_amount(pot[1]), sum(charges[:1]), sum(charges[1:])


def _check_pot(replay: Replay, pot: int, returned: dict[int, int]) -> None:
    """Check the printed pot, and bring winnings into line where the site counts uncalled chips in it."""
    uncalled = sum(replay.uncalled.values())
    if pot == replay.pot and (not returned or returned == replay.uncalled):
        return
    if pot != replay.pot + uncalled - sum(returned.values()):
        raise Unreadable(
            f"does not balance: the bets make a pot of {to_decimal(replay.pot)}, "
            f"but the summary says {to_decimal(pot)}"
        )
    for player, amount in returned.items():
        replay.won[player] += amount
    take_uncalled_from_winnings(replay)


def _read_summary(replay: Replay, summary: list[str]) -> int:
    """Take the board and mucked cards, and return the winnings that were not paid because of a cash-out."""
    unpaid = 0
    for line in summary:
        if not line.endswith("]") and " mucked [" not in line and " showed [" not in line:
            continue
        if line.startswith("Board ["):
            board = common.read_cards(common.last_brackets(line))
            if sorted(board[:3]) != sorted(replay.boards[0][:3]) or board[3:] != replay.boards[0][3:]:
                raise Unreadable("the board in the summary is not the one dealt")
            replay.boards[0] = board
        for player, seat in enumerate(replay.seats):
            start = f"Seat {seat}: {replay.names[player]}"
            if line.startswith(start) and (cards := _SUMMARY_CARDS.search(line, len(start))):
                replay.reveal(player, common.read_cards(cards[1]))
                if replay.cashed_out[player] and not replay.won[player]:
                    unpaid += sum(map(read_amount, _SUMMARY_WON.findall(line, cards.end())))
    return unpaid


def _cash_out(replay: Replay, player: int, rest: str) -> None:
    if rest.startswith("out the hand for "):
        replay.cashed_out[player] += read_amount(rest.split(" ")[4])


_VERBS = {**common.BARE_VERBS, "cashed": _cash_out}
