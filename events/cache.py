"""The rows that spare the next command a fold: the cache's one, and the parts of the checkpoint.

Whatever is wrong with them, they are ignored.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple
from zlib import crc32

from sqlalchemy import Table
from sqlalchemy.schema import CreateTable

from events import schema
from events.database import Database
from events.refusal import Unreadable


class Cached(NamedTuple):
    head: str  # the hash of the last entry that was folded in
    fold: int
    json: bytes  # stored as text, but never made a str here: for a large league that takes longer than the reading
    checksum: str = ""

    def is_intact(self, label: str = "") -> bool:
        """Return whether the row passes its checksum. `label` is whatever else the row was saved as belonging to."""
        return self.checksum == _checksum(label, self.head, self.fold, self.json)


def _checksum(label: str, head: str, fold: int, json: bytes) -> str:
    """Return a row's checksum, which guards against slips and failing disks.

    Whoever forges a row can forge any checksum too, and is left to the audit.
    """
    return f"{crc32(json, crc32(f'{label} {head} {fold} '.encode())):08x}"


def read(database: Database) -> Cached | None:
    """Return the cache's row. Release 1.0 kept no checksum, and of its row only the head is of use."""
    query = "SELECT head, fold, CAST(book AS BLOB), checksum FROM cache LIMIT 1"
    return _row(database, query) or _row(database, "SELECT head, fold, x'', '' FROM cache LIMIT 1")


def read_part(database: Database, part: str) -> Cached | None:
    return _row(database, "SELECT head, fold, CAST(data AS BLOB), checksum FROM checkpoint WHERE part = ?", (part,))


def _row(database: Database, query: str, parameters: tuple[str] | None = None) -> Cached | None:
    try:
        rows = database.run(query, parameters)
    except Unreadable:
        return None
    types = [type(value) for row in rows for value in row]
    return Cached(*rows[0]) if types == [str, int, bytes, str] else None


def save(database: Database, head: str, fold: int, book: bytes) -> None:
    _replace(database, schema.cache, [(head, fold, book, _checksum("", head, fold, book))])


def save_parts(database: Database, head: str, fold: int, parts: Mapping[str, tuple[str, bytes]]) -> None:
    """Store the parts of the older snapshot. Each part is a label and some JSON."""
    rows = [(part, head, fold, _checksum(label, head, fold, json), json) for part, (label, json) in parts.items()]
    _replace(database, schema.checkpoint, rows)


def _replace(database: Database, table: Table, rows: list[tuple[Any, ...]]) -> None:
    """Replace a table's rows. The table is made anew, so that nothing done to the old one can stop a write."""
    for (kind,) in database.run("SELECT type FROM sqlite_master WHERE name = ? COLLATE NOCASE", (table.name,)):
        database.run(f"DROP {kind} {table.name}")
    database.run(CreateTable(table))
    if rows:
        values = ", ".join("CAST(? AS TEXT)" if isinstance(value, bytes) else "?" for value in rows[0])
        database.run(f"INSERT INTO {table.name} VALUES ({values})", rows)
