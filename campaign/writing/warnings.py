"""Warnings for what the rules allow, but what is more often a slip than meant."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice

from campaign.view import View
from events import facts, gym
from events.entry import Entry, is_by_hand
from events.values import Result, Terms, Weight
from events.words import Worded, run
from projections.book import Book, Boxer
from projections.names import key, near
from projections.specialties import specialties_available
from projections.titles import out_of_division
from projections.tournaments import misfit

POUNDS_IN_A_KILOGRAM = 2.20462
USUAL_POUNDS = (85, 400)
USUAL_CHANGE = 0.3  # of a boxer's weight, between two weigh-ins
LONG_BEFORE = timedelta(days=365)
MOST_RIVALS = 50  # each is compared with every name in the league
MOST_NAMED = 5


def warnings_for(entries: Sequence[Entry], base: View, after: Book) -> Iterator[str]:
    """Yield the warnings about one command's entries. `base` is the league before them."""
    batch = {entry.number: entry for entry in entries[:1]}
    for entry in entries:
        if is_by_hand(entry, batch) or (entry.bout and len(entries) == 1):  # it was not imported or simulated
            yield from _about_entry(entry, base.legible_book, after)
            yield from _about_meeting_twice(entry, base)
    described = [entry.fact for entry in entries if isinstance(entry.fact, facts.BoxerRegistered | facts.BoxerEdited)]
    yield from _about_rivals([after.boxer(fact.boxer) for fact in described if "rival" in (fact.story or {})], after)
    yield from _about_specialties([after.boxer(fact.boxer) for fact in described if fact.sheet], after)


def _about_entry(entry: Entry, before: Book, after: Book) -> Iterator[str]:
    match entry.fact:
        case facts.WeighedIn(number, weight):
            yield from _about_belts(after.boxer(number), after)
            known = before.boxers.get(number)
            yield from _about_weight(weight, known.weight if known else None)
        case facts.BoxerRegistered(weight=Weight() as weight) | facts.BoxerEdited(weight=Weight() as weight):
            yield from _about_weight(weight, None)
        case facts.BoutRecorded(red, blue, Terms(tournament=int(number)), Result(winner=None)):
            if not misfit(cup := after.tournaments[number], after.boxer(red), after.boxer(blue)):
                yield f"That settles nothing in {cup.name}: the two must meet again."
        case gym.Trained(number) | gym.SpecialtyChosen(number):
            boxer = after.boxer(number)
            if boxer.since - entry.date > LONG_BEFORE:
                yield f"{entry.date} is more than a year before {boxer.name} was registered, on {boxer.since}."


def _about_meeting_twice(entry: Entry, base: View) -> Iterator[str]:
    """Warn of a new result for a pair who already have a bout on that day."""
    fact, book = entry.fact, base.legible_book
    if not (isinstance(fact, facts.BoutRecorded) and fact.result) or entry.is_replacement:
        return
    if not book.last_bout or book.last_bout < entry.date:
        return

    def is_same(other: Entry) -> bool:
        if other.date != entry.date or other.bout == entry.bout or not isinstance(other.fact, facts.BoutRecorded):
            return False
        return {book.merged.get(boxer, boxer) for boxer in other.fact.boxers} == set(fact.boxers)

    standing = base.bouts(base.log.bouts_on(base.upto, entry.date)).values()
    if earlier := max((other.bout or 0 for other in standing if is_same(other)), default=0):
        pair = " and ".join(book.corner_names(fact).values())
        yield f"{pair} already have bout {earlier} on {entry.date}, so this may be the same bout entered twice."


def _about_belts(boxer: Boxer, book: Book) -> Iterator[str]:
    for title in book.belts(boxer):
        if out_of_division(title, boxer):
            yield f"{boxer.name} still holds {title.name}, a {title.division} title, until it is vacated or stripped."


def _pounds(weight: Weight) -> float:
    return weight.amount * POUNDS_IN_A_KILOGRAM if weight.unit == "kg" else weight.amount


def _is_usual(weight: Weight) -> bool:
    return USUAL_POUNDS[0] <= _pounds(weight) <= USUAL_POUNDS[1]


def _about_weight(weight: Weight, last: Weight | None) -> Iterator[str]:
    if not _is_usual(weight):
        doubt = f"{weight} is an unlikely weight for a boxer."
    elif last and _is_usual(last) and abs(_pounds(weight) / _pounds(last) - 1) > USUAL_CHANGE:
        doubt = f"{weight} is a long way from the last weigh-in, {last}."
    else:
        return
    if weight.unit == "lb" and _is_usual(Weight(weight.amount, "kg")) and weight.amount < _pounds(last or weight) + 1:
        doubt += f" For kilograms, write {weight.amount:g}kg."
    yield doubt


def _about_rivals(boxers: list[Boxer], book: Book) -> Iterator[str]:
    if not boxers:
        return
    names = {key(boxer.name): boxer.name for boxer in book.boxers.values()}
    former = {key(name): boxer.name for boxer in book.boxers.values() for name in boxer.former_names}
    strangers = (boxer for boxer in boxers if "rival" in boxer.story and key(boxer.story["rival"]) not in names)
    for boxer in islice(strangers, MOST_RIVALS):
        rival = boxer.story["rival"]
        others = (name for name in names.values() if name != boxer.name)
        if meant := [former[key(rival)]] if key(rival) in former else near(rival, others):
            yield f"""{boxer.name}'s rival, "{rival}", is nobody in the league. Did you mean {" or ".join(meant)}?"""


def _about_specialties(boxers: list[Boxer], book: Book) -> Iterator[str]:
    """Warn of boxers who are owed specialties.

    Career Points that are carried in earn specialties, which a season would otherwise pick unannounced.
    """
    owed = [boxer for boxer in boxers if boxer.points and specialties_available(book, boxer)]
    if not owed:
        return
    told = []
    for boxer in owed[:MOST_NAMED]:
        count = specialties_available(book, boxer)
        told.append(f"{boxer.name} is owed {count} {'specialty' if count == 1 else 'specialties'}")
    if len(owed) > MOST_NAMED:
        told.append(f"{len(owed) - MOST_NAMED:,} more boxers are owed some")
    yield Worded(f"{'; '.join(told)}. Choose with ", run("specialty"), ", or a season will choose.")
