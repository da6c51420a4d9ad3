"""What goes on the pages of the GM's desk."""

from functools import lru_cache
from typing import NamedTuple

import segno
from markupsafe import Markup

from campaign.bouts.live.lines import Misfit
from campaign.careers.boxers import STORY
from campaign.reports.ledger import log_lines
from campaign.reports.status import status
from cli.server.links import Role, Seat
from cli.server.seats import gms_number
from cli.server.visit import Visit
from events.facts import BoutRecorded
from events.values import Format
from projections.abilities import CORE
from projections.creation import STANDARD_ARRAY
from projections.names import key

LOG_LINES = 40  # on a page


def tonight(visit: Visit) -> dict[str, object]:
    evening = visit.evening
    return {"status": evening.remember("status", lambda: status(evening.view))}


def names(visit: Visit) -> dict[str, object]:
    """For the forms' lists of suggestions."""
    book = visit.evening.view.book
    return {
        "boxers": sorted((boxer.name for boxer in book.boxers.values() if not boxer.retired), key=key),
        "players": _players(visit),
    }


def _players(visit: Visit) -> list[str]:
    return [seat.player for seat in visit.evening.links.tokens if seat.player]


def forms(visit: Visit) -> dict[str, object]:
    """A booking's button fills in its card and corners."""
    book, given = visit.evening.view.book, {name: visit.query.get(name, "") for name in ("card", "red", "blue")}
    played = {boxer.name for boxer in book.boxers.values() if "player" in boxer.story}
    return {
        "given": given,
        "unplayed": [side for side in ("red", "blue") if given[side] and given[side] not in played],
        "formats": list(Format),
        "titles": [title.name for title in book.titles.values() if not title.closed],
        "tournaments": [tournament.name for tournament in book.tournaments.values()][::-1],
        "fighters": [fighter.name for fighter in book.fighters.values()],
        "core": CORE,
        "array": STANDARD_ARRAY,
        "story": STORY,
    }


def seats(visit: Visit) -> dict[str, object]:
    tables, number = visit.evening.tables, gms_number(visit)
    if not number or not (table := tables.table(number)):
        return {"seats": None}
    linked = {key(name): name for name in _players(visit)}  # as the list of choices spells them
    return {
        "seats": table.live.seats,
        "names": table.names,
        "players": {side: linked.get(key(name), name) for side, name in tables.players(number).items()},
        "choosable": None if isinstance(table.live.entry.fact, BoutRecorded) else _players(visit),
    }


def lines(visit: Visit) -> dict[str, object]:
    number = gms_number(visit)
    if not number or not (table := visit.evening.tables.table(number)):
        return {"lines": [], "misfits": []}
    written = table.table.lines
    return {
        "lines": [(at, text, written.typed_as(at)) for at, text in enumerate(written.texts(), 1)][::-1],
        "misfits": [news for news in table.state.news if isinstance(news, Misfit)],
    }


def log(visit: Visit) -> dict[str, object]:
    """The latest first: whole commands, or the parts of one."""
    evening, under, before = visit.evening, visit.number("under"), visit.number("before")

    def page() -> dict[str, object]:
        history = evening.view.history
        entries = [e for e in history.entries.values() if e.parent == under and (not before or e.number < before)]
        shown = entries[-LOG_LINES:]
        earlier = shown[0].number if len(entries) > len(shown) else None
        return {"lines": log_lines(history, reversed(shown)), "under": under, "earlier": earlier}

    return evening.remember(("log", under, before), page)


class Invitation(NamedTuple):
    seat: Seat
    link: str
    code: Markup  # the link as a QR code


def links(visit: Visit) -> dict[str, object]:
    address, tokens = visit.evening.address, visit.evening.links.tokens
    every = [Invitation(seat, link := address.link(token), _qr_code(link)) for seat, token in tokens.items()]
    return {
        "shared": [each for each in every if each.seat.role is not Role.GM],
        "own": next(each for each in every if each.seat.role is Role.GM),
        "feeds": {"url": address.feeds(visit.evening.links.feeds), "token": visit.evening.links.feeds},
        "is_reachable": address.lan or address.public,
    }


@lru_cache(maxsize=64)
def _qr_code(link: str) -> Markup:
    return Markup(segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", title="QR code"))
