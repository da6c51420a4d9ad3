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
    "age",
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


class Visibility(Enum):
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
    told: Visibility
    boxers: tuple[int, ...] = ()
    others: tuple[int | None, ...] = ()  # titles, tournaments, cards, techniques and pencil fighters
    name: str | None = None  # of whatever it brings into the league


def about(fact: Fact) -> About:
    match fact:
        case facts.BoutRecorded():
            return About("bout", Visibility.ANYONE, fact.boxers, (*fact.terms.titles, fact.terms.tournament, fact.card))
        case gym.Trained():
            return About("train", Visibility.WHOEVER_SEES_THE_SHEET, (fact.boxer,))
        case gym.SpecialtyChosen():
            return About("specialty", Visibility.WHOEVER_SEES_THE_SHEET, (fact.boxer,))
        case climb.TurnedPro() | climb.MadeAmateur():
            return About("level", Visibility.ANYONE, (fact.boxer,))
        case climb.Aged():  # its date would give away an age that is secret
            return About("age", Visibility.THE_BOXERS_PLAYER, (fact.boxer,))
        case climb.RegimenSet() | climb.RegimenCleared():
            return About("regimen", Visibility.THE_BOXERS_PLAYER, (fact.boxer,))
        case climb.SessionMissed():
            return About("train", Visibility.THE_BOXERS_PLAYER, (fact.boxer,))
        case climb.PlanSet() | climb.PlanCleared():
            return About("plan", Visibility.THE_BOXERS_PLAYER, (fact.boxer,))
        case facts.Requested() | facts.RequestAnswered() | facts.RequestWithdrawn() | facts.RequestConsented():
            return About("request", Visibility.NOBODY)  # it is in nobody's way, and a player has a list of their own
        case facts.WeighedIn():
            return About("weigh-in", Visibility.ANYONE, (fact.boxer,))
        case facts.Retired() | facts.Unretired():
            return About("retirement", Visibility.ANYONE, (fact.boxer,))
        case facts.BoxerRegistered():
            return About("boxer", Visibility.ANYONE, (fact.boxer,), name=fact.name)
        case facts.BoxerRenamed():
            return About("boxer", Visibility.ANYONE, (fact.boxer,))
        case facts.BoxerEdited():
            return About(
                "boxer", Visibility.NOBODY if fact.secret else Visibility.WHOEVER_SEES_THE_FIELDS, (fact.boxer,)
            )
        case facts.BoxersMerged():
            return About("boxer", Visibility.ANYONE, (fact.boxer, fact.into))
        case facts.TitleCreated():
            return About("title", Visibility.ANYONE, name=fact.name)
        case facts.TitleVacated() if fact.implied:
            return About("title", Visibility.ANYONE)  # it has no effect, and so stands in nobody's way
        case facts.TitleAwarded() | facts.TitleVacated():
            return About("title", Visibility.ANYONE, (fact.boxer,), (fact.title,))
        case facts.TitleKept():
            return About("title", Visibility.ANYONE, (), (fact.title,))
        case facts.TournamentCreated():
            return About("tournament", Visibility.ANYONE, fact.entrants, (fact.title,), fact.name)
        case facts.Withdrew():
            return About("tournament", Visibility.ANYONE, (fact.boxer,), (fact.tournament,))
        case facts.FighterAdded():
            return About("pencil", Visibility.ANYONE, name=fact.sheet.name)
        case facts.PencilBoutRecorded():
            return About("pencil", Visibility.ANYONE, (), (fact.red, fact.blue))
        case facts.TechniqueCreated():
            return About("technique", Visibility.UNLESS_SHEETS_ARE_HIDDEN, name=fact.sheet.name)
        case facts.TechniqueLearned() | facts.TechniqueForgotten():
            return About("technique", Visibility.WHOEVER_SEES_THE_SHEET, (fact.boxer,), (fact.technique,))
        case facts.LeagueFounded() | facts.LeagueRenamed() | facts.CalendarSet() | facts.HidingSet():
            return About("league", Visibility.ANYONE)
        case facts.RuleSet() | facts.PresetAdopted():
            return About("league", Visibility.ANYONE)
        case facts.BatchOpened():
            return About("batch", Visibility.NOBODY if fact.private else Visibility.ANYONE)
        case facts.Switched():
            return About("undo", Visibility.ANYONE)
        case facts.UnreadableFact():
            return About("damaged", Visibility.NOBODY)
        case _ if isinstance(fact, story.CardCreated | story.DatedStory):
            return _about_story(fact)
        case _:
            assert_never(fact)


def _about_story(fact: story.CardCreated | story.DatedStory) -> About:
    match fact:
        case story.CardCreated():
            return About("card", Visibility.ANYONE, name=fact.name)
        case story.BoutBooked():
            return About(
                "card", Visibility.ANYONE, (fact.red, fact.blue), (fact.card, *fact.terms.titles, fact.terms.tournament)
            )
        case story.Scratched():
            return About("card", Visibility.ANYONE, (fact.boxer,), (fact.card,))
        case story.Swapped():
            return About("card", Visibility.ANYONE, (fact.boxer, fact.stand_in), (fact.card,))
        case story.CardMoved() | story.CardCancelled():
            return About("card", Visibility.ANYONE, (), (fact.card,))
        case story.BoxerProtected():
            return About("protection", Visibility.NOBODY, (fact.boxer,))
        case story.TitleProtected():
            return About("protection", Visibility.NOBODY, (), (fact.title,))
        case story.TitleClosed():
            return About("title", Visibility.ANYONE, (), (fact.title,))
        case story.ConditionAdded() | story.ConditionEnded():
            return About("condition", Visibility.WHOEVER_KNOWS_THE_CONDITION, (fact.boxer,))
        case story.BoxerAdjusted():
            return About("adjustment", Visibility.WHOEVER_SEES_THE_SHEET, (fact.boxer,))
        case story.BoutOverturned():
            return About("overturn", Visibility.ANYONE, fact.boxers)
        case story.JournalWritten():
            return About(
                "journal", Visibility.NOBODY if fact.secret else Visibility.UNLESS_STORIES_ARE_HIDDEN, fact.boxers
            )
        case story.Tallied():
            return About(
                "tally", Visibility.NOBODY if fact.secret else Visibility.UNLESS_STORIES_ARE_HIDDEN, (fact.boxer,)
            )
        case _:
            assert_never(fact)


def boxers_of(fact: Fact) -> tuple[int, ...]:
    return about(fact).boxers


def references(fact: Fact) -> list[int]:
    """Return the ids that a fact needs. What every league has in stock, under a negative id, is always there."""
    found = about(fact)
    return [number for number in (*found.boxers, *found.others) if number is not None and number > 0]
