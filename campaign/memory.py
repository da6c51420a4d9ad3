"""What the views of one open league have read, so that the next one pays only for what is new."""

from collections.abc import Callable
from typing import Generic, TypeVar

from events.entry import Head
from events.history import History
from events.log import Log
from projections.book import Book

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
        self._history = Latest[History]()

    def history(self, log: Log, last_fact: Head) -> History:
        def read() -> History:
            then, known = self._history.kept or (Head(), None)
            if known and then.number < last_fact.number and log.last_fact(then.number) == then:
                return History(log.facts(last_fact.number, after=then.number), known)
            return History(log.facts(last_fact.number))

        return self._history.at(last_fact, read)
