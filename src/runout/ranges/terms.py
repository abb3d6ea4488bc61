"""Read a list of terms: words, their weights, the brackets around them, and `!`."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property

from runout.cards import CARD_NAMES, combo_index
from runout.display.blocks import counted
from runout.errors import InputError, quote
from runout.ranges.hands import PLAIN_WORDS, BadTerm, Word, read_word
from runout.ranges.hints import unreadable
from runout.ranges.masks import union
from runout.ranges.numbers import NUMBER, WeightReader, is_digit_hand, is_number
from runout.ranges.starters import SPACED_NAME
from runout.ranges.strokes import ERASE, Stroke, apply_erasures, name_some
from runout.ranges.top import HOLDEM_ORDER, HandOrder

_DEEPEST = 10
_MOST_NOTICES = 5

_LETTER = r"[^ \n,;:@!()\[\]{}]"
_PIECE = rf"{_LETTER}+(?:[ ]%)?"
# Runs of spaces are single by now, and every character starts some token, so matching is linear.
_TOKEN = re.compile(
    rf"""(?P<gap>[ \n,;]*)(?P<bang>![ ]?)?(?P<term>
        \[[ ]?(?P<block>-?{NUMBER}[ ]?%?)[ ]?\]
      | (?P<scale>-?{NUMBER}(?:[ ]?%[ ]?)?)\(
      | (?P<open>[(\{{]|\[(?!/))
      | (?: (?P<close>\[/[^\[\]]*\]|[)\]}}])
          | (?P<word>(?:any[ ]two(?:[ ]cards)?|{SPACED_NAME})(?!{_LETTER})
            | (?:top[ ])?{_PIECE}(?:[ ]-[ ]{_PIECE})?)
        ) (?:[ ]?(?P<mark>[:@])[ ]?(?P<value>(?:{_PIECE})?))?
      | (?P<stray>.) | \Z
    )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII | re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_ASIDE = re.compile(rf" ?\({NUMBER} ?%?\)")
_AFTER_SPACE = re.compile(rf"[ \n]+({_LETTER}+)(?![:@]|{_LETTER})")

Token = re.Match[str]


class TermReader:
    """Reads one text, from left to right."""

    def __init__(self, text: str, start: int = 0, order: HandOrder = HOLDEM_ORDER) -> None:
        self._order = order
        self._text = text
        self._tokens = _TOKEN.finditer(text, start)
        self._weights = WeightReader()
        self._words: dict[str, Word] = {}
        self._named = 0  # combos that are in the range however T9s+ is read
        self._erased = 0
        self._excepted = 0  # combos that A!B took out of A alone

    def read(self) -> tuple[list[Stroke], list[str]]:
        """Return the strokes and the notices."""
        strokes = self._list(None, 0)
        if not strokes:
            raise InputError("the range is empty")
        undisputed = self._named & ~self._erased
        notices = [
            word.notice
            for word in self._words.values()
            if word.notice and (not word.higher_connectors or word.higher_connectors & ~undisputed)
        ]
        if len(notices) > _MOST_NOTICES:
            notices[_MOST_NOTICES:] = [
                f"and {counted(len(notices) - _MOST_NOTICES, 'more reading')} like these"
            ]
        if self._excepted and (left := self._excepted & union(mask for mask, _ in strokes)):
            notices.append(
                f"{name_some(left)} still in the range through another term: "
                "A!B takes B out of A alone, and A,!B out of all that comes before"
            )
        return strokes, notices + self._weights.notices()

    def _list(self, opening: Token | None, depth: int) -> list[Stroke]:
        """Read terms up to the end of the text, or to the bracket that closes `opening`."""
        strokes: list[Stroke] = []
        last: list[Stroke] = []  # the latest term, which a ! may still cut into
        held: float | None = None
        while True:
            token = next(self._tokens)
            if token["close"] or not token["term"]:
                break
            if token["word"]:
                term, held = self._hands(token, held)
            else:
                term = self._group(token, depth)
            if token["bang"]:
                erasure = self._erasure(token, term, bool(last or strokes))
                if last and not token["gap"]:
                    self._excepted |= erasure[0]
                    last.append(erasure)
                    continue
                _extend(strokes, last)
                strokes.append(erasure)
                last = []
            else:
                _extend(strokes, last)
                last = term if held is None else self._weighted(term, held, token)
        _extend(strokes, last)
        self._check_closing(opening, token)
        strokes = apply_erasures(strokes)
        return self._weighted(strokes, self._suffix(token), token) if token["mark"] else strokes

    def _group(self, token: Token, depth: int) -> list[Stroke]:
        if token["stray"]:
            raise self._error(token, "a weight follows its hand, as in AKs:0.5, and ! comes before one")
        if depth == _DEEPEST:
            raise self._error(token, f"brackets nest at most {_DEEPEST} deep")
        strokes = self._list(token, depth + 1)
        if token["open"]:
            return strokes
        value = token["block"] or token["scale"]
        weight = self._weights.read(value.strip(), token["term"], percent=bool(token["block"]))
        return self._weighted(strokes, weight, token)

    def _check_closing(self, opening: Token | None, token: Token) -> None:
        if token["bang"]:
            raise unreadable(self._text, *token.span("bang"), "name the hands to take out, as in QQ+,!KK")
        found = token["close"]
        if opening is None:
            if found:
                raise self._error(token, "it closes a bracket that was never opened")
            return
        if opening["block"]:
            wanted = f"[/{opening['block'].strip()}]"
            if found and _block_number(found) == _block_number(wanted):
                return
        elif found == (wanted := _CLOSERS[opening["term"][-1]]):
            return
        instead = f", not {quote(found)}" if found else ""
        raise self._error(opening, f"the block is not closed; end it with {quote(wanted)}{instead}")

    def _erasure(self, token: Token, term: list[Stroke], follows_hands: bool) -> Stroke:
        if not follows_hands:
            raise self._error(token, "! takes hands out of those before it, as in QQ+,!KK or *,!KK")
        if any(weight is not None for _, weight in term):
            raise self._error(token, "hands that ! takes out have no weight; write (QQ+!KK)@50")
        mask = union(mask for mask, _ in term)
        self._erased |= mask
        return mask, ERASE

    def _hands(self, token: Token, held: float | None) -> tuple[list[Stroke], float | None]:
        """Read a word with its weight. Also return the leading percent that holds from here on."""
        part = "word"
        if token["mark"] == ":" and self._percent_leads(token):
            part, held = "value", self._weights.read(token["word"], token["term"], percent=True)
        word = self._word(token, part)
        mask = word.mask
        if word.card is not None:
            first, token, part = token, next(self._tokens), "word"
            mask = self._two_cards(first, word.card, token)
        if aside := _ASIDE.match(self._text, token.end()):
            reason = "it is unclear what the number means; write a weight as AKs:0.5, or remove it"
            raise unreadable(self._text, token.start("term"), aside.end(), reason)
        if token[part].endswith("-") and not token["mark"]:
            self._refuse_broken_span(token, part, mask)
        self._named |= mask ^ word.higher_connectors if word.higher_connectors else mask
        return [(mask, self._suffix(token) if token["mark"] and part == "word" else None)], held

    def _refuse_broken_span(self, token: Token, part: str, downward: int) -> None:
        """Refuse "88- 55", a span that a space or a line end has cut in two."""
        if not (rest := _AFTER_SPACE.match(self._text, token.end())):
            return
        span = token[part] + rest[1]
        with suppress(BadTerm):
            if not read_word(span).mask & ~downward:  # as a term of its own, the second word adds nothing
                reason = f"write {span} for a span, or put a comma after the dash to go all the way down"
                raise unreadable(self._text, token.start(part), rest.end(), reason)

    def _word(self, token: Token, part: str) -> Word:
        text = token[part]
        if text not in self._words:
            try:
                self._words[text] = (
                    Word(PLAIN_WORDS[text]) if text in PLAIN_WORDS else read_word(text, self._order)
                )
            except BadTerm as fault:
                raise unreadable(self._text, *token.span(part), str(fault)) from None
        return self._words[text]

    def _two_cards(self, first: Token, card: int, second: Token) -> int:
        name = CARD_NAMES[card]
        weighted = first["mark"] and not is_number(first["word"])
        other = self._word(second, "word").card if second["word"] and not second["bang"] else None
        if other is None or weighted:
            raise self._error(first, f"one card is no hand; {name}* is any hand that holds it")
        if other == card:
            raise self._error(second, f"card {name} appears twice in one hand")
        return 1 << combo_index(card, other)

    def _percent_leads(self, token: Token) -> bool:
        """Tell Equilab's 50:AKs from AKs:50. Where either side could be the hand, the other terms decide."""
        leads = _leads(token)
        if leads is None and len(self._styles) != 1:
            left, right = token["word"], token["value"]
            raise self._error(
                token,
                "it is unclear whether the weight or the hand comes first; "
                f"write {left}:{right}% for the hand {left}, or {right}:{left}% for the hand {right}",
            )
        if leads and 0 < float(token["word"]) < 1:
            raise self._error(token, "a weight before its hands is a percent, as in 50:AKs; or write AKs:0.5")
        return True in self._styles if leads is None else leads

    @cached_property
    def _styles(self) -> set[bool | None]:
        return {_leads(token) for token in _TOKEN.finditer(self._text) if token["mark"] == ":"} - {None}

    def _suffix(self, token: Token) -> float:
        if token["mark"] == "@":
            return self._weights.read_after_at(token["value"], token["term"])
        return self._weights.read(token["value"], token["term"])

    def _weighted(self, strokes: list[Stroke], weight: float, token: Token) -> list[Stroke]:
        if any(given is not None for _, given in strokes):
            raise self._error(token, "a hand here has two weights at once; give it one")
        return [(union(mask for mask, _ in strokes), weight)] if strokes else []

    def _error(self, token: Token, reason: str) -> InputError:
        return unreadable(self._text, *token.span("term"), reason)


def _leads(token: Token) -> bool | None:
    """Return whether the weight is on the left of the colon, or None if it could be on either side."""
    left, right = token["word"], token["value"]
    if not left or not right or not is_number(left) or float(left) > 100:
        return False
    if not is_digit_hand(left):
        return True
    if is_digit_hand(right):
        return float(right) > 100 or None
    return not (is_number(right.removesuffix("%").strip()) or right[0].lower() in "-+ni")


def _block_number(closer: str) -> float | None:
    number = closer[2:-1].strip().removesuffix("%").strip()
    return float(number) if is_number(number.removeprefix("-")) else None


def _extend(strokes: list[Stroke], term: list[Stroke]) -> None:
    """Add a term. Neighbours of one weight merge, so that a long list stays small."""
    for mask, weight in apply_erasures(term) if len(term) > 1 else term:
        if strokes and strokes[-1][1] == weight:
            mask |= strokes.pop()[0]
        strokes.append((mask, weight))
