"""The league's own today."""

from datetime import date

from campaign.draft import Draft
from events.facts import CalendarSet


def set_calendar(draft: Draft, today: date | None) -> None:
    """Give the league its own today, or with None go back to the real one."""
    draft.record(CalendarSet(today))
