"""Appending entries to the file's two tables, and reading their facts back.

entries   4 │ 2024-01-06 │ slot 4 │ events 7 to 7 │ hash 9f3c…
events    7 │ entry 4    │ trained │ {"boxer":2,"ability":"power"}

Nothing here updates or deletes, and triggers in the file refuse both.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from events import damaged, queries
from events.database import Database
from events.entry import Entry, Stored
from events.schema import entries, events

ROWS_AT_ONCE = 20_000  # so that ten years of bouts need not be held twice


def append(database: Database, sealed: Iterable[Stored]) -> None:
    """Insert entries and their events, within the caller's transaction."""
    entry_rows: list[tuple[Any, ...]] = []
    event_rows: list[tuple[Any, ...]] = []
    for header, digest, own in sealed:
        entry_rows.append((*header, digest))
        event_rows += [(number, header.number, *row) for number, row in enumerate(own, header.first_event)]
        if len(event_rows) > ROWS_AT_ONCE:
            database.insert(events, queries.EVENT_COLUMNS, event_rows)
            event_rows = []
    if event_rows:
        database.insert(events, queries.EVENT_COLUMNS, event_rows)
    if entry_rows:
        database.insert(entries, queries.ENTRY_COLUMNS, entry_rows)


def read(database: Database, upto: int, after: int = 0) -> list[Entry]:
    """Return entries with their facts, in the order in which they were written."""
    return in_order(database.run(queries.FACTS_AFTER, {"upto": upto, "after": after}))


def in_order(rows: Iterable[Any]) -> list[Entry]:
    return sorted(_entries(rows), key=lambda entry: entry.number)


def _entries(rows: Iterable[Any]) -> Iterator[Entry]:
    """Yield an entry for each row. An entry's fact is its last event, so a bout's dice are not read."""
    from events.codec import decode_fact, decode_reason  # it loads cattrs, which many commands can do without

    for number, day, recorded, author, note, parent, slot, place, bout, name, version, data, *reason in rows:
        try:
            fact, day = decode_fact(name, version, data), date.fromisoformat(day)
            because = decode_reason(*reason)
            damaged.check_place(place)
        except damaged.SIGNS as error:
            fact, day, place, because = damaged.stand_in(number, name, error), damaged.day_of(day), str(number), None
        yield Entry._make((number, day, recorded, author, note, parent, slot, place, bout, fact, because))
