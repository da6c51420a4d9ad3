"""The tables of a league file. `entries` and `events` are permanent; the others can be dropped at any time."""

from sqlalchemy import Column, Index, Integer, MetaData, Table, Text

APPLICATION_ID = 0x52494E47  # "RING"
FORMAT_VERSION = 1  # PRAGMA user_version: covers the permanent tables and the hash

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    Column("number", Integer, primary_key=True),  # 1, 2, 3, ... without a gap
    Column("date", Text, nullable=False),  # the game date, ISO
    Column("recorded", Text, nullable=False),  # the real time of writing, ISO, UTC
    Column("author", Text),
    Column("note", Text),
    Column("parent", Integer),  # the import, season or live bout that this is part of
    Column("slot", Integer, nullable=False),  # its own number, or that of the original which it replaces
    Column("place", Text, nullable=False),  # its order within the day: see entry.position
    Column("kind", Text, nullable=False),  # the type of its fact, or "line" where it has none
    Column("bout", Integer),  # the bout's number, on every entry of that bout
    Column("first_event", Integer, nullable=False),
    Column("last_event", Integer, nullable=False),  # the fact, if any: a fold reads no other event
    Column("hash", Text, nullable=False),  # see entry.seal
)
Index("entries_by_bout", entries.c.bout)
Index("entries_by_kind", entries.c.kind)

events = Table(
    "events",
    metadata,
    Column("id", Integer, primary_key=True),  # 1, 2, 3, ... without a gap
    Column("entry", Integer, nullable=False),
    Column("type", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("data", Text, nullable=False),  # a JSON object
)

cache = Table(
    "cache",
    metadata,
    Column("head", Text, nullable=False),  # the hash of the last entry with a fact
    Column("fold", Integer, nullable=False),  # the version of the fold that made it
    Column("book", Text, nullable=False),  # the Book, as JSON
    Column("checksum", Text, nullable=False),  # of the other three: see cache.py
)

checkpoint = Table(
    "checkpoint",
    metadata,
    Column("part", Text, primary_key=True),  # its bounds, its Book, or some of its workings
    Column("head", Text, nullable=False),  # the hash of the last entry that it knows of
    Column("fold", Integer, nullable=False),
    Column("checksum", Text, nullable=False),
    Column("data", Text, nullable=False),  # JSON
)

_REFUSE = "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"

# INSERT OR REPLACE fires neither of the first two, hence the third.
TRIGGERS = [
    f"CREATE TRIGGER {table}_no_{name} BEFORE {when} {_REFUSE}"
    for table, key in (("entries", "number"), ("events", "id"))
    for name, when in (
        ("update", f"UPDATE ON {table}"),
        ("delete", f"DELETE ON {table}"),
        ("replace", f"INSERT ON {table} WHEN NEW.{key} <= (SELECT max({key}) FROM {table})"),
    )
]
