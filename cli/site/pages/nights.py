"""What goes on the pages that go by date: the cards to come, one card, and the archive of results."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple, TypedDict

from campaign.reports.bout_lines import BoutLine
from campaign.reports.cards import CardBout, CardReport, card_line, card_report
from campaign.reports.records import HEADINGS, AwardReport, RecordBook
from campaign.reports.sheets import BoxerSheet
from cli.site.edition import Edition
from cli.site.index import night_of
from cli.site.pages.links import Links, names_in
from cli.site.pages.paging import Leaf, leaves
from events.entry import Entry
from projections.book import Card

BEST_OF_A_YEAR = 3  # in each table of its records


class Night(NamedTuple):
    """One card's results, or those of a date that were on no card."""

    date: date
    card: str | None
    bouts: list[BoutLine]  # the main event first


def night(edition: Edition, entries: list[Entry]) -> Night:
    bouts = list(map(edition.index.line, entries))
    return Night(entries[0].date, bouts[0]["card"], bouts)


def shown(edition: Edition, card: Card) -> CardReport:
    """Return a card with its main event first."""
    index = edition.index
    report = card_report(edition.book, card, lambda bout: index.line(index.bouts[bout]))
    booked, others = report["bouts"][: len(card.bookings)], report["bouts"][len(card.bookings) :]
    billed = [(not index.by_hand(each), bout) for each, bout in zip(card.bookings, booked, strict=True)]
    billed += [(True, bout) for bout in reversed(others)]
    return {**report, "bouts": [bout for _, bout in sorted(billed, key=lambda each: (each[0], not each[1]["titles"]))]}


class ToCome(TypedDict):
    """The cards that are still to be fought, soonest first."""

    today: date
    coming: list[CardReport]
    overdue: list[CardReport]  # whose night has passed


def to_come(edition: Edition) -> ToCome:
    planned = (card for card in edition.index.cards if not card.world and not card.cancelled)
    lines = ((card, card_line(edition.book, card)) for card in planned)
    today = edition.view.today
    cards = [
        shown(edition, card) for card, line in lines if line["to_come"] or (not card.bouts and card.night >= today)
    ]
    return {
        "today": today,
        "coming": [card for card in cards if card["date"] >= today],
        "overdue": [card for card in cards if card["date"] < today],
    }


class CardsPage(ToCome):
    """The cards to come, and the latest that have been."""

    called_off: list[CardReport]  # whose night has not passed
    recent: list[CardReport]


def cards_page(edition: Edition, recent: int = 6) -> CardsPage:
    ahead = to_come(edition)
    unfought = {card["id"] for card in (*ahead["coming"], *ahead["overdue"])}
    others = [card for card in edition.index.cards if card.id not in unfought]
    called_off = [card for card in others if not card.bouts and card.night >= edition.view.today]
    past = [card for card in others if card not in called_off]
    return {
        **ahead,
        "called_off": [shown(edition, card) for card in called_off],
        "recent": [shown(edition, card) for card in reversed(past[-recent:])],
    }


class CardPage(TypedDict):
    """A card's results so far, and the tale of the tape for each bout to come."""

    card: CardReport  # with only its main event
    results: list[BoutLine]
    to_come: list[CardBout]
    tapes: dict[str, BoxerSheet]  # by name
    places: dict[str, int | None]


def card_page(edition: Edition, card: Card) -> tuple[CardPage, Links]:
    report, tapes, places = shown(edition, card), {}, {}
    unfought = [bout for bout in report["bouts"] if not bout["bout"]]
    for name in (bout[side] for bout in unfought for side in ("red", "blue")):
        boxer = edition.book.find_boxer(name)
        tapes[name], places[name] = (
            edition.index.sheet(boxer),
            edition.index.places.get(boxer.id),
        )
    results = [bout["result"] for bout in report["bouts"] if bout["bout"] and bout["result"]]
    links = edition.index.links.among((name for bout in unfought for name in names_in(bout)), results)
    headed: CardReport = {**report, "bouts": report["bouts"][:1]}
    return {"card": headed, "results": results, "to_come": unfought, "tapes": tapes, "places": places}, links


class Month(NamedTuple):
    first: date
    address: str
    bouts: int


class Listed(NamedTuple):
    """A night, as its year's page lists it."""

    date: date
    card: str | None
    bouts: int
    main_event: BoutLine | None
    address: str  # of the page with its results
    unfought: str = ""  # why it has none


class ArchivePage(TypedDict):
    """The years, newest first."""

    years: dict[int, list[Month]]


class YearPage(TypedDict):
    """A year's awards and records, and its months and nights."""

    year: int
    today: date
    awards: list[AwardReport]
    book: RecordBook
    headings: dict[str, str]
    months: list[Month]
    nights: list[Listed]


class MonthPage(TypedDict):
    """A month's results, or one page of them."""

    month: date
    leaf: Leaf[int]  # without its items
    nights: list[Night]


def archive_page(edition: Edition) -> ArchivePage:
    return {"years": dict(sorted(Archive(edition).years.items(), reverse=True))}


class Archive:
    """The nights, by year and then by month. A month with very many bouts runs to several pages."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._nights = edition.index.nights
        self.months: list[Leaf[Entry]] = []
        for first, nights in groupby(self._nights, lambda bouts: bouts[0].date.replace(day=1)):
            self.months += leaves(_address(first), [entry for bouts in nights for entry in bouts])
        self._page_of = {entry.number: leaf.address for leaf in self.months for entry in leaf.items}
        self.years: dict[int, list[Month]] = {card.night.year: [] for card in edition.index.cards}
        for first, bouts in Counter(entry.date.replace(day=1) for entry in edition.index.boxing).items():
            self.years.setdefault(first.year, []).append(Month(first, _address(first), bouts))

    def year_page(self, year: int) -> YearPage:
        marks, awards = self._edition.index.year_books.of(year, BEST_OF_A_YEAR)
        return {
            "year": year,
            "today": self._edition.view.today,
            "awards": awards,
            "book": marks,
            "headings": HEADINGS,
            "months": self.years[year],
            "nights": sorted(self._listed(year), key=lambda night: night.date),
        }

    def _listed(self, year: int) -> Iterator[Listed]:
        edition, seen = self._edition, set()
        for bouts in self._nights:
            if (day := bouts[0].date).year == year:
                main_event = edition.index.line(bouts[0])
                seen.add(card := main_event["card"])
                address = f"{self._page_of[bouts[0].number]}.html#b{bouts[0].bout}"
                yield Listed(day, card, len(bouts), main_event, address)
        for unfought in (card for card in edition.index.cards if card.night.year == year and card.name not in seen):
            why = (
                "Cancelled"
                if unfought.cancelled
                else "To come"
                if unfought.night >= edition.view.today
                else "Not fought"
            )
            yield Listed(unfought.night, unfought.name, 0, None, f"cards/{unfought.id}.html", why)

    def month_page(self, leaf: Leaf[Entry]) -> tuple[MonthPage, Links]:
        at = self.months.index(leaf)
        before = self.months[at - 1].address if at else None
        after = self.months[at + 1].address if at + 1 < len(self.months) else None
        around = Leaf[int](leaf.address, [], leaf.number, leaf.of, before, after)
        nights = [night(self._edition, list(bouts)) for _, bouts in groupby(leaf.items, night_of)]
        cards, bouts = [each.card for each in nights], [bout for each in nights for bout in each.bouts]
        links = self._edition.index.links.among(cards, bouts)
        return {"month": leaf.items[0].date, "leaf": around, "nights": nights}, links


def _address(month: date) -> str:
    return f"archive/{month.year:04}-{month.month:02}"
