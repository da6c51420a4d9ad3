"""Players' requests, and their answers. A request changes no sheet: its approval comes with a write of its own."""

from collections.abc import Iterator

from attrs import evolve

from events.entry import Entry
from events.facts import BoxerEdited, RequestAnswered, RequestConsented, Requested, RequestUpdate, RequestWithdrawn
from projections.book import Book, Boxer, Request
from projections.names import key
from projections.objections import AnyObjection
from projections.objections.story import NotWaiting


def ask(book: Book, entry: Entry, fact: Requested) -> None:
    book.requests[entry.number] = Request(fact, entry.date, entry.number, entry.date)
    for number in fact.withdraws:
        if (earlier := book.requests.get(number)) and earlier.state == "waits":
            earlier.state, earlier.moved_by, earlier.moved_on = "replaced", entry.number, entry.date


def update(book: Book, entry: Entry, fact: RequestUpdate) -> Iterator[AnyObjection]:
    """Apply an answer, a withdrawal or an opponent's consent to a request that waits."""
    request = book.requests.get(fact.request)
    # A redo can bring back a newer version of a request that the GM has answered since. That answer stands.
    if not request or request.state not in ("waits", isinstance(fact, RequestAnswered) and "replaced"):
        yield NotWaiting(fact.request, f"Request {fact.request}")
        return
    request.moved_by, request.moved_on = entry.number, entry.date
    match fact:
        case RequestAnswered():
            request.state = "approved" if fact.approved else "declined"
            request.because, request.answer = entry.because, fact
        case RequestWithdrawn():
            request.state = "withdrawn"
        case RequestConsented(accepted=True):
            request.accepted_by = fact.player
        case RequestConsented():
            request.state = "refused"


def with_rival_renamed(request: Requested, old: str, new: str) -> Requested:
    """Return a request whose story has a rival's new name, if it had the old one."""
    asked = request.new_boxer or request.edit
    if not (asked and asked.story and key(asked.story.get("rival", "")) == key(old)):
        return request
    if isinstance(asked, BoxerEdited):
        return evolve(request, edit=evolve(asked, story=asked.story | {"rival": new}))
    return evolve(request, new_boxer=evolve(asked, story=asked.story | {"rival": new}))


def waiting(book: Book) -> dict[int, Request]:
    return {number: request for number, request in book.requests.items() if request.state == "waits"}


def call_out(book: Book, request: Requested) -> tuple[Boxer, Boxer] | None:
    """Return the asker's boxer and the opponent, if a request is for a bout against another player's boxer."""
    if not (booking := request.booking):
        return None
    pair = [book.boxers.get(book.merged.get(number, number)) for number in (booking.red, booking.blue)]
    played = {key(player): boxer for boxer in pair if boxer and (player := book.player_of(boxer))}
    own = played.pop(key(request.player), None)
    return (own, next(iter(played.values()))) if own and played else None


def called_out(book: Book, request: Requested) -> str | None:
    """Return the player whose consent a request needs, if it needs anyone's."""
    pair = call_out(book, request)
    return book.player_of(pair[1]) if pair else None


def waits_for(book: Book, request: Request) -> str | None:
    """Return the player who has yet to accept a request that waits."""
    player = called_out(book, request.fact) if request.state == "waits" else None
    return player if player and key(player) != key(request.accepted_by or "") else None
