"""Which entries are in force, and in what order.

    4 trained ── slot 4 ── 9 trained (replaces 4) ── 12 trained (replaces 4)

With all three on, 12 counts. Switch 12 off and 9 counts. Switch 4 off and the slot is empty.
"""

from collections.abc import Iterable
from datetime import date
from functools import cached_property

from events.entry import Entry, position
from events.facts import BoxerRegistered, BoxerRenamed, FighterAdded, Switched, TitleCreated, TournamentCreated
from events.values import ORIGINAL_FIGHTERS

CREATIONS = (BoxerRegistered, TitleCreated, TournamentCreated, FighterAdded)


class History:
    """The effective history of some entries, given in number order with every switch that touches them."""

    def __init__(self, entries: Iterable[Entry], after: "History | None" = None) -> None:
        self.entries: dict[int, Entry] = dict(after.entries) if after else {}
        # entry -> the switch that has the last word on it
        self.switched_off: dict[int, Entry] = dict(after.switched_off) if after else {}
        # live bout -> the child that holds its result
        self.finished_by: dict[int, int] = dict(after.finished_by) if after else {}
        for entry in entries:
            parent = self.entries.get(entry.parent or 0)
            if parent and parent.bout:
                # A live bout is one thing, with its parent's number, date and place and its last child's fact.
                self.entries[parent.number] = parent._replace(
                    fact=entry.fact,
                    author=parent.author or entry.author,
                    note="; ".join(filter(None, (parent.note, entry.note))) or None,
                )
                self.finished_by[parent.number] = entry.number
                continue
            self.entries[entry.number] = entry
            if isinstance(entry.fact, Switched):
                self.switched_off.update(dict.fromkeys(entry.fact.off, entry))
                for number in entry.fact.on:
                    self.switched_off.pop(number, None)

    def undone_by(self, entry: Entry) -> Entry | None:
        """The switch that keeps an entry off: its own, its parent's, or the one that emptied its slot."""
        switch = self.switched_off.get(entry.number) or self.switched_off.get(entry.parent or 0)
        if switch or entry.slot == entry.number or entry.slot not in self.entries:
            return switch
        return self.undone_by(self.entries[entry.slot])

    @cached_property
    def slots(self) -> dict[int, Entry]:
        """The version that counts, for each slot that has one."""
        off = self.switched_off
        return {
            entry.slot: entry
            for number, entry in self.entries.items()
            if type(entry.fact) is not Switched
            and not (off and (number in off or entry.parent in off or entry.slot != number) and self.undone_by(entry))
        }

    def in_force(self, entry: Entry) -> bool:
        current = self.slots.get(entry.slot)
        return current is not None and current.number == entry.number

    @cached_property
    def effective(self) -> list[Entry]:
        """What exists and what it is called, by slot; then everything else, by date and place.

        Boxers and titles come first of all, since a replacement in an old slot may name a newer one.
        """
        entries = self.slots.values()
        undated = [entry for entry in entries if not entry.fact.DATED]
        undated.sort(key=lambda entry: (not isinstance(entry.fact, BoxerRegistered | TitleCreated), entry.slot))
        dated = sorted((entry for entry in entries if entry.fact.DATED), key=lambda e: position(e.date, e.place))
        return undated + dated

    def until(self, day: date | None) -> list[Entry]:
        """The effective history up to and including a game date. What exists is never hidden."""
        return [entry for entry in self.effective if not (day and entry.fact.DATED and entry.date > day)]

    @cached_property
    def names(self) -> dict[int, str]:
        """The latest name of every id, also of those that have been undone or merged away."""
        first = [entry for entry in self.entries.values() if not self.in_force(entry)]
        names = {number: fighter.name for number, fighter in ORIGINAL_FIGHTERS.items()}
        for entry in first + self.effective:
            match entry.fact:
                case BoxerRenamed(boxer, name) if self.in_force(entry):
                    names[boxer] = name
                case BoxerRegistered(name=name) | TitleCreated(name=name) | TournamentCreated(name=name):
                    names[entry.slot] = name
                case FighterAdded(sheet=sheet):
                    names[entry.slot] = sheet.name
        return names

    def dangling(self) -> list[Entry]:
        """The entries in force that refer to something whose own entry is not."""
        gone = {n for n, entry in self.entries.items() if n not in self.slots and isinstance(entry.fact, CREATIONS)}
        return [entry for entry in self.slots.values() if not gone.isdisjoint(entry.fact.references)] if gone else []
