"""A part of the history: what is recent, and whatever else is asked for. It spares a command the rest of the log."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date

from events.about import references
from events.entry import Entry
from events.history import History, switched_by
from events.log import Log


class Excerpt:
    """A part of the history, which grows on demand.

    It has every switch, and with each entry its parent, its other versions and, for a live bout, its result.

    So its History is right about whether any entry that it has is in force.
    """

    def __init__(self, log: Log, upto: int, since: date, after: int) -> None:
        """Begin with all that is dated `since` or later, and all that is numbered after `after`."""
        self._log, self._upto = log, upto
        self._entries = {entry.number: entry for entry in log.recent_facts(upto, since, after)}
        self._explained: set[int] = set()
        self._history: History | None = None
        self._follow([number for entry in self._entries.values() for number in _kin(entry)], _kin)

    def including(self, numbers: Iterable[int]) -> History:
        """Return its history with these entries too, all that they switch, and all that those mention, under its latest
        name.
        """
        if wanted := set(numbers) - self._explained:
            self._explained |= self._follow(wanted, _needs)
        if self._history is None:
            self._history = History(self._entries[number] for number in sorted(self._entries))
        return self._history

    def _follow(self, numbers: Iterable[int], leads: Callable[[Entry], Iterable[int]]) -> set[int]:
        seen: set[int] = set()
        while wanted := set(numbers) - seen:
            seen |= wanted
            for entry in self._log.numbered_facts(self._upto, wanted - self._entries.keys()):
                self._entries[entry.number], self._history = entry, None
            numbers = [lead for number in wanted if number in self._entries for lead in leads(self._entries[number])]
        return seen


def _kin(entry: Entry) -> Iterator[int]:
    if entry.is_replacement:
        yield entry.slot
    if entry.parent:
        yield entry.parent


def _needs(entry: Entry) -> Iterator[int]:
    yield from _kin(entry)
    yield from references(entry.fact)
    yield from switched_by(entry)
