"""An entry, as the log stores it and as the rest of ringbook sees it, and the hash that chains entries."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from hashlib import sha256
from math import inf
from typing import NamedTuple

import msgspec

from events.facts import BatchOpened, Fact, Switched

EventRow = tuple[str, int, str]  # an event as stored: type, version, JSON object
Position = tuple[date, tuple[float, ...]]

GENESIS = "0" * 64
LINE = "line"  # the kind of an entry without a fact: one line of a live bout


class Header(NamedTuple):
    """An entry's own fields as stored, in the order in which they are hashed."""

    number: int
    date: str
    recorded: str
    author: str | None
    note: str | None
    parent: int | None
    slot: int
    place: str
    kind: str
    bout: int | None
    first_event: int
    last_event: int


class Stored(NamedTuple):
    header: Header
    hash: str
    rows: Sequence[EventRow]


class Head(NamedTuple):
    """The end of the chain."""

    number: int = 0
    hash: str = GENESIS
    last_event: int = 0


class Entry(NamedTuple):
    """One act on one game date, with its fact."""

    number: int
    date: date
    recorded: str
    author: str | None
    note: str | None
    parent: int | None
    slot: int
    place: str
    bout: int | None
    fact: Fact
    because: str | None = None  # told to the players, unlike the note

    @property
    def is_replacement(self) -> bool:
        return self.slot != self.number

    @property
    def is_of_its_real_day(self) -> bool:
        """Whether its game date is the day on which it was recorded."""
        return self.date == real_day(self.recorded)

    @classmethod
    def of(cls, header: Header, fact: Fact, because: str | None = None) -> "Entry":
        number, day, recorded, author, note, parent, slot, place, _, bout, _, _ = header
        return cls(number, date.fromisoformat(day), recorded, author, note, parent, slot, place, bout, fact, because)


def is_by_hand(entry: Entry, entries: Mapping[int, Entry]) -> bool:
    """Return whether somebody asked for this very entry, as opposed to an import, a season or the matchmaker."""
    parent = entries.get(entry.parent or 0)
    return entry.parent is None or bool(parent and isinstance(parent.fact, BatchOpened) and parent.fact.by_hand)


def switched_by(entry: Entry) -> tuple[int, ...]:
    """Return the entries that an undo or a redo turns off or on."""
    return (*entry.fact.off, *entry.fact.on) if isinstance(entry.fact, Switched) else ()


def asked_to_undo(switch: Entry) -> int | None:
    """Return the entry that an undo was asked for, as opposed to those that it took along. None for a redo."""
    fact = switch.fact
    return fact.off[0] if isinstance(fact, Switched) and fact.off and not fact.on else None


def real_day(recorded: str) -> date:
    """Return the day of a moment of recording, by this machine's clock."""
    return datetime.fromisoformat(recorded).astimezone().date()


def position(day: date, place: str) -> Position:
    """Return the sort key of a dated entry. Place "5.9" is entry 9, put just before entry 5."""
    if "." not in place:  # nearly always, and every fold asks this of every entry
        return day, (int(place), inf)
    return day, (*map(int, place.split(".")), inf)  # inf puts an entry after all that were put before it


def position_of(entry: Entry) -> Position:
    return position(entry.date, entry.place)


def seal(previous: str, header: Header, rows: Sequence[EventRow]) -> str:
    """Return the entry's hash. docs/format.md gives the recipe."""
    events = "".join([f"\n{name} {version} {data}" for name, version, data in rows])
    return sha256(b"%s\n%s%s" % (previous.encode(), msgspec.json.encode(header), events.encode())).hexdigest()
