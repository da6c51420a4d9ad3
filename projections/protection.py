"""What the GM keeps out of the world's reach."""

from collections.abc import Iterator
from datetime import date

from projections.book import Book, Boxer, Title
from projections.objections import AnyObjection
from projections.objections.careers import ProtectionUnchanged


def protect(subject: Boxer | Title, protected: bool) -> Iterator[AnyObjection]:
    if subject.protected == protected:
        yield ProtectionUnchanged(subject.id, subject.name, protected)
    subject.protected = protected


def kept_for_the_table(book: Book, boxer: Boxer, day: date) -> str | None:
    """Return why ringbook does not play for a boxer on a day, unless it is told to."""
    if player := book.player_of(boxer, day):
        return f"{boxer.name} is played by {player}."
    return f"{boxer.name} is protected." if boxer.protected else None
