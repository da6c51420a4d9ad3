"""What a write has changed of the plans and the plot: bookings, conditions and tallies."""

from collections.abc import Iterator

from projections import cards, conditions
from projections.book import Book, Booked, Boxer, Card, Tally
from projections.change import Change
from projections.journal import tally_named


def of_cards(before: Book, after: Book) -> Iterator[Change]:
    for number, card in after.cards.items():
        old = before.cards.get(number)
        if old and old.night != card.night:
            stay = ", but the bouts already fought on it keep their dates" if card.bouts else ""
            yield Change("card", card.name, f"date {old.night} → {card.night}{stay}")
        if old and old.cancelled != card.cancelled:
            yield Change("card", card.name, "is cancelled" if card.cancelled else "is on again")
        if card.bookings or (old and old.bookings):
            yield from _of_bookings(before, after, old, card)


def _of_bookings(before: Book, after: Book, old: Card | None, card: Card) -> Iterator[Change]:
    was = {(booked.red, booked.blue): booked for booked in (old.bookings if old else ())}
    now = {(booked.red, booked.blue): booked for booked in card.bookings}
    for pair, booked in (was | now).items():
        bout = " v ".join(boxer.name for boxer in (after if pair in now else before).corners(booked).values())
        if pair not in now:
            yield Change("booking", card.name, f"{bout} is off")
            continue
        if pair not in was:
            yield Change("booking", card.name, f"{bout} is booked")
        if booked.bout:
            continue
        had = _troubles(before, old, was[pair]) if old and pair in was and not was[pair].bout else {}
        has = _troubles(after, card, booked)
        for about, cause in has.items():
            if about not in had:
                yield Change("spoiled", card.name, f"{bout} cannot go ahead as booked. {cause}")
        if had and not has:
            yield Change("booking", card.name, f"{bout} can go ahead again")
        for title in map(after.titles.__getitem__, booked.terms.titles if pair in was else ()):
            held = before.titles.get(title.id)
            if not has and held and held.holder and not title.holder:
                yield Change("spoiled", card.name, f"{bout} is now for a vacant {title.name}")


def _troubles(book: Book, card: Card, booked: Booked) -> dict[object, str]:
    return {trouble.key: trouble.cause for trouble in cards.troubles(book, card, booked)}


def of_boxer(old: Boxer, new: Boxer) -> Iterator[Change]:
    was, now = ({spell.entry: spell for spell in boxer.spells} for boxer in (old, new))
    for number, spell in (was | now).items():
        told = conditions.in_words(spell.condition, spell.out, spell.until) + ", in secret" * spell.secret
        if number not in was:
            yield Change("condition", new.name, f"has a condition: {told}")
        elif number not in now:
            yield Change("condition", new.name, f"no longer has the condition {told}")
        elif was[number].ended != spell.ended:
            label = spell.condition.label
            yield Change(
                "condition", new.name, f"{label} ends on {spell.ended}" if spell.ended else f"has {told} again"
            )
    if old.rest != new.rest:
        is_resting = new.rest and not new.rest.ended
        yield Change(
            "rest", new.name, f"rests until {new.rest.until}" if new.rest and is_resting else "no longer rests"
        )
    for what in dict.fromkeys(tally_named(new, what) for what in old.tallies | new.tallies):
        had, has = (boxer.tallies.get(tally_named(boxer, what), Tally()) for boxer in (old, new))
        if had.total != has.total:
            yield Change("tally", new.name, f"{what} {had.total:,} → {has.total:,}")
        elif had.known != has.known:
            yield Change("tally", new.name, f"{what}, as others know it, {had.known or 0:,} → {has.known or 0:,}")
