"""An entry, as the log stores it and as the rest of ringbook sees it, and the hash that chains entries."""

from collections.abc import Sequence
from datetime import date, datetime
from hashlib import sha256
from math import inf
from typing import NamedTuple

import msgspec

from events.facts import Fact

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
