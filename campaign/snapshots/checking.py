"""The audit of the stored snapshots: each is made again from the log, and compared."""

from collections.abc import Iterator

from campaign.snapshots import storage
from campaign.snapshots.plain import Books
from campaign.snapshots.snapshot import BEGINNING, BOOK, Snapshot, Unusable, decoded, merged_in, stopped_at
from events.history import History
from events.ordering import damaged_slots
from events.refusal import Unreadable
from events.words import Worded, run
from projections.book import Book
from projections.fold import FOLD_VERSION, empty_book
from projections.overturns import overturned_in


def faults(books: Books, book: Book) -> Iterator[str]:
    """Yield what is wrong. One that is missing or of another version is not, nor one that is replaced meanwhile."""
    log, row = books.log, books.log.cached()
    is_current = row and (row.head, row.fold) == (books.last_fact.hash, FOLD_VERSION)
    if row and (row.fold != FOLD_VERSION or row.is_intact()) and log.find_hash(row.head) is None:
        yield f"The cache's head {row.head} is not in the chain: the log has been cut or rewritten."
    found = []
    if is_current and storage.newest(log, books.last_fact) != book:
        found.append("cached book")
    try:
        if (
            (older := storage.older(log))
            and older.bounds.known <= books.last_fact.number
            and not _is_true(older, books)
        ):
            found.append("checkpoint")
    except (Unusable, Unreadable):  # the log folds, so it is these bounds that leave out what an entry needs
        found.append("checkpoint")
    if log.last_fact(log.head().number) == books.last_fact:
        yield from (
            Worded(f"The {what} differs from a fold of the log. ", run("rebuild"), " mends it.") for what in found
        )


def _is_true(stored: Snapshot, books: Books) -> bool:
    bounds = stored.bounds
    then = books.history() if bounds.known == books.last_fact.number else History(books.log.facts(bounds.known))
    if damaged_slots(then.slots.values()):
        return True  # the log has been damaged since, which is reported where it is
    held = list(filter(bounds.holds, then.effective))
    if bounds.rest_of(then) is None:
        return False
    if (list(bounds.overturned), list(bounds.merged)) != (overturned_in(held), merged_in(held)):
        return False
    true = stopped_at(bounds, BEGINNING, empty_book(then.effective, workings=True), held)
    return _content(stored) == _content(true)


def _content(snapshot: Snapshot) -> object:
    """Return all that it holds, with the workings by boxer, since only each boxer's own are in a fixed order."""
    workings = sorted(snapshot.workings(), key=lambda working: working.boxer)
    return decoded(snapshot.read(BOOK), Book), snapshot.rated(), workings
