"""The training sessions that the calendar records: those that are stored, and those that the regimens call for."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property
from heapq import merge
from operator import itemgetter
from typing import NamedTuple

from events.climb import RegimenCleared, RegimenSet
from events.entry import Entry, Position, position, position_of
from events.facts import CalendarSet, Retired, Switched, Unretired
from events.gym import Trained
from events.history import History
from events.story import ConditionAdded, ConditionEnded
from events.values import Ability
from projections import regimens
from projections.calendar import Calendar, Passage
from projections.fold import apply, empty_book

# The facts that say whether a boxer trains on a day, and what.
Cause = RegimenSet | RegimenCleared | ConditionAdded | ConditionEnded | Retired | Unretired


class GymDay(NamedTuple):
    """One day of one boxer's, on which the calendar records a session at most."""

    day: date
    boxer: int


class Sessions:
    """The calendar's sessions in one history. `merged` says whom each boxer who was merged away has become."""

    def __init__(self, history: History, merged: Mapping[int, int]) -> None:
        self.history, self.calendar, self._merged = history, Calendar(history), merged

    def as_known(self, number: int) -> "Sessions":
        """Return the sessions as they stood once an entry was written."""
        return Sessions(self.history.as_known(number), self._merged)

    @cached_property
    def causes(self) -> dict[int, list[Entry]]:
        """The regimens, conditions and retirements in force, by boxer."""
        found = defaultdict(list)
        for entry in self.history.slots.values():
            if isinstance(entry.fact, Cause):
                found[self._who(entry.fact.boxer)].append(entry)
        return found

    @cached_property
    def with_regimens(self) -> set[int]:
        """The boxers who have ever been given a regimen, even one that was undone."""
        facts = (entry.fact for entry in self.history.entries.values())
        return {self._who(fact.boxer) for fact in facts if type(fact) is RegimenSet}

    @cached_property
    def recorded(self) -> dict[GymDay, list[Entry]]:
        """Every session of an advance or a season that stands, as it was first written."""
        off, found = self.history.switched_off, defaultdict(list)
        batches = {entry.parent for entry in self.history.entries.values() if type(entry.fact) is CalendarSet} - {None}
        for entry in self.history.entries.values():
            if entry.is_replacement or entry.parent in off:
                continue
            if type(fact := entry.fact) is Trained and (fact.by_regimen or entry.parent in batches):
                found[GymDay(entry.date, self._who(fact.boxer))].append(entry)
        return found

    def of_regimens(self, boxers: Collection[int]) -> dict[GymDay, list[Entry]]:
        """Return the versions in force of some boxers' sessions that follow their regimens.

        That leaves out the world's own sessions, and any that the GM has amended or undone by hand.
        """
        found = defaultdict(list)
        for gym_day, originals in self.recorded.items():
            for original in originals if gym_day.boxer in boxers else ():
                version = self.history.slots.get(original.slot)
                if version and version.parent and self._was_by_regimen(original, gym_day):
                    found[gym_day].append(version)
        return dict(found)

    def called_for(self, boxers: Collection[int], days: Mapping[date, Passage]) -> dict[GymDay, Ability]:
        """Return what some boxers' regimens train on some days, by folding the history with those days lived again."""
        own = {gym_day: each for gym_day, each in self.of_regimens(boxers).items() if gym_day.day in days}
        left_out = {entry.number for each in own.values() for entry in each}
        history = [entry for entry in self.history.until(max(days, default=date.min)) if entry.number not in left_out]
        book, found = empty_book(history), dict[GymDay, Ability]()
        for entry in history:
            if not entry.fact.DATED:
                apply(book, entry)
        dated = ((position_of(entry), entry) for entry in history if entry.fact.DATED)
        visits = sorted(each for each in self._visits(boxers, days) if each[1] in own or each[1] not in self.recorded)
        steps: Iterable[tuple[Position, Entry | GymDay]] = merge(dated, visits, key=itemgetter(0))
        for _, step in steps:
            if isinstance(step, Entry):
                apply(book, step)
            elif (boxer := book.boxers.get(step.boxer)) and (ability := regimens.session_on(boxer, step.day)):
                found[step] = ability
                apply(book, Entry(0, step.day, "", None, None, None, 0, "0", None, Trained(boxer.id, ability)))
        return found

    def is_back_dated(self, entry: Entry) -> bool:
        """Return whether an entry was written for a day that was already over, and not in the course of its day."""
        return entry.date != self.calendar.today_at(entry.slot)

    def _visits(self, boxers: Collection[int], days: Mapping[date, Passage]) -> Iterator[tuple[Position, GymDay]]:
        """Yield when in each day a boxer goes to the gym: as the calendar reaches it, before anything else happens.

        But what the GM dates back to a day holds for the whole of it.
        """
        for boxer in boxers:
            dated_back: dict[date, Position] = {}
            for cause in sorted(self.causes.get(boxer, ()), key=position_of):
                if cause.date in days and cause.slot > days[cause.date].closed_by.slot and self.is_back_dated(cause):
                    dated_back[cause.date] = position_of(cause)
            for day, passage in days.items():
                yield dated_back.get(day) or position(day, str(passage.opened_by)), GymDay(day, boxer)

    def _was_by_regimen(self, session: Entry, gym_day: GymDay) -> bool:
        """Return whether a session was a regimen's, and not the world's.

        Up to release 1.2 a session did not say, but the world never trained a boxer who had a regimen at the time.
        """
        if isinstance(session.fact, Trained) and session.fact.by_regimen:
            return True
        then = History(entry for entry in self._regimens_and_switches if entry.number < session.number)
        orders = (entry.fact for entry in then.until(gym_day.day))
        own = [each for each in orders if isinstance(each, Cause) and self._who(each.boxer) == gym_day.boxer]
        return bool(own) and isinstance(own[-1], RegimenSet)

    @cached_property
    def _regimens_and_switches(self) -> list[Entry]:
        wanted = RegimenSet | RegimenCleared | Switched
        return [entry for entry in self.history.entries.values() if isinstance(entry.fact, wanted)]

    def _who(self, boxer: int) -> int:
        return self._merged.get(boxer, boxer)
