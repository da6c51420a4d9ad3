"""Sending to a chat, which Apprise does. Its address is a secret, so no message here quotes it."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from campaign.story.hiding import NOTHING
from events.refusal import Refusal

if TYPE_CHECKING:
    from apprise import NotifyBase

logging.getLogger("apprise").propagate = False  # its messages quote the address


class Delivery(NamedTuple):
    """How the sending of one notice went."""

    at: datetime
    first_line: str
    arrived: bool


def service_at(url: str) -> "NotifyBase":
    """Return Apprise's client for an address, or refuse the address."""
    from apprise import Apprise  # it takes half a second, which a league without notices is spared

    service = Apprise.instantiate(url) if len(url.split()) == 1 else None
    if service is None or not service.enabled:
        raise Refusal(
            "That is not the address of a chat that ringbook can send to.",
            "Give one address, such as a Discord or Slack webhook's, or ntfy://TOPIC.",
        )
    return service


def check_addresses(urls: Sequence[str]) -> None:
    for url in urls:
        if url != NOTHING:
            service_at(url)


class Sender:
    """One chat's queue of notices. It has a thread of its own, so a chat that hangs holds up nothing but itself."""

    def __init__(self, url: str, delivered: Callable[[], None]) -> None:
        self.last: Delivery | None = None
        self.failed = 0  # notices, since the last that arrived
        self._url, self._delivered = url, delivered
        self._queue: SimpleQueue[str | None] = SimpleQueue()
        self._is_dropped = False
        self._thread = Thread(target=self._send_each, name="notices", daemon=True)
        self._thread.start()

    def send(self, notice: str) -> None:
        self._queue.put(notice)

    def drop(self) -> None:
        """Send no more, not even what is in the queue."""
        self._is_dropped = True
        self._queue.put(None)

    def finish(self, patience: float) -> None:
        """Give what is in the queue some seconds to go out, and drop the rest."""
        self._queue.put(None)
        self._thread.join(patience)
        self.drop()

    def _send_each(self) -> None:
        from apprise import Apprise, NotifyFormat

        # One client serves for all, since it keeps to the service's limit on messages a second.
        client = Apprise(self._url)
        while (notice := self._queue.get()) and not self._is_dropped:
            arrived = bool(client.notify(notice, body_format=NotifyFormat.TEXT))
            self.failed = 0 if arrived else self.failed + 1
            self.last = Delivery(datetime.now(), notice.partition("\n")[0], arrived)
            self._delivered()
