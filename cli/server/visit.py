"""Visit: who asks for a page or a write, and with what in its address."""

from collections.abc import Mapping
from typing import NamedTuple

from cli.server.errors import no_page
from cli.server.evening import Evening
from cli.server.links import Seat


class Visit(NamedTuple):
    evening: Evening
    seat: Seat
    query: Mapping[str, str]

    def number(self, name: str) -> int | None:
        if name not in self.query:
            return None
        if not (self.query[name].isdecimal() and len(self.query[name]) < 12):
            raise no_page()
        return int(self.query[name])
