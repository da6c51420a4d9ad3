"""A boxer is booked once a night, and so is a belt. A vacant belt cannot be promised to two pairs at all."""

from collections.abc import Collection

from events.refusal import Refusal
from events.words import run, words
from projections import cards
from projections.book import Book, Booked, Card


def check_once_a_night(book: Book, number: int, entries: Collection[int] | None = None) -> None:
    """Refuse a clash with any other booking: of all that the card has to come, or only of those in some entries."""
    card = book.cards[number]
    for booked in card.bookings:
        if not booked.bout and (entries is None or booked.entry in entries):
            for elsewhere, other in cards.to_come(book):
                if other is not booked and (
                    cause := _clash(book, booked, other, elsewhere, elsewhere.night == card.night)
                ):
                    raise Refusal(cause, words(run("card scratch"), " takes a bout off its card."))


def _clash(book: Book, booked: Booked, other: Booked, card: Card, same_night: bool) -> str | None:
    shared = {booked.red, booked.blue} & {other.red, other.blue}
    if same_night and shared:
        return f"{book.boxer(min(shared)).name} is also on {card.name}, on the same night."
    for title in (book.titles[number] for number in booked.terms.titles if number in other.terms.titles):
        if same_night or not (title.holder or shared):
            red, blue = book.corners(other).values()
            return f"{red.name} v {blue.name} is already booked for {title.name}, on {card.name}."
    return None
