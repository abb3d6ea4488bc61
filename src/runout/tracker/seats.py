"""Who was dealt in to a hand, and in which position."""

from __future__ import annotations

from runout.chips.positions import positions
from runout.history.hand import NOBODY, Hand
from runout.history.replay import MOST_PLAYERS

# With no small blind, a full table has one early seat more.
POSITIONS = positions(MOST_PLAYERS + 1)


def hand_positions(hand: Hand) -> dict[int, str]:
    """Return the position of each player who was dealt in, by their place among the hand's players."""
    events = hand.events
    dealt = {event.player for event in events} - {NOBODY}
    ring = sorted(dealt, key=hand.seats.__getitem__)
    posts = [event for event in events[: 3 * len(ring)] if event.action.endswith((" blind", "ante"))]
    small = [post.player for post in posts if post.action == "small blind"]
    big = [post.player for post in posts if post.action == "big blind"]
    # An ante can take a player's last chip, and leave nothing to post as a blind.
    spent = [post.player for post in posts if post.action == "ante" and not post.stack]

    button = hand.header.button
    start = (
        hand.seats[small[0]] if small else button if button is not None else hand.seats[(big or ring)[0]] - 1
    )
    ring.sort(key=lambda player: hand.seats[player] <= start)
    if big:  # a newcomer may post one too, further round the table
        last = next(at for at, player in enumerate(ring) if player in big)
    else:
        last = 0 if small or len(ring) < 3 else 1
    order = ring[last + 1 :] + ring[: last + 1]

    before = order[-2:][0]
    if len(order) > 1 and (before in small or not big):
        has_small = True
    else:
        has_small = before in spent and (len(order) == 2 or hand.seats[before] != button)
    names = positions(len(order)) if has_small else (*positions(len(order) + 1)[:-2], "BB")
    return dict(zip(order, names, strict=True))
