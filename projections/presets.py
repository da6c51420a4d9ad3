"""Whole sets of the ring's house rules. `ringbook balance --preset NAME` shows how each plays."""

from projections.house_rules import HANDBOOK_NUMBERS
from projections.names import pick

# What differs from the handbook.
PRESETS: dict[str, dict[str, int]] = {
    "handbook": {},
    "distance": {
        "stamina": 10,
        "stamina-rest": 6,
        "health-rest": 14,
        "check-dc": 10,
        "count-dc": 7,
        "jab-accuracy": 2,
        "cross-accuracy": 1,
        "hook-accuracy": 1,
        "uppercut-accuracy": -1,
    },
}


def preset(name: str) -> tuple[str, dict[str, int]]:
    """A preset's own name, and its value for every key of the ring."""
    name = pick("preset", name, list(PRESETS))
    return name, HANDBOOK_NUMBERS | PRESETS[name]
