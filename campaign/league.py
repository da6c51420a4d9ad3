"""League: one open league file, to be viewed or written."""

import datetime
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import Self

from campaign import snapshots
from campaign.draft import Draft
from campaign.parsing.arguments import as_day
from campaign.parsing.values import clean_name, printable
from campaign.view import EntryName, View
from campaign.writing.placement import Stamp
from events.facts import LeagueFounded, LeagueRenamed
from events.log import Log
from events.refusal import Refusal
from projections.book import Book

ATTEMPTS = 5


class League:
    """The league at one path, to be viewed and written. Use it in a `with` block, or `close()` it.

    If the file is replaced, as by a backup, each later view and write is of the new one.
    """

    def __init__(self, log: Log) -> None:
        self._open = (
            log,
            snapshots.source_for(log),
        )  # one attribute, so that no thread pairs a log with another's source

    @property
    def log(self) -> Log:
        """The log of the file that is now at the path."""
        return self._current()[0]

    def _current(self) -> tuple[Log, snapshots.Source]:
        log, _ = self._open
        if log.is_replaced():
            log = self._successor(log)
            self._open = log, snapshots.source_for(log)
        return self._open

    def _successor(self, replaced: Log) -> Log:
        return replaced.reopened()

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Open an existing league."""
        return cls(Log.open(Path(path)))

    @classmethod
    def create(cls, path: str | PathLike[str], name: str = "") -> Self:
        """Start a league in a new file, and never over another. By default it is named after the file."""
        with Log.creating(Path(path)) as log, cls(log).write() as draft:
            found(draft, name or printable(Path(path).stem))
        return cls.open(path)

    def close(self) -> None:
        self._open[0].close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def view(self, as_of: datetime.date | None = None, as_known: EntryName | None = None) -> View:
        """Return the league on a game date, as the book showed it at an entry; by default, all of it as known now."""
        log, source = self._current()
        return View(log, as_day(as_of), as_known, source)

    def book(self, as_of: datetime.date | None = None, as_known: EntryName | None = None) -> Book:
        return self.view(as_of, as_known).book

    @contextmanager
    def write(self, stamp: Stamp | None = None) -> Iterator[Draft]:
        """Yield a draft, within one transaction.

        What the block adds to the draft is appended at its end, or not at all.
        """
        stamp = stamp or Stamp()
        log, source = self._current()
        lock: AbstractContextManager[list[str]] = nullcontext([]) if stamp.dry_run else log.writing()
        with lock as warnings, _draft(log, source, stamp) as draft:
            yield draft
            draft.conclude()
            if not stamp.dry_run:
                draft.append_to(log)
        _committed(draft, warnings)

    def write_unlocked(self, stamp: Stamp, work: Callable[[Draft], object]) -> Draft:
        """Do long work without the lock and then append it, or do it again if another writer got in first."""
        for _ in range(ATTEMPTS):
            log, source = self._current()
            with _draft(log, source, stamp) as draft:
                work(draft)
                draft.conclude()
            if stamp.dry_run or not draft.entries:
                return draft
            with log.writing() as warnings:
                if log.head() != draft.base.head:
                    continue
                draft.append_to(log)
            _committed(draft, warnings)
            return draft
        raise Refusal("Other commands kept writing to the league meanwhile.", "Try again at a quieter moment.")


@contextmanager
def _draft(log: Log, source: snapshots.Source, stamp: Stamp) -> Iterator[Draft]:
    draft = Draft(View(log, source=source), stamp)
    try:
        yield draft
    except Refusal as refusal:
        draft.explain(refusal)
        raise
    finally:
        draft.end()


def _committed(draft: Draft, warnings: list[str]) -> None:
    draft.warnings += warnings
    if draft.entries and not draft.stamp.dry_run:
        draft.projection.committed()


def found(draft: Draft, name: str) -> None:
    """Record a league's first entry."""
    draft.record(LeagueFounded(clean_name(name, "league's name")))


def rename_league(draft: Draft, name: str) -> None:
    """Give the league another name."""
    if draft.spot().date > draft.today:
        raise Refusal("A league's name changes at once, so that cannot be dated ahead.")
    if (name := clean_name(name, "league's name")) == draft.directory.name and not draft.replaced:
        raise Refusal(f"The league is already named {name}.")
    draft.record(LeagueRenamed(name))
