"""Reports on how a league is set up: its calendar, and its house rules."""

from datetime import date
from typing import TypedDict

from campaign.view import View
from projections.book import Book
from projections.house_rules import RULES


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
