"""Players' requests, and their answers. A request changes no sheet: its approval comes with a write of its own."""

from collections.abc import Iterator

from attrs import evolve

from events.entry import Entry
from events.facts import BoxerEdited, RequestAnswered, Requested
from projections.book import Book, Request
from projections.names import key
from projections.objections import AnyObjection
from projections.objections.story import NotWaiting


def answer(book: Book, entry: Entry, fact: RequestAnswered) -> Iterator[AnyObjection]:
    request = book.requests.get(fact.request)
    if request and request.approved is None:
        request.approved, request.because = fact.approved, entry.because
    else:
        yield NotWaiting(fact.request, f"Request {fact.request}")


def with_rival_renamed(request: Requested, old: str, new: str) -> Requested:
    """Return a request whose story has a rival's new name, if it had the old one."""
    asked = request.new_boxer or request.edit
    if not (asked and asked.story and key(asked.story.get("rival", "")) == key(old)):
        return request
    if isinstance(asked, BoxerEdited):
        return evolve(request, edit=evolve(asked, story=asked.story | {"rival": new}))
    return evolve(request, new_boxer=evolve(asked, story=asked.story | {"rival": new}))


def waiting(book: Book) -> dict[int, Request]:
    return {number: request for number, request in book.requests.items() if request.approved is None}
