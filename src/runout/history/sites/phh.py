"""The Poker Hand History format: TOML, with the players in order from the small blind."""

from __future__ import annotations

import datetime
import math
import re
import tomllib
from decimal import Decimal
from typing import Any

from runout.betting.action import Verb
from runout.betting.rake import Rake
from runout.errors import quote
from runout.games import HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK
from runout.history import lines as common
from runout.history.balance import (
    leave_to_showdown,
    leave_unfinished,
    settle,
    settle_by_remainder,
    take_uncalled_from_winnings,
)
from runout.history.cutting import HandText
from runout.history.game_names import other_game
from runout.history.hand import CHIPS, NOBODY, TOURNAMENT_CHIPS, Hand, Header, Unreadable
from runout.history.money import UNIT, UNKNOWN_STACK, read_currency, read_number
from runout.history.replay import Replay

LIVE = "live"  # the site of a hand that was entered in runout
ENTRY_VERSION = 1  # of the fields that such a hand adds, which docs/live.md lists
SUITS_FILLED = "suits that you left out are filled in so as to make no flush"

_NUMBER = re.compile(r"[0-9]{1,15}(?:\.[0-9]{1,30})?")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around a hand that was copied from a web page
_VARIANTS = {"NT": HOLDEM, "FT": HOLDEM, "NS": SHORT_DECK, "PO": OMAHA, "FO/8": OMAHA_HI_LO}
_INFINITY = Decimal("inf")
_ROUNDING = 10  # millionths: a pot split three ways has no exact decimal


def read(hand: HandText) -> Hand:
    """Read a hand: a whole .phh file, or one table of a .phhs file."""
    text = hand.text
    try:
        fields = tomllib.loads(_FENCE.sub("", text) if "```" in text else text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        cause = re.sub(r" \(at .*", "", str(error))[:80]
        raise Unreadable(f"cut off or damaged: not valid TOML ({cause})") from None
    while "variant" not in fields and isinstance(table := next(iter(fields.values()), None), dict):
        fields = table
    if "variant" not in fields:
        raise Unreadable("cut off: there is no variant")
    if str(fields["variant"]) not in _VARIANTS:
        raise other_game(str(fields["variant"]))
    replay = _seat_players(fields)
    mucked: set[int] = set()
    dealing: dict[int, str] = {}
    for action in _list(fields, "actions", str):
        _act(replay, action, mucked, dealing)
    if replay.header.site != LIVE:
        return _end(replay, fields, mucked)
    if fields.get("_suits_filled") is True:
        replay.notices.append(SUITS_FILLED)
    stops_early = "finishing_stacks" not in fields and replay.folded.intersection(replay.dealt)
    entered = leave_unfinished(replay) if stops_early else _end(replay, fields, mucked)
    return entered._replace(stated_rake=_stated_rake(fields, entered.header.big_blind))


def _stated_rake(fields: dict[str, Any], big_blind: int) -> Rake:
    rate = read_number(fields.get("_rake_rate", 0), "_rake_rate") / UNIT
    if rate >= 1:
        raise Unreadable(f"cannot read _rake_rate: {quote(fields['_rake_rate'])}")
    cap = read_number(fields["_rake_cap"], "_rake_cap") / big_blind if "_rake_cap" in fields else math.inf
    return Rake(rate, cap)


def _end(replay: Replay, fields: dict[str, Any], mucked: set[int]) -> Hand:
    # A fold that is left out shows in the play going on without it. At the end, nothing goes on.
    lapsed = len(replay.lapsed)
    replay.end_betting()
    if len(replay.lapsed) > lapsed:
        raise Unreadable("cut off: the actions stop before the hand is over")
    return _settle(replay, fields, mucked)


def _list(fields: dict[str, Any], key: str, kind: Any, count: int | None = None) -> list[Any]:
    values = fields.get(key)
    if values is None:
        raise Unreadable(f"cut off: there is no {key}")
    if not isinstance(values, list) or not all(isinstance(value, kind) for value in values):
        raise Unreadable(f"cannot read {key}: {quote(values)}")
    if count is not None and len(values) != count:
        raise Unreadable(f"{key} needs one entry for each of {count} players, and has {len(values)}")
    return values


def _amounts(fields: dict[str, Any], key: str, count: int | None = None) -> list[int]:
    is_signed, is_stack = key == "blinds_or_straddles", key.endswith("stacks")
    amounts = []
    for value in _list(fields, key, int | Decimal, count):
        if is_stack and value == _INFINITY:
            amounts.append(UNKNOWN_STACK)
        elif is_signed and Decimal(value).is_signed():
            amounts.append(-read_number(Decimal(value).copy_abs(), key))
        else:
            amounts.append(read_number(value, key))
    return amounts


def _seat_players(fields: dict[str, Any]) -> Replay:
    stacks = _amounts(fields, "starting_stacks")
    count = len(stacks)
    antes, blinds = _amounts(fields, "antes", count), _amounts(fields, "blinds_or_straddles", count)
    numbers = list(range(1, count + 1))
    names = _list(fields, "players", str, count) if "players" in fields else [""] * count
    seats = _list(fields, "seats", int, count) if "seats" in fields else numbers
    if not all(0 <= seat < 1000 for seat in seats):
        raise Unreadable("cannot read seats")
    currency = fields.get("currency") or read_currency(str(fields.get("currency_symbol"))) or CHIPS
    if "level" in fields:  # of a tournament's blinds. Any currency is then that of its prizes
        currency = TOURNAMENT_CHIPS
    # With antes alone, the smallest bet serves as the big blind.
    smallest = "small_bet" if fields["variant"].startswith("F") else "min_bet"
    on_button = blinds[-1] if blinds and fields["variant"] == "NS" else 0  # as short deck is mostly played
    big = (
        max(map(abs, blinds[:2]), default=0)
        or abs(on_button)
        or read_number(fields.get(smallest, 0), smallest)
    )
    header = Header(
        "phh",
        _label(fields.get("hand")),
        _read_time(fields),
        _label(currency) or CHIPS,
        min(map(abs, blinds[:2]), default=0),
        big,
        seats[-1] if seats else None,
        no_limit=fields["variant"].startswith("N"),
        game=_VARIANTS[fields["variant"]],
    )
    if "_runout_entry" in fields:
        if fields["_runout_entry"] != ENTRY_VERSION:
            raise Unreadable("entered in a newer version of runout; upgrade to read it")
        header = header._replace(site=LIVE, format="phh", anonymous=True)
        if fields.get("_tournament") is True:
            header = header._replace(currency=TOURNAMENT_CHIPS)
    replay = Replay(
        header, seats, [name or f"p{at}" for at, name in zip(numbers, names, strict=True)], stacks
    )
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise Unreadable(f"cannot read ante_trimming_status: {quote(trimmed)}")
    replay.dead_antes = not trimmed
    replay.playing.update(range(count))
    order = [1, 0] if count == 2 else range(count)  # heads-up, the first player has the big blind
    for player, ante in zip(order, antes, strict=True):
        if ante:
            replay.post_dead(player, Verb.ANTE, min(ante, replay.stacks[player]))
    for place, (player, blind) in enumerate(zip(order, blinds, strict=True)):
        amount = min(abs(blind), replay.stacks[player])
        if not amount:
            continue
        # A negative blind is a post by a player who has just sat down. In a history converted from
        # a site, what is not one big blind is dead, except for PartyPoker's second small blind.
        converted = blind < 0 and "venue" in fields
        if converted and amount > big:
            replay.post_both_blinds(player, amount)
        elif converted and -blind < big and fields["venue"] != "PartyPoker":
            replay.post_dead(player, Verb.DEAD_BLIND, amount)
        elif abs(blind) > big:
            replay.straddle(player, amount)
        else:
            replay.post_blind(player, Verb.SMALL_BLIND if not place and blinds[1] else Verb.BIG_BLIND, amount)
    return replay


def _label(value: object) -> str | None:
    if isinstance(value, int):
        return quote(value)
    return value[:100] if isinstance(value, str) else None


def _read_time(fields: dict[str, Any]) -> str | None:
    date = [fields.get(key) for key in ("year", "month", "day")]
    clock = fields.get("time")
    if not isinstance(clock, datetime.time):
        clock = datetime.time()
    parts = [part for part in date if isinstance(part, int)]
    return common.iso_time(*parts, clock.hour, clock.minute, clock.second) if len(parts) == 3 else None


def _act(replay: Replay, action: str, mucked: set[int], dealing: dict[int, str]) -> None:
    """Follow an action. Cards may come one at a time: `dealing` has each player's, and a street's so far."""
    match action.partition("#")[0].split():
        case []:
            pass
        case ["d", "dh", who, cards]:
            player = _player(replay, who)
            dealing[player] = dealing.get(player, "") + cards
            replay.reveal(player, _cards(dealing[player]), dealt=True)
        case ["d", "db", cards]:
            dealing[NOBODY] = _deal_board(replay, dealing.get(NOBODY, "") + cards)
        case _ if dealing.get(NOBODY):
            raise Unreadable(f"cut off or damaged: the flop is only {quote(dealing[NOBODY])}")
        case [who, "f"]:
            replay.fold(_player(replay, who))
        case [who, "cc"]:
            player = _player(replay, who)
            if due := min(replay.high - replay.bets[player], replay.stacks[player]):
                replay.call(player, due)
            else:
                replay.check(player)
        case [who, "cbr", amount] if _NUMBER.fullmatch(amount):
            replay.raise_to(_player(replay, who), read_number(Decimal(amount), "actions"))
        case [who, "sm"]:
            mucked.add(_player(replay, who))
        case [who, "sm", cards]:
            player = _player(replay, who)
            replay.reveal(player, (replay.cards[player] or ()) if cards == "-" else _cards(cards))
        case _:
            raise Unreadable(f"cannot read the action {quote(action)}")


def _deal_board(replay: Replay, cards: str) -> str:
    """Deal each street that these cards complete, and return the rest."""
    while len(cards) >= (size := 2 if replay.street else 6):
        street, cards = cards[:size], cards[size:]
        if replay.board_hidden or "?" in street:
            replay.deal_face_down()
        else:
            replay.deal(replay.next_street(), _cards(street))
    return cards


def _player(replay: Replay, who: str) -> int:
    if not re.fullmatch(r"p[1-9]0?", who) or int(who[1:]) > len(replay.names):
        raise Unreadable(f"does not balance: {quote(who)} plays but has no seat")
    return int(who[1:]) - 1


def _cards(text: str) -> tuple[int, ...]:
    """Return the cards that are known."""
    names = [text[at : at + 2] for at in range(0, len(text), 2)]
    return common.read_cards(" ".join(name for name in names if "?" not in name))


def _settle(replay: Replay, fields: dict[str, Any], mucked: set[int]) -> Hand:
    count = len(replay.names)
    ends = _amounts(fields, "finishing_stacks", count) if "finishing_stacks" in fields else None
    if ends and UNKNOWN_STACK not in ends + replay.starting_stacks:
        replay.won = [end - stack for end, stack in zip(ends, replay.stacks, strict=True)]
        for player, won in enumerate(replay.won):
            if won < 0:
                raise replay.fault(player, "finishes with less than the actions leave")
    elif "winnings" in fields and any(winnings := _amounts(fields, "winnings", count)):
        replay.won = winnings
        # Converted histories keep their site's habit of counting the uncalled bet among the winnings.
        if sum(winnings) > replay.pot + _ROUNDING or fields.get("venue") == "PartyPoker":
            take_uncalled_from_winnings(replay)
    else:
        claimants = sorted(replay.playing - mucked if len(replay.playing) > 1 else replay.playing)
        hand = leave_to_showdown(replay, claimants)
        known = not replay.board_hidden and all(replay.cards[at] for at in claimants)
        if not claimants or (len(claimants) > 1 and not known):
            raise Unreadable("no result is recorded, and the showdown has cards that are not known")
        return hand
    if 0 < abs(sum(replay.won) - replay.pot) <= _ROUNDING:
        return settle(replay, 0, slack=_ROUNDING)
    return settle_by_remainder(replay, jackpot=True)
