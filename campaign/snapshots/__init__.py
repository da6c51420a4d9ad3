"""The door between a log and its Books. Whatever makes a fold quicker stays behind it.

`plain.py` has the rule: a Book is the fold of a history. The rest of this package gives the same answers sooner. A
snapshot is the Book for a prefix of the history, so any Book is the latest snapshot that fits, and a fold of the rest.
"""

from collections.abc import Callable

from campaign.snapshots.plain import Books, Projection
from campaign.snapshots.projection import IncrementalProjection
from campaign.snapshots.resuming import Memory, SnapshotBooks
from campaign.snapshots.supposed import SupposedBooks
from events.entry import Head
from events.history import History
from events.log import Log
from projections.book import Book

__all__ = ["Books", "Projection", "Source", "books_of", "projection_of", "source_for"]

Source = Callable[[Head], Books]  # the Books of one log, as it stood at any of its facts


def source_for(log: Log) -> Source:
    """Return a source whose Books share what they have read, so that each pays only for what is new."""
    memory = Memory()
    return lambda last_fact: SnapshotBooks(log, last_fact, memory)


def books_of(real: Books, history: History, book: Book | None = None) -> Books:
    """Return the Books of a history that is not that of the `real` ones. `book` is its fold, if that is at hand."""
    return SupposedBooks(real, history, book)


def projection_of(books: Books) -> Projection:
    """Return a projection that begins with no new entries."""
    return IncrementalProjection(books) if isinstance(books, SnapshotBooks) else Projection(books)
