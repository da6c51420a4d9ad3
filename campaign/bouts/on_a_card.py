"""A bout that is fought on a card takes its date and its terms from there."""

from campaign.bouts.terms import Booking
from campaign.draft import Draft
from campaign.placement import Spot
from events.refusal import Refusal
from events.values import Format, Terms
from projections import cards
from projections.book import Book, Card


def spot_on_card(draft: Draft, booking: Booking) -> Spot:
    """Where a bout goes: on its card's night if it has one, and otherwise like any entry."""
    if booking.card is None:
        return draft.spot()
    return spot_on(draft, draft.book.find_card(booking.card))


def spot_on(draft: Draft, card: Card) -> Spot:
    if draft.stamp.date not in (None, card.night):
        other_way = "scratch the bout and book it on another card" if card.bouts else "move the card"
        raise Refusal(f"{card.name} is on {card.night}, not {draft.stamp.date}.", f"Leave out --date, or {other_way}.")
    return draft.spot(card.night)


def as_booked(draft: Draft, red: str, blue: str, asked: Booking) -> Booking:
    """With a card, the terms that were booked, but for any that are asked for now."""
    if asked.card is None:
        return asked
    book = draft.book
    card, one, other = book.find_card(asked.card), book.find_boxer(red), book.find_boxer(blue)
    booked, mended = cards.booking_between(card, one, other), draft.replaced.bout if draft.replaced else None
    if booked is None and mended in card.bouts:
        return asked
    if booked is None:
        why = "has been cancelled" if card.cancelled else f"has no booking for {one.name} v {other.name}"
        raise Refusal(f"{card.name} {why}.", "`ringbook card show` lists its bouts, and `ringbook card book` adds one.")
    if booked.bout not in (None, mended):
        raise Refusal(f"{one.name} v {other.name} on {card.name} is already bout {booked.bout}.")
    return on_terms(book, booked.terms, asked)


def on_terms(book: Book, terms: Terms, asked: Booking) -> Booking:
    return asked._replace(
        format=asked.format or (None if asked.titles and terms.format is Format.PRO else terms.format),
        rounds=terms.rounds if asked.rounds is None else asked.rounds,
        titles=asked.titles or [book.titles[title].name for title in terms.titles],
        tournament=asked.tournament or (book.tournaments[terms.tournament].name if terms.tournament else None),
        major=asked.major or terms.major,
        title_point=asked.title_point and terms.title_point,
        catchweight=asked.catchweight or terms.catchweight,
    )
