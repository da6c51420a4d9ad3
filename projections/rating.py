"""Elo's rating, which orders the rankings. The handbook names no method, so this is a ruling."""

from events.entry import Entry
from events.values import Outcome
from projections.book import Book, Boxer
from projections.workings import show_working

SCORES = {Outcome.WIN: 1, Outcome.DRAW: 0.5, Outcome.LOSS: 0}  # a no contest moves no rating


def expected(rating: float, opponent: float) -> float:
    """Return the score that a boxer is expected to make, from 0 to 1."""
    return float(1 / (1 + 10 ** ((opponent - rating) / 400)))


def exchange(k: int, rating: float, opponent: float, outcome: Outcome) -> float:
    """Return what an outcome adds to a rating."""
    return k * (SCORES[outcome] - expected(rating, opponent)) if outcome in SCORES else 0


def rate(book: Book, entry: Entry, boxer: Boxer, outcome: Outcome, opponent: str, against: float) -> None:
    """Move a boxer's rating by one bout. `against` is the rating that the opponent took into the bout."""
    if outcome not in SCORES:
        return
    k, had = int(book.rule("elo-k")), boxer.rating
    boxer.rating += exchange(k, had, against, outcome)
    if book.workings is not None:
        score, chance = SCORES[outcome], expected(had, against)
        how = f"{outcome} v {opponent} ({against:.1f}): {had:.1f} + {k} × ({score} - {chance:.3f})"
        show_working(book, entry, boxer, "rating", boxer.rating, how)
