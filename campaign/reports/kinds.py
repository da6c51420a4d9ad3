"""The kinds of entry: the families of facts that `ringbook log` names, and filters by."""

from collections.abc import Iterable
from typing import Literal, assert_never, get_args

from events import facts, story
from events.entry import Entry
from projections.names import pick

Kind = Literal[
    "boxer",
    "retirement",
    "train",
    "specialty",
    "technique",
    "weigh-in",
    "bout",
    "title",
    "tournament",
    "card",
    "overturn",
    "condition",
    "adjustment",
    "protection",
    "journal",
    "tally",
    "pencil",
    "league",
    "batch",
    "undo",
    "damaged",
]


def kind_of(fact: facts.Fact) -> Kind:
    match fact:
        case facts.BoxerRegistered() | facts.BoxerEdited() | facts.BoxerRenamed() | facts.BoxersMerged():
            return "boxer"
        case facts.Retired() | facts.Unretired():
            return "retirement"
        case facts.Trained():
            return "train"
        case facts.SpecialtyChosen():
            return "specialty"
        case facts.TechniqueCreated() | facts.TechniqueLearned() | facts.TechniqueForgotten():
            return "technique"
        case facts.WeighedIn():
            return "weigh-in"
        case facts.BoutRecorded():
            return "bout"
        case facts.TitleCreated() | facts.TitleAwarded() | facts.TitleVacated() | facts.TitleKept():
            return "title"
        case facts.TournamentCreated() | facts.Withdrew():
            return "tournament"
        case story.TitleClosed():
            return "title"
        case story.CardCreated() | story.BoutBooked() | story.Scratched() | story.CardMoved() | story.CardCancelled():
            return "card"
        case story.BoutOverturned():
            return "overturn"
        case story.ConditionAdded() | story.ConditionEnded():
            return "condition"
        case story.BoxerAdjusted():
            return "adjustment"
        case story.BoxerProtected() | story.TitleProtected():
            return "protection"
        case story.JournalWritten():
            return "journal"
        case story.Tallied():
            return "tally"
        case facts.FighterAdded() | facts.PencilBoutRecorded():
            return "pencil"
        case facts.LeagueFounded() | facts.CalendarSet() | facts.HidingSet() | facts.RuleSet() | facts.PresetAdopted():
            return "league"
        case facts.BatchOpened():
            return "batch"
        case facts.Switched():
            return "undo"
        case facts.Illegible():
            return "damaged"
        case _:
            assert_never(fact)


def of_kind(word: str, entries: Iterable[Entry]) -> list[Entry]:
    """Return the entries of the kind that a GM has typed."""
    kind = pick("kind of entry", word, list(get_args(Kind)))
    return [entry for entry in entries if kind_of(entry.fact) == kind]
