"""What each fact mentions: the boxers that it is about, and whatever else must exist for it to mean something."""

from typing import NamedTuple, assert_never

from events import facts, story
from events.facts import Fact


class Mentions(NamedTuple):
    boxers: tuple[int, ...] = ()
    others: tuple[int | None, ...] = ()  # titles, tournaments, cards, techniques and pencil fighters


def boxers_of(fact: Fact) -> tuple[int, ...]:
    return _mentions(fact).boxers


def references(fact: Fact) -> list[int]:
    """The ids that the fact needs. What every league has in stock, under a negative id, is always there."""
    boxers, others = _mentions(fact)
    return [number for number in (*boxers, *others) if number is not None and number > 0]


def _mentions(fact: Fact) -> Mentions:
    match fact:
        case facts.BoutRecorded():
            return Mentions(fact.boxers, (*fact.terms.titles, fact.terms.tournament, fact.card))
        case facts.Trained() | facts.SpecialtyChosen() | facts.WeighedIn() | facts.Retired() | facts.Unretired():
            return Mentions((fact.boxer,))
        case facts.BoxerRegistered() | facts.BoxerEdited() | facts.BoxerRenamed():
            return Mentions((fact.boxer,))
        case facts.BoxersMerged():
            return Mentions((fact.boxer, fact.into))
        case facts.TitleVacated() if fact.implied:
            return Mentions()  # it has no effect, and so stands in nobody's way
        case facts.TitleAwarded() | facts.TitleVacated():
            return Mentions((fact.boxer,), (fact.title,))
        case facts.TitleKept():
            return Mentions(others=(fact.title,))
        case facts.TournamentCreated():
            return Mentions(fact.entrants, (fact.title,))
        case facts.Withdrew():
            return Mentions((fact.boxer,), (fact.tournament,))
        case facts.PencilBoutRecorded():
            return Mentions(others=(fact.red, fact.blue))
        case facts.TechniqueLearned() | facts.TechniqueForgotten():
            return Mentions((fact.boxer,), (fact.technique,))
        case story.BoutBooked():
            return Mentions((fact.red, fact.blue), (fact.card, *fact.terms.titles, fact.terms.tournament))
        case story.Scratched():
            return Mentions((fact.boxer,), (fact.card,))
        case story.CardMoved() | story.CardCancelled():
            return Mentions(others=(fact.card,))
        case story.BoxerProtected() | story.BoxerAdjusted() | story.ConditionAdded() | story.ConditionEnded():
            return Mentions((fact.boxer,))
        case story.Tallied():
            return Mentions((fact.boxer,))
        case story.TitleProtected() | story.TitleClosed():
            return Mentions(others=(fact.title,))
        case story.BoutOverturned() | story.JournalWritten():
            return Mentions(fact.boxers)
        case facts.RuleSet() | facts.PresetAdopted():
            return Mentions()
        case facts.TitleCreated() | facts.FighterAdded() | facts.TechniqueCreated() | story.CardCreated():
            return Mentions()
        case (
            facts.LeagueFounded()
            | facts.CalendarSet()
            | facts.HidingSet()
            | facts.BatchOpened()
            | facts.Switched()
            | facts.Illegible()
        ):
            return Mentions()
        case _:
            assert_never(fact)
