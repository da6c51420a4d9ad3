"""What each fact is about: its kind in the log, who may be told of it, and what it needs to exist."""

from enum import Enum, auto
from typing import Literal, NamedTuple, assert_never

from events import climb, facts, gym, story
from events.facts import Fact

Kind = Literal[
    "boxer",
    "retirement",
    "train",
    "regimen",
    "plan",
    "request",
    "level",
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


class Told(Enum):
    """Who may be told of a fact, besides the GM."""

    ANYONE = auto()
    NOBODY = auto()
    THE_BOXERS_PLAYER = auto()
    WHOEVER_KNOWS_THE_CONDITION = auto()
    UNLESS_STORIES_ARE_HIDDEN = auto()
    UNLESS_SHEETS_ARE_HIDDEN = auto()
    WHOEVER_SEES_THE_SHEET = auto()
    WHOEVER_SEES_THE_FIELDS = auto()


class About(NamedTuple):
    """What the rest of ringbook must know of any fact, without knowing its class."""

    kind: Kind
    told: Told
    boxers: tuple[int, ...] = ()
    others: tuple[int | None, ...] = ()  # titles, tournaments, cards, techniques and pencil fighters
    name: str | None = None  # of whatever it brings into the league


def about(fact: Fact) -> About:
    match fact:
        case facts.BoutRecorded():
            return About("bout", Told.ANYONE, fact.boxers, (*fact.terms.titles, fact.terms.tournament, fact.card))
        case gym.Trained():
            return About("train", Told.WHOEVER_SEES_THE_SHEET, (fact.boxer,))
        case gym.SpecialtyChosen():
            return About("specialty", Told.WHOEVER_SEES_THE_SHEET, (fact.boxer,))
        case climb.TurnedPro() | climb.MadeAmateur():
            return About("level", Told.ANYONE, (fact.boxer,))
        case climb.RegimenSet() | climb.RegimenCleared():
            return About("regimen", Told.THE_BOXERS_PLAYER, (fact.boxer,))
        case climb.SessionMissed():
            return About("train", Told.THE_BOXERS_PLAYER, (fact.boxer,))
        case climb.PlanSet() | climb.PlanCleared():
            return About("plan", Told.THE_BOXERS_PLAYER, (fact.boxer,))
        case facts.Requested() | facts.RequestAnswered():
            return About("request", Told.NOBODY)  # it stands in nobody's way, and its player has a list of their own
        case facts.WeighedIn():
            return About("weigh-in", Told.ANYONE, (fact.boxer,))
        case facts.Retired() | facts.Unretired():
            return About("retirement", Told.ANYONE, (fact.boxer,))
        case facts.BoxerRegistered():
            return About("boxer", Told.ANYONE, (fact.boxer,), name=fact.name)
        case facts.BoxerRenamed():
            return About("boxer", Told.ANYONE, (fact.boxer,))
        case facts.BoxerEdited():
            return About("boxer", Told.NOBODY if fact.secret else Told.WHOEVER_SEES_THE_FIELDS, (fact.boxer,))
        case facts.BoxersMerged():
            return About("boxer", Told.ANYONE, (fact.boxer, fact.into))
        case facts.TitleCreated():
            return About("title", Told.ANYONE, name=fact.name)
        case facts.TitleVacated() if fact.implied:
            return About("title", Told.ANYONE)  # it has no effect, and so stands in nobody's way
        case facts.TitleAwarded() | facts.TitleVacated():
            return About("title", Told.ANYONE, (fact.boxer,), (fact.title,))
        case facts.TitleKept():
            return About("title", Told.ANYONE, (), (fact.title,))
        case facts.TournamentCreated():
            return About("tournament", Told.ANYONE, fact.entrants, (fact.title,), fact.name)
        case facts.Withdrew():
            return About("tournament", Told.ANYONE, (fact.boxer,), (fact.tournament,))
        case facts.FighterAdded():
            return About("pencil", Told.ANYONE, name=fact.sheet.name)
        case facts.PencilBoutRecorded():
            return About("pencil", Told.ANYONE, (), (fact.red, fact.blue))
        case facts.TechniqueCreated():
            return About("technique", Told.UNLESS_SHEETS_ARE_HIDDEN, name=fact.sheet.name)
        case facts.TechniqueLearned() | facts.TechniqueForgotten():
            return About("technique", Told.WHOEVER_SEES_THE_SHEET, (fact.boxer,), (fact.technique,))
        case facts.LeagueFounded() | facts.CalendarSet() | facts.HidingSet() | facts.RuleSet() | facts.PresetAdopted():
            return About("league", Told.ANYONE)
        case facts.BatchOpened():
            return About("batch", Told.NOBODY if fact.private else Told.ANYONE)
        case facts.Switched():
            return About("undo", Told.ANYONE)
        case facts.Illegible():
            return About("damaged", Told.NOBODY)
        case _ if isinstance(fact, story.CardCreated | story.DatedStory):
            return _about_story(fact)
        case _:
            assert_never(fact)


def _about_story(fact: story.CardCreated | story.DatedStory) -> About:
    match fact:
        case story.CardCreated():
            return About("card", Told.ANYONE, name=fact.name)
        case story.BoutBooked():
            return About(
                "card", Told.ANYONE, (fact.red, fact.blue), (fact.card, *fact.terms.titles, fact.terms.tournament)
            )
        case story.Scratched():
            return About("card", Told.ANYONE, (fact.boxer,), (fact.card,))
        case story.Swapped():
            return About("card", Told.ANYONE, (fact.boxer, fact.stand_in), (fact.card,))
        case story.CardMoved() | story.CardCancelled():
            return About("card", Told.ANYONE, (), (fact.card,))
        case story.BoxerProtected():
            return About("protection", Told.NOBODY, (fact.boxer,))
        case story.TitleProtected():
            return About("protection", Told.NOBODY, (), (fact.title,))
        case story.TitleClosed():
            return About("title", Told.ANYONE, (), (fact.title,))
        case story.ConditionAdded() | story.ConditionEnded():
            return About("condition", Told.WHOEVER_KNOWS_THE_CONDITION, (fact.boxer,))
        case story.BoxerAdjusted():
            return About("adjustment", Told.WHOEVER_SEES_THE_SHEET, (fact.boxer,))
        case story.BoutOverturned():
            return About("overturn", Told.ANYONE, fact.boxers)
        case story.JournalWritten():
            return About("journal", Told.NOBODY if fact.secret else Told.UNLESS_STORIES_ARE_HIDDEN, fact.boxers)
        case story.Tallied():
            return About("tally", Told.NOBODY if fact.secret else Told.UNLESS_STORIES_ARE_HIDDEN, (fact.boxer,))
        case _:
            assert_never(fact)


def boxers_of(fact: Fact) -> tuple[int, ...]:
    return about(fact).boxers


def references(fact: Fact) -> list[int]:
    """Return the ids that a fact needs. What every league has in stock, under a negative id, is always there."""
    found = about(fact)
    return [number for number in (*found.boxers, *found.others) if number is not None and number > 0]
