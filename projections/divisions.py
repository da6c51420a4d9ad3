"""The eighteen divisions. Handbook, "Weight classes and competition"."""

import re
from math import inf

from events.values import Weight
from projections.book import Boxer
from projections.names import unknown, word

# Upper limits, inclusive: pounds, kilograms.
LIMITS: dict[str, tuple[float, float]] = {
    "Minimumweight": (105, 47.6),
    "Light Flyweight": (108, 49.0),
    "Flyweight": (112, 50.8),
    "Super Flyweight": (115, 52.2),
    "Bantamweight": (118, 53.5),
    "Super Bantamweight": (122, 55.3),
    "Featherweight": (126, 57.2),
    "Super Featherweight": (130, 59.0),
    "Lightweight": (135, 61.2),
    "Super Lightweight": (140, 63.5),
    "Welterweight": (147, 66.7),
    "Super Welterweight": (154, 69.9),
    "Middleweight": (160, 72.6),
    "Super Middleweight": (168, 76.2),
    "Light Heavyweight": (175, 79.4),
    "Cruiserweight": (200, 90.7),
    "Bridgerweight": (224, 101.6),
    "Heavyweight": (inf, inf),
}

ALIASES = {
    "Strawweight": "Minimumweight",
    "Mini Flyweight": "Minimumweight",
    "Junior Flyweight": "Light Flyweight",
    "Junior Bantamweight": "Super Flyweight",
    "Junior Featherweight": "Super Bantamweight",
    "Junior Lightweight": "Super Featherweight",
    "Junior Welterweight": "Super Lightweight",
    "Light Welterweight": "Super Lightweight",
    "Junior Middleweight": "Super Welterweight",
    "Light Middleweight": "Super Welterweight",
    "Junior Heavyweight": "Cruiserweight",
    "Super Cruiserweight": "Bridgerweight",
}

# Weight decides a division, and gender never does.
WHOSE = re.compile(r"^\s*(?:(?:wo)?men['’]?s?|(?:fe)?male|ladies['’]?)\s+|\s*\((?:(?:wo)?men|[wfm])\)$", re.IGNORECASE)


def _short(name: str) -> str:
    return word(name).removesuffix("weight").replace("junior", "jr")


_BY_WORD = {_short(name): name for name in LIMITS} | {_short(alias): name for alias, name in ALIASES.items()}


def division_of(weight: Weight) -> str:
    """Return the division of a weight.

    Ruling: a limit belongs to its division, and kilograms are read from their own column.
    """
    column = 1 if weight.unit == "kg" else 0
    return next(name for name, limits in LIMITS.items() if weight.amount <= limits[column])


def excess(weight: Weight, division: str) -> Weight | None:
    """Return by how much a weight is over a division's limit, if it is."""
    over = round(weight.amount - LIMITS[division][weight.unit == "kg"], 3)
    return Weight(over, weight.unit) if over > 0 else None


def weigh(boxer: Boxer, weight: Weight) -> None:
    """Apply a weigh-in, which sets the division."""
    boxer.weight, boxer.division = weight, division_of(weight)


def division_named(text: str) -> str:
    """Return a division from its name or alias, with or without "weight"."""
    if found := _BY_WORD.get(_short(WHOSE.sub("", text))):
        return found
    raise unknown("division", text, LIMITS, f"The divisions are {', '.join(LIMITS)}.")


def division_within(text: str) -> str | None:
    """Return the division that a text names in full, as "Harbour Super Lightweight" does."""
    words = [word(part) for part in re.split(r"[\s()-]+", text)]
    runs = ("".join(words[at : at + length]) for length in (2, 1) for at in range(len(words)))
    return next((_BY_WORD[_short(run)] for run in runs if run.endswith("weight") and _short(run) in _BY_WORD), None)


def steps_between(one: str, other: str) -> int:
    return abs(list(LIMITS).index(one) - list(LIMITS).index(other))
