"""What no write may leave behind: a doubled name, a dangling reference, a boxer in both corners."""

from collections.abc import Iterator
from typing import NamedTuple

from events.history import History
from projections.book import Book


class Conflict(NamedTuple):
    entries: tuple[int, ...]  # switching off any one would settle it; the likeliest comes first
    cause: str
    hint: str = ""


def in_book(before: Book, after: Book) -> Iterator[Conflict]:
    for what, one, other in after.doubled():
        entries = sorted({one.named_by, other.named_by} - {0}, reverse=True)
        cause = f'There is already a {what} named "{one.name}".'
        yield Conflict(tuple(entries), cause, "Choose a name that differs by more than case, accents or spacing.")
    for number, objections in after.notes.items():
        if objections[0].code == "self" and objections != before.notes.get(number):
            cause = f"Entry {number} is a bout between the two: {objections[0].cause}"
            yield Conflict((number,), cause, "Undo that bout first.")


def in_history(history: History) -> Iterator[Conflict]:
    for entry in history.dangling():
        missing = next(slot for slot in entry.fact.references if slot not in history.slots)
        yield Conflict((entry.number,), f"It needs entry {missing}.")
