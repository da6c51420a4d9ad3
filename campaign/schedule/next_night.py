"""The night on which a boxer could next fight, and the command that books them for it."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from projections import conditions
from projections.book import Book, Boxer
from projections.names import key

USUAL_NOTICE = timedelta(weeks=4)
MOST_WAITS = 130  # of that length, which is ten years


class Night(NamedTuple):
    """A day, and the card that is on it or would be made for it."""

    day: date
    card: str
    is_new: bool

    def words_to_book(self, red: str, blue: str, titles: Sequence[str], purse: int | None) -> list[str]:
        """Return the command that books a bout on this night. The purse is red's."""
        names = [self.card, red, blue]
        options = [word for title in titles for word in ("--title", title)]
        options += ["--on", str(self.day)] if self.is_new else []
        options += ["--purse", f"{red}:{purse}"] if purse else []
        looks_like_an_option = any(name.startswith("-") for name in names)
        return ["card", "book", *([*options, "--", *names] if looks_like_an_option else [*names, *options])]


def next_night(book: Book, boxer: Boxer, today: date, day: date | None = None) -> Night:
    """Return the day that was asked for, or else the boxer's next free card, or else a day in four weeks.

    If they are out or booked then, it is four weeks later again, and so on.
    """

    def is_free(night: date) -> bool:
        return boxer.id not in booked_on(book, night) and not conditions.is_out(boxer, night)

    planned = (each for each in book.cards.values() if not (each.world or each.cancelled) and each.night >= today)
    for card in sorted(planned, key=lambda card: card.night):
        is_over = card.bouts and all(booked.bout for booked in card.bookings)
        if card.night == day or (not day and not is_over and is_free(card.night)):
            return Night(card.night, card.name, False)
    waits = range(1, min(MOST_WAITS, (date.max - today) // USUAL_NOTICE) + 1)
    usual = [today + USUAL_NOTICE * number for number in waits] or [today]
    day = day or next(filter(is_free, usual), usual[0])
    return Night(day, _new_card(book, day), True)


def booked_on(book: Book, night: date) -> set[int]:
    bookings = (booked for card in book.cards.values() if card.night == night for booked in card.bookings)
    return {boxer for booked in bookings for boxer in (booked.red, booked.blue)}


def _new_card(book: Book, night: date) -> str:
    taken = {key(card.name) for card in book.cards.values()}
    names = (f"Fight Card {night}" + f" ({number})" * (number > 1) for number in count(1))
    return next(name for name in names if key(name) not in taken)
