"""ServerState: all that the server knows, and the one thread that may touch it and write to the league."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

from campaign.bouts.live.tables import Tables
from campaign.league import League
from campaign.reports.redaction import Audience, Viewer, view_for
from campaign.view import View
from cli.server.hidden import Hiding
from cli.server.http.address import Address
from cli.server.http.links import Links, Seat
from cli.server.notices.notifier import Notifier

T = TypeVar("T")


class ServerState:
    def __init__(self, league: League, links: Links, address: Address, gm: str) -> None:
        self.league, self.links, self.address = league, links, address
        self.tables, self.hiding = Tables(league), Hiding(league, gm)
        self.notifier = Notifier(league, links, self.hiding)
        self.progress: tuple[str, int] | None = None  # what a long command is doing, and its percentage
        self._gm = gm
        self._thread = ThreadPoolExecutor(1, "server")
        self._remembered: dict[Hashable, object] = {}
        self._remembered_at: object = None
        self.keep_links()

    async def do(self, work: Callable[[], T]) -> T:
        """Do some work on the server's one thread, in turn and on the league as it now is."""

        def caught_up() -> T:
            self.tables.catch_up()
            self.hiding.of(self.view)  # so that a restored file is told what to hide, even while nobody reads
            return work()

        return await asyncio.wrap_future(self._thread.submit(caught_up))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self.notifier.close()

    # The rest is for that thread alone.

    @property
    def view(self) -> View:
        return self.tables.view

    @property
    def version(self) -> str:
        """The league's, which a form sends back. The lines of a live bout leave it alone."""
        return self.view.version

    def author(self, seat: Seat) -> str:
        return seat.player or self._gm

    def audience(self, viewer: Viewer) -> Audience:
        return self.remember(viewer, lambda: Audience(self.view_for(viewer), viewer, self.hiding.of(self.view)))

    def view_for(self, viewer: Viewer) -> View:
        return self.remember(("view", viewer.gm), lambda: view_for(viewer, self.view))

    def remember(self, name: Hashable, make: Callable[[], T]) -> T:
        """Return a memoised value, which lasts until the next fact or the next day."""
        if (now := (self.view.log, self.version, self.view.today)) != self._remembered_at:
            self._remembered, self._remembered_at = {}, now
        if name not in self._remembered:
            self._remembered[name] = make()
        return cast(T, self._remembered[name])

    def keep_links(self) -> None:
        self.links.keep_up(self.remember("players", self._players))

    def _players(self) -> list[str]:
        """Return whoever plays a boxer today, or is to."""
        book = self.view.legible_book
        days = ((boxer, day) for boxer in book.boxers.values() for day, _ in boxer.players)
        return [player for boxer, day in days if (player := book.player_of(boxer, day))]
