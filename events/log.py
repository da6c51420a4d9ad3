"""The append-only log of one league: opening it, its lock, and all that is asked of it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Any

from sqlalchemy import func, select

from events import cache, queries, store
from events.database import Database
from events.disk import new_file, sqlite_uri
from events.entry import Entry, Head, Header, Stored
from events.migrations import bring_up_to_date
from events.reason import ReasonGiven
from events.refusal import Refusal, Replaced
from events.schema import entries, events
from events.words import run, words


class Log:
    """One history, in whichever file is at its path.

    It reads only from a file that holds every entry that it has seen, and once it meets another it raises `Replaced`
    for good. So whatever is known about a Log stays true, and is forgotten with it.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._run = database.run
        self.path = database.path
        self._seen, self._is_replaced = Head(), False
        self._format = database.pragma("user_version")
        database.check = self._check_file

    @classmethod
    def open(cls, path: Path) -> "Log":
        if not path.is_file():
            cause = f"{path} is a folder, not a league." if path.is_dir() else f"There is no league at {path}."
            raise Refusal(cause, words("Start one with ", run("init"), ", or name one with --league."))
        return cls._of(Database(path))

    @classmethod
    def _of(cls, database: Database) -> "Log":
        database.check = database.recognise
        try:
            bring_up_to_date(database)
        except Refusal:
            database.close()
            raise
        return cls(database)

    def identity(self) -> str:
        """Return the hash of the founding entry, which every copy of a league shares and no other league has."""
        founding = self.header(1)
        return founding[1] if founding else ""

    def reopened(self) -> "Log":
        """Return a new Log, of the file that is now at the path."""
        return self._of(Database(self.path, self._database.location))

    def is_replaced(self) -> bool:
        """Return whether a file with another history has taken the path. Refuses if there is no league there at all."""
        try:
            self._database.follow()
        except Replaced:
            return True
        return False

    def _check_file(self) -> None:
        self._database.recognise()
        seen = self._seen
        if (
            self._is_replaced
            or self._database.pragma("user_version") != self._format
            or (seen.number and self._run(queries.HASH, {"number": seen.number}) != [(seen.hash,)])
        ):
            self._is_replaced = True
            raise Replaced(self.path)

    @classmethod
    @contextmanager
    def creating(cls, path: Path, *, keep: bool = True) -> Iterator["Log"]:
        """Yield an empty log, which appears at `path` only if the block ends well."""
        with new_file(path, keep=keep) as scratch, closing(Database(scratch)) as database:
            database.lay_out()
            yield cls(database)

    def close(self) -> None:
        self._database.close()

    def stop_waiting(self) -> None:
        """Make any wait for another program's lock fail at once, from now on."""
        self._database.stop_waiting()

    @contextmanager
    def writing(self) -> Iterator[list[str]]:
        """Hold the write lock, and commit at the end or not at all. The list then has any warning about the commit."""
        with self._database.transaction() as warnings:
            self._see(self.head())
            yield warnings
            head = self.head()
        self._see(head)

    def append(self, sealed: Iterable[Stored]) -> None:
        store.append(self._database, sealed)

    def head(self) -> Head:
        head = next((Head(*row) for row in self._run(queries.HEAD)), Head())
        if not self._database.in_transaction:  # where it could yet be rolled back
            self._see(head)
        return head

    def _see(self, head: Head) -> None:
        if head.number > self._seen.number:
            self._seen = head

    def last_fact(self, upto: int) -> Head:
        """Return the last entry that is not just a line of a live bout.

        No later one changes the history or the Book.
        """
        return next((Head(*row) for row in self._run(queries.LAST_FACT, {"upto": upto})), Head())

    def last_bout(self) -> int:
        return self._run(select(func.max(entries.c.bout)))[0][0] or 0

    def last_entry(self, *, bout: int | None = None, parent: int | None = None) -> int:
        """Return the number of the last entry of a bout, or under a parent; 0 if there is none."""
        if bout is not None:
            return self._run(queries.LAST_OF_BOUT, {"bout": bout})[0][0] or 0
        return self._run(select(func.max(entries.c.number)).where(entries.c.parent == parent))[0][0] or 0

    def has_event(self, bout: int | None, kind: str) -> bool:
        """Return whether any entry of a bout begins with an event of this type."""
        return bool(self._run(queries.BEGINS_WITH, {"bout": bout, "kind": kind}))

    def last_entries_of_bouts(self, upto: int) -> dict[int, int]:
        """Return the number of each bout's last entry, in any of its versions."""
        query = select(entries.c.bout, func.max(entries.c.number)).where(entries.c.bout > 0, entries.c.number <= upto)
        return {row[0]: row[1] for row in self._run(query.group_by(entries.c.bout))}

    def find_hash(self, prefix: str) -> int | None:
        found = self._run(select(entries.c.number).where(entries.c.hash.startswith(prefix, autoescape=True)))
        return found[0][0] if found else None

    def facts(self, upto: int, after: int = 0) -> list[Entry]:
        """Return every entry that has a fact, which is all but the lines of live bouts."""
        return store.read(self._database, upto, after)

    def facts_of_bouts(self, upto: int, bouts: Collection[int]) -> list[Entry]:
        """Return just enough entries to tell the state of some bouts: their versions, and every undo and redo."""
        return store.in_order(self._run(queries.FACTS_OF_BOUTS, {"upto": upto, "bouts": list(bouts)}))

    def bouts_on(self, upto: int, day: date) -> list[int]:
        """Return the numbers of the bouts that have a version dated on one day, in force or not."""
        dated = entries.c.date == day.isoformat(), entries.c.bout.is_not(None), entries.c.number <= upto
        return [row[0] for row in self._database.run(select(entries.c.bout).where(*dated).distinct())]

    def numbered_facts(self, upto: int, numbers: Collection[int]) -> Iterator[Entry]:
        """Yield the facts with these numbers.

        A bout brings its other versions, and its result if it was fought live.
        """
        wanted = list(numbers)
        for start in range(0, len(wanted), queries.PAGE_SIZE):
            yield from store.in_order(
                self._run(queries.NUMBERED_FACTS, {"upto": upto, "numbers": wanted[start : start + queries.PAGE_SIZE]})
            )

    def with_detail(self, upto: int) -> set[int]:
        """Return the entries that hold more than a fact and its reason."""
        query = select(entries.c.number).join(events, events.c.id == entries.c.first_event)
        detailed = entries.c.first_event < entries.c.last_event, events.c.type != ReasonGiven.TYPE
        return {row[0] for row in self._run(query.where(*detailed, entries.c.number <= upto))}

    def header(self, number: int) -> tuple[Header, str] | None:
        """Return one entry's own fields, and its hash."""
        found = self._run(queries.ENTRIES.where(entries.c.number == number)) if 0 < number < 1 << 62 else ()
        return (Header(*found[0][:-1]), found[0][-1]) if found else None

    def stored(self, upto: int, *, bout: int | None = None, only: int | None = None) -> Iterator[Stored]:
        """Yield entries with their events' bytes, in short pages so that a writer is never kept waiting."""
        after, upto = (-1, upto) if only is None else (only - 1, min(only, upto))
        while page := self._run(
            queries.PAGE if bout is None else queries.PAGE_OF_BOUT, {"after": after, "upto": upto, "bout": bout}
        ):
            headers = [Header(*row[:-1]) for row in page]
            for header, row, rows in zip(headers, page, self._events(headers), strict=True):
                yield Stored(header, row[-1], rows)
            if len(page) < queries.PAGE_SIZE:
                break
            after = headers[-1].number

    def _events(self, headers: list[Header]) -> Iterator[Sequence[Any]]:
        def between(first: int, last: int) -> Sequence[Any]:
            return self._run(queries.EVENTS, {"first": first, "last": last})

        first, last = headers[0].first_event, headers[-1].last_event
        try:
            # One query serves the page if its entries are neighbours and no row of theirs is missing.
            whole = sum(header.last_event - header.first_event + 1 for header in headers) == last - first + 1
        except TypeError:
            whole = False
        if whole and len(rows := between(first, last)) == last - first + 1:
            return (rows[header.first_event - first : header.last_event - first + 1] for header in headers)
        return (between(header.first_event, header.last_event) for header in headers)

    def strays(self) -> list[int]:
        """Return the first few events that lie outside the range of the entry which they name."""
        inside = (entries.c.number == events.c.entry) & events.c.id.between(entries.c.first_event, entries.c.last_event)
        query = select(events.c.id).outerjoin(entries, inside).where(entries.c.number.is_(None)).limit(10)
        return [row[0] for row in self._run(query)]

    def damage(self) -> list[str]:
        """Return what SQLite itself finds wrong with the file's pages and indexes."""
        return [row[0] for row in self._run("PRAGMA integrity_check(5)") if row[0] != "ok"]

    def cached(self) -> cache.Cached | None:
        return cache.read(self._database)

    def save_cache(self, head: str, fold: int, book: bytes) -> None:
        cache.save(self._database, head, fold, book)

    def checkpoint_part(self, part: str) -> cache.Cached | None:
        return cache.read_part(self._database, part)

    def save_checkpoint(self, head: str, fold: int, parts: Mapping[str, tuple[str, bytes]]) -> None:
        cache.save_parts(self._database, head, fold, parts)

    def backup(self, path: Path) -> None:
        with new_file(path, like=self.path) as scratch:
            self._run("VACUUM INTO ?", (sqlite_uri(scratch.absolute()),))
