"""A d20 bout's fact before it has a result, whether that will be rolled or only entered."""

from collections.abc import Iterator

from attrs import evolve

from campaign.bouts.on_a_card import as_booked
from campaign.bouts.terms import Booking, terms_for
from campaign.draft import Draft
from campaign.placement import Spot
from events.facts import BoutRecorded
from events.values import Terms
from projections.book import Book


def unfinished_bout(draft: Draft, book: Book, spot: Spot, red: str, blue: str, booking: Booking) -> BoutRecorded:
    """The fact of a bout that has no result yet. `book` is the league as that spot finds it."""
    one, other = book.find_boxer(red), book.find_boxer(blue)
    terms = terms_for(book, one, other, as_booked(draft, red, blue, booking), draft.warnings)
    fact = BoutRecorded(one.id, other.id, terms, card=None if booking.card is None else book.find_card(booking.card).id)
    draft.warnings += [
        f"{boxer.name}'s opening balance stands as of {boxer.since}, so this earlier bout is not added to it."
        for boxer in (one, other)
        if boxer.balance and (boxer.balance.points or boxer.balance.record) and spot.date < boxer.since
    ]
    old = draft.replaced.fact if draft.replaced else None
    if not isinstance(old, BoutRecorded):
        return fact
    for what in _dropped(book, old.terms, fact.terms):
        draft.warnings.append(f"The bout that this replaces was {what}, and this one is not.")
    if fact.card is None and {one.id, other.id} == {boxer.id for boxer in book.corners(old).values()}:
        fact = evolve(fact, card=old.card)
    return evolve(fact, imported=old.imported, serial=old.serial, time=old.time)  # history stays history


def _dropped(book: Book, old: Terms, new: Terms) -> Iterator[str]:
    """A replacement gives the whole bout again, and it is easy to forget what the bout was for."""
    stakes = [book.titles[title].name for title in old.titles if title not in new.titles]
    if old.tournament is not None and old.tournament != new.tournament:
        stakes.append(book.tournaments[old.tournament].name)
    yield from (f"for {name}" for name in stakes)
    if old.major and not new.major:
        yield "a major"
    if old.missed_weight and not new.missed_weight:
        yield "fought after a missed weight"
    if old.format != new.format and not stakes:
        yield f"in the {old.format} format"
