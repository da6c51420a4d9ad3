"""The server's own pages. Each has live parts, which its stream sends again as HTML whenever they change."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from markupsafe import Markup

from cli.server import desk, seats
from cli.server.evening import Evening
from cli.server.links import Role, Seat
from cli.server.visit import Visit
from cli.site.templating import environment

Content = Callable[[Visit], Mapping[str, object]]
GM, PLAYER, ANYONE = frozenset({Role.GM}), frozenset({Role.PLAYER}), frozenset(Role)


class Page(NamedTuple):
    title: str
    roles: frozenset[Role]
    parts: Mapping[str, Content]  # by the name of each one's template
    fixed: Content = lambda visit: {}  # for the rest of the page, where people type


PAGES = {
    "corner": Page("Corner", PLAYER, {"bout": seats.own_bout, "own": seats.own_boxers}),
    "screen": Page("Big screen", ANYONE, {"bout": seats.big_screen}),
    "table": Page("At the table", GM, {"bout": seats.gms_bout, "seats": desk.seats, "lines": desk.lines}),
    "desk": Page("Desk", GM, {"status": desk.tonight}),
    "start": Page("Start", GM, {"names": desk.names}, desk.forms),
    "enter": Page("Enter", GM, {"names": desk.names}, desk.forms),
    "log": Page("Log", GM, {"log": desk.log}),
    "links": Page("Links", GM, {"links": desk.links}),
}
HOMES = {Role.GM: "desk", Role.PLAYER: "corner", Role.WATCH: "screen"}
_MENUS = {
    Role.GM: {"desk": "Desk", "start": "Start", "enter": "Enter", "log": "Log", "links": "Links", "screen": "Screen"},
    Role.PLAYER: {"corner": "Corner"},
    Role.WATCH: {"screen": "Ringside"},
}


def render(template: str, content: Mapping[str, object]) -> str:
    return environment(__package__).get_template(f"{template}.html").render(content)


def live_parts(name: str, visit: Visit) -> dict[str, str]:
    return {part: render(f"live/{part}", content(visit)) for part, content in PAGES[name].parts.items()}


def whole_page(name: str, visit: Visit) -> str:
    page, evening = PAGES[name], visit.evening
    around = {
        "name": name,
        "title": page.title,
        "league": evening.view.legible_book.name,
        "menu": _MENUS[visit.seat.role] | {"index": "League"},
        "version": evening.version,
        "live": {part: Markup(html) for part, html in live_parts(name, visit).items()},
    }
    return render(name, {**around, **page.fixed(visit)})


def league_news(evening: Evening, seat: Seat) -> dict[str, object]:
    """For the site's pages: whether the league has changed, and whether a player is wanted in their corner."""
    tables = evening.tables
    is_wanted = False
    for number in tables.unfinished(seat.player) if seat.player else ():
        table = tables.table(number)
        if seat.player and table and table.state.waiting:
            is_wanted |= table.state.waiting.who in tables.corners_of(seat.player, number)
    return {"version": evening.version, "wanted": is_wanted}
