"""View: the league at one moment. The log only grows, so everything up to one head stays as it is."""

import re
from collections.abc import Collection
from datetime import date

from campaign import snapshots
from campaign.plumbing.lazy import lazy
from events.entry import Entry, Head, real_day
from events.history import History
from events.log import Log
from events.refusal import Refusal, Unreadable
from events.words import run, words
from projections.book import Book

EntryName = int | str  # 12, "12", or "b3" for bout 3's entry


class View:
    """A league at one moment, to pass to a report. Later writes do not change it; `League.view` makes one."""

    def __init__(
        self,
        log: Log,
        as_of: date | None = None,
        as_known: EntryName | None = None,
        source: snapshots.Source | None = None,
    ) -> None:
        self.log, self.as_of, self.source = log, as_of, source or snapshots.source_for(log)
        self.as_known: int | None = None if as_known is None else View(log, source=self.source).moment(as_known)
        self.head = log.head()
        self.upto = self.head.number if self.as_known is None else self.as_known

    @lazy
    def last_fact(self) -> Head:
        """The last entry that is more than a line of a live bout. Views that agree on it have one history."""
        return self.log.last_fact(self.upto)

    @property
    def whole(self) -> "View":
        """The view of all that the log holds, which is this one unless it has been made for players."""
        return self

    @property
    def version(self) -> str:
        """A short name for this history. An entry's number would not do, since a restored backup reuses those."""
        return self.last_fact.hash[:12]

    @lazy
    def books(self) -> snapshots.Books:
        return self.source(self.last_fact)

    @lazy
    def history(self) -> History:
        return self.books.history()

    @property
    def entries(self) -> list[Entry]:
        """The effective history, up to the view's game date."""
        return self.history.until(self.as_of)

    @property
    def book(self) -> Book:
        return check_legible(self.legible_book)

    @lazy
    def legible_book(self) -> Book:
        """The Book of all that can be read. Only an undo may go by it while there is an entry that cannot."""
        return self.books.book(self.as_of)

    @lazy
    def book_of_today(self) -> Book:
        """The Book without what is dated after today."""
        last = self.book.last
        return self.books.book(self.today) if last and last[0] > self.today else self.book

    @lazy
    def worked_book(self) -> Book:
        """The Book with the working behind every number."""
        return check_legible(self.books.book(self.as_of, workings=True))

    @property
    def today(self) -> date:
        if day := self.as_of or self.legible_book.calendar:
            return day
        if self.as_known is not None and (then := self.log.header(self.as_known)):
            return real_day(then[0].recorded)
        return date.today()

    def bouts(self, numbers: Collection[int]) -> dict[int, Entry]:
        """Return the versions in force of some bouts, without reading the whole history."""
        entries = History(self.log.facts_of_bouts(self.upto, numbers)).slots.values()
        return {entry.bout: entry for entry in entries if entry.bout}

    def numbered(self, numbers: Collection[int]) -> dict[int, Entry]:
        """Return some entries as they were written, in force or not."""
        return {entry.number: entry for entry in self.log.numbered_facts(self.upto, numbers)}

    def bout(self, name: EntryName) -> Entry:
        if not (match := re.fullmatch(r"[bB#]?([0-9]{1,12})", str(name).strip())):
            raise Refusal(f'"{name}" is not a bout number.', words(run("bout list"), " shows the numbers."))
        number = int(match[1])
        if entry := self.bouts([number]).get(number):
            if self.as_of and entry.date > self.as_of:
                raise Refusal(f"Bout {number} was fought on {entry.date}, after {self.as_of}.")
            return entry
        if self._is_undone(number):
            raise Refusal(f"Bout {number} has been undone.", words(run("redo", f"b{number}"), " brings it back."))
        raise Refusal(f"There is no bout {number}.", words(run("bout list"), " shows the numbers."))

    def _is_undone(self, bout: int) -> bool:
        return any(entry.bout for entry in self.log.facts_of_bouts(self.upto, [bout]))

    def number(self, name: EntryName) -> int:
        """Return the number of the entry that a GM means. For a bout, its version in force, or else its first."""
        if not (match := re.fullmatch(r"([bB]?)([0-9]{1,12})", str(name).strip())):
            raise Refusal(
                f'"{name}" names no entry.', words("Give its number from ", run("log"), ", or b12 for bout 12.")
            )
        number = int(match[2])
        if not match[1]:
            if not 0 < number <= self.upto:
                raise Refusal(f"There is no entry {number}.", f"The log runs from 1 to {self.upto}.")
            return number
        versions = [entry for entry in self.log.facts_of_bouts(self.upto, [number]) if entry.bout]
        if not versions:
            raise Refusal(f"There is no bout {number}.", words(run("bout list"), " shows the numbers."))
        return self.bouts([number]).get(number, versions[0]).number

    def entry(self, name: EntryName) -> Entry:
        number = self.number(name)
        if entry := self.history.entries.get(number):
            return entry
        bout = (line := self.log.header(number)) and line[0].bout
        raise Refusal(f"Entry {number} is one line of bout {bout}.", f"Name the whole bout: b{bout}.")

    def moment(self, name: EntryName) -> int:
        """Return where the log stood once an entry's whole command was in."""
        number = self.number(name)
        entry = self.history.entries.get(number)
        if entry and not entry.bout:
            return max(number, self.log.last_entry(parent=number))
        # So is a live bout, unless other commands were written between its first line and its last.
        end = self.history.finished_by.get(number, number)
        interrupted = any(between in self.history.entries for between in range(number + 1, end))
        return number if interrupted and str(name).strip().isdigit() else end


def check_legible(book: Book) -> Book:
    if book.illegible:
        number, cause = max(book.illegible.items())
        raise Unreadable(
            f"Entry {number} is damaged: {cause}.", words(run("undo", number), " takes it out of the book.")
        )
    return book
