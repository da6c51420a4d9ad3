"""Random writes for the model test that follow the plot: the holder defends, and the booked are scratched or fight."""

from campaign.bouts.bare_result import record_result
from campaign.bouts.terms import Booking
from campaign.careers import boxers
from campaign.schedule.cards import scratch
from campaign.story.boxers import end_condition
from projections import cards, tournaments
from tests.campaign import random_writes

KINDS = {
    "bout-recorded": 30,
    "bout-overturned": 24,
    "bout-booked": 8,
    "scratched": 2,
    "swapped": 4,
    "rule-set": 1,
    "turned-pro": 1,
    "made-amateur": 1,
    "card-created": 2,
    "card-moved": 2,
    "card-cancelled": 1,
    "card": 1,
    "condition-added": 3,
    "condition-ended": 5,
    "retired": 2,
    "unretired": 4,
    "title-created": 2,
    "title-awarded": 2,
    "title-vacated": 1,
    "title-closed": 1,
    "tournament-created": 3,
    "boxers-merged": 1,
}


def act(draft, kind, chance):
    book, pick = draft.book, chance.choice
    everyone, booked = list(book.boxers.values()), list(cards.to_come(book))
    spells = [(boxer, spell) for boxer in everyone for spell in boxer.spells if not spell.ended]
    match kind:
        case "bout-recorded" if len(everyone) > 1:
            one, other, terms = pick(bouts_to_make(book, chance))
            result = pick([{"winner": one}, {"winner": other, "method": "ko"}, {"draw": True}, {"no_contest": True}])
            heavy = pick([[], [], [], [one], [other]])
            record_result(draft, one, other, Booking(missed_weight=heavy, **terms), **result)
        case "scratched" if booked:
            card, booking = pick(booked)
            scratch(draft, card.name, book.boxer(booking.blue).name)
        case "condition-ended" if spells:
            boxer, spell = pick(spells)
            end_condition(draft, boxer.name, spell.condition.label)
        case "unretired" if retired := [boxer for boxer in everyone if boxer.retired]:
            boxers.unretire(draft, pick(retired).name)
        case _:
            random_writes.act(draft, kind, chance)


def bouts_to_make(book, chance):
    """For each belt, each booking and each pairing that is due, and one for nothing."""
    one, other = chance.sample(list(book.boxers), 2)
    made = [(one, other, {})]
    for title in book.titles.values():
        red = title.holder or one
        made += [(red, one if red == other else other, {"titles": [title.name]})] * 4 * (not title.closed)
    made += [(booking.red, booking.blue, {"card": card.name}) for card, booking in cards.to_come(book)]
    for cup in book.tournaments.values():
        made += [(*pairing, {"tournament": cup.name}) for pairing in tournaments.due(cup)]
    return [(book.boxer(red).name, book.boxer(blue).name, terms) for red, blue, terms in made]
