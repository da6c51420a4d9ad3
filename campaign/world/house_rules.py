"""Changing the league's house rules."""

from campaign.draft import Draft
from events.facts import RuleSet
from projections import house_rules
from projections.names import pick


def set_rule(draft: Draft, key: str, value: str) -> None:
    key = pick("house rule", key, list(house_rules.RULES))
    draft.record(RuleSet(key, house_rules.checked(key, value)))
