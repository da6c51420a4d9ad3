"""Fight nights and their bookings.

A booking is a plan, so one that cannot be kept is no objection: `troubles` tells what its night has against it. Only
a title shot is judged as it is booked, and it then binds, whatever becomes of the rankings.
And a bout does not need its booking, so undoing one leaves the bout on the card.
"""

from collections.abc import Iterator
from datetime import date
from typing import assert_never

from events import story
from events.entry import Entry
from events.facts import BoutRecorded
from projections import eligibility, shots, tournaments
from projections.book import Book, Booked, Boxer, Card
from projections.objections import AnyObjection
from projections.objections.story import AlreadyOnCard, IsCancelled, NotOnCard


def create(book: Book, entry: Entry, fact: story.CardCreated) -> None:
    since = min(entry.date, fact.night)
    book.cards[fact.card] = Card(
        fact.card, fact.name, entry.number, fact.night, fact.venue, since, fact.world, fact.division
    )


def change(book: Book, entry: Entry, fact: story.CardChange) -> Iterator[AnyObjection]:
    card = book.cards[fact.card]
    if card.cancelled:
        yield IsCancelled(card.id, card.name)
        return
    match fact:
        case story.BoutBooked():
            yield from _book(book, entry, card, fact)
        case story.Scratched():
            yield from _scratch(card, book.boxer(fact.boxer))
        case story.Swapped():
            yield from _swap(book, entry, card, book.boxer(fact.boxer), book.boxer(fact.stand_in))
        case story.CardMoved():
            card.night, card.because = fact.night, entry.because
            for booked in card.bookings:
                booked.troubles = None
        case story.CardCancelled():
            card.cancelled, card.bookings = True, [booked for booked in card.bookings if booked.bout]
            card.because = entry.because
        case _:
            assert_never(fact)


def _book(book: Book, entry: Entry, card: Card, fact: story.BoutBooked) -> Iterator[AnyObjection]:
    red, blue = book.boxer(fact.red), book.boxer(fact.blue)
    if objection := eligibility.in_both_corners(red, blue):
        yield objection
    elif twice := next((boxer for boxer in (red, blue) if booking_of(card, boxer)), None):
        yield AlreadyOnCard(twice.id, twice.name, card.name)
    else:
        card.bookings.append(Booked(red.id, blue.id, fact.terms, entry.number, entry.date))
        card.since = min(card.since, entry.date)
        yield from shots.all_unearned(book, fact.terms.titles, (red, blue), entry.date)


def _scratch(card: Card, boxer: Boxer) -> Iterator[AnyObjection]:
    booked = booking_of(card, boxer)
    if booked and not booked.bout:
        card.bookings.remove(booked)
    else:
        yield NotOnCard(boxer.id, boxer.name, card.name)


def _swap(book: Book, entry: Entry, card: Card, boxer: Boxer, stand_in: Boxer) -> Iterator[AnyObjection]:
    booked = booking_of(card, boxer)
    if not booked or booked.bout:
        yield NotOnCard(boxer.id, boxer.name, card.name)
    elif booking_of(card, stand_in):
        yield AlreadyOnCard(stand_in.id, stand_in.name, card.name)
    else:
        booked.red, booked.blue = (stand_in.id if each == boxer.id else each for each in (booked.red, booked.blue))
        booked.troubles = None
        yield from shots.all_unearned(book, booked.terms.titles, (stand_in,), entry.date)


def booking_of(card: Card, boxer: Boxer) -> Booked | None:
    return next((booked for booked in card.bookings if boxer.id in (booked.red, booked.blue)), None)


def booking_between(card: Card, one: Boxer, other: Boxer) -> Booked | None:
    booked = booking_of(card, one)
    return booked if booked and {booked.red, booked.blue} == {one.id, other.id} else None


def put_on(card: Card, entry: Entry, red: Boxer, blue: Boxer) -> Booked | None:
    """Put a bout on its card, and return the booking that it fulfils.

    That is the booking of either boxer, since a correction may have changed the other. Nobody is on a card twice.
    """
    card.bouts.append(entry.bout or 0)
    card.fought_on = entry.date
    booked = next((each for boxer in (red, blue) if (each := booking_of(card, boxer)) and not each.bout), None)
    if booked:
        booked.bout = entry.bout
    return booked


def to_come(book: Book) -> Iterator[tuple[Card, Booked]]:
    """Return every booking whose bout has not begun."""
    return ((card, booked) for card in book.cards.values() for booked in card.bookings if not booked.bout)


def pass_nights(book: Book, day: date) -> None:
    """Judge the open bookings of the nights before a day, ahead of any change that this day brings."""
    for card, booked in to_come(book):
        if card.night < day and booked.troubles is None:
            booked.troubles = list(troubles(book, card, booked))


def troubles(book: Book, card: Card, booked: Booked) -> Iterator[AnyObjection]:
    """Yield why the bout cannot be fought as booked on its night. What is dated later has no bearing."""
    if booked.troubles is not None:
        yield from booked.troubles
        return
    red, blue = book.corners(booked).values()
    yield from eligibility.to_bout(book, BoutRecorded(red.id, blue.id, booked.terms), card.night, booked)
    for title in booked.terms.titles:
        if bar := eligibility.not_at_stake(book, book.titles[title], red, blue):
            yield bar
    if (number := booked.terms.tournament) and (misfit := tournaments.misfit(book.tournaments[number], red, blue)):
        yield misfit
