"""Effect: something that is added to some of a boxer's rolls for a time, and is named in every such sum."""

from enum import StrEnum
from typing import NamedTuple

from campaign.games.ring.rulebook import Rulebook
from events.values import Ability


class Roll(StrEnum):
    """The kinds of roll. Each value is stored, as a die's `why`."""

    INITIATIVE = "initiative"
    PUNCH = "punch"
    DEFENSE = "defense"
    REPOSITION = "reposition"
    TECHNIQUE = "technique"
    CHECK = "check"
    COUNT = "count"


class Lasting(StrEnum):
    NEXT = "next"  # until the first roll that it touches
    ROUND = "round"  # until the next bell
    BOUT = "bout"


POSITION, CORNER = "position", "corner"  # stored reasons


class Effect(NamedTuple):
    reason: str  # a boxer has one effect for each reason, so another takes its place
    amount: int
    rolls: frozenset[Roll]
    abilities: tuple[Ability, ...]  # empty for all
    lasting: Lasting

    def touches(self, roll: Roll, ability: Ability) -> bool:
        return roll in self.rolls and (not self.abilities or ability in self.abilities)


_OPPOSED = frozenset({Roll.PUNCH, Roll.DEFENSE, Roll.REPOSITION})


def position_won(amount: int) -> Effect:
    """Ruling: it is spent on the next opposed roll, survives the bell, and adds to a corner's call."""
    return Effect(POSITION, amount, _OPPOSED, (), Lasting.NEXT)


def corners_call(rules: Rulebook, ability: Ability) -> Effect:
    """Ruling: it waits for the next roll of that ability in an exchange, which initiative and a count are not."""
    return Effect(CORNER, rules.corner, _OPPOSED | {Roll.CHECK}, (ability,), Lasting.NEXT)


def with_effect(effects: tuple[Effect, ...], new: Effect) -> tuple[Effect, ...]:
    """In the order in which a sum shows them: position first, and then as they came."""
    others = tuple(effect for effect in effects if effect.reason != new.reason)
    return (new, *others) if new.reason == POSITION else (*others, new)
