"""What each seat is shown: which bout, and what while there is none."""

from collections.abc import Sequence

from campaign.bouts.tables import NoSuchBout
from campaign.reports.bout_lines import bout_line
from campaign.reports.cards import card_show, cards_to_come
from campaign.reports.sheets import BoxerReport, boxer_show
from cli.server.evening import Evening
from cli.server.links import WATCH, Seat
from cli.server.ringside import panel
from cli.server.visit import Visit
from projections.names import key


def own_bout(visit: Visit) -> dict[str, object]:
    tables, player = visit.evening.tables, visit.seat.player
    own = tables.unfinished(player)
    asked_for = visit.number("bout")
    return _bout(visit.evening, visit.seat, asked_for if asked_for in own else tables.featured(player), own, "corner")


def big_screen(visit: Visit) -> dict[str, object]:
    """The public's view, whoever opens it."""
    evening, tables = visit.evening, visit.evening.tables
    shown = _bout(evening, WATCH, visit.number("bout") or tables.featured(), tables.unfinished(), "screen")
    if shown["panel"]:
        return shown
    view = evening.view
    cards = [card_show(view, line["name"]) for line in cards_to_come(view)[:1]]
    return shown | {"idle": {"league": view.book.name, "cards": evening.audience(WATCH.viewer).sees(cards)}}


def gms_bout(visit: Visit) -> dict[str, object]:
    return _bout(visit.evening, visit.seat, gms_number(visit), visit.evening.tables.unfinished(), "table")


def gms_number(visit: Visit) -> int | None:
    return visit.number("bout") or visit.evening.tables.featured()


def _bout(evening: Evening, seat: Seat, number: int | None, going: Sequence[int], page: str) -> dict[str, object]:
    try:
        shown = panel(evening, seat, number) if number else None
    except NoSuchBout:
        shown = None
    others = [bout_line(evening.view.book, evening.tables.entry(each)) for each in going if each != number]
    return {"panel": shown, "others": others, "page": page, "idle": None}


def own_boxers(visit: Visit) -> dict[str, object]:
    evening, seat = visit.evening, visit.seat
    sheets = evening.remember(("own", seat), lambda: boxers_of(evening, seat))
    return {"boxers": sheets, "player": seat.player}


def boxers_of(evening: Evening, seat: Seat) -> list[BoxerReport]:
    """The retired last."""
    view, player = evening.view, key(seat.player or "")
    played = (boxer for boxer in view.book.boxers.values() if "player" in boxer.story)
    own = [boxer for boxer in played if key(boxer.story["player"]) == player]
    own.sort(key=lambda boxer: boxer.retired)
    return evening.audience(seat.viewer).sees([boxer_show(view, boxer.name) for boxer in own])
