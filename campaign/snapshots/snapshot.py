"""A snapshot: the Book as it stood a month of the game ago, from which a fold can go on.

    what exists, by slot   ████████████████░░░      █ held by the snapshot
    what happened, by date ███████████████░░░░░░    ░ the rest, which is folded onto it

It stands for as long as no later entry changes what it holds. It also keeps the workings of all that it holds.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

import msgspec

from events.entry import Entry, switched_by
from events.facts import BoxersMerged, CalendarSet, TitleVacated, TournamentCreated
from events.history import History
from events.ordering import damaged_slots
from projections.book import Book, Rated, Working
from projections.fold import apply
from projections.overturns import overturned_in
from projections.resuming import is_addition

T = TypeVar("T")

DAYS_BACK = 31
DAYS_OVERDUE = 7  # by which it may lag, so that few writes have to move it
BOOK, RATED, WORKINGS = PARTS = "book", "rated", "workings"


class Unusable(Exception):
    """A part of the snapshot is missing, damaged, or of another snapshot."""


class Bounds(NamedTuple):
    """What a snapshot holds, of the entries that were in force once entry `known` was written."""

    known: int = 0
    day: date = date.min  # all that is dated before it
    slot: int = 0  # and all that is undated, up to this slot. Nothing that it holds can mention a later one
    overturned: tuple[int, ...] = ()  # the bouts whose overturns it holds
    merged: tuple[int, ...] = ()  # the boxers whose merging away it holds

    def holds(self, entry: Entry) -> bool:
        return entry.date < self.day if entry.fact.DATED else entry.slot <= self.slot

    def can_follow(self, entry: Entry) -> bool:
        """Return whether folding the entry after the snapshot is the same as folding it in its own turn."""
        return not self.holds(entry) and (entry.fact.DATED or _can_wait(entry, self.merged))

    def rest_of(self, history: History) -> list[Entry] | None:
        """Return what is left to fold, or None if the snapshot is stale."""
        if damaged_slots(history.slots.values()):
            return None
        if self._held(history) != self._held(history.as_known(self.known)):
            return None
        for entry in history.entries.values():
            if entry.number > self.known and any(_is_implied(history.entries.get(n)) for n in switched_by(entry)):
                return None
        if any(self.holds(history.entries[bout]) for bout, end in history.finished_by.items() if end > self.known):
            return None
        rest = [entry for entry in history.effective if not self.holds(entry)]
        return rest if all(entry.fact.DATED or _can_wait(entry, self.merged) for entry in rest) else None

    def _held(self, history: History) -> set[int]:
        return {entry.number for entry in history.slots.values() if self.holds(entry)}

    def is_overdue(self, book: Book) -> bool:
        return bool(book.last and (_month_back(book, book.last[0]) - self.day).days >= DAYS_OVERDUE)


def merged_in(entries: Iterable[Entry]) -> list[int]:
    return [entry.fact.boxer for entry in entries if isinstance(entry.fact, BoxersMerged)]


def _can_wait(entry: Entry, merged: Collection[int]) -> bool:
    """Return whether an undated entry can be folded after a snapshot that lacks it.

    A merge is folded after a tournament that names the boxer who goes.
    """
    fact = entry.fact
    return is_addition(fact) and not (isinstance(fact, TournamentCreated) and set(fact.entrants) & set(merged))


def _is_implied(entry: Entry | None) -> bool:
    """Return whether an entry is a vacancy that release 1.0 stored for an import.

    Undoing such a vacancy brings another fact into the history: see `events/release_1_0.py`.
    """
    return entry is not None and isinstance(entry.fact, TitleVacated) and entry.fact.implied


def _month_back(book: Book, last: date) -> date:
    """Return the day a month before today, or before the last dated entry if the league has been idle since."""
    return date.fromordinal(max(1, min(book.calendar or date.today(), last).toordinal() - DAYS_BACK))


class Snapshot:
    """The Book for a prefix of the history, with its workings.

    `read` gives a part's JSON, or raises Unusable. A list is kept as lines, so that it can be added to.
    """

    def __init__(self, bounds: Bounds, read: Callable[[str], bytes]) -> None:
        self.bounds, self.read = bounds, read

    def book_for(self, rest: Sequence[Entry], *, workings: bool = False) -> Book | None:
        """Return a Book to fold `rest` onto.

        None if that overturns a bout of which the snapshot has kept too little.
        """
        book = decoded(self.read(BOOK), Book)
        overturned = [*self.bounds.overturned, *overturned_in(rest)]
        if overturned and not set(overturned) <= book.reviews.keys() | {entry.bout for entry in rest}:
            return None
        book.reviews = {bout: book.reviews.get(bout) for bout in overturned}
        if workings:
            book.workings, book.rated = [], []
        return book

    def rated(self) -> list[Rated]:
        return self._lines(RATED, list[Rated])

    def workings(self) -> list[Working]:
        return self._lines(WORKINGS, list[Working])

    def _lines(self, part: str, kind: type[list[T]]) -> list[T]:
        return [each for line in self.read(part).splitlines() for each in decoded(line, kind)]


def decoded(json: bytes, kind: type[T]) -> T:
    """Return some stored JSON as a value of one type, or raise Unusable."""
    try:
        return msgspec.json.decode(json, type=kind)
    except (msgspec.MsgspecError, TypeError, UnicodeDecodeError, RecursionError) as error:
        raise Unusable from error


BEGINNING = Snapshot(Bounds(), lambda part: msgspec.json.encode(Book()) if part == BOOK else b"")


def advance(old: Snapshot, book: Book, rest: Sequence[Entry], known: int) -> tuple[Snapshot, Book]:
    """Fold `rest` onto a worked Book of `old`, and make a new snapshot on the way. The Book loses its workings."""
    bounds = _bounds_after(old.bounds, book, rest, known)
    held: list[Entry] = []
    later: list[Entry] = []
    for entry in rest:
        (held if bounds.holds(entry) else later).append(entry)
    new = stopped_at(bounds, old, book, held)
    for entry in later:
        apply(book, entry)
    return new, book


def stopped_at(bounds: Bounds, old: Snapshot, book: Book, held: Iterable[Entry]) -> Snapshot:
    """Return a snapshot that goes on from an older one. `held` is what `bounds` hold and `old` does not."""
    for entry in held:
        apply(book, entry)
    added = {RATED: book.rated, WORKINGS: book.workings}
    book.workings = book.rated = None
    parts = {part: old.read(part) + _line(lines) for part, lines in added.items()}
    return Snapshot(bounds, (parts | {BOOK: msgspec.json.encode(book)}).__getitem__)


def _line(added: Sequence[object] | None) -> bytes:
    return msgspec.json.encode(added) + b"\n" if added else b""


def _bounds_after(old: Bounds, book: Book, rest: Sequence[Entry], known: int) -> Bounds:
    """Return what the next snapshot should hold.

    It holds as little of what exists as it can, so that a boxer who was added lately can be undone as quickly.
    """
    undated, calendar = [entry for entry in rest if not entry.fact.DATED], Book(calendar=book.calendar)
    for entry in undated:
        if isinstance(entry.fact, CalendarSet):
            apply(calendar, entry)
    day = max(old.day, _month_back(calendar, rest[-1].date)) if len(undated) < len(rest) else old.day
    merged = (*old.merged, *merged_in(undated))
    held = [entry for entry in rest[len(undated) :] if entry.date < day]
    held += [entry for entry in undated if entry.is_replacement or not _can_wait(entry, merged)]
    slot = max([old.slot, *(entry.number for entry in held)])
    return Bounds(known, day, slot, (*old.overturned, *overturned_in(held)), merged)
