"""Who was dealt in to a hand, and in which position."""

from __future__ import annotations

from bisect import bisect_right

from runout.betting.action import Verb
from runout.betting.positions import positions
from runout.history.hand import NOBODY, Hand
from runout.history.replay import MOST_PLAYERS

# With no small blind, a full table has one early seat more.
POSITIONS = positions(MOST_PLAYERS + 1)
_SMALL_BLIND, _BIG_BLIND, _ANTE = Verb.SMALL_BLIND, Verb.BIG_BLIND, Verb.ANTE


def hand_positions(hand: Hand) -> dict[int, str]:
    """Return the position of each player who was dealt in, by their place among the hand's players."""
    events = hand.events
    dealt = {event.player for event in events} - {NOBODY}
    if hand.unfinished:
        dealt.update(hand.live)
    ring = sorted(dealt, key=hand.seats.__getitem__)
    small, big, all_in_by_ante = [], [], []
    for _, player, action, _, _, _, stack in events[: 3 * len(ring)]:  # the posts come first
        if action == _SMALL_BLIND:
            small.append(player)
        elif action == _BIG_BLIND:
            big.append(player)
        elif action == _ANTE and not stack:  # which leaves nothing to post as a blind
            all_in_by_ante.append(player)

    button = hand.header.button
    # The search for the big blind starts just past this seat.
    if small:
        start = hand.seats[small[0]]
    elif button is not None:
        start = button
    else:
        start = hand.seats[(big or ring)[0]] - 1
    passed = bisect_right(ring, start, key=hand.seats.__getitem__)
    ring = ring[passed:] + ring[:passed]
    if big:  # a newcomer may post one too, further round the table
        last = next(at for at, player in enumerate(ring) if player in big)
    else:
        last = 0 if small or len(ring) < 3 else 1
    order = ring[last + 1 :] + ring[: last + 1]

    has_button_blind = not small and big and button in (None, hand.seats[order[-1]])
    if hand.game.name == "short-deck" and has_button_blind and len(order) < MOST_PLAYERS:
        # The one blind is on the button, which acts last on every street.
        return dict(zip(order, positions(len(order) + 2)[:-2], strict=True))

    before_big = order[-2] if len(order) > 1 else order[0]
    if len(order) > 1 and (before_big in small or not big):
        has_small = True
    else:
        has_small = before_big in all_in_by_ante and (len(order) == 2 or hand.seats[before_big] != button)
    names = positions(len(order)) if has_small else (*positions(len(order) + 1)[:-2], "BB")
    return dict(zip(order, names, strict=True))
