"""The everyday entries of a career: training, specialties and weigh-ins."""

from campaign.draft import Draft
from campaign.parsing.values import read_ability, read_specialty, typed_weight
from events.facts import SpecialtyChosen, Trained, WeighedIn


def train(draft: Draft, name: str, ability: str, *, bonus: bool = False) -> int:
    """Record a training session, and return its entry. With `bonus`, the GM awards a second XP."""
    boxer = draft.names.find_boxer(name)
    return draft.record(draft.replacement.patch(Trained(boxer.id, read_ability(ability), bonus))).number


def choose_specialty(draft: Draft, name: str, specialty: str) -> int:
    """Take a specialty that has been earned, such as "Left hook:power", and return its entry."""
    boxer = draft.names.find_boxer(name)
    return draft.record(SpecialtyChosen(boxer.id, read_specialty(specialty))).number


def weigh_in(draft: Draft, name: str, weight: str | float) -> int:
    """Record a weigh-in, and return its entry. The weight is in pounds, or text such as "66.7kg" or "10st 7"."""
    return draft.record(WeighedIn(draft.names.find_boxer(name).id, typed_weight(weight))).number
