"""Every route, with the roles that it admits.

/in/TOKEN       signs a browser in, and sends it to its seat
/feeds/TOKEN/…  the feed and the calendar, for apps that subscribe
/api/…          for programs; promised, and described in docs/server.md
/SEAT/…         a browser's: the server's pages, their streams and forms, and the site. Free to change
"""

import re
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from pathlib import PurePosixPath

import msgspec
from starlette.applications import Starlette
from starlette.convertors import IntegerConvertor, StringConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from campaign.bouts.opening import ready_bout
from campaign.reports.live import LiveReport, live_report
from cli.server import forms, pages
from cli.server.acts import ACTS, Act, perform
from cli.server.errors import Denied, no_page, no_token, refused
from cli.server.evening import Evening
from cli.server.guard import cookie_name, read_body
from cli.server.library import Library, static_files
from cli.server.links import FEEDS, SEAT_PATH, WATCH, Role, Seat
from cli.server.pages import ANYONE, GM, HOMES, PAGES, PLAYER
from cli.server.streams import Streams
from cli.server.visit import Visit
from events.detail import SeatsTaken
from events.refusal import Refusal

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
    def __init__(self, evening: Evening, library: Library, streams: Streams) -> None:
        self._evening, self._library, self._streams = evening, library, streams
        self._static = static_files()

    def app(self) -> Starlette:
        routes = [
            Route("/in/{token}", self._sign_in),
            Route("/{seat:seat}/static/{name}", self._static_file),
            Route("/", self._last_seat),
            Route("/feeds/{token}/{name}", self._feed),
            _route("POST", "/api/bouts", GM, self._start),
            _route("GET", "/api/bouts/{bout:bout}", ANYONE, self._state),
            _route("POST", "/api/bouts/{bout:bout}/say", GM | PLAYER, self._say),
            _route("GET", "/api/bouts/{bout:bout}/stream", ANYONE, self._state_stream),
            _route("GET", "/{seat:seat}/", ANYONE, self._home),
            _route("GET", "/{seat:seat}/live/league", ANYONE, self._league_stream),
        ]
        for name, page in PAGES.items():
            routes.append(_route("GET", f"/{{seat:seat}}/{name}.html", page.roles, partial(self._page, name)))
            routes.append(_route("GET", f"/{{seat:seat}}/live/{name}", page.roles, partial(self._page_stream, name)))
        for name, act in ACTS.items():
            routes.append(_route("POST", f"/{{seat:seat}}/do/{name}", act.roles, partial(self._act, act)))
        routes.append(_route("GET", "/{seat:seat}/{path:path}", ANYONE, self._site_page))
        app = Starlette(routes=routes, exception_handlers={Refusal: _refused, HTTPException: _refused})
        app.router.redirect_slashes = False
        return app

    # Coming in.

    async def _sign_in(self, request: Request) -> Response:
        """The token moves from the address into a cookie. Lax, since a link is opened from another app."""
        token, address = request.path_params["token"], self._evening.address
        if (seat := self._evening.links.seat_of(token)) is None:
            raise no_token()
        response = self._to_the_home_of(seat)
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

    async def _last_seat(self, request: Request) -> Response:
        """Send a browser to its last seat, or to a `page` there. It is the seat that asks for the token."""
        evening = self._evening
        last = request.cookies.get(f"{cookie_name(evening.address)}-seat")
        if not (seat := request.state.seat or next((each for each in evening.links.tokens if each.path == last), None)):
            raise no_token()
        if re.fullmatch(r"([a-z]+/)?[a-z0-9-]+\.html", page := request.query_params.get("page", "")):
            return RedirectResponse(f"{evening.address.prefix}/{seat.path}/{page}", 303)
        return self._to_the_home_of(seat)

    async def _feed(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name not in ("feed.xml", "cards.ics") or not self._evening.links.is_current(
            FEEDS, request.path_params["token"]
        ):
            raise no_token()
        return Response(await self._library.page(WATCH, name), media_type=_media_of(name))

    async def _home(self, request: Request) -> Response:
        return self._to_the_home_of(request.state.seat)

    def _to_the_home_of(self, seat: Seat) -> Response:
        return RedirectResponse(f"{self._evening.address.prefix}/{seat.path}/{HOMES[seat.role]}.html", 303)

    # The API.

    def _state_for(self, seat: Seat, number: int) -> bytes:
        evening = self._evening
        return msgspec.json.encode(evening.audience(seat.viewer).sees(live_report(evening.tables, number), LiveReport))

    async def _start(self, request: Request) -> Response:
        asked, seat, evening = await read_body(request, forms.NewBout), request.state.seat, self._evening

        def start() -> bytes:
            number, _ = evening.tables.start(
                lambda draft: ready_bout(draft, asked.red, asked.blue, asked.booking()),
                SeatsTaken(typed_dice=forms.are_typed(asked.dice)),
                evening.author(seat),
            )
            return self._state_for(seat, number)

        return await self._written(start)

    async def _state(self, request: Request) -> Response:
        return _json(await self._evening.do(partial(self._state_for, request.state.seat, request.path_params["bout"])))

    async def _say(self, request: Request) -> Response:
        said, seat, number = await read_body(request, forms.Said), request.state.seat, request.path_params["bout"]

        def say() -> bytes:
            self._evening.tables.say(number, str(said.version), said.words, self._evening.author(seat), seat.player)
            return self._state_for(seat, number)

        return await self._written(say)

    async def _state_stream(self, request: Request) -> Response:
        seat, number = request.state.seat, request.path_params["bout"]
        make = partial(self._state_for, seat, number)
        return await self._streams.follow(("state", seat, number), make, seat, request.state.token)

    async def _written(self, write: Callable[[], bytes]) -> Response:
        """The streams hear of a write only once it is committed, and before its writer does."""
        answer = await self._evening.do(write)
        await self._streams.refresh()
        return _json(answer)

    # A browser's.

    def _visit(self, request: Request) -> Visit:
        return Visit(self._evening, request.state.seat, dict(request.query_params))

    async def _page(self, name: str, request: Request) -> Response:
        return HTMLResponse(await self._evening.do(partial(pages.whole_page, name, self._visit(request))))

    async def _page_stream(self, name: str, request: Request) -> Response:
        visit = self._visit(request)

        def make() -> bytes:
            return msgspec.json.encode({"parts": pages.live_parts(name, visit), "version": self._evening.version})

        feed = (name, visit.seat, request.scope["query_string"])
        return await self._streams.follow(feed, make, visit.seat, request.state.token, is_a_page=True)

    async def _league_stream(self, request: Request) -> Response:
        seat = request.state.seat

        def make() -> bytes:
            return msgspec.json.encode(pages.league_news(self._evening, seat))

        return await self._streams.follow(("league", seat), make, seat, request.state.token, is_a_page=True)

    async def _act(self, act: Act, request: Request) -> Response:
        form, visit = await read_body(request, act.form, is_a_form=True), self._visit(request)
        return await self._written(lambda: msgspec.json.encode(perform(act, visit, form)))

    async def _site_page(self, request: Request) -> Response:
        path = request.path_params["path"]
        return Response(await self._library.page(request.state.seat, path), media_type=_media_of(path))

    async def _static_file(self, request: Request) -> Response:
        if (name := request.path_params["name"]) not in self._static:
            raise no_page()
        return Response(self._static[name], headers={"Cache-Control": "max-age=600"}, media_type=_media_of(name))


def _route(method: str, path: str, roles: Collection[Role], handler: Handler) -> Route:
    async def admitted(request: Request) -> Response:
        seat: Seat | None = request.state.seat
        if seat is None:
            raise no_token()
        if seat.role not in roles or request.path_params.get("seat", seat.path) != seat.path:
            raise Denied(403, "Your link does not let you do that.", "Ask the GM.")
        return await handler(request)

    return Route(path, admitted, methods=[method])


async def _refused(request: Request, error: Exception) -> Response:
    """A stranger is not even told which routes there are."""
    if isinstance(error, Refusal):
        return refused(request, error)
    if request.state.seat is None:
        return refused(request, no_token())
    if isinstance(error, HTTPException) and error.status_code == 405:
        return refused(request, Denied(405, f"This address takes no {request.method}."))
    return refused(request, no_page())


def _json(content: bytes) -> Response:
    return Response(content, media_type="application/json")


def _media_of(path: str) -> str:
    return _MEDIA[PurePosixPath(path).suffix]
