"""The conditions that are secret, taken back or yet to come. In a bout, the players see them without their names."""

from collections.abc import Callable, Iterable, Mapping

from attrs import evolve

from campaign.games.fight import AnyFight
from campaign.games.ring.effects import reason_of
from campaign.games.rulebooks import begin
from campaign.view import View
from events.detail import BoutOpened, Detail, DieRolled, EffectCleared, EffectRuled
from events.story import ConditionAdded
from events.values import BLUE, RED, Contender, Side
from projections.book import Boxer
from projections.names import key

Aliases = Mapping[Side, Mapping[str, str]]  # what a label is called instead, by its key


def nameless_conditions(view: View, knows: Callable[[Boxer], bool]) -> dict[int, dict[str, str]]:
    """Return what to call each label that a boxer has only had in entries outside this view, or has had in secret."""
    book, found = view.legible_book, dict[int, dict[str, str]]()
    for entry in view.whole.history.entries.values():
        if isinstance(entry.fact, ConditionAdded):
            number, label = book.merged.get(entry.fact.boxer, entry.fact.boxer), key(entry.fact.condition.label)
            boxer = book.boxers.get(number)
            same = [spell for spell in boxer.spells if key(spell.condition.label) == label] if boxer else []
            if not same:
                found.setdefault(number, {})[label] = f"condition {entry.number}"
            elif boxer and any(spell.secret and spell.condition.effects for spell in same) and not knows(boxer):
                own = found.setdefault(number, {})
                own.setdefault(label, f"unnamed {len(own) + 1}" if own else "unnamed")
    return found


def relabelled(fight: AnyFight, aliases: Aliases) -> AnyFight:
    """Return the same bout, with other names for some of the conditions that it was fought with."""
    opening = fight.opening
    assert isinstance(opening, BoutOpened)

    def carrying(own: Contender, names: Mapping[str, str]) -> Contender:
        renamed = (evolve(each, label=names.get(key(each.label), each.label)) for each in own.conditions)
        return evolve(own, conditions=tuple(renamed))

    opening = evolve(opening, red=carrying(opening.red, aliases[RED]), blue=carrying(opening.blue, aliases[BLUE]))
    return begin(opening, relabelled_events(fight.events, aliases))


def relabelled_events(events: Iterable[Detail], aliases: Aliases) -> list[Detail]:
    return [_relabelled(event, aliases) for event in events]


def _relabelled(event: Detail, aliases: Aliases) -> Detail:
    if isinstance(event, EffectRuled | EffectCleared):
        return evolve(event, label=aliases[event.on].get(key(event.label), event.label))
    if isinstance(event, DieRolled) and event.plus:
        reasons = {key(reason_of(label)): reason_of(alias) for label, alias in aliases[event.who].items()}
        return evolve(event, plus={reasons.get(key(reason), reason): amount for reason, amount in event.plus.items()})
    return event
