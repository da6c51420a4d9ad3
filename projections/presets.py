"""Whole sets of the ring's house rules. `ringbook balance --preset NAME` shows how each plays."""

from projections.house_rules import HANDBOOK_NUMBERS
from projections.names import pick

# What differs from the handbook.
PRESETS: dict[str, dict[str, int]] = {
    "handbook": {},
    "distance": {
        # A fresh boxer outlasts round 1, and the rest gives back about what a round takes.
        "stamina": 12,
        "stamina-rest": 6,
        "health-rest": 20,
        # The lighter the punch, the more often it lands, and even a slugger has a use for the jab.
        "jab-stamina": 2,
        "jab-accuracy": 4,
        "cross-accuracy": 1,
        "uppercut-accuracy": -2,
    },
}


def preset(name: str) -> tuple[str, dict[str, int]]:
    """Return a preset's own name, and its value for every key of the ring."""
    name = pick("preset", name, list(PRESETS))
    return name, HANDBOOK_NUMBERS | PRESETS[name]
