"""A d20 bout's fact before it has a result, whether that will be rolled or only entered."""

from attrs import evolve

from campaign.bouts.joining import card_for, joined
from campaign.bouts.terms import Booking, own_rounds, terms_for
from campaign.draft import Draft
from campaign.parsing.arguments import one_or_more
from campaign.writing.placement import Spot
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import Format, Side
from projections.book import Book, Boxer


def unfinished_bout(
    draft: Draft, book: Book, spot: Spot, red: str, blue: str, booking: Booking, *, rolled: bool = True
) -> BoutRecorded:
    """Return the fact of a bout that has no result yet. `book` is the league as that spot finds it."""
    pair = one, other = book.find_boxer(red), book.find_boxer(blue)
    old, card = draft.replacement.stored(BoutRecorded), card_for(draft, book, pair, spot.date, booking)
    whole = joined(draft, book, pair, spot.date, card, booking)
    terms = terms_for(book, one, other, whole, draft.replacement, draft.warnings)
    if terms.rounds is None and (rolled or not old or old.terms.rounds):  # an imported result may have none
        terms = evolve(terms, rounds=own_rounds(book, terms.format))
    terms = evolve(terms, missed_weight=_missed_weight(draft, book, pair, booking))
    if terms.missed_weight and terms.format is Format.SPARRING:
        raise Refusal("Nobody is weighed for sparring.")
    draft.warnings += [
        f"{boxer.name}'s opening balance stands as of {boxer.since}, so this earlier bout is not added to it."
        for boxer in pair
        if boxer.balance and (boxer.balance.points or boxer.balance.record) and spot.date < boxer.since
    ]
    fact = BoutRecorded(one.id, other.id, terms, card=card.id if card else None)
    return evolve(fact, imported=old.imported, serial=old.serial, time=old.time) if old else fact


def _missed_weight(draft: Draft, book: Book, pair: tuple[Boxer, Boxer], booking: Booking) -> tuple[Side, ...]:
    """Return the corners that missed weight. In a replacement that stays with the boxer, whichever corner they take."""
    old = draft.replacement.stored(BoutRecorded)
    had = [book.corners(old)[side] for side in old.terms.missed_weight] if old else []
    given = [book.find_boxer(name) for name in one_or_more(booking.missed_weight)]
    over = draft.replacement.keep("missed-weight", given or None, had, [])
    if stranger := next((boxer for boxer in over if boxer not in pair), None):
        raise Refusal(f"{stranger.name} is not in this bout, and cannot miss weight for it.")
    return tuple(side for side, boxer in zip(Side, pair, strict=True) if boxer in over)
