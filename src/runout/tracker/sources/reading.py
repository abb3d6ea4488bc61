"""One pass over the sources: cut files into hands, and have workers read them."""

from __future__ import annotations

import pickle
import sys
import zlib
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from runout.engine.effort import Cancel, Progress, read_effort
from runout.errors import Cancelled, InputError, quote
from runout.history.cutting import LONGEST_LINE, HandText
from runout.history.hand import Unreadable
from runout.history.read import SITES_READ, read_hand
from runout.history.split import split_hands
from runout.history.summaries.finding import unread_form
from runout.parallel import map_in_order
from runout.tracker.formatting import listed
from runout.tracker.hand.heroes import ScreenNames
from runout.tracker.hand.winnings import award_showdown
from runout.tracker.sources.backlog import Backlog
from runout.tracker.sources.copies import Found, family_of, family_of_skipped, hand_key, merge, wording
from runout.tracker.sources.files import Source, SourceFault, TextFile, text_files
from runout.tracker.sources.skipped import Skipped
from runout.tracker.sources.summaries import FoundSummaries, is_workbook

Made = TypeVar("Made")
# What a worker makes of a hand. It may raise `Unreadable`.
Work: TypeAlias = Callable[[Found], Made]
_Chunk: TypeAlias = list[tuple[str, HandText] | Skipped]

_CHUNK_CHARACTERS = 120_000  # some 100 hands
_CHUNK_HANDS = 400
_STORED_HAND_BYTES = 1200  # about; it only weighs stored hands against files in the progress
_NO_SUMMARIES = (
    "no tournament results found; runout reads the summaries of PokerStars, GGPoker, Winamax and 888, "
    "and tables with columns named buy-in and prize"
)
_NO_HANDS = f"no hands found; runout reads histories from {SITES_READ}"


class NoHands(InputError):
    """The sources hold no hand at all."""


class Copy(NamedTuple, Generic[Made]):
    """A hand as one file has it, and what was made of that."""

    family: bytes
    file: str
    text: HandText
    made: Made | Skipped


def read_copy(work: Work[Made], file: str, text: HandText) -> Copy[Made]:
    """Return what `work` makes of a hand, or why the hand is skipped."""
    try:
        hand = award_showdown(read_hand(text))
        key = hand_key(hand)
        return Copy(family_of(hand, key), file, text, work(Found(key, file, text, hand)))
    except Unreadable as reason:
        return Copy(family_of_skipped(text), file, text, Skipped(file, text.line, text.id, str(reason)))


def _read_chunk(work: Work[Made], chunk: _Chunk) -> list[tuple[bytes, Made | Skipped]]:
    """The text is not sent back, as the sender still has it."""
    copies = [read_copy(work, *item) for item in chunk if not isinstance(item, Skipped)]
    return [(copy.family, copy.made) for copy in copies]


class StoredTexts(NamedTuple):
    """The hands in a database, to be read again."""

    path: str
    texts: Callable[[], Iterator[tuple[str, HandText]]]  # each with the name of the file that it came from
    hand_count: int
    heroes: tuple[ScreenNames, ...]  # the names that the database remembers


class Reading:
    """Stream its `hands`, and then ask what was `skipped`."""

    def __init__(
        self,
        sources: Sequence[Source],
        threads: int | str | None = None,
        scheduler: str | None = None,
        progress: Progress | None = None,
        cancel: Cancel | None = None,
        stored: StoredTexts | None = None,
        *,
        summaries_suffice: bool = False,
    ) -> None:
        if scheduler is not None and not isinstance(scheduler, str):
            raise InputError(f"scheduler: give an address as text, not {quote(scheduler)}", "scheduler")
        self._threads = read_effort(threads=threads, progress=progress, cancel=cancel).threads
        self._sources, self._scheduler, self._progress, self._cancel = sources, scheduler, progress, cancel
        self._stored = stored
        self.remembered_heroes = stored.heroes if stored else ()
        self._bytes_read = 0
        self._found_hand = False
        self._summaries_suffice = summaries_suffice  # files with summaries and no hands are no error
        self.summaries = FoundSummaries()
        self._empty: list[Skipped] = []  # files with no hands in them
        self.skipped: list[Skipped] = []
        self.duplicates = 0  # the copies that `hands` has merged or left out

    def hands(
        self,
        work: Work[Made],
        on_read: Callable[[Made], None] | None = None,
        rework: Callable[[Made], Work[Made] | None] | None = None,
        *,
        in_memory: bool = False,
    ) -> Generator[Made, None, None]:
        """Yield what `work` makes of each hand that balances, once. `work` must pickle.

        The last file may hold a better copy of any hand, so nothing is yielded before all are read.
        `on_read` sees each hand on the way, and `rework` may then name other work to do in its place.
        Hands wait in a temporary file, unless the caller will keep them all `in_memory` anyway.
        """
        first_wordings: dict[bytes, int] = {}
        other_copies: dict[bytes, dict[int, bytes]] = {}  # by family and wording, compressed
        with closing(Backlog[tuple[bytes, str, HandText, Made]](in_memory)) as firsts:
            with closing(self.copies(work)) as copies:
                for family, file, text, made in copies:
                    if isinstance(made, Skipped):
                        continue
                    text_hash = hash(wording(text))
                    if family not in first_wordings:
                        first_wordings[family] = text_hash
                        firsts.add((family, file, text, made))
                        if on_read:
                            on_read(made)
                        continue
                    self.duplicates += 1
                    if text_hash != first_wordings[family]:
                        packed = zlib.compress(pickle.dumps((file, text)), 1)
                        other_copies.setdefault(family, {}).setdefault(text_hash, packed)
            first_wordings.clear()
            for family, file, text, made in firsts:
                if self._cancel is not None and self._cancel.is_set():
                    raise Cancelled
                other_work = rework(made) if rework else None
                if other_work or family in other_copies:
                    others = [
                        pickle.loads(zlib.decompress(at)) for at in other_copies.pop(family, {}).values()
                    ]
                    yield from self._merged(other_work or work, [(file, text), *others])
                else:
                    yield made

    def _merged(self, work: Work[Made], family: list[tuple[str, HandText]]) -> Iterator[Made]:
        read = [read_copy(lambda found: found, file, text).made for file, text in family]
        hands = merge([found for found in read if isinstance(found, Found)])
        self.duplicates -= len(hands) - 1
        return (work(found) for found, _ in hands)

    def copies(self, work: Work[Made]) -> Generator[Copy[Made], None, None]:
        """Yield every copy of every hand as it is read, with what `work` makes of it. `work` must pickle."""
        total = sum(source.size for source in self._sources)
        if self._stored:
            total += self._stored.hand_count * _STORED_HAND_BYTES
        sent: deque[tuple[_Chunk, int]] = deque()

        def chunks() -> Iterator[_Chunk]:
            for chunk in self._chunks():
                sent.append((chunk, self._bytes_read))
                yield chunk

        answers = map_in_order(
            partial(_read_chunk, work),
            chunks(),
            threads=self._threads,
            scheduler=self._scheduler,
            cancel=self._cancel,
        )
        with closing(answers):
            for answer in answers:
                (chunk, done), outcomes = sent.popleft(), iter(answer)
                for item in chunk:
                    if isinstance(item, Skipped):
                        self.skipped.append(item)
                        continue
                    family, made = next(outcomes)
                    if isinstance(made, Skipped):  # a whole history may be, for the one reason
                        self.skipped.append(replace(made, reason=sys.intern(made.reason)))
                    yield Copy(family, *item, made)
                if self._progress and done < total:
                    self._progress(done / total)
        if not self._found_hand and not (self._summaries_suffice and self.summaries):
            raise NoHands(self._why_no_hands(), "paths")
        if self._summaries_suffice:
            self.skipped += self.summaries.skipped
        if self._progress:
            self._progress(1.0)

    def find_summaries(self) -> None:
        """Go through the files for their `summaries` alone, and replay no hand."""
        total = sum(source.size for source in self._sources)
        for source in self._sources:
            self.skipped += [item for item in self._texts_in(source) if isinstance(item, Skipped)]
            if self._progress and total:
                self._progress(min(self._bytes_read / total, 1.0))
        self.skipped = [
            replace(skip, reason=_NO_SUMMARIES) if skip.reason == _NO_HANDS else skip
            for skip in (*self.skipped, *self.summaries.skipped)
        ]
        if not self.summaries:
            faults = [*self.skipped, *(empty for empty in self._empty if empty.reason != _NO_HANDS)]
            cause = f"{quote(faults[0].file, 200)}: {faults[0].reason}" if faults else _NO_SUMMARIES
            raise InputError(cause, "paths")
        named = {skip.file for skip in self.skipped}
        if files := [empty.file for empty in self._empty if empty.file not in named]:
            self.summaries.notices.append(f"no results or hands found in {listed(files, 3)}")

    @property
    def paths(self) -> list[str]:
        """The files that are read, which no output may replace."""
        files = [source.content for source in self._sources if isinstance(source.content, str)]
        return [*files, self._stored.path] if self._stored else files

    @property
    def notices(self) -> list[str]:
        files = [empty.file for empty in self._empty if empty.reason == _NO_HANDS]
        notices = [f"no hands found in {listed(files, 3)}"] if files else []
        return notices + self.summaries.notices if self._summaries_suffice else notices

    def _chunks(self) -> Iterator[_Chunk]:
        chunk: _Chunk = []
        size = 0
        for item in self._texts():
            chunk.append(item)
            size += 0 if isinstance(item, Skipped) else len(item[1].text)
            if size >= _CHUNK_CHARACTERS or len(chunk) >= _CHUNK_HANDS:
                yield chunk
                chunk, size = [], 0
        if chunk:
            yield chunk

    def _texts(self) -> Iterator[Skipped | tuple[str, HandText]]:
        for stored in self._stored.texts() if self._stored else ():
            self._found_hand = True
            self._bytes_read += _STORED_HAND_BYTES
            yield stored
        for source in self._sources:
            yield from self._texts_in(source)

    def _texts_in(self, source: Source) -> Iterator[Skipped | tuple[str, HandText]]:
        if not is_workbook(source):
            for file in text_files(source):
                yield from self._read(file)
            return
        try:
            self.summaries.add_workbook(source)
        except Unreadable as fault:
            self._empty.append(Skipped(source.name, 1, None, str(fault), _is_file=True))
            yield self._empty[-1]

    def _read(self, file: TextFile) -> Iterator[Skipped | tuple[str, HandText]]:
        end = self._bytes_read + file.size
        line, head, reason, summaries_before = 0, "", _NO_HANDS, len(self.summaries)

        def texts() -> Iterator[str]:
            nonlocal head, reason
            for text, size in file.blocks:
                if self._cancel is not None and self._cancel.is_set():
                    raise Cancelled
                if len(text) > LONGEST_LINE and "\n" not in text and "\r" not in text and file.named:
                    reason = f"no hands found, and a line is over the limit of {LONGEST_LINE:,} characters"
                self._bytes_read += size
                head = head or text[:1000]
                yield text

        try:
            rest = self.summaries.sift(file.name, texts())
            for hand in split_hands(rest):
                self._found_hand, line = True, hand.line
                yield file.name, hand
            if len(self.summaries) > summaries_before:  # the search for a first hand may have given up
                deque(rest, maxlen=0)
        except (SourceFault, Unreadable) as fault:
            # Whatever the file holds is lost, so this is never passed over in silence.
            self._empty.append(Skipped(file.name, line + 1, None, str(fault), _is_file=True))
            yield self._empty[-1]
        else:
            if not line and len(self.summaries) == summaries_before:
                form = unread_form(head)
                self._empty.append(Skipped(file.name, 1, None, form or reason, _is_file=True))
                if file.named or form:
                    yield self._empty[-1]
        self._bytes_read = max(end, self._bytes_read)

    def _why_no_hands(self) -> str:
        if self.summaries:
            return "no hands found, only results; `runout tournaments` and the Results page read those"
        faults = [empty for empty in self._empty if empty.reason != _NO_HANDS]
        if faults or len(self._empty) == 1:
            first = (faults or self._empty)[0]
            return f"{quote(first.file, 200)}: {first.reason}"
        if self._empty:
            return f"{quote(self._empty[0].file, 200)} and {len(self._empty) - 1:,} more: {_NO_HANDS}"
        if self._stored and not self._sources:
            return "no hands are stored; add some with `runout import`"
        return "no hands found: the folder or archive is empty"
