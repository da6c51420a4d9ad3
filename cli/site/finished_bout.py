"""A finished bout, as an ingredient of the pages that tell of it."""

from hashlib import sha256
from typing import NamedTuple

import msgspec

from campaign.reports.bout_lines import BoutLine
from cli.site.pages.links import Links
from events.entry import Entry
from events.facts import BoutFact
from events.values import Result, Side


class Standing(NamedTuple):
    """What the Book says of a bout. Pencil fighters have no rating and no record here."""

    line: BoutLine
    overturned_to: Result | None
    ratings: dict[Side, float | None]  # before it
    after: dict[Side, str | None]  # each boxer's record
    links: Links


class Bout:
    """The log never changes, so within one log the numbers of its entries stand for all that is stored of it."""

    __slots__ = ("digest", "entry", "standing")

    def __init__(self, entry: Entry, last_entry: int, aliases: list[str], standing: Standing) -> None:
        """Set up a bout for its pages. `aliases` are what its boxers' withdrawn conditions are called."""
        self.entry, self.standing = entry, standing
        self.digest = sha256(_encode((entry.number, last_entry, aliases, standing))).digest()

    @property
    def result(self) -> Result:
        """The official one."""
        assert isinstance(self.entry.fact, BoutFact) and self.entry.fact.result
        return self.standing.overturned_to or self.entry.fact.result


_encode = msgspec.msgpack.Encoder().encode
