"""Reports on players' requests: those that wait for the GM, a player's own, and the call-outs of their boxers."""

from datetime import date
from typing import TypedDict

from campaign import known
from campaign.draft import Draft
from campaign.reports.writes import ChangeReport, change_reports
from campaign.requests.answering import amended, approve
from campaign.view import View
from events.facts import Requested
from events.refusal import Refusal
from events.story import BoutBooked
from events.values import Side
from projections import requests
from projections.book import Book, Request, RequestState
from projections.names import key
from projections.summary import asked_for


class AskedBout(TypedDict):
    """The booking that a request asks for."""

    red: str
    blue: str
    card: str
    date: date
    rounds: int | None  # none while it is left to the league's rules
    titles: list[str]
    purses: dict[Side, int]  # that came with an offer


class WaitingRequest(TypedDict):
    """A request, and what approving it today would do."""

    request: int
    player: str
    summary: str
    booking: AskedBout | None
    waits_for: str | None  # the player whose consent is missing
    accepted_by: str | None
    trouble: str | None  # why it could not be approved
    impact: list[ChangeReport]
    warnings: list[str]


class RequestProgress(TypedDict):
    """How far a request has come."""

    request: int
    player: str  # who is shown it
    state: RequestState
    moved_by: int  # the entry that last changed that, or accepted it
    moved_on: date


class OwnRequest(RequestProgress):
    """A request as its player sees it."""

    summary: str
    is_a_new_boxer: bool
    opponent: str | None  # the player who is asked to accept it
    waits_for: str | None  # the same, until they have
    because: str | None
    amended: list[str]  # what the GM changed while approving it
    can_be_mended: bool  # it came to nothing, and nothing like it has been asked for since


class CallOut(RequestProgress):
    """Another player's request, as the player of its opponent sees it."""

    challenger: str
    boxer: str
    booking: AskedBout
    is_accepted: bool


def request_list(view: View) -> list[WaitingRequest]:
    """Return the requests that wait, oldest first. A view of the past does not try them, since none is granted then."""
    waiting, names = requests.waiting(view.book), view.book.names_ever()
    listed: list[WaitingRequest] = []
    for number, request in waiting.items():
        if view.as_of and request.made > view.as_of:
            continue
        tried, trouble = known.trial(view), None
        try:
            if not view.as_of:
                approve(tried, [number])
                tried.conclude()
        except Refusal as refusal:
            trouble = refusal.cause
        listed.append(
            {
                "request": number,
                "player": request.fact.player,
                "summary": asked_for(request.fact, names),
                "booking": _asked_bout(view.book, request.fact),
                "waits_for": requests.waits_for(view.book, request),
                "accepted_by": request.accepted_by,
                "trouble": trouble,
                "impact": change_reports(tried.changes),
                "warnings": tried.warnings,
            }
        )
    return listed


def spoiled_by(draft: Draft) -> list[WaitingRequest]:
    """Return the requests that could be approved before a write, and no longer can."""
    if not requests.waiting(draft.book):
        return []
    spoiled = [each for each in request_list(known.after(draft)) if each["trouble"]]
    already = {each["request"] for each in request_list(draft.base) if each["trouble"]} if spoiled else set()
    return [each for each in spoiled if each["request"] not in already]


def _asked_bout(book: Book, request: Requested) -> AskedBout | None:
    """Return the booking that a request asks for, unless it names something that has left the book."""
    booking, names = request.booking, book.names_ever()
    if not (booking and names.keys() >= {booking.red, booking.blue, *booking.terms.titles}):
        return None
    if not (card := request.new_card or book.cards.get(booking.card)):
        return None
    return {
        "red": names[booking.red],
        "blue": names[booking.blue],
        "card": card.name,
        "date": card.night,
        "rounds": booking.terms.rounds,
        "titles": [names[title] for title in booking.terms.titles],
        "purses": dict(booking.terms.purses or {}),
    }


def requests_of(book: Book, player: str) -> list[OwnRequest]:
    """Return a player's requests, the one that moved last first. One that a newer version replaced is left out."""
    own = {number: each for number, each in book.requests.items() if key(each.fact.player) == key(player)}
    latest, names = {_subject(each.fact): number for number, each in own.items()}, book.names_ever()
    listed: list[OwnRequest] = [
        {
            **_progress(number, each, each.fact.player),
            "summary": asked_for(each.fact, names),
            "is_a_new_boxer": each.fact.new_boxer is not None,
            "opponent": requests.called_out(book, each.fact),
            "waits_for": requests.waits_for(book, each),
            "because": each.because,
            "amended": amended(each.answer.rounds, each.answer.night) if each.answer else [],
            "can_be_mended": each.state not in ("waits", "approved") and number in latest.values(),
        }
        for number, each in own.items()
        if each.state != "replaced"
    ]
    return sorted(listed, key=lambda each: -each["moved_by"])


def _subject(request: Requested) -> object:
    """Return what two requests share if one is a second try at the other."""
    asked = request.asked
    return type(asked), asked.red if isinstance(asked, BoutBooked) else asked.boxer


def call_outs_to(book: Book, player: str) -> list[CallOut]:
    """Return the bouts that other players have asked for against a player's boxers, the oldest first."""
    listed: list[CallOut] = []
    for number, request in book.requests.items():
        pair = requests.call_out(book, request.fact)
        if pair and key(book.player_of(pair[1]) or "") == key(player) and (bout := _asked_bout(book, request.fact)):
            listed.append(
                {
                    **_progress(number, request, player),
                    "challenger": pair[0].name,
                    "boxer": pair[1].name,
                    "booking": bout,
                    "is_accepted": key(request.accepted_by or "") == key(player),
                }
            )
    return listed


def _progress(number: int, request: Request, player: str) -> RequestProgress:
    moved_by, moved_on = request.moved_by, request.moved_on
    return {"request": number, "player": player, "state": request.state, "moved_by": moved_by, "moved_on": moved_on}
