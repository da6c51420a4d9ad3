"""Books that go on from a stored snapshot wherever one fits, and otherwise from nothing.

The file holds two. The newest is the Book after the last write, which serves most commands with no fold at all. The
older is a month behind, so that a recent correction folds only that month.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Generic, TypeVar

from attrs import evolve

from campaign.plumbing.lazy import lazy
from campaign.snapshots import checking, storage
from campaign.snapshots.folding import Folding
from campaign.snapshots.plain import Books
from campaign.snapshots.snapshot import BEGINNING, Snapshot, Unusable, advance
from events.entry import Entry, Head, Position, switched_by
from events.history import History
from events.log import Log
from events.ordering import damaged_slots
from projections.book import Book
from projections.fold import empty_book, fold

T = TypeVar("T")


class Latest(Generic[T]):
    """A memo of one thing that was worked out from the log, keyed by the last fact that the log then had."""

    def __init__(self) -> None:
        self.kept: tuple[Head, T] | None = None  # one attribute, so that another thread never sees half of it

    def at(self, last_fact: Head, make: Callable[[], T]) -> T:
        kept = self.kept
        if kept and kept[0] == last_fact:
            return kept[1]
        made = make()
        if not kept or kept[0].number <= last_fact.number:
            self.kept = last_fact, made
        return made


class Memory:
    """What the Books of one log have read. They share it, so nothing in it is ever changed."""

    def __init__(self) -> None:
        self.book, self.worked_book, self.history = Latest[Book](), Latest[Book](), Latest[History]()
        self.past: tuple[list[Entry], Book] | None = None  # the last fold up to a date, and what was folded
        self.supposed_past: tuple[list[Entry], Book] | None = None  # the same, of a history that is not the log's own


class SnapshotBooks(Books):
    def __init__(self, log: Log, last_fact: Head, memory: Memory) -> None:
        super().__init__(log, last_fact)
        self.memory = memory
        self._last_history: tuple[list[Entry], History] | None = None
        self._last_rest: tuple[object, list[Entry] | None] = None, None
        self._has_failed = False  # the older snapshot is damaged, or was overtaken by a release that keeps none

    def history(self, added: Sequence[Entry] = ()) -> History:
        if not added:
            return self._whole
        last = self._last_history
        if last is None or last[0] != added:  # a write asks several times
            last = self._last_history = list(added), self._whole.followed_by(added)
        return last[1]

    def book(self, as_of: date | None = None, *, workings: bool = False) -> Book:
        def make() -> Book:
            newest = None if as_of or workings else storage.newest(self.log, self.last_fact)
            return newest or self._resumed(as_of, workings) or Books.book(self, as_of, workings=workings)

        if as_of:
            return make() if workings else self._resumed(as_of, workings) or self._past(as_of)
        book = (self.memory.worked_book if workings else self.memory.book).at(self.last_fact, make)
        self.memory.book.at(self.last_fact, lambda: bare(book))
        return book

    def faults(self, book: Book) -> list[str]:
        return list(checking.faults(self, book))

    def rebuild(self) -> tuple[Book, Callable[[], None]]:
        snapshot, book = self._from_nothing(())
        return book, partial(storage.save, self.log, self.last_fact, book, snapshot)

    def is_stored(self, book: Book) -> bool:
        return storage.newest(self.log, self.last_fact) == book and not storage.older_is_altered(self.log)

    def worked_instead(self, entries: list[Entry]) -> Book | None:
        """Return the worked Book of other entries, if they differ from the log's only after the older snapshot."""
        if not self._older or self.rest() is None:
            return None
        bounds = self._older.bounds
        rest = [entry for entry in entries if not bounds.holds(entry)]
        is_the_same = list(filter(bounds.holds, entries)) == list(filter(bounds.holds, self._whole.effective))
        return self._onto_older(rest, workings=True) if is_the_same and all(map(bounds.can_follow, rest)) else None

    # The rest serves IncrementalProjection.

    def rest(self, added: Sequence[Entry] = ()) -> list[Entry] | None:
        """Return what there is to fold after the older snapshot, or None if that does not fit."""
        asked, last = list(added), self._last_rest
        if self._older and last[0] != asked:  # a write asks several times
            last = self._last_rest = asked, self._older.bounds.rest_of(self.history(added))
        return last[1]

    def folding(self, added: Sequence[Entry], at: Position, vacant: int | None = None) -> Folding:
        """Return a fold that has not passed `at`, without any dated entry in the slot `vacant`."""

        def kept(entries: Iterable[Entry]) -> list[Entry]:
            return [entry for entry in entries if entry.slot != vacant or not entry.fact.DATED]

        if self._older and at[0] >= self._older.bounds.day and (rest := self.rest(added)) is not None:
            is_in_rest = vacant is None or any(entry.slot == vacant for entry in rest)
            if is_in_rest and (book := self._start_for(rest := kept(rest))):
                return Folding(book, rest, vacant)
        everything = kept(self.history(added).effective)
        return Folding(empty_book(everything), everything, vacant)

    def folded(self, added: Sequence[Entry]) -> tuple[Snapshot | None, Book]:
        """Return the Book with some entries added, and a new snapshot if that took a fold from nothing."""
        rest = self.rest(added)
        if rest is not None and (book := self._start_for(rest)):
            return None, Folding(book, rest).finish()
        return self._from_nothing(added)

    def renewed(self, added: Sequence[Entry], book: Book) -> Snapshot | None:
        """Return the older snapshot that a write should leave, unless the stored one will do."""
        if book.illegible or not (self._older or book.last):
            return None
        old = None if self._has_failed else self._older
        if old and not old.bounds.is_overdue(book):
            only_adds = all(not e.is_replacement and old.bounds.can_follow(e) and not switched_by(e) for e in added)
            if only_adds or self.rest(added) is not None:
                return None
        elif old and (rest := self.rest(added)) is not None and (start := self._start_for(rest, workings=True)):
            with suppress(Unusable):
                return advance(old, start, rest, added[-1].number)[0]
        return self._from_nothing(added)[0]

    @lazy
    def _older(self) -> Snapshot | None:
        with suppress(Unusable):
            if (stored := storage.older(self.log)) and stored.bounds.known <= self.last_fact.number:
                return stored
        return None

    @lazy
    def _whole(self) -> History:
        def read() -> History:
            then, known = self.memory.history.kept or (Head(), None)
            if known and then.number < self.last_fact.number and self.log.last_fact(then.number) == then:
                return known.followed_by(self.log.facts(self.last_fact.number, after=then.number))
            return Books.history(self)

        return self.memory.history.at(self.last_fact, read)

    def _start_for(self, rest: Sequence[Entry], *, workings: bool = False) -> Book | None:
        try:
            return self._older.book_for(rest, workings=workings) if self._older else None
        except Unusable:
            self._has_failed = True
            return None

    def _past(self, day: date) -> Book:
        """Return the Book on an old date. A server asks again after every write, which seldom reaches that far."""
        entries, past = self.history().until(day), self.memory.past
        if not past or past[0] != entries:
            past = self.memory.past = entries, fold(entries)
        return past[1]

    def _resumed(self, until: date | None, workings: bool) -> Book | None:
        """Return the Book on a date, if it can be had from the older snapshot."""
        if not self._older or (until and until < self._older.bounds.day):
            return None
        if (rest := self.rest()) is not None:
            rest = [entry for entry in rest if not (until and entry.fact.DATED and entry.date > until)]
            if book := self._onto_older(rest, workings):
                return book
        self._has_failed = True
        return None

    def _onto_older(self, rest: list[Entry], workings: bool) -> Book | None:
        with suppress(Unusable):
            if self._older and (book := self._start_for(rest)):
                if workings:
                    book.workings, book.rated = self._older.workings(), self._older.rated()
                return Folding(book, rest).finish()
        return None

    def _from_nothing(self, added: Sequence[Entry]) -> tuple[Snapshot | None, Book]:
        history = self.history(added)
        if damaged_slots(history.slots.values()):
            return None, fold(history.effective)
        known = added[-1].number if added else self.last_fact.number
        return advance(BEGINNING, empty_book(history.effective, workings=True), history.effective, known)


def bare(book: Book) -> Book:
    return evolve(book, workings=None, rated=None)
