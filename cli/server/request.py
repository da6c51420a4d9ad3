"""PageRequest: who asks for a page or a write, and with what in its address."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign.view import View
from cli.server.http.errors import no_page
from cli.server.http.links import Seat
from cli.server.state import ServerState


class PageRequest(NamedTuple):
    server: ServerState
    seat: Seat
    query: Mapping[str, str]
    every: Mapping[str, list[str]] = {}  # the query again, where a name may have several values

    @property
    def known(self) -> View:
        """The league as whoever asks knows it."""
        return self.server.view_for(self.seat.viewer)

    def number(self, name: str) -> int | None:
        if name not in self.query:
            return None
        if not (self.query[name].isdecimal() and len(self.query[name]) < 12):
            raise no_page()
        return int(self.query[name])
