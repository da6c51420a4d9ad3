"""Draft: the unit of work. It holds one command's entries, and the Book as they would leave it."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign import conflicts
from campaign.typed import clean_text
from campaign.view import EntryName, View
from events.codec import encode
from events.entry import LINE, Entry, Header, Row, Stored, position, seal
from events.facts import BatchOpened, BoutFact, Fact, Switched
from events.history import History
from events.log import Log
from events.refusal import Refusal
from events.values import Event
from projections.book import FOLD_VERSION, Book, dump, fork, unshare
from projections.fold import apply, fold, follows
from projections.impact import Change, impact
from projections.summary import summary


class Stamp(NamedTuple):
    """Who writes and why, and where in the history the entry goes."""

    note: str | None = None
    by: str | None = None
    dry_run: bool = False
    date: datetime.date | None = None
    before: EntryName | None = None
    replaces: EntryName | None = None


class Spot(NamedTuple):
    """Where the next entry goes. Its slot is also the id of whatever it brings into the league."""

    date: datetime.date
    place: str
    slot: int


class Draft:
    def __init__(self, base: View, stamp: Stamp) -> None:
        self.base, self.stamp = base, stamp
        self.today = base.today
        self.entries: list[Entry] = []  # those with a fact
        self.warnings: list[str] = []
        self.changes: list[Change] = []
        self.batch: int | None = None
        self.replaced = None if stamp.replaces is None else self._replaceable(stamp.replaces)
        self._book: Book | None = fork(base.book)  # none while it needs folding again
        self._unsealed: list[tuple[Header, list[Row]]] = []
        self._rows: dict[Row, Row] = {}  # one copy of each, which keeps a long season small
        self._last_bout: int | None = None
        self._recorded = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")

    @property
    def entry(self) -> int | None:
        """The number of the command's first entry."""
        return self.entries[0].number if self.entries else None

    @property
    def bout(self) -> int | None:
        return self.entries[0].bout if self.entries else None

    @property
    def history(self) -> History:
        return History(self.entries, self.base.history) if self.entries else self.base.history

    @property
    def book(self) -> Book:
        if self._book is None:
            self._book = fold(self.history.effective)
        return self._book

    def spot(self, day: datetime.date | None = None, before: Entry | None = None) -> Spot:
        """By the stamp, unless a batch gives its entry a day of its own."""
        number, old = self._next_number, self.replaced
        day = day or self.stamp.date
        if before is None and self.stamp.before is not None:
            before = self.base.entry(self.stamp.before)
            before = self.base.history.slots.get(before.slot, before)
        slot = old.slot if old else number
        if before is None:
            return Spot(day or (old.date if old else self.today), old.place if old else str(number), slot)
        if day not in (None, before.date):
            raise Refusal(
                f"Entry {before.number} is dated {before.date}, not {day}.", "--before orders entries within one day."
            )
        return Spot(before.date, f"{before.place}.{number}", slot)

    def book_at(self, spot: Spot) -> Book:
        """The league as an entry in this spot finds it."""
        at, last = position(spot.date, spot.place), self.book.last
        if not self.replaced and (last is None or at > position(*last)):
            return self.book
        return fold(
            entry
            for entry in self.history.effective
            if not entry.fact.DATED or (position(entry.date, entry.place) < at and entry.slot != spot.slot)
        )

    def open_batch(self, what: str) -> None:
        """All that follows goes under one parent, which is undone as one."""
        self.batch = self.record(BatchOpened(what)).number

    def record(
        self, fact: Fact, detail: Sequence[Event] = (), spot: Spot | None = None, *, judged: bool = True
    ) -> Entry:
        """Add an entry, or refuse it if its fact does not fit the league as it was on its date."""
        spot, old = spot or self.spot(), self.replaced
        if old and type(old.fact) is not type(fact):
            raise Refusal(
                f"Entry {old.number} ({summary(old, self.history.names)}) cannot be replaced by another kind of entry.",
                "Check the number in `ringbook log`. To change an entry's kind, undo it and write the right one.",
            )
        last_bout = bout = None
        if isinstance(fact, BoutFact):
            last_bout = self.base.log.last_bout() if self._last_bout is None else self._last_bout
            bout = old.bout if old else last_bout + 1
        entry = self._add(fact, detail, spot, self.batch, bout)
        if self._book is not None and follows(self._book, entry):
            unshare(self.base.book, self._book, fact.boxers if fact.DATED else ())
            apply(self._book, entry)
        else:
            self._book = None
        if judged:
            # A bout that stands despite a note can still have a die mended.
            excused = {note.code for note in self.base.book.notes.get(old.number, ())} if old and bout else set()
            for objection in self.book.notes.get(entry.number, ()):
                if objection.code not in excused:
                    del self.entries[-1], self._unsealed[-1]
                    self._book = None
                    raise Refusal(objection.cause, objection.hint)
        if bout and last_bout is not None:
            self._last_bout = max(bout, last_bout)
        if len(self.entries) == 1 and spot.date > self.today:
            self.warnings.append(f"{spot.date} is after the league's today, {self.today}.")
        if old:
            self.replaced = None
            self.stamp = self.stamp._replace(replaces=None)
        return entry

    def switch(self, fact: Switched, book: Book) -> None:
        """Add an undo or a redo, with the book that was folded to try it."""
        self._add(fact, (), self.spot(), None, None)
        self._book = book

    def continue_bout(self, bout: Entry, detail: Sequence[Event], fact: Fact | None = None) -> None:
        """Add a line to a live bout, or its result."""
        spot = Spot(bout.date, bout.place, self._next_number)
        if fact:
            self._add(fact, detail, spot, bout.number, bout.bout)
            self._book = None
        else:
            self._store(LINE, detail, spot, bout.number, bout.bout)

    def close(self) -> None:
        """The checks on the command as a whole, and its impact."""
        if self.batch and len(self.entries) == 1:  # a batch with nothing in it
            self.entries, self._unsealed = [], []
        if self.entries:
            for conflict in conflicts.in_book(self.base.book, self.book):
                raise Refusal(conflict.cause, conflict.hint)
            self.changes = impact(self.base.book, self.book, self.today)

    def append_to(self, log: Log) -> None:
        if self._unsealed:
            log.append(self._sealed())
            log.save_cache(log.head().hash, FOLD_VERSION, dump(self.book))

    @property
    def _next_number(self) -> int:
        return self.base.head.number + len(self._unsealed) + 1

    def _replaceable(self, name: EntryName) -> Entry:
        entry = self.base.entry(name)
        if current := self.base.history.slots.get(entry.slot):
            return current
        if self.base.history.undone_by(entry):
            raise Refusal(f"Entry {entry.number} has been undone.", "Redo it first, or write a new entry.")
        raise Refusal(f"Entry {entry.number} is an undo or a redo, and cannot be replaced.")

    def _add(self, fact: Fact, detail: Sequence[Event], spot: Spot, parent: int | None, bout: int | None) -> Entry:
        h = self._store(fact.TYPE, [*detail, fact], spot, parent, bout)
        entry = Entry(h.number, spot.date, h.recorded, h.author, h.note, parent, h.slot, h.place, bout, fact)
        self.entries.append(entry)
        return entry

    def _store(self, kind: str, events: Sequence[Event], spot: Spot, parent: int | None, bout: int | None) -> Header:
        first = (self._unsealed[-1][0] if self._unsealed else self.base.head).last_event + 1
        header = Header(
            number=self._next_number,
            date=spot.date.isoformat(),
            recorded=self._recorded,
            author=clean_text(self.stamp.by or "", "author") or None,
            note=None if self.batch else clean_text(self.stamp.note or "", "note") or None,
            parent=parent,
            slot=spot.slot,
            place=spot.place,
            kind=kind,
            bout=bout,
            first_event=first,
            last_event=first + len(events) - 1,
        )
        self._unsealed.append((header, [self._rows.setdefault(row, row) for row in map(encode, events)]))
        return header

    def _sealed(self) -> Iterator[Stored]:
        previous = self.base.head.hash
        for header, rows in self._unsealed:
            previous = seal(previous, header, rows)
            yield Stored(header, previous, rows)
