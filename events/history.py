"""Which entries are in force, and in what order.

    4 trained ── slot 4 ── 9 trained (replaces 4) ── 12 trained (replaces 4)

With all three on, 12 counts. Switch 12 off and 9 counts. Switch 4 off and the slot is empty.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property

from attrs import evolve

from events.about import about, boxers_of, references
from events.entry import Entry, Position, position_of
from events.facts import (
    BatchOpened,
    BoutFact,
    BoxerRegistered,
    BoxerRenamed,
    BoxersMerged,
    CalendarSet,
    Creation,
    Illegible,
    Switched,
    TitleCreated,
    TitleKept,
    TitleVacated,
)
from events.stock import ORIGINAL_FIGHTERS, STOCK_TECHNIQUES


class History:
    """The effective history of some entries, given in number order with every switch that touches them."""

    def __init__(self, entries: Iterable[Entry], after: "History | None" = None) -> None:
        self.entries: dict[int, Entry] = after._as_stored() if after else {}
        self._calendars: list[Entry] = list(after._calendars) if after else []
        # entry -> the switch that has the last word on it
        self.switched_off: dict[int, Entry] = dict(after.switched_off) if after else {}
        # live bout -> the child that holds its result
        self.finished_by: dict[int, int] = dict(after.finished_by) if after else {}
        new: list[int] = []
        for entry in entries:
            parent = self.entries.get(entry.parent or 0)
            if parent and parent.bout:
                # A live bout is one thing, with its parent's number, date and place and its last child's fact.
                self.entries[parent.number] = parent._replace(
                    fact=entry.fact,
                    author=parent.author or entry.author,
                    note="; ".join(filter(None, (parent.note, entry.note))) or None,
                    because="; ".join(filter(None, (parent.because, entry.because))) or None,
                )
                self.finished_by[parent.number] = entry.number
                new.append(parent.number)
                continue
            self.entries[entry.number] = entry
            new.append(entry.number)
            if isinstance(entry.fact, Switched):
                self.switched_off.update(dict.fromkeys(entry.fact.off, entry))
                for number in entry.fact.on:
                    self.switched_off.pop(number, None)
            elif isinstance(entry.fact, CalendarSet):
                self._calendars.append(entry)
        self._before_moving = self._take_along()
        if after and "effective" in vars(after) and not after.illegible:
            self._carry_on(after, [self.entries[number] for number in dict.fromkeys(new)])

    def _take_along(self) -> dict[int, Entry]:
        """Date each entry that a calendar in force takes along. Returns those entries as they were."""
        moved: dict[int, Entry] = {}
        for fact in {entry.slot: entry.fact for entry in self._calendars if not self.undone_by(entry)}.values():
            if isinstance(fact, CalendarSet) and fact.today:
                for entry in filter(None, map(self.entries.get, fact.along)):
                    moved.setdefault(entry.number, entry)
                    self.entries[entry.number] = entry._replace(date=fact.today)
        return moved

    def _as_stored(self) -> dict[int, Entry]:
        return self.entries | self._before_moving

    def _carry_on(self, after: "History", new: list[Entry]) -> None:
        """Extend a known history with new entries, if they only add to the story.

        What only adds to the story is put into the order that is already known, which spares sorting it all.
        """
        if not all(entry.fact.DATED and not entry.is_replacement and not self.undone_by(entry) for entry in new):
            return
        if any(entry.slot in after.slots and not after.in_force(entry) for entry in new):
            return
        self.slots, self.effective = dict(after.slots), list(after.effective)
        self.illegible = set()
        first_dated = bisect_left(self.effective, True, key=lambda entry: entry.fact.DATED)
        for entry in new:
            at = bisect_left(self.effective, position_of(entry), first_dated, key=position_of)
            self.effective[at : at + (entry.slot in self.slots)] = [entry]  # a result takes its live bout's place
            self.slots[entry.slot] = entry

    def undone_by(self, entry: Entry) -> Entry | None:
        """Return the switch that keeps an entry off: its own, its parent's, or the one that emptied its slot.

            7 import ── 8 bout ── 11 bout (replaces 8)

        11 is off if 11 is switched off, or its original 8, or 8's parent 7.
        """
        if switch := self.switched_off.get(entry.number) or self.switched_off.get(entry.parent or 0):
            return switch
        if entry.is_replacement and entry.slot in self.entries:
            return self.undone_by(self.entries[entry.slot])
        return None

    @cached_property
    def slots(self) -> dict[int, Entry]:
        """The version that counts, for each slot that has one: the last that is not undone."""
        entries = (entry for entry in self.entries.values() if type(entry.fact) is not Switched)
        if not self.switched_off:
            return {entry.slot: entry for entry in entries}
        return {entry.slot: entry for entry in entries if not self.undone_by(entry)}

    def in_force(self, entry: Entry) -> bool:
        current = self.slots.get(entry.slot)
        return current is not None and current.number == entry.number

    @cached_property
    def effective(self) -> list[Entry]:
        """What exists and what it is called; then everything else, by date and place."""
        entries = self._legible()
        undated = [entry for entry in entries if not entry.fact.DATED] + list(self._kept_by_undo())
        dated = [entry for entry in entries if entry.fact.DATED]
        return _in_order_of_need(undated) + sorted(dated, key=position_of)

    @cached_property
    def illegible(self) -> set[int]:
        """The slots whose entry in force cannot be read."""
        return {entry.slot for entry in self.slots.values() if type(entry.fact) is Illegible}

    def _legible(self) -> list[Entry]:
        """Return the entries in force, but for those about something whose own entry cannot be read."""
        entries, lost = list(self.slots.values()), self.illegible
        while lost and (more := {entry.slot for entry in entries if not lost.isdisjoint(references(entry.fact))}):
            entries = [entry for entry in entries if entry.slot not in more]
            lost = more
        return entries

    def _kept_by_undo(self) -> Iterator[Entry]:
        """Yield the rulings that release 1.0 stored as undos.

        In release 1.0, a GM kept a champion by undoing the vacancy that an import had stored before a bout.
        """
        for number, switch in self.switched_off.items():
            entry = self.entries.get(number)
            if entry is None or not isinstance(entry.fact, TitleVacated) or not entry.fact.implied:
                continue
            if asked_to_undo(switch) == number and entry.fact.title in self.slots and "." in entry.place:
                bout = self.entries.get(int(entry.place.split(".")[-2]))
                if bout and bout.bout:
                    yield entry._replace(fact=TitleKept(entry.fact.title, bout.bout))

    def until(self, day: date | None) -> list[Entry]:
        """Return the effective history up to and including a game date. What exists is never hidden."""
        if day is None:
            return list(self.effective)
        return [entry for entry in self.effective if entry.date <= day or not entry.fact.DATED]

    @cached_property
    def names(self) -> dict[int, str]:
        """The latest name of every id, also of those that have been undone or merged away."""
        first = [entry for entry in self.entries.values() if not self.in_force(entry)]
        names = {number: each.name for stock in (ORIGINAL_FIGHTERS, STOCK_TECHNIQUES) for number, each in stock.items()}
        for entry in first + self.effective:
            if isinstance(entry.fact, BoxerRenamed) and self.in_force(entry):
                names[entry.fact.boxer] = entry.fact.name
            elif isinstance(entry.fact, Creation):
                names[entry.slot] = about(entry.fact).name or ""
        return names

    def dangling(self) -> list[Entry]:
        """Return the entries in force that refer to something whose own entry is not."""
        gone = {
            number
            for number, entry in self.entries.items()
            if number not in self.slots and isinstance(entry.fact, Creation | Illegible)
        }
        return [entry for entry in self.slots.values() if not gone.isdisjoint(references(entry.fact))] if gone else []

    def as_known(self, number: int) -> "History":
        """Return the history as it stood once that entry was written. A live bout that ended later is unfinished."""

        def as_it_was(entry: Entry) -> Entry:
            if isinstance(entry.fact, BoutFact) and self.finished_by.get(entry.number, 0) > number:
                return entry._replace(fact=evolve(entry.fact, result=None))
            return entry

        return History(as_it_was(entry) for entry in self._as_stored().values() if entry.number <= number)


def is_by_hand(entry: Entry, entries: Mapping[int, Entry]) -> bool:
    """Return whether somebody asked for this very entry, as opposed to an import, a season or the matchmaker."""
    parent = entries.get(entry.parent or 0)
    return entry.parent is None or bool(parent and isinstance(parent.fact, BatchOpened) and parent.fact.by_hand)


def dated_before(entries: Iterable[Entry], at: Position, vacant: int | None = None) -> list[Entry]:
    """Return what exists, and what happened before a position, but for the slot `vacant`."""
    return [entry for entry in entries if not entry.fact.DATED or (position_of(entry) < at and entry.slot != vacant)]


def switched_by(entry: Entry) -> tuple[int, ...]:
    """Return the entries that an undo or a redo turns off or on."""
    return (*entry.fact.off, *entry.fact.on) if isinstance(entry.fact, Switched) else ()


def asked_to_undo(switch: Entry) -> int | None:
    """Return the entry that an undo was asked for, as opposed to those that it took along. None for a redo."""
    fact = switch.fact
    return fact.off[0] if isinstance(fact, Switched) and fact.off and not fact.on else None


def _in_order_of_need(undated: list[Entry]) -> list[Entry]:
    """Order undated entries by slot, with two exceptions that make the order in which entries were undone and redone
    irrelevant.

    Boxers and titles come first of all, since a replacement in an old slot may name a newer one. And a merge waits
    until all has been said of the boxer who goes, as it would if it were written now.
    """
    last_named: dict[int, int] = {}
    for entry in undated:
        if not isinstance(entry.fact, BoxersMerged):
            for boxer in boxers_of(entry.fact):
                last_named[boxer] = max(entry.slot, last_named.get(boxer, 0))

    def turn(entry: Entry) -> tuple[int, ...]:
        if isinstance(entry.fact, BoxerRegistered | TitleCreated):
            return 0, entry.slot
        if isinstance(entry.fact, BoxersMerged):
            return max(entry.slot, last_named.get(entry.fact.boxer, 0)), entry.slot
        return (entry.slot,)

    return sorted(undated, key=turn)
