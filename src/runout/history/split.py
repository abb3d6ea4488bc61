"""Cut a stream of text into hands, by their headers, and tell which site wrote each."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

LONGEST_LINE = 10_000  # characters
LONGEST_HAND = 100_000
LONGEST_PREAMBLE = 1_000_000  # a file with no hand this far in is not a hand history
TRANSLATED = "translated"
HEADLESS = "headless"

# Each named group is a site, and holds the hand's id. A header counts at the start of a line. Where files
# were joined or a hand was cut short it counts within one too, unless it is only chat: see _SECOND_LINE.
_HEADER = re.compile(
    r"P(?:oker[Ss]tars|OKERSTARS)(?i: (?:zoom |home game )?(?:hand|game|home game))"
    r" #(?P<pokerstars>[0-9]{1,30}):"
    r"|Poker(?<!Once Poker) Hand #(?P<ggpoker>[A-Z]{0,4}[0-9]{1,30}):"
    r"|Winamax Poker [-–—] [^\n]{1,300}? [-–—] HandId: #(?P<winamax>[0-9-]{1,60})"
    r"|\*\*\*\*\* (?:Hand History [Ff]or Game (?P<partypoker>\w{1,40})"
    r"|(?:888|Cassava|Pacific|Lucky)[^\n*]{0,40}? Hand History for Game (?P<eight88>[0-9]{1,30})"
    r"|(?![^\n*]{0,40}Hand History for)[^\W\d][^\n*]{2,60} (?P<translated>[0-9]{6}\w{0,30})) \*\*\*\*\*"
    r"|PokerStars(?! Tournament)[^\n:\"]{0,30}?(?:[#№º°]|[Nn]r?\.) ?(?P<translated_stars>[0-9]{5,30}) ?:"
)
_SECOND_LINE = re.compile(r"[^\n]{0,400}\n\s{0,9}(?:Table[ :]|[^\n:]{0,60}(?:Blinds|Hold'?em|Omaha))")
_BEFORE_TRANSLATED = re.compile(r"[^\n:\"]{0,30}")
_SITES = {"eight88": "888", "translated_stars": TRANSLATED}
_PHH_VARIANT = re.compile(r"^[ \t]*[\"']?variant[\"']?[ \t]*=", re.MULTILINE)
_PHH_TABLE = re.compile(
    r"^[ \t]*\[[ \t]*(?:[^\W_][\w-]*|\"[^\"\n]*\"|'[^'\n]*')[ \t]*\][ \t]*(?:#.*)?$", re.MULTILINE
)
_BUTTON_LINE = re.compile(r"^ *(?:Table[ :].{0,200} )?Seat #?[0-9]+ is the button *$", re.MULTILINE)
_OVERLAP = 1000  # more than a header and the start of the line after it


class HandText(NamedTuple):
    """The text of one hand. Past the limit on a hand's length, the rest is dropped."""

    site: str
    id: str | None
    line: int
    text: str
    context: str = ""  # what else of its file the hand needs, to be read alone


def split_hands(blocks: Iterable[str]) -> Iterator[HandText]:
    """Yield the hands in a file's text, which comes in blocks of any size, holding little of it at a time."""
    blocks = _plain_blocks(blocks)
    head = ""
    while len(head) < LONGEST_HAND and (block := next(blocks, None)) is not None:
        head += block
    variant = _PHH_VARIANT.search(head)
    if not variant or next(_site_headers(head[: variant.start()], 0), None):
        for place, hand in enumerate(_split(chain([head], blocks), is_phh=False)):
            if not place and "is the button" in (preamble := "\n".join(head.split("\n")[: hand.line - 1])):
                yield from _headless(preamble, 1, list(_BUTTON_LINE.finditer(preamble)))
            if hand.text.count("is the button") < 2 or len(hand.text) > LONGEST_HAND:
                yield hand
            else:
                strays = list(_BUTTON_LINE.finditer(hand.text))[1:]
                yield hand._replace(text=hand.text[: strays[0].start()]) if strays else hand
                yield from _headless(hand.text, hand.line, strays)
    elif _PHH_TABLE.search(head, 0, variant.start()):
        yield from _split(chain([head], blocks), is_phh=True)
    else:
        yield HandText("phh", None, 1, (head + next(blocks, ""))[: LONGEST_HAND + 1])


def _headless(text: str, line: int, buttons: list[re.Match[str]]) -> Iterator[HandText]:
    """Every hand names its button once, which gives away those whose header is lost or unknown."""
    for button in buttons:
        yield HandText(HEADLESS, None, line + text.count("\n", 0, button.start()), "")


def _plain_blocks(blocks: Iterable[str]) -> Iterator[str]:
    """Make line ends and spaces plain; drop stray zeros, and the byte-order marks of joined files."""
    held = ""
    for block in blocks:
        block = held + block
        held = "\r" if block.endswith("\r") else ""
        if "\r" in block:
            block = block.removesuffix(held).replace("\r\n", "\n").replace("\r", "\n")
        yield block.replace("\ufeff", "").replace("\0", "").replace("\u00a0", " ")


def _site_headers(text: str, start: int) -> Iterator[tuple[int, str, str | None]]:
    for match in _HEADER.finditer(text, start):
        at, group = match.start(), str(match.lastgroup)
        before = text[max(at - 40, 0) : at].rpartition("\n")[2]
        if group == "translated_stars":
            found = bool(_BEFORE_TRANSLATED.fullmatch(before))
        else:
            found = not before.strip() or bool(_SECOND_LINE.match(text, at))
        if found:
            yield at, _SITES.get(group, group), match[group]


def _phh_tables(text: str, start: int) -> Iterator[tuple[int, str, str | None]]:
    return ((match.start(), "phh", None) for match in _PHH_TABLE.finditer(text, start))


def _split(blocks: Iterator[str], *, is_phh: bool) -> Iterator[HandText]:
    headers = _phh_tables if is_phh else _site_headers
    hand: HandText | None = None  # the hand whose end has not been seen yet
    text, done, line, passed = "", 0, 1, 0  # all before `done` in `text` is dealt with
    for block in chain(blocks, [None]):
        # A header near the end of a block may be incomplete, so it waits for the next one.
        kept = max(done - _OVERLAP, 0)
        text, done = text[kept:] + (block or ""), done - kept
        end = len(text) if block is None else max(len(text) - _OVERLAP, done)
        for at, site, id in headers(text, done):
            if at >= end:
                break
            if hand:
                yield _extended(hand, text[done:at])
            line += text.count("\n", done, at)
            hand, done = HandText(site, id, line, ""), at
        if hand:
            hand = _extended(hand, text[done:end])
        elif (passed := passed + end - done) > LONGEST_PREAMBLE:
            return
        line += text.count("\n", done, end)
        done = end
    if hand:
        yield hand


def _extended(hand: HandText, more: str) -> HandText:
    return HandText(hand.site, hand.id, hand.line, (hand.text + more)[: LONGEST_HAND + 1])
