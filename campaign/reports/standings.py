"""Reports on where everyone stands: rankings, titles, tournaments and the house rules."""

from datetime import date

from attrs import asdict

from campaign.reading.arguments import as_day
from campaign.reports import Report
from campaign.view import View
from events.values import TournamentKind
from projections import rankings as ranking
from projections import tournaments
from projections.book import Book, Title, Tournament
from projections.career_points import career_rank
from projections.divisions import division_named
from projections.house_rules import ORDERS, RULES
from projections.names import key, pick
from projections.titles import out_of_division


def rankings(
    view: View, division: str | None = None, order: str | None = None, since: date | None = None
) -> list[Report]:
    book, wanted = view.book, division and division_named(division)
    order = book.rule("ranking-order") if order is None else pick("order", order, ORDERS)
    tables = ranking.rankings(book, view.today, order)
    if wanted:
        tables = {wanted: tables.get(wanted, [])}
    was = None
    if since := as_day(since):
        from projections.fold import fold

        was = ranking.rungs(fold(view.history.until(min(since, view.as_of or since))), since, order)
    reports = []
    for name, ranked in tables.items():
        belts = [title for title in book.titles.values() if title.division == name]
        rows = []
        for place, boxer in enumerate(ranked, 1):
            row = {
                "place": place,
                "id": boxer.id,
                "name": boxer.name,
                "rating": boxer.rating,
                "titles": [title.name for title in belts if title.holder == boxer.id],
                "record": asdict(boxer.record),
                "career_points": boxer.points,
                "career_rank": career_rank(boxer.points),
                "out_of_division": boxer.division not in (None, name),
            }
            if was is not None:  # places gained; none for a newcomer
                row["movement"] = was[name, boxer.id] - place if (name, boxer.id) in was else None
            rows.append(row)
        reports.append({"division": name, "order": order, "boxers": rows})
    return reports


def lineage(book: Book, title: Title, today: date) -> list[Report]:
    return [
        {
            "holder": book.boxer(reign.holder).name,
            "won": reign.won,
            "ended": reign.ended,
            "defenses": reign.defenses,
            "days": max(0, ((reign.ended or today) - reign.won).days),
            "bout": reign.bout,
            "how_ended": reign.how_ended,
        }
        for reign in title.reigns
    ]


def title_history(view: View, title: str) -> list[Report]:
    return lineage(view.book, view.book.find_title(title), view.today)


def title_list(book: Book) -> list[Report]:
    return [
        {
            "id": title.id,
            "name": title.name,
            "division": title.division,
            "holder": book.boxer(title.holder).name if title.holder else None,
            "since": title.reigns[-1].won if title.holder else None,
            "defenses": title.reigns[-1].defenses if title.holder else 0,
            "out_of_division": bool(title.holder and out_of_division(title, book.boxer(title.holder))),
        }
        for title in sorted(book.titles.values(), key=lambda title: key(title.name))
    ]


def tournament_show(book: Book, tournament: Tournament) -> Report:
    def name(boxer: int | None) -> str | None:
        return None if boxer is None else book.boxer(boxer).name

    rules = tournament.rules
    report: Report = {
        "id": tournament.id,
        "name": tournament.name,
        "kind": rules.draw,
        "major": rules.major,
        "title": None if rules.title is None else book.titles[rules.title].name,
        "entrants": [name(entrant) for entrant in tournament.entrants],
        "withdrawn": [name(entrant) for entrant in tournament.withdrawn],
        "winner": name(tournaments.champion(tournament)),
        "rounds": [
            [m._asdict() | {"red": name(m.red), "blue": name(m.blue), "winner": name(m.winner)} for m in matches]
            for matches in tournaments.rounds(tournament)
        ],
    }
    if rules.draw == TournamentKind.ROUND_ROBIN:
        report["table"] = [row._asdict() | {"boxer": name(row.boxer)} for row in tournaments.table(tournament)]
        report["tie_breaks"] = tournaments.TIE_BREAKS
    return report


def house_rules(book: Book) -> list[Report]:
    return [
        {"key": name, "value": book.rule(name), "default": rule.default, "choices": rule.choices, "about": rule.about}
        for name, rule in RULES.items()
    ]
