"""The history: which entries of the log count, and in what order.

The log keeps every entry for good. A correction is a later entry that replaces an earlier one in its slot, and an
undo is a later entry that switches an earlier one off:

    4 trained ── slot 4 ── 9 trained (replaces 4) ── 12 trained (replaces 4)

With all three on, 12 counts. Switch 12 off and 9 counts. Switch 4 off and the slot is empty.
"""

from collections.abc import Iterable
from datetime import date
from functools import cached_property

from events import live_bouts, naming, ordering, release_1_0, taken_along
from events.entry import Entry
from events.facts import Switched


class History:
    """What some entries come to. They are given in the order in which they were written."""

    def __init__(self, written: Iterable[Entry]) -> None:
        self.written = list(written)
        self.switched_off: dict[int, Entry] = {}  # by entry: the undo that has the last word on it
        for entry in self.written:
            if type(entry.fact) is Switched:
                self.switched_off.update(dict.fromkeys(entry.fact.off, entry))
                for number in entry.fact.on:
                    self.switched_off.pop(number, None)
        # Entries by number. A first reading can skip how: a live bout counts as one, and a calendar re-dates a few.
        self.entries, self.finished_by = live_bouts.as_one_entry_each(self.written)
        self.entries |= taken_along.with_new_dates(self.entries, self.undone_by)

    def undone_by(self, entry: Entry) -> Entry | None:
        """Return the undo that keeps an entry off: its own, its parent's, or the one that emptied its slot."""
        if switch := self.switched_off.get(entry.number) or self.switched_off.get(entry.parent or 0):
            return switch
        if entry.is_replacement and entry.slot in self.entries:
            return self.undone_by(self.entries[entry.slot])
        return None

    @cached_property
    def slots(self) -> dict[int, Entry]:
        """The entry that counts in each slot, which is the last that is not undone."""
        entries = (entry for entry in self.entries.values() if type(entry.fact) is not Switched)
        return {entry.slot: entry for entry in entries if not (self.switched_off and self.undone_by(entry))}

    def in_force(self, entry: Entry) -> bool:
        current = self.slots.get(entry.slot)
        return current is not None and current.number == entry.number

    @cached_property
    def effective(self) -> list[Entry]:
        """The entries that count, in the order in which they are folded: what exists, and then what happened."""
        # Also to skip: one kind of ruling, which release 1.0 stored as an undo.
        rulings = release_1_0.titles_kept(self.entries, self.switched_off, self.slots)
        return ordering.in_game_order([*self.slots.values(), *rulings])

    def until(self, day: date | None) -> list[Entry]:
        """Return the effective entries up to and including a game date. What exists is never left out."""
        if day is None:
            return list(self.effective)
        return [entry for entry in self.effective if entry.date <= day or not entry.fact.DATED]

    def as_known(self, number: int) -> "History":
        """Return the history as it stood once an entry was written, before any later correction."""
        return History(entry for entry in self.written if entry.number <= number)

    def followed_by(self, added: Iterable[Entry]) -> "History":
        return History([*self.written, *added])

    @cached_property
    def names(self) -> dict[int, str]:
        """The latest name of every id, also of those that have been undone or merged away."""
        return naming.latest_names(self.entries.values(), self.effective, self.in_force)
