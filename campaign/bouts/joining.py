"""Which booking and which tournament a bout is. A new one joins them by itself, and a replacement stays as it was."""

from datetime import date

from campaign.bouts.corners import as_typed
from campaign.bouts.terms import Booking, read_format
from campaign.draft import Draft
from campaign.parsing.arguments import one_or_more
from campaign.writing.placement import Placement
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import Format
from events.words import option, run, words
from projections import cards, tournaments
from projections.book import Book, Booked, Boxer, Card, Tournament
from projections.objections.story import AlreadyOnCard

Pair = tuple[Boxer, Boxer]


def _joins(draft: Draft, asked: Booking) -> bool:
    return not (asked.apart or draft.replaced or read_format(asked.format) is Format.SPARRING)


def _plans(draft: Draft, then: Book) -> Book:
    """Return the book whose plans count: the whole of it, unless that would take a fold for each bout of a batch."""
    return then if draft.entries else draft.book


def card_for(draft: Draft, then: Book, pair: Pair, day: date, asked: Booking) -> Card | None:
    """Return the card that was named, or else kept, or else the one that has the pair booked that day."""
    old, book = draft.replacement.stored(BoutRecorded), _plans(draft, then)
    named = None if asked.card is None else book.find_card(asked.card).id
    if asked.apart and named is None:
        draft.replacement.drop("card")
    number = draft.replacement.keep("card", named, old.card if old else None, None)
    if number is None:
        tonight = (card for card in book.cards.values() if card.night == day) if _joins(draft, asked) else ()
        return next(
            (card for card in tonight if (booked := cards.booking_between(card, *pair)) and not booked.bout), None
        )
    card, mended = book.cards[number], draft.replaced
    if mended and named is None and day not in (card.night, mended.date):
        raise _on_another_night(card, day)
    booked, (one, other) = cards.booking_between(card, *pair), pair
    if booked and booked.bout not in (None, mended and mended.bout):
        raise Refusal(f"{one.name} v {other.name} on {card.name} is already bout {booked.bout}.")
    if booked:
        return card
    if old and old.card == number and mended:
        newcomers = [boxer for boxer in pair if boxer.id not in {each.id for each in book.corners(old).values()}]
        for boxer in newcomers:
            if (elsewhere := cards.booking_of(card, boxer)) and elsewhere.bout != mended.bout:
                raise AlreadyOnCard(boxer.id, boxer.name, card.name).refusal()
        if len(newcomers) < len(pair) or named or card.world:
            return card
    why = "has been cancelled" if card.cancelled else f"has no booking for {one.name} v {other.name}"
    raise Refusal(
        f"{card.name} {why}.", words(run("card show"), " lists its bouts, and ", run("card book"), " adds one.")
    )


def joined(draft: Draft, book: Book, pair: Pair, day: date, card: Card | None, asked: Booking) -> Booking:
    """Return what was asked for, with the terms of a booking that the bout comes into, and with its tournament."""
    old = draft.replacement.stored(BoutRecorded)
    booked = cards.booking_between(card, *pair) if card and not (old and old.card == card.id) else None
    whole = on_terms(book, booked, asked) if booked else asked
    if asked.apart and whole.tournament is None:
        draft.replacement.drop("tournament")
    if whole.tournament is not None or not _joins(draft, whole):
        return whole
    stakes = {book.find_title(name).id for name in one_or_more(whole.titles)}
    due = [
        each
        for each in book.tournaments.values()
        if stakes <= {each.rules.title} and _is_due(draft, book, each, pair, day)
    ]
    if len(due) > 1:
        cause = f"{pair[0].name} v {pair[1].name} is due in {' and in '.join(each.name for each in due)}."
        raise Refusal(cause, words("Say which with ", option("tournament"), ", or neither with ", option("apart"), "."))
    if not due:
        return whole
    asked = asked._replace(tournament=due[0].name)
    return on_terms(book, booked, asked) if booked else asked


def _is_due(draft: Draft, then: Book, tournament: Tournament, pair: Pair, day: date) -> bool:
    """Return whether the tournament had been drawn by that day, and waits for the pairing both then and now."""
    if pair[0].id not in tournament.entrants or tournaments.misfit(tournament, *pair):
        return False
    drawn = draft.history.slots[tournament.id].date
    return drawn <= day and not tournaments.misfit(_plans(draft, then).tournaments[tournament.id], *pair)


def spot_on_card(draft: Draft, booking: Booking) -> Placement:
    """Return where a bout goes: on its card's night if it has one, and otherwise like any entry."""
    if booking.card is None:
        return draft.spot()
    return spot_on(draft, draft.book.find_card(booking.card))


def spot_on(draft: Draft, card: Card) -> Placement:
    if draft.stamp.date not in (None, card.night):
        raise _on_another_night(card, draft.stamp.date or card.night)
    return draft.spot(card.night)


def _on_another_night(card: Card, day: date) -> Refusal:
    moves = "the whole card, with the bouts fought on it" if card.bouts else "the card"
    return Refusal(
        f"{card.name} is on {card.night}, not {day}.",
        words("Leave out ", option("date"), f", or move {moves}: ", run("card move", card.name, on=day), "."),
    )


def on_terms(book: Book, booked: Booked, asked: Booking) -> Booking:
    """Return the terms that were booked, but for any that are asked for now."""
    terms, names = booked.terms, {side: boxer.name for side, boxer in book.corners(booked).items()}
    has_new_stakes = asked.titles or (asked.tournament and not terms.tournament)
    return asked._replace(
        format=asked.format or (None if has_new_stakes and terms.format is Format.PRO else terms.format),
        rounds=terms.rounds if asked.rounds is None else asked.rounds,
        titles=asked.titles or [book.titles[title].name for title in terms.titles],
        tournament=asked.tournament or (book.tournaments[terms.tournament].name if terms.tournament else None),
        major=asked.major or terms.major,
        title_point=asked.title_point and terms.title_point,
        catchweight=asked.catchweight or (terms.catchweight and not asked.division),
        division=asked.division or (None if asked.catchweight else terms.division),
        purses=asked.purses or as_typed(names, terms.purses),
    )
