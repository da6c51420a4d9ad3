"""What the desk asks before a card is fought ahead of its night."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from projections.book import Book
from projections.protection import kept_for_the_table


class Early(NamedTuple):
    """A night that is still to come, and whether a world that moved on the way would fight the bout that is meant."""

    night: date
    days: int
    world_would_fight_it: bool


def too_early(book: Book, card: str, boxers: Sequence[str]) -> Early | None:
    """Return how far off a card is, if it is ahead. `boxers` are those of the one bout that is meant, if any."""
    if (night := book.find_card(card).night) <= book.today:
        return None
    is_safe = not boxers or any(kept_for_the_table(book, book.find_boxer(name), night) for name in boxers)
    return Early(night, (night - book.today).days, not is_safe)
