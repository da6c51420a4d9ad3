"""What goes on the pages about the league at large: home, roster, records, rules, pencil boxing, divisions, titles."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple, TypedDict

from campaign.reports.bout_lines import BoutLine
from campaign.reports.cards import CardReport
from campaign.reports.news import NewsItem
from campaign.reports.pencil import FighterReport, standings
from campaign.reports.records import HEADINGS, RecordBook, record_book
from campaign.reports.settings import HouseRuleReport, ListedTechnique, house_rules, technique_list
from campaign.reports.sheets import BoxerSheet
from campaign.reports.standings import RankedBoxer, ReignReport, TitleReport, lineage
from campaign.reports.tournaments import TournamentReport, tournament_list
from cli.site.edition import Edition
from cli.site.pages import charts, nights
from projections.book import Title
from projections.divisions import LIMITS
from projections.names import word
from projections.rankings import unranked

LATEST_BOUTS = 8  # at least, since a night is never cut
NEXT_CARDS = 3
LATEST_NEWS = 4
TOP = 5
MOST_MOVERS = 8


class Mover(NamedTuple):
    """A boxer whose place has changed lately."""

    division: str
    boxer: RankedBoxer


class HomePage(TypedDict):
    """What is coming, the champions, the latest results and news."""

    titles: list[TitleReport]
    coming: list[CardReport]
    latest: list[nights.Night]
    news: list[NewsItem]
    movers: list[Mover]
    since: date
    boxers: list[BoxerSheet]
    keys: dict[str, str]  # each name as the search box compares it
    divisions: list[str]
    bouts: int


def home(edition: Edition) -> HomePage:
    latest: list[nights.Night] = []
    for bouts in reversed(edition.index.nights):
        if sum(len(night.bouts) for night in latest) >= LATEST_BOUTS and bouts[0].date != latest[-1].date:
            break
        latest.append(nights.night(edition, bouts))
    return {
        "titles": [title for title in _lightest_first(edition) if not title["closed"]],
        "coming": nights.coming(edition)[:NEXT_CARDS],
        "latest": latest,
        "news": edition.news[:LATEST_NEWS],
        "movers": _movers(edition),
        "since": edition.index.since,
        **roster(edition),
        "divisions": edition.index.divisions,
        "bouts": len(edition.index.boxing),
    }


def _lightest_first(edition: Edition) -> list[TitleReport]:
    return sorted(edition.index.titles, key=lambda title: [*LIMITS, None].index(title["division"]))


class TitlesPage(TypedDict):
    """The page of every title, the closed ones last."""

    titles: list[TitleReport]


def titles(edition: Edition) -> TitlesPage:
    return {"titles": sorted(_lightest_first(edition), key=lambda title: bool(title["closed"]))}


class RankingsPage(TypedDict):
    """The top of every division."""

    tables: dict[str, dict[str, list[RankedBoxer]]]  # by division, and then by heading
    order: str


def rankings(edition: Edition) -> RankingsPage:
    tables = {
        name: {heading: ranked[:TOP] for heading, ranked in _tables(edition, name).items()}
        for name in edition.index.divisions
    }
    return {"tables": tables, "order": edition.book.rule("ranking-order")}


def _tables(edition: Edition, division: str) -> dict[str, list[RankedBoxer]]:
    return edition.index.rankings.get(division, {division: []})


class TournamentsPage(TypedDict):
    """The page of every tournament, newest first."""

    cups: list[TournamentReport]


def tournaments(edition: Edition) -> TournamentsPage:
    return {"cups": tournament_list(edition.book)[::-1]}


class RulesPage(TypedDict):
    """The house rules and the techniques."""

    changed: list[HouseRuleReport]
    usual: list[HouseRuleReport]
    techniques: list[ListedTechnique]


def rules(edition: Edition) -> RulesPage:
    every = house_rules(edition.book)
    return {
        "changed": [rule for rule in every if rule["value"] != rule["default"]],
        "usual": [rule for rule in every if rule["value"] == rule["default"]],
        "techniques": technique_list(edition.book),
    }


def _movers(edition: Edition) -> list[Mover]:
    """Return who has moved in the rankings: the furthest first, up or down, and then the newcomers."""
    movers: list[Mover] = []
    for name, tables in edition.index.rankings.items():
        movers += [Mover(name, boxer) for ranked in tables.values() for boxer in ranked if boxer["movement"] != 0]
    movers.sort(key=lambda mover: -abs(mover.boxer["movement"] or 0))
    return movers[:MOST_MOVERS]


class RosterPage(TypedDict):
    """The page of every boxer, by name."""

    boxers: list[BoxerSheet]
    keys: dict[str, str]


def roster(edition: Edition) -> RosterPage:
    keys = {boxer.name: " ".join(map(word, boxer.name.split())) for boxer in edition.index.roster}
    return {"boxers": list(map(edition.index.sheet, edition.index.roster)), "keys": keys}


class RecordsPage(TypedDict):
    """The record book."""

    book: RecordBook
    headings: dict[str, str]


def records(edition: Edition) -> RecordsPage:
    return {"book": record_book(edition.view, ties=True), "headings": HEADINGS}


class PencilPage(TypedDict):
    """The pencil fighters' standings, and their bouts, newest first."""

    fighters: list[FighterReport]
    bouts: list[BoutLine]


def pencil(edition: Edition) -> PencilPage:
    played = reversed(edition.index.pencil)
    return {"fighters": standings(edition.book), "bouts": list(map(edition.index.line, played))}


class DivisionPage(TypedDict):
    """A division's titles, its ranking, and the boxers who are not in that."""

    name: str
    limit: tuple[float, ...] | None  # in each unit
    tables: dict[str, list[RankedBoxer]]  # by heading
    since: date
    titles: list[TitleReport]
    order: str
    unranked: dict[str, str | None]  # why, by name


def division(edition: Edition, name: str) -> DivisionPage:
    members = [boxer for boxer in edition.index.roster if boxer.division == name]
    return {
        "name": name,
        "limit": None if name == "Heavyweight" else LIMITS[name],
        "tables": _tables(edition, name),
        "since": edition.index.since,
        "titles": [title for title in edition.index.titles if title["division"] == name and not title["closed"]],
        "order": edition.book.rule("ranking-order"),
        "unranked": {
            boxer.name: unranked(edition.book, boxer, edition.view.today)
            for boxer in members
            if boxer.id not in edition.index.places
        },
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
    closed: date | None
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
    return {
        "name": belt.name,
        "division": belt.division,
        "closed": belt.closed,
        "reigns": reigns,
        "lanes": lanes,
        "span": (first, last),
    }
