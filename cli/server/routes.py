"""Every route, with the roles that it admits.

/in/TOKEN       signs a browser in, and sends it to its seat
/feeds/TOKEN/…  the feed and the calendar, for apps that subscribe
/api/…          for programs; promised, and described in docs/http-api.md
/SEAT/…         a browser's: the server's pages, their streams and forms, and the site. Free to change
"""

import re
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.convertors import IntegerConvertor, StringConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from campaign.bouts.opening import ready_bout
from campaign.reports.live import LiveReport, live_report
from cli.dispatch.options import day
from cli.server import pages
from cli.server.desk import api, commands, files, importing, roles, tools
from cli.server.desk.actions import on_the_desk
from cli.server.desk.content import refusal_of_a_start
from cli.server.desk.forms import values_in
from cli.server.desk.jobs import command_asked
from cli.server.desk.labels import FieldRefusal
from cli.server.desk.runner import Answer, Runner
from cli.server.http import bodies, limits
from cli.server.http.address import Address
from cli.server.http.errors import Denied, no_page, no_token, refused
from cli.server.http.guard import cookie_name, decoded, read_body, read_bytes
from cli.server.http.links import FEEDS, SEAT_PATH, WATCH, Role, Seat
from cli.server.pages import ANYONE, GM, HOMES, PAGES, PLAYER
from cli.server.request import PageRequest
from cli.server.ringside.acts import ACTS, Act
from cli.server.site_pages import SitePages, static_files
from cli.server.state import ServerState
from cli.server.streams import Streams
from events.detail import SeatsTaken
from events.refusal import Refusal, Unreadable

Handler = Callable[[Request], Awaitable[Response]]

SIGNED_IN_FOR = 400 * 24 * 3600  # seconds: the most that browsers allow
_MEDIA = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".xml": "application/atom+xml",
    ".ics": "text/calendar",
    ".bout": "text/plain",
}


class _SeatPath(StringConvertor):
    regex = SEAT_PATH


class _BoutNumber(IntegerConvertor):
    regex = "[0-9]{1,12}"


register_url_convertor("seat", _SeatPath())
register_url_convertor("bout", _BoutNumber())


class Routes:
    def __init__(self, server: ServerState, site_pages: SitePages, streams: Streams, runner: Runner) -> None:
        self._server, self._site_pages, self._streams, self._runner = server, site_pages, streams, runner

    def app(self) -> Starlette:
        routes = [
            Route("/in/{token}", self._sign_in),
            static_route(),
            Route("/", self._last_seat),
            Route("/feeds/{token}/{name}", self._feed),
            admitting("POST", "/api/bouts", GM, self._start),
            admitting("GET", "/api/bouts/{bout:bout}", ANYONE, self._state),
            admitting("POST", "/api/bouts/{bout:bout}/say", GM | PLAYER, self._say),
            admitting("GET", "/api/bouts/{bout:bout}/stream", ANYONE, self._state_stream),
            admitting("POST", "/api/commands", GM | PLAYER, self._words),
            admitting("POST", "/{seat:seat}/upload", GM, self._upload),
            admitting("GET", "/{seat:seat}/", ANYONE, self._home),
            admitting("GET", "/{seat:seat}/live/league", ANYONE, self._league_stream),
        ]
        for name, page in PAGES.items():
            routes.append(admitting("GET", f"/{{seat:seat}}/{name}.html", page.roles, partial(self._page, name)))
            routes.append(admitting("GET", f"/{{seat:seat}}/live/{name}", page.roles, partial(self._page_stream, name)))
        for name, act in ACTS.items():
            routes.append(admitting("POST", f"/{{seat:seat}}/do/{name}", act.roles, partial(self._act, act)))
        for name in files.DOWNLOADS:
            routes.append(admitting("GET", f"/{{seat:seat}}/download/{name}", GM, partial(self._download, name)))
        for name in on_the_desk():
            address = f"/{{seat:seat}}/do/{name.replace(' ', '-')}"
            routes.append(admitting("POST", address, roles.roles_for(name), partial(self._command, name)))
        routes.append(admitting("GET", "/{seat:seat}/{path:path}", ANYONE, self._site_page))
        return application(routes)

    # Coming in.

    async def _sign_in(self, request: Request) -> Response:
        if (seat := self._server.links.seat_of(token := request.path_params["token"])) is None:
            raise no_token()
        return signed_in(self._server.address, seat, token)

    async def _last_seat(self, request: Request) -> Response:
        """Send a browser to its last seat, or to a `page` there. It is the seat that asks for the token."""
        server = self._server
        last = request.cookies.get(f"{cookie_name(server.address)}-seat")
        if not (seat := request.state.seat or next((each for each in server.links.tokens if each.path == last), None)):
            raise no_token()
        if re.fullmatch(r"([a-z]+/)?[a-z0-9-]+\.html", page := request.query_params.get("page", "")):
            return RedirectResponse(f"{server.address.prefix}/{seat.path}/{page}", 303)
        return _to_the_home_of(self._server.address, seat)

    async def _feed(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name not in ("feed.xml", "cards.ics") or not self._server.links.is_current(
            FEEDS, request.path_params["token"]
        ):
            raise no_token()
        return Response(await self._site_pages.page(WATCH, name), media_type=_media_of(name))

    async def _home(self, request: Request) -> Response:
        return _to_the_home_of(self._server.address, request.state.seat)

    # The API.

    def _state_for(self, seat: Seat, number: int) -> bytes:
        server = self._server
        report = live_report(server.tables, number, server.view_for(seat.viewer))
        return msgspec.json.encode(server.audience(seat.viewer).sees(report, LiveReport))

    async def _start(self, request: Request) -> Response:
        asked, seat, server = await read_body(request, bodies.NewBout), request.state.seat, self._server

        def start() -> bytes:
            number, _ = server.tables.start(
                lambda draft: ready_bout(draft, asked.red, asked.blue, asked.booking()),
                SeatsTaken(bodies.are_typed(asked.dice), by_rounds=bodies.is_by_rounds(asked.pace)),
                server.author(seat),
            )
            return self._state_for(seat, number)

        return await self._written(start)

    async def _state(self, request: Request) -> Response:
        return _json(await self._server.do(partial(self._state_for, request.state.seat, request.path_params["bout"])))

    async def _say(self, request: Request) -> Response:
        said, seat, number = await read_body(request, bodies.Said), request.state.seat, request.path_params["bout"]

        def say() -> bytes:
            self._server.tables.say(number, str(said.version), said.words, self._server.author(seat), seat.player)
            return self._state_for(seat, number)

        return await self._written(say)

    async def _state_stream(self, request: Request) -> Response:
        seat, number = request.state.seat, request.path_params["bout"]
        make = partial(self._state_for, seat, number)
        return await self._streams.follow(("state", seat, number), make, seat, request.state.token)

    async def _words(self, request: Request) -> Response:
        asked, seat = await read_body(request, bodies.Words), request.state.seat
        run = partial(api.run_words, self._runner.context(seat), seat, asked.words)
        return await self._once(request, asked.key, asked.words, run)

    async def _once(self, request: Request, key: str | None, asked: object, run: Callable[[], Answer]) -> Response:
        runner = self._runner
        status, answer = await (runner.run(run) if key is None else runner.once(request.state.token, key, asked, run))
        with suppress(Refusal):  # whatever has happened to the file since, the caller must hear of the write
            await self._server.do(self._server.keep_links)
            await self._streams.refresh()
        return _json(answer, status)

    async def _written(self, write: Callable[[], bytes]) -> Response:
        """Make a write, and answer with what it gives.

        The streams hear of a write only once it is committed, and before its writer does.
        """
        answer = await self._server.do(write)
        await self._streams.refresh()
        return _json(answer)

    # A browser's.

    def _page_request(self, request: Request) -> PageRequest:
        query = request.query_params
        return PageRequest(self._server, request.state.seat, dict(query), {name: query.getlist(name) for name in query})

    async def _page(self, name: str, request: Request) -> Response:
        asked = self._page_request(request)
        report = await self._opening_report(asked) if name == "form" else ""
        return HTMLResponse(await self._server.do(partial(pages.whole_page, name, asked, report)))

    async def _opening_report(self, asked: PageRequest) -> str:
        """Return the report that a tool's page opens on, if any. It is made where no tap waits for it."""
        command = command_asked(asked)
        if not command or not tools.runs_on_opening(command, values := values_in(command, asked.every)):
            return ""
        context = self._runner.context(asked.seat)
        _, report = await self._runner.run(
            lambda: (200, tools.opening_report(context, asked.seat, command, values).encode())
        )
        return report.decode()

    async def _page_stream(self, name: str, request: Request) -> Response:
        asked = self._page_request(request)

        def make() -> bytes:
            news = {"parts": pages.live_parts(name, asked), "version": self._server.version}
            return msgspec.json.encode(
                news | ({"progress": self._server.progress} if asked.seat.role is Role.GM else {})
            )

        feed = (name, asked.seat, request.scope["query_string"])
        return await self._streams.follow(feed, make, asked.seat, request.state.token, is_a_page=True)

    async def _league_stream(self, request: Request) -> Response:
        seat = request.state.seat

        def make() -> bytes:
            return msgspec.json.encode(pages.league_news(self._server, seat))

        return await self._streams.follow(("league", seat), make, seat, request.state.token, is_a_page=True)

    async def _act(self, act: Act, request: Request) -> Response:
        form, asked = await read_body(request, act.form, is_a_form=True), self._page_request(request)
        try:
            return await self._written(lambda: msgspec.json.encode(act.do(asked, form)))
        except Refusal as refusal:
            if not isinstance(form, bodies.Start):
                raise
            raise refusal_of_a_start(refusal, form) from None

    async def _command(self, name: str, request: Request) -> Response:
        body, seat = await read_bytes(request), request.state.seat
        sending = decoded(body, bodies.Sending, is_a_form=True)
        form = {
            key: value for key, value in decoded(body, dict[str, Any]).items() if key not in sending.__struct_fields__
        }
        run = partial(commands.run_form, self._runner.context(seat, sending.version), seat, name, sending, form)
        return await self._once(request, sending.once, (name, body), lambda: (200, msgspec.json.encode(run())))

    async def _upload(self, request: Request) -> Response:
        content = await read_bytes(request, limits.LARGEST_UPLOAD, limits.UPLOAD_WAIT)
        asked = decoded(request.query_params.get("asked", ""), bodies.Upload, is_a_form=True)
        run = partial(importing.upload, self._runner.context(request.state.seat), asked, content)
        return await self._once(
            request, asked.once, (request.query_params["asked"], content), lambda: (200, msgspec.json.encode(run()))
        )

    async def _download(self, name: str, request: Request) -> Response:
        make = partial(files.download, self._runner.context(request.state.seat), name)
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        status, content = await self._runner.run(lambda: (200, make()))
        return Response(content, status, headers, "application/octet-stream")

    async def _site_page(self, request: Request) -> Response:
        path = request.path_params["path"]
        page = await self._site_pages.page(request.state.seat, path, day(request.query_params.get("on") or None))
        return Response(page, media_type=_media_of(path))


def application(routes: list[Route]) -> Starlette:
    app = Starlette(routes=routes, exception_handlers={Refusal: _refused, HTTPException: _refused})
    app.router.redirect_slashes = False
    return app


def signed_in(address: Address, seat: Seat, token: str) -> Response:
    """Send a browser to its seat.

    The token moves from the address into a cookie. Lax, since a link is opened from another app.
    """
    response = _to_the_home_of(address, seat)
    remember = partial(
        response.set_cookie,
        max_age=SIGNED_IN_FOR,
        secure=address.public.startswith("https:"),
        httponly=True,
        samesite="lax",
    )
    remember(cookie_name(address), token, path=f"{address.prefix}/{seat.path}/")
    remember(f"{cookie_name(address)}-seat", seat.path, path=address.prefix or "/")
    return response


def _to_the_home_of(address: Address, seat: Seat) -> Response:
    return RedirectResponse(f"{address.prefix}/{seat.path}/{HOMES[seat.role]}.html", 303)


def static_route() -> Route:
    """Return the route of the scripts and styles, which need no token."""
    contents = static_files()

    async def static_file(request: Request) -> Response:
        if (name := request.path_params["name"]) not in contents:
            raise no_page()
        return Response(contents[name], headers={"Cache-Control": "max-age=600"}, media_type=_media_of(name))

    return Route("/{seat:seat}/static/{name}", static_file)


def admitting(method: str, path: str, admits: Collection[Role], handler: Handler) -> Route:
    async def admitted(request: Request) -> Response:
        seat: Seat | None = request.state.seat
        if seat is None:
            raise no_token()
        if seat.role not in admits or request.path_params.get("seat", seat.path) != seat.path:
            raise roles.not_allowed()
        return await handler(request)

    return Route(path, admitted, methods=[method])


async def _refused(request: Request, error: Exception) -> Response:
    """Answer with a refusal. A stranger is not even told which routes there are."""
    if isinstance(error, Refusal):
        is_the_desks = request.scope["path"].startswith(f"/{Role.GM}/")
        if is_the_desks and request.state.seat and request.state.seat.viewer.gm:
            plain = Refusal(error.why, error.way_out) if isinstance(error, Unreadable) else error
            error = FieldRefusal.of(plain, (), {})
        return refused(request, error)
    if request.state.seat is None:
        return refused(request, no_token())
    if isinstance(error, HTTPException) and error.status_code == 405:
        return refused(request, Denied(405, f"This address takes no {request.method}."))
    return refused(request, no_page())


def _json(content: bytes, status: int = 200) -> Response:
    return Response(content, status, media_type="application/json")


def _media_of(path: str) -> str:
    return _MEDIA[PurePosixPath(path).suffix]
