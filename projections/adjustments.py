"""The GM's overrides of a sheet."""

from collections.abc import Iterator

from events.entry import Entry
from events.story import BoxerAdjusted
from projections import career_points
from projections.abilities import CAP, LOWEST
from projections.book import Book
from projections.objections import AnyObjection
from projections.objections.careers import NoScores
from projections.workings import show_working


def adjust(book: Book, entry: Entry, fact: BoxerAdjusted) -> Iterator[AnyObjection]:
    """Apply the GM's adjustment.

    A score is kept within 3 and 20. Specialties already chosen stay, whatever becomes of the Career Points.
    """
    boxer = book.boxer(fact.boxer)
    if fact.scores and not boxer.scores:
        yield NoScores(boxer.id, boxer.name)
        return
    for ability, amount in (fact.scores or {}).items():
        had = boxer.scores[ability]
        score = boxer.scores[ability] = min(CAP, max(LOWEST, had + amount))
        if score == CAP:
            boxer.xp[ability] = 0
        held = "" if score == had + amount else f", held at {score}"
        how = f"the GM's adjustment: {had} {'+' if amount > 0 else '-'} {abs(amount)}{held}"
        show_working(book, entry, boxer, ability, score, how)
    if fact.points:
        career_points.move(book, entry, boxer, fact.points, "by the GM's adjustment")
