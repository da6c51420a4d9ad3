"""Players' requests, and their answers. A request changes no sheet: its approval comes with a write of its own."""

from collections.abc import Iterator

from events.entry import Entry
from events.facts import RequestAnswered
from projections.book import Book, Request
from projections.objections import AnyObjection
from projections.objections.story import NotWaiting


def answer(book: Book, entry: Entry, fact: RequestAnswered) -> Iterator[AnyObjection]:
    request = book.requests.get(fact.request)
    if request and request.approved is None:
        request.approved, request.because = fact.approved, entry.because
    else:
        yield NotWaiting(fact.request, f"Request {fact.request}")


def waiting(book: Book) -> dict[int, Request]:
    return {number: request for number, request in book.requests.items() if request.approved is None}
