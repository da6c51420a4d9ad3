"""Career Points, and the ranks that they bring. Handbook, "Career rank and the climb to champion"."""

from events.entry import Entry
from events.values import Outcome, Terms
from projections.book import Book, Boxer
from projections.specialties import admit_waiting
from projections.workings import show_working

RANKS = (
    "Amateur",
    "Rising Amateur",
    "Elite Amateur",
    "Professional Prospect",
    "Contender",
    "Title Challenger",
    "World Champion",
)
FIRST_PROFESSIONAL_RANK = RANKS[3]


def rank_starts(book: Book) -> dict[str, int]:
    """Return each rank, and the Career Points at which it begins."""
    return dict(zip(RANKS, (0, *map(int, book.rule("rank-points").split(","))), strict=True))


def career_rank(book: Book, points: int) -> str:
    reached = [rank for rank, start in rank_starts(book).items() if start <= max(points, 0)]
    return reached[-1]


def next_rank(book: Book, points: int) -> tuple[str, int] | None:
    return next(((rank, start) for rank, start in rank_starts(book).items() if points < start), None)


def reasons_for_points(terms: Terms, outcome: Outcome) -> list[str]:
    """Return what a bout earns Career Points for.

    One point for each: completing the bout, winning it, and a title or a major unless the GM withholds that.
    """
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


def move(book: Book, entry: Entry, boxer: Boxer, amount: int, reason: str) -> None:
    """Change a boxer's Career Points outside the ring. Nobody has fewer than 0."""
    boxer.points = max(0, boxer.points + amount)
    show_working(book, entry, boxer, "points", boxer.points, f"{amount:+} {reason}")
    admit_waiting(book, entry, boxer)
