"""The end of a replay: check that every chip is accounted for, and make the `Hand`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from runout.betting.action import Verb
from runout.betting.street import Street
from runout.cards import CARD_NAMES
from runout.history.hand import TOURNAMENT_CHIPS, Ending, Event, Hand, Unreadable
from runout.history.money import CENT, UNIT, share_out, to_decimal
from runout.history.replay import Replay

Reading = TypeVar("Reading")

# Where a site prints no rake, the rake is what is left over. More than this is a missing line, not rake.
_MOST_RAKE_PERCENT = 12
_MOST_JACKPOT_FEE = UNIT  # flat, so it can be a large share of a small pot
_POSTS: dict[Verb | Ending, str] = {
    Verb.ANTE: "an ante",
    Verb.SMALL_BLIND: "a small blind",
    Verb.DEAD_BLIND: "a small blind",
    Verb.BIG_BLIND: "a big blind",
}


def take_uncalled_from_winnings(replay: Replay) -> None:
    """Correct winnings that include the uncalled bet, which the replay has already handed back."""
    if any(replay.won):
        for player, amount in replay.uncalled.items():
            replay.won[player] -= amount


def take_rake_from_winnings(replay: Replay, rake: int) -> None:
    """Correct winnings that come to the whole pot although there is rake, as Weplay and converters print."""
    if 0 < rake < replay.pot == sum(replay.won):
        paid = share_out(rake, replay.won)
        replay.won = [won - share for won, share in zip(replay.won, paid, strict=True)]


def count_returns(replay: Replay) -> None:
    """Correct winnings that include whatever uncalled chips the history does not itself hand back."""
    for player, amount in replay.returned.items():
        replay.won[player] += amount
    take_uncalled_from_winnings(replay)


def match_pot(replay: Replay, pot: int) -> None:
    """Check a stated pot, before rake. It and the winnings may hold uncalled chips that have no line."""
    if pot == replay.pot and (not replay.returned or replay.returned == replay.uncalled):
        return
    if pot != replay.pot + sum(replay.uncalled.values()) - sum(replay.returned.values()):
        if pot == replay.pot:
            raise Unreadable("does not balance: what is handed back is not the uncalled bet")
        raise Unreadable(
            f"does not balance: the bets make a pot of {to_decimal(replay.pot)}, "
            f"but the summary says {to_decimal(pot)}"
        )
    count_returns(replay)


def first_that_balances(read: Callable[[Reading], Hand], readings: Sequence[Reading]) -> Hand:
    """Try each way in which a format's amounts may be meant. If none fits, give the first one's reason."""
    try:
        return read(readings[0])
    except Unreadable:
        for reading in readings[1:]:
            with suppress(Unreadable):
                return read(reading)
        raise


def settle(replay: Replay, rake: int, *, fees: int = 0, unpaid: int = 0, slack: int = 0) -> Hand:
    """Finish a hand whose history states its rake.

    `unpaid` is winnings that the site kept from players who cashed out. The sums may be off by `slack`.
    """
    paid = sum(replay.won) + unpaid
    if not replay.events:
        raise Unreadable("cancelled or cut off: nobody posts or acts")
    if not paid and (
        replay.pot or not (replay.folded or replay.returned)
    ):  # a lone blind that nobody calls leaves no pot
        raise Unreadable("cut off: nobody wins the pot")
    gap = paid + rake + fees - replay.pot
    if abs(gap) > slack:
        raise Unreadable(
            f"does not balance: the pot is {to_decimal(replay.pot)}, "
            f"but winnings and rake come to {to_decimal(replay.pot + gap)}"
        )
    if gap:
        replay.notices.append(f"the site's own figures are {to_decimal(abs(gap))} off; its winnings are used")
    return _finish(replay, rake, fees, None)


def settle_by_remainder(replay: Replay, *, jackpot: bool = False) -> Hand:
    """Finish a hand whose history states winnings but no rake. A `jackpot` table also takes a flat fee."""
    left = replay.pot - sum(replay.won)
    most = replay.pot * _MOST_RAKE_PERCENT // 100 + CENT  # the rake on a tiny pot rounds up
    if jackpot:
        most += min(_MOST_JACKPOT_FEE, replay.pot // 3)
    is_rake = 0 <= left <= most and replay.header.currency != TOURNAMENT_CHIPS
    hand = settle(replay, left if is_rake else 0)
    # PHH may leave out folds, and has no lines for posts.
    if "phh" not in (replay.header.site, replay.header.format):
        _check_lines(replay)
    return hand


def _check_lines(replay: Replay) -> None:
    """With no pot to check against, a lost call or a repeated post would pass as a change in the rake."""
    for player in replay.lapsed - replay.folded:
        raise replay.fault(player, "neither calls nor folds")
    posts = [(at.player, _POSTS[at.action]) for at in replay.events if at.action in _POSTS and at.amount]
    if len(set(posts)) < len(posts):
        player, post = max(posts, key=posts.count)
        raise replay.fault(player, f"posts {post} twice")


def leave_to_showdown(replay: Replay, claimants: list[int]) -> Hand:
    """Finish a hand whose history states no result."""
    replay.notices.append("no result is recorded, so the best hand takes the pot and no rake is known")
    return _finish(replay, 0, 0, claimants)


def leave_unfinished(replay: Replay) -> Hand:
    """Finish a hand whose history stops once the hero has folded."""
    replay.notices.append("the hand was entered only until after the hero's fold, so no winner is recorded")
    return _hand(replay, 0, 0, None)._replace(unfinished=True)


def _finish(replay: Replay, rake: int, fees: int, claimants: list[int] | None) -> Hand:
    _check_ending(replay, sorted(replay.playing))
    return _hand(replay, rake, fees, claimants)


def _hand(replay: Replay, rake: int, fees: int, claimants: list[int] | None) -> Hand:
    live = sorted(replay.playing)
    _check_cards(replay)
    header = replay.header
    small, big = replay.blinds.get(Verb.SMALL_BLIND) or header.small_blind, replay.big_blind
    if (small, big) != (header.small_blind, header.big_blind):
        header = header._replace(small_blind=small, big_blind=big)
    if not header.big_blind:
        if not header.small_blind:
            raise Unreadable("the size of the blinds is not given")
        header = header._replace(big_blind=2 * header.small_blind)
        replay.notices.append("the size of the big blind is not given; win rates take it as two small blinds")
    put_in = [start - end for start, end in zip(replay.starting_stacks, replay.stacks, strict=True)]
    return Hand(
        header,
        replay.names,
        replay.seats,
        replay.starting_stacks,
        replay.cards,
        put_in,
        replay.won,
        replay.cashed_out,
        live,
        replay.dealt[0] if len(replay.dealt) == 1 else None,
        replay.events
        + [Event(replay.street, at, Ending.SHOW, 0, 0, replay.pot, replay.stacks[at]) for at in replay.shown],
        replay.boards,
        replay.last_street,
        replay.pot,
        rake,
        fees,
        claimants,
        replay.notices,
        replay.dead_antes,
        replay.bounties,
    )


def _check_ending(replay: Replay, live: list[int]) -> None:
    for player, won in enumerate(replay.won):
        if won < 0:
            raise replay.fault(player, "is not paid back an uncalled bet")
        if won and player not in replay.playing:
            raise replay.fault(player, "wins without being in the hand")
    for player in replay.lapsed - replay.folded:
        if player in replay.shown:
            raise replay.fault(player, "shows down without having called a bet")
    if not live:
        raise Unreadable("does not balance: every player folds")
    if len(live) > 1:
        if replay.street < Street.RIVER or (not replay.board_hidden and min(map(len, replay.boards)) < 5):
            raise Unreadable("cut off: players are still in, but the board is not complete")
        if (
            replay.last_street < Street.RIVER
            and not replay.capped
            and sum(replay.stacks[at] > 0 for at in live) > 1
        ):
            raise Unreadable("cut off: the betting stops while players have chips")


def _check_cards(replay: Replay) -> None:
    cards = [card for hand in replay.cards if hand for card in hand]
    game = replay.header.game
    if len(cards) + 5 > len(game.deck):
        raise Unreadable(f"does not balance: the deck is too small for these hands of {game.title}")
    for board in replay.boards:
        seen = [*cards, *board]
        if game.deck.start and seen and min(seen) < game.deck.start:
            raise Unreadable(f"does not balance: there is no {CARD_NAMES[min(seen)]} in short deck")
        if len(set(seen)) < len(seen):
            twice = next(card for card in seen if seen.count(card) > 1)
            raise Unreadable(f"card {CARD_NAMES[twice]} appears twice")
