"""What goes on a boxer's page."""

from datetime import date
from typing import NamedTuple, TypedDict

from campaign.reports.bout_lines import CareerBout, career_bout
from campaign.reports.cards import BookedBout, bouts_to_come
from campaign.reports.news import NewsItem
from campaign.reports.records import CareerPunches, career_punches
from campaign.reports.sheets import BoxerSheet, sheet
from campaign.reports.techniques import TechniqueReport, technique_report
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
    booked: list[BookedBout]
    news: list[NewsItem]  # newest first
    techniques: list[TechniqueReport]
    bouts: list[RecordLine]  # newest first
    carried: Record | None  # the record that they came with
    rating: charts.RatingChart | None
    growth: dict[Ability, Growth]
    span: tuple[date, date]  # of `growth`
    stats: CareerPunches


def boxer_page(edition: Edition, boxer: Boxer) -> BoxerPage:
    seen = edition.audience.sees(sheet(edition.book, boxer, edition.view.today))
    entries = edition.view.history.entries
    ratings = [(each.date, each.value, entries[each.entry].bout) for each in edition.workings[boxer.id, "rating"]]
    scores = {ability: edition.workings[boxer.id, ability] for ability in seen["scores"]}
    span = _career_span(boxer, scores)
    return {
        "boxer": seen,
        "place": edition.places.get((boxer.division or "", boxer.id)),
        "veiled": edition.audience.veils(boxer),
        "booked": bouts_to_come(edition.book, boxer),
        "news": edition.news_of[boxer.name],
        "techniques": [technique_report(edition.book.find_technique(name).sheet) for name in seen["techniques"]],
        "bouts": _record(edition, boxer),
        "carried": boxer.balance.record if boxer.balance else None,
        "rating": charts.rating(boxer.first_rating, ratings) if ratings else None,
        "growth": {ability: _growth(workings, span) for ability, workings in scores.items()},
        "span": span,
        "stats": career_punches(edition.counted[boxer.id]),
    }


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
    return Growth(int(first.value), charts.steps(first.value, changes, span, low=0, high=CAP))
