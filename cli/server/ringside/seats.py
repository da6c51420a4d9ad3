"""What each seat is shown: which bout, and what while there is none."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from campaign.bouts.live.tables import NoSuchBout
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.cards import CardReport, card_show, cards_to_come
from campaign.reports.redaction import Seen
from campaign.view import View
from cli.server.http.links import WATCH, Seat
from cli.server.request import PageRequest
from cli.server.ringside.panel import Panel, panel
from cli.server.state import ServerState


class Idle(NamedTuple):
    """What the big screen shows between bouts."""

    league: str
    cards: list[CardReport]
    last: list[BoutLine]  # the result that has just been accepted, unless it is on one of those cards


class BoutPart(TypedDict):
    """The bout that a seat is shown, and the others that are under way."""

    panel: Panel | None
    others: list[BoutLine]
    wanted_in: list[int]  # the bouts in which it is this player's move
    page: str
    idle: Idle | None


def own_bout(request: PageRequest) -> Seen:
    own = request.server.tables.unfinished(request.seat.player)
    return _bout(request.server, request.seat, own_number(request), own, "corner")


def own_number(request: PageRequest) -> int | None:
    tables, player, asked_for = request.server.tables, request.seat.player, request.number("bout")
    return asked_for if asked_for in tables.unfinished(player) else tables.featured(player)


def big_screen(request: PageRequest) -> Seen:
    """Return the big screen's content, which is the public's view whoever opens it."""
    server, tables = request.server, request.server.tables
    featured = tables.on_the_big_screen()
    if featured and _tonight(server.view_for(WATCH.viewer)) and tables.entry(featured).date < server.view.today:
        featured = None  # it was left unfinished on another night
    return _bout(server, WATCH, request.number("bout") or featured, tables.unfinished(), "screen")


def _tonight(view: View) -> list[str]:
    own = (card for card in view.book.cards.values() if not card.world and not card.cancelled)
    return [card.name for card in own if card.night == view.today]


def _idle(view: View, accepted: int | None) -> Idle:
    names = _tonight(view) or [line["name"] for line in cards_to_come(view)[:1]]
    last = [bout_line(view.book, entry) for entry in view.bouts([accepted]).values()] if accepted else []
    tonights = [line for line in last if line["date"] == view.today and line["card"] not in names]
    return Idle(view.book.name, [card_show(view, name) for name in names], tonights)


def gms_bout(request: PageRequest) -> Seen:
    return _bout(request.server, request.seat, gms_number(request), request.server.tables.unfinished(), "table")


def gms_number(request: PageRequest) -> int | None:
    return request.number("bout") or request.server.tables.featured()


def _bout(server: ServerState, seat: Seat, number: int | None, going: Sequence[int], page: str) -> Seen:
    try:
        shown = panel(server, seat, number) if number else None
    except NoSuchBout:
        shown = None
    view = server.view_for(seat.viewer)
    others = [bout_line(view.book, server.tables.entry(each)) for each in going if each != number]
    idle = _idle(view, server.tables.last_accepted) if page == "screen" and not shown else None
    wanted_in = server.tables.waiting_for(seat.player) if seat.player else []
    part: BoutPart = {"panel": shown, "others": others, "wanted_in": wanted_in, "page": page, "idle": idle}
    return server.audience(seat.viewer).page(part, BoutPart)
