"""What the server is until its league exists: one page, behind the GM's link, that starts the league."""

import asyncio
import hmac
import re
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Literal

import msgspec
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from campaign.league import League, found
from campaign.parsing.values import clean_name
from campaign.writing.placement import Stamp
from cli.dispatch.context import Context
from cli.dispatch.registry import commands
from cli.server.desk.labels import FieldRefusal
from cli.server.http.address import Address
from cli.server.http.bodies import Body
from cli.server.http.errors import Denied, no_token
from cli.server.http.guard import read_body
from cli.server.http.links import GM, TOKEN_BYTES, WATCH, Role, Seat
from cli.server.pages import ANYONE, render
from cli.server.routes import admitting, application, signed_in, static_route
from cli.server.streams import LOOK_EVERY
from events.log import Log
from events.refusal import Refusal
from projections.divisions import LIMITS

ServeLeague = Callable[[Mapping[Seat, str], Sequence[str]], None]  # with the links so far, and the players' names


class Founding(Body):
    """The welcome page's form."""

    name: str
    today: str
    start: Literal["campaign", "handbook", "spreadsheet"]
    division: list[str] = msgspec.field(default_factory=list)
    players: str = ""  # with commas or new lines between them


class Welcome:
    """It holds the first two links in memory, so that nothing is on disk until the GM has started a league."""

    def __init__(self, path: Path, address: Address, gm: str, serve_league: ServeLeague) -> None:
        self._path, self._address, self._gm, self._serve_league = path, address, gm, serve_league
        self.tokens = {seat: secrets.token_urlsafe(TOKEN_BYTES) for seat in (GM, WATCH)}
        self._founding, self._is_over = asyncio.Lock(), False

    def seat_of(self, token: str) -> Seat | None:
        given = token.encode(errors="replace")
        return next((seat for seat, own in self.tokens.items() if hmac.compare_digest(own.encode(), given)), None)

    def app(self) -> Starlette:
        return application(
            [
                Route("/in/{token}", self._sign_in),
                static_route(),
                admitting("POST", "/{seat:seat}/do/found", {Role.GM}, self._found),
                admitting("GET", "/{seat:seat}/{page}", ANYONE, self._page),
            ]
        )

    async def _sign_in(self, request: Request) -> Response:
        if (seat := self.seat_of(token := request.path_params["token"])) is None:
            raise no_token()
        return signed_in(self._address, seat, token)

    async def _page(self, request: Request) -> Response:
        if request.state.seat != GM:
            raise Denied(503, "The GM has yet to start the league.", "Come back in a minute.")
        return HTMLResponse(render("welcome", {"today": date.today(), "divisions": LIMITS, "file": self._path.name}))

    async def _found(self, request: Request) -> Response:
        form = await read_body(request, Founding, is_a_form=True)
        async with self._founding:
            if not self._is_over:  # or else this is a second tap
                players = _players(form.players)
                await asyncio.to_thread(self._create, form)
                self._hand_over(players)
        return JSONResponse({"go": "files.html" if form.start == "spreadsheet" else "ready.html"})

    async def watch_the_folder(self) -> None:
        """Serve the league if it comes by another way, as from `ringbook demo` or a backup."""
        while not self._is_over:
            await asyncio.sleep(LOOK_EVERY)
            if self._path.exists() and not (self._founding.locked() or self._is_over):
                with suppress(Refusal):  # it may be half copied
                    self._hand_over([])

    def _hand_over(self, players: list[str]) -> None:
        self._serve_league(self.tokens, players)
        self._is_over = True

    def _create(self, form: Founding) -> None:
        """Run the commands that start a league. It appears whole, or not at all."""
        steps: list[tuple[str, str, dict[str, object]]] = [("today", "calendar set", {"today": form.today})]
        if form.start == "campaign":
            steps.append(("start", "rules preset", {"name": "campaign"}))
            steps.append(("division", "world create", {"division": form.division}))
        with Log.creating(self._path) as log:
            league = League(log)
            with _at_field("name"), league.write(Stamp(by=self._gm)) as draft:
                found(draft, form.name)
            for field, command, values in steps:
                with _at_field(field):
                    commands()[command].run(Context(league, self._gm), values)


def _players(typed: str) -> list[str]:
    with _at_field("players"):
        return [clean_name(name, "player's name") for name in re.split("[,\n]", typed) if name.strip()]


@contextmanager
def _at_field(field: str) -> Iterator[None]:
    """Point any refusal at one of the page's fields."""
    try:
        yield
    except Refusal as refusal:
        worded = FieldRefusal.of(refusal, (), {})
        if isinstance(worded, FieldRefusal):
            worded.fields = [field]
        raise worded from None
