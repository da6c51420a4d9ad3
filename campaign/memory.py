"""What the views of one log have read, so that the next one pays only for what is new."""

from collections.abc import Callable
from typing import Generic, TypeVar

from campaign.caching import read_checkpoint
from events.entry import Head
from events.history import History
from events.log import Log
from projections.book import Book
from projections.checkpoint import Checkpoint, Unusable

T = TypeVar("T")


class Latest(Generic[T]):
    """One thing that was worked out from the log, and the last fact that the log then had."""

    def __init__(self) -> None:
        self.kept: tuple[Head, T] | None = None  # one attribute, so that another thread never sees half of it

    def at(self, last_fact: Head, make: Callable[[], T]) -> T:
        kept = self.kept
        if kept and kept[0] == last_fact:
            return kept[1]
        made = make()
        if not kept or kept[0].number <= last_fact.number:
            self.kept = last_fact, made
        return made


class Memory:
    """Views share what it holds, so nothing in it is ever changed."""

    def __init__(self) -> None:
        self.book, self.worked_book = Latest[Book](), Latest[Book]()
        self.lately_worked = Latest[tuple[Checkpoint, Book]]()
        self._history = Latest[History]()
        self._checkpoint: tuple[Head, Checkpoint] | None = None

    def checkpoint(self, log: Log) -> Checkpoint | None:
        """The same one for as long as it is stored, since it keeps the workings that have been read from it."""
        try:
            stored = read_checkpoint(log)
        except Unusable:
            return None
        if stored is None:
            return None
        kept, made_at = self._checkpoint, log.last_fact(stored.bounds.known)
        if kept is None or (kept[0], kept[1].bounds) != (made_at, stored.bounds):
            kept = self._checkpoint = made_at, stored
        return kept[1]

    def history(self, log: Log, last_fact: Head) -> History:
        def read() -> History:
            then, known = self._history.kept or (Head(), None)
            if known and then.number < last_fact.number and log.last_fact(then.number) == then:
                return History(log.facts(last_fact.number, after=then.number), known)
            return History(log.facts(last_fact.number))

        return self._history.at(last_fact, read)
