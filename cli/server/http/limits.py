"""How much anyone may ask of the server. docs/server.md states the same figures."""

import math
import time
from collections.abc import Callable, Hashable

from cli.server.http.errors import Denied

LARGEST_BODY = 16 * 1024  # bytes
BODY_WAIT = 10  # seconds
LARGEST_UPLOAD, UPLOAD_WAIT = 10 * 1024 * 1024, 120
KEYS = 10_000  # whose answers are kept, for each link
BURST, A_SECOND = 400, 60  # requests, for one link from one address
STREAMS_A_LINK, STREAMS_IN_ALL = 64, 256  # the GM's are not counted in all, so that nobody can crowd them out
REQUESTS = 400  # under way at once, streams included
CONNECTIONS = 450  # past it, the one that has been idle longest is closed
CONNECTIONS_ON_WINDOWS = 500  # its select() fails on more than 512 sockets, which would end the server
_MOST_BUCKETS = 2000


class Rate:
    """A bucket for each caller, which holds a burst and refills steadily."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[Hashable, tuple[float, float]] = {}  # what was left, and when; the least recent first

    def admit(self, caller: Hashable) -> None:
        now = self._clock()
        left, then = self._buckets.pop(caller, (BURST, now))
        left = min(BURST, left + (now - then) * A_SECOND)
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _MOST_BUCKETS:
            del self._buckets[next(iter(self._buckets))]
        if left < 1:
            wait = math.ceil((1 - left) / A_SECOND)
            raise Denied(429, "Too many requests.", f"The limit is {A_SECOND} a second.", retry_after=wait)
