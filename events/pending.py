"""Entries on their way into the log: numbered, encoded and proved readable, but not yet chained."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

from events.codec import encode_checked
from events.entry import LINE, EventRow, Head, Header, Stored, seal
from events.facts import Fact
from events.values import Event


class Label(NamedTuple):
    """The fields of an entry that its writer chooses."""

    date: date
    author: str | None
    note: str | None
    parent: int | None
    slot: int
    place: str
    bout: int | None


class Pending:
    """Every new entry passes through here, so nothing is appended that does not decode."""

    def __init__(self, after: Head) -> None:
        self._after = after
        self._recorded = datetime.now(UTC).isoformat(timespec="seconds")
        self._entries: list[tuple[Header, list[EventRow]]] = []
        self._rows: dict[EventRow, EventRow] = {}  # one copy of each, which keeps a long season small

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def next_number(self) -> int:
        return self._after.number + len(self._entries) + 1

    def add(self, label: Label, events: Sequence[Event]) -> Header:
        rows = [self._rows.setdefault(row, row) for row in map(encode_checked, events)]
        first = (self._entries[-1][0] if self._entries else self._after).last_event + 1
        header = Header(
            number=self.next_number,
            date=label.date.isoformat(),
            recorded=self._recorded,
            author=label.author,
            note=label.note,
            parent=label.parent,
            slot=label.slot,
            place=label.place,
            kind=events[-1].TYPE if isinstance(events[-1], Fact) else LINE,
            bout=label.bout,
            first_event=first,
            last_event=first + len(rows) - 1,
        )
        self._entries.append((header, rows))
        return header

    def drop_last(self) -> None:
        self._entries.pop()

    def sealed(self) -> Iterator[Stored]:
        previous = self._after.hash
        for header, rows in self._entries:
            previous = seal(previous, header, rows)
            yield Stored(header, previous, rows)
