"""What the days do to each boxer: their regimen's sessions, the world's own training, and their age rolls."""

from collections.abc import Iterator
from datetime import date, timedelta
from statistics import fmean

from campaign.careers.age import age_roll
from campaign.draft import Draft
from campaign.games.dice import Chance
from campaign.world.talent import build_of, growth_is_slow, talent_of
from events.climb import Aged
from events.gym import Trained
from projections import ageing, regimens
from projections.book import Book, Boxer
from projections.sessions import GymDay, Sessions
from projections.specialties import MOST_SPECIALTIES, SPECIALTY_BONUS

CAMP_WEEKS = 8  # under `slow-growth`, the world's sessions of so many weeks are one entry, which keeps the log short


class Gym:
    """Records what happens on the days that a draft moves through. The world trains only if it `moves`."""

    def __init__(self, draft: Draft, chance: Chance, division: str | None = None, *, moves: bool = True) -> None:
        self._draft, self._chance, self._division, self._moves = draft, chance, division, moves
        self._day = draft.today
        book = draft.base.book
        self._is_used = may_be_used(draft) or (moves and sessions_a_week(book, draft.today))
        was_set_back = book.furthest and book.furthest > draft.today
        self._earlier = Sessions(draft.base.history, book.merged) if was_set_back else None

    def train_until(self, last: date) -> None:
        """Record the days up to and including one. The first entry opens a batch, if the draft has none."""
        draft = self._draft
        while self._is_used and self._day < last:
            self._day += timedelta(1)
            book = draft.book_at(draft.spot(self._day))
            facts: list[Trained | Aged] = [*self._age_rolls(book), *self._of_regimens(book), *self._of_the_world(book)]
            for fact in facts:
                if not draft.entries:
                    draft.open_batch(f"The calendar advances to {last}")
                draft.record(fact, (), draft.spot(self._day))

    def has_trained(self, boxer: Boxer, day: date) -> bool:
        """Return whether the calendar trained a boxer on a day before it was set back."""
        return self._earlier is not None and GymDay(day, boxer.id) in self._earlier.recorded

    def _of_regimens(self, book: Book) -> Iterator[Trained]:
        """Yield the regimens' sessions, unless the calendar has passed the day before."""
        day = self._day
        for boxer in () if self._earlier and day in self._earlier.calendar.passed else book.boxers.values():
            if boxer.regimens and (ability := regimens.session_on(boxer, day)):
                yield Trained(boxer.id, ability, by_regimen=True)

    def _of_the_world(self, book: Book) -> Iterator[Trained]:
        """Yield the sessions of the boxers who have neither a player nor a regimen."""
        if not (self._moves and (weekly := sessions_a_week(book, self._day))):
            return
        for boxer, times in _in_the_gym(book, self._day, weekly):
            if trains_with_the_world(book, boxer, self._day, self._division) and not self.has_trained(boxer, self._day):
                build = build_of(book, talent_of(book, boxer), boxer.story)
                if _has_room(book, boxer) and (ability := build.to_train(boxer.scores, self._chance)):
                    yield Trained(boxer.id, ability, times=times)

    def _age_rolls(self, book: Book) -> Iterator[Aged]:
        for boxer in book.boxers.values() if ageing.first_age(book) else ():
            if not boxer.retired and ageing.is_due(book, boxer, self._day):
                yield age_roll(book, boxer, self._day, self._chance.below(ageing.DIE) + 1)


def _in_the_gym(book: Book, day: date, weekly: float) -> Iterator[tuple[Boxer, int]]:
    """Yield whose turn it is to train, and for how many sessions.

    It goes by the date alone, so short steps add up to a long one.
    """
    is_matched, is_slow, days = book.rule("world-training") == "match", growth_is_slow(book), day.toordinal()
    for boxer in book.boxers.values():
        if boxer.retired or (is_slow and (days + boxer.id) % (7 * CAMP_WEEKS)):
            continue
        in_700_days = round(weekly * (talent_of(book, boxer).pace if is_matched else 100))
        if is_slow:
            yield boxer, round(in_700_days * CAMP_WEEKS / 100)
        elif (days + boxer.id) * in_700_days % 700 < in_700_days:
            yield boxer, 1


def trains_with_the_world(book: Book, boxer: Boxer, day: date, division: str | None) -> bool:
    """Return whether ringbook chooses a boxer's training on a day. It does for a protected boxer too."""
    is_left_to_it = boxer.scores and not (boxer.regimen or book.player_of(boxer, day))
    is_here = division in (None, boxer.division) and book.has_joined(boxer, day)
    return bool(is_left_to_it and is_here and regimens.can_train(boxer, day))


def may_be_used(draft: Draft) -> bool:
    """Return whether anyone ages or has a regimen, or could on a day that the book already has entries for."""
    book = draft.base.book
    if ageing.first_age(book) or any(boxer.regimen for boxer in book.boxers.values()):
        return True
    return bool(book.last and book.last[0] > draft.today)


def sessions_a_week(book: Book, day: date) -> float | None:
    """Return how often the world trains, or None if that is once a bout. Under `slow-growth` that would be nothing."""
    if (rule := book.rule("world-training")) != "match":
        return int(rule)
    played = (boxer for boxer in book.boxers.values() if boxer.regimens and book.player_of(boxer, day))
    if paces := [boxer.regimen.per_week for boxer in played if boxer.regimen and not boxer.retired]:
        return fmean(paces)
    return 1 if growth_is_slow(book) else None


def _has_room(book: Book, boxer: Boxer) -> bool:
    """Return whether a boxer can still improve: they are below their ceiling, with the specialties yet to come."""
    to_come = SPECIALTY_BONUS * (MOST_SPECIALTIES - len(boxer.specialties))
    has_given_up = boxer.fading_since and not boxer.protected
    return not has_given_up and sum(boxer.scores.values()) + to_come < talent_of(book, boxer).total
