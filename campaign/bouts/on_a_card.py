"""A bout that is fought on a card takes its date and its terms from there."""

from campaign.bouts.terms import Booking
from campaign.draft import Draft
from campaign.writing.placement import Spot
from events.refusal import Refusal, option
from events.values import Format, Terms
from projections.book import Book, Card


def spot_on_card(draft: Draft, booking: Booking) -> Spot:
    """Return where a bout goes: on its card's night if it has one, and otherwise like any entry."""
    if booking.card is None:
        return draft.spot()
    return spot_on(draft, draft.book.find_card(booking.card))


def spot_on(draft: Draft, card: Card) -> Spot:
    if draft.stamp.date not in (None, card.night):
        other_way = "scratch the bout and book it on another card" if card.bouts else "move the card"
        raise Refusal(
            f"{card.name} is on {card.night}, not {draft.stamp.date}.", f"Leave out {option('date')}, or {other_way}."
        )
    return draft.spot(card.night)


def on_terms(book: Book, terms: Terms, asked: Booking) -> Booking:
    """Return the terms that were booked, but for any that are asked for now."""
    has_new_stakes = asked.titles or (asked.tournament and not terms.tournament)
    return asked._replace(
        format=asked.format or (None if has_new_stakes and terms.format is Format.PRO else terms.format),
        rounds=terms.rounds if asked.rounds is None else asked.rounds,
        titles=asked.titles or [book.titles[title].name for title in terms.titles],
        tournament=asked.tournament or (book.tournaments[terms.tournament].name if terms.tournament else None),
        major=asked.major or terms.major,
        title_point=asked.title_point and terms.title_point,
        catchweight=asked.catchweight or terms.catchweight,
    )
