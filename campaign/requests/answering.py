"""Answering a request. An approval and its write are one batch, so one undo puts the request back."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, assert_never

from attrs import evolve

from campaign.bouts.corners import by_boxer
from campaign.bouts.terms import Booking
from campaign.careers.climb import turn_pro
from campaign.draft import Draft
from campaign.games.narration import counted
from campaign.requests.asking import check_still_ahead
from campaign.schedule.cards import book_bout, create_card
from campaign.schedule.next_night import next_night
from events.about import boxers_of, references
from events.climb import TurnedPro
from events.facts import BoxerEdited, BoxerRegistered, RequestAnswered, Requested, WeighedIn
from events.refusal import Refusal
from events.story import BoutBooked, CardCreated
from projections import requests
from projections.book import Book, Boxer, Request
from projections.names import key
from projections.objections.story import NotWaiting
from projections.summary import asked_for


class Amendments(NamedTuple):
    """What the GM changes in a booking while approving it."""

    purses: Sequence[str] = ()  # as in "Maya Torres:4000"
    rounds: int | None = None
    night: date | None = None


AS_ASKED = Amendments()


def approve(draft: Draft, numbers: Sequence[int], amendments: Amendments = AS_ASKED) -> None:
    """Grant some requests in turn, today, or refuse them all. Each is judged again."""
    asked = {number: waiting_request(draft.book, number) for number in numbers}
    if amendments != AS_ASKED and [bool(each.fact.booking) for each in asked.values()] != [True]:
        raise Refusal("A purse, the rounds or the day can be given only for one request, which is for a booking.")
    told = [_approval_in_words(draft.book, number, each.fact, amendments) for number, each in asked.items()]
    unanswered = {number: player for number, each in asked.items() if (player := requests.waits_for(draft.book, each))}
    draft.open_batch(". ".join(told), by_hand=True, private=True)
    for number, request in asked.items():
        try:
            _grant(draft, request.fact, amendments)
        except Refusal as refusal:
            if len(asked) > 1:
                refusal.advise(f"That is request {number}, and none was approved.")
            raise
        draft.record(RequestAnswered(number, True, amendments.rounds, amendments.night))
    draft.warnings += [
        f"{player} has yet to accept request {number}. Approving it books the bout without their answer."
        for number, player in unanswered.items()
    ]


def _approval_in_words(book: Book, number: int, request: Requested, amendments: Amendments) -> str:
    told = f"{request.player}'s request {number} is approved: {asked_for(request, book.names_ever())}"
    changed = amended(amendments.rounds, amendments.night) + ["with a purse"] * bool(amendments.purses)
    return f"{told}; but {', '.join(changed)}" if changed else told


def amended(rounds: int | None, night: date | None) -> list[str]:
    """Return in words what the GM changed of a booking's rounds and day."""
    return [*([f"over {counted(rounds, 'round')}"] if rounds else []), *([f"on {night}"] if night else [])]


def decline(draft: Draft, number: int) -> None:
    waiting_request(draft.book, number)
    draft.record(RequestAnswered(number, approved=False))


def waiting_request(book: Book, number: int) -> Request:
    if request := requests.waiting(book).get(number):
        return request
    raise NotWaiting(number, f"Request {number}").refusal()


def _grant(draft: Draft, request: Requested, amendments: Amendments) -> None:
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
            _book(draft, asked, request.new_card, amendments)
        case _:
            assert_never(asked)


def _book(draft: Draft, asked: BoutBooked, new: CardCreated | None, amendments: Amendments) -> None:
    """Book a bout in the format that now fits. Another request may have made its card meanwhile."""
    book, terms = draft.book, asked.terms
    red, blue = book.corners(asked).values()
    card = new or CardCreated(asked.card, book.cards[asked.card].name, book.cards[asked.card].night)
    if amendments.night and amendments.night != card.night:
        card = _card_on(draft, amendments.night, card, red)
    check_still_ahead(draft, card)
    if not _exists(book, card):
        create_card(draft, card.name, card.night)
    titles = [book.titles[title].name for title in terms.titles]
    rounds = terms.rounds if amendments.rounds is None else amendments.rounds
    booking = Booking(None, rounds, titles, division=terms.division, purses=_purses(book, asked, amendments))
    book_bout(draft, card.name, red.name, blue.name, booking, card.night)


def _purses(book: Book, asked: BoutBooked, amendments: Amendments) -> list[str]:
    """Return the GM's purses, and the one that came with an offer, unless the GM has given that boxer another."""
    given, corners = by_boxer(book, amendments.purses, "AMOUNT", str) or {}, book.corners(asked)
    offered = {corners[side].id: str(purse) for side, purse in (asked.terms.purses or {}).items()}
    return [f"{book.boxers[boxer].name}:{purse}" for boxer, purse in (offered | given).items()]


def _card_on(draft: Draft, night: date, asked: CardCreated, boxer: Boxer) -> CardCreated:
    """Return the card for a booking that the GM puts on another night. No card that exists is moved for it.

    A new card keeps the name that its player gave it. Otherwise the bout joins that night's card, or gets its own.
    """
    if not (_exists(draft.book, asked) or str(asked.night) in asked.name):
        return evolve(asked, night=night)
    return CardCreated(0, next_night(draft.book, boxer, draft.today, night).card, night)


def _exists(book: Book, card: CardCreated) -> bool:
    return any(key(each.name) == key(card.name) for each in book.cards.values())
