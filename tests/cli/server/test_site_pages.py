"""How much work a served page takes."""

import asyncio
from contextlib import closing

import pytest

from campaign import League
from cli.server.hidden import Hiding
from cli.server.http.address import Address
from cli.server.http.links import GM, WATCH, Links
from cli.server.site_pages import SitePages
from cli.site import index
from tests.gm import DEE, MAYA


@pytest.fixture
def indexed(monkeypatch):
    """The views whose news has been gathered, as it is once for each index."""
    views, news = [], index.news
    monkeypatch.setattr(index, "news", lambda view: views.append(view) or news(view))
    return views


def test_the_league_is_indexed_once_for_all_seats_and_ahead_of_the_next_reader(gm, indexed):
    page = f"boxers/{gm.sheet(MAYA)['id']}.html"

    async def evening(library):
        for seat in (GM, WATCH):
            assert "bouts/1.html" not in await library.page(seat, page)
        assert len(indexed) == 1
        ahead = asyncio.create_task(library.read_ahead())
        gm.win(MAYA, DEE)
        async with asyncio.timeout(30):
            while len(indexed) == 1:
                await asyncio.sleep(0.05)
        assert "bouts/1.html" in await library.page(GM, page)
        assert len(indexed) == 2
        ahead.cancel()

    address, links = Address("localhost", 80, False, ""), Links(gm.path, "", fresh=True)
    with League.open(gm.path) as league, closing(SitePages(league, address, links, Hiding(league, "GM"))) as library:
        asyncio.run(evening(library))
