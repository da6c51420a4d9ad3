"""Draft: the unit of work. It holds one command's entries, and the Book as they would leave it.

open ── record, record, … ──▶ conclude ──▶ append_to ──▶ ended
          each is placed,       the whole     one
          folded and judged     is judged     transaction
"""

import datetime
import threading
from collections.abc import Sequence

from campaign import judging, placement
from campaign.doubts import doubts
from campaign.placement import Spot, Stamp
from campaign.reading.values import clean_text
from campaign.view import View
from events.entry import Entry, Head
from events.facts import BatchOpened, BoutFact, Fact, Switched
from events.history import History
from events.log import Log
from events.pending import Label, Pending
from events.refusal import Refusal
from events.values import Event
from projections import snapshot
from projections.book import Book
from projections.change import Change
from projections.fold import apply, fold, follows
from projections.impact import impact
from projections.objections.base import Objection
from projections.summary import summary


class Draft:
    """What one `League.write` block is writing. Pass it to the functions that write; it ends with its block.

    Afterwards, `entry` and `bout` tell what was written, `changes` what that changed, and `warnings` what looks odd.
    """

    def __init__(self, base: View, stamp: Stamp) -> None:
        self.base = base  # the league before this write
        self.stamp = placement.checked(stamp)
        self.warnings: list[str] = []
        self.changes: list[Change] = []
        self.last_fact: Head | None = None  # once it is in the log, if it has any
        self._replaced = None if stamp.replaces is None else placement.version_to_replace(base, stamp.replaces)
        self._pending = Pending(base.head)
        self._entries: list[Entry] = []  # those of the pending that have a fact
        self._unjudged: list[Entry] = []
        self._batch: int | None = None
        self._last_bout: int | None = None
        self._book: Book | None = None  # none until it is asked for, and while it needs folding again
        self._writer: int | None = threading.get_ident()  # none once the draft has ended

    @property
    def entry(self) -> int | None:
        """The number of the first entry written, if there was any."""
        return self._entries[0].number if self._entries else None

    @property
    def bout(self) -> int | None:
        """The number of that entry's bout, if it is one."""
        return self._entries[0].bout if self._entries else None

    # What the functions that write can ask.

    @property
    def entries(self) -> Sequence[Entry]:
        return self._entries

    @property
    def today(self) -> datetime.date:
        return self.base.today

    @property
    def replaced(self) -> Entry | None:
        """The entry that the next one will replace. Only a draft's first entry can."""
        return None if self._entries else self._replaced

    @property
    def history(self) -> History:
        return History(self._entries, self.base.history) if self._entries else self.base.history

    @property
    def book(self) -> Book:
        """The league with all that is in the draft so far."""
        if self._writer:
            self._check_open()  # another thread would wait for the file, which this draft's own thread holds
        self.base.check_legible()
        return self.legible_book

    @property
    def legible_book(self) -> Book:
        """The same, for an undo, which must work even where an entry cannot be read."""
        if self._book is None:
            self._book = fold(self.history.effective) if self._entries else snapshot.copy(self.base.legible_book)
        return self._book

    def spot(self, day: datetime.date | None = None) -> Spot:
        """Where the next entry goes: by the stamp, unless a batch gives it a day of its own."""
        self._check_open()
        number = self._pending.next_number
        return placement.spot_for(self.base, number, day or self.stamp.date, self.stamp.before, self.replaced)

    def book_at(self, spot: Spot) -> Book:
        """The league as an entry in this spot finds it."""
        if placement.comes_last(self.book, spot) and not self.replaced:
            return self.book
        return placement.book_before(self.history, spot)

    # What they can add.

    def open_batch(self, what: str) -> None:
        """All that follows goes under one parent, which is undone as one."""
        self._batch = self.record(BatchOpened(what)).number

    def record(
        self, fact: Fact, detail: Sequence[Event] = (), spot: Spot | None = None, *, judged: bool = True
    ) -> Entry:
        """Add an entry, or refuse it and stay as before.

        Judging an entry that is not the latest takes a fold. With `judged=False` one fold at the end serves them all.
        """
        self._check_open()
        self.base.check_legible()
        spot, replaced = spot or self.spot(), self.replaced
        if replaced and type(replaced.fact) is not type(fact):
            raise Refusal(
                f"Entry {replaced.number} ({summary(replaced, self.history.names)}) "
                "cannot be replaced by another kind of entry.",
                "Check the number in `ringbook log`. To change an entry's kind, undo it and write the right one.",
            )
        bout = self._bout_number() if isinstance(fact, BoutFact) else None
        entry = self._add(fact, detail, spot, self._batch, bout)
        if not judged:
            self._unjudged.append(entry)
        elif objection := self._objection_to(entry):
            self._entries.pop()
            self._pending.drop_last()
            self._book = None
            raise objection.refusal()
        if bout and not replaced:
            self._last_bout = bout
        if len(self._entries) == 1 and spot.date > self.today:
            self.warnings.append(f"{spot.date} is after the league's today, {self.today}.")
        return entry

    def switch(self, fact: Switched, book: Book) -> Entry:
        """Add an undo or a redo, with the book that was folded to judge it."""
        entry = self._add(fact, (), self.spot(), None, None)
        self._book = book
        return entry

    def continue_bout(self, bout: Entry, detail: Sequence[Event], fact: BoutFact | None = None) -> None:
        """Add a line to a live bout, or its result. The bout was judged when it began."""
        spot = Spot(bout.date, bout.place, self._pending.next_number)
        if fact:
            self._add(fact, detail, spot, bout.number, bout.bout)
        else:
            self._pending.add(self._label(spot, bout.number, bout.bout), detail)

    # What a League does with it.

    def conclude(self) -> None:
        """Judge the command as a whole, and work out its impact."""
        if self._batch and len(self._entries) == 1:  # a batch with nothing in it
            self._entries.pop()
            self._pending.drop_last()
        if not self._entries:
            return
        before, after = self.base.legible_book, self.legible_book
        if objection := next(filter(None, map(self._objection_to, self._unjudged)), None):
            raise objection.refusal()
        if conflict := next(judging.conflicts(before, after), None):
            raise Refusal(conflict.cause, conflict.hint)
        self.changes = impact(before, after, self.today)
        self.warnings += doubts(self._entries, before, after)

    def append_to(self, log: Log) -> None:
        """Lines of a live bout change no Book, so the cache is as good after them as it was before."""
        log.append(self._pending.sealed())
        if self._entries:
            self.last_fact = log.last_fact(self._entries[-1].number)
            log.save_cache(self.last_fact.hash, snapshot.FOLD_VERSION, snapshot.dump(self.legible_book))

    def end(self) -> None:
        self._writer = None

    def _check_open(self) -> None:
        if self._writer is None:
            raise Refusal("This draft has ended with its `with` block.", "Open another with `league.write()`.")
        if self._writer != threading.get_ident():
            raise Refusal("A draft belongs to the thread that opened it.", "Give each thread a `league.write()`.")

    def _bout_number(self) -> int | None:
        if self.replaced:
            return self.replaced.bout
        return (self.base.log.last_bout() if self._last_bout is None else self._last_bout) + 1

    def _objection_to(self, entry: Entry) -> Objection | None:
        """A bout that stands despite a note can still have a die mended."""
        mended = self._replaced if entry.bout and entry.is_replacement else None
        excused = self.base.book.notes.get(mended.number, ()) if mended else ()
        return judging.first_new(judging.objections_to(entry, self.legible_book, self.book_at), excused)

    def _label(self, spot: Spot, parent: int | None, bout: int | None) -> Label:
        self._check_open()
        note = clean_text(spot.note or "", "note") if self.stamp.note is None else self.stamp.note
        return Label(
            spot.date, self.stamp.by, None if self._batch else note or None, parent, spot.slot, spot.place, bout
        )

    def _add(self, fact: Fact, detail: Sequence[Event], spot: Spot, parent: int | None, bout: int | None) -> Entry:
        header = self._pending.add(self._label(spot, parent, bout), [*detail, fact])
        entry = Entry.of(header, fact)
        book = self._book if self._entries else self.legible_book
        self._entries.append(entry)
        finishes_bout = bout is not None and parent != self._batch
        if book is not None and follows(book, entry) and not finishes_bout:
            apply(book, entry)
        else:
            self._book = None
        return entry
