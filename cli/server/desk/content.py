"""What goes on the pages of the GM's desk."""

from functools import lru_cache
from typing import NamedTuple

import segno
from markupsafe import Markup

from campaign.bouts.live.lines import Misfit
from campaign.reports.cards import card_show
from campaign.reports.ledger import log_lines
from campaign.reports.status import status
from campaign.view import View
from cli.dispatch.fact_arguments import origin_of
from cli.server.desk.actions import action
from cli.server.desk.choices import choices_for
from cli.server.desk.forms import correction_for, form_for
from cli.server.desk.roles import served
from cli.server.http.links import Role, Seat
from cli.server.request import PageRequest
from cli.server.ringside.seats import gms_number
from events.facts import BoutRecorded
from projections.ladder import is_on
from projections.names import key

LOG_LINES = 40  # on a page
_EVERYDAY = ("train", "camp", "bout result", "card create", "card book", "season sim", "journal add", "boxer add")


def tonight(request: PageRequest) -> dict[str, object]:
    server, book = request.server, request.server.view.book
    played = [book.player_of(boxer) for boxer in book.boxers.values()]
    first_steps = {
        "calendar set": book.calendar,
        "boxer add": any(played),
        "boxer generate": not all(played),
        "title create": book.titles,
        "card create": book.cards,
    }
    return {
        "status": server.remember("status", lambda: status(server.view)),
        "first_steps": []
        if book.cards or server.view.log.last_bout()
        else [(action(each), done) for each, done in first_steps.items()],
        "has_ladder": is_on(book),
        "everyday": [action(name) for name in _EVERYDAY],
        "action": action,
    }


def _players(request: PageRequest) -> list[str]:
    return [seat.player for seat in request.server.links.tokens if seat.player]


def start(request: PageRequest) -> dict[str, object]:
    """Return what the form for starting a bout needs. A booking's button fills in its card and corners."""
    book = request.server.view.book
    given = {name: request.query.get(name, "") for name in ("card", "red", "blue", "title", "tournament")}
    played = {boxer.name for boxer in book.boxers.values() if book.player_of(boxer)}
    terms = served()["bout sim"].parameters
    return {
        "given": given,
        "booking": _booking(request),
        "unplayed": [side for side in ("red", "blue") if given[side] and given[side] not in played],
        "choices": {
            name: choices_for(book, terms[name]) for name in ("red", "title", "format", "tournament", "division")
        },
        "fighters": [fighter.name for fighter in book.fighters.values()],
        "players": _players(request),
    }


def form(request: PageRequest) -> dict[str, object]:
    """Return the form that an address asks for: a command's, or without one an entry's correction."""
    view, given = request.server.view, dict(request.query)
    name = given.pop("do", None)
    drawn = form_for(view, name, given) if name else correction_for(view, given.get("entry", ""))
    return {"form": drawn, "booking": _booking(request), "rolled": None if name else _rolled(view, given["entry"])}


def _rolled(view: View, name: str) -> dict[str, object] | None:
    """Return the ways to give another result to a rolled d20 bout, whose own form cannot."""
    origin = origin_of(view, name)
    if not (origin.is_rolled and origin.command):
        return None
    corners = {side: origin.values[side] for side in ("red", "blue")}
    bare = action("bout result", corners | {"replaces": origin.entry.number})
    return {"bare": bare, "overturn": action("bout overturn", {"number": origin.entry.bout})}


def _booking(request: PageRequest) -> dict[str, object] | None:
    """Return the booking that an address names by its card and red corner."""
    view, query = request.server.view, request.query
    card = card_show(view, query["card"]) if query.get("card") else None
    bout = next((each for each in card["bouts"] if each["red"] == query.get("red")), None) if card else None
    return {**bout, "card": card["name"], "date": card["date"]} if card and bout else None


def seats(request: PageRequest) -> dict[str, object]:
    tables, number = request.server.tables, gms_number(request)
    if not number or not (table := tables.table(number)):
        return {"seats": None}
    linked = {key(name): name for name in _players(request)}  # as the list of choices spells them
    return {
        "seats": table.live.seats,
        "names": table.names,
        "players": {side: linked.get(key(name), name) for side, name in tables.players(number).items()},
        "choosable": None if isinstance(table.live.entry.fact, BoutRecorded) else _players(request),
    }


def lines(request: PageRequest) -> dict[str, object]:
    number = gms_number(request)
    if not number or not (table := request.server.tables.table(number)):
        return {"lines": [], "misfits": []}
    written = table.table.lines
    return {
        "lines": [(at, text, written.typed_as(at)) for at, text in enumerate(written.texts(), 1)][::-1],
        "misfits": [news for news in table.state.news if isinstance(news, Misfit)],
    }


def log(request: PageRequest) -> dict[str, object]:
    """Return a page of the log, the latest first: whole commands, or the parts of one."""
    server, under, before = request.server, request.number("under"), request.number("before")

    def page() -> dict[str, object]:
        history = server.view.history
        entries = [e for e in history.entries.values() if e.parent == under and (not before or e.number < before)]
        shown = entries[-LOG_LINES:]
        earlier = shown[0].number if len(entries) > len(shown) else None
        return {
            "lines": log_lines(history, reversed(shown)),
            "under": under,
            "earlier": earlier,
            "entries": history.entries,
        }

    return server.remember(("log", under, before), page)


class Invitation(NamedTuple):
    seat: Seat
    link: str
    code: Markup  # the link as a QR code


def links(request: PageRequest) -> dict[str, object]:
    address, tokens = request.server.address, request.server.links.tokens
    every = [Invitation(seat, link := address.link(token), _qr_code(link)) for seat, token in tokens.items()]
    return {
        "shared": [each for each in every if each.seat.role is not Role.GM],
        "own": next(each for each in every if each.seat.role is Role.GM),
        "feeds": {"url": address.feeds(request.server.links.feeds), "token": request.server.links.feeds},
        "is_public": bool(address.public),
        "is_reachable": address.lan or address.public,
    }


@lru_cache(maxsize=64)
def _qr_code(link: str) -> Markup:
    return Markup(segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", title="QR code"))
