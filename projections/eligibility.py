"""Every rule on who may meet, and on what may be at stake when they do.

Handbook, "Weight classes and competition": weight decides, and gender never does. The rest are rulings.
"""

from collections.abc import Iterator
from datetime import date

from attrs import evolve

from events.facts import BoutRecorded, TournamentCreated
from events.refusal import Refusal
from events.values import Format, Side, Terms
from projections import conditions, ladder, shots
from projections.book import Book, Booked, Boxer, Named, Title
from projections.divisions import LIMITS, division_of, excess
from projections.ladder import Level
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
from projections.objections.ladder import (
    DifferentLevels,
    TitleOfOtherDivision,
    TitleOfOtherLevel,
    TooHeavy,
    WrongFormat,
)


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


def to_bout(book: Book, bout: BoutRecorded, day: date, booked: Booked | None) -> Iterator[AnyObjection]:
    """Yield what bars a bout. It needs two active boxers of one level and weight, fit for any title, and neither out.

    An import is history. Sparring is free to all but who is out. A shot that was booked has been earned already.
    """
    if bout.imported:
        return
    corners, terms = book.corners(bout), bout.terms
    yield from filter(None, (conditions.is_out(boxer, day, terms.tournament) for boxer in corners.values()))
    if terms.format is Format.SPARRING:
        return
    titles = [book.titles[number] for number in terms.titles]
    yield from (IsRetired(boxer.id, boxer.name) for boxer in corners.values() if boxer.retired)
    yield from _to_levels(book, list(corners.values()), terms.format, titles)
    yield from _to_agreed_weight(corners, terms, titles) if terms.division else _to_weights(corners, terms, titles)
    for boxer in corners.values():
        signed = booked.terms.titles if booked and boxer.id in (booked.red, booked.blue) else ()
        yield from shots.all_unearned(book, [title for title in terms.titles if title not in signed], [boxer], day)


def _to_levels(book: Book, boxers: list[Boxer], form: Format | None, titles: list[Title]) -> Iterator[AnyObjection]:
    """Yield what the ladder bars. Amateurs meet amateurs, in their format and for their titles; and so do the rest."""
    if not ladder.is_on(book):
        return
    of_each = {ladder.is_pro(book, boxer): boxer for boxer in reversed(boxers)}
    if len(of_each) > 1:
        yield DifferentLevels(of_each[False].id, of_each[False].name, of_each[True].name)
        return
    [(is_pro, boxer)] = of_each.items()
    yield from filter(None, (of_other_level(book, title, boxer) for title in titles))
    if form and form not in ladder.FORMATS[Level.PRO if is_pro else Level.AMATEUR]:
        yield WrongFormat(min(each.id for each in boxers), boxer.name, is_pro, form)


def of_other_level(book: Book, title: Title, boxer: Boxer) -> TitleOfOtherLevel | None:
    """Return the objection to a boxer's winning, or being given, a title of the other level."""
    if ladder.level_of(book, title) is ladder.level_of(book, boxer):
        return None
    return TitleOfOtherLevel(title.id, title.name, boxer.name, ladder.is_pro(book, boxer))


def _to_weights(corners: dict[Side, Boxer], terms: Terms, titles: list[Title]) -> Iterator[AnyObjection]:
    """Yield what bars two boxers who are not of one division, which is that of any title.

    The division of one who missed weight is not checked. One who has weighed in for the bout's is of it for the night.
    """
    limit, tonight = limit_of(corners, terms, titles), dict(corners)
    for side, weight in (terms.weighed or {}).items():
        if division_of(weight) == limit:
            tonight[side] = evolve(corners[side], division=limit)
    made_it = [boxer for side, boxer in tonight.items() if side not in terms.missed_weight]
    yield from filter(None, (outside_division(title, boxer) for boxer in made_it for title in titles))
    red, blue = tonight.values()
    if len(divisions := _divisions([red, blue])) > 1 and not (terms.catchweight or terms.missed_weight):
        yield DifferentDivisions(min(red.id, blue.id), red.name, divisions[0], blue.name, divisions[1])


def _to_agreed_weight(corners: dict[Side, Boxer], terms: Terms, titles: list[Title]) -> Iterator[AnyObjection]:
    """Yield what bars a bout at an agreed division: a title of another, or a boxer who is over and was not weighed."""
    agreed = terms.division or ""
    for title in titles:
        if title.division and title.division != agreed:
            yield TitleOfOtherDivision(title.id, title.name, title.division, agreed)
    for side, boxer in corners.items():
        if side in terms.missed_weight or side in (terms.weighed or ()):
            continue
        if boxer.division and LIMITS[boxer.division] > LIMITS[agreed]:
            yield TooHeavy(
                boxer.id, boxer.name, agreed, str(excess(boxer.weight, agreed) if boxer.weight else "weight")
            )


def limit_of(corners: dict[Side, Boxer], terms: Terms, titles: list[Title]) -> str | None:
    """Return the division whose limit holds on the scales: the agreed one, a title's, or else the boxers' own."""
    if terms.catchweight:
        return None
    unweighed = [boxer for side, boxer in corners.items() if side not in (terms.weighed or ())]
    own = sorted(_divisions(unweighed) or _divisions(list(corners.values())), key=LIMITS.__getitem__)
    return next(filter(None, (terms.division, *(title.division for title in titles), *own)), None)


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
    yield from _to_levels(book, entrants, draw.format, titles)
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


def unfit_for_title(book: Book, title: Title, red: Boxer, blue: Boxer) -> AnyObjection | None:
    """Return why two boxers could not fight for a title, even with a shot that is signed."""
    return (
        not_at_stake(book, title, red, blue)
        or outside_division(title, red)
        or outside_division(title, blue)
        or next(_to_levels(book, [red, blue], None, [title]), None)
    )


def bar_to_title(book: Book, title: Title, red: Boxer, blue: Boxer, day: date) -> AnyObjection | None:
    """Return why two boxers who are not booked for a title could not fight for it on a day."""
    return unfit_for_title(book, title, red, blue) or next(shots.all_unearned(book, [title.id], (red, blue), day), None)
