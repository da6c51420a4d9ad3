"""Which pages a league has, and where. Addresses are ids: no user's text, and safe from renames."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from campaign.reports.tournaments import tournament_show
from cli.site import league_pages
from cli.site.bout_page import bout_page, bout_transcript
from cli.site.boxer_page import boxer_page
from cli.site.edition import Edition
from cli.site.ledger_page import ledger_page
from events.values import Record, spelled
from projections.abilities import CAP
from projections.book import Book
from projections.career_points import RANKS

Page = tuple[str, Callable[[], str]]  # its path, and what makes its text when that is wanted


class Site:
    def __init__(self, edition: Edition) -> None:
        self._edition, self._jinja = edition, _environment(edition.book)

    def pages(self) -> Iterator[Page]:
        edition, book = self._edition, self._edition.book
        for asset in (files(__package__) / "static").iterdir():
            yield f"static/{asset.name}", partial(asset.read_text, "utf-8")
        yield self._page("index", "home", partial(league_pages.home, edition))
        yield self._page("boxers", "boxers", partial(league_pages.roster, edition))
        yield self._page("records", "records", partial(league_pages.records, edition))
        yield self._page("pencil", "pencil", partial(league_pages.pencil, edition))
        yield self._page("ledger", "ledger", partial(ledger_page, edition))
        for name in edition.divisions:
            yield self._page(f"divisions/{_slug(name)}", "division", partial(league_pages.division, edition, name))
        for title in book.titles.values():
            yield self._page(f"titles/{title.id}", "title", partial(league_pages.title, edition, title))
        for tournament in book.tournaments.values():
            yield self._page(f"tournaments/{tournament.id}", "tournament", partial(tournament_show, book, tournament))
        for boxer in book.boxers.values():
            yield self._page(f"boxers/{boxer.id}", "boxer", partial(boxer_page, edition, boxer))
        rolled = edition.view.log.with_detail(edition.view.upto)
        for entry in edition.finished:
            yield self._page(f"bouts/{entry.bout}", "bout", partial(bout_page, edition, entry))
            if entry.number in rolled:
                yield f"bouts/{entry.bout}.bout", partial(bout_transcript, edition, entry)

    def _page(self, address: str, template: str, content: Callable[[], Mapping[str, object]]) -> Page:
        def render() -> str:
            root = "../" * address.count("/")  # links are relative, so the site works from any folder
            return self._jinja.get_template(f"{template}.html").render(content(), root=root, address=address)

        return f"{address}.html", render


def _environment(book: Book) -> Environment:
    """What every template may use, beside its own page's content."""
    jinja = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters |= {"spelled": spelled, "slug": _slug, "record": lambda counts: str(Record(**counts))}
    jinja.globals |= {
        "league": book.name,
        "boxer_ids": {boxer.name: boxer.id for boxer in book.boxers.values()},
        "title_ids": {title.name: title.id for title in book.titles.values()},
        "tournament_ids": {tournament.name: tournament.id for tournament in book.tournaments.values()},
        "CAP": CAP,
        "RANKS": RANKS,
    }
    return jinja


def _slug(division: str) -> str:
    return division.lower().replace(" ", "-")
