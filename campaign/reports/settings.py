"""Reports on how a league is set up: its calendar, its house rules and its techniques."""

from datetime import date
from typing import TypedDict

from campaign.games.ring.definitions import in_words, write_definition
from campaign.view import View
from events.values import Technique
from projections.book import Book
from projections.house_rules import RULES
from projections.names import key


class CalendarReport(TypedDict):
    """The league's today."""

    today: date
    own: bool  # false if it follows the real date


class HouseRuleReport(TypedDict):
    """A house rule, and its value in this league."""

    key: str
    value: str
    default: str
    choices: str
    about: str


def calendar_report(view: View) -> CalendarReport:
    return {"today": view.today, "own": view.book.calendar is not None}


def house_rules(book: Book) -> list[HouseRuleReport]:
    return [
        {"key": name, "value": book.rule(name), "default": rule.default, "choices": rule.choices, "about": rule.about}
        for name, rule in RULES.items()
    ]


class TechniqueReport(TypedDict):
    """What a technique does."""

    name: str
    about: str
    definition: str  # as a transcript's `technique:` header has it


class ListedTechnique(TechniqueReport):
    """One of the league's techniques, and who has learned it."""

    learned_by: list[str]


def technique_report(technique: Technique) -> TechniqueReport:
    return {"name": technique.name, "about": in_words(technique), "definition": write_definition(technique)}


def technique_list(book: Book) -> list[ListedTechnique]:
    boxers = sorted(book.boxers.values(), key=lambda boxer: key(boxer.name))
    return [
        {**technique_report(known.sheet), "learned_by": [each.name for each in boxers if known.id in each.techniques]}
        for known in sorted(book.techniques.values(), key=lambda known: key(known.name))
    ]
