"""An overturn: on its own date, a bout's old result comes off the books and the new one goes on.

It is an event in the story, so all that happened in between stays as it was. No later bout is rated again.
"""

from bisect import insort
from collections.abc import Iterable, Iterator
from datetime import date

from attrs import evolve

from events.entry import Entry
from events.story import BoutOverturned
from events.values import OTHER, Format, Outcome, Record, Result, Side
from projections import career_points, creation, rating, titles, tournaments
from projections.book import Book, Boxer, Reign, Review, Stake
from projections.objections import AnyObjection
from projections.objections.story import BeltHasMovedOn, DrawStands, HeirHasRetired, NotFought, ResultUnchanged
from projections.results import is_carried_in, meeting, on_record, outcome
from projections.workings import show_working


def overturned_in(history: Iterable[Entry]) -> list[int]:
    return [entry.fact.bout for entry in history if type(entry.fact) is BoutOverturned]


def overturn(book: Book, entry: Entry, fact: BoutOverturned) -> Iterator[AnyObjection]:
    review, name = book.reviews[fact.bout], f"Bout {fact.bout}"
    corners = book.corners(review.fought) if review else {}
    sides = {boxer.id: side for side, boxer in corners.items()}
    if not review or sides.keys() != {book.boxer(number).id for number in fact.boxers}:
        yield NotFought(fact.bout, name, entry.date)
        return
    old, winner = review.result, sides[book.boxer(fact.winner).id] if fact.winner else None
    if (winner, fact.method, fact.written or old.written) == (old.winner, old.method, old.written):
        yield ResultUnchanged(fact.bout, name)
        return
    new = evolve(old, method=fact.method, winner=winner, written=fact.written, cards=())
    for side, boxer in corners.items():
        _count_again(boxer, entry.date, review, on_record(old, side), on_record(new, side))
        _move_point(book, entry, fact.bout, boxer, outcome(old, side), outcome(new, side))
        _rate_again(book, entry, fact.bout, review, new, side, boxer)
    for stake in review.stakes:
        yield from _settle_belt(book, entry, fact.bout, review, new, stake)
    if number := review.fought.terms.tournament:
        tournament, (red, blue) = book.tournaments[number], corners.values()
        met = meeting(fact.bout, red, blue, new)
        if not tournaments.settle_again(tournament, red.id, blue.id, met, new.method, fact.reopens):
            yield DrawStands(tournament.id, tournament.name, fact.bout)
    review.result, review.overturned, review.because = new, entry.date, entry.because


def _count_again(boxer: Boxer, day: date, review: Review, was: Record, now: Record) -> None:
    """Move a boxer's record from the old result to the new.

    An opening balance from after this day has the change already, and one from after the bout takes it.
    """
    if is_carried_in(boxer, day, imported=False):
        return
    boxer.record = boxer.record.without(was) + now
    if is_carried_in(boxer, review.day, imported=review.fought.imported):
        return
    if review.fought.terms.format is Format.AMATEUR:
        boxer.amateur = boxer.amateur.without(was) + now
    else:
        boxer.professional = boxer.professional.without(was) + now


def _move_point(book: Book, entry: Entry, bout: int, boxer: Boxer, was: Outcome, now: Outcome) -> None:
    """Move the point for the win. Those for having fought stay."""
    balance = creation.balance_covering(boxer, entry.date, imported=False)
    gain = (now is Outcome.WIN) - (was is Outcome.WIN)
    if gain and not (balance and balance.points is not None):
        career_points.move(book, entry, boxer, gain, f"for the win, as bout {bout} is overturned")


def _rate_again(book: Book, entry: Entry, bout: int, review: Review, new: Result, side: Side, boxer: Boxer) -> None:
    """Rate the bout again, from the ratings that went into the bout, and with the K of that day."""
    own, other = review.ratings[side], review.ratings[OTHER[side]]
    was, now = (rating.exchange(review.k, own, other, outcome(result, side)) for result in (review.result, new))
    if was != now:
        how = f"bout {bout} is overturned to {outcome(new, side)}: {was:+.1f} is taken back, and {now:+.1f} given"
        boxer.rating += now - was
        show_working(book, entry, boxer, "rating", boxer.rating, how)


def _settle_belt(
    book: Book, entry: Entry, bout: int, review: Review, new: Result, stake: Stake
) -> Iterator[AnyObjection]:
    """Move a belt that an overturned bout was for.

    While the belt is as the bout left it, it goes where the new result would have, in a new reign.
    """
    title, fought = book.titles[stake.title], review.fought
    heir = titles.left_with(book, fought, new, stake.held_by)
    if stake.held_by and stake.defended is not None:
        was, now = (titles.is_defense(book, fought, result, stake.held_by) for result in (review.result, new))
        days = title.reigns[stake.defended].defenses_on
        if now and not was:
            insort(days, review.day)
        elif was and not now and review.day in days:
            days.remove(review.day)
    if heir == stake.left_with:
        return
    if title.closed or (len(title.reigns), title.holder) != (stake.reigns, stake.left_with):
        yield BeltHasMovedOn(title.id, title.name, bout)
        return
    titles.end_reign(title, entry.date, "overturned")
    if heir and book.boxer(heir).retired:
        yield HeirHasRetired(title.id, title.name, book.boxer(heir).name)
    elif heir:
        title.reigns.append(Reign(heir, entry.date, bout, by_overturn=True))
    stake.reigns, stake.left_with = len(title.reigns), title.holder
