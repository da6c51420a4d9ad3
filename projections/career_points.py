"""Career Points, and the ranks that they bring. Handbook, "Career rank and the climb to champion"."""

from events.entry import Entry
from events.values import Outcome, Terms
from projections.book import Book, Boxer
from projections.training import admit_waiting
from projections.workings import show_working

# Each rank, and the Career Points at which it begins.
RANKS = {
    "Amateur": 0,
    "Rising Amateur": 3,
    "Elite Amateur": 6,
    "Professional Prospect": 9,
    "Contender": 13,
    "Title Challenger": 18,
    "World Champion": 24,
}


def career_rank(points: int) -> str:
    reached = [rank for rank, start in RANKS.items() if start <= max(points, 0)]
    return reached[-1]


def next_rank(points: int) -> tuple[str, int] | None:
    return next(((rank, start) for rank, start in RANKS.items() if points < start), None)


def reasons_for_points(terms: Terms, outcome: Outcome) -> list[str]:
    """One point for each: completing the bout, winning it, and a title or a major unless the GM withholds that."""
    if outcome is Outcome.NO_CONTEST:
        return []
    reasons = ["for the bout"]
    if outcome is Outcome.WIN:
        reasons.append("for the win")
    if terms.title_point and terms.titles:
        reasons.append("for a title bout")
    elif terms.title_point and terms.major:
        reasons.append("for a major tournament")
    return reasons


def earn(book: Book, entry: Entry, boxer: Boxer, reasons: list[str]) -> None:
    boxer.points += len(reasons)
    if book.workings is not None:
        show_working(book, entry, boxer, "points", boxer.points, ", ".join(f"+1 {reason}" for reason in reasons))
    admit_waiting(book, entry, boxer)
