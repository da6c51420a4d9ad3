"""The SQLite file itself: opening it, locking it, and saying plainly what is wrong with it.

SQLite takes it that nothing but SQLite touches an open file. A restored backup or a sync tool breaks that, and a stale
connection can then corrupt either file. So a connection is dropped as soon as the file at the path changes in any way,
and every write has a new one.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Executable, NullPool, Table, create_engine, event
from sqlalchemy.exc import DBAPIError

from events import schema
from events.disk import is_read_only, sqlite_uri, unsynced
from events.refusal import ReadOnly, Refusal, Replaced, Unavailable, Unreadable
from events.words import run, words

LOCK_WAIT = 15.0  # seconds
_ONE_TRY = 0.1  # seconds. SQLite's own wait for a lock cannot be interrupted, so it is short, and repeated
_RESTORE = words("Nothing was changed. Go back to a backup, or to an exported log with ", run("import log"), ".")
_PRAGMAS = (
    "synchronous = EXTRA",  # FULL does not sync the folder once the journal is unlinked, and that unlink is the commit
    "fullfsync = ON",  # macOS' plain fsync stops at the drive's cache
    "cache_spill = OFF",  # the file is untouched until the commit, so a rollback cannot write into a replacement
)


class _Stat(NamedTuple):
    """What tells one state of a file from another."""

    inode: tuple[int, int]
    content: tuple[int, int]  # its size, and when it was written
    touched: int  # a copy can be given any time of writing, but not this one. A chmod moves it too


class Database:
    """The database at one path. Outside a transaction each statement stands alone and is read whole.

    Threads take turns at it, and a transaction is one turn.
    """

    def __init__(self, path: Path, location: Path | None = None) -> None:
        """Connect to a file.

        `path` is for messages. `location` is its absolute form, if the working folder may have changed since.
        """
        self.path, self.location = path, location or path.absolute()
        self.check: Callable[[], None] = lambda: None  # run on each new connection, and may refuse its file
        self.in_transaction = False
        self._turns = threading.RLock()
        self._connection: Connection | None = None
        self._cursor: sqlite3.Cursor | None = None  # the latest
        self._connected_to: _Stat | None = None
        self._is_closed, self._waits_for_locks = False, True
        # A URI with mode=rw: "?" and "%" in a path stay text, and a mistyped path creates nothing.
        url = URL.create("sqlite", database=sqlite_uri(self.location), query={"uri": "true", "mode": "rw"})
        driver = {"isolation_level": None, "timeout": _ONE_TRY, "check_same_thread": False}  # BEGIN is ours to send
        self._engine = create_engine(url, poolclass=NullPool, connect_args=driver)
        event.listen(self._engine, "before_cursor_execute", lambda _, cursor, *__: setattr(self, "_cursor", cursor))
        # SQLAlchemy would take Ctrl-C for a lost connection, and abandon it with its locks.
        event.listen(self._engine, "handle_error", lambda error: setattr(error, "is_disconnect", False))

    def close(self) -> None:
        with self._turns:
            self._is_closed = True
            self._disconnect()

    def stop_waiting(self) -> None:
        """Make any wait for another program's lock fail at once, from now on. Any thread may call it."""
        self._waits_for_locks = False

    def run(self, statement: Executable | str, parameters: Any = None) -> Sequence[Any]:
        with self._turn():
            self.follow()
            rows = self._execute(statement, parameters)
            self.follow()  # or the rows could be those of a file that was copied in meanwhile
            return rows

    def insert(self, table: Table, columns: Sequence[str], rows: list[tuple[Any, ...]]) -> None:
        """Insert tuples through the driver, which is several times faster than binding by name."""
        self.run(f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})", rows)

    def follow(self) -> None:
        """Make sure that the connection is to the file that is now at the path, and that `check` accepts that file."""
        with self._turn():
            now, then = self._stat(), self._connected_to
            if not self.in_transaction:
                if now != then:
                    with self._connected("DEFERRED"):
                        self._execute("COMMIT")
            elif then is None:
                raise Unavailable("This write has already failed, and nothing of it is in the league.", "Begin again.")
            elif (now.inode, now.content) != (then.inode, then.content):  # which no SQLite does under our lock
                raise Replaced(self.path)

    @contextmanager
    def transaction(self) -> Iterator[list[str]]:
        """Hold the write lock, and commit at the end of the block or not at all. The list gets any warning."""
        warnings: list[str] = []
        with self._turn():
            if self.in_transaction:
                raise Refusal(
                    "A write cannot be nested inside another write to the same league.",
                    "Add to the draft that is open, or start the second write after its block.",
                )
            with self._connected("IMMEDIATE"):
                yield warnings
                self.follow()
                try:
                    self._execute("COMMIT")
                except Unavailable as failure:
                    if _code_of(failure.__cause__) != sqlite3.SQLITE_IOERR_DIR_FSYNC:  # the sync after the commit
                        raise
                    warnings.append(f"The entry is in, so do not enter it again. {unsynced(self.path)}")
                self._disconnect()

    @contextmanager
    def _connected(self, mode: str) -> Iterator[None]:
        """Open a new connection, begin a transaction on it, and check its file. Any failure drops it."""
        try:
            self._disconnect()
            opened = self._stat()
            if mode == "IMMEDIATE" and (is_read_only(self.location) or is_read_only(self.location.resolve().parent)):
                raise self._read_only()
            with self._explained():
                self._connection = self._engine.connect()
            for pragma in _PRAGMAS:
                self._execute(f"PRAGMA {pragma}")
            self._execute(f"BEGIN {mode}")
            self._execute("PRAGMA schema_version")  # takes the read lock, under which the file holds still
            self._connected_to, self.in_transaction = self._stat(), True
            if self._connected_to.inode != opened.inode:
                raise Replaced(self.path)
            self.check()
            yield
        except BaseException:
            self._disconnect()
            raise
        finally:
            self.in_transaction = False

    def _disconnect(self) -> None:
        """Close the connection, which rolls back any transaction."""
        connection, self._connection, self._connected_to, self._cursor = self._connection, None, None, None
        if connection is not None:
            connection.invalidate()  # close() would roll back first, which can fail and leave it open

    def _execute(self, statement: Executable | str, parameters: Any = None) -> Sequence[Any]:
        assert self._connection is not None
        give_up_at = time.monotonic() + LOCK_WAIT
        with self._explained():
            while True:
                try:
                    if isinstance(statement, str):
                        result = self._connection.exec_driver_sql(statement, parameters)
                    else:
                        result = self._connection.execute(statement, parameters)
                    return result.all() if result.returns_rows else ()
                except DBAPIError as error:
                    is_locked = _code_of(error) & 0xFF == sqlite3.SQLITE_BUSY
                    if not (is_locked and self._waits_for_locks and time.monotonic() < give_up_at):
                        raise
                finally:
                    if self._cursor:
                        self._cursor.close()  # one that Ctrl-C left half read would keep its lock

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._turns.acquire(timeout=LOCK_WAIT):
            raise Unavailable(f"{self.path} is locked by another thread's write.", "Let it finish, and try again.")
        try:
            if self._is_closed:
                raise Refusal("The league has been closed.", "Use it, and its views, before `close()`.")
            yield
        finally:
            self._turns.release()

    def _stat(self) -> _Stat:
        try:
            found = self.location.stat()
        except OSError as error:
            self._disconnect()
            raise Unavailable(
                f"{self.path} is no longer there ({error.strerror}).", "Put it back, or put a backup in its place."
            ) from None
        return _Stat((found.st_dev, found.st_ino), (found.st_size, found.st_mtime_ns), found.st_ctime_ns)

    def lay_out(self) -> None:
        """Make an empty file into an empty league."""
        with self.transaction(), self._explained():
            assert self._connection is not None
            self.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.run(f"PRAGMA user_version = {schema.FORMAT_VERSION}")
            schema.metadata.create_all(self._connection, checkfirst=False)
            for trigger in schema.TRIGGERS:
                self.run(trigger)

    def pragma(self, name: str) -> int:
        return int(self.run(f"PRAGMA {name}")[0][0])

    def recognise(self) -> None:
        """Refuse any file but a whole league."""
        if self.pragma("application_id") != schema.APPLICATION_ID:
            raise self._no_league()
        if self._stat().content[0] % self.pragma("page_size"):  # SQLite would read the missing bytes as zeros
            raise Unreadable(f"{self.path} is damaged: it has been cut short.", _RESTORE)

    def _no_league(self) -> Refusal:
        return Unavailable(f"{self.path} is not a ringbook league.", "Name the league's file with --league.")

    def _read_only(self) -> Refusal:
        return ReadOnly(
            f"{self.path} or its folder is read-only.", "It can still be read. To write, allow it or work on a copy."
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise self._explain(error.orig) from error
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._explain(error) from error

    def _explain(self, error: BaseException | None) -> Refusal:
        match code := _code_of(error):
            case sqlite3.SQLITE_READONLY_ROLLBACK:
                return Unavailable(
                    f"A write to {self.path} was interrupted, and the file is read-only, so it cannot be rolled back.",
                    "Copy it with its -journal file to a folder that you can write to, and open it there.",
                )
            case sqlite3.SQLITE_READONLY_DBMOVED:
                return Replaced(self.path)
        match code & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return Unavailable(f"{self.path} is locked by another program.", "Let it finish, and try again.")
            case sqlite3.SQLITE_READONLY:
                return self._read_only()
            case sqlite3.SQLITE_NOTADB:
                return self._no_league()
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return self._disk_failure(error)
            case sqlite3.SQLITE_CANTOPEN:
                return Unavailable(f"Cannot open {self.path}: {error}.", "Check the permissions of it and its folder.")
        return Unreadable(f"{self.path} is damaged: {error}.", _RESTORE)

    def _disk_failure(self, error: BaseException | None) -> Refusal:
        """Roll back, and then say what state that has left the file in."""
        self._disconnect()
        state, journal = f"{self.path} is as it was.", Path(f"{self.location.resolve()}-journal")
        if journal.exists():
            state = (
                f"Nothing was entered, but {self.path} may be half written. Keep it together with {journal.name}, "
                "from which the next command mends it."
            )
        return Unavailable(f"The disk is full or failing ({error}).", f"{state} Free some space, and retry.")


def _code_of(error: BaseException | None) -> int:
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
