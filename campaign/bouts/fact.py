"""A d20 bout's fact before it has a result, whether that will be rolled or only entered."""

from attrs import evolve

from campaign.bouts.corners import by_boxer, by_corner, missed_by_name, of_corners
from campaign.bouts.joining import card_for, joined
from campaign.bouts.terms import Booking, own_rounds, terms_for
from campaign.draft import Draft
from campaign.parsing.arguments import one_or_more
from campaign.parsing.values import typed_weight
from campaign.writing.placement import Placement
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import Format, Side, Terms
from projections.book import Book, Boxer
from projections.divisions import excess
from projections.eligibility import limit_of


def unfinished_bout(
    draft: Draft, book: Book, spot: Placement, red: str, blue: str, booking: Booking, *, rolled: bool = True
) -> BoutRecorded:
    """Return the fact of a bout that has no result yet. `book` is the league as that spot finds it."""
    pair = one, other = book.find_boxer(red), book.find_boxer(blue)
    old, card = draft.replacement.stored(BoutRecorded), card_for(draft, book, pair, spot.date, booking)
    whole = joined(draft, book, pair, spot.date, card, booking)
    terms = terms_for(book, one, other, whole, spot.date, draft.replacement, draft.warnings)
    if terms.rounds is None and (rolled or not old or old.terms.rounds):  # an imported result may have none
        terms = evolve(terms, rounds=own_rounds(book, terms.format))
    terms = _on_the_scales(draft, book, pair, terms, booking)
    if (terms.missed_weight or terms.weighed) and terms.format is Format.SPARRING:
        raise Refusal("Nobody is weighed for sparring.")
    draft.warnings += [
        f"{boxer.name}'s opening balance stands as of {boxer.since}, so this earlier bout is not added to it."
        for boxer in pair
        if boxer.balance and (boxer.balance.points or boxer.balance.record) and spot.date < boxer.since
    ]
    fact = BoutRecorded(one.id, other.id, terms, card=card.id if card else None)
    return evolve(fact, imported=old.imported, serial=old.serial, time=old.time) if old else fact


def _on_the_scales(draft: Draft, book: Book, pair: tuple[Boxer, Boxer], terms: Terms, booking: Booking) -> Terms:
    """Return the terms with each weight on the night. Whoever is over the bout's limit has missed weight."""
    old, corners = draft.replacement.stored(BoutRecorded), dict(zip(Side, pair, strict=True))
    had = of_corners(book.corners(old), old.terms.weighed) if old else {}
    weights = draft.replacement.keep("weighed", by_boxer(book, booking.weighed, "WEIGHT", typed_weight), had, {})
    terms = evolve(terms, weighed=by_corner(book, pair, weights, "cannot be weighed for it"))
    named, weighed = _missed_weight(draft, book, pair, booking), terms.weighed or {}
    limit = limit_of(corners, terms, [book.titles[title] for title in terms.titles]) if weighed else None
    over = [side for side, weight in weighed.items() if limit and excess(weight, limit)]
    for side in named if booking.missed_weight else ():
        if limit and side in weighed and side not in over:
            raise Refusal(f"{corners[side].name} weighed {weighed[side]}, which is within the {limit} limit.")
    missed = {*over, *(side for side in named if not (limit and side in weighed))}
    return evolve(terms, missed_weight=tuple(side for side in Side if side in missed))


def _missed_weight(draft: Draft, book: Book, pair: tuple[Boxer, Boxer], booking: Booking) -> tuple[Side, ...]:
    """Return the corners that missed weight. In a replacement that stays with the boxer, whichever corner they take."""
    old = draft.replacement.stored(BoutRecorded)
    had = [book.corners(old)[side] for side in missed_by_name(old.terms)] if old else []
    given = [book.find_boxer(name) for name in one_or_more(booking.missed_weight)]
    over = draft.replacement.keep("missed-weight", given or None, had, [])
    if stranger := next((boxer for boxer in over if boxer not in pair), None):
        raise Refusal(f"{stranger.name} is not in this bout, and cannot miss weight for it.")
    return tuple(side for side, boxer in zip(Side, pair, strict=True) if boxer in over)
