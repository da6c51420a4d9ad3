"""What goes on a boxer's page."""

from datetime import date
from typing import NamedTuple, TypedDict

from campaign.careers.boxers import STORY
from campaign.reports.bout_lines import CareerBout, career_bout
from campaign.reports.records import CareerPunches, career_punches
from campaign.reports.sheets import BoxerSheet, sheet
from cli.site import charts
from cli.site.edition import Edition
from events.values import Ability, Record
from projections.abilities import CAP
from projections.book import Boxer, Working


class RecordLine(CareerBout):
    """A bout, with the boxer's record after it if it counted."""

    after: str | None


class Growth(NamedTuple):
    """An ability's first score, and the line that it has followed since."""

    first: int
    line: str


class BoxerPage(TypedDict):
    """A boxer's sheet, story, charts and whole record."""

    boxer: BoxerSheet
    place: int | None
    veiled: bool
    story: dict[str, str]
    bouts: list[RecordLine]  # newest first
    carried: Record | None  # the record that they came with
    rating: charts.RatingChart | None
    growth: dict[Ability, Growth]
    span: tuple[date, date]  # of `growth`
    stats: CareerPunches


def boxer_page(edition: Edition, boxer: Boxer) -> BoxerPage:
    veiled = edition.veils(boxer)
    ratings = [(working.date, working.value) for working in edition.workings[boxer.id, "rating"]]
    scores: dict[Ability, list[Working]] = {}
    if boxer.scores and not veiled:
        scores = {ability: edition.workings[boxer.id, ability] for ability in Ability}
    span = _career_span(boxer, scores)
    return {
        "boxer": sheet(edition.book, boxer, edition.view.today),
        "place": edition.places.get((boxer.division or "", boxer.id)),
        "veiled": veiled,
        "story": _story(edition, boxer),
        "bouts": _record(edition, boxer),
        "carried": boxer.balance.record if boxer.balance else None,
        "rating": charts.rating(boxer.first_rating, ratings) if ratings else None,
        "growth": {ability: _growth(workings, span) for ability, workings in scores.items()},
        "span": span,
        "stats": career_punches(edition.counted[boxer.id]),
    }


def _story(edition: Edition, boxer: Boxer) -> dict[str, str]:
    if "stories" in edition.hidden:
        return {}
    return {field: boxer.story[field] for field in STORY if field in boxer.story and field not in boxer.secret}


def _record(edition: Edition, boxer: Boxer) -> list[RecordLine]:
    return [
        {**career_bout(edition.book, entry, boxer.id), "after": edition.record_after.get((entry.number, boxer.id))}
        for entry in reversed(edition.bouts_of[boxer.id])
    ]


def _career_span(boxer: Boxer, scores: dict[Ability, list[Working]]) -> tuple[date, date]:
    """An ability's first working is the score that it started from. The rest are its changes."""
    days = [boxer.since]
    for _, *changes in scores.values():
        days += [change.date for change in changes]
    return min(days), max(*days, boxer.last_fought or date.min)


def _growth(workings: list[Working], span: tuple[date, date]) -> Growth:
    first, *later = workings
    changes = [(working.date, working.value) for working in later]
    return Growth(int(first.value), charts.steps(first.value, changes, span, low=first.value - 2, high=CAP + 1))
