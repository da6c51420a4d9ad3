"""What a bout does to the league: to its titles, its tournament, and each boxer's record, points and rating."""

from collections.abc import Iterator
from datetime import date

from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.values import BLUE, RED, Format, Method, Outcome, Record, Result, Side
from projections import (
    cards,
    career_points,
    conditions,
    creation,
    eligibility,
    journal,
    ladder,
    rating,
    titles,
    tournaments,
)
from projections.book import Book, Boxer, Meeting, Rated, Review
from projections.objections import AnyObjection
from projections.workings import show_working

KNOCKOUTS = frozenset({Method.KO, Method.TKO, Method.STOPPAGE})
RECENT = 5  # bouts on a sheet


def outcome(result: Result, side: Side) -> Outcome:
    """Return how a bout went for one corner."""
    if result.winner:
        return Outcome.WIN if result.winner == side else Outcome.LOSS
    return Outcome.NO_CONTEST if result.method == Method.NO_CONTEST else Outcome.DRAW


def official(book: Book, entry: Entry) -> Result | None:
    """Return a bout's result as it stands in this book, which is as it was fought unless it has been overturned."""
    assert isinstance(entry.fact, BoutFact)
    review = book.reviews.get(entry.bout or 0)
    return review.result if review else entry.fact.result


def counts(bout: BoutRecorded) -> bool:
    """Return whether a bout counts.

    Ruling: sparring is logged, but is on no record and moves no rating. Nor does a bout until it is finished.
    """
    return bout.result is not None and bout.terms.format is not Format.SPARRING


def record_bout(book: Book, entry: Entry, bout: BoutRecorded) -> Iterator[AnyObjection]:
    red, blue = book.boxer(bout.red), book.boxer(bout.blue)
    if book.rated is not None and bout.result and counts(bout):
        went = outcome(bout.result, RED)
        book.rated.append(Rated(entry.bout or 0, entry.date, red.id, blue.id, red.rating, blue.rating, went))
    if objection := eligibility.in_both_corners(red, blue):
        yield objection
        return
    booked = cards.put_on(book.cards[bout.card], entry, red, blue) if bout.card else None
    yield from eligibility.to_bout(book, bout, entry.date, booked)
    number = entry.bout or 0
    if number in book.reviews and bout.result and counts(bout):
        ratings = {RED: red.rating, BLUE: blue.rating}
        book.reviews[number] = Review(bout, entry.date, bout.result, ratings, int(book.rule("elo-k")))
    book.last_bout = entry.date
    for title in bout.terms.titles:
        yield from titles.contest(book, entry, bout, book.titles[title])
    yield from _advance_tournament(book, entry, bout, red, blue)
    if bout.result is None:
        book.unfinished[number] = [red.id, blue.id, *bout.terms.titles]
        return
    for side, boxer, opponent, against in ((RED, red, blue, blue.rating), (BLUE, blue, red, red.rating)):
        went = outcome(bout.result, side)
        boxer.recent = [*boxer.recent, number][-RECENT:]
        _give_points(book, entry, bout, boxer, went)
        if bout.terms.purses and side in bout.terms.purses:
            journal.pay(book, entry, boxer, bout.terms.purses[side])
        if counts(bout):
            ladder.count_bout(entry, boxer, bout.terms.format)
            if went is Outcome.LOSS and bout.result.method in KNOCKOUTS:
                boxer.stopped += 1
                conditions.rest_after_stoppage(book, entry, boxer, bout.terms.tournament)
            boxer.last_fought, boxer.last_opponent = entry.date, opponent.id
            _add_to_record(book, entry, bout, boxer, on_record(bout.result, side))
            rating.rate(book, entry, boxer, went, opponent.name, against)


def _advance_tournament(
    book: Book, entry: Entry, bout: BoutRecorded, red: Boxer, blue: Boxer
) -> Iterator[AnyObjection]:
    if bout.terms.tournament is None:
        return
    tournament, result = book.tournaments[bout.terms.tournament], bout.result
    if misfit := tournaments.misfit(tournament, red, blue):
        yield misfit
    elif result:
        tournaments.settle(tournament, red.id, blue.id, meeting(entry.bout or 0, red, blue, result), result.method)


def meeting(bout: int, red: Boxer, blue: Boxer, result: Result) -> Meeting:
    return Meeting(bout, {RED: red.id, BLUE: blue.id, None: None}[result.winner], result.method in KNOCKOUTS)


def _give_points(book: Book, entry: Entry, bout: BoutRecorded, boxer: Boxer, went: Outcome) -> None:
    if not counts(bout) and book.rule("sparring-points") == "off":
        return
    if reasons := career_points.reasons_for_points(bout.terms, went):
        balance = creation.balance_covering(boxer, entry.date, imported=bout.imported)
        if balance and balance.points is not None:
            show_working(book, entry, boxer, "points", boxer.points, "already in the opening balance")
        else:
            career_points.earn(book, entry, boxer, reasons)


def _add_to_record(book: Book, entry: Entry, bout: BoutRecorded, boxer: Boxer, counted: Record) -> None:
    if is_carried_in(boxer, entry.date, imported=bout.imported):
        return
    boxer.record += counted
    if bout.terms.format is Format.AMATEUR:
        boxer.amateur += counted
    else:
        boxer.professional += counted
    if book.workings is not None:
        show_working(book, entry, boxer, "record", boxer.record.bouts, str(boxer.record))


def is_carried_in(boxer: Boxer, day: date, *, imported: bool) -> bool:
    """Return whether the record that the boxer came with already has what happened on that day."""
    balance = creation.balance_covering(boxer, day, imported=imported)
    return bool(balance and balance.record)


def on_record(result: Result, side: Side) -> Record:
    """Return what a result adds to one corner's record."""
    went = outcome(result, side)
    return _KNOCKOUT if went is Outcome.WIN and result.method in KNOCKOUTS else _ONE[went]


_KNOCKOUT = Record(wins=1, knockouts=1)
_ONE = {
    Outcome.WIN: Record(wins=1),
    Outcome.LOSS: Record(losses=1),
    Outcome.DRAW: Record(draws=1),
    Outcome.NO_CONTEST: Record(no_contests=1),
}
