"""The gym as days go by: each regimen's sessions, and the world's own training, which keeps pace with the players'."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from statistics import fmean

from campaign.draft import Draft
from campaign.games.dice import Chance, face
from campaign.schedule.commitments import the_worlds_boxers
from campaign.world.veterans import ability_to_work_on
from events.gym import Trained
from projections import regimens
from projections.book import Book, Boxer
from projections.sessions import GymDay, Sessions
from projections.specialties import MOST_SPECIALTIES, SPECIALTY_BONUS

# Each of the world's boxers has one of each for good, by their id.
PACES = range(75, 111)  # per cent of the players'. The world also gains specialties, from more bouts than theirs
CEILINGS = range(118, 139)  # for the total of the seven scores, where all 20s are 140


class Gym:
    """Records the sessions of the days that a draft moves through. Without a `chance`, the world stands still."""

    def __init__(self, draft: Draft, chance: Chance | None = None, division: str | None = None) -> None:
        self._draft, self._chance, self._division = draft, chance, division
        self._day = draft.today
        book = draft.base.book
        self._is_used = may_be_used(draft) or (chance and sessions_a_week(book, draft.today))
        was_set_back = book.furthest and book.furthest > draft.today
        self._earlier = Sessions(draft.base.history, book.merged) if was_set_back else None

    def train_until(self, last: date) -> None:
        """Record the sessions up to and including a day. The first opens a batch, if the draft has none."""
        draft = self._draft
        while self._is_used and self._day < last:
            self._day += timedelta(1)
            for session in list(self._sessions(draft.book_at(draft.spot(self._day)))):
                if not draft.entries:
                    draft.open_batch(f"The calendar advances to {last}")
                draft.record(session, (), draft.spot(self._day))

    def has_trained(self, boxer: Boxer, day: date) -> bool:
        """Return whether the calendar trained a boxer on a day before it was set back."""
        return self._earlier is not None and GymDay(day, boxer.id) in self._earlier.recorded

    def _sessions(self, book: Book) -> Iterator[Trained]:
        """Yield the day's sessions. The regimens have had theirs if the calendar has passed the day before."""
        day = self._day
        for boxer in () if self._earlier and day in self._earlier.calendar.passed else book.boxers.values():
            if boxer.regimen and (ability := regimens.session_on(boxer, day)):
                yield Trained(boxer.id, ability, by_regimen=True)
        if not self._chance:
            return
        for boxer in self._in_the_gym(book):
            if not self.has_trained(boxer, day) and (ability := ability_to_work_on(boxer.scores, self._chance)):
                yield Trained(boxer.id, ability)

    def _in_the_gym(self, book: Book) -> list[Boxer]:
        """Return the world's boxers who train today. It goes by the date alone, so short steps add up to a long one."""
        if not (weekly := sessions_a_week(book, self._day)):
            return []
        is_matched, days = book.rule("world-training") == "match", self._day.toordinal()

        def is_due(boxer: Boxer) -> bool:
            in_700_days = round(weekly * (_own(boxer.id, PACES) if is_matched else 100))
            return (days + boxer.id) * in_700_days % 700 < in_700_days

        own = (each for each in the_worlds_boxers(book, self._day, self._division) if not each.regimen and is_due(each))
        return [boxer for boxer in own if _has_room(boxer) and regimens.can_train(boxer, self._day)]


def may_be_used(draft: Draft) -> bool:
    """Return whether anyone has a regimen, or could have on a day that the book already has entries for."""
    book = draft.base.book
    return any(boxer.regimen for boxer in book.boxers.values()) or bool(book.last and book.last[0] > draft.today)


def sessions_a_week(book: Book, day: date) -> float | None:
    """Return how often the world trains, or None if that is once a bout."""
    if (rule := book.rule("world-training")) != "match":
        return int(rule)
    played = (boxer for boxer in book.boxers.values() if boxer.regimens and book.player_of(boxer, day))
    paces = [boxer.regimen.per_week for boxer in played if boxer.regimen and not boxer.retired]
    return fmean(paces) if paces else None


def _has_room(boxer: Boxer) -> bool:
    """Return whether a boxer is below their ceiling, with the specialties that they have yet to earn."""
    to_come = SPECIALTY_BONUS * (MOST_SPECIALTIES - len(boxer.specialties))
    return sum(boxer.scores.values()) + to_come < _own(boxer.id, CEILINGS)


@cache
def _own(boxer: int, choices: range) -> int:
    return choices[face(boxer, f"gym.{choices.start}", len(choices)) - 1]
