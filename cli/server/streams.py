"""Server-sent events. A feed is one text, made once for all who follow it, and sent again whenever it differs.

    a write, or a look at the file ──▶ each feed is made again ──▶ those that differ wake their streams

A stream sends only its feed's latest text, so a slow phone holds up nobody, and skips to the present.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import suppress

from sse_starlette import EventSourceResponse, ServerSentEvent
from sse_starlette.sse import AppStatus
from starlette.types import Receive, Scope, Send

from cli.server.http.errors import Denied
from cli.server.http.limits import Limits
from cli.server.http.links import GM, Seat
from cli.server.state import ServerState
from events.refusal import Refusal

LOOK_EVERY = 0.25  # seconds, for what a terminal has written
PING_EVERY = 10  # by which a page knows that its stream is alive


class _Feed:
    def __init__(self, make: Callable[[], bytes]) -> None:
        self.make = make
        self.event: bytes | None = None  # none once it cannot be made, as when its bout is undone
        self.made_at: object = None
        self.followers: set[asyncio.Event] = set()

    def publish(self, event: bytes | None) -> None:
        if event != self.event:
            self.event = event
            self.wake()

    def wake(self) -> None:
        for follower in self.followers:
            follower.set()


class Streams:
    def __init__(self, server: ServerState, limits: Limits) -> None:
        self._server, self._limits = server, limits
        self._feeds: dict[Hashable, _Feed] = {}
        self._open: Counter[Seat] = Counter()
        self._tokens = server.links.tokens
        self._closing = False
        AppStatus.enable_automatic_graceful_drain = False  # it would cut streams off; `close` ends them properly

    async def follow(
        self, name: Hashable, make: Callable[[], bytes], seat: Seat, token: str, *, is_a_page: bool = False
    ) -> "Stream":
        """Answer with a stream of one feed.

        `name` must tell apart all feeds that could differ. `make` gives JSON on one line, or refuses.
        """
        self._check_room(seat)
        first = await self._server.do(lambda: _event(make()))
        self._check_room(seat)
        feed, woken = self._feeds.setdefault(name, _Feed(make)), asyncio.Event()
        feed.followers.add(woken)
        feed.publish(first)
        woken.set()
        self._open[seat] += 1

        def leave() -> None:
            self._open[seat] -= 1
            feed.followers.remove(woken)
            if not feed.followers:
                del self._feeds[name]

        return Stream(self._events(feed, woken, token), leave, is_a_page=is_a_page)

    def _check_room(self, seat: Seat) -> None:
        is_crowded = seat != GM and self._open.total() - self._open[GM] >= self._limits.streams_in_all
        if is_crowded or self._open[seat] >= self._limits.streams_a_link:
            raise Denied(429, "Too many streams are open.", "Close a tab or two.", retry_after=5)

    async def _events(self, feed: _Feed, woken: asyncio.Event, token: str) -> AsyncIterator[bytes]:
        sent = None
        while await woken.wait():
            woken.clear()
            if self._closing or feed.event is None or not self._server.links.seat_of(token):
                return
            if feed.event != sent:
                yield (sent := feed.event)

    async def refresh(self) -> None:
        feeds = list(self._feeds.values())
        for feed, event in await self._server.do(lambda: self._remake(feeds)):
            feed.publish(event)
        if self._tokens != (tokens := self._server.links.tokens):
            self._tokens = tokens
            self._wake_all()  # so that the streams of a replaced link end

    def _remake(self, feeds: list[_Feed]) -> list[tuple[_Feed, bytes | None]]:
        server = self._server
        now = server.tables.stamp, server.links.tokens, server.links.revision, server.notifier.changes, server.progress
        behind = [feed for feed in feeds if feed.made_at != now]
        for feed in behind:
            feed.made_at = now
        return [(feed, _event_or_none(feed.make)) for feed in behind]

    async def watch_the_file(self, complain: Callable[[Refusal], None]) -> None:
        """Refresh the streams whenever the file changes, for as long as the server runs.

        A trouble is told once, and may pass, as a lock does.
        """
        told = None
        while True:
            await asyncio.sleep(LOOK_EVERY)
            try:
                try:
                    await self._server.do(self._server.keep_links)
                finally:
                    await self.refresh()
                told = None
            except Refusal as refusal:
                if refusal.cause != told:
                    complain(refusal)
                told = refusal.cause

    def _wake_all(self) -> None:
        for feed in self._feeds.values():
            feed.wake()

    def close(self) -> None:
        self._closing = True
        self._wake_all()


class Stream(EventSourceResponse):
    """One that gives up its place however it ends."""

    def __init__(self, events: AsyncIterator[bytes], leave: Callable[[], None], *, is_a_page: bool) -> None:
        """Set up one stream. A page's script cannot see the usual ping, which is a comment."""
        ping = (lambda: ServerSentEvent("{}", event="ping", sep="\n")) if is_a_page else None
        super().__init__(events, ping=PING_EVERY, ping_message_factory=ping, sep="\n", send_timeout=3 * PING_EVERY)
        self._leave = leave

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            with suppress(TimeoutError):
                await super().__call__(scope, receive, send)
        finally:
            self._leave()


def _event(data: bytes) -> bytes:
    return b"data: " + data + b"\n\n"


def _event_or_none(make: Callable[[], bytes]) -> bytes | None:
    try:
        return _event(make())
    except Refusal:
        return None
