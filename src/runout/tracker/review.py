"""The review itself: cut files into hands, have workers replay them, and add up what comes back."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial

from runout.engine.effort import Cancel, Progress, read_effort
from runout.errors import Cancelled, InputError, quote
from runout.history.split import LONGEST_LINE, HandText, split_hands
from runout.parallel import map_in_order
from runout.tracker.records import ReviewedHand, Skipped
from runout.tracker.results import ReviewResult
from runout.tracker.sources import (
    FilePath,
    Source,
    SourceFault,
    TextFile,
    find_files,
    text_files,
)
from runout.tracker.summary import Summary
from runout.tracker.work import Chunk, Detail, Reviewed, review_chunk

_CHUNK_CHARACTERS = 120_000  # some 100 hands
_CHUNK_HANDS = 400
_NO_HANDS = (
    "no hands found; runout reads histories from PokerStars, GGPoker, Winamax, 888 and PartyPoker, and PHH"
)


def review(
    paths: FilePath | Iterable[FilePath],
    *,
    hero: str | None = None,
    threads: int | str | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> ReviewResult:
    """Replay the hand histories in files, folders and zip archives, and sum up the hero's results.

    The hero is the player whose cards each hand deals face up, unless `hero` names one. A hand that cannot
    be read or does not balance is listed in `skipped`. `scheduler` is the address of a Dask cluster.
    """
    return Review(find_files(paths), hero, threads, scheduler, progress, cancel).whole()


class Review:
    """One pass over the sources. Stream its `hands`, and then ask for its `result`."""

    def __init__(
        self,
        sources: Sequence[Source],
        hero: str | None,
        threads: int | str | None,
        scheduler: str | None,
        progress: Progress | None,
        cancel: Cancel | None,
    ) -> None:
        if hero is not None and not isinstance(hero, str):
            raise InputError(f"hero: give a player's name as text, not {quote(hero)}", "hero")
        if scheduler is not None and not isinstance(scheduler, str):
            raise InputError(f"scheduler: give an address as text, not {quote(scheduler)}", "scheduler")
        self._threads = read_effort(threads=threads, progress=progress, cancel=cancel).threads
        self._sources, self._scheduler, self._progress, self._cancel = sources, scheduler, progress, cancel
        self._hero = (hero or "").strip() or None
        self._summary = Summary(self._hero)
        self._bytes_read = 0
        self._found = False
        self._empty: list[Skipped] = []  # files with no hands in them

    def whole(self) -> ReviewResult:
        """Return the result with every hand in it."""
        return self.result([reviewed.hand for reviewed in self.hands("full")])

    def hands(self, detail: Detail) -> Generator[Reviewed, None, None]:
        """Yield each hand that balances, once."""
        total = sum(source.size for source in self._sources)
        positions: deque[int] = deque()

        def chunks() -> Iterator[Chunk]:
            for chunk in self._chunks():
                positions.append(self._bytes_read)
                yield chunk

        work = partial(review_chunk, self._hero, detail)
        answers = map_in_order(
            work, chunks(), threads=self._threads, scheduler=self._scheduler, cancel=self._cancel
        )
        with closing(answers):
            for answer in answers:
                for outcome in answer:
                    if isinstance(outcome, Skipped):
                        self._summary.skipped.append(outcome)
                    elif self._summary.add(outcome):
                        yield outcome
                position = positions.popleft()
                if self._progress and position < total:
                    self._progress(position / total)
        if not self._found:
            raise InputError(self._why_no_hands(), "paths")
        self._summary.check_hero()
        if self._progress:
            self._progress(1.0)

    def result(self, hands: Iterable[ReviewedHand]) -> ReviewResult:
        """Return the summary of all the hands, holding those given."""
        return self._summary.result(
            tuple(hands), [empty.file for empty in self._empty if empty.reason == _NO_HANDS]
        )

    def _chunks(self) -> Iterator[Chunk]:
        chunk: Chunk = []
        size = 0
        for source in self._sources:
            for file in text_files(source):
                for item in self._read(file):
                    chunk.append(item)
                    size += 0 if isinstance(item, Skipped) else len(item[1].text)
                    if size >= _CHUNK_CHARACTERS or len(chunk) >= _CHUNK_HANDS:
                        yield chunk
                        chunk, size = [], 0
        if chunk:
            yield chunk

    def _read(self, file: TextFile) -> Iterator[Skipped | tuple[str, HandText]]:
        end = self._bytes_read + file.size
        line, reason = 0, _NO_HANDS

        def texts() -> Iterator[str]:
            nonlocal reason
            for text, size in file.blocks:
                if self._cancel is not None and self._cancel.is_set():
                    raise Cancelled
                if len(text) > LONGEST_LINE and "\n" not in text and "\r" not in text and file.named:
                    reason = f"no hands found, and a line is over the limit of {LONGEST_LINE:,} characters"
                self._bytes_read += size
                yield text

        try:
            for hand in split_hands(texts()):
                self._found, line = True, hand.line
                yield file.name, hand
        except SourceFault as fault:
            # Whatever the file holds is lost, so this is never passed over in silence.
            self._empty.append(Skipped(file.name, line + 1, None, str(fault)))
            yield self._empty[-1]
        else:
            if not line:
                self._empty.append(Skipped(file.name, 1, None, reason))
                if file.named:
                    yield self._empty[-1]
        self._bytes_read = max(end, self._bytes_read)

    def _why_no_hands(self) -> str:
        faults = [empty for empty in self._empty if empty.reason != _NO_HANDS]
        if faults or len(self._empty) == 1:
            first = (faults or self._empty)[0]
            return f"{quote(first.file, 200)}: {first.reason}"
        if self._empty:
            return f"{quote(self._empty[0].file, 200)} and {len(self._empty) - 1:,} more: {_NO_HANDS}"
        return "no hands found: the folder or archive is empty"
