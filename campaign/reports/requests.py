"""Reports on players' requests: those that wait for the GM, and a player's own with their answers."""

from datetime import date
from typing import TypedDict

from campaign import known
from campaign.draft import Draft
from campaign.reports.writes import ChangeReport, change_reports
from campaign.requests.answering import approve
from campaign.view import View
from events.refusal import Refusal
from projections import requests
from projections.book import Book
from projections.names import key
from projections.summary import asked_for

ANSWERS_SHOWN = 5


class WaitingRequest(TypedDict):
    """A request, and what approving it today would do."""

    request: int
    player: str
    summary: str
    trouble: str | None  # why it could not be approved
    impact: list[ChangeReport]
    warnings: list[str]


class OwnRequest(TypedDict):
    """A request as its player sees it."""

    request: int
    player: str
    date: date
    summary: str
    approved: bool | None  # none while it waits
    because: str | None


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


def requests_of(book: Book, player: str) -> list[OwnRequest]:
    """Return a player's requests, newest first: all that wait, and the last few that were answered."""
    own = {number: each for number, each in book.requests.items() if key(each.fact.player) == key(player)}
    answered = [number for number, each in own.items() if each.approved is not None]
    return [
        {
            "request": number,
            "player": request.fact.player,
            "date": request.made,
            "summary": asked_for(request.fact, book.names_ever()),
            "approved": request.approved,
            "because": request.because,
        }
        for number, request in reversed(own.items())
        if number not in answered[:-ANSWERS_SHOWN]
    ]
