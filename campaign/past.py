"""The way from the log to a Book: on from the stored checkpoint wherever that stands, and otherwise from nothing.

`added` are entries that are not in the log yet: a draft's, or an undo that is being tried.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date

from campaign.lazy import lazy
from campaign.memory import Memory
from events.entry import Entry, Head, Position
from events.excerpt import Excerpt, switched_by
from events.history import History
from events.log import Log
from projections.book import Book
from projections.checkpoint import BEGINNING, Checkpoint, Unusable, advance
from projections.fold import empty_book, fold
from projections.folding import Folding


class Past:
    """The log up to one fact, of which no more is read than is needed."""

    def __init__(self, log: Log, last_fact: Head, memory: Memory) -> None:
        self._log, self._last_fact, self._memory = log, last_fact, memory
        self._last_rest: tuple[object, list[Entry] | None] = None, None
        self._last_whole: tuple[list[Entry], History] | None = None
        self._has_failed = False  # the checkpoint has been found damaged, or overtaken by a release that keeps none

    @lazy
    def checkpoint(self) -> Checkpoint | None:
        stored = self._memory.checkpoint(self._log)
        return stored if stored and stored.bounds.known <= self._last_fact.number else None

    @lazy
    def _whole(self) -> History:
        return self._memory.history(self._log, self._last_fact)

    @lazy
    def _excerpt(self) -> Excerpt:
        assert self.checkpoint
        bounds = self.checkpoint.bounds
        excerpt = Excerpt(self._log, self._last_fact.number, bounds.day, bounds.slot)
        since = [entry for entry in excerpt.including(()).entries.values() if entry.number > bounds.known]
        excerpt.including(number for entry in since for number in switched_by(entry))
        return excerpt

    def whole(self, added: Sequence[Entry] = ()) -> History:
        if not added:
            return self._whole
        last = self._last_whole
        if last is None or last[0] != list(added):  # an undo asks once to judge by it, and once to fold it
            last = self._last_whole = list(added), History(added, self._whole)
        return last[1]

    def recent(self, numbers: Iterable[int] = (), added: Sequence[Entry] = ()) -> History:
        """A history that has all since the checkpoint, and these entries with all that they mention."""
        if self.checkpoint is None:
            return self.whole(added)
        kin = [number for entry in added for number in (entry.slot, entry.parent or 0, *switched_by(entry))]
        history = self._excerpt.including(n for n in (*numbers, *kin) if 0 < n <= self._last_fact.number)
        return History(added, history) if added else history

    def rest(self, added: Sequence[Entry] = ()) -> list[Entry] | None:
        """What there is to fold after the checkpoint; none unless that stands."""
        asked = [(entry.number, entry.fact) if switched_by(entry) else entry for entry in added]
        last = self._last_rest
        if self.checkpoint and last[0] != asked:  # a write asks several times
            last = self._last_rest = asked, self.checkpoint.bounds.rest_of(self.recent((), added))
        return last[1]

    def _onto_checkpoint(self, rest: Sequence[Entry] | None, *, workings: bool = False) -> Book | None:
        if self.checkpoint and rest is not None:
            try:
                return self.checkpoint.book_for(rest, workings=workings)
            except Unusable:
                self._has_failed = True
        return None

    def resumed(self, until: date | None = None, *, workings: bool = False) -> Book | None:
        """The Book on a date, if it can be had from the checkpoint. It has no workings from before that."""
        if not self.checkpoint or (until and until < self.checkpoint.bounds.day):
            return None
        if (rest := self.rest()) is not None:
            rest = [entry for entry in rest if not (until and entry.fact.DATED and entry.date > until)]
            if book := self._onto_checkpoint(rest, workings=workings):
                return Folding(book, rest).finish()
        self._has_failed = True
        return None

    def folding(self, added: Sequence[Entry], at: Position, vacant: int | None = None) -> Folding:
        """A fold that has not passed `at`, without any dated entry in the slot `vacant`."""

        def kept(entries: Iterable[Entry]) -> list[Entry]:
            return [entry for entry in entries if entry.slot != vacant or not entry.fact.DATED]

        if self.checkpoint and at[0] >= self.checkpoint.bounds.day and (rest := self.rest(added)) is not None:
            is_in_rest = vacant is None or any(entry.slot == vacant for entry in rest)
            if is_in_rest and (book := self._onto_checkpoint(rest := kept(rest))):
                return Folding(book, rest, vacant)
        everything = kept(self.whole(added).effective)
        return Folding(empty_book(everything), everything, vacant)

    def folded(self, added: Sequence[Entry]) -> tuple[Checkpoint | None, Book]:
        """The Book with some entries added. A fold from nothing gives a new checkpoint too."""
        rest = self.rest(added)
        if rest is not None and (book := self._onto_checkpoint(rest)):
            return None, Folding(book, rest).finish()
        return self.from_nothing(added)

    def from_nothing(self, added: Sequence[Entry] = ()) -> tuple[Checkpoint | None, Book]:
        history = self.whole(added)
        if history.illegible:
            return None, fold(history.effective)
        book = empty_book(history.effective, workings=True)
        return advance(BEGINNING, book, history.effective, self._known(added))

    def renewed(self, added: Sequence[Entry], book: Book) -> Checkpoint | None:
        """The checkpoint that a write should leave, if the stored one will not do. `book` is what the write leaves."""
        if book.illegible or not (self.checkpoint or book.last):
            return None
        old = None if self._has_failed else self.checkpoint
        if old and not old.bounds.is_overdue(book):
            only_adds = all(not e.is_replacement and old.bounds.can_follow(e) and not switched_by(e) for e in added)
            if only_adds or self.rest(added) is not None:
                return None
        elif old and (rest := self.rest(added)) is not None and (start := self._onto_checkpoint(rest, workings=True)):
            with suppress(Unusable):
                return advance(old, start, rest, self._known(added))[0]
        return self.from_nothing(added)[0]

    def _known(self, added: Sequence[Entry]) -> int:
        return added[-1].number if added else self._last_fact.number
