"""The SQLite file itself: opening it, locking it, and saying plainly what is wrong with it."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Executable, NullPool, Table, create_engine
from sqlalchemy.exc import DBAPIError

from events import schema
from events.disk import is_read_only, sqlite_uri
from events.refusal import Refusal, Unreadable

LOCK_WAIT = 15.0  # seconds
_RESTORE = "Nothing was changed. Go back to a backup, or to an exported log with `ringbook import log`."


class Database:
    """One connection. Outside a transaction each statement stands alone and is read whole, so no lock lingers.

    Threads take turns at it, and a transaction is one turn.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._turns = threading.RLock()
        self._in_transaction = False
        # A URI with mode=rw: "?" and "%" in a path stay text, and a mistyped path creates nothing.
        url = URL.create("sqlite", database=sqlite_uri(path.absolute()), query={"uri": "true", "mode": "rw"})
        driver = {"isolation_level": None, "timeout": LOCK_WAIT, "check_same_thread": False}  # BEGIN is ours to send
        with self._explained():
            self._connection = create_engine(url, poolclass=NullPool, connect_args=driver).connect()
        try:
            # The default, FULL, does not sync the folder once the journal is unlinked, and that unlink is the commit.
            self.run("PRAGMA synchronous = EXTRA")
            self.run("PRAGMA fullfsync = ON")  # macOS' plain fsync stops at the drive's cache
        except Refusal:
            self.close()
            raise

    def close(self) -> None:
        with self._turns:
            self._connection.close()

    def run(self, statement: Executable | str, parameters: Any = None) -> Sequence[Any]:
        with self._turn(), self._explained():
            if isinstance(statement, str):
                result = self._connection.exec_driver_sql(statement, parameters)
            else:
                result = self._connection.execute(statement, parameters)
            return result.all() if result.returns_rows else ()

    def insert(self, table: Table, columns: Sequence[str], rows: list[tuple[Any, ...]]) -> None:
        """Tuples go straight to the driver, which is several times faster than binding by name."""
        self.run(f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})", rows)

    @contextmanager
    def transaction(self, mode: str = "IMMEDIATE") -> Iterator[None]:
        with self._turn():
            if self._in_transaction:
                raise Refusal(
                    "A write cannot be nested inside another write to the same league.",
                    "Add to the draft that is open, or start the second write after its block.",
                )
            if mode == "IMMEDIATE" and (is_read_only(self.path) or is_read_only(self.path.resolve().parent)):
                raise self._read_only()
            try:
                self._in_transaction = True
                self.run(f"BEGIN {mode}")
                yield
                with self._explained():
                    self._connection.commit()
            except BaseException:
                self._roll_back()
                raise
            finally:
                self._in_transaction = False

    def _roll_back(self) -> None:
        if not self._connection.closed:
            with self._explained():
                self._connection.rollback()
                self._connection.connection.rollback()  # after a failed commit, SQLAlchemy thinks it is over

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._turns.acquire(timeout=LOCK_WAIT):
            raise Refusal(f"{self.path} is locked by another thread's write.", "Let it finish, and try again.")
        try:
            if self._connection.closed:
                raise Refusal("The league has been closed.", "Use it, and its views, before `close()`.")
            yield
        finally:
            self._turns.release()

    def lay_out(self) -> None:
        """Make an empty file into an empty league."""
        with self.transaction(), self._explained():
            self.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.run(f"PRAGMA user_version = {schema.FORMAT_VERSION}")
            schema.metadata.create_all(self._connection, checkfirst=False)
            for trigger in schema.TRIGGERS:
                self.run(trigger)

    def pragma(self, name: str) -> int:
        return int(self.run(f"PRAGMA {name}")[0][0])

    def recognise(self) -> None:
        """Refuse any file but a whole league."""
        with self.transaction("DEFERRED"):
            if self.pragma("application_id") != schema.APPLICATION_ID:
                raise self._no_league()
            if self.path.stat().st_size % self.pragma("page_size"):  # SQLite would read the missing bytes as zeros
                raise Unreadable(f"{self.path} is damaged: it has been cut short.", _RESTORE)

    def _no_league(self) -> Refusal:
        return Refusal(f"{self.path} is not a ringbook league.", "Name the league's file with --league.")

    def _read_only(self) -> Refusal:
        return Refusal(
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
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_READONLY_ROLLBACK:
            return Refusal(
                f"A write to {self.path} was interrupted, and the file is read-only, so it cannot be rolled back.",
                "Copy it with its -journal file to a folder that you can write to, and open it there.",
            )
        match code & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return Refusal(f"{self.path} is locked by another program.", "Let it finish, and try again.")
            case sqlite3.SQLITE_READONLY:
                return self._read_only()
            case sqlite3.SQLITE_NOTADB:
                return self._no_league()
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return Refusal(
                    f"The disk is full or failing ({error}).", f"{self.path} is as it was. Free some space, and retry."
                )
            case sqlite3.SQLITE_CANTOPEN:
                return Refusal(f"Cannot open {self.path}: {error}.", "Check the permissions of the file and folder.")
        return Unreadable(f"{self.path} is damaged: {error}.", _RESTORE)
