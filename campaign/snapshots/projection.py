"""A projection that folds each new entry once, instead of the whole history for each."""

from campaign.snapshots import storage
from campaign.snapshots.folding import Folding
from campaign.snapshots.plain import Projection
from campaign.snapshots.resuming import SnapshotBooks
from campaign.snapshots.snapshot import Snapshot
from events.entry import Entry, Position, position, position_of
from events.facts import BatchOpened
from projections.book import Book, copy_of
from projections.fold import apply
from projections.resuming import follows


class IncrementalProjection(Projection):
    """An entry that comes last is applied to the finished Book. Back-dated ones share a fold that stops at each."""

    books: SnapshotBooks

    def __init__(self, books: SnapshotBooks) -> None:
        super().__init__(books)
        self._book: Book | None = None  # none until it is asked for, and while it needs folding again
        self._snapshot: Snapshot | None = None  # one that was made on the way to that Book
        self._folding: Folding | None = None  # stopped where entries are being put in, if that is not at the end
        self._batch: int | None = None

    def add(self, entry: Entry, *, in_order: bool = True) -> None:
        finishes_bout = entry.bout is not None and entry.parent not in (None, self._batch)
        if isinstance(entry.fact, BatchOpened):
            self._batch = entry.number
        if in_order and entry.fact.DATED and self.entries and not finishes_bout:
            self.book_at(position_of(entry))  # so that there is a fold under way to take it
        if (finished := self._finished()) and follows(finished, entry) and not finishes_bout:
            apply(self.book(), entry)
        else:
            self._book = self._snapshot = None
        self.entries.append(entry)
        if self._folding and (finishes_bout or not self._folding.take(entry)):
            self._folding = None

    def drop_last(self) -> None:
        self.entries.pop()
        self._book = self._snapshot = self._folding = None

    def book(self) -> Book:
        if self._book is None and self.entries:
            self._snapshot, self._book = self.books.folded(self.entries)
        if self._book is None:
            self._book = copy_of(self.books.book())
        return self._book

    def book_so_far(self) -> Book:
        if self._book is None and self._folding:
            return self._folding.book
        return self._finished() or self.book()

    def book_at(self, at: Position, vacant: int | None = None) -> Book:
        finished = self._finished()
        if finished and vacant is None and (finished.last is None or at > position(*finished.last)):
            return self.book()
        if self._folding is None or self._folding.has_passed(at) or self._folding.vacant != vacant:
            self._folding = self.books.folding(self.entries, at, vacant)
        return self._folding.up_to(at)

    def prepare(self) -> None:
        if self._snapshot is None or self._snapshot.bounds.is_overdue(self.book()):
            self._snapshot = self.books.renewed(self.entries, self.book())

    def save(self) -> None:
        self._last_fact = self.books.log.last_fact(self.entries[-1].number)
        storage.save(self.books.log, self._last_fact, self.book(), self._snapshot)

    def committed(self) -> None:
        self.books.memory.book.at(self._last_fact, self.book)

    def _finished(self) -> Book | None:
        """Return the Book with every entry so far, if that takes no fold."""
        return self._book if self.entries else self.books.book()
