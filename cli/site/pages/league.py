"""What goes on the pages about the league at large: home, roster, records, rules, pencil boxing, divisions, titles."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple, TypedDict

from campaign.reports.bout_lines import BoutLine
from campaign.reports.news import NewsItem
from campaign.reports.pencil import FighterReport, standings
from campaign.reports.records import HEADINGS, RecordBook, record_book
from campaign.reports.settings import HouseRuleReport, ListedTechnique, house_rules, technique_list
from campaign.reports.sheets import BoxerSheet
from campaign.reports.standings import RankedBoxer, ReignReport, TitleReport, lineage
from campaign.reports.tournaments import TournamentReport, tournament_list
from cli.site.edition import Edition
from cli.site.pages import charts, nights
from projections import contention
from projections.book import Title
from projections.divisions import LIMITS
from projections.names import word
from projections.rankings import heading, is_the_greatest, prestige, table_of, unranked
from projections.summary import title_terms

LATEST_BOUTS = 8  # at least, since a night is never cut
NEXT_CARDS = 3
LATEST_NEWS = 4
TOP = 5
MOST_MOVERS = 8
MOST_FALLS = 2  # among those, since one boxer's rise is several others' fall


class Mover(NamedTuple):
    """A boxer whose place has changed lately."""

    table: str  # its heading, which has the level
    boxer: RankedBoxer
    new_belts: list[str]


class HomePage(nights.ToCome):
    """What is coming, the champions, the latest results and news."""

    titles: list[TitleReport]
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
    ahead, belts = nights.to_come(edition), [title for title in _lightest_first(edition) if not title["closed"]]
    return {
        **ahead,
        "titles": [title for title in belts if is_the_greatest(edition.book, edition.book.titles[title["id"]])],
        "coming": ahead["coming"][:NEXT_CARDS],
        "overdue": ahead["overdue"][-NEXT_CARDS:],
        "latest": latest,
        "news": edition.news[:LATEST_NEWS],
        "movers": _movers(edition),
        "since": edition.index.since,
        **roster(edition),
        "divisions": edition.index.divisions,
        "bouts": len(edition.index.boxing),
    }


def _lightest_first(edition: Edition) -> list[TitleReport]:
    """Return the titles by division, and within one the greatest first."""

    def place(title: TitleReport) -> tuple[int, bool, int]:
        greatness = prestige(edition.book, edition.book.titles[title["id"]])
        return [*LIMITS, None].index(title["division"]), title["amateur"], -greatness

    return sorted(edition.index.titles, key=place)


class TitlesPage(TypedDict):
    """The page of every title, the closed ones last."""

    today: date
    titles: list[TitleReport]


def titles(edition: Edition) -> TitlesPage:
    belts = sorted(_lightest_first(edition), key=lambda title: bool(title["closed"]))
    return {"today": edition.view.today, "titles": belts}


class RankingsPage(TypedDict):
    """The top of every division."""

    tables: dict[str, dict[str, list[RankedBoxer]]]  # by division, and then by heading
    yet_to_fight: dict[str, dict[str, list[str]]]  # likewise
    top: int
    order: str
    today: date


def rankings(edition: Edition) -> RankingsPage:
    tables = {
        name: {label: ranked[:TOP] for label, ranked in _tables(edition, name).items()}
        for name in edition.index.divisions
    }
    book, waiting = edition.book, {name: dict[str, list[str]]() for name in tables}
    for boxer in edition.index.roster:
        is_new = boxer.awaits_debut or not (boxer.last_fought or boxer.record.bouts)
        if is_new and boxer.division and not boxer.retired and boxer.id not in edition.index.places:
            waiting[boxer.division].setdefault(heading(table_of(book, boxer)), []).append(boxer.name)
    order = book.rule("ranking-order")
    return {"tables": tables, "yet_to_fight": waiting, "top": TOP, "order": order, "today": edition.view.today}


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
    """Return who has moved in the rankings: new champions, the furthest rises, the newcomers, and the worst falls."""
    index = edition.index
    won = {title["name"] for title in index.titles if title["since"] and title["since"] > index.since}
    everyone = [
        Mover(table, boxer, [title for title in boxer["titles"] if title in won])
        for tables in index.rankings.values()
        for table, ranked in tables.items()
        for boxer in ranked
    ]

    def gained(mover: Mover) -> float:
        return 0.5 if mover.boxer["movement"] is None else mover.boxer["movement"]

    up = sorted(
        (each for each in everyone if each.new_belts or gained(each) > 0), key=lambda m: (not m.new_belts, -gained(m))
    )
    down = sorted((each for each in everyone if not each.new_belts and gained(each) < 0), key=gained)[:MOST_FALLS]
    return up[: MOST_MOVERS - len(down)] + down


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
    years: list[int]  # that have bouts, the latest first


def records(edition: Edition) -> RecordsPage:
    years = sorted({entry.date.year for entry in edition.index.boxing}, reverse=True)
    return {"book": record_book(edition.view, ties=True), "headings": HEADINGS, "years": years}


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
    members = sorted((each for each in edition.index.roster if each.division == name), key=lambda each: each.retired)
    return {
        "name": name,
        "limit": None if name == "Heavyweight" else LIMITS[name],
        "tables": _tables(edition, name),
        "since": edition.index.since,
        "titles": [title for title in _lightest_first(edition) if title["division"] == name and not title["closed"]],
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
    terms: str  # whom it is for, in words
    defend_by: date | None
    in_line: list[str]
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
    deadline = contention.deadline(edition.book, belt)
    return {
        "name": belt.name,
        "terms": title_terms(belt),
        "defend_by": deadline.by if deadline else None,
        "in_line": []
        if belt.closed
        else [each.name for each in contention.in_line(edition.book, belt, edition.view.today)],
        "division": belt.division,
        "closed": belt.closed,
        "reigns": reigns,
        "lanes": lanes,
        "span": (first, last),
    }
