"""The plain way from a log to a Book: read the whole history, and fold it. Snapshots must give the same answers."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date

from events.entry import Entry, Head, Position
from events.history import History, dated_before
from events.log import Log
from projections.book import Book
from projections.fold import fold


class Books:
    """The histories and Books of a log up to one fact. `added` are entries that are not in the log yet."""

    def __init__(self, log: Log, last_fact: Head) -> None:
        self.log, self.last_fact = log, last_fact

    def history(self, added: Sequence[Entry] = ()) -> History:
        return History([*self.log.facts(self.last_fact.number), *added])

    def history_of(self, numbers: Iterable[int] = (), added: Sequence[Entry] = ()) -> History:
        """Return a history that has at least these entries, all that they mention, and every undo and redo."""
        return self.history(added)

    def around(self, switch: Entry, added: Sequence[Entry]) -> tuple[History, History]:
        """Return the history before an undo or a redo and after it, or at least all of it that the switch touches."""
        return self.history(added), self.history([*added, switch])

    def latest(self, is_wanted: Callable[[Entry], bool], added: Sequence[Entry] = ()) -> Entry | None:
        """Return the wanted entry in force that was written last."""
        return written_last(self.history(added), is_wanted)[1]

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

    def book_at(self, at: Position, vacant: int | None = None, switch: Entry | None = None) -> Book:
        """Return the Book that an entry at this position meets, without the slot `vacant`, and after any `switch`."""
        history = self.books.history([*self.entries, *filter(None, [switch])])
        return fold(dated_before(history.effective, at, vacant))

    def book_after(self, switch: Entry) -> Book:
        """Return the Book that an undo or a redo would leave."""
        return fold(self.books.history([*self.entries, switch]).effective)

    def prepare(self) -> None:
        """Work out all that `save` will store, which needs no lock."""

    def save(self) -> None:
        """Store whatever spares later commands a fold, in the transaction that appends the entries."""

    def committed(self) -> None:
        """Take note that the transaction has been committed."""


def written_last(history: History, is_wanted: Callable[[Entry], bool]) -> tuple[int, Entry | None]:
    """Return the latest wanted entry in force, and when it was written. A live bout is as late as its result."""
    wanted = filter(is_wanted, history.slots.values())
    return max(((history.finished_by.get(entry.number, entry.number), entry) for entry in wanted), default=(0, None))
