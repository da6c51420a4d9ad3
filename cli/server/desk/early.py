"""What the desk asks before a card is fought ahead of its night."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from projections.book import Book
from projections.protection import kept_for_the_table


class Early(NamedTuple):
    """A night that is still to come, and whether the advance to it should usually move the world."""

    night: date
    days: int
    with_the_world: bool


def too_early(book: Book, card: str, boxers: Sequence[str]) -> Early | None:
    """Return how far off a card is, if it is ahead. `boxers` are those of the one bout that is meant, if any.

    The world comes along in a league that has moved it before, unless it would fight that very bout.
    """
    if (night := book.find_card(card).night) <= book.today:
        return None
    is_safe = not boxers or any(kept_for_the_table(book, book.find_boxer(name), night) for name in boxers)
    has_a_world = any(each.world for each in book.cards.values())
    return Early(night, (night - book.today).days, is_safe and has_a_world)
