"""Whom one boxer could be matched with on one night, and for which belts."""

from datetime import date

from campaign.schedule.commitments import Commitments, has_rested
from campaign.schedule.defenses import challenger
from campaign.schedule.next_night import booked_on
from campaign.view import View
from projections import conditions, contention, eligibility, shots
from projections.book import Book, Boxer, Title
from projections.names import key
from projections.rankings import prestige, table_of

LAST_RESORT = 100  # the reluctance of a champion who has a belt to defend, to take any other bout


class Opponents:
    """A boxer's possible opponents. `book` is the league on the night, and the view has all that is planned."""

    def __init__(self, view: View, book: Book, boxer: Boxer, night: date) -> None:
        self._view, self._book, self._boxer, self._night = view, book, boxer, night
        self._commitments = Commitments(view.book)
        busy = booked_on(view.book, night) | {boxer.id}
        self.free = [each for each in book.boxers.values() if each.id not in busy and self._can_be_offered(each)]
        belts = sorted(filter(self._is_on_offer, book.titles.values()), key=lambda title: -prestige(book, title))
        self._lines = {title.id: contention.in_line(book, title, night) for title in belts}

    def _can_be_offered(self, other: Boxer) -> bool:
        book, night = self._book, self._night
        if other.retired or not other.scores or table_of(book, other) != table_of(book, self._boxer):
            return False
        is_protected = other.protected or self._view.book.boxers[other.id].protected
        return book.has_joined(other, night) and not (is_protected or conditions.is_out(other, night))

    def _is_on_offer(self, title: Title) -> bool:
        book = self._book
        if title.protected or table_of(book, title) != table_of(book, self._boxer):
            return False
        return book.has_joined(title, self._night) and self._commitments.leave_on_offer(
            self._view.book.titles[title.id]
        )

    def stakes(self, other: Boxer) -> list[Title]:
        """Return the belts that could be booked. A shot is judged today, and all else on the night."""
        book, boxer, view = self._book, self._boxer, self._view
        return [
            title
            for title in contention.at_stake(book, self._lines, boxer, other)
            if not eligibility.unfit_for_title(book, title, boxer, other)
            and shots.are_earned(view.book_of_today, title.id, (boxer.id, other.id), view.today)
        ]

    def for_a_belt(self) -> Boxer | None:
        """Return the opponent for the greatest belt that the boxer could fight for, or defend."""
        free = {each.id for each in self.free}
        for number, line in self._lines.items():
            title = self._book.titles[number]
            if title.holder in (None, self._boxer.id):
                choices = sorted(line, key=lambda each: not self._is_clear(each))
            else:
                choices = [self._book.boxer(title.holder)] if self._will_defend(title, line) else []
            if found := next((each for each in choices if each.id in free and title in self.stakes(each)), None):
                return found
        return None

    def _will_defend(self, title: Title, line: list[Boxer]) -> bool:
        """Return whether a champion would meet the boxer: they must if a defense is due against that very boxer."""
        book, night = self._book, self._night
        holder, deadline = book.boxer(title.holder or 0), contention.deadline(book, title)
        if not deadline or (deadline.is_due(night) and challenger(book, line, self._commitments, night) is self._boxer):
            return True
        is_credible = not contention.has_a_losing_record(book, self._boxer)
        return is_credible and has_rested(book, holder, night) and not self._commitments.is_rematch(self._boxer, holder)

    def rival(self) -> Boxer | None:
        name = key(self._boxer.story.get("rival", ""))
        return next((each for each in self.free if key(each.name) == name), None)

    def reluctance(self, other: Boxer) -> int:
        """Return how much there is against an opponent: other plans, a belt to defend, or having just met the boxer."""
        book = self._book
        if any(contention.deadline(book, title) for title in book.belts(other)):
            return LAST_RESORT
        is_busy = not self._is_clear(other) or book.player_of(other, self._night)
        met_lately = not set(self._boxer.recent).isdisjoint(other.recent)
        return 4 * bool(is_busy) + 2 * self._commitments.is_rematch(self._boxer, other) + met_lately

    def _is_clear(self, other: Boxer) -> bool:
        return self._commitments.leave_free(self._book, other, self._night)
