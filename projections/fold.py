"""The fold: start from an empty Book, and apply each entry of a history in turn. The result is the league's state."""

from collections.abc import Iterable

from events.entry import Entry
from events.refusal import Unreadable
from events.values import Dated
from events.words import run, words
from projections import routing
from projections.book import Book
from projections.overturns import overturned_in

# Raise it when the Book's shape, a rule of the fold or the vocabulary of events changes: snapshots are then ignored.
FOLD_VERSION = 18


def fold(entries: Iterable[Entry], *, workings: bool = False) -> Book:
    """Return the Book of an effective history. With `workings`, it also keeps how each number came about."""
    history = list(entries)
    book = empty_book(history, workings=workings)
    for entry in history:
        apply(book, entry)
    return book


def empty_book(history: Iterable[Entry], *, workings: bool = False) -> Book:
    """Return where a fold starts. It is told which bouts will be overturned, so that it need remember no others."""
    book = Book(reviews=dict.fromkeys(overturned_in(history)))
    if workings:
        book.workings, book.rated = [], []
    return book


def apply(book: Book, entry: Entry) -> None:
    """Change a Book by one entry, with the rule that `routing` has for its fact.

    A fact that does not fit is no error, since a correction to the past may have caused that. The Book notes it.
    """
    fact = entry.fact
    try:
        rule = routing.dated(book, entry, fact) if isinstance(fact, Dated) else routing.undated(book, entry, fact)
        objections = list(rule)
    except (KeyError, ValueError) as error:
        cause = f"Entry {entry.number} is damaged: it names something that the league does not have ({error})."
        raise Unreadable(cause, words(run("audit"), " shows more.")) from error
    if objections:
        book.notes[entry.number] = objections
