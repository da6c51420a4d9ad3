"""The site's pages, straight from the file. They have their own thread and connection, so no tap waits for one."""

import asyncio
import re
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from importlib.resources import files
from pathlib import PurePosixPath

from campaign.league import League
from campaign.view import View
from cli.server import pages
from cli.server.desk.toolbars import bar_for
from cli.server.hidden import Hiding
from cli.server.http.address import Address
from cli.server.http.errors import no_page
from cli.server.http.links import Links, Role, Seat
from cli.server.streams import LOOK_EVERY
from cli.site.edition import Edition
from cli.site.sitemap import Site
from events.refusal import Refusal

_LEADING = {
    Role.GM: {"desk": "Desk"},
    Role.PLAYER: {"corner": "Corner"},
    Role.WATCH: {"screen": "Ringside"},
}
_MAIN = '<main id="main">'
_LINK = re.compile(r'(?P<start><[a-z][^<>]*\s(?:href|src)=")(?P<path>[a-z0-9./-]+)(?=["#])')
_STYLE = re.compile(r'(<[a-z][^<>]*\s)(style="[-a-z])')  # only within a tag: users' text has no bare <


def static_files() -> dict[str, bytes]:
    """Return the static files, by name.

    The site's script for the time of publishing gives way to the one that keeps a page up to date.
    """
    folders = (files(package) / "static" for package in ("cli.site", "cli.server"))
    return {file.name: file.read_bytes() for folder in folders for file in folder.iterdir()}


class SitePages:
    def __init__(self, league: League, address: Address, links: Links, hiding: Hiding) -> None:
        self._league, self._address, self._links, self._hiding = league, address, links, hiding
        self._thread = ThreadPoolExecutor(1, "site_pages")
        self._sites: dict[Seat, Site] = {}
        self._view, self._made_at = league.view(), object()
        self._last_read: dict[str, tuple[Seat, str]] = {}  # a page of each folder, and its reader

    async def page(self, seat: Seat, path: str, day: date | None = None) -> str:
        """Return a page as it is today, or as it stood on another day."""
        return await asyncio.wrap_future(self._thread.submit(self._page, seat, path, day))

    async def read_ahead(self) -> None:
        """Index the league after each change, for as long as the server runs.

        The first page after a change must index the league, so nobody's is first.
        """
        while True:
            await asyncio.sleep(LOOK_EVERY)
            with suppress(Refusal):  # whoever asks for a page will be told
                await asyncio.wrap_future(self._thread.submit(self._read_again))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _read_again(self) -> None:
        if self._last_read and self._moment_of(self._league.view()) != self._made_at:
            for seat, path in list(self._last_read.values()):
                self._page(seat, path)

    def _page(self, seat: Seat, path: str, asked: date | None = None) -> str:
        view = self._league.view()
        if not asked:
            _ = view.worked_book  # before the plain one, which then need not be loaded
        if (now := self._moment_of(view)) != self._made_at:
            self._sites, self._view, self._made_at = {}, view, now
        is_gm, today = seat.role is Role.GM, view.today
        day = asked if asked and (asked < today or (is_gm and asked > today)) else None
        render, is_absent = self._site(seat, day).page(path), False
        if day and not render and self._site(seat, None).page(path) and path.endswith(".html"):
            render, is_absent = self._site(seat, day).page("index.html"), True
        if path == "404.html" or not render:
            raise no_page()
        if not day:
            self._last_read[path.rpartition("/")[0]] = seat, path
        if not path.endswith(".html"):
            return render()
        root, page = "../" * path.count("/"), _without_inline_styles(render())
        if day:
            page = _staying_on(day, page, root if is_absent else "", _LEADING[seat.role])
        told = {
            "day": day,
            "today": today,
            "is_gm": is_gm,
            "is_absent": is_absent,
            "is_too_late": asked and asked > today,
        }
        above = pages.render("day", told | {"root": root, "page": path.rpartition("/")[2]})
        above += bar_for(self._view, path) if is_gm and not day else ""
        own = " ".join(str(boxer.id) for boxer in view.book.played_by(seat.player))
        body = f'<body data-version="{view.version}" data-own="{own}">'
        return page.replace("<body>", body, 1).replace(_MAIN, _MAIN + above, 1)

    def _site(self, seat: Seat, day: date | None) -> Site:
        """Return a seat's site. All are of one view, and so share one index. Another day's is cheap to set up again."""
        if not day and seat in self._sites:
            return self._sites[seat]
        url, feeds = f"{self._address.url}/?page=", self._address.feeds(self._links.feeds)
        site = Site(Edition(self._view, seat.viewer, self._hiding.of(self._view), url, feeds, day), _LEADING[seat.role])
        site.renderer.masthead = site.renderer.masthead._replace(has_buttons=seat.viewer.gm and not day)
        return site if day else self._sites.setdefault(seat, site)

    def _moment_of(self, view: View) -> object:
        return view.log, view.version, view.today, self._links.feeds


def _without_inline_styles(page: str) -> str:
    """Return a page with its inline styles moved into data attributes.

    The content policy forbids them. `served.js` puts them back, as it allows.
    """
    return _STYLE.sub(r"\1data-\2", page)


def _staying_on(day: date, page: str, root: str, of_today: Collection[str]) -> str:
    """Return a page whose links to other pages keep to its day. `root` goes before each link."""

    def kept(link: re.Match[str]) -> str:
        stays = link["path"].endswith(".html") and PurePosixPath(link["path"]).stem not in of_today
        return f"{link['start']}{root}{link['path']}{f'?on={day}' if stays else ''}"

    return _LINK.sub(kept, page)
