"""What a player's corner shows below its brief: their boxers' sheets, and their requests."""

from typing import TypedDict

from campaign.reports.redaction import Seen
from campaign.reports.requests import CallOut, OwnRequest, call_outs_to, requests_of
from campaign.reports.sheets import BoxerReport, boxer_show
from cli.server.request import PageRequest


class Career(TypedDict):
    """A player's boxers and requests."""

    player: str
    boxers: list[BoxerReport]
    requests: list[OwnRequest]
    call_outs: list[CallOut]


def career(request: PageRequest) -> Seen:
    server, seat = request.server, request.seat

    def part() -> Seen:
        view, player = request.known, seat.player or ""
        own = Career(
            player=player,
            boxers=[boxer_show(view, boxer.name) for boxer in view.book.played_by(player)],
            requests=requests_of(view.book, player),
            call_outs=call_outs_to(view.book, player),
        )
        return server.audience(seat.viewer).page(own, Career)

    return server.remember(("career", seat), part)
