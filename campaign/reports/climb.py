"""Reports on a boxer's climb: their regimen, and the belts within their reach."""

from datetime import date
from typing import TypedDict

from events.values import Ability
from projections import regimens, shots
from projections.book import Book, Boxer
from projections.rankings import table_of


class GoalReport(TypedDict):
    """One step of a regimen."""

    ability: Ability
    score: int | None  # none for the cap


class RegimenReport(TypedDict):
    """A standing order to train."""

    goals: list[GoalReport]
    per_week: int
    next: Ability | None  # none once there is nothing left to train
    about: str


class ShotReport(TypedDict):
    """A belt of a boxer's division and level that they do not hold."""

    id: int
    title: str
    lacks: str | None  # none once the shot is earned


def regimen_of(boxer: Boxer) -> RegimenReport | None:
    if not boxer.regimen:
        return None
    return {
        "goals": [{"ability": goal.ability, "score": goal.score} for goal in boxer.regimen.goals],
        "per_week": boxer.regimen.per_week,
        "next": regimens.next_ability(boxer),
        "about": regimens.in_words(boxer.regimen),
    }


def within_reach(book: Book, boxer: Boxer, today: date) -> list[ShotReport]:
    own = (title for title in book.titles.values() if table_of(book, title) == table_of(book, boxer))
    return [
        {
            "id": title.id,
            "title": title.name,
            "lacks": shots.lacks(book, title, boxer, today),
        }
        for title in own
        if not (title.closed or boxer.retired or title.holder == boxer.id)
    ]
