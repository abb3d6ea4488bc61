"""Hand the text of a hand to its site's reader."""

from __future__ import annotations

from runout.history.hand import Hand, Unreadable
from runout.history.sites import eight88, ggpoker, partypoker, phh, pokerstars, winamax
from runout.history.split import HEADLESS, LONGEST_HAND, LONGEST_LINE, TRANSLATED, HandText

_READERS = {
    "pokerstars": pokerstars.read,
    "ggpoker": ggpoker.read,
    "winamax": winamax.read,
    "888": eight88.read,
    "partypoker": partypoker.read,
}
# What a forum or a word processor makes of a hand. Only whole words, so that names stay as they are.
_TYPESET = {" – ": " - ", " — ": " - ", "Hold’em": "Hold'em", " doesn’t ": " doesn't "}


def read_hand(hand: HandText) -> Hand:
    """Replay a hand and balance it, or raise `Unreadable` with the reason to skip it."""
    text = hand.text
    if len(text) > LONGEST_LINE and max(map(len, text.split("\n"))) > LONGEST_LINE:
        raise Unreadable(f"a line is over the limit of {LONGEST_LINE:,} characters")
    if len(text) > LONGEST_HAND:
        raise Unreadable(f"the hand is over the limit of {LONGEST_HAND:,} characters")
    if hand.site == TRANSLATED:
        raise Unreadable("not in English: set the poker client to save hand histories in English")
    if hand.site == HEADLESS:
        raise Unreadable("cut off, damaged or from another site: the hand has no header that can be read")
    if hand.site == "phh":
        return phh.read(text)
    if not text.isascii():
        for typeset, plain in _TYPESET.items():
            text = text.replace(typeset, plain)
    return _READERS[hand.site](str(hand.id), list(filter(None, map(str.strip, text.split("\n")))))
