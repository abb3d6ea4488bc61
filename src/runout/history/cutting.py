"""Cut a stream of text into pieces, holding little of it at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple, TypeAlias

LONGEST_LINE = 10_000  # characters
LONGEST_HAND = 100_000
LONGEST_PREAMBLE = 1_000_000  # a file with no hand this far in is not a hand history
_OVERLAP = 1000  # more than a header and the start of the line after it

Start: TypeAlias = tuple[int, str, str | None]  # where a hand starts in a text, its site and its id


class HandText(NamedTuple):
    """The text of one hand. Past the limit on a hand's length, the rest is dropped."""

    site: str
    id: str | None
    line: int
    text: str
    context: str = ""  # what else of its file the hand needs, to be read alone


def cut(blocks: Iterable[str], starts: Callable[[str, int], Iterator[Start]]) -> Iterator[HandText]:
    """Yield the text from each start to the next. `starts` finds those in a text, from a place on."""
    hand: HandText | None = None  # the hand whose end has not been seen yet
    text, done, line, passed = "", 0, 1, 0  # all before `done` in `text` is dealt with
    for block in chain(blocks, [None]):
        # A header near the end of a block may be incomplete, so it waits for the next one.
        kept = max(done - _OVERLAP, 0)
        text, done = text[kept:] + (block or ""), done - kept
        end = len(text) if block is None else max(len(text) - _OVERLAP, done)
        for at, site, id in starts(text, done):
            if at >= end:
                break
            if at < done:
                continue
            if hand:
                yield extended(hand, text[done:at])
            line += text.count("\n", done, at)
            hand, done = HandText(site, id, line, ""), at
        if hand:
            hand = extended(hand, text[done:end])
        elif (passed := passed + end - done) > LONGEST_PREAMBLE:
            return
        line += text.count("\n", done, end)
        done = end
    if hand:
        yield hand


def extended(hand: HandText, more: str) -> HandText:
    """Return a hand with more text."""
    return HandText(hand.site, hand.id, hand.line, (hand.text + more)[: LONGEST_HAND + 1])


def numbered_lines(blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield each line with its number. One that is over the limit is cut just past it."""
    rest, number = "", 0
    for block in blocks:
        *lines, rest = (rest + block).split("\n")
        rest = rest[: LONGEST_LINE + 1]
        for line in lines:
            number += 1
            yield number, line[: LONGEST_LINE + 1]
    if rest:
        yield number + 1, rest
