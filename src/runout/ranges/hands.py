"""Read one word of a range, such as AKs, 77+, T9s-54s, Kx, Ah* or 15%, as a set of combos."""

from __future__ import annotations

import re
from typing import NamedTuple

from runout.cards import CARD_NAMES, COMBO_NAMES, COMBOS, RANKS, SUITS
from runout.display.blocks import counted
from runout.errors import Background, quote
from runout.ranges.masks import CLASS_MASKS, EVERY_COMBO, hand_mask, holding, union
from runout.ranges.numbers import NUMBER, from_percent
from runout.ranges.starters import KINDS, Starter, find_starter
from runout.ranges.top import HOLDEM_ORDER, ORDERING, HandOrder

_ACE = 12
_EVERY_HAND = ("random", "any", "any2", "anytwo", "anytwocards", "atc", "all", "*", "**", "xx", "xxxx")

# These see a word in lower case, without spaces, and (but for _TOP) with t for 10.
_HAND = re.compile(r"([2-9tjqka])(?:([2-9tjqka])([so]?)|([cdhswxyz])([2-9tjqka])([cdhswxyz]))")
_SAME_SUIT_VARIABLE = re.compile(r"([wxyz]).\1")
_TOP_CARD = re.compile(r"([2-9tjqka])x([so]?)(\+?)")
_WILD = re.compile(r"([2-9tjqka*])([cdhs]?)([2-9tjqka*])([cdhs]?)")
_TOP = re.compile(rf"(?:top)?(?:({NUMBER})%?-)?({NUMBER})%")
_RANK = {letter: rank for rank, letter in enumerate(RANKS.lower())}
_CARD = {name.lower(): card for card, name in enumerate(CARD_NAMES)}


class BadTerm(Exception):
    """A word is no hand. The message, which may be empty, says why; the reader adds where."""


class Word(NamedTuple):
    """What a word means."""

    mask: int
    notice: str = ""
    higher_connectors: int = 0  # the combos that only our reading of T9s+ adds
    card: int | None = None  # a lone card, which waits for a second


class Pattern(NamedTuple):
    """Two ranks, and "", "s", "o" or one suit for each."""

    high: int
    low: int
    suits: str

    def __str__(self) -> str:
        if len(self.suits) == 2:
            return RANKS[self.high] + self.suits[0] + RANKS[self.low] + self.suits[1]
        return RANKS[self.high] + RANKS[self.low] + self.suits


def read_word(text: str, order: HandOrder = HOLDEM_ORDER) -> Word:
    """Read a word in any letter case."""
    if not text.isascii():  # lower() would turn the Kelvin sign into k
        raise BadTerm
    word = text.lower().replace(" ", "")
    if word in _EVERY_HAND:
        return Word(EVERY_COMBO)
    if starter := find_starter(text):
        return _starter(text, starter)
    if match := _TOP.fullmatch(word):
        return _top(text, match[1] or "0", match[2], order)
    word = word.replace("10", "t")
    if word in _CARD:
        return Word(0, card=_CARD[word])
    if match := _TOP_CARD.fullmatch(word):
        return Word(_top_card(_RANK[match[1]], match[2], bool(match[3])))
    if "*" in word:
        return Word(_wild(word))
    meaning = _run(text, word)
    if _SAME_SUIT_VARIABLE.search(word):
        suited = f"{quote(text)} is read as suited; AxKy is offsuit, and AK is both"
        return Word(meaning.mask, f"{suited}. {meaning.notice}" if meaning.notice else suited)
    return meaning


def _starter(text: str, starter: Starter) -> Word:
    mask = union(read_word(term).mask for term in starter.text.split(","))
    if starter.group == KINDS:
        return Word(mask)
    share = f"{mask.bit_count() / len(COMBOS):.1%} of all hands"
    about = f"{quote(text)} is a starting point, solved for six seats and 100 big blinds: {share}"
    return Word(mask, Background(about))


def _top(text: str, start: str, stop: str, order: HandOrder) -> Word:
    least, most = sorted((from_percent(start), from_percent(stop)))
    if most > 1:
        raise BadTerm("that is more than every hand, which is 100%")
    mask = order.top_share(most) & ~order.top_share(least)
    if (least, most) == (0, 1):
        return Word(mask)
    combos = mask.bit_count()
    share = f"{counted(combos, 'combo')}, {combos / order.combos:.1%} of all hands"
    return Word(mask, f"{quote(text)} takes whole classes in order of {ORDERING}: {share}")


def _top_card(top: int, suits: str, and_higher: bool) -> int:
    if top == 0 and not and_higher:
        raise BadTerm("no unpaired hand has a 2 as its top card; 2* is any hand that holds one")
    tops = range(top, _ACE + 1) if and_higher else [top]
    return union(hand_mask(high, low, suits) for high in tops for low in range(high))


def _wild(word: str) -> int:
    """Read a hand in which * is any rank: A*, Ah*, Ah*h."""
    match = _WILD.fullmatch(word)
    if not match:
        raise BadTerm("write A* for any hand that holds an ace, or Ah* for any that holds Ah")
    if word.endswith("*s") and not match[2]:
        raise BadTerm("the s could mean suited or a spade; write Axs for suited, or As* for the spade")
    firsts, seconds = (
        {card for name, card in _CARD.items() if rank in ("*", name[0]) and suit in ("", name[1])}
        for rank, suit in (match.group(1, 2), match.group(3, 4))
    )
    return union(holding([first]) & holding(seconds - {first}) for first in firsts)


def _run(text: str, word: str) -> Word:
    """Read a hand, a hand with a plus or minus, or a span between two."""
    if word.endswith("+"):
        return _upward(text, _hand(word[:-1]))
    start, dash, stop = word.partition("-")
    first = _hand(start)
    if not dash:
        return Word(hand_mask(*first))
    return Word(_span(first, _hand(stop) if stop else _bottom(first)))


def _hand(word: str) -> Pattern:
    match = _HAND.fullmatch(word)
    if not match:
        raise BadTerm
    first, second = _RANK[match[1]], _RANK[match[2] or match[5]]
    suits = match[3] if match[2] else _card_suits(match[4], match[6])
    if first == second:
        return Pattern(first, first, _pair_suits(first, suits))
    return Pattern(first, second, suits) if first > second else Pattern(second, first, suits[::-1])


def _card_suits(first: str, second: str) -> str:
    if first in SUITS and second in SUITS:
        return first + second
    if first in SUITS or second in SUITS:
        raise BadTerm("name both suits (AhKd) or neither (AKs, AKo); Ah* is any hand that holds Ah")
    return "s" if first == second else "o"


def _pair_suits(rank: int, suits: str) -> str:
    if suits == "s":
        raise BadTerm(f"a pair cannot be suited; write {RANKS[rank] * 2}")
    if len(suits) < 2:
        return ""
    if suits[0] == suits[1]:
        raise BadTerm(f"card {RANKS[rank]}{suits[0]} appears twice in one hand")
    return max(suits) + min(suits)


def _upward(text: str, hand: Pattern) -> Word:
    high, low, suits = hand
    if high == low:
        return Word(_span(hand, Pattern(_ACE, _ACE, suits)))
    if high - low > 1 or high == _ACE:
        return Word(_span(hand, Pattern(high, high - 1, suits)))
    top = Pattern(_ACE, _ACE - 1, suits)
    mask = _span(hand, top)
    notice = f"{quote(text)} is read as the connectors {top}-{hand}; some tools read it as {hand} alone"
    return Word(mask, notice, higher_connectors=mask & ~hand_mask(*hand))


def _bottom(hand: Pattern) -> Pattern:
    high, low, suits = hand
    if high == low:
        return Pattern(0, 0, suits)
    if high - low == 1 and low > 0:
        raise BadTerm(
            f"it is unclear which card goes down; write {hand}-{Pattern(high, 0, suits)} (the kicker) "
            f"or {hand}-{Pattern(1, 0, suits)} (connectors)"
        )
    return Pattern(high, 0, suits)


def _span(first: Pattern, last: Pattern) -> int:
    if (first.high == first.low) != (last.high == last.low):
        raise BadTerm("one end is a pair and the other is not")
    if first.suits != last.suits:
        raise BadTerm("the two ends differ in their suits")
    lows = range(min(first.low, last.low), max(first.low, last.low) + 1)
    gap = first.high - first.low
    if gap == last.high - last.low:
        return union(hand_mask(low + gap, low, first.suits) for low in lows)
    if first.high == last.high:
        return union(hand_mask(first.high, low, first.suits) for low in lows)
    raise BadTerm("the two ends share neither the top card (as in A5s-A2s) nor the gap (as in T9s-54s)")


def _plain_words() -> dict[str, int]:
    words = CLASS_MASKS | dict.fromkeys(_EVERY_HAND, EVERY_COMBO)
    words |= {name: 1 << combo for combo, name in enumerate(COMBO_NAMES)}
    pairs = 0
    for high in reversed(range(13)):
        words[f"{RANKS[high] * 2}+"] = pairs = pairs | hand_mask(high, high, "")
        for suits in ("", "s", "o") if high else ():
            kickers = hand_mask(high, high - 1, suits)
            for low in reversed(range(high - 1)):
                words[f"{RANKS[high]}{RANKS[low]}{suits}+"] = kickers = kickers | hand_mask(high, low, suits)
    return words


# The usual spellings that need no notice. Most ranges hold nothing else.
PLAIN_WORDS = _plain_words()
