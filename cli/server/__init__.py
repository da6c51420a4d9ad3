"""`ringbook serve`: the league, live, for the GM's desk, the players' phones and a big screen."""

import asyncio
import socket
from collections.abc import Callable, Collection, Coroutine
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypedDict

import uvicorn

from campaign.league import League
from campaign.reports.audience import Hidden
from cli.server import limits
from cli.server.address import Address, listen
from cli.server.evening import Evening
from cli.server.guard import Guard
from cli.server.library import Library
from cli.server.links import GM, WATCH, Links
from cli.server.routes import Routes
from cli.server.streams import Streams
from events.refusal import Refusal

LAST_REQUESTS = 2  # seconds that they get, after Ctrl-C
Chore = Callable[[], Coroutine[None, None, None]]  # it runs for as long as the server does


class Settings(NamedTuple):
    port: int
    lan: bool
    public: str
    hidden: Collection[Hidden]
    new_links: bool
    gm: str  # as the log names them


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
    """Until Ctrl-C."""
    with ExitStack() as stack:
        writing, reading = (stack.enter_context(League.open(path)) for _ in range(2))
        listener, address = listen(settings.port, lan=settings.lan, public=settings.public)
        stack.enter_context(listener)
        founding = writing.log.header(1)
        links = Links(path, founding[1] if founding else "", fresh=settings.new_links)
        evening = stack.enter_context(closing(Evening(writing, links, address, settings.hidden, settings.gm)))
        library = stack.enter_context(closing(Library(reading, settings.hidden)))
        streams = Streams(evening)
        config = uvicorn.Config(
            Guard(Routes(evening, library, streams).app(), address, links),
            log_level="error",  # and no access log, which would hold the links
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=limits.CONNECTIONS,
            timeout_graceful_shutdown=LAST_REQUESTS,
        )
        chores = partial(streams.watch_the_file, complain), library.read_ahead
        server = _Server(config, streams, chores, lambda: announce(_report(address, links), address))
        # Windows' usual loop stops listening for good if one phone hangs up before it has been accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(server.serve([listener]))


def _report(address: Address, links: Links) -> ServerReport:
    of = {seat: address.link(token) for seat, token in links.tokens.items()}
    players = {seat.player: link for seat, link in of.items() if seat.player}
    return {"url": address.url, "gm": of[GM], "watch": of[WATCH], "players": players}


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, streams: Streams, chores: Collection[Chore], ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._streams, self._chores, self._ready = streams, chores, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._running = [asyncio.create_task(chore()) for chore in self._chores]
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """An open stream never ends by itself, and would keep the server waiting."""
        for chore in self._running:
            chore.cancel()
        self._streams.close()
        await super().shutdown(sockets)
