"""A league's first entry."""

from campaign.draft import Draft
from campaign.reading.values import clean_name
from events.facts import LeagueFounded


def found(draft: Draft, name: str) -> None:
    draft.record(LeagueFounded(clean_name(name, "league's name")))
