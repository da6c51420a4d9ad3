"""What goes on the desk's pages for starting and running a bout, the log and the links."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

import segno
from markupsafe import Markup

from campaign.bouts.live.lines import Misfit
from campaign.reports.ledger import log_lines
from cli.server.desk.choices import choices_for
from cli.server.desk.jobs import booking
from cli.server.desk.labels import FieldRefusal
from cli.server.desk.roles import served
from cli.server.http.bodies import Start, Terms
from cli.server.http.links import Role, Seat
from cli.server.request import PageRequest
from cli.server.ringside.seats import gms_number
from events.facts import BoutRecorded
from events.refusal import Refusal
from projections.names import key

LOG_LINES = 40  # on a page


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
        "booking": booking(request.server.view, given),
        "unplayed": [side for side in ("red", "blue") if given[side] and given[side] not in played],
        "choices": {
            name: choices_for(book, terms[name]) for name in ("red", "title", "format", "tournament", "division")
        },
        "fighters": [fighter.name for fighter in book.fighters.values()],
        "players": _players(request),
    }


def refusal_of_a_start(refusal: Refusal, form: Start) -> Refusal:
    """Return a refusal in the words of the form for starting a bout, whose fields are among those of `bout sim`."""
    fields = [
        each
        for name, each in served()["bout sim"].parameters.items()
        if name in ("red", "blue", *Terms.__struct_fields__)
    ]
    given = {"red": form.red, "blue": form.blue, "card": form.terms.card, "title": form.terms.title}
    worded = FieldRefusal.of(refusal, fields, given)
    if isinstance(worded, FieldRefusal):
        worded.form = f"start.html?{urlencode({name: value for name, value in given.items() if value}, doseq=True)}"
    return worded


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
