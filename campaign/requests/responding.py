"""What a player does about a request that waits: withdrawing their own, and accepting or refusing a call-out.

Without a `player`, it is the GM who acts for them. A player gets one refusal for every number that is not theirs, and
so cannot tell which requests there are.
"""

from campaign.bouts.live.shared_table import NotYours
from campaign.draft import Draft
from campaign.requests.answering import waiting_request
from events.facts import RequestConsented, RequestWithdrawn
from events.refusal import Refusal
from projections import requests
from projections.names import key


def withdraw(draft: Draft, number: int, player: str | None = None) -> None:
    request = draft.book.requests.get(number)
    if player and not (request and key(request.fact.player) == key(player)):
        raise NotYours(f"You have no request {number}.")
    draft.record(RequestWithdrawn(number, waiting_request(draft.book, number).fact.player))


def consent(draft: Draft, number: int, player: str | None = None, *, accepted: bool) -> None:
    """Accept or refuse a call-out. One that was accepted can still be refused, for as long as it waits."""
    book, request = draft.book, draft.book.requests.get(number)
    asked = requests.called_out(book, request.fact) if request else None
    if player and key(asked or "") != key(player):
        raise NotYours(f"No boxer of yours is called out in request {number}.")
    request = waiting_request(book, number)
    if not asked:
        raise Refusal(f"Request {number} needs no other player's consent.", "It is for the GM to approve or decline.")
    if accepted and not requests.waits_for(book, request):
        raise Refusal(f"{asked} has already accepted request {number}.", "It waits for the GM.")
    draft.record(RequestConsented(number, asked, accepted))
