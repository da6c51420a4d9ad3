"""Where the league's calendar has been: its today at each entry, and the days that it has advanced through."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from events.entry import Entry, real_day
from events.facts import CalendarSet, Switched
from events.history import History


class Turn(NamedTuple):
    """A change of the league's today, by a setting, an advance, an undo or a redo."""

    entry: Entry
    was: date | None  # none for the real date
    today: date | None


class Passage(NamedTuple):
    """An advance or a season that is in force. It passed the days after `since`, up to and including `until`."""

    opened_by: int  # its first entry
    closed_by: Entry  # the one that sets the calendar
    since: date
    until: date


def days_after(since: date, until: date) -> Iterator[date]:
    """Return the days after one, up to and including another."""
    return (since + timedelta(days) for days in range(1, (until - since).days + 1))


class Calendar:
    """The calendar of one history."""

    def __init__(self, history: History) -> None:
        self._history = history

    @cached_property
    def turns(self) -> list[Turn]:
        """Every change of today as it happened, also those that have since been undone."""
        turns: list[Turn] = []
        settings: list[Entry] = []
        off: set[int] = set()
        for entry in self._history.entries.values():
            if isinstance(entry.fact, CalendarSet):
                settings.append(entry)
                settings.sort(key=lambda setting: setting.slot)
            elif isinstance(entry.fact, Switched):
                off = off.union(entry.fact.off).difference(entry.fact.on)
            else:
                continue
            standing = (each for each in reversed(settings) if off.isdisjoint((each.number, each.slot, each.parent)))
            today = next((each.fact.today for each in standing if isinstance(each.fact, CalendarSet)), None)
            if today != (was := turns[-1].today if turns else None):
                turns.append(Turn(entry, was, today))
        return turns

    def set_at(self, number: int) -> date | None:
        """Return the day that the calendar was set to when an entry was written, or None for the real date."""
        earlier = bisect_left(self.turns, number, key=lambda turn: turn.entry.number)
        return self.turns[earlier - 1].today if earlier else None

    def today_at(self, number: int) -> date:
        """Return the league's today when an entry was written."""
        return self.set_at(number) or real_day(self._history.entries[number].recorded)

    @cached_property
    def passages(self) -> list[Passage]:
        """The advances and seasons in force, in the order in which they were made.

        Up to release 1.2, one did not say where it began. It is known by its batch, which is dated that day.
        """
        entries, found = self._history.entries, []
        for entry in self._history.slots.values():
            if isinstance(fact := entry.fact, CalendarSet) and fact.today:
                batch = entries.get(entries[entry.slot].parent or 0)
                if since := fact.advanced_from or (batch.date if batch else None):
                    found.append(Passage(batch.number if batch else entry.slot, entry, since, fact.today))
        return sorted(found, key=lambda passage: passage.opened_by)

    @cached_property
    def passed(self) -> dict[date, Passage]:
        """Each day that the calendar has advanced through, with the first advance that did."""
        return {day: each for each in reversed(self.passages) for day in days_after(each.since, each.until)}
