"""What goes on the pages that go by date: the cards to come, one card, and the archive of results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypedDict

from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.cards import CardBout, CardReport, card_line, card_report
from campaign.reports.sheets import BoxerSheet, sheet
from cli.site.edition import Edition
from cli.site.paging import Leaf, leaves
from events.entry import Entry
from events.facts import BoutRecorded
from events.values import Format
from projections.book import Booked, Card


class Night(TypedDict):
    """One card's results, or those of a date that were on no card."""

    date: date
    card: str | None
    bouts: list[BoutLine]  # the main event first


def _by_hand(edition: Edition, booked: Booked) -> bool:
    """What the GM books tops the bill, above whatever the matchmaker adds."""
    return edition.view.history.entries[booked.entry].parent is None


def _billing(edition: Edition, entry: Entry) -> tuple[bool, bool, bool, int, int]:
    """After that, the main event is for a title, or else the longest, or else the last."""
    assert isinstance(entry.fact, BoutRecorded)
    terms = entry.fact.terms
    bookings = edition.book.cards[entry.fact.card].bookings if entry.fact.card else []
    by_hand = any(booked.bout == entry.bout and _by_hand(edition, booked) for booked in bookings)
    return not by_hand, not terms.titles, terms.format is Format.SPARRING, -(terms.rounds or 0), -(entry.bout or 0)


def by_night(edition: Edition, entries: Iterable[Entry]) -> list[list[Entry]]:
    """In the order of their first bouts, each with its main event first."""
    nights: dict[tuple[date, int | None], list[Entry]] = defaultdict(list)
    for entry in entries:
        assert isinstance(entry.fact, BoutRecorded)
        nights[entry.date, entry.fact.card].append(entry)
    return [sorted(bouts, key=partial(_billing, edition)) for bouts in nights.values()]


def night(edition: Edition, entries: list[Entry]) -> Night:
    bouts = [bout_line(edition.book, entry) for entry in entries]
    return {"date": entries[0].date, "card": bouts[0]["card"], "bouts": bouts}


def shown(edition: Edition, card: Card) -> CardReport:
    """With its main event first."""
    report = card_report(edition.book, card, edition.bouts)
    booked, others = report["bouts"][: len(card.bookings)], report["bouts"][len(card.bookings) :]
    billed = [(not _by_hand(edition, each), bout) for each, bout in zip(card.bookings, booked, strict=True)]
    billed += [(True, bout) for bout in reversed(others)]
    return {**report, "bouts": [bout for _, bout in sorted(billed, key=lambda each: (each[0], not each[1]["titles"]))]}


def coming(edition: Edition) -> list[CardReport]:
    """Soonest first. One that is overdue is still to come."""
    lines = ((card, card_line(edition.book, card)) for card in edition.cards if not card.world and not card.cancelled)
    today = edition.view.today
    return [shown(edition, card) for card, line in lines if line["to_come"] or (not card.bouts and card.night >= today)]


class CardsPage(TypedDict):
    """The cards to come, and the latest that have been."""

    coming: list[CardReport]
    recent: list[CardReport]


def cards_page(edition: Edition, recent: int = 6) -> CardsPage:
    ahead = coming(edition)
    past = [card for card in edition.cards if card.id not in {each["id"] for each in ahead}]
    return {"coming": ahead, "recent": [shown(edition, card) for card in reversed(past[-recent:])]}


class Tape(BoxerSheet):
    """A boxer as the tale of the tape has them."""

    place: int | None


class CardPage(TypedDict):
    """A card's results so far, and the tale of the tape for each bout to come."""

    card: CardReport
    results: list[BoutLine]
    to_come: list[CardBout]
    tapes: dict[str, Tape]  # by name


def card_page(edition: Edition, card: Card) -> CardPage:
    report, tapes = shown(edition, card), {}
    to_come = [bout for bout in report["bouts"] if not bout["bout"]]
    for name in (bout[side] for bout in to_come for side in ("red", "blue")):
        boxer = edition.book.find_boxer(name)
        place = edition.places.get((boxer.division or "", boxer.id))
        tapes[name] = Tape(**sheet(edition.book, boxer, edition.view.today), place=place)
    results = [bout["result"] for bout in report["bouts"] if bout["bout"] and bout["result"]]
    return {"card": report, "results": results, "to_come": to_come, "tapes": tapes}


class Month(NamedTuple):
    first: date
    address: str
    bouts: int


class Listed(TypedDict):
    """A night, as its year's page lists it."""

    date: date
    card: str | None
    bouts: int
    main_event: BoutLine | None
    address: str  # of the page with its results


class Archive:
    """By year, then by month. A month with very many bouts runs to several pages."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._nights = by_night(edition, edition.boxing)
        self.months: list[Leaf[Entry]] = []
        for first, nights in groupby(self._nights, lambda bouts: bouts[0].date.replace(day=1)):
            self.months += leaves(_address(first), [entry for bouts in nights for entry in bouts])
        self._page_of = {entry.number: leaf.address for leaf in self.months for entry in leaf.items}
        self.years: dict[int, list[Month]] = {card.night.year: [] for card in edition.cards}
        for first, bouts in Counter(entry.date.replace(day=1) for entry in edition.boxing).items():
            self.years.setdefault(first.year, []).append(Month(first, _address(first), bouts))

    def index_page(self) -> dict[str, object]:
        return {"years": dict(sorted(self.years.items(), reverse=True))}

    def year_page(self, year: int) -> dict[str, object]:
        return {"year": year, "months": self.years[year], "nights": sorted(self._listed(year), key=lambda n: n["date"])}

    def _listed(self, year: int) -> Iterator[Listed]:
        edition, seen = self._edition, set()
        for bouts in self._nights:
            if (day := bouts[0].date).year == year:
                main_event = bout_line(edition.book, bouts[0])
                seen.add(card := main_event["card"])
                address = f"{self._page_of[bouts[0].number]}.html#b{bouts[0].bout}"
                yield {"date": day, "card": card, "bouts": len(bouts), "main_event": main_event, "address": address}
        for unfought in (card for card in edition.cards if card.night.year == year and card.name not in seen):
            address = f"cards/{unfought.id}.html"
            yield {"date": unfought.night, "card": unfought.name, "bouts": 0, "main_event": None, "address": address}

    def month_page(self, leaf: Leaf[Entry]) -> dict[str, object]:
        at = self.months.index(leaf)
        return {
            "month": leaf.items[0].date,
            "leaf": leaf._replace(
                before=self.months[at - 1].address if at else None,
                after=self.months[at + 1].address if at + 1 < len(self.months) else None,
            ),
            "nights": [night(self._edition, bouts) for bouts in by_night(self._edition, leaf.items)],
        }


def _address(month: date) -> str:
    return f"archive/{month.year:04}-{month.month:02}"
