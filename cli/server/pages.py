"""The server's own pages. Each has live parts, which its stream sends again as HTML whenever they change."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, TypedDict

from jinja2 import Environment
from markupsafe import Markup

from campaign.reports.writes import ChangeReport, WriteReport
from cli.dispatch.fact_arguments import can_amend
from cli.render.balance import charts_of
from cli.render.odds import endings
from cli.server.desk import content as desk
from cli.server.desk import jobs, planning
from cli.server.desk.actions import action, building
from cli.server.desk.choices import dated
from cli.server.desk.compounds import split
from cli.server.desk.labels import for_a_page, without_seed
from cli.server.desk.repeats import Repeat
from cli.server.desk.search import search
from cli.server.desk.steps import step_of
from cli.server.desk.tonight import tonight
from cli.server.http.links import Role, Seat
from cli.server.notices.parts import chats
from cli.server.request import PageRequest
from cli.server.ringside import asking, corner, seats
from cli.server.state import ServerState
from cli.site.templating import environment

Content = Callable[[PageRequest], Mapping[str, object]]
GM, PLAYER, ANYONE = frozenset({Role.GM}), frozenset({Role.PLAYER}), frozenset(Role)


class Reply(TypedDict, total=False):
    """What a form gets back."""

    show: str  # HTML, for the page's dialog
    part: str  # HTML, for the form's own use
    brief: str  # HTML that will do instead, for a button that is to be pressed several times running
    address: str  # of a page that opens on what is shown
    go: str  # the page to open
    written: bool  # it was no preview, and no question
    asks: bool  # it is a question, so the form keeps what was typed
    version: str  # the league's, after that write


class Page(NamedTuple):
    title: str
    roles: frozenset[Role]
    parts: Mapping[str, Content]  # by the name of each one's template
    fixed: Content = lambda request: {}  # for the rest of the page, where people type


PAGES = {
    "corner": Page("Corner", PLAYER, corner.PARTS),
    "make": Page("A new boxer", PLAYER, {}, asking.new_boxer),
    "ask": Page("Your boxer", PLAYER, {}, asking.form),
    "screen": Page("Big screen", ANYONE, {"bout": seats.big_screen}),
    "table": Page("At the table", GM, {"bout": seats.gms_bout, "seats": desk.seats, "lines": desk.lines}),
    "desk": Page("Desk", GM, {"unsent": chats, "status": tonight}),
    "start": Page("Start", GM, {}, desk.start),
    "form": Page("Form", GM, {}, jobs.form),
    "matchmaker": Page("Build a card", GM, {"bill": planning.bill}),
    "house-rules": Page("House rules", GM, {"rules": planning.rules}, planning.lab),
    "find": Page("Find", GM, {"found": search}, lambda request: {"text": request.query.get("q", "")}),
    "files": Page("Files", GM, {}),
    "log": Page("Log", GM, {"log": desk.log}),
    "ready": Page("The players' codes", GM, {}, desk.links),
    "links": Page("Links", GM, {"links": desk.links, "chats": chats}),
}
HOMES = {Role.GM: "desk", Role.PLAYER: "corner", Role.WATCH: "screen"}
_MENUS = {
    Role.GM: {"desk": "Desk", "start": "Start", "find": "Find", "log": "Log", "links": "Links", "screen": "Screen"},
    Role.PLAYER: {"corner": "Corner"},
    Role.WATCH: {"screen": "Ringside"},
}


@cache
def _templates() -> Environment:
    jinja = environment(__package__)
    jinja.globals |= {"can_amend": can_amend, "by_subject": _by_subject, "charts_of": charts_of}
    jinja.globals |= {"action": action, "building": building, "endings": endings, "split": split}
    jinja.filters |= {"for_a_page": for_a_page, "without_seed": without_seed, "step": step_of, "dated": dated}
    jinja.filters |= {"formatted": format, "percent": lambda share, digits=1: f"{share:.{digits}%}"}
    return jinja


def render(template: str, content: Mapping[str, object]) -> str:
    return _templates().get_template(f"{template}.html").render(content)


def ask_about(repeat: Repeat, command: str, values: Mapping[str, object]) -> Reply:
    """Return the question for a write that would repeat another. Its button sends the values again, as of now."""
    again = {**values, "version": repeat.version}
    return {"show": render("repeat", {"repeat": repeat, "command": command, "values": again}), "asks": True}


def _by_subject(report: WriteReport) -> list[tuple[str, list[ChangeReport]]]:
    """Return a write's changes by whom they are about: first whoever gains or loses a belt, then the players."""
    grouped: dict[str, list[ChangeReport]] = {}
    for change in report["impact"]:
        grouped.setdefault(change["subject"], []).append(change)
    belted = {change["subject"] for change in report["impact"] if change["kind"] in ("belt", "reign")}
    return sorted(grouped.items(), key=lambda each: (each[0] not in belted, each[0] not in report["leads"]))


def live_parts(name: str, request: PageRequest) -> dict[str, str]:
    return {part: render(f"live/{part}", content(request)) for part, content in PAGES[name].parts.items()}


def whole_page(name: str, request: PageRequest, report: str = "") -> str:
    """Return a page, by the template that its content names or else its own. `report` is a tool's, as HTML."""
    page, server = PAGES[name], request.server
    around = {
        "name": name,
        "title": page.title,
        "league": server.view.legible_book.name,
        "menu": _MENUS[request.seat.role] | {"index": "League"},
        "version": server.version,
        "live": {part: Markup(html) for part, html in live_parts(name, request).items()},
    }
    content = {"template": name, "report": Markup(report), **around, **page.fixed(request)}
    return render(str(content["template"]), content)


def league_news(server: ServerState, seat: Seat) -> dict[str, object]:
    """Return whether the league has changed, and whether a player is wanted in their corner, for the site's pages."""
    return {"version": server.version, "wanted": bool(seat.player and server.tables.waiting_for(seat.player))}
