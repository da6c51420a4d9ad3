"""Runner: commands run on threads of their own, so that no tap waits for one, and at most once for each key."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import sha256
from typing import NamedTuple, TypeVar

import msgspec

from cli.server.desk.context import ServedContext
from cli.server.http import limits
from cli.server.http.errors import Denied
from cli.server.http.links import Seat
from cli.server.state import ServerState
from events.log import Log
from events.refusal import Refusal, Unavailable

T = TypeVar("T")
Answer = tuple[int, bytes]  # a status, and a body
AT_ONCE = 4  # so that a quick command need not wait for a season


class _Keyed(NamedTuple):
    """The first request that came with a key."""

    asked: bytes  # a hash of what it asked for
    answer: Future[Answer]


class Runner:
    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._threads = ThreadPoolExecutor(AT_ONCE, "commands")
        self._keyed: dict[str, dict[str, _Keyed]] = defaultdict(dict)  # by token, and then by key
        self._keyed_in: Log | None = None  # the history that those answers tell of
        self._is_closing = False

    async def run(self, work: Callable[[], Answer]) -> Answer:
        """Return what some work gives. It goes on if the caller hangs up."""
        return await asyncio.shield(asyncio.wrap_future(self._threads.submit(self._done, work)))

    async def once(self, token: str, key: str, asked: object, work: Callable[[], Answer]) -> Answer:
        """Return what some work gives, or what it gave for this key before. A key is good for one request only."""
        if (log := await self._server.do(lambda: self._server.view.log)) is not self._keyed_in:
            self._keyed, self._keyed_in = defaultdict(dict), log
        keyed, digest = self._keyed[token], sha256(msgspec.msgpack.encode(asked)).digest()
        first = keyed[key] = keyed.get(key) or _Keyed(digest, self._threads.submit(self._done, work))
        if first.asked != digest:
            raise Refusal("That key was already used for another command.", "Nothing was written. Send a new key.")
        if len(keyed) > limits.KEYS:
            del keyed[next(iter(keyed))]
        try:
            return await asyncio.shield(asyncio.wrap_future(first.answer))
        except Unavailable:  # it may pass, and nothing was written
            keyed.pop(key, None)
            raise

    def context(self, seat: Seat, drawn_at: str | None = None) -> ServedContext:
        context = ServedContext(self._server, seat, drawn_at)
        context.progress = self._progress
        return context

    def _done(self, work: Callable[[], Answer]) -> Answer:
        try:
            return work()
        finally:
            self._server.progress = None

    def _progress(self, items: Iterable[T], total: int, doing: str, /) -> Iterator[T]:
        for done, item in enumerate(items):
            if self._is_closing:
                raise Denied(503, "The server is stopping.", "Nothing was written.")
            self._server.progress = doing, min(100, 100 * done // max(1, total))
            yield item

    def close(self) -> None:
        self._is_closing = True
        self._threads.shutdown(wait=False, cancel_futures=True)
