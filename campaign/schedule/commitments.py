"""What the league has already promised, which the world and the matchmaker keep clear of."""

from collections import defaultdict
from datetime import date, timedelta

from events.words import run, words
from projections import cards, conditions, tournaments
from projections.book import Book, Boxer, Title
from projections.protection import kept_for_the_table

CLEAR_OF_A_BOOKING = timedelta(weeks=4)  # either way
NOBODY_FREE = words(
    "It leaves alone whoever has a player, or is protected, out or committed. ", run("boxer generate"), " adds boxers."
)


class Commitments:
    """What each boxer and belt has ahead. Worked out once for a command, since the world's own bouts add none."""

    def __init__(self, book: Book) -> None:
        self._nights: dict[int, list[date]] = defaultdict(list)
        for card in book.cards.values():
            for booked in card.bookings:
                self._nights[booked.red].append(card.night)
                self._nights[booked.blue].append(card.night)
        self._tied = {number for numbers in book.unfinished.values() for number in numbers}  # boxers and titles
        for tournament in book.tournaments.values():
            if still_in := tournaments.still_in(tournament):
                self._tied |= still_in | {tournament.rules.title or 0}
        self._opponents: dict[int, set[int]] = defaultdict(set)
        for _, booked in cards.to_come(book):
            self._tied.update(booked.terms.titles)
            self._opponents[booked.red].add(booked.blue)
            self._opponents[booked.blue].add(booked.red)

    def leave_free(self, book: Book, boxer: Boxer, day: date) -> bool:
        """Return whether a boxer can be matched on a day, even if they are then stopped. `book` is of that day."""
        if boxer.retired or boxer.id in self._tied or conditions.is_out(boxer, day) or not book.has_joined(boxer, day):
            return False
        ahead = max(CLEAR_OF_A_BOOKING, timedelta(conditions.days_of_rest(book) - 1))
        return not any(-CLEAR_OF_A_BOOKING <= night - day <= ahead for night in self._nights.get(boxer.id, ()))

    def count_on(self, boxer: Boxer) -> bool:
        """Return whether they have anything ahead, however far."""
        return boxer.id in self._tied or boxer.id in self._opponents

    def is_rematch(self, boxer: Boxer, other: Boxer) -> bool:
        """Return whether either fought the other last, or they are booked to meet."""
        were_last = other.id == boxer.last_opponent or boxer.id == other.last_opponent
        return were_last or other.id in self._opponents.get(boxer.id, ())

    def have_at_stake(self, title: Title) -> bool:
        """Return whether a belt is at stake in a booking, an unfinished bout or a tournament."""
        return title.id in self._tied

    def leave_on_offer(self, title: Title) -> bool:
        return not (title.protected or title.closed or self.have_at_stake(title))


def the_worlds_boxers(book: Book, day: date, division: str | None = None) -> list[Boxer]:
    """Return the boxers whom ringbook may play for unasked on a day, in the order of their registration."""
    fit = (boxer for boxer in book.boxers.values() if boxer.scores and division in (None, boxer.division))
    own = (boxer for boxer in fit if book.has_joined(boxer, day) and not kept_for_the_table(book, boxer, day))
    return sorted(own, key=lambda boxer: boxer.id)


def has_rested(book: Book, boxer: Boxer, day: date) -> bool:
    """Return whether one of the world's boxers has had the weeks of `world-rest` since their last bout."""
    weeks = int(book.rule("world-rest"))
    return not (weeks and boxer.last_fought) or day - boxer.last_fought >= timedelta(weeks=weeks)
