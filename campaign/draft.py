"""Draft: the unit of work. It holds one command's entries, and the Book as they would leave it.

open ── record, record, … ──▶ conclude ──▶ append_to ──▶ ended
          each is placed,       the whole     one
          folded and judged     is judged     transaction
"""

import datetime
import threading
from collections.abc import Sequence

from campaign import snapshots
from campaign.view import View, check_legible
from campaign.writing import ahead, following, judging, placement
from campaign.writing.placement import Placement, Stamp
from campaign.writing.replacement import Replacement
from campaign.writing.warnings import warnings_for
from events.entry import Entry, position
from events.facts import BatchOpened, BoutFact, BoutRecorded, Fact, Switched
from events.history import History
from events.log import Log
from events.pending import Label, Pending
from events.reason import ReasonGiven
from events.refusal import Refusal
from events.story import BoutBooked
from events.values import Event
from events.words import run, words
from projections.book import Book
from projections.change import Change
from projections.impact import impact
from projections.objections.base import Objection
from projections.summary import summary


class Draft:
    """What one `League.write` block is writing. Pass it to the functions that write; it ends with its block.

    Afterwards, `entry` and `bout` tell what was written, `changes` what that changed, and `warnings` what looks odd.
    """

    def __init__(self, base: View, stamp: Stamp) -> None:
        self.base = base  # the league before this write
        self.projection = snapshots.projection_of(base.books)  # and after it
        self.stamp = placement.checked(stamp)
        self.warnings: list[str] = []
        self.changes: list[Change] = []
        self._replaced = None if stamp.replaces is None else placement.version_to_replace(base, stamp.replaces)
        self._replacement = Replacement(self._replaced, self.stamp.unset)
        self._pending = Pending(base.head)  # the entries as they will be stored, with the lines of live bouts
        self._unjudged: list[Entry] = []
        self._batch: int | None = None
        self._last_bout: int | None = None
        self._writer: int | None = threading.get_ident()  # none once the draft has ended

    @property
    def entry(self) -> int | None:
        """The number of the first entry written, if there was any."""
        return self.entries[0].number if self.entries else None

    @property
    def bout(self) -> int | None:
        """The number of that entry's bout, if it is one."""
        return self.entries[0].bout if self.entries else None

    # What the functions that write can ask.

    @property
    def entries(self) -> Sequence[Entry]:
        return self.projection.entries

    @property
    def today(self) -> datetime.date:
        return self.base.today

    @property
    def next_number(self) -> int:
        self._check_open()
        return self._pending.next_number

    @property
    def replaced(self) -> Entry | None:
        """The entry that the next one will replace. Only a draft's first entry can."""
        return None if self.entries else self._replaced

    @property
    def replacement(self) -> Replacement:
        """What the next entry keeps of the one that it replaces."""
        return Replacement() if self.entries else self._replacement

    @property
    def history(self) -> History:
        return self.base.books.history(self.entries)

    @property
    def book(self) -> Book:
        """The league with all that is in the draft so far."""
        self._check_readable()
        return self.projection.book()

    @property
    def readable_book(self) -> Book:
        """The same for a league with a damaged entry, which is left out. Only an undo or a redo may go by it."""
        return self.projection.book()

    @property
    def directory(self) -> Book:
        """A Book to find things by name in, and for nothing else: it may lack anything that goes by date."""
        self._check_readable()
        return self.projection.book_so_far()

    def spot(self, day: datetime.date | None = None) -> Placement:
        """Return where the next entry goes: by the stamp, unless a batch gives it a day of its own."""
        return placement.spot_for(self.base, self.next_number, day or self.stamp.date, self.stamp.before, self.replaced)

    def book_at(self, spot: Placement) -> Book:
        """Return the league as an entry in this spot finds it. It is good until the draft is next asked or added to."""
        self._check_readable()
        return self.projection.book_at(position(spot.date, spot.place), spot.slot if self.replaced else None)

    # What they can add.

    def open_batch(self, what: str, *, by_hand: bool = False, private: bool = False) -> None:
        """Put all that follows under one parent, which is undone as one."""
        self._batch = self.record(BatchOpened(what, by_hand, private)).number

    def record(
        self, fact: Fact, detail: Sequence[Event] = (), spot: Placement | None = None, *, judged: bool = True
    ) -> Entry:
        """Add an entry, or refuse it and stay as before.

        Back-dated entries share one fold if they come in the order of their dates. With `judged=False` they may come
        in any, and are judged at the end.
        """
        self._check_open()
        check_legible(self.base.legible_book)
        spot, replaced = spot or self.spot(), self.replaced
        if replaced and type(replaced.fact) is not type(fact):
            raise Refusal(
                f"Entry {replaced.number} ({summary(replaced, self.history.names)}) "
                "cannot be replaced by another kind of entry.",
                words(
                    "Check the number in ", run("log"), ". To change an entry's kind, undo it and write the right one."
                ),
            )
        bout = self._bout_number() if isinstance(fact, BoutFact) else None
        entry = self._add(fact, detail, spot, self._batch, bout, in_order=judged)
        if not judged:
            self._unjudged.append(entry)
        elif objection := self._objection_to(entry):
            self.drop_last()
            raise objection.refusal()
        if bout and not replaced:
            self._last_bout = bout
        if len(self.entries) == 1 and spot.date > self.today:
            on_a_card = isinstance(fact, BoutRecorded) and bool(fact.card)
            self.warnings.append(ahead.dated_ahead(self.base.book, spot.date, on_a_card=on_a_card))
        return entry

    def revise(self, old: Entry, fact: Fact, day: datetime.date, detail: Sequence[Event] = ()) -> None:
        """Replace an entry that the command takes along. The new version is a part of the command, and goes with it."""
        reason = [ReasonGiven(old.because)] if old.because else []
        self._add_part(Placement(day, old.place, old.slot, old.note), [*detail, *reason], fact, old.bout, old.because)

    def switch(self, fact: Switched) -> Entry:
        """Add an undo or a redo, which the caller judges."""
        return self._add(fact, (), self.spot(), None, None)

    def drop_last(self) -> None:
        """Take out the entry that was added last."""
        self.projection.drop_last()
        self._pending.drop_last()

    def continue_bout(self, bout: Entry, detail: Sequence[Event], fact: BoutFact | None = None) -> None:
        """Add a line to a live bout, or its result. The bout was judged when it began."""
        spot = Placement(bout.date, bout.place, self._pending.next_number)
        if fact:
            self._add(fact, detail, spot, bout.number, bout.bout)
        else:
            self._pending.add(self._label(spot, bout.number, bout.bout), detail)

    # What a League does with it.

    def conclude(self) -> None:
        """Judge the command as a whole, and work out its impact."""
        if self._batch and len(self.entries) == 1:  # a batch with nothing in it
            self.drop_last()
        if not self.entries:
            return
        followed = self._follow_the_regimens()
        before, after = self.base.legible_book, self.projection.book()
        if objection := next(filter(None, map(self._objection_to, self._unjudged)), None):
            raise objection.refusal()
        if conflict := next(judging.conflicts(before, after), None):
            raise Refusal(conflict.cause, conflict.hint)
        self.changes = [*impact(before, after, self.today), *following.told(followed, after)]
        self.changes += ahead.left_ahead(before, after, lambda: self.history)
        self.warnings += warnings_for(self.entries, self.base, after)
        if not self.stamp.dry_run:
            self.projection.prepare()

    def append_to(self, log: Log) -> None:
        log.append(self._pending.sealed())
        if self.entries:
            self.projection.save()

    def explain(self, refusal: Refusal) -> None:
        self._replacement.explain(refusal)

    def end(self) -> None:
        self._writer = None

    def _follow_the_regimens(self) -> list[following.Revision]:
        revisions = following.revisions(self.entries, self.projection.book(), self.base.books.history)
        for fact, day, old, advance in revisions:
            if old:
                self.revise(old, fact, day)
            else:
                self._add_part(Placement(day, f"{advance}.{self.next_number}", self.next_number), (), fact)
        return revisions

    def _add_part(
        self, spot: Placement, detail: Sequence[Event], fact: Fact, bout: int | None = None, because: str | None = None
    ) -> None:
        """Add an entry under the command's own, which is not a bout: a bout's parts are its lines."""
        whole = next(entry.number for entry in reversed(self.entries) if not (entry.parent or entry.bout))
        label = Label(spot.date, self.stamp.by, spot.note, whole, spot.slot, spot.place, bout)
        entry = Entry.of(self._pending.add(label, [*detail, fact]), fact, because)
        self.projection.add(entry, in_order=False)
        if bout:
            self._unjudged.append(entry)

    def _check_readable(self) -> None:
        if self._writer:
            self._check_open()  # another thread would wait for the file, which this draft's own thread holds
        check_legible(self.base.legible_book)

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
        """Return why an entry may not stand, if there is a reason.

        A bout or a booking that stands despite a note can still be mended.
        """
        excused: Sequence[Objection] = ()
        if entry.is_replacement and isinstance(entry.fact, BoutFact | BoutBooked):
            excused = self.base.book.notes.get(placement.version_to_replace(self.base, entry.slot).number, ())

        def objection_in(book: Book) -> Objection | None:
            return judging.first_new(judging.objections_to(entry, book, self.book_at), excused)

        # What comes later can lift an objection, as when a specialty is earned after all, but never raise one.
        return objection_in(self.projection.book_so_far()) and objection_in(self.projection.book())

    def _label(self, spot: Placement, parent: int | None, bout: int | None) -> Label:
        self._check_open()
        note = None if self._batch else placement.note_for(self.stamp, spot, self.replacement)
        return Label(spot.date, self.stamp.by, note, parent, spot.slot, spot.place, bout)

    def _add(
        self,
        fact: Fact,
        detail: Sequence[Event],
        spot: Placement,
        parent: int | None,
        bout: int | None,
        *,
        in_order: bool = True,
    ) -> Entry:
        because = None if self._batch else placement.reason_for(self.stamp, self.replacement)
        reason = [ReasonGiven(because)] if because else []
        label = self._label(spot, parent, bout)
        self.replacement.check_unset()
        header = self._pending.add(label, [*detail, *reason, fact])
        entry = Entry.of(header, fact, because)
        self.projection.add(entry, in_order=in_order)
        return entry
