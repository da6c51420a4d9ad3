"""What goes on a boxer's page."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple, TypedDict

from campaign.reports.bout_lines import BoutLine, how_it_went
from campaign.reports.cards import BookedBout, bouts_to_come
from campaign.reports.news import NewsItem
from campaign.reports.records import Punches, punch_tables, rolled_punches
from campaign.reports.sheets import BoxerSheet
from campaign.reports.techniques import TechniqueReport, technique_report
from cli.site import charts
from cli.site.edition import Edition
from cli.site.links import Links, names_in
from cli.site.press import Press, Recipe
from events.values import Ability, Outcome, Record
from projections.abilities import CAP
from projections.book import Boxer, Working
from projections.records import fought

RecordLine = tuple[BoutLine, str, Outcome | None, str | None]  # with the opponent, the outcome and the record after it
Course = list[tuple[date, float]]  # the score that an ability started from, and then each change


class Growth(NamedTuple):
    """An ability's first score, and the line that it has followed since."""

    first: int
    line: str


class BoxerPage(TypedDict):
    """A boxer's sheet, story and whole record."""

    boxer: BoxerSheet
    place: int | None
    veiled: bool
    booked: list[BookedBout]
    news: list[NewsItem]  # newest first
    techniques: list[TechniqueReport]
    bouts: list[RecordLine]  # newest first
    carried: Record | None  # the record that they came with


class Career(NamedTuple):
    """What a boxer's charts and statistics are drawn from."""

    since: date
    first_rating: float
    ratings: list[tuple[date, float, int | None]]  # each with its bout
    scores: dict[Ability, Course]
    punches: list[Punches]


def boxer_page(edition: Edition, boxer: Boxer) -> Recipe:
    book, index = edition.book, edition.index
    seen, bouts = edition.audience.sees(index.sheet(boxer)), index.by_boxer.get(boxer.id, [])
    page: BoxerPage = {
        "boxer": seen,
        "place": index.places.get((boxer.division or "", boxer.id)),
        "veiled": edition.audience.veils(boxer),
        "booked": bouts_to_come(book, boxer),
        "news": edition.news_of.get(boxer.name, []),
        "techniques": [technique_report(book.find_technique(name).sheet) for name in seen["techniques"]],
        "bouts": [
            (index.line(entry), *how_it_went(book, entry, boxer.id), index.record_after.get((entry.number, boxer.id)))
            for entry in reversed(bouts)
        ],
        "carried": boxer.balance.record if boxer.balance else None,
    }
    return Recipe(_make, (page, _career(edition, boxer, seen), _links(edition, page)))


def _career(edition: Edition, boxer: Boxer, seen: BoxerSheet) -> Career:
    index, entries = edition.index, edition.view.history.entries
    workings: dict[str, list[Working]] = defaultdict(list)
    for working in index.workings.get(boxer.id, ()):
        workings[working.of].append(working)
    bouts = {entry.number: entry for entry in index.by_boxer.get(boxer.id, ())}
    return Career(
        boxer.since,
        boxer.first_rating,
        [(each.date, each.value, entries[each.entry].bout) for each in workings["rating"]],
        {ability: [(each.date, each.value) for each in workings[ability]] for ability in seen["scores"]},
        rolled_punches(bout for bout in fought(edition.book, bouts.values()) if bout.boxer == boxer.id),
    )


def _links(edition: Edition, page: BoxerPage) -> Links:
    bouts = [line for line, *_ in page["bouts"]]
    names = [*page["boxer"]["titles"], page["boxer"]["story"].get("rival")]
    for bout in bouts:
        names += bout["red"], bout["blue"], bout["tournament"], *bout["titles"]
    for booked in page["booked"]:
        names += booked["card"], *names_in(booked)
    return edition.index.links.among(names, bouts, page["news"])


def _make(press: Press, page: BoxerPage, career: Career, links: Links) -> str:
    days = [career.since, *(day for _, *changes in career.scores.values() for day, _ in changes)]
    span = min(days), max(*days, page["boxer"]["last_fought"] or date.min)
    drawn = {
        "rating": charts.rating(career.first_rating, career.ratings) if career.ratings else None,
        "growth": {ability: _growth(course, span) for ability, course in career.scores.items()},
        "span": span,
        "stats": punch_tables(career.punches),
    }
    return press.html(f"boxers/{page['boxer']['id']}", "boxer", {**page, **drawn}, links)


def _growth(course: Course, span: tuple[date, date]) -> Growth:
    (_, first), *changes = course
    return Growth(int(first), charts.steps(first, changes, span, low=0, high=CAP))
