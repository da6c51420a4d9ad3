"""The Books of a history that is not the log's own, such as what the players know, or the league on another day."""

from datetime import date, timedelta

from campaign.snapshots.folding import Folding
from campaign.snapshots.plain import Books
from campaign.snapshots.resuming import Memory, SnapshotBooks, bare
from events.entry import Entry
from events.history import History
from projections.book import Book, copy_of
from projections.fold import empty_book, fold
from projections.overturns import overturned_in

WAYPOINT_BEFORE = timedelta(days=120)  # the last bout


class SupposedBooks(SnapshotBooks):
    """No stored snapshot is theirs, but that of the `real` Books will do where the two histories begin alike."""

    def __init__(self, real: Books, history: History, book: Book | None) -> None:
        super().__init__(real.log, real.last_fact, Memory())
        self._whole, self._older, self._book = history, None, book
        self._real = real if isinstance(real, SnapshotBooks) else self
        self._waypoint: tuple[date, Book] | None = None  # a copy of the last fold from nothing, as it passed that day

    def book(self, as_of: date | None = None, *, workings: bool = False) -> Book:
        if self._book and not (as_of or workings):
            return self._book
        entries, worked = self._whole.until(as_of), self.memory.past
        if not worked or worked[0] != entries:
            if worked and as_of and not workings:
                return self._earlier(entries, as_of)
            worked = self.memory.past = entries, self._real.worked_instead(entries) or self._worked(entries)
        return worked[1] if workings else bare(worked[1])

    def _worked(self, entries: list[Entry]) -> Book:
        """Fold some entries, and leave a waypoint. A page's next question is how the rankings stood a season ago."""
        last_bout = next((entry.date for entry in reversed(entries) if entry.bout), date.min)
        day = max(last_bout, date.min + WAYPOINT_BEFORE) - WAYPOINT_BEFORE
        rest = _after(entries, day)
        book = Folding(empty_book(entries, workings=True), entries[: len(entries) - len(rest)]).finish()
        self._waypoint = day, copy_of(bare(book))
        return Folding(book, rest).finish()

    def _earlier(self, entries: list[Entry], day: date) -> Book:
        """Return the Book on a second date. A server asks again after every write, which seldom reaches that far."""
        memory, waypoint = self._real.memory, self._waypoint
        if (past := memory.supposed_past) and past[0] == entries:
            return past[1]
        if waypoint and waypoint[0] <= day:
            book = copy_of(waypoint[1])
            book.reviews = {bout: book.reviews.get(bout) for bout in overturned_in(entries)}
            book = Folding(book, _after(entries, waypoint[0])).finish()
        else:
            book = fold(entries)
        memory.supposed_past = entries, book
        return book


def _after(entries: list[Entry], day: date) -> list[Entry]:
    return [entry for entry in entries if entry.date > day and entry.fact.DATED]
