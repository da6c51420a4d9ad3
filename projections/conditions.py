"""Injuries, suspensions and the like. A condition changes no score: it bars a boxer, or follows them into the ring."""

from collections.abc import Iterator
from datetime import date

from events.entry import Entry
from events.story import ConditionAdded, ConditionEnded
from events.values import Ability, Condition, spelled
from projections.book import Book, Boxer, ConditionPeriod
from projections.names import key
from projections.objections import AnyObjection
from projections.objections.careers import NoSuchCondition
from projections.objections.competition import IsOut

REST = Condition("rest")


def in_force(boxer: Boxer, day: date) -> list[ConditionPeriod]:
    return [spell for spell in (*boxer.spells, boxer.rest) if spell and spell.covers(day)]


def add(entry: Entry, boxer: Boxer, fact: ConditionAdded) -> None:
    if same := _labelled(boxer, fact.condition.label, entry.date):
        same.ended = entry.date
    boxer.spells.append(
        ConditionPeriod(fact.condition, entry.number, fact.out, entry.date, fact.until, secret=fact.secret)
    )


def days_of_rest(book: Book) -> int:
    return int(book.rule("stoppage-rest"))


def rest_after_stoppage(book: Book, entry: Entry, loser: Boxer, tournament: int | None) -> None:
    """Put the loser of a stoppage out for the league's days of rest, which bar no bout of the same tournament."""
    if days := days_of_rest(book):
        until = date.fromordinal(min(entry.date.toordinal() + days - 1, date.max.toordinal()))
        loser.rest = ConditionPeriod(REST, entry.number, True, entry.date, until, tournament=tournament)


def end(entry: Entry, boxer: Boxer, label: str) -> Iterator[AnyObjection]:
    if spell := _labelled(boxer, label, entry.date):
        spell.ended, spell.ended_by = entry.date, entry.number
    else:
        others = tuple(spell.condition.label for spell in in_force(boxer, entry.date))
        yield NoSuchCondition(boxer.id, boxer.name, label, entry.date, others)


def _labelled(boxer: Boxer, label: str, day: date) -> ConditionPeriod | None:
    return next((spell for spell in in_force(boxer, day) if key(spell.condition.label) == key(label)), None)


def is_out(boxer: Boxer, day: date, tournament: int | None = None) -> IsOut | None:
    """Return why a boxer cannot fight on a day, with a reason that everyone knows before a secret one."""
    if not (boxer.spells or boxer.rest):
        return None
    for spell in sorted(in_force(boxer, day), key=lambda spell: spell.secret):
        if spell.out and not (tournament and spell.tournament == tournament):
            return IsOut(boxer.id, boxer.name, spell.condition.label, day, spell.until, spell.secret)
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


def continues_a_secret(boxer: Boxer, label: str, since: date, until: date | None) -> ConditionPeriod | None:
    """Return a secret condition of the same label that a new one would overlap or adjoin, and so give away."""
    for spell in boxer.spells:
        last = min(spell.until or date.max, spell.ended or date.max)
        is_near = (since - last).days <= 1 and (spell.since - (until or date.max)).days <= 1
        if spell.secret and is_near and key(spell.condition.label) == key(label):
            return spell
    return None


def is_secret(boxer: Boxer, entry: Entry) -> bool:
    """Return whether an entry begins or ends a secret condition. An end that ends nothing public counts as one."""
    if isinstance(entry.fact, ConditionEnded):
        public = any(spell.ended_by == entry.number and not spell.secret for spell in boxer.spells)
        hidden = any(spell.ended_by == entry.number and spell.secret for spell in boxer.spells)
        return hidden or not (public or key(entry.fact.label) == key(REST.label))
    return isinstance(entry.fact, ConditionAdded) and entry.fact.secret
