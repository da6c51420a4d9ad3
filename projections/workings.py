"""The working behind each number on a sheet, which a fold keeps on request for `explain` and the site's charts."""

from events.entry import Entry
from projections.book import Book, Boxer, Working


def show_working(book: Book, entry: Entry, boxer: Boxer, of: str, value: float, how: str) -> None:
    if book.workings is not None:
        book.workings.append(Working(entry.number, entry.date, boxer.id, of, value, how))
