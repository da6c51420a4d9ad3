"""View: the league at one moment. The log only grows, so everything up to one head is a snapshot."""

import re
from collections.abc import Callable, Collection
from datetime import date
from typing import TypeVar

from attrs import evolve

from campaign.lazy import lazy
from campaign.memory import Memory
from campaign.past import Past
from events.cache import Cached
from events.entry import Entry, Head, real_day
from events.facts import BatchOpened
from events.history import History
from events.log import Log
from events.refusal import Refusal, Unreadable
from projections.book import Book, Boxer, Rated, Working
from projections.checkpoint import BEGINNING, Checkpoint, Unusable
from projections.fold import fold
from projections.snapshot import FOLD_VERSION, copy, load

T = TypeVar("T")
EntryName = int | str  # 12, "12", or "b3" for bout 3's entry


class View:
    """A league at one moment, to pass to a report. Later writes do not change it; `League.view` makes one."""

    def __init__(
        self, log: Log, as_of: date | None = None, as_known: int | None = None, memory: Memory | None = None
    ) -> None:
        self.log, self.as_of, self.as_known = log, as_of, as_known
        self.head = log.head()
        self.upto = self.head.number if as_known is None else as_known
        self._memory = memory or Memory()

    @classmethod
    def at(cls, log: Log, as_of: date | None, as_known: EntryName | None, memory: Memory | None = None) -> "View":
        memory = memory or Memory()
        return cls(log, as_of, None if as_known is None else cls(log, memory=memory).moment(as_known), memory)

    @lazy
    def last_fact(self) -> Head:
        """The last entry that is more than a line of a live bout. Views that agree on it have one history."""
        return self.log.last_fact(self.upto)

    @property
    def version(self) -> str:
        """A short name for this history. An entry's number would not do, since a restored backup reuses those."""
        return self.last_fact.hash[:12]

    @lazy
    def past(self) -> Past:
        return Past(self.log, self.last_fact, self._memory)

    @property
    def history(self) -> History:
        return self.past.whole()

    @property
    def entries(self) -> list[Entry]:
        """The effective history, up to the view's game date."""
        return self.history.until(self.as_of)

    @lazy
    def cache(self) -> Cached | None:
        return self.log.cached()

    @property
    def cache_is_current(self) -> bool:
        return self.cache is not None and (self.cache.head, self.cache.fold) == (self.last_fact.hash, FOLD_VERSION)

    @property
    def sound_cache(self) -> bytes | None:
        return self.cache.json if self.cache and self.cache_is_current and self.cache.is_intact() else None

    @lazy
    def cached_book(self) -> Book | None:
        return load(json) if (json := self.sound_cache) else None

    @lazy
    def legible_book(self) -> Book:
        """The book of all that can be read. Only an undo may go by it while there is an entry that cannot."""
        if self.as_of:
            return self.past.resumed(self.as_of) or self.fold()
        return self._memory.book.at(self.last_fact, lambda: self.cached_book or self.past.resumed() or self.fold())

    def copy_of_book(self) -> Book:
        """One that a draft may change."""
        book = self.legible_book
        from_cache = self.cache if vars(self).get("cached_book") is book else None
        return (from_cache and load(from_cache.json)) or copy(book)

    @property
    def book(self) -> Book:
        self.check_legible()
        return self.legible_book

    def check_legible(self) -> None:
        check_legible(self.legible_book)

    @lazy
    def worked_book(self) -> Book:
        """The book with the working behind every number."""

        def joined(earlier: Checkpoint, book: Book) -> Book:
            workings, rated = earlier.workings() + (book.workings or []), earlier.rated() + (book.rated or [])
            return evolve(book, workings=workings, rated=rated)

        if self.as_of:
            return self._worked(joined)
        return self._memory.worked_book.at(self.last_fact, lambda: self._worked(joined))

    def workings_of(self, name: str) -> tuple[Book, Boxer, list[Working]]:
        """The working behind one boxer's numbers, without reading that of all the others."""

        def own(earlier: Checkpoint, book: Book) -> tuple[Book, Boxer, list[Working]]:
            boxer = book.find_boxer(name)
            workings = earlier.workings(boxer.id) + (book.workings or [])
            return book, boxer, [working for working in workings if working.boxer == boxer.id]

        return self._worked(own)

    def rated_bouts(self) -> tuple[Book, list[Rated]]:
        return self._worked(lambda earlier, book: (book, earlier.rated() + (book.rated or [])))

    def _worked(self, read: Callable[[Checkpoint, Book], T]) -> T:
        """`read` is given a checkpoint, and the book with the workings of all that came after it."""
        try:
            return read(*self._lately_worked)
        except Unusable:
            return read(BEGINNING, check_legible(self.fold(workings=True)))

    @lazy
    def _lately_worked(self) -> tuple[Checkpoint, Book]:
        def work() -> tuple[Checkpoint, Book]:
            if (book := self.past.resumed(self.as_of, workings=True)) and self.past.checkpoint:
                return self.past.checkpoint, book
            return BEGINNING, check_legible(self.fold(workings=True))

        if self.as_of:
            return work()
        earlier, book = self._memory.lately_worked.at(self.last_fact, work)
        self._memory.book.at(self.last_fact, lambda: evolve(book, workings=None, rated=None))  # spares the cache
        return earlier, book

    def fold(self, *, workings: bool = False) -> Book:
        """From the log alone."""
        return fold(self.entries, workings=workings)

    @property
    def today(self) -> date:
        if day := self.as_of or self.legible_book.calendar:
            return day
        if self.as_known is not None and (then := self.log.header(self.as_known)):
            return real_day(then[0].recorded)
        return date.today()

    def bouts(self, numbers: Collection[int]) -> dict[int, Entry]:
        """The versions in force of some bouts, without reading the whole history."""
        entries = History(self.log.facts(self.upto, numbers)).slots.values()
        return {entry.bout: entry for entry in entries if entry.bout}

    def numbered(self, numbers: Collection[int]) -> dict[int, Entry]:
        """Some entries as they were written, in force or not."""
        return {entry.number: entry for entry in self.log.numbered_facts(self.upto, numbers)}

    def bout(self, name: EntryName) -> Entry:
        if not (match := re.fullmatch(r"[bB#]?([0-9]{1,12})", str(name).strip())):
            raise Refusal(f'"{name}" is not a bout number.', "`ringbook bout list` shows the numbers.")
        number = int(match[1])
        if entry := self.bouts([number]).get(number):
            if self.as_of and entry.date > self.as_of:
                raise Refusal(f"Bout {number} was fought on {entry.date}, after {self.as_of}.")
            return entry
        if any(entry.bout for entry in self.log.facts(self.upto, [number])):
            raise Refusal(f"Bout {number} has been undone.", f"`ringbook redo b{number}` brings it back.")
        raise Refusal(f"There is no bout {number}.", "`ringbook bout list` shows the numbers.")

    def number(self, name: EntryName) -> int:
        """The number of the entry that a GM means. For a bout, its version in force, or else its first."""
        if not (match := re.fullmatch(r"([bB]?)([0-9]{1,12})", str(name).strip())):
            raise Refusal(f'"{name}" names no entry.', "Give its number from `ringbook log`, or b12 for bout 12.")
        number = int(match[2])
        if not match[1]:
            if not 0 < number <= self.upto:
                raise Refusal(f"There is no entry {number}.", f"The log runs from 1 to {self.upto}.")
            return number
        versions = [entry for entry in self.log.facts(self.upto, [number]) if entry.bout]
        if not versions:
            raise Refusal(f"There is no bout {number}.", "`ringbook bout list` shows the numbers.")
        return self.bouts([number]).get(number, versions[0]).number

    def entry(self, name: EntryName) -> Entry:
        number = self.number(name)
        if entry := self.past.recent([number]).entries.get(number):
            return entry
        bout = (line := self.log.header(number)) and line[0].bout
        raise Refusal(f"Entry {number} is one line of bout {bout}.", f"Name the whole bout: b{bout}.")

    def moment(self, name: EntryName) -> int:
        """Where the log stood once an entry's whole command was in."""
        number = self.number(name)
        entry = self.history.entries.get(number)
        if entry and isinstance(entry.fact, BatchOpened):
            return max(number, self.log.last_entry(parent=number))
        # So is a live bout, unless other commands were written between its first line and its last.
        end = self.history.finished_by.get(number, number)
        interrupted = any(between in self.history.entries for between in range(number + 1, end))
        return number if interrupted and str(name).strip().isdigit() else end


def check_legible(book: Book) -> Book:
    if book.illegible:
        number, cause = max(book.illegible.items())
        raise Unreadable(f"Entry {number} is damaged: {cause}.", f"`ringbook undo {number}` takes it out of the book.")
    return book
