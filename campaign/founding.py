"""What belongs to the league as a whole: its name, its calendar and its house rules."""

from datetime import date

from campaign.draft import Draft
from campaign.typed import clean_name
from events.facts import CalendarSet, LeagueFounded, RuleSet
from projections import house_rules
from projections.names import pick


def found(draft: Draft, name: str) -> None:
    draft.record(LeagueFounded(clean_name(name, "league's name")))


def set_calendar(draft: Draft, today: date | None) -> None:
    """Give the league its own today, or with None go back to the real one."""
    draft.record(CalendarSet(today))


def set_rule(draft: Draft, key: str, value: str) -> None:
    key = pick("house rule", key, list(house_rules.RULES))
    draft.record(RuleSet(key, house_rules.checked(key, value)))
