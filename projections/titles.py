"""Who takes a belt, who keeps it, and how a reign ends. The handbook leaves titles to the story: these are rulings."""

from collections.abc import Iterator
from datetime import date

from events.entry import Entry
from events.facts import BoutRecorded, TitleVacated
from events.values import OTHER, Method, Result
from projections.book import Book, Boxer, Reign, Stake, Title
from projections.eligibility import holder_absent, of_other_level, outside_division
from projections.objections import AnyObjection
from projections.objections.competition import AlreadyHolder, AwardedToRetired, ClosedTitleAtStake, IsClosed, NotHolder


def end_reign(title: Title, day: date, how: str) -> None:
    if title.holder is not None:
        title.reigns[-1].ended, title.reigns[-1].how_ended = day, how


def give_up_on_retiring(book: Book, entry: Entry, boxer: Boxer) -> None:
    for title in book.belts(boxer):
        end_reign(title, entry.date, "retired")


def give_up_on_turning_pro(book: Book, entry: Entry, boxer: Boxer) -> None:
    for title in book.belts(boxer):
        if title.amateur:
            end_reign(title, entry.date, "turned professional")


def out_of_division(title: Title, boxer: Boxer) -> bool:
    """Return whether a holder has left the title's division.

    A holder who has weighed into another division keeps the belt until the GM acts, and is flagged.
    """
    return outside_division(title, boxer) is not None


def award(book: Book, entry: Entry, title: Title, boxer: Boxer) -> Iterator[AnyObjection]:
    yield from filter(None, (outside_division(title, boxer), of_other_level(book, title, boxer)))
    if title.closed:
        yield IsClosed(title.id, title.name, title.closed)
    elif boxer.retired:
        yield AwardedToRetired(boxer.id, boxer.name)
    elif title.holder == boxer.id:
        yield AlreadyHolder(boxer.id, boxer.name, title.name)
    else:
        end_reign(title, entry.date, "awarded to another")
        title.reigns.append(Reign(boxer.id, entry.date, None))


def vacate(book: Book, entry: Entry, fact: TitleVacated) -> Iterator[AnyObjection]:
    if fact.implied:
        return  # `contest` works it out, and so it cannot outlive its cause
    title, boxer = book.titles[fact.title], book.boxer(fact.boxer)
    if title.holder == boxer.id:
        end_reign(title, entry.date, fact.how)
    else:
        yield NotHolder(boxer.id, boxer.name, title.name, entry.date)


def close(entry: Entry, title: Title) -> Iterator[AnyObjection]:
    if title.closed:
        yield IsClosed(title.id, title.name, title.closed)
    else:
        end_reign(title, entry.date, "closed")
        title.closed = entry.date


def contest(book: Book, entry: Entry, bout: BoutRecorded, title: Title) -> Iterator[AnyObjection]:
    """Apply a bout to a title that is at stake in it.

    An imported bout is history. If it was fought without the holder, they must have given the belt up, unless the GM
    rules otherwise.
    """
    red, blue = book.boxer(bout.red), book.boxer(bout.blue)
    if title.closed:
        yield ClosedTitleAtStake(title.id, title.name, title.closed)
        return
    if absent := holder_absent(book, title, red, blue, entry.bout):
        if not bout.imported or entry.bout in title.kept_through:
            yield absent
            return
        if bout.result:
            end_reign(title, entry.date, "vacated")
            title.reigns[-1].implied_by = entry.bout
    if bout.result is None:
        return
    held_by = title.holder
    keeper = left_with(book, bout, bout.result, held_by)
    if keeper != held_by:
        end_reign(title, entry.date, "lost" if keeper else "missed weight")
        if keeper:
            title.reigns.append(Reign(keeper, entry.date, entry.bout))
    elif held_by:
        if is_defense(book, bout, bout.result, held_by):
            title.reigns[-1].defenses_on.append(entry.date)
        title.reigns[-1].defended = entry.date
    if bout.result.winner:
        title.beaten[book.corners(bout)[OTHER[bout.result.winner]].id] = entry.date
    if review := book.reviews.get(entry.bout or 0):
        defended = len(title.reigns) - 1 if held_by and keeper == held_by else None
        review.stakes.append(Stake(title.id, held_by, len(title.reigns), keeper, defended))


def left_with(book: Book, bout: BoutRecorded, result: Result, holder: int | None) -> int | None:
    """Return who holds a belt after a bout.

    The winner takes the belt, and otherwise it stays. But whoever missed weight can neither win it nor keep it.
    """
    corners = book.corners(bout)
    if result.winner and result.winner not in bout.terms.missed_weight:
        return corners[result.winner].id
    return None if any(corners[side].id == holder for side in bout.terms.missed_weight) else holder


def is_defense(book: Book, bout: BoutRecorded, result: Result, holder: int) -> bool:
    """Return whether a holder who keeps the belt has defended it. A win does, and a draw unless the league says
    otherwise.
    """
    if result.winner:
        return book.corners(bout)[result.winner].id == holder
    return result.method is not Method.NO_CONTEST and book.rule("draw-is-defense") == "on"
