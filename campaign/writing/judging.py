"""Whether a write may stand. It is judged the same way whether it comes new, as a replacement, or back by a redo.

Two questions are asked. Does each entry that comes into force fit the league that it meets? And does the write
leave the league free of conflicts: a doubled name, a dangling reference, a boxer in both corners?
"""

from collections.abc import Callable, Iterable, Iterator

from campaign.writing.placement import Placement, spot_of
from events.entry import Entry
from events.facts import TournamentCreated
from projections import eligibility
from projections.book import Book
from projections.objections.base import Objection
from projections.objections.conflicts import Conflict, Obstacle


def objections_to(entry: Entry, book: Book, book_at: Callable[[Placement], Book]) -> list[Objection]:
    """Return what bars an entry.

    `book` has the entry folded in. A tournament is folded ahead of all dates, so it is asked about on its own.
    """
    objections: list[Objection] = [each for each in book.notes.get(entry.number, ()) if each.REFUSES]
    if isinstance(entry.fact, TournamentCreated):
        objections += eligibility.to_draw(book_at(spot_of(entry)), entry.fact)
    return objections


def first_new(objections: Iterable[Objection], excused: Iterable[Objection]) -> Objection | None:
    """Return the first objection that is not excused.

    What an entry already stood under does not bar it from being mended, or from coming back.
    """
    known = {objection.key for objection in excused}
    return next((objection for objection in objections if objection.key not in known), None)


def conflicts(before: Book, after: Book) -> Iterator[Obstacle]:
    """Yield the conflicts that a write would bring about. One that is already there does not stop the league."""
    for what, one, other in after.doubled():
        if not any({one.id, other.id} == {first.id, second.id} for _, first, second in before.doubled()):
            entries = sorted({one.named_by, other.named_by} - {0}, reverse=True)
            cause = f'There is already a {what} named "{one.name}".'
            yield Obstacle(tuple(entries), cause, "Choose a name that differs by more than case, accents or spacing.")
    for number, objections in after.notes.items():
        for objection in objections:
            if isinstance(objection, Conflict) and first_new([objection], before.notes.get(number, ())):
                yield objection.obstacle(number)
