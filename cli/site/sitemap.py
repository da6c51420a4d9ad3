"""Which pages a league has, and where. Addresses are ids: no user's text, and safe from renames."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib.resources import files
from itertools import chain
from typing import ParamSpec, TypedDict, get_args, get_type_hints

from campaign.plumbing.lazy import lazy
from campaign.reports.news import NewsItem
from cli.site.edition import Edition
from cli.site.pages import fame, feeds, league, nights
from cli.site.pages.bout import bout_page, bout_transcript
from cli.site.pages.boxer import boxer_page
from cli.site.pages.ledger import ledger_page
from cli.site.pages.links import Links
from cli.site.pages.paging import Leaf, leaves
from cli.site.pages.tournament import tournament_page
from cli.site.renderer import Masthead, Recipe, Renderer
from cli.site.templating import slug
from events.entry import Entry

Content = Mapping[str, object]
# The few pages about the league at large give their text. Those that come by the thousand give a recipe for it.
Source = Callable[[], str | Recipe]
Page = tuple[str, Source]  # with its path
Sources = Iterator[Page]
P = ParamSpec("P")


class Site:
    def __init__(self, edition: Edition, more: Mapping[str, str] | None = None) -> None:
        """Set up the site of an edition.

        `more` leads the menu: the labels, by address, of pages that only a server has.
        """
        self.edition = edition
        masthead = Masthead(edition.book.name, edition.url, edition.feeds, {**(more or {}), **_menu(edition)})
        self.renderer = Renderer(masthead, edition.audience, edition.view)

    def page(self, path: str) -> Callable[[], str] | None:
        """Return what makes the text of one path, if the site has it."""
        if bout := re.fullmatch(r"bouts/([0-9]{1,12})\.[a-z]+", path):
            entry = self.edition.index.finished.get(int(bout[1]))
            near = self._of_a_bout(entry) if entry else iter(())
        else:
            near = _FOLDERS.get(path.rpartition("/")[0], Site._at_the_top)(self)
        return next((partial(self.text, source) for each, source in near if each == path), None)

    def sources(self) -> Sources:
        bouts = map(self._of_a_bout, self.edition.index.finished.values())
        return chain(self._at_the_top(), *(folder(self) for folder in _FOLDERS.values()), *bouts)

    def text(self, source: Source) -> str:
        made = source()
        return made if isinstance(made, str) else self.renderer.render(made)

    def _at_the_top(self) -> Sources:
        edition = self.edition
        yield "feed.xml", partial(feeds.atom, edition)
        yield "cards.ics", partial(feeds.calendar, edition)
        yield self._page("index", "home", league.home, edition)
        yield self._page("boxers", "boxers", league.roster, edition)
        yield self._page("rankings", "rankings", league.rankings, edition)
        yield self._page("titles", "titles", league.titles, edition)
        yield self._page("records", "records", league.records, edition)
        yield self._page("fame", "fame", fame.hall_of_fame, edition)
        yield self._page("playing", "playing", _nothing)
        yield self._page("rules", "rules", league.rules, edition)
        yield self._page("pencil", "pencil", league.pencil, edition)
        yield self._page("ledger", "ledger", ledger_page, edition)
        yield self._page("404", "404", _nothing)
        if edition.book.tournaments:
            yield self._page("tournaments", "tournaments", league.tournaments, edition)
        yield self._page("cards", "cards", nights.cards_page, edition)
        yield self._page("archive", "archive", nights.archive_page, edition)
        for leaf in leaves("news", edition.news):
            yield self._page(leaf.address, "news", _news, leaf)

    def _static(self) -> Sources:
        for asset in (files(__package__) / "static").iterdir():
            yield f"static/{asset.name}", partial(asset.read_text, "utf-8")

    @lazy
    def _archive(self) -> nights.Archive:
        return nights.Archive(self.edition)

    def _years_and_months(self) -> Sources:
        for year in self._archive.years:
            yield self._page(f"archive/{year}", "year", self._archive.year_page, year)
        for month in self._archive.months:
            yield self._by_recipe(month.address, "month", self._archive.month_page, month)

    def _cards(self) -> Sources:
        for card in self.edition.index.cards:
            yield self._by_recipe(f"cards/{card.id}", "card", nights.card_page, self.edition, card)

    def _divisions(self) -> Sources:
        for name in self.edition.index.divisions:
            yield self._page(f"divisions/{slug(name)}", "division", league.division, self.edition, name)

    def _titles(self) -> Sources:
        for title in self.edition.book.titles.values():
            yield self._page(f"titles/{title.id}", "title", league.title, self.edition, title)

    def _tournaments(self) -> Sources:
        for cup in self.edition.book.tournaments.values():
            yield self._page(f"tournaments/{cup.id}", "tournament", tournament_page, self.edition, cup)

    def _boxers(self) -> Sources:
        for boxer in self.edition.book.boxers.values():
            yield f"boxers/{boxer.id}.html", partial(boxer_page, self.edition, boxer)

    def _of_a_bout(self, entry: Entry) -> Sources:
        yield f"bouts/{entry.bout}.html", partial(bout_page, self.edition, entry)
        if entry.number in self.edition.index.rolled:
            yield f"bouts/{entry.bout}.bout", partial(bout_transcript, self.edition, entry)

    # A page's content goes through the Audience by the type that its maker is declared to return.

    def _page(self, address: str, template: str, make: Callable[P, Content], *args: P.args, **more: P.kwargs) -> Page:
        """Return a page that may link to anything."""

        def text() -> str:
            content = self.edition.audience.page(make(*args, **more), get_type_hints(make)["return"])
            return self.renderer.html(address, template, content, self.edition.index.links)

        return f"{address}.html", text

    def _by_recipe(
        self, address: str, template: str, make: Callable[P, tuple[Content, Links]], *args: P.args, **more: P.kwargs
    ) -> Page:
        def recipe() -> Recipe:
            (content, links), (kind, _) = make(*args, **more), get_args(get_type_hints(make)["return"])
            return Recipe(Renderer.html, (address, template, self.edition.audience.page(content, kind), links))

        return f"{address}.html", recipe


_FOLDERS: dict[str, Callable[[Site], Sources]] = {
    "static": Site._static,
    "archive": Site._years_and_months,
    "cards": Site._cards,
    "divisions": Site._divisions,
    "titles": Site._titles,
    "tournaments": Site._tournaments,
    "boxers": Site._boxers,
}


class NewsPage(TypedDict):
    """One page of the news."""

    leaf: Leaf[NewsItem]


def _news(leaf: Leaf[NewsItem]) -> NewsPage:
    return {"leaf": leaf}


class Blank(TypedDict):
    """A page that is the same in every league."""


def _nothing() -> Blank:
    return {}


def _menu(edition: Edition) -> dict[str, str]:
    """Return the menu's labels by address, without what this league does not do."""
    menu = {"cards": "Cards", "archive": "Results", "rankings": "Rankings", "titles": "Titles"}
    if edition.book.tournaments:
        menu["tournaments"] = "Tournaments"
    menu |= {"boxers": "Boxers", "news": "News", "records": "Records"}
    if edition.index.pencil:
        menu["pencil"] = "Pencil"
    return menu
