"""What a write has changed of the plans and the plot: bookings, conditions and tallies."""

from collections.abc import Iterator

from projections import cards, conditions
from projections.book import Book, Booked, Boxer, Card, ConditionPeriod, Tally
from projections.change import Change
from projections.journal import tally_named


def of_cards(before: Book, after: Book) -> Iterator[Change]:
    for number, card in after.cards.items():
        old = before.cards.get(number)
        if old and old.night != card.night:
            stay = f", but its bouts stay on {card.fought_on}" if card.fought_on not in (None, card.night) else ""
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
        if pair in was and was[pair].bout:
            yield Change("booking", card.name, f"{bout} is due to be fought again")
        if pair in was:
            yield from _of_terms(before, after, was[pair], booked, card.name, bout)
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


def _of_terms(before: Book, after: Book, old: Booked, new: Booked, card: str, bout: str) -> Iterator[Change]:
    was, now = _terms(before, old), _terms(after, new)
    if old.terms != new.terms:
        for term in (term for term in now if was[term] != now[term]):
            yield Change("booking", card, f"{bout}: {term} {was[term] or 'none'} → {now[term] or 'none'}")
    for side, boxer in after.corners(new).items():
        had, has = ((booked.terms.purses or {}).get(side, 0) for booked in (old, new))
        if had != has:
            yield Change("purse", card, f"{boxer.name}'s purse {had:,} → {has:,}")


def _terms(book: Book, booked: Booked) -> dict[str, object]:
    terms = booked.terms
    return {
        "format": terms.format,
        "rounds": terms.rounds or book.rule(f"rounds-{terms.format}"),
        "at stake": " and ".join(book.titles[title].name for title in terms.titles),
        "tournament": terms.tournament and book.tournaments[terms.tournament].name,
        "weight": "catchweight" if terms.catchweight else terms.division,
        "extra Career Point": "yes" if terms.title_point and (terms.major or terms.titles) else "no",
    }


def _troubles(book: Book, card: Card, booked: Booked) -> dict[object, str]:
    return {trouble.key: trouble.cause for trouble in cards.troubles(book, card, booked)}


def _told(spell: ConditionPeriod) -> str:
    return conditions.in_words(spell.condition, spell.out, spell.until) + ", in secret" * spell.secret


def _rest(boxer: Boxer) -> object:
    """Return what a boxer's rest comes to, whichever version of a bout has brought it."""
    return boxer.rest and (boxer.rest.until, boxer.rest.ended)


def of_boxer(old: Boxer, new: Boxer) -> Iterator[Change]:
    was, now = ({(_told(spell), spell.since): spell for spell in boxer.spells} for boxer in (old, new))
    gone, come = ({told for told, _ in one.keys() - other.keys()} for one, other in ((was, now), (now, was)))
    for (told, since), spell in (was | now).items():
        if (told, since) not in was:
            text = f"{told} now begins on {since}" if told in gone else f"has a condition: {told}"
            yield Change("condition", new.name, text)
        elif (told, since) not in now:
            if told not in come:
                yield Change("condition", new.name, f"no longer has the condition {told}")
        elif was[told, since].ended != spell.ended:
            label = spell.condition.label
            yield Change(
                "condition", new.name, f"{label} ends on {spell.ended}" if spell.ended else f"has {told} again"
            )
    if _rest(old) != _rest(new):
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
