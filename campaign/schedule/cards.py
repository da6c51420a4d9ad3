"""What a GM does with cards: plan one, book it, and change it."""

from collections.abc import Collection
from datetime import date
from itertools import chain, groupby, zip_longest

from attrs import evolve

from campaign.bouts.corners import by_boxer
from campaign.bouts.terms import Booking, terms_for
from campaign.draft import Draft
from campaign.parsing.values import clean_name, clean_text
from campaign.schedule.clashes import check_once_a_night
from campaign.schedule.commitments import NOBODY_FREE, Commitments, the_worlds_boxers
from campaign.schedule.matchmaking import Pairing, booking_for, propose
from campaign.schedule.moving import move_whole, take_along
from campaign.writing.placement import Placement
from events import story
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.words import either, option, run, words
from projections import cards, shots
from projections.book import Book, Booked, Boxer, Card, Title, copy_of
from projections.divisions import division_named
from projections.ladder import level_named, level_of
from projections.limits import within
from projections.names import key
from projections.objections.ladder import TooHeavy

FULL_CARD = 6  # bouts
MOST_FILLED = 100


def create_card(draft: Draft, name: str, night: date | None, venue: str | None = None) -> None:
    spot, name, old = draft.spot(), clean_name(name, "card's name"), draft.replacement.stored(story.CardCreated)
    if night is None and not old:
        raise Refusal("A new card needs its night.", words("Give it with ", option("on"), " DATE."))
    old = old or story.CardCreated(spot.slot, name, night or spot.date)
    venue = draft.replacement.keep("venue", venue and clean_text(venue, "venue"), old.venue, "")
    if night and night < spot.date:
        draft.warnings.append(f"{night} is already past: the league's today is {draft.today}.")
    was = draft.book.cards[spot.slot].night if draft.replacement.stored(story.CardCreated) else None
    draft.record(evolve(old, name=name, night=night or old.night, venue=venue))
    if (card := draft.book.cards[spot.slot]).bouts and card.night != was:
        take_along(draft, card, card.night)
    if night and night != old.night:
        check_once_a_night(draft.book, spot.slot)


def _spot_before(draft: Draft, card: Card, night: date) -> Placement:
    """Return where a plan for a card goes.

    Whatever is planned for a card is planned by its night, so for a card in the past the default date is that.
    """
    spot = draft.spot()
    if spot.date <= night:
        return spot
    if draft.stamp.date or draft.stamp.before:
        raise Refusal(f"{spot.date} is after the night of {card.name}, {night}.")
    return draft.spot(night)


def on_the_night(draft: Draft, card: Card) -> Book:
    return draft.book_at(draft.spot()._replace(date=card.night))


def book_bout(draft: Draft, card_name: str, red: str, blue: str, asked: Booking, night: date | None = None) -> None:
    """Book a bout. With a `night`, the card is made if there is none of that name."""
    if night and not draft.replaced and all(key(each.name) != key(card_name) for each in draft.book.cards.values()):
        pair = " v ".join(draft.book.find_boxer(name).name for name in (red, blue))
        draft.open_batch(f"{clean_name(card_name, 'card')} is announced for {night}, with {pair}", by_hand=True)
        create_card(draft, card_name, night)
    try:
        card = draft.book.find_card(card_name)
    except Refusal as refusal:
        refusal.advise(words("For a new card, give its date with ", option("on"), "."))
        raise
    if night and night != card.night:
        raise Refusal(
            f"{card.name} is on {card.night}, not {night}.", words(run("card move", card.name, on=night), " moves it.")
        )
    if draft.replacement.stored(story.BoutBooked):
        _mend_booking(draft, card, red, blue, asked)
    else:
        _check_not_fought(draft, card, *map(draft.book.find_boxer, (red, blue)))
        _book_bouts(draft, card, [(red, blue, asked)])


def _mend_booking(draft: Draft, card: Card, red: str, blue: str, asked: Booking) -> None:
    """Replace a booking. It is judged with any stand-in who has come in since, and a purse can name them."""
    old, book = draft.replaced, draft.book
    assert old and isinstance(old.fact, story.BoutBooked)
    now = next((each for each in book.cards[old.fact.card].bookings if each.entry == old.number), None)
    stood_in_for = {each.id: book.corners(old.fact)[side] for side, each in book.corners(now).items()} if now else {}
    pair = {book.find_boxer(name).id for name in (red, blue)}
    purses = [
        f"{(book.boxers[number] if number in pair else stood_in_for.get(number, book.boxers[number])).name}:{amount}"
        for number, amount in (by_boxer(book, asked.purses, "AMOUNT", str) or {}).items()
    ]
    if pair != {boxer.id for boxer in book.corners(old.fact).values()}:
        _check_open(now)
    fact = _booking(draft, on_the_night(draft, card), card, red, blue, asked._replace(purses=purses))
    if fact != old.fact:
        _check_open(now)
        _check_not_fought(draft, card, *book.corners(fact).values())
    _check_booked(draft, card, [draft.record(fact, (), _spot_before(draft, card, card.night)).number])


def _check_open(booked: Booked | None) -> None:
    if booked and booked.bout:
        hint = words("Mend the bout itself, with ", run("amend", f"b{booked.bout}"), ".")
        raise Refusal(f"That booking has been fought, as bout {booked.bout}, and its terms are now the bout's.", hint)


def _check_not_fought(draft: Draft, card: Card, *boxers: Boxer) -> None:
    """Refuse to put a boxer on a card on which they have fought, even if that bout's booking has been undone."""
    for bout, entry in draft.base.bouts(card.bouts).items() if card.bouts else ():
        assert isinstance(entry.fact, BoutRecorded)
        named = {boxer.id for boxer in boxers}
        if twice := next((each for each in draft.book.corners(entry.fact).values() if each.id in named), None):
            hint = words("A boxer is on a card once. ", run("amend", f"b{bout}"), " mends that bout.")
            raise Refusal(f"{twice.name} is already on {card.name}, in bout {bout}.", hint)


def _book_bouts(draft: Draft, card: Card, bouts: list[tuple[str, str, Booking]]) -> None:
    """Book some bouts on a card.

    One booking has no bearing on the next, so all are tried against the league as it is before the first.
    """
    then = on_the_night(draft, card)
    bookings = [_booking(draft, then, card, *bout) for bout in bouts]
    written = [draft.record(booking, (), _spot_before(draft, card, card.night)).number for booking in bookings]
    _check_booked(draft, card, written)


def _booking(draft: Draft, book: Book, card: Card, red: str, blue: str, asked: Booking) -> story.BoutBooked:
    """Return one booking's fact. `book` is the league on the card's night."""
    one, other = book.find_boxer(red), book.find_boxer(blue)
    terms = terms_for(book, one, other, asked, card.night, draft.replacement, draft.warnings)
    return story.BoutBooked(card.id, one.id, other.id, terms)


def _check_booked(draft: Draft, card: Card, entries: Collection[int]) -> None:
    """Refuse the bookings of some entries if their night would bar them. Weight can still be lost by then."""
    own = (each for each in draft.book.cards[card.id].bookings if each.entry in entries and not each.bout)
    made = [evolve(each, troubles=None) for each in own]
    then = on_the_night(draft, card)
    for trouble in (trouble for booked in made for trouble in cards.troubles(then, card, booked)):
        if not isinstance(trouble, TooHeavy):
            raise trouble.refusal()
        draft.warnings.append(trouble.cause)
    check_once_a_night(draft.book, card.id, entries)


def swap(draft: Draft, name: str, boxer_name: str, stand_in_name: str) -> None:
    """Put a stand-in in a boxer's place, if the bout could be booked so."""
    card, boxer, stand_in = draft.book.find_card(name), *map(draft.book.find_boxer, (boxer_name, stand_in_name))
    if (booked := cards.booking_of(card, boxer)) and booked.bout:
        _check_finished(draft.book, booked)
    old = draft.replacement.stored(story.Swapped)
    if (fact := story.Swapped(card.id, boxer.id, stand_in.id)) != old:
        _check_not_fought(draft, card, boxer, stand_in, *([draft.book.boxer(old.stand_in)] if old else []))
    draft.record(fact, (), _spot_before(draft, card, card.night))
    if booked := cards.booking_of(draft.book.cards[card.id], stand_in):
        _check_booked(draft, card, [booked.entry])


def fill_card(
    draft: Draft,
    name: str,
    bouts: int | None = None,
    division: str | None = None,
    level: str | None = None,
    *,
    titles: bool = True,
) -> None:
    """Add so many of the matchmaker's bouts; by default, enough for a full card."""
    card = not_cancelled(draft, name)
    wanted = FULL_CARD - len(card.bookings) if bouts is None else within("The number of bouts", bouts, 1, MOST_FILLED)
    if wanted <= 0:
        raise Refusal(
            f"{card.name} already has {len(card.bookings)} bouts.", words(option("bouts"), " N adds that many more.")
        )
    book, commitments = copy_of(on_the_night(draft, card)), Commitments(draft.book)
    free = {boxer.id for boxer in the_worlds_boxers(draft.book, card.night)}
    boxers = the_worlds_boxers(book, card.night, division and division_named(division))
    boxers = [boxer for boxer in boxers if boxer.id in free and book.has_joined(boxer, draft.today)]
    if level is not None:
        wanted_level = level_named(book, level)
        boxers = [boxer for boxer in boxers if level_of(book, boxer) is wanted_level]
    proposed = propose(book, card.night, boxers, commitments, titles=titles)
    proposed = proposed or propose(book, card.night, boxers, commitments, rematches=True, titles=titles)
    if not proposed:
        raise Refusal(f"No two of the world's boxers in one division are free on {card.night}.", NOBODY_FREE)
    best = _best_first(_as_earned(draft, card, proposed))[:wanted]
    chosen = [(each.red.name, each.blue.name, booking_for(book, each)) for each in best]
    if len(chosen) < wanted and bouts:
        draft.warnings.append(f"Only {len(chosen)} of the {wanted} bouts could be made from the boxers who are free.")
    draft.open_batch(f"{card.name} is filled with {len(chosen)} {'bout' if len(chosen) == 1 else 'bouts'}")
    _book_bouts(draft, card, chosen)


def _as_earned(draft: Draft, card: Card, proposed: list[Pairing]) -> list[Pairing]:
    """Return pairings with only the belts that the two could be booked for now, whatever comes before the night."""
    spot = _spot_before(draft, card, card.night)
    now = draft.book_at(spot)

    def is_earned(title: Title, pairing: Pairing) -> bool:
        pair = pairing.red.id, pairing.blue.id
        return now.has_joined(title, spot.date) and shots.are_earned(now, title.id, pair, spot.date)

    return [each._replace(titles=[title for title in each.titles if is_earned(title, each)]) for each in proposed]


def _best_first(proposed: list[Pairing]) -> list[Pairing]:
    """Order pairings: title fights, and then each division's best bout in turn."""
    divisions = [list(pairings) for _, pairings in groupby(proposed, lambda pairing: pairing.division)]
    in_turn = filter(None, chain.from_iterable(zip_longest(*divisions)))
    return sorted(in_turn, key=lambda pairing: not pairing.titles)


def booked_on(book: Book, name: str, day: date) -> tuple[str, str, str]:
    """Return the red corner, the blue corner and the card of a boxer's booking for a day."""
    boxer = book.find_boxer(name)
    for card, booked in cards.to_come(book):
        if card.night == day and boxer.id in (booked.red, booked.blue):
            return book.boxer(booked.red).name, book.boxer(booked.blue).name, card.name
    raise Refusal(f"{boxer.name} has no bout booked for {day}.", "Name both corners.")


def not_cancelled(draft: Draft, name: str) -> Card:
    card = draft.book.find_card(name)
    if card.cancelled:
        raise Refusal(f"{card.name} has been cancelled.")
    return card


def _check_finished(book: Book, booked: Booked) -> None:
    if booked.bout in book.unfinished:
        hint = words("Finish it with ", run("bout play", resume=booked.bout), ", or undo it.")
        raise Refusal(under_way(booked), hint)


def under_way(booked: Booked) -> str:
    return f"Bout {booked.bout} is still under way."


def scratch(draft: Draft, name: str, boxer_name: str) -> None:
    card, boxer = draft.book.find_card(name), draft.book.find_boxer(boxer_name)
    if (booked := cards.booking_of(card, boxer)) and booked.bout:
        _check_finished(draft.book, booked)
        raise Refusal(
            f"{boxer.name} has already fought on {card.name}.", words(run("undo", f"b{booked.bout}"), " undoes that.")
        )
    draft.record(story.Scratched(card.id, boxer.id), (), _spot_before(draft, card, card.night))


def move_card(draft: Draft, name: str, night: date) -> None:
    """Postpone a card, or bring it forward. One that has begun had the wrong date, and is corrected with its bouts."""
    card = draft.book.find_card(name)
    if night == card.night and not draft.replaced and card.fought_on in (None, night):
        raise Refusal(f"{card.name} is already on {night}.")
    if card.bouts:
        move_whole(draft, card, night)
        return
    if late := next((booked for booked in card.bookings if booked.made > night), None):
        raise Refusal(f"{card.name} cannot move to {night}: entry {late.entry} booked a bout on it on {late.made}.")
    spot = _spot_before(draft, card, night)
    draft.record(story.CardMoved(card.id, night), (), spot)
    if draft.book.cards[card.id].night != night:
        hint = either("Undo that move, or replace it.", words("Undo or correct that move in the ", run("log"), "."))
        raise Refusal(f"{card.name} was moved again after {spot.date}.", hint)
    check_once_a_night(draft.book, card.id)


def cancel_card(draft: Draft, name: str) -> None:
    card = draft.book.find_card(name)
    if card.bouts and not card.cancelled and all(booked.bout for booked in card.bookings):
        for booked in card.bookings:
            _check_finished(draft.book, booked)
        raise Refusal(f"{card.name} has been fought, so there is nothing left to cancel.")
    draft.record(story.CardCancelled(card.id))
