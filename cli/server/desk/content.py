"""What goes on the pages of the GM's desk."""

from functools import lru_cache
from typing import NamedTuple

import segno
from markupsafe import Markup

from campaign.bouts.live.lines import Misfit
from campaign.reports.ledger import log_lines
from campaign.reports.status import status
from cli.server.desk.forms import form_for
from cli.server.http.links import Role, Seat
from cli.server.request import PageRequest
from cli.server.ringside.seats import gms_number
from events.facts import BoutRecorded
from events.values import Format
from projections.abilities import CORE
from projections.names import key

LOG_LINES = 40  # on a page


def tonight(request: PageRequest) -> dict[str, object]:
    server = request.server
    return {"status": server.remember("status", lambda: status(server.view))}


def names(request: PageRequest) -> dict[str, object]:
    """Return the names for the forms' lists of suggestions."""
    book = request.server.view.book
    return {
        "boxers": sorted((boxer.name for boxer in book.boxers.values() if not boxer.retired), key=key),
        "players": _players(request),
    }


def _players(request: PageRequest) -> list[str]:
    return [seat.player for seat in request.server.links.tokens if seat.player]


def forms(request: PageRequest) -> dict[str, object]:
    """Return what the form for starting a bout needs. A booking's button fills in its card and corners."""
    book, given = request.server.view.book, {name: request.query.get(name, "") for name in ("card", "red", "blue")}
    played = {boxer.name for boxer in book.boxers.values() if "player" in boxer.story}
    return {
        "given": given,
        "unplayed": [side for side in ("red", "blue") if given[side] and given[side] not in played],
        "formats": list(Format),
        "titles": [title.name for title in book.titles.values() if not title.closed],
        "tournaments": [tournament.name for tournament in book.tournaments.values()][::-1],
        "fighters": [fighter.name for fighter in book.fighters.values()],
    }


def entry_forms(request: PageRequest) -> dict[str, object]:
    """Return the forms of the everyday commands. A booking's button fills in its card and corners."""
    book = request.server.view.book
    return {
        "given": {name: request.query[name] for name in ("card", "red", "blue") if name in request.query},
        "result": form_for(book, "bout result", "winner", "method", "draw", "no_contest", "round", "note"),
        "training": form_for(book, "train", "times", "bonus"),
        "new_boxer": form_for(
            book, "boxer add", "weight", *(ability.replace("-", "_") for ability in CORE), "specialty", "player"
        ),
    }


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
        return {"lines": log_lines(history, reversed(shown)), "under": under, "earlier": earlier}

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
        "is_reachable": address.lan or address.public,
    }


@lru_cache(maxsize=64)
def _qr_code(link: str) -> Markup:
    return Markup(segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", title="QR code"))
