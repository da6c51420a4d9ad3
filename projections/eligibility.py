"""Every rule on who may meet, and on what may be at stake when they do.

Handbook, "Weight classes and competition": weight decides, and gender never does. The rest are rulings.
"""

from collections.abc import Iterator
from datetime import date

from events.facts import BoutRecorded, TournamentCreated
from events.refusal import Refusal
from events.values import Format
from projections import conditions
from projections.book import Book, Boxer, Named, Title
from projections.objections import AnyObjection
from projections.objections.competition import (
    ClosedTitleAtStake,
    DifferentDivisions,
    HolderAbsent,
    HolderNotEntered,
    IsRetired,
    MixedEntrants,
    OutsideTitlesDivision,
)
from projections.objections.conflicts import InBothCorners


def in_both_corners(red: Named, blue: Named) -> InBothCorners | None:
    """Return the objection to a bout between one and the same.

    Nobody fights themselves: no boxer, and no pencil fighter.
    """
    return InBothCorners(red.id, red.name) if red is blue else None


def check_stakes(form: Format | None, *, title: bool, tournament: bool = False, catchweight: bool = False) -> None:
    """Refuse stakes that a bout of this kind cannot have.

    Sparring counts for nothing, and a title belongs to its division. No correction can make either untrue.
    """
    if title and catchweight:
        raise Refusal("A title is never at stake at a catchweight.", "Both boxers must weigh into its division.")
    if form is Format.SPARRING and (title or tournament):
        raise Refusal("Sparring counts for nothing, so it cannot be for a title or in a tournament.")


def to_bout(book: Book, bout: BoutRecorded, day: date) -> Iterator[AnyObjection]:
    """Yield what bars a bout. It needs two active boxers of one division, which is that of any title, and neither out.

    An import is history. Sparring is free to all but who is out, and so is the division of one who missed weight.
    """
    if bout.imported:
        return
    corners = book.corners(bout)
    yield from filter(None, (conditions.is_out(boxer, day) for boxer in corners.values()))
    if bout.terms.format is Format.SPARRING:
        return
    for side, boxer in corners.items():
        titles = () if side in bout.terms.missed_weight else bout.terms.titles
        yield from _to_competitor(boxer, [book.titles[number] for number in titles])
    red, blue = corners.values()
    if len(divisions := _divisions([red, blue])) > 1 and not (bout.terms.catchweight or bout.terms.missed_weight):
        yield DifferentDivisions(min(red.id, blue.id), red.name, divisions[0], blue.name, divisions[1])


def to_draw(book: Book, draw: TournamentCreated) -> Iterator[AnyObjection]:
    """Yield what bars a tournament's draw.

    The entrants of a tournament must all be fit to meet each other, and the holder of its title must be one.
    """
    entrants = [book.boxer(number) for number in draw.entrants]
    titles = [] if draw.title is None else [book.titles[draw.title]]
    for title in titles:
        if title.closed:
            yield ClosedTitleAtStake(title.id, title.name, title.closed)
        if title.holder not in (None, *(boxer.id for boxer in entrants)):
            yield HolderNotEntered(title.id, title.name)
    for boxer in entrants:
        yield from _to_competitor(boxer, titles)
    if len(divisions := _divisions(entrants)) > 1 and not draw.catchweight:
        yield MixedEntrants(draw.tournament, draw.name, tuple(sorted(divisions)))


def _divisions(boxers: list[Boxer]) -> list[str]:
    """Return the divisions of some boxers. A boxer without a division can meet anyone."""
    return list(dict.fromkeys(boxer.division for boxer in boxers if boxer.division))


def _to_competitor(boxer: Boxer, titles: list[Title]) -> Iterator[AnyObjection]:
    if boxer.retired:
        yield IsRetired(boxer.id, boxer.name)
    for title in titles:
        if outside := outside_division(title, boxer):
            yield outside


def outside_division(title: Title, boxer: Boxer) -> OutsideTitlesDivision | None:
    """Return the objection to a boxer who is outside a title's one division."""
    if title.division and boxer.division and title.division != boxer.division:
        return OutsideTitlesDivision(boxer.id, boxer.name, boxer.division, title.name, title.division)
    return None


def holder_absent(book: Book, title: Title, red: Boxer, blue: Boxer, bout: int | None = None) -> HolderAbsent | None:
    """Return the objection to a title bout that lacks the holder.

    A title that is held is at stake only with its holder in the ring.
    """
    if title.holder is None or title.holder in (red.id, blue.id):
        return None
    return HolderAbsent(title.id, title.name, book.boxer(title.holder).name, bout)


def not_at_stake(book: Book, title: Title, red: Boxer, blue: Boxer) -> AnyObjection | None:
    if title.closed:
        return ClosedTitleAtStake(title.id, title.name, title.closed)
    return holder_absent(book, title, red, blue)


def bar_to_title(book: Book, title: Title, red: Boxer, blue: Boxer) -> AnyObjection | None:
    """Return why two boxers could not fight for a title."""
    return not_at_stake(book, title, red, blue) or outside_division(title, red) or outside_division(title, blue)
