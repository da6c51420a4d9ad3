"""How much anyone may ask of the server. docs/server.md states the same figures."""

import math
import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

from cli.server.http.errors import Denied

LARGEST_BODY = 16 * 1024  # bytes
BODY_WAIT = 10  # seconds
LARGEST_UPLOAD, UPLOAD_WAIT = 10 * 1024 * 1024, 120
KEYS = 10_000  # whose answers are kept, for each link
CONNECTIONS_ON_WINDOWS = 500  # its select() fails on more than 512 sockets, which would end the server
_MOST_BUCKETS = 2000


class Limits(NamedTuple):
    """One server's limits on the pace and number of requests."""

    burst: int = 400  # requests, for one link from one address
    a_second: int = 60  # likewise, once the burst is spent
    streams_a_link: int = 64
    streams_in_all: int = 256  # the GM's are not counted, so that nobody can crowd them out
    requests: int = 400  # under way at once, streams included
    connections: int = 450  # past it, the one that has been idle longest is closed
    clock: Callable[[], float] = time.monotonic  # in seconds, by which the pace is measured


class Rate:
    """A bucket for each caller, which holds a burst and refills steadily."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._buckets: dict[Hashable, tuple[float, float]] = {}  # what was left, and when; the least recent first

    def admit(self, caller: Hashable) -> None:
        now, burst, a_second = self._limits.clock(), self._limits.burst, self._limits.a_second
        left, then = self._buckets.pop(caller, (burst, now))
        left = min(burst, left + (now - then) * a_second)
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _MOST_BUCKETS:
            del self._buckets[next(iter(self._buckets))]
        if left < 1:
            wait = math.ceil((1 - left) / a_second)
            raise Denied(429, "Too many requests.", f"The limit is {a_second} a second.", retry_after=wait)
