"""Reports from the record book, and a proposed card."""

from collections import Counter

from campaign.reports import Report
from campaign.reports.bouts import bout_line
from campaign.view import View
from campaign.world.matchmaking import propose
from events.refusal import Refusal
from projections import records
from projections.divisions import division_named

HEADINGS = {
    "wins": "Most wins",
    "knockouts": "Most knockouts",
    "streaks": "Longest winning streaks",
    "reigns": "Longest reigns, in days",
    "defenses": "Most defenses in a reign",
    "upsets": "Biggest upsets, in rating points",
}


def record_book(view: View, top: int = 5) -> Report:
    book = view.worked_book
    return {
        name: [{"name": book.boxer(m.boxer).name, "value": m.value, "about": m.about, "bout": m.bout} for m in marks]
        for name, marks in records.records(book, view.entries, view.today, top).items()
    }


def head_to_head(view: View, one: str, other: str) -> Report:
    book = view.book
    first, second = book.find_boxer(one), book.find_boxer(other)
    if first is second:
        raise Refusal(f"Both names are {first.name}.", "Name two boxers.")
    met = [b for b in records.fought(book, view.entries) if (b.boxer, b.opponent) == (first.id, second.id)]
    marks = Counter(str(bout.outcome) for bout in met)
    return {
        "boxers": [first.name, second.name],
        "wins": {first.name: marks["W"], second.name: marks["L"]},
        "draws": marks["D"],
        "no_contests": marks["NC"],
        "bouts": [bout_line(book, bout.entry) for bout in met],
    }


def punches_of(bouts: list[records.Fought]) -> Report:
    """Over a boxer's rolled bouts: their own punches, and their opponents'."""
    rolled = [(bout.side, bout.result.punches) for bout in bouts if bout.result.punches]
    return {
        "bouts": len(rolled),
        "punches": records.punch_statistics(totals[side] for side, totals in rolled),
        "against": records.punch_statistics(t for side, totals in rolled for by, t in totals.items() if by != side),
    }


def boxer_stats(view: View, name: str) -> Report:
    boxer = view.book.find_boxer(name)
    own = [bout for bout in records.fought(view.book, view.entries) if bout.boxer == boxer.id]
    return {"name": boxer.name} | punches_of(own)


def matchmake(view: View, division: str | None = None) -> list[Report]:
    wanted = division and division_named(division)
    boxers = [boxer for boxer in view.book.boxers.values() if not wanted or boxer.division == wanted]
    return [
        p._asdict() | {"red": p.red.name, "blue": p.blue.name, "titles": [title.name for title in p.titles]}
        for p in propose(view.book, view.today, boxers)
    ]
