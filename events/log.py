"""The append-only log: every query and every append that ringbook makes."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import date
from operator import itemgetter
from pathlib import Path
from typing import Any, cast

from sqlalchemy import bindparam, func, select

from events import cache
from events.database import Database
from events.disk import new_file, sqlite_uri
from events.entry import LINE, Entry, Head, Header, Stored
from events.facts import BoxerRenamed, CalendarSet, Illegible, Switched
from events.migrations import bring_up_to_date
from events.reason import ReasonGiven
from events.refusal import FromNewerVersion, Refusal, Replaced, Unreadable
from events.schema import entries, events
from events.values import Dated, Undated

PAGE = 200  # entries read at once
# Columns go by name, so that one which a later format adds changes neither a query nor a hash.
_ENTRY_COLUMNS = (*Header._fields, "hash")
_EVENT_COLUMNS = ("id", "entry", "type", "version", "data")
_ENTRIES = select(*(entries.c[name] for name in _ENTRY_COLUMNS))
_EVENT = (events.c.type, events.c.version, events.c.data)
# Built once, because publishing runs them for every bout and building takes longer than running.
_EVENTS = select(*_EVENT).where(events.c.id.between(bindparam("first"), bindparam("last"))).order_by(events.c.id)
_NEXT = entries.c.number > bindparam("after"), entries.c.number <= bindparam("upto")
_PAGE = _ENTRIES.where(*_NEXT).order_by(entries.c.number).limit(PAGE)
_PAGE_OF_BOUT = _PAGE.where(entries.c.bout == bindparam("bout"))
# And these for every line of a live bout.
_HEAD = select(entries.c.number, entries.c.hash, entries.c.last_event).order_by(entries.c.number.desc()).limit(1)
_HASH = select(entries.c.hash).where(entries.c.number == bindparam("number"))
_LAST_FACT = _HEAD.where(entries.c.kind != LINE, entries.c.number <= bindparam("upto"))
_reasons = events.alias("reasons")
_ITS_REASON = (
    (entries.c.first_event < entries.c.last_event)
    & (_reasons.c.id == entries.c.last_event - 1)
    & (_reasons.c.type == ReasonGiven.TYPE)
)
_FACTS = (
    select(*(entries.c[name] for name in Entry._fields[:-2]), *_EVENT, _reasons.c.version, _reasons.c.data)
    .select_from(entries)
    .outerjoin(events, events.c.id == entries.c.last_event)
    .outerjoin(_reasons, _ITS_REASON)
    .where(entries.c.kind != LINE, entries.c.number + 0 <= bindparam("upto"))  # + 0 leaves the index to what follows
)
_FACTS_AFTER = _FACTS.where(entries.c.number > bindparam("after"))
_LAST_OF_BOUT = select(func.max(entries.c.number)).where(entries.c.bout == bindparam("bout"))
_BEGINS_WITH = (
    select(entries.c.number)
    .join(events, events.c.id == entries.c.first_event)
    .where(entries.c.bout == bindparam("bout"), events.c.type == bindparam("kind"))
    .limit(1)
)
_FACTS_OF_BOUTS = _FACTS.where(entries.c.bout.in_(bindparam("bouts")) | (entries.c.kind == Switched.TYPE))
_NUMBERED = entries.c.number.in_(bindparam("numbers", expanding=True))
_NUMBERED_FACTS = _FACTS.where(_NUMBERED | entries.c.bout.in_(select(entries.c.bout).where(_NUMBERED).correlate(None)))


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
            raise Refusal(cause, "Start one with `ringbook init`, or name one with --league.")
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
            or (seen.number and self._run(_HASH, {"number": seen.number}) != [(seen.hash,)])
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
        headers: list[tuple[Any, ...]] = []
        rows: list[tuple[Any, ...]] = []
        for header, digest, own in sealed:
            headers.append((*header, digest))
            number = header.number
            rows += [(at, number, *row) for at, row in enumerate(own, header.first_event)]
            if len(rows) > 20_000:
                self._database.insert(events, _EVENT_COLUMNS, rows)
                rows = []
        if rows:
            self._database.insert(events, _EVENT_COLUMNS, rows)
        if headers:
            self._database.insert(entries, _ENTRY_COLUMNS, headers)

    def head(self) -> Head:
        head = next((Head(*row) for row in self._run(_HEAD)), Head())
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
        return next((Head(*row) for row in self._run(_LAST_FACT, {"upto": upto})), Head())

    def last_bout(self) -> int:
        return self._run(select(func.max(entries.c.bout)))[0][0] or 0

    def last_entry(self, *, bout: int | None = None, parent: int | None = None) -> int:
        """Return the number of the last entry of a bout, or under a parent; 0 if there is none."""
        if bout is not None:
            return self._run(_LAST_OF_BOUT, {"bout": bout})[0][0] or 0
        return self._run(select(func.max(entries.c.number)).where(entries.c.parent == parent))[0][0] or 0

    def has_event(self, bout: int | None, kind: str) -> bool:
        """Return whether any entry of a bout begins with an event of this type."""
        return bool(self._run(_BEGINS_WITH, {"bout": bout, "kind": kind}))

    def last_entries_of_bouts(self, upto: int) -> dict[int, int]:
        """Return the number of each bout's last entry, in any of its versions."""
        query = select(entries.c.bout, func.max(entries.c.number)).where(entries.c.bout > 0, entries.c.number <= upto)
        return {row[0]: row[1] for row in self._run(query.group_by(entries.c.bout))}

    def find_hash(self, prefix: str) -> int | None:
        found = self._run(select(entries.c.number).where(entries.c.hash.startswith(prefix, autoescape=True)))
        return found[0][0] if found else None

    def facts(self, upto: int, bouts: Collection[int] | None = None, *, after: int = 0) -> list[Entry]:
        """Return every entry that has a fact; or just enough of them to tell the state of some bouts."""
        if bouts is None:
            rows = self._run(_FACTS_AFTER, {"upto": upto, "after": after})
        else:
            rows = self._run(_FACTS_OF_BOUTS, {"upto": upto, "bouts": list(bouts)})
        return sorted(_entries(rows), key=itemgetter(0))

    def recent_facts(self, upto: int, since: date, after: int) -> Iterator[Entry]:
        """Return the facts dated from one day on or numbered after one entry, and all that changes
        how others are read.
        """
        late = (entries.c.date >= since.isoformat()) | (entries.c.number > after)
        kinds = Switched.TYPE, BoxerRenamed.TYPE, CalendarSet.TYPE
        corrects = (entries.c.slot != entries.c.number) | entries.c.kind.in_(kinds)
        return _entries(self._run(_FACTS.where(late | corrects), {"upto": upto}))

    def numbered_facts(self, upto: int, numbers: Collection[int]) -> Iterator[Entry]:
        """Yield the facts with these numbers.

        A bout brings its other versions, and its result if it was fought live.
        """
        wanted = list(numbers)
        for start in range(0, len(wanted), PAGE):
            yield from _entries(self._run(_NUMBERED_FACTS, {"upto": upto, "numbers": wanted[start : start + PAGE]}))

    def with_detail(self, upto: int) -> set[int]:
        """Return the entries that hold more than a fact and its reason."""
        query = select(entries.c.number).join(events, events.c.id == entries.c.first_event)
        detailed = entries.c.first_event < entries.c.last_event, events.c.type != ReasonGiven.TYPE
        return {row[0] for row in self._run(query.where(*detailed, entries.c.number <= upto))}

    def header(self, number: int) -> tuple[Header, str] | None:
        """Return one entry's own fields, and its hash."""
        found = self._run(_ENTRIES.where(entries.c.number == number)) if 0 < number < 1 << 62 else ()
        return (Header(*found[0][:-1]), found[0][-1]) if found else None

    def stored(self, upto: int, *, bout: int | None = None, only: int | None = None) -> Iterator[Stored]:
        """Yield entries with their events' bytes, in short pages so that a writer is never kept waiting."""
        after, upto = (-1, upto) if only is None else (only - 1, min(only, upto))
        while page := self._run(_PAGE if bout is None else _PAGE_OF_BOUT, {"after": after, "upto": upto, "bout": bout}):
            headers = [Header(*row[:-1]) for row in page]
            for header, row, rows in zip(headers, page, self._events(headers), strict=True):
                yield Stored(header, row[-1], rows)
            if len(page) < PAGE:
                break
            after = headers[-1].number

    def _events(self, headers: list[Header]) -> Iterator[Sequence[Any]]:
        def between(first: int, last: int) -> Sequence[Any]:
            return self._run(_EVENTS, {"first": first, "last": last})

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


def _entries(rows: Iterable[Any]) -> Iterator[Entry]:
    from events.codec import decode  # loads cattrs, which a command served from the cache can do without

    for number, day, recorded, author, note, parent, slot, place, bout, name, version, data, *reason in rows:
        because = None
        try:
            fact = None if name is None else decode(name, version, data)
            if not isinstance(fact, (Dated, Undated)):
                raise ValueError("its fact is missing")
            if not place.isdecimal() and not all(map(str.isdecimal, place.split("."))):
                raise ValueError(f"{place!r} is no place")
            day = date.fromisoformat(day)
            if reason[0] is not None:
                because = cast(ReasonGiven, decode(ReasonGiven.TYPE, *reason)).text
        except FromNewerVersion as error:
            raise Unreadable(f"Entry {number}: {error.cause}", error.hint) from error
        except (Unreadable, ValueError, TypeError, AttributeError) as error:
            cause = str(error.__cause__ or error)
            if name == Switched.TYPE:  # without it, nobody can tell which entries count
                raise Unreadable(f"Entry {number} is damaged: {cause}.", "`ringbook audit` shows more.") from error
            day, place, fact = _likeliest_day(day), str(number), Illegible(str(name), cause)
        yield Entry._make((number, day, recorded, author, note, parent, slot, place, bout, fact, because))


def _likeliest_day(stored: object) -> date:
    try:
        return date.fromisoformat(str(stored)[:10])
    except ValueError:
        return date.min
