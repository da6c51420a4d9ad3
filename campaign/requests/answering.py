"""Answering a request. An approval and its write are one batch, so one undo puts the request back."""

from collections.abc import Sequence
from typing import assert_never

from attrs import evolve

from campaign.bouts.terms import Booking
from campaign.careers.climb import turn_pro
from campaign.draft import Draft
from campaign.requests.asking import check_still_ahead
from campaign.schedule.cards import book_bout, create_card
from events.about import boxers_of, references
from events.climb import TurnedPro
from events.facts import BoxerEdited, BoxerRegistered, RequestAnswered, Requested, WeighedIn
from events.refusal import Refusal
from events.story import BoutBooked, CardCreated
from projections import requests
from projections.book import Book
from projections.names import key
from projections.objections.story import NotWaiting
from projections.summary import asked_for


def approve(draft: Draft, numbers: Sequence[int]) -> None:
    """Grant some requests in turn, today, or refuse them all. Each is judged again."""
    asked, names = {number: _waiting(draft.book, number) for number in numbers}, draft.book.names_ever()
    told = (f"{each.player}'s request {number} is approved: {asked_for(each, names)}" for number, each in asked.items())
    draft.open_batch(". ".join(told), by_hand=True, private=True)
    for number, request in asked.items():
        try:
            _grant(draft, request)
        except Refusal as refusal:
            if len(asked) > 1:
                refusal.advise(f"That is request {number}, and none was approved.")
            raise
        draft.record(RequestAnswered(number, approved=True))


def decline(draft: Draft, number: int) -> None:
    draft.record(RequestAnswered(number, approved=False))


def _waiting(book: Book, number: int) -> Requested:
    if request := requests.waiting(book).get(number):
        return request.fact
    raise NotWaiting(number, f"Request {number}").refusal()


def _grant(draft: Draft, request: Requested) -> None:
    book, asked = draft.book, request.asked
    if not book.names_ever().keys() >= set(references(asked)):
        raise Refusal("It names something that is no longer in the book.")
    boxers = [book.boxer(number) for number in boxers_of(asked) if number]
    if boxers and not any(boxer in boxers for boxer in book.played_by(request.player)):
        raise Refusal(f"{request.player} no longer plays that boxer.")
    match asked:
        case BoxerRegistered():
            draft.record(evolve(asked, boxer=draft.spot().slot))
        case BoxerEdited() | WeighedIn():
            draft.record(evolve(asked, boxer=boxers[0].id))
        case TurnedPro():
            turn_pro(draft, boxers[0].name)
        case BoutBooked():
            _book(draft, asked, request.new_card)
        case _:
            assert_never(asked)


def _book(draft: Draft, asked: BoutBooked, new: CardCreated | None) -> None:
    """Book a bout in the format that now fits. Another request may have made its card meanwhile."""
    book, terms = draft.book, asked.terms
    check_still_ahead(draft, card := new or book.cards[asked.card])
    red, blue = (boxer.name for boxer in book.corners(asked).values())
    titles = [book.titles[title].name for title in terms.titles]
    if all(key(each.name) != key(card.name) for each in book.cards.values()):
        create_card(draft, card.name, card.night)
    book_bout(draft, card.name, red, blue, Booking(None, terms.rounds, titles, division=terms.division), card.night)
