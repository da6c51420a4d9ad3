"""Injuries, suspensions and the like. A condition changes no score: it bars a boxer, or follows them into the ring."""

from collections.abc import Iterator
from datetime import date

from events.entry import Entry
from events.story import ConditionAdded
from events.values import Ability, Condition, spelled
from projections.book import Boxer, Spell
from projections.names import key
from projections.objections import AnyObjection
from projections.objections.careers import NoSuchCondition
from projections.objections.competition import IsOut


def in_force(boxer: Boxer, day: date) -> list[Spell]:
    return [spell for spell in boxer.spells if spell.covers(day)]


def add(entry: Entry, boxer: Boxer, fact: ConditionAdded) -> None:
    if same := _labelled(boxer, fact.condition.label, entry.date):
        same.ended = entry.date
    boxer.spells.append(Spell(fact.condition, entry.number, fact.out, entry.date, fact.until))


def end(entry: Entry, boxer: Boxer, label: str) -> Iterator[AnyObjection]:
    if spell := _labelled(boxer, label, entry.date):
        spell.ended = entry.date
    else:
        others = tuple(spell.condition.label for spell in in_force(boxer, entry.date))
        yield NoSuchCondition(boxer.id, boxer.name, label, entry.date, others)


def _labelled(boxer: Boxer, label: str, day: date) -> Spell | None:
    return next((spell for spell in in_force(boxer, day) if key(spell.condition.label) == key(label)), None)


def is_out(boxer: Boxer, day: date) -> IsOut | None:
    for spell in boxer.spells:
        if spell.out and spell.covers(day):
            return IsOut(boxer.id, boxer.name, spell.condition.label, day, spell.until)
    return None


def carried_in(boxer: Boxer, day: date) -> tuple[Condition, ...]:
    """Return the conditions that have an effect on a bout on that day."""
    return tuple(spell.condition for spell in in_force(boxer, day) if spell.condition.effects)


def in_words(condition: Condition, out: bool, until: date | None) -> str:
    """Return a condition in words, such as "cut eye (Speed -1, until 2024-03-01)"."""
    effects = condition.effects or {}
    parts = [f"{spelled(ability)} {amount:+}" for ability, amount in effects.items()]
    if len(effects) == len(Ability) and len(set(effects.values())) == 1:
        parts = [f"every roll {effects[Ability.POWER]:+}"]
    parts = [*(["out"] if out else []), *parts, *([f"until {until}"] if until else [])]
    return condition.label + (f" ({', '.join(parts)})" if parts else "")
