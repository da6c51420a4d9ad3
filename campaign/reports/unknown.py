"""The story that players do not know: what is dated after today, and conditions that are secret or taken back."""

from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile

from attrs import evolve

from campaign.games.fight import AnyFight
from campaign.games.ring.effects import reason_of
from campaign.games.rulebooks import begin
from campaign.plumbing.lazy import lazy
from campaign.view import View
from events.detail import BoutOpened, Detail, DieRolled, EffectCleared, EffectRuled
from events.entry import Entry
from events.story import ConditionAdded, ConditionEnded, JournalWritten, Tallied
from events.values import BLUE, RED, Contender, Side
from projections.book import Book, Boxer
from projections.fold import fold
from projections.names import key

StoryFact = JournalWritten | Tallied | ConditionAdded | ConditionEnded
Aliases = Mapping[Side, Mapping[str, str]]  # what a label is called instead, by its key


def not_yet_due(view: View) -> set[int]:
    """Return the lines, tallies and conditions that are dated after the league's today, by entry."""
    today = view.today
    later = takewhile(lambda entry: entry.fact.DATED and entry.date > today, reversed(view.entries))
    return {entry.number for entry in later if isinstance(entry.fact, StoryFact)}


def so_far(view: View) -> View:
    """Return the view without the story that is yet to come."""
    return _Without(view, waiting) if (waiting := not_yet_due(view)) else view


class _Without(View):
    """A view that lacks some entries, and so folds the history for itself."""

    def __init__(self, view: View, entries: set[int]) -> None:
        super().__init__(view.log, view.as_of, source=view.source)
        self.as_known, self.upto, self._left_out = view.as_known, view.upto, entries

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in super().entries if entry.number not in self._left_out]

    @lazy
    def legible_book(self) -> Book:
        return fold(self.entries, workings=True)

    @lazy
    def worked_book(self) -> Book:
        return self.book


def nameless_conditions(view: View, knows: Callable[[Boxer], bool]) -> dict[int, dict[str, str]]:
    """Return what to call each label that a boxer has only had in entries outside this view, or has had in secret."""
    book, found = view.legible_book, dict[int, dict[str, str]]()
    for entry in view.history.entries.values():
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
