"""Which pages a league has, and where. Addresses are ids: no user's text, and safe from renames."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib.resources import files

from cli.site import feeds, league_pages, nights
from cli.site.bout_page import bout_page, bout_transcript
from cli.site.boxer_page import boxer_page
from cli.site.edition import Edition
from cli.site.ledger_page import ledger_page
from cli.site.paging import leaves
from cli.site.templating import environment, slug
from cli.site.tournament_page import tournament_page

Page = tuple[str, Callable[[], str]]  # its path, and what makes its text when that is wanted


class Site:
    def __init__(self, edition: Edition, more: Mapping[str, str] | None = None) -> None:
        """`more` leads the menu: the labels, by address, of pages that only a server has."""
        self._edition, self._jinja = edition, environment(edition, more or {})

    def pages(self) -> Iterator[Page]:
        for asset in (files(__package__) / "static").iterdir():
            yield f"static/{asset.name}", partial(asset.read_text, "utf-8")
        yield "feed.xml", partial(feeds.atom, self._edition)
        yield "cards.ics", partial(feeds.calendar, self._edition)
        yield from self._of_the_league()
        yield from self._by_date()
        yield from self._of_each_thing()

    def _of_the_league(self) -> Iterator[Page]:
        edition = self._edition
        yield self._page("index", "home", partial(league_pages.home, edition))
        yield self._page("boxers", "boxers", partial(league_pages.roster, edition))
        yield self._page("rankings", "rankings", partial(league_pages.rankings, edition))
        yield self._page("titles", "titles", partial(league_pages.titles, edition))
        yield self._page("records", "records", partial(league_pages.records, edition))
        yield self._page("rules", "rules", partial(league_pages.rules, edition))
        yield self._page("pencil", "pencil", partial(league_pages.pencil, edition))
        yield self._page("ledger", "ledger", partial(ledger_page, edition))
        yield self._page("404", "404", dict)
        if edition.book.tournaments:
            yield self._page("tournaments", "tournaments", partial(league_pages.tournaments, edition))

    def _by_date(self) -> Iterator[Page]:
        edition, archive = self._edition, nights.Archive(self._edition)
        yield self._page("cards", "cards", partial(nights.cards_page, edition))
        for card in edition.cards:
            yield self._page(f"cards/{card.id}", "card", partial(nights.card_page, edition, card))
        yield self._page("archive", "archive", archive.index_page)
        for year in archive.years:
            yield self._page(f"archive/{year}", "year", partial(archive.year_page, year))
        for month in archive.months:
            yield self._page(month.address, "month", partial(archive.month_page, month))
        for leaf in leaves("news", edition.news):
            yield self._page(leaf.address, "news", partial(dict, leaf=leaf))

    def _of_each_thing(self) -> Iterator[Page]:
        edition, book = self._edition, self._edition.book
        for name in edition.divisions:
            yield self._page(f"divisions/{slug(name)}", "division", partial(league_pages.division, edition, name))
        for title in book.titles.values():
            yield self._page(f"titles/{title.id}", "title", partial(league_pages.title, edition, title))
        for cup in book.tournaments.values():
            yield self._page(f"tournaments/{cup.id}", "tournament", partial(tournament_page, edition, cup))
        for boxer in book.boxers.values():
            yield self._page(f"boxers/{boxer.id}", "boxer", partial(boxer_page, edition, boxer))
        rolled = edition.view.log.with_detail(edition.view.upto)
        for entry in edition.finished:
            yield self._page(f"bouts/{entry.bout}", "bout", partial(bout_page, edition, entry))
            if entry.number in rolled:
                yield f"bouts/{entry.bout}.bout", partial(bout_transcript, edition, entry)

    def _page(self, address: str, template: str, content: Callable[[], Mapping[str, object]]) -> Page:
        def render() -> str:
            """No template is given what its readers may not see. A replay is made for them, and is long."""
            given = dict(content())
            replay = {"replay": given.pop("replay")} if "replay" in given else {}
            root = "../" * address.count("/")  # links are relative, so the site works from any folder
            seen = self._edition.audience.sees(given) | replay
            return self._jinja.get_template(f"{template}.html").render(seen, root=root, address=address)

        return f"{address}.html", render
