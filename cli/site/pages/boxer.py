"""What goes on a boxer's page."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple, TypedDict, cast

from campaign.reports.bout_lines import CareerBout
from campaign.reports.cards import BookedBout, bouts_to_come
from campaign.reports.climb import ShotReport, within_reach
from campaign.reports.news import NewsItem
from campaign.reports.records import CareerPunches, punches_in
from campaign.reports.redaction import Seen
from campaign.reports.settings import TechniqueReport, technique_report
from campaign.reports.sheets import BoxerSheet
from cli.site.edition import Edition
from cli.site.finished_bout import Bout
from cli.site.pages import charts
from cli.site.pages.links import Links, names_in
from cli.site.renderer import Recipe, Renderer
from events.facts import BoutRecorded
from events.values import RED, Ability, Record, Result, Side
from projections.abilities import CAP
from projections.book import Boxer, Working
from projections.results import counts, outcome

Course = list[tuple[date, float]]  # the score that an ability started from, and then each change


class Growth(NamedTuple):
    """An ability's first score, and the line that it has followed since."""

    first: int
    line: str


class BoxerPage(TypedDict):
    """A boxer's sheet and story."""

    boxer: BoxerSheet
    place: int | None
    within_reach: list[ShotReport]
    veiled: bool
    booked: list[BookedBout]
    news: list[NewsItem]  # newest first
    techniques: list[TechniqueReport]
    carried: Record | None  # the record that they came with


class Drawn(TypedDict):
    """The part of a boxer's page that is drawn from their career."""

    rating: charts.RatingChart | None
    growth: dict[Ability, Growth]
    span: tuple[date, date]
    bouts: list[CareerBout]  # newest first
    after: dict[int, str | None]  # the record after each bout that counted
    stats: CareerPunches


class Career(NamedTuple):
    """What a boxer's record, charts and statistics are drawn from."""

    since: date
    first_rating: float
    ratings: list[tuple[date, float, int | None]]  # each with its bout
    scores: dict[Ability, Course]
    bouts: list[tuple[Bout, Side]]  # oldest first, each with the boxer's corner


def boxer_page(edition: Edition, boxer: Boxer) -> Recipe:
    book, index = edition.book, edition.index
    seen = edition.audience.sees(index.sheet(boxer), BoxerSheet)
    page: BoxerPage = {
        "boxer": seen,
        "place": index.places.get(boxer.id),
        "within_reach": within_reach(book, boxer, edition.view.today),
        "veiled": edition.audience.veils(boxer),
        "booked": bouts_to_come(book, boxer),
        "news": edition.news_of.get(boxer.name, []),
        "techniques": [technique_report(book.find_technique(name).sheet) for name in seen["techniques"]],
        "carried": boxer.balance.record if boxer.balance else None,
    }
    return Recipe(_make, (edition.audience.page(page, BoxerPage), _career(edition, boxer, seen), _links(edition, page)))


def _career(edition: Edition, boxer: Boxer, seen: BoxerSheet) -> Career:
    """Return what a boxer's charts are drawn from.

    A fold gives a score as 13 and a checkpoint as 13.0, which must not make two fingerprints.
    """
    index, entries = edition.index, edition.view.history.entries
    workings: dict[str, list[Working]] = defaultdict(list)
    for working in index.workings.get(boxer.id, ()):
        workings[working.of].append(working)
    return Career(
        boxer.since,
        boxer.first_rating,
        [(each.date, float(each.value), entries[each.entry].bout) for each in workings["rating"]],
        {ability: [(each.date, float(each.value)) for each in workings[ability]] for ability in seen["scores"]},
        [(edition.bout(entry), side) for entry, side in index.by_boxer.get(boxer.id, ())],
    )


def _links(edition: Edition, page: BoxerPage) -> Links:
    """Return the links for titles, the rival and bookings. Bout rows carry their own."""
    names = [*page["boxer"]["titles"], page["boxer"]["story"].get("rival")]
    for booked in page["booked"]:
        names += booked["card"], *names_in(booked)
    return edition.index.links.among(names, (), page["news"])


def _make(renderer: Renderer, page: Seen, career: Career, links: Links) -> str:
    boxer = cast(BoxerPage, page)["boxer"]
    growth, span = growth_of(career.scores, career.since, boxer["last_fought"])
    drawn: Drawn = {
        "rating": charts.rating(career.first_rating, career.ratings) if career.ratings else None,
        "growth": growth,
        "span": span,
        "bouts": [_record_line(bout, side) for bout, side in reversed(career.bouts)],
        "after": {bout.standing.line["bout"]: bout.standing.after[side] for bout, side in career.bouts},
        "stats": punches_in(_counted(career)),
    }
    links = links.joined([bout.standing.links for bout, _ in career.bouts])
    return renderer.html(f"boxers/{boxer['id']}", "boxer", Seen(page | renderer.audience.page(drawn, Drawn)), links)


def _record_line(bout: Bout, side: Side) -> CareerBout:
    line = bout.standing.line
    opponent = line["blue"] if side is RED else line["red"]
    return {**line, "opponent": opponent, "outcome": outcome(bout.result, side)}


def _counted(career: Career) -> Iterator[tuple[Result, Side]]:
    for bout, side in career.bouts:
        if isinstance(fact := bout.entry.fact, BoutRecorded) and counts(fact):
            yield bout.result, side


def growth_of(
    scores: Mapping[Ability, Course], since: date, last_fought: date | None
) -> tuple[dict[Ability, Growth], tuple[date, date]]:
    """Return each ability's chart, and the dates that they all run between."""
    days = [since, *(day for _, *changes in scores.values() for day, _ in changes)]
    span = min(days), max(*days, last_fought or date.min)
    return {ability: _growth(course, span) for ability, course in scores.items()}, span


def _growth(course: Course, span: tuple[date, date]) -> Growth:
    (_, first), *changes = course
    return Growth(int(first), charts.steps(first, changes, span, low=0, high=CAP))
