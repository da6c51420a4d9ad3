"""`ringbook serve`: the league, live, for the GM's desk, the players' phones and a big screen."""

import asyncio
import os
import socket
import sys
from collections.abc import Callable, Collection, Coroutine, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypedDict

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from campaign.league import League
from campaign.story import hiding
from campaign.writing.placement import Stamp
from cli.server.desk.runner import Runner
from cli.server.http.address import Address, listen
from cli.server.http.connections import limited_to
from cli.server.http.guard import Guard
from cli.server.http.limits import Limits
from cli.server.http.links import FEEDS, GM, WATCH, Links, Seat
from cli.server.routes import Routes
from cli.server.site_pages import SitePages
from cli.server.state import ServerState
from cli.server.streams import Streams
from cli.server.welcome import ServeLeague, Welcome
from events.log import Log
from events.refusal import Refusal, Unavailable

LAST_REQUESTS = 2  # seconds that they get, after Ctrl-C
TURN = 0.0001  # seconds for which a season's thread may keep a tap's waiting; a tap waits over a hundred times
Chore = Callable[[], Coroutine[None, None, None]]  # it runs for as long as the server does


class Settings(NamedTuple):
    port: int
    lan: bool
    host: str  # this machine's address on the network, if the GM has chosen one
    public: str
    hide: Sequence[str]  # as typed
    new_links: bool
    gm: str  # as the log names them
    invited: Sequence[str]
    notify: Sequence[str] = ()  # addresses of chats, as typed
    limits: Limits = Limits()


class ServerReport(TypedDict):
    """Where the server is, and everyone's link."""

    url: str
    gm: str
    watch: str
    players: dict[str, str]


def serve(
    path: Path,
    settings: Settings,
    announce: Callable[[ServerReport, Address], None],
    complain: Callable[[Refusal], None],
) -> None:
    """Serve the league until Ctrl-C."""
    sys.setswitchinterval(TURN)
    with open_server(path, settings, announce, complain) as server:
        server.run()


@contextmanager
def open_server(
    path: Path,
    settings: Settings,
    announce: Callable[[ServerReport, Address], None],
    complain: Callable[[Refusal], None],
) -> Iterator[uvicorn.Server]:
    """Open the port and any league, and yield a server that can be run on any thread."""
    with ExitStack() as stack:
        is_new = not os.path.lexists(path) and path.parent.is_dir()
        hiding.hidden_after(settings.hide, ())  # a slip is refused now, and not once the league has been started
        listener, address = listen(settings.port, lan=settings.lan, public=settings.public, host=settings.host)
        stack.enter_context(listener)

        server = _Server(listener, settings.limits, lambda tokens: announce(_report(address, tokens), address))

        def serve_league(announced: Mapping[Seat, str], players: Sequence[str]) -> None:
            invited = settings._replace(invited=[*settings.invited, *players])
            server.offer(stack.enter_context(_serving(path, invited, address, announced, complain)))

        if is_new:
            server.offer(_welcoming(path, settings, address, serve_league))
        else:
            serve_league({}, ())
        yield server


class _Service(NamedTuple):
    """What the server offers: a league, or until there is one the page that starts it."""

    app: ASGIApp
    tokens: Mapping[Seat, str]
    chores: Collection[Chore]
    endings: Collection[Callable[[], None]] = ()  # of whatever would keep the server from stopping


@contextmanager
def _serving(
    path: Path, settings: Settings, address: Address, announced: Mapping[Seat, str], complain: Callable[[Refusal], None]
) -> Iterator[_Service]:
    """Open a league. The links that were `announced` before it existed go on working."""
    with ExitStack() as stack:
        writing, reading = (stack.enter_context(_ServedLeague.open(path)) for _ in range(2))
        if hiding.is_news(writing.view().legible_book, settings.hide):
            with writing.write(Stamp(by=settings.gm)) as draft:
                hiding.hide(draft, settings.hide)
        links = Links(path, writing.identity, fresh=settings.new_links)
        server = stack.enter_context(closing(ServerState(writing, links, address, settings.gm)))
        if announced:
            links.keep(
                tokens={FEEDS: links.feeds} | {seat.path: each for seat, each in {**links.tokens, **announced}.items()}
            )
        for name in settings.invited:
            links.invite(name)
        server.notifier.start(settings.notify)
        site_pages = stack.enter_context(closing(SitePages(reading, address, links, server.hiding)))
        streams, runner = Streams(server, settings.limits), stack.enter_context(closing(Runner(server)))
        yield _Service(
            Guard(Routes(server, site_pages, streams, runner).app(), address, links, settings.limits),
            links.tokens,
            (partial(streams.watch_the_file, complain), site_pages.read_ahead),
            (writing.stop_waiting, reading.stop_waiting, streams.close, runner.close),
        )


def _welcoming(path: Path, settings: Settings, address: Address, serve_league: ServeLeague) -> _Service:
    welcome = Welcome(path, address, settings.gm, serve_league)
    return _Service(Guard(welcome.app(), address, welcome, settings.limits), welcome.tokens, [welcome.watch_the_folder])


class _ServedLeague(League):
    """A served league follows its path to any copy of itself, but not to another league, whose links differ."""

    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self.identity = log.identity()

    def stop_waiting(self) -> None:
        self._open[0].stop_waiting()

    def _successor(self, replaced: Log) -> Log:
        if (log := replaced.reopened()).identity() != self.identity:
            log.close()
            raise Unavailable(f"{log.path} is now another league.", "Put this one back, or start the server again.")
        return log


def _report(address: Address, tokens: Mapping[Seat, str]) -> ServerReport:
    of = {seat: address.link(token) for seat, token in tokens.items()}
    players = {seat.player: link for seat, link in of.items() if seat.player}
    return {"url": address.url, "gm": of[GM], "watch": of[WATCH], "players": players}


class _Server(uvicorn.Server):
    def __init__(self, listener: socket.socket, limits: Limits, ready: Callable[[Mapping[Seat, str]], None]) -> None:
        config = uvicorn.Config(
            self._answer,
            interface="asgi3",
            log_level="error",  # and no access log, which would hold the links
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            http=limited_to(limits.connections),
            timeout_graceful_shutdown=LAST_REQUESTS,
        )
        super().__init__(config)
        self._listener, self._ready = listener, ready
        self._running: list[asyncio.Task[None]] = []

    def offer(self, service: _Service) -> None:
        """Answer with a service from now on."""
        self._service = service
        if self.started:
            self._start_chores()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._service.app(scope, receive, send)

    def _start_chores(self) -> None:
        self._running += [asyncio.create_task(chore()) for chore in self._service.chores]

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # Windows' usual loop stops listening for good if one phone hangs up before it has been accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as loop:
            loop.run(self.serve(sockets or [self._listener]))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._start_chores()
        self._ready(self._service.tokens)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """End the streams and any wait for a lock, which would keep the server from stopping."""
        for chore in self._running:
            chore.cancel()
        for end in self._service.endings:
            end()
        await super().shutdown(sockets)
