"""The cache's row: a fold of the log that spares the next command one. Whatever is wrong with it, it is ignored."""

from hashlib import sha256
from typing import NamedTuple

from sqlalchemy.schema import CreateTable

from events import schema
from events.database import Database
from events.refusal import Unreadable


class Cached(NamedTuple):
    head: str  # the hash of the last entry that was folded in
    fold: int
    book: str
    checksum: str = ""

    @property
    def intact(self) -> bool:
        return self.checksum == _checksum(self.head, self.fold, self.book)


def _checksum(head: str, fold: int, book: str) -> str:
    return sha256(f"{head} {fold} {book}".encode()).hexdigest()


def read(database: Database) -> Cached | None:
    try:
        rows = database.run("SELECT * FROM cache LIMIT 1")  # by no names: the columns differ between releases
    except Unreadable:
        return None
    types = [type(value) for row in rows for value in row]
    return Cached(*rows[0]) if types in ([str, int, str], [str, int, str, str]) else None


def save(database: Database, head: str, fold: int, book: str) -> None:
    """The table is made anew, so that nothing done to the old one can stop a write."""
    for (kind,) in database.run("SELECT type FROM sqlite_master WHERE name = 'cache' COLLATE NOCASE"):
        database.run(f"DROP {kind} cache")
    database.run(CreateTable(schema.cache))
    database.insert(schema.cache, Cached._fields, [(head, fold, book, _checksum(head, fold, book))])
