"""What goes on the pages about the league at large: home, roster, records, pencil boxing, a division and a title."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple, TypedDict

from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.pencil import FighterReport, standings
from campaign.reports.records import HEADINGS, RecordBook, record_book
from campaign.reports.sheets import BoxerSheet
from campaign.reports.standings import RankedBoxer, ReignReport, TitleReport, lineage
from cli.site import charts
from cli.site.edition import Edition
from events.facts import BoutRecorded, PencilBoutRecorded
from projections.book import Title
from projections.divisions import LIMITS
from projections.names import key

LATEST_BOUTS = 10
MOST_MOVERS = 8


class Mover(RankedBoxer):
    """A boxer whose place has changed lately."""

    division: str


class SearchableBoxer(BoxerSheet):
    """A boxer, with their name as the search box compares it."""

    key: str


class HomePage(TypedDict):
    """The champions, the latest results, and a way to everything else."""

    titles: list[TitleReport]
    latest: list[BoutLine]
    movers: list[Mover]
    since: date
    boxers: list[SearchableBoxer]
    divisions: list[str]
    bouts: int


def home(edition: Edition) -> HomePage:
    newest_first = [entry for entry in reversed(edition.finished) if isinstance(entry.fact, BoutRecorded)]
    lightest_first = [*LIMITS, None]
    return {
        "titles": sorted(
            (title for title in edition.titles if not title["closed"]),
            key=lambda title: lightest_first.index(title["division"]),
        ),
        "latest": [bout_line(edition.book, entry) for entry in newest_first[:LATEST_BOUTS]],
        "movers": _movers(edition),
        "since": edition.since,
        "boxers": [{**boxer, "key": key(boxer["name"])} for boxer in edition.boxers],
        "divisions": edition.divisions,
        "bouts": len(newest_first),
    }


def _movers(edition: Edition) -> list[Mover]:
    """The furthest moved first, up or down, and then the newcomers."""
    movers: list[Mover] = []
    for name, ranked in edition.rankings.items():
        movers += [{**boxer, "division": name} for boxer in ranked if boxer["movement"] != 0]
    movers.sort(key=lambda mover: -abs(mover["movement"] or 0))
    return movers[:MOST_MOVERS]


class RosterPage(TypedDict):
    """Every boxer, by name."""

    boxers: list[BoxerSheet]


def roster(edition: Edition) -> RosterPage:
    return {"boxers": edition.boxers}


class RecordsPage(TypedDict):
    """The record book."""

    book: RecordBook
    headings: dict[str, str]


def records(edition: Edition) -> RecordsPage:
    return {"book": record_book(edition.view), "headings": HEADINGS}


class PencilPage(TypedDict):
    """The pencil fighters' standings, and their bouts, newest first."""

    fighters: list[FighterReport]
    bouts: list[BoutLine]


def pencil(edition: Edition) -> PencilPage:
    played = [entry for entry in reversed(edition.finished) if isinstance(entry.fact, PencilBoutRecorded)]
    return {"fighters": standings(edition.book), "bouts": [bout_line(edition.book, entry) for entry in played]}


class DivisionPage(TypedDict):
    """A division's titles, its ranking, and the boxers who are not in that."""

    name: str
    limit: tuple[float, ...] | None  # in each unit
    ranked: list[RankedBoxer]
    since: date
    titles: list[TitleReport]
    unranked: list[BoxerSheet]


def division(edition: Edition, name: str) -> DivisionPage:
    members = [boxer for boxer in edition.boxers if boxer["division"] == name]
    return {
        "name": name,
        "limit": None if name == "Heavyweight" else LIMITS[name],
        "ranked": edition.rankings.get(name, []),
        "since": edition.since,
        "titles": [title for title in edition.titles if title["division"] == name],
        "unranked": [boxer for boxer in members if (name, boxer["id"]) not in edition.places],
    }


class ReignBar(NamedTuple):
    """A reign on a title's timeline, in percentages of its width."""

    left: float
    width: float
    reign: ReignReport


class TitlePage(TypedDict):
    """A title's reigns, as a list and as a timeline with a lane for each holder."""

    name: str
    division: str | None
    reigns: list[ReignReport]
    lanes: dict[str, list[ReignBar]]
    span: tuple[date, date]


def title(edition: Edition, belt: Title) -> TitlePage:
    reigns = lineage(edition.book, belt, edition.view.today)
    days = [edition.view.today]
    for reign in reigns:
        days += [reign["won"], reign["ended"] or reign["won"]]
    first, last = min(days), max(days)
    lanes: dict[str, list[ReignBar]] = defaultdict(list)
    for reign in reigns:
        start = 100 * charts.share(reign["won"], first, last)
        end = 100 * charts.share(reign["ended"] or last, first, last)
        lanes[reign["holder"]].append(ReignBar(round(start, 2), round(end - start, 2), reign))
    return {"name": belt.name, "division": belt.division, "reigns": reigns, "lanes": lanes, "span": (first, last)}
