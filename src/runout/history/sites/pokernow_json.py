"""PokerNow's JSON export: whose it is, and then an object for each hand. Bets give the street's total."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal
from enum import IntEnum
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeAlias

from runout.betting.action import Verb
from runout.betting.street import STREETS
from runout.errors import quote
from runout.history import lines as common
from runout.history.balance import count_returns, settle
from runout.history.cutting import HandText, Start, cut
from runout.history.game_names import game_named
from runout.history.hand import CHIPS, Hand, Header, Unreadable
from runout.history.money import read_number
from runout.history.replay import Replay
from runout.history.sites import pokernow_log

Fields: TypeAlias = dict[str, Any]

SITE = "pokernow json"
_HEAD = r'\{\s{0,100}"(?:generatedAt|playerId|gameId)"\s{0,9}:'
_HAND = r'\{\s{0,100}"id"\s{0,9}:\s{0,9}"([\w-]{1,40})",\s{0,100}"(?:handVersion|number)"'
MARK = re.compile(rf'{_HEAD}.{{0,500}}"hands"\s{{0,9}}:\s{{0,9}}\[|"handVersion"\s{{0,9}}:', re.DOTALL)

_START = re.compile(f"{_HEAD}|{_HAND}")
_OWNER = re.compile(r'"playerId"\s*:\s*"([\w-]{1,100})"')
_MOST_DIGITS = 400  # more than a float has
_GAMES = {"th": "Hold'em", "plo5hl": "5 Card Omaha Hi/Lo"}  # the others have their usual short names
# A vote on running it twice, the hand's end and start, and the nit game's notices. No chip moves.
_NOTICES = (14, 15, 17, 20, 22)


class _Step(IntEnum):
    CHECK = 0
    BET = 1
    BIG_BLIND = 2
    SMALL_BLIND = 3
    MISSED_BIG_BLIND = 4
    MISSED_SMALL_BLIND = 5
    STRADDLE = 6
    CALL = 7
    RAISE = 8
    DEAL = 9
    WIN = 10
    FOLD = 11
    SHOW = 12
    ANTE = 13
    RETURNED = 16
    BOUNTY = 18
    RAKE = 19


def _read_decimal(text: str) -> Decimal:
    """Refuse a number such as 1e999999999, whose digits would fill the memory."""
    if abs((number := Decimal(text)).adjusted()) > _MOST_DIGITS:
        raise ValueError("a number is out of range")
    return number


_DECODER = json.JSONDecoder(parse_float=_read_decimal)


def split(blocks: Iterable[str]) -> Iterator[HandText]:
    """Yield each hand's object. Its context is the id of the player who exported it."""
    owner = ""
    for piece in cut(blocks, _starts):
        if piece.id is None:
            owner = found[1] if (found := _OWNER.search(piece.text)) else ""
            continue
        text = piece.text
        with suppress(ValueError, ArithmeticError, RecursionError):  # `read` names the damage
            text = text[: _DECODER.raw_decode(text)[1]]
        yield piece._replace(text=text, context=owner)


def _starts(text: str, start: int) -> Iterator[Start]:
    return ((match.start(), SITE, match[1]) for match in _START.finditer(text, start))


def join(hands: Sequence[HandText]) -> Iterator[str]:
    """Write hands as an export again."""
    for owner, own in groupby(hands, attrgetter("context")):
        objects = ",\n".join(hand.text for hand in own)
        yield f'{{"playerId": {json.dumps(owner or None)}, "hands": [\n{objects}\n]}}\n'


def read(hand: HandText) -> Hand:
    """Read a hand just as the log's reader would, so that the two are known for one hand."""
    try:
        fields = _DECODER.raw_decode(hand.text)[0]
    except (ValueError, ArithmeticError, RecursionError) as error:
        cause = str(error).partition(":")[0][:80]
        raise Unreadable(f"cut off or damaged: not valid JSON ({cause})") from None
    try:
        return _play(hand, fields)
    except KeyError as error:
        raise Unreadable(f"cut off or damaged: there is no {quote(error.args[0])}") from None
    except (TypeError, ValueError, AttributeError, OverflowError):
        raise Unreadable("damaged: a field does not hold what PokerNow writes there") from None


def _play(hand: HandText, fields: Fields) -> Hand:
    table = _Table(hand, fields)
    for event in fields["events"]:
        table.follow(event["payload"])
    replay = table.replay
    replay.end_betting()
    if replay.returned or sum(replay.won) + table.rake != replay.pot:
        count_returns(replay)
    return settle(replay, table.rake)


class _Table:
    """Follows the events of one hand."""

    def __init__(self, hand: HandText, fields: Fields) -> None:
        self._in_cents = bool(fields.get("cents"))
        self.rake = 0
        game = str(fields["gameType"])
        players = sorted(fields["players"], key=lambda player: int(player["seat"]))
        seats, dealer = [int(player["seat"]) for player in players], fields.get("dealerSeat")
        began = datetime(1970, 1, 1) + timedelta(milliseconds=int(fields["startedAt"]))
        header = Header(
            pokernow_log.SITE,
            hand.id,
            began.isoformat(timespec="seconds"),
            CHIPS,
            self._amount(fields["smallBlind"] or 0),
            self._amount(fields["bigBlind"]),
            int(dealer) if dealer in seats else None,
            no_limit=game == "th",
            game=game_named(_GAMES.get(game, game)),
        )
        names = [f"{player['name']} @ {player['id']}".encode(errors="replace").decode() for player in players]
        stacks = {seat: self._amount(player["stack"]) for seat, player in zip(seats, players, strict=True)}
        for event in fields["events"]:  # unlike the log, the export gives a stack with this already paid
            if (step := event["payload"])["type"] == _Step.MISSED_SMALL_BLIND and step["seat"] in stacks:
                stacks[step["seat"]] += self._amount(step["value"])
        self.replay = Replay(header, seats, names, [stacks[seat] for seat in seats])
        for place, player in enumerate(players):
            if player["id"] == hand.context:
                self.replay.reveal(place, _cards(player.get("hand")), dealt=True)
            else:
                self.replay.learn(place, _cards(player.get("hand")))

    def follow(self, step: Fields) -> None:
        replay = self.replay
        match step["type"]:
            case _Step.FOLD:
                replay.fold(self._player(step["seat"]))
            case _Step.CHECK:
                replay.check(self._player(step["seat"]))
            case _Step.SHOW:
                replay.reveal(self._player(step["seat"]), _cards(step["cards"]))
            case _Step.DEAL if step["turn"] in (1, 2, 3) and step.get("run", 1) > 0:
                replay.deal(STREETS[step["turn"]], _cards(step["cards"]), step.get("run", 1) - 1)
            case _Step.BOUNTY:
                for seat, amount in step["paidBounties"]:
                    replay.cashed_out[self._player(seat)] -= self._amount(amount)
                for seat, amount in step["receivedBounties"]:
                    replay.cashed_out[self._player(seat)] += self._amount(amount)
                if sum(replay.cashed_out):
                    raise Unreadable("does not balance: the bounty that is paid is not the one received")
            case _Step.RAKE:
                self.rake += self._amount(step["value"])
            case kind if kind in _NOTICES:
                pass
            case kind if kind in list(_Step) and kind != _Step.DEAL:
                self._move_chips(step, self._player(step["seat"]), self._amount(step["value"]))
            case kind:
                raise common.not_understood(f"an event of type {kind}")

    def _move_chips(self, step: Fields, player: int, amount: int) -> None:
        replay = self.replay
        match step["type"]:
            case _Step.WIN:
                replay.won[player] += amount
                replay.learn(player, _cards(step.get("cards")))
            case _Step.RETURNED:
                replay.note_return(player, amount)
            case kind if kind == _Step.ANTE or step.get("bombPot"):
                replay.post_dead(player, Verb.ANTE, amount)
            case _Step.SMALL_BLIND:
                replay.post_blind(player, Verb.SMALL_BLIND, amount)
            case _Step.BIG_BLIND | _Step.MISSED_BIG_BLIND:
                replay.post_blind(player, Verb.BIG_BLIND, amount - replay.bets[player])
            case _Step.MISSED_SMALL_BLIND:
                replay.post_dead(player, Verb.DEAD_BLIND, amount)
            case _Step.STRADDLE:
                replay.straddle(player, amount)
            case _Step.CALL if replay.high:  # the least bet is written as a call too
                replay.call(player, amount - replay.bets[player])
            case _:
                replay.raise_to(player, amount)

    def _player(self, seat: int) -> int:
        if seat not in self.replay.seats:
            raise Unreadable(f"does not balance: seat {quote(seat)} plays but is empty")
        return self.replay.seats.index(seat)

    def _amount(self, value: object) -> int:
        amount = read_number(value, "the hand")
        return amount // 100 if self._in_cents else amount


def _cards(cards: list[str | None] | None) -> tuple[int, ...]:
    """A card that is kept hidden is null."""
    return common.read_cards(" ".join(filter(None, cards or ())))
