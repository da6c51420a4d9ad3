"""Reports on where everyone stands: the rankings, and the titles."""

from datetime import date
from typing import NotRequired, TypedDict

from attrs import evolve

from campaign.parsing.arguments import as_day
from campaign.reports.sheets import RecordReport, record_report
from campaign.view import View
from projections import ladder
from projections import rankings as ranking
from projections.book import Book, Boxer, Title
from projections.career_points import career_rank
from projections.divisions import division_named
from projections.house_rules import ORDERS
from projections.ladder import Level
from projections.names import key, pick
from projections.summary import title_terms
from projections.titles import out_of_division


class RankedBoxer(TypedDict):
    """One boxer's line in a division's ranking."""

    place: int  # from 1
    id: int
    name: str
    rating: float
    titles: list[str]  # of this division
    record: RecordReport
    level_record: RecordReport | None  # the part of it at this table's level; none while the ladder is off
    career_points: int
    career_rank: str
    out_of_division: bool  # a champion who now fights at another weight
    movement: NotRequired[int | None]  # only with `since`: places gained, or none for a newcomer


class DivisionRanking(TypedDict):
    """One division's boxers, champions first and then the best."""

    division: str
    order: str  # "rating", "points" or "record"
    boxers: list[RankedBoxer]
    level: Level | None  # none while the ladder is off


class ReignReport(TypedDict):
    """One holder's time with a title."""

    holder: str
    won: date
    ended: date | None  # none while it lasts
    defenses: int
    days: int  # so far, if it lasts
    bout: int | None  # in which it was won; none for an award
    how_ended: str | None
    by_overturn: bool  # it began when `bout` was overturned


class TitleReport(TypedDict):
    """A title, and the reign that it is in."""

    id: int
    name: str
    division: str | None
    holder: str | None  # none while it is vacant
    since: date | None
    defenses: int
    out_of_division: bool
    protected: bool
    closed: date | None
    amateur: bool
    needs: str | None  # a challenger's career rank
    top: int | None  # a challenger is among so many contenders
    defend_within: int | None  # weeks, if the title has its own
    terms: str  # those four in words


def rankings(
    view: View,
    division: str | None = None,
    order: str | None = None,
    since: date | None = None,
    level: str | None = None,
) -> list[DivisionRanking]:
    """Return each division that has anyone to rank, lightest first: what `ringbook rankings --json` prints.

    `division` gives that one alone, even if it is empty. `order` is "rating", "points" or "record"; by default, the
    league's own. `since` adds each boxer's `movement` from that game date. With the ladder on, each
    level is ranked apart, and `level` gives only "amateur" or "pro". Raises `Refusal` for an unknown division
    or order.
    """
    book = view.book
    wanted = division_named(division) if division else None
    order = book.rule("ranking-order") if order is None else pick("order", order, ORDERS)
    tables = ranking.rankings(book, view.today, order)
    levels = ladder.levels(book) if level is None else [ladder.level_named(book, level)]
    tables = {table: ranked for table, ranked in tables.items() if wanted in (None, table[0]) and table[1] in levels}
    if wanted and not tables:
        tables = {(wanted, levels[-1]): []}
    reports = [_division_ranking(book, table, order, ranked) for table, ranked in tables.items()]
    if since := as_day(since):
        _add_movement(reports, _places_on(view, since, order))
    return reports


def _division_ranking(book: Book, table: ranking.Table, order: str, ranked: list[Boxer]) -> DivisionRanking:
    division, level = table
    belts = [title for title in book.titles.values() if ranking.table_of(book, title) == table]
    rows: list[RankedBoxer] = [
        {
            "place": place,
            "id": boxer.id,
            "name": boxer.name,
            "rating": boxer.rating,
            "titles": [title.name for title in belts if title.holder == boxer.id],
            "record": record_report(boxer.record),
            "level_record": record_report(ladder.record_at_level(book, boxer, level)) if level else None,
            "career_points": boxer.points,
            "career_rank": career_rank(book, boxer.points),
            "out_of_division": boxer.division not in (None, division),
        }
        for place, boxer in enumerate(ranked, 1)
    ]
    return {"division": division, "order": order, "boxers": rows, "level": level}


def _places_on(view: View, day: date, order: str) -> dict[tuple[ranking.Table, int], int]:
    """Return the rankings on an earlier date, by folding up to it.

    No old ranking is stored. The same fold gives it, from less of the history.
    """
    last_seen = min(day, view.as_of) if view.as_of else day
    then = view.books.book(last_seen)
    return ranking.rungs(evolve(then, rules=then.rules | {"ladder": view.book.rule("ladder")}), day, order)


def _add_movement(reports: list[DivisionRanking], earlier: dict[tuple[ranking.Table, int], int]) -> None:
    for report in reports:
        for row in report["boxers"]:
            was = earlier.get(((report["division"], report["level"]), row["id"]))
            row["movement"] = None if was is None else was - row["place"]


def title_history(view: View, title: str) -> list[ReignReport]:
    """Return a title's reigns, oldest first: what `ringbook title history --json` prints.

    Raises `Refusal` if no title has that name.
    """
    return lineage(view.book, view.book.find_title(title), view.today)


def lineage(book: Book, title: Title, today: date) -> list[ReignReport]:
    return [
        {
            "holder": book.boxer(reign.holder).name,
            "won": reign.won,
            "ended": reign.ended,
            "defenses": reign.defenses,
            "days": max(0, ((reign.ended or today) - reign.won).days),
            "bout": reign.bout,
            "how_ended": reign.how_ended,
            "by_overturn": reign.by_overturn,
        }
        for reign in title.reigns
    ]


def title_list(book: Book) -> list[TitleReport]:
    return [_title(book, title) for title in sorted(book.titles.values(), key=lambda title: key(title.name))]


def _title(book: Book, title: Title) -> TitleReport:
    holder = book.boxer(title.holder) if title.holder else None
    return {
        "id": title.id,
        "name": title.name,
        "division": title.division,
        "holder": holder.name if holder else None,
        "since": title.reigns[-1].won if holder else None,
        "defenses": title.reigns[-1].defenses if holder else 0,
        "out_of_division": holder is not None and out_of_division(title, holder),
        "protected": title.protected,
        "closed": title.closed,
        "amateur": title.amateur,
        "needs": title.needs,
        "top": title.top,
        "defend_within": title.defend_within,
        "terms": title_terms(title),
    }
