"""What a GM is told of entries that are dated after the league's today."""

from collections.abc import Callable, Iterator
from datetime import date

from events.history import History
from events.words import Worded, run
from projections.agenda import due_on, last_day
from projections.book import Book
from projections.change import Change
from projections.summary import summary

MOST_NAMED = 3


def dated_ahead(book: Book, day: date, *, on_a_card: bool) -> str:
    """Return the warning about an entry that is written for a later day."""
    told = f"{day} is after the league's today, {book.today}."
    if not book.calendar:
        return told
    if on_a_card:
        advance = run("calendar advance", "next")
        return Worded(f"{told} The players will see this on its night, which ", advance, " moves toward.")
    return f"{told} The players will not see this until then."


def left_ahead(before: Book, after: Book, history: Callable[[], History]) -> Iterator[Change]:
    """Yield the entries that a calendar which goes back has left in the future, bouts first."""
    if after.today >= min(before.today, last_day(after)):
        return
    whole = history()
    left = [entry for entry in whole.effective if after.today < due_on(after, entry) <= before.today]
    left.sort(key=lambda entry: not entry.bout)
    for entry in left[:MOST_NAMED]:
        told = f"is left in the future, on {entry.date}: {summary(entry, whole.names)}"
        yield Change("ahead", f"Entry {entry.number}", told)
    if more := left[MOST_NAMED:]:
        yield Change("ahead", "Calendar", f"{len(more):,} more left in the future, where the players do not see them")
