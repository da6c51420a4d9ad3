"""Scores and their modifiers. Handbook, "Boxing abilities and modifiers"."""

from events.values import Ability

CORE = tuple(ability for ability in Ability if ability is not Ability.RECOVERY)
LOWEST = 3  # where the handbook's table of modifiers begins
CAP = 20  # no score passes it, specialties included


def modifier(score: int) -> int:
    return (score - 10) // 2


def max_stamina(conditioning: int, base: int) -> int:
    """Return a boxer's full Stamina.

    Handbook, "Sequences and stamina": a base of 6 plus the Conditioning modifier, and at least 1.
    """
    return max(1, base + modifier(conditioning))
