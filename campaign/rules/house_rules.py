"""Changing the league's house rules."""

from campaign.draft import Draft
from events.facts import PresetAdopted, RuleSet
from projections import house_rules
from projections.house_rules import preset
from projections.names import pick


def set_rule(draft: Draft, key: str, value: str) -> None:
    key = pick("house rule", key, list(house_rules.RULES))
    draft.record(RuleSet(key, house_rules.checked(key, value)))


def adopt_preset(draft: Draft, name: str) -> None:
    """Set every key of the ring, and no other, in one entry."""
    name, values = preset(name)
    draft.record(PresetAdopted(name, house_rules.ring_differences(values)))
