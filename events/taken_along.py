"""The entries that a league's first calendar takes along: those that got the real date for want of one."""

from collections.abc import Callable, Mapping

from events.entry import Entry
from events.facts import CalendarSet


def with_new_dates(entries: Mapping[int, Entry], undone_by: Callable[[Entry], object]) -> dict[int, Entry]:
    """Return the entries that a calendar in force takes along, each dated on that calendar's day."""
    calendars = (entry for entry in entries.values() if type(entry.fact) is CalendarSet)
    in_force = {entry.slot: entry.fact for entry in calendars if not undone_by(entry)}
    return {
        number: entries[number]._replace(date=fact.today)
        for fact in in_force.values()
        if isinstance(fact, CalendarSet) and fact.today
        for number in fact.along
        if number in entries
    }
