"""A fold that is under way, and can take new entries on the way."""

from collections import deque
from collections.abc import Iterable

from events.entry import Entry, Position, position, position_of
from projections.book import Book
from projections.fold import apply
from projections.resuming import follows


class Folding:
    """A fold that is under way. `book` has all that exists and what happened up to some point; the rest lies ahead."""

    def __init__(self, book: Book, rest: Iterable[Entry], vacant: int | None = None) -> None:
        self.book = book
        self.vacant = vacant  # a slot whose entry has been left out of `rest`, since a new version is to come
        self._ahead = deque(rest)
        while self._ahead and not self._ahead[0].fact.DATED:
            apply(book, self._ahead.popleft())

    def has_passed(self, at: Position) -> bool:
        return self.book.last is not None and position(*self.book.last) >= at

    def up_to(self, at: Position) -> Book:
        while self._ahead and position_of(self._ahead[0]) < at:
            apply(self.book, self._ahead.popleft())
        return self.book

    def take(self, entry: Entry) -> bool:
        """Fold in a new entry where it belongs. False if that cannot be done, and this fold is of no more use."""
        if self.vacant is not None:
            if entry.slot != self.vacant or not entry.fact.DATED:
                return False
            self.vacant = None
        elif entry.is_replacement:
            return False
        if not follows(self.book, entry._replace(slot=entry.number)):
            return False
        if entry.fact.DATED:
            self.up_to(position_of(entry))
        apply(self.book, entry)
        return True

    def finish(self) -> Book:
        while self._ahead:
            apply(self.book, self._ahead.popleft())
        return self.book
