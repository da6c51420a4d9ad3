"""Correcting the date of a card that has begun. Its bouts move with it, as parts of one command."""

from datetime import date

from attrs import evolve

from campaign.bouts.replay import read_bout
from campaign.draft import Draft
from campaign.schedule.clashes import check_once_a_night
from events.entry import Entry
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.story import CardChange, CardCreated, CardMoved
from events.words import either, run, words
from projections.book import Card


def move_whole(draft: Draft, card: Card, night: date) -> None:
    """Replace the entry that gave a card its night, and take the rest of the card along."""
    setter = [entry for entry in _entries_of(draft, card) if isinstance(entry.fact, CardCreated | CardMoved)][-1]
    assert isinstance(setter.fact, CardCreated | CardMoved)
    if not draft.replaced:
        draft.open_batch(f"{card.name} is corrected to {night}, with its bouts", by_hand=True)
        draft.revise(setter, evolve(setter.fact, night=night), min(setter.date, night))
    elif draft.replaced.number == setter.number:
        draft.record(CardMoved(card.id, night), (), draft.spot(min(draft.spot().date, night)))
    else:
        hint = words(either("Mend", run("amend", setter.number)), " that one.")
        raise Refusal(f"{card.name} was given its night by entry {setter.number}.", hint)
    take_along(draft, card, night)
    check_once_a_night(draft.book, card.id)


def take_along(draft: Draft, card: Card, night: date) -> None:
    """Date a card's bouts on a night, and by that night whatever was planned for it."""
    for entry in _entries_of(draft, card):
        if isinstance(entry.fact, BoutRecorded) and entry.date != night:
            if not entry.fact.result:
                buttons = words("Use ", run("bout play", resume=entry.bout), " or ", run("undo", f"b{entry.bout}"))
                hint = words(either("Finish it or undo it", buttons), ", and then move the card.")
                raise Refusal(f"Bout {entry.bout} is still under way.", hint)
            stored = read_bout(draft.base, entry)
            draft.revise(entry, entry.fact, night, [stored.opening, *stored.events] if stored.opening else [])
        elif entry.fact.DATED and entry.date > night:
            draft.revise(entry, entry.fact, night)


def _entries_of(draft: Draft, card: Card) -> list[Entry]:
    kinds = CardCreated | CardChange | BoutRecorded
    return [entry for entry in draft.history.effective if isinstance(entry.fact, kinds) and entry.fact.card == card.id]
