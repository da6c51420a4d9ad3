"""Changing the league's house rules."""

from campaign.draft import Draft
from events.facts import PresetAdopted, RuleSet
from projections import house_rules
from projections.house_rules import RING_RULES, RULES, preset
from projections.names import pick


def set_rule(draft: Draft, key: str, value: str) -> None:
    key = pick("house rule", key, list(RULES))
    draft.record(RuleSet(key, house_rules.checked(key, value)))


def adopt_preset(draft: Draft, name: str) -> None:
    """Set every key of the ring, and whatever else the preset has, in one entry."""
    name, values = preset(name)
    others = {key: value for key, value in values.items() if key not in RING_RULES and value != RULES[key].default}
    draft.record(PresetAdopted(name, house_rules.ring_differences(values), others or None))
