"""Effect: something that is added to some of a boxer's rolls for a time, and is named in every such sum."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from campaign.games.ring.rulebook import Rulebook
from events.values import Ability, Condition, Lasting, Modifier, spelled
from projections.names import key


class Roll(StrEnum):
    """The kinds of roll. Each value is stored, as a die's `why`."""

    INITIATIVE = "initiative"
    PUNCH = "punch"
    DEFENSE = "defense"
    REPOSITION = "reposition"
    TECHNIQUE = "technique"
    CHECK = "check"
    COUNT = "count"


POSITION, CORNER = "position", "corner"  # stored reasons
_LABELLED = "effect:"  # before a label, so that no label can pass for another reason, such as "bonus"


class Effect(Struct, frozen=True, cache_hash=True):
    reason: str  # a boxer has one effect for each reason, so another takes its place
    amount: int
    rolls: frozenset[Roll]
    abilities: tuple[Ability, ...]  # empty for all
    lasting: Lasting

    def touches(self, roll: Roll, ability: Ability) -> bool:
        return roll in self.rolls and (not self.abilities or ability in self.abilities)


_OPPOSED = frozenset({Roll.PUNCH, Roll.DEFENSE, Roll.REPOSITION})


def position_won(amount: int) -> Effect:
    """Return the effect of having won position.

    Ruling: it is spent on the next opposed roll, survives the bell, and adds to a corner's call.
    """
    return Effect(POSITION, amount, _OPPOSED, (), Lasting.NEXT)


@lru_cache(maxsize=1 << 8)
def corners_call(rules: Rulebook, ability: Ability) -> Effect:
    """Return the effect of a corner's call.

    Ruling: it waits for the next roll of that ability in an exchange, which initiative and a count are not.
    """
    return Effect(CORNER, rules.corner, _OPPOSED | {Roll.CHECK}, (ability,), Lasting.NEXT)


def labelled(label: str, modifier: Modifier) -> Effect:
    """Return an effect of the GM's or of a technique's.

    Ruling: like a hurt area, it touches every roll of its abilities.
    """
    return Effect(reason_of(label), modifier.amount, frozenset(Roll), modifier.abilities, modifier.lasting)


def carried_in(condition: Condition) -> Iterator[Effect]:
    """Return a condition as effects, one for each different amount.

    They touch different abilities, and share its label.
    """
    by_amount: dict[int, list[Ability]] = {}
    for ability, amount in (condition.effects or {}).items():
        by_amount.setdefault(amount, []).append(ability)
    for amount, abilities in by_amount.items():
        touched = () if len(abilities) == len(Ability) else tuple(abilities)
        yield labelled(condition.label, Modifier(amount, touched, Lasting.BOUT))


def reason_of(label: str) -> str:
    return _LABELLED + label


def label_of(reason: str) -> str:
    return reason.removeprefix(_LABELLED)


def labels(effects: tuple[Effect, ...]) -> list[str]:
    return list(dict.fromkeys(label_of(effect.reason) for effect in effects if effect.reason.startswith(_LABELLED)))


def without_label(effects: tuple[Effect, ...], label: str) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if key(effect.reason) != key(_LABELLED + label))


def describe(modifier: Modifier) -> str:
    """Return an effect in words, such as "-1 to Speed and Ring IQ, for the bout"."""
    names = [spelled(ability) for ability in modifier.abilities] or ["every roll"]
    rolls = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    lasts = {Lasting.NEXT: "once", Lasting.ROUND: "until the bell", Lasting.BOUT: "for the bout"}[modifier.lasting]
    return f"{modifier.amount:+} to {rolls}, {lasts}"


def with_effect(effects: tuple[Effect, ...], new: Effect) -> tuple[Effect, ...]:
    """Return the effects with one more, in the order in which a sum shows them: position first, and
    then as they came.
    """
    others = tuple(effect for effect in effects if key(effect.reason) != key(new.reason))
    return (new, *others) if new.reason == POSITION else (*others, new)
