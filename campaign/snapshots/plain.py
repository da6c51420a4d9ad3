"""The plain way from a log to a Book: read the whole history, and fold it. Snapshots must give the same answers."""

from collections.abc import Callable, Sequence
from datetime import date

from events.entry import Entry, Head, Position
from events.history import History
from events.log import Log
from events.ordering import dated_before
from projections.book import Book
from projections.fold import fold


class Books:
    """The histories and Books of a log up to one fact. `added` are entries that are not in the log yet."""

    def __init__(self, log: Log, last_fact: Head) -> None:
        self.log, self.last_fact = log, last_fact

    def history(self, added: Sequence[Entry] = ()) -> History:
        return History([*self.log.facts(self.last_fact.number), *added])

    def book(self, as_of: date | None = None, *, workings: bool = False) -> Book:
        """Return the Book on a game date, or after all of them. It may be shared, so it must not be changed."""
        return fold(self.history().until(as_of), workings=workings)

    def faults(self, book: Book) -> list[str]:
        """Return what is wrong with whatever is stored beside the log. `book` is a fold of the log alone."""
        return []

    def rebuild(self) -> tuple[Book, Callable[[], None]]:
        """Return a fold of the log alone, and a function that stores it in place of whatever was stored."""
        return self.book(), lambda: None

    def is_stored(self, book: Book) -> bool:
        """Return whether what is stored beside the log is this Book, whole and up to date."""
        return True


class Projection:
    """The Book as it would be with some new entries. Each Book that it gives is good until its next call."""

    def __init__(self, books: Books) -> None:
        self.books = books
        self.entries: list[Entry] = []

    def add(self, entry: Entry, *, in_order: bool = True) -> None:
        """Add an entry. `in_order` says that those of one draft come in the order of their dates."""
        self.entries.append(entry)

    def drop_last(self) -> None:
        self.entries.pop()

    def book(self) -> Book:
        return fold(self.books.history(self.entries).effective)

    def book_so_far(self) -> Book:
        """Return a Book that has all that exists and the newest entry, but maybe nothing that is dated later."""
        return self.book()

    def book_at(self, at: Position, vacant: int | None = None) -> Book:
        """Return the Book that an entry at this position meets, without the slot `vacant`."""
        return fold(dated_before(self.books.history(self.entries).effective, at, vacant))

    def prepare(self) -> None:
        """Work out all that `save` will store, which needs no lock."""

    def save(self) -> None:
        """Store whatever spares later commands a fold, in the transaction that appends the entries."""

    def committed(self) -> None:
        """Take note that the transaction has been committed."""
