"""Reports from the record book: the best marks, two boxers' meetings, and punch statistics."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import MAXYEAR, MINYEAR
from typing import TypedDict

from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.view import View
from events.refusal import Refusal
from events.values import OTHER, Outcome, Result, Side
from events.words import option
from projections import records
from projections.awards import Year
from projections.book import Book, Rated
from projections.limits import within

HEADINGS = {
    "wins": "Most wins",
    "knockouts": "Most knockouts",
    "streaks": "Longest winning streaks",
    "reigns": "Longest reigns, in days",
    "defenses": "Most defenses in a reign",
    "upsets": "Biggest upsets, in rating points",
}

PunchTable = dict[str, dict[str, int]]  # "total", a punch or a target -> "thrown" or "landed" -> how many


class MarkReport(TypedDict):
    """One line of the record book."""

    name: str
    value: float
    about: str
    bout: int | None


RecordBook = dict[str, list[MarkReport]]  # by the keys of HEADINGS, best first


class AwardReport(TypedDict):
    """One of a year's honours."""

    award: str
    boxer: str | None  # none for a fight of the year that nobody won
    bout: int | None
    why: str


class HeadToHead(TypedDict):
    """Two boxers' record against each other."""

    boxers: list[str]
    wins: dict[str, int]  # by name
    draws: int
    no_contests: int
    bouts: list[BoutLine]


class CareerPunches(TypedDict):
    """The punches in a boxer's rolled bouts: their own, and their opponents'."""

    bouts: int
    punches: PunchTable
    against: PunchTable


class BoxerStats(CareerPunches):
    """A boxer's punch statistics, under their name."""

    name: str


def record_book(view: View, top: int = 5, *, ties: bool = False) -> RecordBook:
    book = view.worked_book
    return _best(book, records.of_all_time(book, book.rated or [], view.today), top, ties=ties)


def records_report(view: View, top: int = 5, year: int | None = None) -> dict[str, Sequence[MarkReport | AwardReport]]:
    """Return the record book of all time, or of one year. Only a year has `awards`."""
    if year is None:
        return {**record_book(view, top)}
    within(option("year"), year, MINYEAR, MAXYEAR)
    marks, awards = YearBooks(view).of(year, top)
    return {**marks, "awards": awards}


class YearBooks:
    """A league's bouts, sorted by year once, from which any year's records and awards can be had."""

    def __init__(self, view: View) -> None:
        self._book, self._today = view.worked_book, view.today
        self._corners: dict[int, list[records.Fought]] = defaultdict(list)
        self._rated: dict[int, list[Rated]] = defaultdict(list)
        for bout in self._book.rated or ():
            self._rated[bout.date.year].append(bout)
        for corner in records.fought(self._book, view.entries):
            self._corners[corner.entry.date.year].append(corner)

    def of(self, number: int, top: int) -> tuple[RecordBook, list[AwardReport]]:
        book = self._book
        year = Year(book, number, self._corners.get(number, ()), self._rated.get(number, ()))
        awards: list[AwardReport] = [
            {"award": award, "boxer": book.boxer(boxer).name if boxer else None, "bout": bout, "why": why}
            for award, boxer, bout, why in year.awards()
        ]
        return _best(book, year.records(self._today), top), awards


def _best(book: Book, tables: Mapping[str, Iterable[records.Mark]], top: int, *, ties: bool = False) -> RecordBook:
    return {
        name: [_mark(book, mark) for mark in records.best(book, marks, top, ties=ties)]
        for name, marks in tables.items()
    }


def _mark(book: Book, mark: records.Mark) -> MarkReport:
    return {"name": book.boxer(mark.boxer).name, "value": mark.value, "about": mark.about, "bout": mark.bout}


def head_to_head(view: View, one: str, other: str) -> HeadToHead:
    book = view.book
    first, second = book.find_boxer(one), book.find_boxer(other)
    if first is second:
        raise Refusal(f"Both names are {first.name}.", "Name two boxers.")
    met = [bout for bout in _bouts_of(view, first.id) if bout.opponent == second.id]
    outcomes = Counter(bout.outcome for bout in met)
    return {
        "boxers": [first.name, second.name],
        "wins": {first.name: outcomes[Outcome.WIN], second.name: outcomes[Outcome.LOSS]},
        "draws": outcomes[Outcome.DRAW],
        "no_contests": outcomes[Outcome.NO_CONTEST],
        "bouts": [bout_line(book, bout.entry) for bout in met],
    }


def career_punches(bouts: Iterable[records.Fought]) -> CareerPunches:
    return punches_in((bout.result, bout.side) for bout in bouts)


def punches_in(corners: Iterable[tuple[Result, Side]]) -> CareerPunches:
    """Sum the punches of some bouts. A bare result kept no punches, so it is left out."""
    rolled = [(side, result.punches) for result, side in corners if result.punches]
    return {
        "bouts": len(rolled),
        "punches": records.punch_statistics(totals[side] for side, totals in rolled),
        "against": records.punch_statistics(totals.get(OTHER[side], {}) for side, totals in rolled),
    }


def boxer_stats(view: View, name: str) -> BoxerStats:
    boxer = view.book.find_boxer(name)
    return {"name": boxer.name, **career_punches(_bouts_of(view, boxer.id))}


def _bouts_of(view: View, boxer: int) -> list[records.Fought]:
    return [bout for bout in records.fought(view.book, view.entries) if bout.boxer == boxer]
