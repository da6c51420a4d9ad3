"""Runner: commands run on threads of their own, so that no tap waits for one, and at most once for each key."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from cli.dispatch.context import Context
from cli.server.http import limits
from cli.server.http.errors import Denied
from cli.server.http.links import Seat
from cli.server.state import ServerState
from events.refusal import Unavailable

T = TypeVar("T")
Answer = tuple[int, bytes]  # a status, and a body
AT_ONCE = 4  # so that a quick command need not wait for a season


class Runner:
    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._threads = ThreadPoolExecutor(AT_ONCE, "commands")
        self._answers: dict[str, dict[str, Future[Answer]]] = defaultdict(dict)  # by token, and then by key
        self._is_closing = False

    async def once(self, token: str, key: str | None, work: Callable[[], Answer]) -> Answer:
        """Return what some work gives, or what it gave for this key before. It goes on if the caller hangs up."""
        answers = self._answers[token]
        answer = answers[key] if key is not None and key in answers else self._threads.submit(self._done, work)
        if key is not None:
            answers[key] = answer
            if len(answers) > limits.KEYS:
                del answers[next(iter(answers))]
        try:
            return await asyncio.shield(asyncio.wrap_future(answer))
        except Unavailable:  # it may pass, and nothing was written
            answers.pop(key or "", None)
            raise

    def context(self, seat: Seat, looking_at: str | None = None) -> Context:
        context = Context(self._server.league, self._server.author(seat), looking_at)
        context.progress, context.player = self._progress, seat.player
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
